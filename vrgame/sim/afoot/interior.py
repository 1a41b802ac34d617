"""A deck as a walker meets it: its solids, its hatches, and where it ends."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import numpy as np

from vrgame.content.decks import Deck, Solid
from vrgame.content.footing import Footing
from vrgame.frame.afoot import Hatches
from vrgame.frame.snapshot import NOBODY
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees
from vrgame.maths.vector import UP, Vec
from vrgame.sim.afoot.hatches import PASSABLE, Doors, Gangway, Swing
from vrgame.sim.afoot.stance import RADIUS, STANDING, STEP
from vrgame.sim.contact.rapier.scenery import SKIN, Fixture
from vrgame.sim.contact.rapier.shapes import Shape, arranged, box

THRESHOLD = 0.9 * RADIUS
"""How far past a room's side a walker is still in it: less than anyone behind its wall."""


def fixtures_of(solids: Iterable[Solid]) -> Iterator[Fixture]:
    """Each is tagged with its footing."""
    for solid in solids:
        (x, y, z), (pitch, yaw, roll), shape = solid.at, solid.turn, box(solid.box)
        for side in (1, -1) if solid.mirror else (1,):
            pose = Pose((side * x, y, z), from_degrees((pitch, side * yaw, side * roll)))
            yield Fixture(shape, pose, solid.footing)


def merged(fixtures: Iterable[Fixture]) -> list[Fixture]:
    """Into one for each tag, so that a scenery is quick to make of them."""
    placed: dict[int, list[tuple[Pose, Shape]]] = defaultdict(list)
    for shape, pose, tag in fixtures:
        placed[tag].append((pose, shape))
    return [Fixture(arranged(parts), Pose(), tag) for tag, parts in placed.items()]


class Interior:
    def __init__(self, deck: Deck) -> None:
        self.deck, self.doors, self.ramp = deck, Doors(deck), Gangway(deck.ramp)
        self._solids = merged(fixtures_of(deck.solid))
        self._leaves = [
            Fixture(box(door.box), pose, Footing.METAL)
            for door, pose in zip(deck.door, self.doors.poses, strict=True)
        ]
        self._rooms = [(*room.at, *(side / 2 for side in room.box)) for room in deck.room]
        self._bilge = min(room.at[1] - room.box[1] / 2 for room in deck.room) - STANDING

    @property
    def hatches(self) -> Hatches:
        return Hatches(self.doors.open, self.ramp.swing.value.angle)

    @property
    def is_sealed(self) -> bool:
        return self.doors.is_sealed and not self.ramp.swing.value.angle

    @property
    def layout(self) -> tuple[float, ...]:
        """All that `fixtures` depends on."""
        return self.ramp.swing.value.angle, *[share < PASSABLE for share in self.doors.open]

    @property
    def outposts(self) -> Table:
        """Points that may lie outside the hull: the ramp's tip, and the middle of each solid."""
        tip = self.ramp.pose(np.radians(self.deck.ramp.shut)).apply((0, 0, self.deck.ramp.box[2]))
        return np.array([tip, *(each.pose.position for each in fixtures_of(self.deck.solid))])

    def seal(self) -> None:
        """At once."""
        self.doors.table["open"], self.ramp.swing.value = 0.0, Swing()
        self.doors.work(opening=False)

    def fixtures(self) -> list[Fixture]:
        shut = self.layout[1:]
        leaves = (leaf for leaf, is_shut in zip(self._leaves, shut, strict=True) if is_shut)
        return [*self._solids, self.ramp.fixture(), *leaves]

    def shell(self) -> list[Fixture]:
        """All but the ramp, with every door shut."""
        return [*self._solids, *merged(self._leaves)]

    def room_at(self, feet: Vec, margin: float = 2 * RADIUS, sunk: float = STANDING / 2) -> int:
        """The one that the walker is farthest inside, or NOBODY. The feet may be `margin` past its
        side, and `sunk` under its floor."""
        found, (x, y, z) = NOBODY, feet
        for index, (mx, my, mz, wide, high, long) in enumerate(self._rooms):
            if abs(z - mz) - long < margin and -sunk < y - my + high < 2 * high - RADIUS:
                outside = max(abs(x - mx) - wide, abs(z - mz) - long)
                found, margin = (index, outside) if outside < margin else (found, margin)
        return found

    def holds(self, feet: Vec, *, was_aboard: bool) -> bool:
        """Whether the deck's gravity has a walker there, while the ship rests."""
        if self.ramp.covers(feet):
            return False
        if was_aboard and self.room_at(feet, THRESHOLD, STEP) != NOBODY:
            return True
        if was_aboard and self.doors.is_in_doorway(feet):
            return True
        if self.is_sealed:
            return False
        is_on_ramp = bool(self.ramp.swing.value.angle) and self.ramp.carries(feet)
        return is_on_ramp or self.doors.is_on_porch(feet) or self.room_at(feet, 0.0, SKIN) != NOBODY

    def encloses(self, feet: Vec) -> bool:
        """Whether the hatches would shut with the walker inside."""
        is_inside = self.room_at(feet, 0.0, STEP) != NOBODY or self.doors.is_in_doorway(feet)
        return is_inside and not self.ramp.carries(feet, RADIUS)

    def has_dropped(self, feet: Vec) -> bool:
        """Through a hole that the deck's maker left."""
        return feet[1] < self._bilge


class BayFloor:
    """For finding where to stand. It bears within the ship."""

    def __init__(self, interior: Interior) -> None:
        self._interior = interior

    def up(self, point: Vec) -> Vec:
        return UP

    def gap(self, point: Vec) -> float:
        return point[1] - self._interior.deck.ramp.hinge[1]

    def bears(self, point: Vec) -> bool:
        return self._interior.encloses(point)
