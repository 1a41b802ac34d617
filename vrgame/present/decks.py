"""The ship that the player can walk in: its rooms, lamps, doors, ramp, buttons and legs."""

import math

import numpy as np
from msgspec.structs import replace

from vrgame.content.colours import Colours
from vrgame.content.decks import Deck, Job, Lamp
from vrgame.content.fields import Side
from vrgame.content.fleet import Assembly
from vrgame.frame.afoot import Hatches
from vrgame.frame.indoors import confined, room_number
from vrgame.frame.journey import Journey
from vrgame.frame.moment import Moment
from vrgame.frame.scene import INSTANCE, LIGHT, Style
from vrgame.frame.snapshot import NOBODY, TICK, row_of
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import Quat, about, from_degrees, multiply, quat, rotate
from vrgame.maths.vector import (
    RIGHT,
    UP,
    ZERO,
    Vec,
    add,
    along,
    scale,
    smoothstep,
    store,
    unit,
    vec,
)
from vrgame.present.layers import Layer, Shown, Viewing
from vrgame.present.sightlines import OUTSIDE, Sightlines

READY, OPEN, PLAIN = (2.0, 16.0, 4.0), (24.0, 7.0, 0.6), (3.0, 11.0, 20.0)
"""A button's lamp: while its hatch is shut, while that is open, and if it has none."""
CORE, CORE_IDLE = (0.2, 0.62, 1.0), 26.0
"""The colour of what glows in a room, and its light with no thrust. Full thrust doubles it."""
RAMP_DAYLIGHT = 0.25
"""What the open ramp adds to its room's."""
AJAR = 0.25
"""Radians of swing, past which the ramp is lit as the outside is."""
FLOOD = (30.0, 27.0, 22.0)
"""Of the lamp that shines down the open ramp."""

_State = tuple[Hatches, float, tuple[float, ...], int, tuple[int, ...], float]
"""All that the rows depend on: hatches, gear, legs, the eye's room, those in sight, and thrust."""


