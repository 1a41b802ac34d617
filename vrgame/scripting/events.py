"""What has happened since the tick before, as scripts are told it."""

from collections.abc import Iterator

import numpy as np

from vrgame.content.language import tr
from vrgame.content.workshop.design import Design
from vrgame.frame.snapshot import NOBODY, SLOTS, TICK, Happening, Snapshot
from vrgame.frame.works import STILL, Works
from vrgame.maths.kernels import Table
from vrgame.scripting.venue import Venue
from vrgame.workshop.focus import Focus

Event = tuple[object, ...]
"""Its name, and what its handlers are given."""

NAMES = (
    *("tick", "yard", "edit", "added", "removed", "select", "tool", "history", "knock", "seat"),
    *("ship_arrived", "ship_destroyed", "ended"),
)
MOST_ALIKE = 8
"""Knocks, or ships, in one tick."""
_OF_SHIPS = {Happening.ARRIVAL: "ship_arrived", Happening.DEATH: "ship_destroyed"}


class Events:
    def __init__(self, venue: Venue) -> None:
        self._venue, self._before = venue, venue.latest
        self._could_build, self._works = venue.can_build, venue.works
        self._focus, self._steps = self._editing()

    def since(self) -> list[Event]:
        """The last call."""
        venue = self._venue
        events = [*self._of_yard(), *self._of_editor(), *_of_level(self._before, venue.latest)]
        self._before, self._could_build, self._works = venue.latest, venue.can_build, venue.works
        return [*events, ("tick", TICK)]

    def _editing(self) -> tuple[Focus, object]:
        if not (editor := self._venue.editor):
            return Focus(), None
        done = editor.history.done
        return editor.focus, (done[-1] if done else None, len(editor.history.undone))

    def _of_yard(self) -> Iterator[Event]:
        before, now, can_build = self._works, self._venue.works, self._venue.can_build
        is_same = bool(before and now and before.yard == now.yard)
        if can_build != self._could_build or (can_build and not is_same):
            yield "yard", can_build
        if before and now and is_same:
            yield from _of_works(before, now)

    def _of_editor(self) -> Iterator[Event]:
        before, steps = self._focus, self._steps
        self._focus, self._steps = now, _ = self._editing()
        if now.tool != before.tool:
            yield "tool", now.tool.name.lower()
        if now is not before and not np.array_equal(now.selection, before.selection):
            yield "select", now.selection.tolist()
        if self._steps != steps:
            yield ("history",)


def _of_works(before: Works, now: Works) -> Iterator[Event]:
    if now.design is not before.design:
        length = max(len(before.design.parts), len(now.design.parts))
        was, kinds = _kinds(before.design, length), _kinds(now.design, length)
        for name, there in ("removed", was), ("added", kinds):
            if len(rows := np.flatnonzero((was != kinds) & (there >= 0))):
                yield name, rows.tolist()
        yield ("edit",)
    for knock in now.knocks[:MOST_ALIKE]:
        yield "knock", int(knock["part"]), float(knock["speed"])
    if now.seat != before.seat:
        yield "seat", now.seat != STILL and int(now.seat)


def _kinds(design: Design, length: int) -> Table:
    kinds = np.full(length, -1)
    kinds[design.rows] = design.parts["stock"][design.rows]
    return kinds


def _of_level(before: Snapshot, now: Snapshot) -> Iterator[Event]:
    for what, name in _OF_SHIPS.items() if len(now.events) else ():
        ships = (now if what is Happening.ARRIVAL else before).ships
        for handle in now.events["ship"][now.events["what"] == what][:MOST_ALIKE].tolist():
            if handle != NOBODY:
                yield name, str(now.groups[ships["group"][handle % SLOTS]])
    if now.outcome is not before.outcome:
        yield "ended", now.outcome.name.lower(), tr(now.verdict)
