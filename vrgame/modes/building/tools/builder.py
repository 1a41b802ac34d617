"""The builder places what is in the hand. With an empty one it selects, and offers handles."""

import numpy as np

from vrgame.content.language import marked as _
from vrgame.content.language import tr
from vrgame.frame.sound import Sound
from vrgame.frame.works import STILL
from vrgame.maths.kernels import Table
from vrgame.modes.building import words
from vrgame.modes.building.aim import Aim
from vrgame.modes.building.bench import Bench, Subject
from vrgame.modes.building.tools import kits
from vrgame.modes.building.tools.carrying import Carry
from vrgame.modes.building.tools.selecting import Selecting
from vrgame.modes.building.tools.tool import Deed, Handtool, Uses
from vrgame.present.presenter import Overlay
from vrgame.ui.building.pen import Pen
from vrgame.workshop.picking import touch
from vrgame.workshop.refusal import Refused

GRASP = 0.08
"""Metres from a part within which a hand closes on it."""
LIFTING = 0.35
"""Seconds. What is picked up by a longer press is put down when that ends."""


class Builder(Handtool):
    panel = Subject.CATALOGUE, _("Parts")

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.carry: Carry | None = None
        self.selecting = Selecting(bench)
        self._lifted: float | None = None

    @property
    def is_dragging(self) -> bool:
        return self.selecting.drag is not None or self._lifted is not None

    @property
    def is_empty(self) -> bool:
        return not (self.carry or self.bench.piece or self.is_dragging)

    @property
    def is_aiming(self) -> bool:
        return self.is_empty and self.selecting.is_aiming

    @property
    def among(self) -> Table | None:
        return self.carry.among if self.carry else None

    def work(self, aim: Aim) -> None:
        bench = self.bench
        if taken := bench.piece:
            self.drop()
            self.carry = kits.carried(bench, *taken)
        if self.carry and (kept := self.carry.kept()) is not self.carry:
            self.carry, self._lifted = kept, None
        if self.carry:
            self._carry(self.carry, aim)
        elif "tool_other" in aim.struck and not self.selecting.takes_other:
            self._lift(aim)
        else:
            self.selecting.work(aim)

    def drop(self) -> None:
        self.carry = self._lifted = self.bench.piece = self.selecting.drag = None

    def uses(self, aim: Aim) -> Uses:
        if not self.carry:
            return self.selecting.uses(aim)
        if self._lifted is not None:
            return [("tool_other", tr("Let go to put down"))]
        away = tr("Put back") if len(self.carry.source) else tr("Put away")
        reach = [] if self.bench.snaps else [("reach", tr("Nearer, farther"))]
        place, piece = tr("Place", "part"), self.carry.held.piece
        if len(piece.rows) == 1:
            place = tr("Place: {part}").format(part=tr(self.carry.held.stock.title))
        return [("tool", place), ("tool_other", away), *reach]

    def deeds(self) -> list[Deed]:
        bench, carry = self.bench, self.carry
        snap = Deed(tr("Snap"), "snap", self._toggle_snap, bench.snaps)
        if carry:
            turn, tip = (
                Deed(tr("Turn", "part"), "turn_part", carry.turn),
                Deed(tr("Tip"), "tip_part", carry.tip),
            )
            return [snap, turn, tip, Deed(tr("Put away"), "", self._put_away)]
        has_subject = bench.subject != STILL
        return [
            snap,
            Deed(tr("Duplicate"), "duplicate", self._duplicate, enabled=has_subject),
            Deed(tr("Destroy"), "destroy", self._destroy, enabled=has_subject),
            *self.selecting.deeds(),
        ]

    def show(self, aim: Aim, pen: Pen) -> Overlay:
        return kits.waiting(self.bench) + (self.carry or self.selecting).show(aim, pen)

    def _carry(self, carry: Carry, aim: Aim) -> None:
        if aim.notches and self.bench.snaps:
            carry.turn(aim.notches)
        if not aim.away:
            carry.follow(aim)
        is_let_go = False
        if self._lifted is not None and "tool_other" not in aim.held:
            is_let_go, self._lifted = self.bench.clock - self._lifted > LIFTING, None
        if is_let_go or "tool" in aim.struck:
            carry.put_down()
            self.carry, self._lifted = carry.next(), None
        elif "tool_other" in aim.struck:
            self._put_away()

    def _lift(self, aim: Aim) -> None:
        bench, editor = self.bench, self.editor
        near = aim.grip and touch(bench.catalogue, editor.design, aim.grip.position, GRASP)
        if (part := near.part if near else aim.part) == STILL:
            raise Refused(words.POINT_FIRST)
        rows = bench.meant(part)
        if not editor.design.parts["frozen"][rows].all():
            editor.freeze(rows)
        handle = int(np.searchsorted(rows, part))
        self.carry = Carry(bench, editor.copy(rows), handle, rows, aim.grip if near else None)
        self._lifted = bench.clock
        bench.answer(Sound.DETACH)

    def _duplicate(self) -> None:
        bench = self.bench
        rows = bench.meant(bench.pointed)
        handle = int(np.searchsorted(rows, bench.pointed)) if bench.pointed != STILL else None
        self.carry = Carry(bench, self.editor.copy(rows), handle)
        self.carry.repeats = True
        bench.answer(Sound.GRIP)

    def _destroy(self) -> None:
        if (attachment := self.selecting.attachment) is not None:
            self.selecting.joints.delete(attachment)
        else:
            self.editor.destroy(self.bench.meant(self.bench.pointed))
            self.bench.answer(Sound.DESTROY)

    def _put_away(self) -> None:
        self.drop()
        self.bench.answer(Sound.RELEASE)

    def _toggle_snap(self) -> None:
        self.bench.snaps ^= True
        self.bench.answer(Sound.SWITCH)
        self.bench.say(tr("Snap is on") if self.bench.snaps else tr("Snap is off"))
