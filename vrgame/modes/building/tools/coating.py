"""The material tool and the painter. A stroke over many parts is one step."""

from abc import ABC, abstractmethod

import numpy as np

from vrgame.content.language import marked as _
from vrgame.content.language import tr
from vrgame.content.phrase import Phrase
from vrgame.frame.building import Mark
from vrgame.frame.sound import Sound
from vrgame.frame.works import STILL
from vrgame.maths.kernels import Row, Table
from vrgame.modes.building import words
from vrgame.modes.building.aim import Aim
from vrgame.modes.building.bench import Bench, Subject
from vrgame.modes.building.tools.tool import Handtool, Marks, Uses, shown
from vrgame.present.presenter import Overlay
from vrgame.ui.building.pen import Pen
from vrgame.workshop.refusal import Refused

GAMMA = 2.2


class _Coating(Handtool, ABC):
    title: Phrase

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._stroked: set[int] | None = None

    @property
    def is_dragging(self) -> bool:
        return self._stroked is not None

    def work(self, aim: Aim) -> None:
        part, asked = aim.part, {"tool", "tool_other", "select_more"}.intersection(aim.struck)
        if "tool" not in aim.held:
            self.drop()
        if asked and part == STILL:
            raise Refused(words.POINT_FIRST)
        if "tool_other" in asked:
            self.sample(self.editor.design.parts[part])
            self.bench.answer(Sound.SELECT)
        elif "select_more" in asked:
            self._stroke(self.bench.construction(part))
            self.editor.settle()
        elif asked:
            self._stroked = set()
        if self._stroked is not None and part not in (STILL, *self._stroked):
            self._stroked.add(part)
            self._stroke(self.bench.meant(part) if asked else np.array([part]))

    def drop(self) -> None:
        if self._stroked is not None:
            self._stroked = None
            self.editor.settle()

    def uses(self, aim: Aim) -> Uses:
        whole = ("select_more", tr("The whole thing"))
        return [("tool", self.deed()), whole, ("tool_other", tr("Sample"))]

    def show(self, aim: Aim, pen: Pen) -> Overlay:
        """What is pointed at keeps its own colour in view."""
        if aim.part == STILL:
            return shown([(Mark.ELIGIBLE, self.bench.eligible())])
        marks: Marks = [(Mark.POINTED, self.bench.meant(aim.part))]
        return shown(marks)

    @abstractmethod
    def coat(self, parts: Table) -> None: ...

    @abstractmethod
    def sample(self, part: Row) -> None: ...

    @abstractmethod
    def deed(self) -> str: ...

    def _stroke(self, parts: Table) -> None:
        with self.editor.step(self.title, gesture=self):
            self.coat(parts)
        self.bench.answer(Sound.PAINT)


class Materials(_Coating):
    panel, title = (Subject.MATERIALS, _("Materials")), Phrase("Change the material")

    def coat(self, parts: Table) -> None:
        self.editor.set_material(parts, self.bench.material)

    def sample(self, part: Row) -> None:
        self.bench.material = self.bench.catalogue.material_names[part["material"]]

    def deed(self) -> str:
        catalogue = self.bench.catalogue
        material = catalogue.materials[catalogue.material_names.index(self.bench.material)]
        return tr("Make it: {material}").format(material=tr(material.title))


class Painter(_Coating):
    panel, title = (Subject.PALETTE, _("Palette")), Phrase("Paint")

    def coat(self, parts: Table) -> None:
        self.editor.paint(parts, self.bench.paint)

    def sample(self, part: Row) -> None:
        red, green, blue, painted = part["paint"].tolist()
        self.bench.paint = (red, green, blue) if painted else None

    def deed(self) -> str:
        return tr("Paint") if self.bench.paint else tr("Strip the paint")

    def show(self, aim: Aim, pen: Pen) -> Overlay:
        """The pointer is ringed with the colour."""
        over, paint = super().show(aim, pen), self.bench.paint
        if not paint or aim.away:
            return over
        red, green, blue = ((each / 255) ** GAMMA * max(pen.palette.bright[:3]) for each in paint)
        point = aim.hit.point if aim.hit else aim.at(2.0)
        return over + Overlay(pen.panel(point).arc((0, 0), 1.1, (red, green, blue, 1.0), 0.6))