class Decks(Layer):
    def __init__(self, deck: Deck, ship: Assembly, models: dict[str, int], look: Colours) -> None:
        self._deck, self._models, self._sight = deck, models, Sightlines(deck)
        self._livery = look.liveries[Side.FRIENDLY]
        self._legs = [(each.part.leg, each.ship_from_part) for each in ship.parts if each.part.leg]
        self._lamps = [_lights_of(room.lamp, index) for index, room in enumerate(deck.room)]
        self._landing_lamps = _lights_of(deck.lamp, OUTSIDE)
        self._button_rooms = [self._sight.room_before(each.at, each.turn) for each in deck.button]
        self.most_rows = len(deck.room) + len(deck.door) + len(deck.button) + len(self._legs) + 2
        self._placed = np.zeros(self.most_rows, INSTANCE)
        self._lit = np.zeros(sum(map(len, self._lamps)) + len(deck.lamp) + 1, LIGHT)
        self._state: _State | None = None
        self._rows, self._lights = self._placed[:0], self._lit[:0]

    def shown(self, moment: Moment, viewing: Viewing) -> Shown | None:
        """As `placed`, between two ticks. Of a wreck, only one who was aboard sees any."""
        latest, row = moment.snapshot, row_of(moment.ships, moment.snapshot.player.ship)
        before, glazed, ship = viewing.before, not viewing.seated, moment.level_from_ship
        if not (latest.journey and before.journey) or (glazed and row == NOBODY):
            return None
        thrust = 0.0 if row == NOBODY else -float(moment.ships["thrust"][row, 2])
        journey = blended(before.journey, latest.journey, 1.0 - moment.lag / TICK)
        ship = Pose(viewing.origin.local(ship.position), ship.orientation)
        eye = ship.inverse().apply(viewing.local_from_seat.apply(viewing.head))
        return Shown(*self.placed(ship, eye, journey, thrust, glazed))

    def placed(
        self, local_from_ship: Pose, eye: Vec, journey: Journey, thrust: float, glazed: bool
    ) -> tuple[Table, Table]:
        """Its instances and lights, which last until the next call.

        `eye` is in the ship's space. If `glazed`, the seat's own model closes the ship's nose.
        """
        hatches, landing = journey.hatches, journey.landing
        room = self._sight.room_at(eye)
        seen = self._sight.rooms_seen(eye, room, hatches, glazed)
        state = hatches, landing.gear, landing.legs, room, seen, round(max(thrust, 0.0), 2)
        if state != self._state:
            self._state = state
            self._lay_out(*state)
        rows, lights = self._placed[: len(self._rows)], self._lit[: len(self._lights)]
        pose = local_from_ship.position, local_from_ship.orientation
        _carry(self._rows, self._lights, rows, lights, *pose)
        return rows, lights

    def _lay_out(
        self,
        hatches: Hatches,
        gear: float,
        legs: tuple[float, ...],
        room: int,
        seen: tuple[int, ...],
        thrust: float,
    ) -> None:
        deck, sight = self._deck, self._sight
        lowered = lowered_share(deck, hatches.ramp)
        numbers: dict[int, float] = {OUTSIDE: 0.0}
        for index in seen:
            more = RAMP_DAYLIGHT * lowered * (index == sight.ramp_room)
            numbers[index] = room_number(index, deck.room[index].daylight + more)
        core = scale(CORE, CORE_IDLE * (1.0 + thrust))
        rows = [
            self._row(deck.room[i].model, Pose(deck.room[i].at), numbers[i], core) for i in seen
        ]
        for index, door in enumerate(deck.door):
            if (side := sight.side_of_door(index, eye_room=room, seen=seen)) is not None:
                at = along(door.at, door.slide, hatches.doors[index] if hatches.doors else 0.0)
                rows.append(self._row(door.model, Pose(at, from_degrees(door.turn)), numbers[side]))
        for button, side in zip(deck.button, self._button_rooms, strict=True):
            if side in numbers:
                pose = Pose(button.at, from_degrees(button.turn))
                lamp = self._lamp_of(button.does, hatches)
                rows.append(self._row(button.model, pose, numbers[side], lamp))
        swung = Pose(deck.ramp.hinge, about(RIGHT, hatches.ramp - math.radians(deck.ramp.shut)))
        within = hatches.ramp < AJAR and room != OUTSIDE
        rows.append(self._row(deck.ramp.model, swung, within * numbers.get(sight.ramp_room, 0.0)))
        self._rows = np.array(rows + self._gear(gear, legs), INSTANCE)
        lamps = [self._lamps[index] for index in seen]
        if room == OUTSIDE and gear > 0.5:
            lamps.append(self._landing_lamps)
        self._lights = np.concatenate([*lamps, self._flood(lowered)])

    def _gear(self, gear: float, legs: tuple[float, ...]) -> list[tuple[object, ...]]:
        rows = []
        for index, (leg, mounted) in enumerate(self._legs):
            reach = leg.length * gear - (legs[index] if legs else 0.0)
            rows.append(self._row(leg.strut, mounted @ Pose(scale(UP, -reach))))
        if (stair := self._deck.stair) and gear > 0.0:
            # It slides out level under the floor, and only then rises to the sill and swings down.
            housed, folded = 1.0 - smoothstep(0.0, 0.65, gear), 1.0 - smoothstep(0.65, 1.0, gear)
            x, y, z = stair.slide
            at = add(stair.at, (x * housed, y * folded, z * housed))
            rows.append(self._row(stair.model, Pose(at, from_degrees(scale(stair.fold, folded)))))
        return rows

    def _row(
        self, model: str, pose: Pose, number: float = 0.0, glow: Vec = ZERO
    ) -> tuple[object, ...]:
        """With no room's number, it is outside."""
        style, livery = Style.CABIN if number else Style.SOLID, self._livery
        place = pose.position, pose.orientation, 1.0
        return self._models[model], style, *place, livery.paint, livery.trim, glow, 0.0, number

    def _lamp_of(self, job: Job, hatches: Hatches) -> Vec:
        if job is Job.RAMP:
            return OPEN if hatches.ramp else READY
        if job is Job.AIRLOCK:
            doors = zip(self._deck.door, hatches.doors, strict=False)
            return OPEN if any(door.outer and share for door, share in doors) else READY
        return PLAIN

    def _flood(self, lowered: float) -> Table:
        ramp = self._deck.ramp
        tip = rotate(about(RIGHT, -math.radians(ramp.shut)), (0.0, 0.0, ramp.box[2]))
        at = along(add(ramp.hinge, tip), UP, -0.6)
        lamp = at, 22.0, scale(FLOOD, lowered), 3.5, unit((0.0, -1.0, 0.35)), math.cos(1.0)
        return np.array([lamp] * (lowered > 0.0), LIGHT)


def lowered_share(deck: Deck, ramp: float) -> float:
    """How much of the light that the open ramp lets in does so at that angle."""
    return smoothstep(0.0, math.radians(deck.ramp.shut), ramp)


def blended(before: Journey, after: Journey, share: float) -> Journey:
    """With its hatches and gear between the two, so that they move at the display's rate."""
    old, new = before.hatches, after.hatches
    if old == new and before.landing.gear == after.landing.gear:
        return after

    def between(one: float, other: float) -> float:
        return one + (other - one) * share

    doors = tuple(map(between, old.doors or new.doors, new.doors))
    landing = replace(after.landing, gear=between(before.landing.gear, after.landing.gear))
    return replace(after, hatches=Hatches(doors, between(old.ramp, new.ramp)), landing=landing)


def _lights_of(lamps: tuple[Lamp, ...], room: int) -> Table:
    lights = []
    for lamp in lamps:
        cone = math.cos(math.radians(lamp.cone))
        cone = cone if room == OUTSIDE else confined(cone, room)
        lights.append((lamp.at, lamp.reach, lamp.colour, lamp.radius, (0.0, -1.0, 0.0), cone))
    return np.array(lights, LIGHT)


@direct_kernel
def _carry(
    rows: Table, lamps: Table, placed: Table, lit: Table, position: Vec, orientation: Quat
) -> None:
    for i in range(len(rows)):
        placed[i] = rows[i]
        store(placed[i]["position"], add(position, rotate(orientation, vec(rows[i]["position"]))))
        store(placed[i]["orientation"], multiply(orientation, quat(rows[i]["orientation"])))
    for i in range(len(lamps)):
        lit[i] = lamps[i]
        store(lit[i]["position"], add(position, rotate(orientation, vec(lamps[i]["position"]))))
        store(lit[i]["direction"], rotate(orientation, vec(lamps[i]["direction"])))
