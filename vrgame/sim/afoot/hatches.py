"""A deck's doors and its ramp. Everything is in the ship's space."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from vrgame.content.decks import Deck, Door, Ramp, Room
from vrgame.content.footing import Footing
from vrgame.frame.snapshot import TICK
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import about, from_degrees
from vrgame.maths.vector import RIGHT, ZERO, Vec, along, clamp, scale, sub
from vrgame.sim.afoot.stance import RADIUS, STANDING, STEP, Stance, body_of
from vrgame.sim.contact.rapier.scenery import Fixture, Scenery
from vrgame.sim.contact.rapier.shapes import box
from vrgame.sim.records import Record

SLIDING = 0.3
"""Seconds for a door to open."""
PASSABLE = 0.5
"""A door that is less open than this is a wall."""
NEAR, FORESIGHT = 1.3, 0.25
"""A door opens for whoever is so many metres off, or would be in so many seconds."""
SWING = math.radians(35.0)
"""Of the ramp, in a second."""
BERTH = 0.05
"""Metres that it keeps from a walker."""
DIGGING = 0.4
"""Metres by which the rest may sink into the ground, so that the middle of its tip gets there."""
PORCH = 1.2
"""Metres round an open outer door that still belong to the deck."""


def is_in_box(offset: Vec, size: Vec, margin: float) -> bool:
    x, y, z = offset
    return max(abs(x) - size[0] / 2, abs(y) - size[1] / 2, abs(z) - size[2] / 2) < margin


class Doors:
    """An outer door and the other doors of its room are never open together."""

    def __init__(self, deck: Deck) -> None:
        self._doors = deck.door
        self.poses = [Pose(door.at, from_degrees(door.turn)) for door in deck.door]
        self._from_ship = [pose.inverse() for pose in self.poses]
        self._outer = [i for i, door in enumerate(deck.door) if door.outer]
        locks = [room for room in deck.room for i in self._outer if _adjoins(deck.door[i], room)]
        self._inner = [
            i
            for i, door in enumerate(deck.door)
            if not door.outer and any(_adjoins(door, room) for room in locks)
        ]
        self.table = np.zeros(len(deck.door), [("open", "f8"), ("called", "i8")])
        self.restored()

    def restored(self) -> None:
        self.open: tuple[float, ...] = tuple(self.table["open"].tolist())
        self.is_opening = bool(self.table["called"].any())
        """The outer doors are wanted open."""

    def work(self, *, opening: bool) -> None:
        self.table["called"][self._outer] = opening
        self.restored()

    @property
    def is_sealed(self) -> bool:
        return not any(self.open[i] for i in self._outer)

    def is_on_porch(self, feet: Vec) -> bool:
        return any(
            feet[1] > self._doors[i].at[1] - self._doors[i].box[1] / 2 - 2 * STEP
            for i in self._outer
            if self.open[i] >= PASSABLE and self._is_by(i, feet, PORCH)
        )

    def is_in_doorway(self, feet: Vec) -> bool:
        """Of an inner door, which may lie between rooms."""
        inner = (i for i, door in enumerate(self._doors) if not door.outer)
        return any(self._is_by(i, feet, 2 * RADIUS) for i in inner)

    def step(self, walker: Stance | None) -> None:
        airlock = self.is_opening
        if not (walker or airlock or any(self.open)):
            return
        wanted = [False] * len(self._doors)
        if walker:
            chest = (walker.feet[0], walker.feet[1] + STANDING / 2, walker.feet[2])
            ahead = along(chest, walker.velocity, FORESIGHT)
            wanted = [
                math.dist(door.at, chest) < NEAR or math.dist(door.at, ahead) < NEAR
                for door in self._doors
            ]
        for i in self._inner if airlock or not self.is_sealed else ():
            wanted[i] = False
        for i in self._outer:
            wanted[i] = airlock and not any(self.open[j] for j in self._inner)
        later = list(self.open)
        for i, (share, is_wanted) in enumerate(zip(self.open, wanted, strict=True)):
            if is_wanted or share:
                is_held = (
                    walker and share >= PASSABLE and self._is_by(i, walker.feet, RADIUS + 0.05)
                )
                change = TICK if is_wanted or is_held else -TICK
                later[i] = clamp(share + change / SLIDING, 0.0, 1.0)
        if (opened := tuple(later)) != self.open:
            self.table["open"] = self.open = opened

    def _is_by(self, index: int, feet: Vec, margin: float) -> bool:
        x, y, z = self._from_ship[index].apply(feet)
        wide, high, thick = self._doors[index].box
        return is_in_box(
            (x, y + STANDING / 2, z), (wide, high + STANDING - 2 * margin, thick), margin
        )


def _adjoins(door: Door, room: Room) -> bool:
    return is_in_box(sub(door.at, room.at), room.box, 0.3)


class Swing(NamedTuple):
    angle: float = 0.0
    """Down from shut."""
    lowering: bool = False
    stopped: bool = True


class Gangway:
    """The ramp."""

    def __init__(self, ramp: Ramp) -> None:
        self._ramp, self.swing = ramp, Record(Swing())
        wide, thick, long = ramp.box
        self._box = Fixture(box(ramp.box), Pose((0.0, -thick / 2, long / 2)), Footing.METAL)
        self._alone = Scenery(ZERO, [self._box])
        self._underside = [
            (x * wide, DIGGING * (x != 0.0 or z < 1.0) - thick / 2, z * long)
            for x in (-0.5, 0.0, 0.5)
            for z in (0.5, 0.75, 1.0)
        ]

    @property
    def is_open(self) -> bool:
        """Or is about to be."""
        return bool(self.swing.value.angle) or self.swing.value.lowering

    def halt(self) -> None:
        self.swing.value = self.swing.value._replace(stopped=True)

    def pose(self, angle: float) -> Pose:
        return Pose(self._ramp.hinge, about(RIGHT, angle - math.radians(self._ramp.shut)))

    def fixture(self) -> Fixture:
        return self._box._replace(pose=self.pose(self.swing.value.angle) @ self._box.pose)

    def carries(self, feet: Vec, margin: float = 0.0) -> bool:
        """Whether the feet are on it, or in the air above it."""
        wide, _, long = self._ramp.box
        x, y, z = self.pose(self.swing.value.angle).inverse().apply(feet)
        is_past_hinge = feet[2] > self._ramp.hinge[2] - margin
        return is_past_hinge and abs(x) < wide / 2 and z < long and -STEP < y < 2 * STANDING

    def covers(self, feet: Vec) -> bool:
        """Whether the feet are under it, and so outside even if a room's box reaches there."""
        if not 0.0 < feet[2] - self._ramp.hinge[2] < self._ramp.box[2]:
            return False
        return self.pose(self.swing.value.angle).inverse().apply(feet)[1] < -STEP

    def work(self, *, lowering: bool) -> None:
        if lowering != self.swing.value.lowering:
            self.swing.value = Swing(self.swing.value.angle, lowering, False)

    def step(self, gap: Callable[[Vec], float], walker: Stance | None, up: Vec) -> None:
        """`gap` is a point's height over the floor, and `up` is the walker's. For a walker in its
        way it waits if it is opening, and opens again if it is shutting."""
        angle, lowering, _ = self.swing.value
        widest = max(math.radians(self._ramp.shut - self._ramp.lowest), 0.0)
        later = clamp(angle + (SWING if lowering else -SWING) * TICK, 0.0, widest)
        if walker and self._would_strike(later, walker, up, lowering=lowering):
            self.work(lowering=True)
            return
        stopped = later in (0.0, widest)
        if lowering and (under := self._gap(later, gap)) < 0.0:
            over = max(self._gap(angle, gap), 0.0)
            later, stopped = angle + (later - angle) * over / (over - under), True
        self.swing.value = Swing(later, lowering, stopped)

    def _gap(self, angle: float, gap: Callable[[Vec], float]) -> float:
        pose = self.pose(angle)
        return min(gap(pose.apply(point)) for point in self._underside)

    def _would_strike(self, angle: float, walker: Stance, up: Vec, *, lowering: bool) -> bool:
        if not lowering and self.carries(walker.feet, RADIUS):
            return True
        pose = self.pose(angle).inverse() @ Pose(walker.feet)
        is_ahead = not lowering or pose.apply(scale(up, walker.height / 2))[1] < 0.0
        return is_ahead and self._alone.overlaps(body_of(up, walker.height, -BERTH), pose)
