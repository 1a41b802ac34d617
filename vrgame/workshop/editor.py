"""`Editor`: every action that a builder can take. Each is one step, or raises `Refused`.

Poses are in the yard. An action on the structure of a running construction freezes it first.
"""

import numpy as np

from vrgame.content.phrase import Phrase
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.stock import Job, Joint
from vrgame.maths.kernels import Table, joined
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import Quat, multiply
from vrgame.maths.vector import ZERO, Vec
from vrgame.workshop import attaching, copies, resizing, settings
from vrgame.workshop.contacts import contacts, meeting_place, reaim, replaced
from vrgame.workshop.draft import ATTACHMENTS, Draft, Rows, ends_among, existing
from vrgame.workshop.focus import Pivot, Tool
from vrgame.workshop.refusal import Refused, require_within
from vrgame.workshop.working_copy import WorkingCopy

_NEXT_AXIS = 0.5, 0.5, 0.5, 0.5
_REMEMBERED = 1024
"""Attachments, from before the latest parting."""


class Editor(WorkingCopy):
    @property
    def tool(self) -> Tool:
        return self.focus.tool

    @property
    def selection(self) -> Table:
        return self.focus.selection

    @property
    def pivot(self) -> Pivot | None:
        return self.focus.pivot

    @property
    def pivot_pose(self) -> Pose:
        """With no pivot chosen, the pose of the first part selected."""
        pivot = self.pivot or (Pivot(int(self.selection[0])) if len(self.selection) else None)
        return self.design.pose(pivot.part) @ Pose(pivot.point) if pivot else Pose()

    def construction(self, parts: Rows) -> Table:
        """Every part of the constructions that these are in, with the hooks on their cables."""
        return attaching.cabled(self.catalogue, self.design, self._rows(parts))

    def piece(self, name: str) -> Design:
        """One part from the catalogue, at the origin."""
        if name not in self.catalogue.names:
            raise Refused(Phrase("There is no such part"))
        return Design(self.catalogue.new_part(name, Pose()))

    def copy(self, parts: Rows) -> Design:
        """These as a design of their own, where they are."""
        return copies.extracted(self.design, self._rows(parts))

    def blueprint(self, parts: Rows) -> Design:
        """Their whole constructions, standing on the origin."""
        return copies.grounded(self.copy(self.construction(parts)))

    def choose_tool(self, tool: Tool) -> None:
        with self.drafting(Phrase("Choose a tool")):
            self.refocus(tool=tool)

    def select(self, parts: Rows) -> None:
        """These and no others. A pivot on another part goes."""
        with self.drafting(Phrase("Select")):
            rows, pivot = self._rows(parts), self.pivot
            self.refocus(selection=rows, pivot=pivot if pivot and pivot.part in rows else None)

    def choose_pivot(self, part: int | None, point: Vec = ZERO) -> None:
        require_within(point, -copies.FURTHEST, copies.FURTHEST)
        with self.drafting(Phrase("Choose a pivot")):
            self.refocus(pivot=None if part is None else Pivot(int(self._rows([part])[0]), point))

    def spawn(self, what: str | Design, at: Pose, *, attach: bool = False) -> Table:
        """A part by its name, or any design, frozen. With `attach`, it is joined to what it
        touches. Returns the new rows."""
        with self.drafting(Phrase("Add parts")) as draft:
            rows = copies.insert(draft, self.piece(what) if isinstance(what, str) else what, at)
            if attach:
                self._join(draft, rows)
        return rows

    def duplicate(self, parts: Rows, by: Pose, *, attach: bool = False) -> Table:
        """The copies become the selection."""
        with self.step(Phrase("Duplicate")):
            self.select(self.spawn(self.copy(parts), by, attach=attach))
        return self.selection

    def destroy(self, parts: Rows) -> None:
        with self.drafting(Phrase("Destroy")) as draft:
            attaching.freeze(draft, self.catalogue, rows := self._rows(parts))
            copies.destroy(draft, rows)

    def move(self, parts: Rows, by: Pose, *, attach: bool = False) -> None:
        """Each one's pose becomes `by @ pose`. They stay attached to the parts that they still
        meet and, with `attach`, are joined to any others that they touch."""
        with self.drafting(Phrase("Move", "step")) as draft:
            attaching.freeze(draft, self.catalogue, rows := self._rows(parts))
            were = self._part(draft, np.flatnonzero(ends_among(self.design, rows) == 1))
            copies.carry(draft.parts, rows, by)
            self._join(draft, rows, None if attach else were)

    def turn(self, parts: Rows, turn: Quat, about: Vec) -> None:
        with self.step(Phrase("Turn")):
            self.move(parts, Pose(about, turn) @ Pose(about).inverse())

    def resize(self, part: int, size: Vec, keep: Vec = ZERO) -> None:
        """On each of its axes, `keep` is the face that stays: -1, 1, or 0 for the middle."""
        with self.drafting(Phrase("Resize")) as draft:
            attaching.freeze(draft, self.catalogue, rows := self._rows([part]))
            self._part(draft, resizing.resize(draft, self.catalogue, part, size, keep))
            if self.catalogue.jobs[self.design.parts["stock"][part]] == Job.AXLE:
                self._join(draft, rows)

    def attach(self, a: int, b: int, joint: Joint, at: Pose | None = None) -> int:
        """It turns or slides on the Y of `at`; without that, where the two meet. It takes the
        place of any other between them."""
        with self.drafting(Phrase("Attach")) as draft:
            if len(rows := self._rows([a, b])) == 1:
                raise Refused(Phrase("A part cannot be attached to itself"))
            attaching.freeze(draft, self.catalogue, rows)
            at = at or meeting_place(self.catalogue, self.design, a, b, joint)
            new = attaching.attachment(self.design, a, b, at)
            new["joint"] = joint
            draft.remove(ATTACHMENTS, attaching.between(self.design, a, b))
            self.refocus(parted=replaced(self.focus.parted, new))
            return int(draft.add(ATTACHMENTS, new)[0])

    def detach(self, parts: Rows) -> None:
        """From all other parts, but not from each other."""
        with self.drafting(Phrase("Detach")) as draft:
            attaching.freeze(draft, self.catalogue, rows := self._rows(parts))
            self._part(draft, np.flatnonzero(ends_among(self.design, rows) == 1))

    def replace_attachments(self, attachments: Rows, joint: Joint) -> None:
        with self.drafting(Phrase("Replace an attachment")) as draft:
            rows = self._attachments(draft, attachments)
            draft.attachments["joint"][rows] = joint
            if len(rows) == 1:
                reaim(draft, self.catalogue, rows[0], self.design.attachments["joint"][rows[0]])

    def turn_attachment(self, attachment: int) -> None:
        """Its axis becomes the next of three."""
        with self.drafting(Phrase("Turn an attachment")) as draft:
            rows = self._attachments(draft, [attachment])
            turn = attaching.anchor(self.design, rows[0]).orientation
            attaching.aim(draft, attachment, multiply(turn, _NEXT_AXIS))

    def lock_attachments(self, attachments: Rows, locked: bool = True) -> None:
        title = Phrase("Lock an attachment") if locked else Phrase("Unlock an attachment")
        with self.drafting(title) as draft:
            rows = self._attachments(draft, attachments)
            draft.attachments["locked"][rows] = locked

    def delete_attachments(self, attachments: Rows) -> None:
        with self.drafting(Phrase("Delete an attachment")) as draft:
            rows = self._attachments(draft, attachments)
            attaching.part(draft, rows)

    def freeze(self, parts: Rows) -> None:
        with self.drafting(Phrase("Freeze")) as draft:
            attaching.freeze(draft, self.catalogue, self._rows(parts))

    def unfreeze(self, parts: Rows) -> None:
        with self.drafting(Phrase("Unfreeze")) as draft:
            rows = self.construction(parts)
            rows = rows[self.design.parts["frozen"][rows] != 0]
            if len(rows) and self.obstructed(self.design, rows):
                raise Refused(Phrase("It is inside the ground or another construction"))
            draft.parts["frozen"][rows] = False

    def set_material(self, parts: Rows, name: str) -> None:
        with self.drafting(Phrase("Change the material")) as draft:
            settings.set_material(draft, self.catalogue, self._rows(parts), name)

    def paint(self, parts: Rows, colour: tuple[int, int, int] | None) -> None:
        """In sRGB from 0 to 255. None strips the paint off."""
        with self.drafting(Phrase("Paint")) as draft:
            settings.paint(draft, self._rows(parts), colour)

    def link(self, source: int, targets: Rows) -> None:
        with self.drafting(Phrase("Link", "action")) as draft:
            settings.link(draft, self.catalogue, self._rows([source])[0], self._rows(targets))

    def unlink(self, parts: Rows) -> None:
        """Every link that starts or ends at one of them."""
        with self.drafting(Phrase("Unlink")) as draft:
            settings.unlink(draft, self._rows(parts))

    def set_slider(self, parts: Rows, name: str, value: float) -> None:
        """Changes of the same slider in a row are one step, until `settle`."""
        rows = self._rows(parts)
        with self.drafting(Phrase("Change a setting"), ("slider", name, rows.tobytes())) as draft:
            settings.set_slider(draft, self.catalogue, rows, name, value)

    def set_idle(self, parts: Rows, signal: float) -> None:
        """A slider too."""
        require_within(signal, -1, 1)
        rows = self._rows(parts)
        with self.drafting(Phrase("Change a setting"), ("idle", rows.tobytes())) as draft:
            draft.parts["idle"][rows] = signal

    def bind(
        self,
        parts: Rows,
        plus: str | None = None,
        minus: str | None = None,
        latches: bool | None = None,
        reverse: bool | None = None,
    ) -> None:
        """What is None stays as it is, and "" is no control."""
        with self.drafting(Phrase("Change the controls")) as draft:
            rows = self._rows(parts)
            for field, control in ("plus", plus), ("minus", minus):
                if control is not None:
                    settings.set_text(draft, rows, field, control)
            for field, flag in ("latches", latches), ("reversed", reverse):
                if flag is not None:
                    draft.parts[field][rows] = flag

    def rename(self, parts: Rows, name: str) -> None:
        with self.drafting(Phrase("Rename")) as draft:
            settings.set_text(draft, self._rows(parts), "name", name.strip())

    def set_stage(self, parts: Rows, stage: int) -> None:
        require_within(stage, 0, settings.MOST_STAGES)
        with self.drafting(Phrase("Change the stage")) as draft:
            draft.parts["stage"][self._rows(parts)] = stage

    def _part(self, draft: Draft, attachments: Table) -> Table:
        were = attaching.part(draft, attachments)
        if len(were):
            self.refocus(parted=joined([replaced(self.focus.parted, were)[-_REMEMBERED:], were]))
        return were

    def _join(self, draft: Draft, parts: Table, only: Table | None = None) -> None:
        if only is not None and not len(only):
            return
        parted = self.focus.parted if only is None else only
        made = contacts(self.catalogue, draft.design, parts, parted, only_parted=only is not None)
        attaching.freeze(draft, self.catalogue, made["parts"].ravel())
        draft.add(ATTACHMENTS, made)
        self.refocus(parted=replaced(self.focus.parted, made))

    def _attachments(self, draft: Draft, attachments: Rows) -> Table:
        rows = existing(self.design, attachments, ATTACHMENTS)
        attaching.freeze(draft, self.catalogue, self.design.attachments["parts"][rows, 0])
        return rows

    def _rows(self, parts: Rows) -> Table:
        return existing(self.design, parts)
