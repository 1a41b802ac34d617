"""The attachments of the selection, as the builder shows and changes them."""

import math

import numpy as np

from vrgame.content.language import tr
from vrgame.content.phrase import Phrase
from vrgame.content.workshop.stock import Joint
from vrgame.frame.building import Mark
from vrgame.frame.sound import Sound
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import rotate
from vrgame.maths.vector import UP
from vrgame.modes.building import words
from vrgame.modes.building.aim import Aim
from vrgame.modes.building.bench import Bench
from vrgame.modes.building.tools.tool import Uses, shown
from vrgame.present.presenter import Overlay
from vrgame.ui.building.pen import Pen
from vrgame.ui.building.signs import draw_joint
from vrgame.workshop.attaching import anchors
from vrgame.workshop.draft import NONE, ends_among
from vrgame.workshop.refusal import Refused

MOST_SHOWN, MOST_NAMED = 16, 4
"""Of those nearest to the pointer. More than the second are named only when pointed at."""
NEAR = math.cos(math.radians(1.8))


class Joints:
    def __init__(self, bench: Bench) -> None:
        self.pointed: int | None = None
        self._bench, self._editor = bench, bench.editor
        self._own: tuple[int, Table] = -1, NONE
        self._near: dict[int, Pose] = {}

    def find(self, aim: Aim) -> None:
        design = self._editor.design
        if self._own[0] != self._editor.revision:
            own = np.flatnonzero(ends_among(design, self._editor.selection))
            self._own = self._editor.revision, own
        rows = self._own[1]
        places, turns = anchors(design, design.attachments, rows)
        offsets = places - aim.ray.position
        nearness = offsets @ aim.ray.forward / np.maximum(np.linalg.norm(offsets, axis=1), 1e-6)
        order = np.argsort(-nearness)[:MOST_SHOWN]
        found = zip(*(each[order].tolist() for each in (rows, places, turns)), strict=True)
        self._near = {row: Pose(tuple(place), tuple(turn)) for row, place, turn in found}
        is_on = len(order) and nearness[order[0]] > NEAR and not aim.away
        before, self.pointed = self.pointed, int(rows[order[0]]) if is_on else None
        if self.pointed not in (None, before):
            self._bench.brush()

    def replace(self, row: int) -> None:
        """By the next type."""
        joint = Joint((int(self._editor.design.attachments["joint"][row]) + 1) % len(Joint))
        self._editor.replace_attachments([row], joint)
        self._bench.answer(Sound.ATTACH)

    def lock(self, row: int) -> None:
        self._editor.lock_attachments([row], not self._editor.design.attachments["locked"][row])
        self._bench.answer(Sound.LATCH)

    def turn(self, row: int) -> None:
        self._editor.turn_attachment(row)
        self._bench.answer(Sound.DETENT)

    def delete(self, row: int) -> None:
        self._editor.delete_attachments([row])
        self._bench.answer(Sound.DETACH)

    def detach(self) -> None:
        self._editor.detach(self._editor.selection)
        self._bench.answer(Sound.DETACH)

    def attach(self) -> None:
        """To whatever the selection touches."""
        editor = self._editor
        before = np.count_nonzero(editor.design.attachments["state"])
        with editor.step(Phrase("Attach")):
            editor.move(editor.selection, Pose(), attach=True)
            if np.count_nonzero(editor.design.attachments["state"]) <= before:
                raise Refused(Phrase("It touches nothing new"))
        self._bench.answer(Sound.ATTACH)

    def uses(self, row: int) -> Uses:
        locked = self._editor.design.attachments["locked"][row]
        lock = tr("Unlock") if locked else tr("Lock", "attachment")
        others = ("turn_part", tr("Next axis")), ("destroy", tr("Delete"))
        return [("tool", tr("Next type")), ("tool_other", lock), *others]

    def show(self, aim: Aim, pen: Pen) -> Overlay:
        if self._own[0] != self._editor.revision:
            self.find(aim)
        each, quads = self._editor.design.attachments, []
        for row, pose in reversed(self._near.items()):
            joint, locked = Joint(int(each["joint"][row])), bool(each["locked"][row])
            ink = pen.palette.bright if row == self.pointed else pen.palette.shield
            axis = rotate(pose.orientation, UP)
            quads.append(draw_joint(pen, pose.position, axis, joint, locked, ink))
            if row == self.pointed or len(self._near) <= MOST_NAMED:
                quads.append(
                    pen.label(pose.position, words.joint_text(joint, locked), ink, (2.4, 0))
                )
        ends = [] if self.pointed is None else [(Mark.RELATED, each["parts"][self.pointed])]
        return shown([*ends], b"".join(quads))
