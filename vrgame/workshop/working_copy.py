"""`WorkingCopy`: a builder's copy of a yard's design, kept in step with the world's, and its
history. `Editor` adds the actions."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import numpy as np

from vrgame.content.phrase import Phrase
from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.deltas import applied, both_ways, composed
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.patches import Delta
from vrgame.frame.commands import Command, Edit
from vrgame.frame.works import Works
from vrgame.maths.kernels import Table
from vrgame.workshop.draft import ATTACHMENTS, PARTS, Draft, ends_among
from vrgame.workshop.focus import Focus, Kit
from vrgame.workshop.history import History, Step
from vrgame.workshop.refusal import Refused

Obstructed = Callable[[Design, Table], bool]
"""As `Yard.obstructed`."""


class WorkingCopy:
    def __init__(self, catalogue: Catalogue, sender: int, obstructed: Obstructed) -> None:
        self.catalogue, self.sender, self.obstructed = catalogue, sender, obstructed
        self.works, self.history, self.focus = Works(), History(), Focus()
        self.revision = 0
        """It changes whenever the design, the focus or the history does, but not with motion."""
        self._design: Design | None = None
        self._unsent: Delta = ()
        self._open: Step | None = None
        self._awaited: tuple[int, Kit] | None = None

    @property
    def design(self) -> Design:
        """With every part where it is now, and every action so far."""
        if self._design is None:
            self._design = applied(self.works.live, self._unsent)
        return self._design

    @property
    def kit_under_way(self) -> tuple[int, Kit] | None:
        """With the number of its yard."""
        return (self.works.yard, self.focus.kit) if self.focus.kit else self._awaited

    def resume_kit(self, yard: int, kit: Kit) -> None:
        """From a save, which may have been made away from its yard: it then waits for that one,
        unless another comes first. It is no step."""
        if yard != self.works.yard:
            self._awaited = yard, kit
            return
        self.focus = replace(self.focus, kit=kit).within(self.design)
        self.revision += 1

    def notice(self, works: Works) -> None:
        """The world's latest. What `commands` gave before that tick is taken to be in it."""
        if works is self.works:
            return
        was, self.works, self._design = self.works, works, None
        if works.yard != was.yard:
            self.history, self.focus, self._unsent = History(), Focus(self.focus.tool), ()
            awaited, self._awaited = self._awaited, None
            if awaited and awaited[0] == works.yard:
                self.resume_kit(*awaited)
        if works.design is not was.design or works.yard != was.yard:
            self.focus = self.focus.within(self.design)
            self.revision += 1

    def commands(self, tick: int) -> list[Command]:
        """All that has been done since the last call, as one edit."""
        if not self._unsent:
            return []
        self._design, delta, self._unsent = self.design, self._unsent, ()
        return [Edit(self.sender, tick, delta)]

    @contextmanager
    def step(self, title: str, gesture: Hashable = None) -> Iterator[None]:
        """All within is one step, or nothing if it raises. Steps in a row with the same `gesture`
        are one too, until `settle`."""
        outer, self._open = self._open, Step(title, self.focus, self.focus, gesture=gesture)
        try:
            with self._guarded():
                yield
        finally:
            made, self._open = self._open, outer
        if outer is not None:
            self._open = outer.then(made)
        elif made.forward or not made.before.same_as(made.after):
            self.history.add(made)
            self.revision += 1

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """If what is within raises, none of it happened, be it many steps, undos or redos."""
        history = self.history.copy()
        try:
            with self._guarded():
                yield
        except BaseException:
            self.history = history
            raise

    def settle(self) -> None:
        """The gesture is over: the slider is let go, or the stroke of paint ends."""
        self.history.gesture = None

    def forget(self) -> None:
        """Nothing that has been done can now be undone."""
        if self._open is not None:
            raise Refused(Phrase("Finish this step first"))
        self.history = History()
        self.revision += 1

    def undo(self) -> str:
        """Returns the step's title."""
        if not self.history.done:
            raise Refused(Phrase("There is nothing to undo"))
        step = self.history.done[-1]
        self._travel(step.backward, step.forward, step.before)
        self.history.went_back()
        return step.title

    def redo(self) -> str:
        if not self.history.undone:
            raise Refused(Phrase("There is nothing to redo"))
        step = self.history.undone[-1]
        self._travel(step.forward, step.backward, step.after)
        self.history.went_forward()
        return step.title

    @contextmanager
    def drafting(self, title: str, gesture: Hashable = None) -> Iterator[Draft]:
        """One action: what is written to the draft becomes the design."""
        with self.step(title, gesture):
            draft = Draft(before := self.design)
            yield draft
            self._design = draft.design
            forward, backward = both_ways(before, self._design)
            self._unsent = composed(self._unsent, forward)
            self.focus = self.focus.within(self._design)
            assert self._open is not None
            self._open = self._open.then(Step(title, self.focus, self.focus, forward, backward))

    def refocus(self, **changes: Any) -> None:
        """Within `drafting`."""
        self.focus = replace(self.focus, **changes)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        kept = self._design, self._unsent, self.focus
        try:
            yield
        except BaseException:
            self._design, self._unsent, self.focus = kept
            self.revision += 1
            raise

    def _travel(self, delta: Delta, opposite: Delta, focus: Focus) -> None:
        if self._open is not None:
            raise Refused(Phrase("Finish this step first"))
        if not _holds(self.design, opposite):
            self.history = History()
            self.revision += 1
            raise Refused(Phrase("That has been changed since, so the history starts afresh"))
        design = applied(self.design, delta)
        if len(loosed := _let_go(design, delta)) and self.obstructed(_running(design), loosed):
            raise Refused(Phrase("Something is in the way. Wait for it to move, and try again"))
        self._design, self._unsent, self.focus = design, composed(self._unsent, delta), focus
        self.revision += 1


def _holds(design: Design, delta: Delta) -> bool:
    """Whether the same rows are in use, and frozen, as when that delta had just been applied."""
    for patch in delta:
        if patch.field in ("state", "frozen"):
            rows, column = np.frombuffer(patch.rows, np.int32), design.tables[patch.table]
            now = np.append(column[patch.field], np.uint8(0)).take(rows, mode="clip")
            if now.tobytes() != patch.values:
                return False
    return True


def _let_go(design: Design, delta: Delta) -> Table:
    """The running parts that the delta puts somewhere."""
    put = np.zeros(len(design.parts), np.bool_)
    for patch in delta:
        if patch.table == PARTS and patch.field in ("position", "orientation"):
            rows = np.frombuffer(patch.rows, np.int32)
            put[rows[rows < len(put)]] = True
    running = (design.parts["state"] != 0) & (design.parts["frozen"] == 0)
    return np.flatnonzero(put & running).astype(np.int32)


def _running(design: Design) -> Design:
    """Whatever frozen thing is in the way was there at the time too. No wait would move it, and it
    collides with nothing."""
    draft, frozen = Draft(design), np.flatnonzero(design.parts["frozen"])
    draft.remove(ATTACHMENTS, np.flatnonzero(ends_among(design, frozen)))
    draft.remove(PARTS, frozen)
    return draft.design
