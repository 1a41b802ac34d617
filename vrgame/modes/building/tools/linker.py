"""The linker: first where a signal or a cable starts, then where it ends."""

import numpy as np

from vrgame.content.language import tr
from vrgame.content.phrase import Phrase
from vrgame.frame.building import Mark
from vrgame.frame.sound import Sound
from vrgame.frame.works import STILL
from vrgame.maths.kernels import Table
from vrgame.maths.vector import lerp, sub, vec
from vrgame.modes.building import words
from vrgame.modes.building.aim import Aim
from vrgame.modes.building.bench import Bench
from vrgame.modes.building.tools.tool import Handtool, Marks, Uses, shown
from vrgame.present.presenter import Overlay
from vrgame.ui.building.pen import Pen
from vrgame.ui.palette import faded
from vrgame.ui.quads import Quads
from vrgame.workshop.refusal import Refused

MOST_SHOWN = 24
"""Of the links nearest to the pointer."""
FLOW = 0.5
"""Times a second that an arrow runs along each."""


class Linker(Handtool):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._source: int | None = None

    @property
    def is_empty(self) -> bool:
        return self._source is None

    def work(self, aim: Aim) -> None:
        bench, part = self.bench, aim.part
        if self._source is not None and self._source not in bench.eligible():
            self.drop()
        if "tool_other" in aim.struck and self._source is None:
            if not len(self._links_of(part)):
                raise Refused(Phrase("Point at a part that has a link"))
            self.editor.unlink([part])
            bench.answer(Sound.DETACH)
        elif "tool_other" in aim.struck or ("tool" in aim.struck and part == self._source):
            self.drop()
            bench.answer(Sound.RELEASE)
        elif "tool" not in aim.struck:
            return
        elif part == STILL:
            raise Refused(words.POINT_FIRST)
        elif self._source is not None:
            self.editor.link(self._source, bench.meant(part))
            self.drop()
            bench.answer(Sound.LINK)
        elif part in bench.eligible():
            self._source = part
            bench.answer(Sound.SELECT)
        else:
            raise Refused(
                Phrase("Start at a switch, a lever, a wheel to steer by, a seat or a drum")
            )

    def drop(self) -> None:
        self._source = None

    def uses(self, aim: Aim) -> Uses:
        if self._source is None:
            return [("tool", tr("Start a link")), ("tool_other", tr("Unlink"))]
        return [("tool", tr("End it here")), ("tool_other", tr("Cancel"))]

    def show(self, aim: Aim, pen: Pen) -> Overlay:
        design, source, part = self.editor.design, self._source, aim.part
        source = source if source in self.bench.eligible() else None
        eligible, own = self.bench.eligible(source), design.links[self._links_of(part)]
        marks: Marks = [(Mark.ELIGIBLE, eligible), (Mark.RELATED, own["source"])]
        marks += [(Mark.RELATED, own["target"]), *[(Mark.POINTED, part)] * (part in eligible)]
        quads = self._links(aim, pen)
        if source is not None:
            end = aim.hit.point if aim.hit else aim.at(2.0)
            end = design.pose(part).position if part in eligible else end
            quads += pen.arrow(design.pose(source).position, end, pen.palette.bright, 0.22)
            marks.append((Mark.SELECTED, source))
        return shown(marks, quads)

    def _links_of(self, part: int) -> Table:
        links = self.editor.design.links
        is_own = (links["source"] == part) | (links["target"] == part)
        return np.flatnonzero(is_own & (links["state"] != 0))

    def _links(self, aim: Aim, pen: Pen) -> Quads:
        design, quads = self.editor.design, []
        links = design.links[design.links["state"] != 0]
        pairs = np.stack([links["source"], links["target"]], axis=1)
        ends = design.parts["position"][pairs]
        away = np.linalg.norm(ends - (aim.hit.point if aim.hit else aim.eye), axis=2).min(axis=1)
        for each in np.argsort(away)[:MOST_SHOWN].tolist():
            start, end = map(vec, ends[each].tolist())
            ink = pen.palette.bright if aim.part in pairs[each] else faded(pen.palette.shield, 0.9)
            runner = lerp(start, end, self.bench.clock * FLOW % 1)
            quads += [pen.line(start, end, ink), pen.dot(start, ink, 0.5)]
            quads += [pen.head(runner, sub(end, start), ink), pen.panel(end).arc((0, 0), 0.6, ink)]
        return b"".join(quads)
