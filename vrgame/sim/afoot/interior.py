"""A deck as a walker meets it: its solids, its hatches, and where it ends."""

from collections import defaultdict
from collections.abc import Iterable

from vrgame.content.decks import Deck, Solid
from vrgame.content.footing import Footing
from vrgame.frame.afoot import Hatches
from vrgame.frame.snapshot import NOBODY
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees
from vrgame.maths.vector import Vec
from vrgame.sim.afoot.character import RADIUS
from vrgame.sim.afoot.hatches import PASSABLE, Doors, Gangway, Swing
from vrgame.sim.contact.rapier.scenery import Fixture
from vrgame.sim.contact.rapier.shapes import Shape, arranged, box

DOORWAY = 0.5
"""Metres past a room's sides within which a walker has not yet left it."""
WAIST = 0.9


def fixtures_of(solids: Iterable[Solid]) -> list[Fixture]:
    """One for each footing, which is its tag."""
    placed: dict[Footing, list[tuple[Pose, Shape]]] = defaultdict(list)
    for solid in solids:
        (x, y, z), (pitch, yaw, roll), shape = solid.at, solid.turn, box(solid.box)
        for side in (1, -1) if solid.mirror else (1,):
            pose = Pose((side * x, y, z), from_degrees((pitch, side * yaw, side * roll)))
            placed[solid.footing].append((pose, shape))
    return [Fixture(arranged(parts), Pose(), footing) for footing, parts in placed.items()]


class Interior:
    def __init__(self, deck: Deck) -> None:
        self.deck, self.doors, self.ramp = deck, Doors(deck), Gangway(deck.ramp)
        self._solids, self._ramp = fixtures_of(deck.solid), box(deck.ramp.box)
        self._leaves = [
            Fixture(box(door.box), pose, Footing.METAL)
            for door, pose in zip(deck.door, self.doors.poses, strict=True)
        ]
        self._rooms = [(*room.at, *(side / 2 for side in room.box)) for room in deck.room]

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

    def seal(self) -> None:
        """At once."""
        self.doors.table["open"], self.ramp.swing.value = 0.0, Swing()
        self.doors.restored()

    def fixtures(self) -> list[Fixture]:
        angle, *shut = self.layout
        ramp = Fixture(self._ramp, self.ramp.pose(angle) @ self.ramp.ramp_from_box, Footing.METAL)
        leaves = (leaf for leaf, is_shut in zip(self._leaves, shut, strict=True) if is_shut)
        return [*self._solids, ramp, *leaves]

    def room_at(self, feet: Vec, margin: float = DOORWAY) -> int:
        """The one that the walker is farthest inside, or NOBODY."""
        found, (x, y, z) = NOBODY, feet
        for index, (mx, my, mz, wide, high, long) in enumerate(self._rooms):
            outside = max(abs(x - mx) - wide, abs(z - mz) - long)
            if outside < margin and abs(y + WAIST - my) < high:
                found, margin = index, outside
        return found

    def holds(self, feet: Vec, *, was_aboard: bool) -> bool:
        """Whether the deck's gravity has a walker there."""
        if self.is_sealed:
            return was_aboard
        is_in_room = self.room_at(feet, DOORWAY if was_aboard else -RADIUS / 2) != NOBODY
        is_on_ramp = bool(self.ramp.swing.value.angle) and self.ramp.carries(feet)
        return is_in_room or is_on_ramp or self.doors.is_on_porch(feet)

    def encloses(self, feet: Vec) -> bool:
        """Whether the hatches would shut with the walker inside."""
        return self.room_at(feet, 0.0) != NOBODY and not self.ramp.carries(feet, RADIUS)
