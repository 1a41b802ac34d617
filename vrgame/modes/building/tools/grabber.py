"""The grabber drags a running part by a point of it, or gathers a shove and lets it go."""

from typing import NamedTuple

from msgspec import structs

from vrgame.content.language import marked as _
from vrgame.content.language import tr
from vrgame.content.phrase import Phrase
from vrgame.frame.building import Mark
from vrgame.frame.commands import Command, Grab, Shove
from vrgame.frame.sound import Sound
from vrgame.frame.works import STILL
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import Quat, conjugate, multiply
from vrgame.maths.vector import Vec, clamp, scale
from vrgame.modes.building import words
from vrgame.modes.building.aim import NEAREST, REACH, Aim
from vrgame.modes.building.bench import THUD, Bench, Subject
from vrgame.modes.building.tools.tool import Deed, Handtool, Marks, Uses, shown
from vrgame.modes.seated import SENDER
from vrgame.present.presenter import Overlay
from vrgame.ui.building.pen import Pen
from vrgame.workshop.refusal import Refused

CHARGING, NOTCHES = 1.0, 8
"""Seconds in which a shove is gathered, and the ticks that tell of it."""
PUSHING, FASTEST = 0.25, 15.0
"""Seconds for which a full shove's force acts, and the most speed that it gives."""


class Hold(NamedTuple):
    part: int
    point: Vec
    """In the part's space."""
    distance: float
    turn: Quat
    """The part's, as seen from the hand, or else from the yard."""


class Grabber(Handtool):
    panel = Subject.GRABBER, _("Forces")

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._hold: Hold | None = None
        self._since: float | None = None
        self._notch = 0
        self._grab = self._sent = Grab(SENDER, 0, STILL)
        self._shoves: list[Shove] = []

    @property
    def is_dragging(self) -> bool:
        return self._hold is not None or self._since is not None

    def work(self, aim: Aim) -> None:
        if "tool" in aim.struck and not self.is_dragging:
            part, point = self._seize(aim)
            turn = self.editor.design.pose(part).orientation
            turn = multiply(conjugate(aim.ray.orientation), turn) if aim.grip else turn
            self._hold = Hold(part, point, aim.hit.distance if aim.hit else 0.0, turn)
            self.bench.answer(Sound.GRAB)
        elif "tool_other" in aim.struck and not self.is_dragging:
            self._seize(aim)
            self._since, self._notch = self.bench.clock, 0
            self.bench.answer(Sound.GRIP)
        if self._hold:
            self._drag(self._hold, aim)
        elif self._since is not None:
            self._gather(aim)

    def drop(self) -> None:
        self._hold, self._since, self._grab = None, None, Grab(SENDER, 0, STILL)

    def uses(self, aim: Aim) -> Uses:
        if self._hold:
            return [("reach", tr("Nearer, farther"))]
        if self._since is not None:
            return [("tool_other", tr("Let go to shove"))]
        return [("tool", tr("Hold to drag")), ("tool_other", tr("Hold to charge"))]

    def deeds(self) -> list[Deed]:
        return [Deed(tr("No turning"), "turn_part", self._lock, self.bench.locks_rotation)]

    def commands(self, tick: int) -> list[Command]:
        orders: list[Grab | Shove] = [*self._shoves, *[self._grab] * (self._grab != self._sent)]
        self._shoves, self._sent = [], self._grab
        return [structs.replace(order, tick=tick) for order in orders]

    def show(self, aim: Aim, pen: Pen) -> Overlay:
        marks: Marks = [(Mark.ELIGIBLE, self.bench.eligible())]
        ink, quads = pen.palette.shield, b""
        if (hold := self._hold) and self._runs(hold.part):
            held, to = self.editor.design.pose(hold.part).apply(hold.point), self._grab.to.position
            quads = pen.line(held, to, ink, 0.25) + pen.dot(held, ink, 0.5)
            quads += pen.panel(to).arc((0, 0), 0.9, ink, 0.2)
            marks.append((Mark.POINTED, hold.part))
        elif self._runs(aim.part):
            marks.append((Mark.POINTED, aim.part))
        if self._since is not None:
            panel = pen.panel(aim.hit.point if aim.hit else aim.at(2.0))
            quads = panel.gauge((0, 0), 2.2, (0, 360), self._charge, ink)
        return shown(marks, quads)

    @property
    def _charge(self) -> float:
        return (
            0.0
            if self._since is None
            else clamp((self.bench.clock - self._since) / CHARGING, 0.05, 1)
        )

    def _runs(self, part: int) -> bool:
        parts = self.editor.design.parts
        return 0 <= part < len(parts) and parts["state"][part] and not parts["frozen"][part]

    def _seize(self, aim: Aim) -> tuple[int, Vec]:
        if not aim.hit or aim.part == STILL:
            raise Refused(words.POINT_FIRST)
        if not self._runs(aim.part):
            raise Refused(Phrase("It is frozen: unfreeze it first"))
        return aim.part, self.editor.design.pose(aim.part).inverse().apply(aim.hit.point)

    def _drag(self, hold: Hold, aim: Aim) -> None:
        bench = self.bench
        if "tool" not in aim.held or not self._runs(hold.part):
            self.drop()
            bench.answer(Sound.RELEASE)
            return
        self._hold = hold = hold._replace(distance=clamp(hold.distance * aim.reach, NEAREST, REACH))
        turn = multiply(aim.ray.orientation, hold.turn) if aim.grip else hold.turn
        to = Pose(aim.at(hold.distance), turn)
        self._grab = Grab(SENDER, 0, *hold[:2], to, bench.locks_rotation, bench.drag_force)

    def _gather(self, aim: Aim) -> None:
        bench, charge = self.bench, self._charge
        if "tool_other" in aim.held:
            before, self._notch = self._notch, int(charge * NOTCHES)
            if self._notch > before:
                bench.tick(0.7 + 0.8 * charge)
            return
        self._since = None
        part, point = self._seize(aim)
        mass = bench.catalogue.masses(self.editor.design.parts)[bench.construction(part)].sum()
        impulse = charge * min(bench.shove_force * PUSHING, float(mass) * FASTEST)
        self._shoves.append(Shove(SENDER, 0, part, point, scale(aim.ray.forward, impulse)))
        bench.answer(Sound.SHOVE, THUD, 1.2 - 0.4 * charge)

    def _lock(self) -> None:
        self.bench.locks_rotation ^= True
        self.bench.answer(Sound.SWITCH)
