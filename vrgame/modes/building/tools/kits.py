"""A kit in the builder's hand: first its plan, to lay out, and then one part after another."""

import numpy as np

from vrgame.content.language import tr
from vrgame.content.phrase import Phrase
from vrgame.content.workshop.design import Design
from vrgame.frame.building import Ghosts, Mark, Markup
from vrgame.frame.sound import Sound
from vrgame.modes.building.aim import REACH, Aim
from vrgame.modes.building.bench import Bench
from vrgame.modes.building.tools.carrying import Carry
from vrgame.present.presenter import Overlay
from vrgame.ui.building.pen import Pen
from vrgame.workshop.kits import Progress, end_kit, fit, progress, start_kit
from vrgame.workshop.refusal import Refused

MOST_RINGS = 4


class Plan(Carry):
    def __init__(self, bench: Bench, piece: Design, title: str) -> None:
        super().__init__(bench, piece)
        self.among, self._title = np.zeros(1, bool), title

    def put_down(self) -> None:
        start_kit(self._editor, self._title, self.held.piece, self.pose)
        self._bench.answer(Sound.PLACE)

    def next(self) -> Carry | None:
        return handed_out(self._bench)


class KitPart(Carry):
    """It goes only where the kit has a ghost of it."""

    def __init__(self, bench: Bench, piece: Design, now: Progress) -> None:
        super().__init__(bench, piece)
        self._now = now
        self._row: int | None = None

    def kept(self) -> Carry | None:
        return self if progress(self._editor) is self._now else handed_out(self._bench)

    def follow(self, aim: Aim) -> None:
        now, design, before = self._now, self._editor.design, self._row
        self._row = now.ghost_at(design, self.held.piece, aim.ray.position, aim.ray.forward, REACH)
        if self._row is None:
            self.pose = self._free(aim)
            return
        self.pose = now.yard_from_plan(design) @ now.kit.plan.pose(self._row)
        if self._row != before:
            self._bench.tick()

    def put_down(self) -> None:
        if self._row is None:
            raise Refused(Phrase("It belongs in the ring: point there"))
        editor = self._editor
        with editor.step(Phrase("Fit a part of the kit")):
            fit(editor, [self._row])
            if (now := progress(editor)) and now.stage is None:
                end_kit(editor)
                self._bench.say(tr("{title} is finished").format(title=tr(now.kit.title)))
        self._bench.answer(Sound.ATTACH)

    def next(self) -> Carry | None:
        return handed_out(self._bench)

    def show(self, aim: Aim, pen: Pen) -> Overlay:
        now, ink = self._now, pen.palette.shield
        yard_from_plan = now.yard_from_plan(self._editor.design)
        rows = now.alike(self.held.piece)[: MOST_RINGS if self._row is None else 0].tolist()
        places = (yard_from_plan.apply(now.kit.plan.pose(row).position) for row in rows)
        rings = b"".join(pen.panel(place).arc((0, 0), 1.6, ink, 0.3, dashes=8) for place in places)
        return super().show(aim, pen) + Overlay(rings)


def carried(bench: Bench, piece: Design, kit: str | None) -> Carry:
    if kit is not None:
        return Plan(bench, piece, kit)
    now = progress(bench.editor)
    return KitPart(bench, piece, now) if now and len(now.alike(piece)) else Carry(bench, piece)


def handed_out(bench: Bench) -> Carry | None:
    now = progress(bench.editor)
    return KitPart(bench, now.piece(int(now.wanted[0])), now) if now and len(now.wanted) else None


def waiting(bench: Bench) -> Overlay:
    """The ghosts of what this stage lacks. Later stages are not shown."""
    if not (now := progress(bench.editor)):
        return Overlay()
    ghosts = Ghosts(now.ghosts, Mark.ELIGIBLE, now.yard_from_plan(bench.editor.design))
    return Overlay(markup=Markup(ghosts=(ghosts,)))
