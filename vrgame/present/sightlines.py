"""Which rooms of a deck can be seen from where. Everything is in the ship's space."""

import math

from vrgame.content.decks import Deck
from vrgame.frame.afoot import Hatches
from vrgame.maths.quaternion import from_degrees, rotate
from vrgame.maths.vector import Vec, along

OUTSIDE = -1
WALL = 0.15
"""An eye this far beyond a room's box, as in a doorway, is still in the room."""
STRIDE = 0.4
"""From a door or a button to a point that is surely in the room before it."""
PEERING = 9.0
"""From outside, a room shows through its windows within this many metres."""


class Sightlines:
    def __init__(self, deck: Deck) -> None:
        self._boxes = [(*room.at, *(side / 2 for side in room.box)) for room in deck.room]
        self._sides = [
            (self.room_before(door.at, door.turn), self.room_before(door.at, door.turn, -STRIDE))
            for door in deck.door
        ]
        self.ramp_room = OUTSIDE if deck.bay is None else deck.bay
        self._helm_room = self.room_at(deck.stand)

    def room_at(self, point: Vec) -> int:
        away = self._distances(point)
        return away.index(min(away)) if min(away) <= WALL else OUTSIDE

    def room_before(self, at: Vec, turn: Vec, stride: float = STRIDE) -> int:
        """The room that a thing faces with its +Z."""
        return self.room_at(along(at, rotate(from_degrees(turn), (0.0, 0.0, 1.0)), stride))

    def rooms_seen(self, eye: Vec, room: int, hatches: Hatches, glazed: bool) -> tuple[int, ...]:
        """The eye's own room, and those that open doors join to it."""
        seen = {room}
        if room == OUTSIDE and not glazed:
            near = (i for i, away in enumerate(self._distances(eye)) if away < PEERING)
            seen |= {self._helm_room, *near}
        ways = [sides for sides, share in zip(self._sides, hatches.doors, strict=False) if share]
        ways += [(self.ramp_room, OUTSIDE)] * (hatches.ramp > 0.0)
        for _ in ways:
            for one, other in ways:
                # No line of sight leaves by one hatch and comes back in by another.
                if {one, other} & seen - ({OUTSIDE} if room != OUTSIDE else set()):
                    seen |= {one, other}
        return tuple(sorted(seen - {OUTSIDE}))

    def side_of_door(self, door: int, eye_room: int, seen: tuple[int, ...]) -> int | None:
        """The room whose light falls on the face that shows, or None if neither face does."""
        sides = self._sides[door]
        if eye_room in sides:
            return eye_room
        return next((side for side in sides if side in seen), OUTSIDE if OUTSIDE in sides else None)

    def _distances(self, point: Vec) -> list[float]:
        x, y, z = point
        return [
            math.hypot(
                max(abs(x - a) - wide, 0.0),
                max(abs(y - b) - high, 0.0),
                max(abs(z - c) - long, 0.0),
            )
            for a, b, c, wide, high, long in self._boxes
        ]
