"""`Hold`: what is clamped in the bay while the ramp is shut. Nothing in it runs or moves."""

from dataclasses import replace

import numpy as np

from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.deltas import applied
from vrgame.content.workshop.patches import Delta
from vrgame.content.workshop.soundness import fault_in
from vrgame.content.workshop.stock import Job
from vrgame.frame.commands import Command, Edit, Sit, Steer
from vrgame.frame.snapshot import SLOTS
from vrgame.frame.works import STILL, Works
from vrgame.maths.kernels import Table
from vrgame.maths.vector import Vec, vec
from vrgame.sim.contact.rapier.scenery import Fixture
from vrgame.sim.machines.cargo import Cargo
from vrgame.sim.machines.clutter import Clutter
from vrgame.sim.state import PLAYER_ROW

NUMBER = -1
"""Its `Works.yard`."""
STRIDE, MOST_SOLID = 0.2, 48
"""A walker's place is rounded to so many metres, and meets so many of the nearest pieces."""
_BY_HAND = {"idle", "frozen", "position", "orientation"}
"""What working a switch, or sitting down, writes to a design."""


class Hold:
    """All in the ship's space."""

    works: Works
    _clutter: Clutter | None
    _near: tuple[object, list[Fixture]]

    def __init__(self, catalogue: Catalogue, room: int) -> None:
        self._catalogue, self._room = catalogue, room
        self.load(Cargo())

    @property
    def is_laden(self) -> bool:
        return bool(len(self.cargo.design.parts))

    def load(self, cargo: Cargo) -> None:
        """In place of what it had."""
        self.cargo, self._clutter, self._near = cargo, None, (None, [])
        self.works = Works(
            cargo.design,
            np.full(len(cargo.design.parts), STILL, np.int32),
            gauges=cargo.gauges,
            wheels=cargo.wheels,
            controls=Steer(0, 0, parking=True),
            seat=cargo.seat,
            yard=NUMBER,
            carrier=SLOTS + PLAYER_ROW,
            bay=self._room,
            rides_in_bay=cargo.seat != STILL,
            stowed=True,
        )

    def take(self, command: Command) -> None:
        if isinstance(command, Edit):
            self._edit(command.delta)
        elif isinstance(command, Sit) and (command.part == STILL or self.is_seat(command.part)):
            self.load(replace(self.cargo, seat=command.part))

    def is_seat(self, part: int) -> bool:
        parts = self.cargo.design.parts
        is_there = 0 <= part < len(parts) and parts["state"][part]
        return bool(is_there and self._catalogue.jobs[parts["stock"][part]] == Job.SEAT)

    def solids(self, point: Vec, reach: float) -> list[Fixture]:
        """What a walker there could bump into. The same list while that is the same."""
        point = vec([round(x / STRIDE) * STRIDE for x in point])
        if (point, reach) != self._near[0]:
            self._clutter = self._clutter or Clutter(self._catalogue, self.works, STILL)
            found = self._clutter.nearest(point, reach, MOST_SOLID)
            is_same = [*map(id, found)] == [*map(id, self._near[1])]
            self._near = (point, reach), self._near[1] if is_same else found
        return self._near[1]

    def tables(self) -> list[Table]:
        """To hash."""
        cargo = self.cargo
        own = [*cargo.design.tables, *cargo.belongings.values(), np.array([cargo.seat])]
        return own if self.is_laden else []

    def _edit(self, delta: Delta) -> None:
        before = self.cargo.design
        try:
            design = applied(before, delta)
        except ValueError:
            return
        is_by_hand = all(patch.table == 0 and patch.field in _BY_HAND for patch in delta)
        is_unmoved = all(
            np.array_equal(design.parts[key], before.parts[key])
            for key in ("position", "orientation")
        )
        if is_by_hand and is_unmoved and not fault_in(design, self._catalogue):
            self.load(replace(self.cargo, design=design))
