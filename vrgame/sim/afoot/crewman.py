"""The player out of the seat."""

import math
from enum import IntEnum
from typing import NamedTuple

from vrgame.content.decks import deck_of
from vrgame.content.fleet import Fleet
from vrgame.content.footing import Footing
from vrgame.content.level import Level
from vrgame.frame.afoot import Arc, Hatches, Walker
from vrgame.frame.commands import Command, Device, Fly, Launch, Operate, Pace, Teleport, Walk
from vrgame.frame.snapshot import NOBODY, SLOTS
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import rotate, unrotate
from vrgame.maths.vector import UP, ZERO, Vec, add, clamp, length, sub
from vrgame.sim.afoot.arcs import throw
from vrgame.sim.afoot.character import BROW, Intent, Stance, Surroundings, advance
from vrgame.sim.afoot.interior import Interior
from vrgame.sim.afoot.patches import SOIL
from vrgame.sim.afoot.places import Places
from vrgame.sim.contact.rapier.shapes import ball
from vrgame.sim.flight.attitude import at_most
from vrgame.sim.landing import refusals
from vrgame.sim.landing.floors import Floor
from vrgame.sim.landing.undercarriage import Undercarriage
from vrgame.sim.records import Record
from vrgame.sim.state import PLAYER_ROW, State
from vrgame.sim.voyage.navigator import Navigator

BY_THE_SEAT = 2.0
"""Metres from where the pilot stood up within which they can sit down."""
LONGEST_STEP = 1.0
"""Of a tracked head in one tick."""
FOOTING_TICKS = 10
"""What the ground is made of is looked up this often."""


class Where(IntEnum):
    SEAT = 0
    ABOARD = 1
    LEAVING = 2
    """Outside, but not yet clear of the hull."""
    OUTSIDE = 3


class Errand(NamedTuple):
    """What lasts from tick to tick besides the walker's stance."""

    where: Where = Where.SEAT
    move: Vec = ZERO
    """Along the axes of the stance."""
    pace: Pace = Pace.WALK
    footing: Footing = Footing.METAL
    airlock: bool = False
    """The outer doors are wanted open."""


class Crewman:
    def __init__(
        self, level: Level, fleet: Fleet, state: State, navigator: Navigator, gear: Undercarriage
    ) -> None:
        self._state, self._gear = state, gear
        deck, assembly = deck_of(level.player.ship), fleet.assemblies[0]
        self._interior = interior = Interior(deck) if deck else None
        self._seat = next((f.ship_from_part.position for f in assembly.parts if f.part.seat), ZERO)
        self._places = Places(interior, gear)
        self._stance, self._errand = Record(Stance(ZERO)), Record(Errand())
        self.tables: dict[str, Table] = {"stance": self._stance.table, "errand": self._errand.table}
        if interior:
            self.tables |= {"doors": interior.doors.table, "ramp": interior.ramp.swing.table}
        self._jump, self._step = False, ZERO
        self._teleport: Teleport | None = None
        self.walker: Walker | None = None
        self.hatches = Hatches()
        self._report()

    def takes(self, command: Command) -> bool:
        is_afoot = self._errand.value.where is not Where.SEAT
        match command:
            case Walk() if is_afoot:
                self._note(move=self._own(at_most(_sane(command.move), 1.0)), pace=command.pace)
                self._jump |= command.jump
                self._step = at_most(add(self._step, _sane(command.step)), LONGEST_STEP)
            case Teleport() if is_afoot:
                self._teleport = command
            case Operate(device=Device.SEAT):
                self._sit_down() if is_afoot else self._stand_up()
            case Operate(device=Device.RAMP | Device.AIRLOCK):
                self._work(command.device)
            case _:
                is_helm = isinstance(command, Fly | Launch)
                return (is_helm and is_afoot) or isinstance(command, Walk | Teleport)
        return True

    def aim(self, start: Vec, velocity: Vec) -> Arc:
        """Where a `Teleport` would lead. It changes nothing that a tick depends on."""
        if self._errand.value.where is Where.SEAT:
            return Arc((), False)
        arc, shown = self._throw(start, velocity), self._shown_from_own()
        return Arc(tuple(map(shown.apply, arc.points)), arc.valid) if shown else arc

    def clear(self, start: Vec, end: Vec, radius: float) -> float:
        """The share of its way that a ball gets, in the walker's space. It changes nothing."""
        if self._errand.value.where is Where.SEAT:
            return 1.0
        shown, path = self._shown_from_own(), self._own(sub(end, start))
        start = shown.inverse().apply(start) if shown else start
        hit = self._surroundings().scenery.sweep(ball(radius), start, path)
        return hit.share if hit else 1.0

    def restored(self) -> None:
        self._stance.restored()
        self._errand.restored()
        if self._interior:
            self._interior.doors.restored()
            self._interior.ramp.swing.restored()
        self._report()

    def step(self) -> None:
        if not self._gear.landing.resting:
            self._cast_off()
        if self._interior:
            self._work_hatches(self._interior)
        if self._errand.value.where is not Where.SEAT:
            self._walk()
        self._jump, self._step, self._teleport = False, ZERO, None
        self._report()

    @property
    def _floor(self) -> Floor | None:
        """Whose space the stance is in, if that is not the ship's."""
        return self._gear.floor if self._errand.value.where > Where.ABOARD else None

    def _shown_from_own(self) -> Pose | None:
        """On a world the stance is in the body's axes, and others know it in the level's."""
        floor = self._floor
        return floor.level_from_floor() if floor and floor.handle == NOBODY else None

    def _own(self, vector: Vec) -> Vec:
        shown = self._shown_from_own()
        return unrotate(shown.orientation, vector) if shown else vector

    def _note(self, **changes: object) -> None:
        self._errand.value = self._errand.value._replace(**changes)  # type: ignore[arg-type]

    def _surroundings(self) -> Surroundings:
        feet, is_clear = self._stance.value.feet, self._errand.value.where is Where.OUTSIDE
        if floor := self._floor:
            return self._places.outside(feet, floor, clear=is_clear)
        return self._places.aboard(feet)

    def _throw(self, start: Vec, velocity: Vec) -> Arc:
        start, velocity = self._own(_sane(start)), self._own(_sane(velocity))
        return throw(self._stance.value, start, velocity, self._surroundings())

    def _stand_up(self) -> None:
        floor = self._gear.floor
        if self._interior:
            feet, where = self._interior.deck.stand, Where.ABOARD
        elif self._gear.landing.resting and floor:
            feet, where = self._places.beside_ship(self._seat, floor), Where.LEAVING
        else:
            return self._gear.say(refusals.NOT_LANDED)
        self._stance.value = Stance(feet)
        self._note(where=where, move=ZERO, pace=Pace.WALK)
        controls = self._state.controls[PLAYER_ROW]
        controls["move"] = controls["turn"] = controls["boost"] = controls["fire"] = 0
        return None

    def _sit_down(self) -> None:
        floor, feet = self._floor, self._stance.value.feet
        if self._interior:
            is_near = not floor and length(sub(feet, self._interior.deck.stand)) <= BY_THE_SEAT
        else:
            from_seat = length(sub(feet, self._gear.floor_from_ship.apply(self._seat)))
            is_near = from_seat <= self._gear.chassis.radius + BY_THE_SEAT
        if is_near:
            self._note(where=Where.SEAT)
        else:
            self._gear.say(refusals.FAR_FROM_SEAT)

    def _work(self, device: Device) -> None:
        if not self._interior:
            return
        ramp, errand = self._interior.ramp, self._errand.value
        is_lowering = ramp.swing.value.lowering
        if not self._gear.landing.resting:
            self._gear.say(refusals.NOT_LANDED)
        elif device is Device.AIRLOCK:
            self._note(airlock=not errand.airlock)
        elif is_lowering and (walker := self._in_ship()) and ramp.carries(walker.feet):
            self._gear.say(refusals.ON_THE_RAMP)
        else:
            ramp.work(lowering=not is_lowering)

    def _cast_off(self) -> None:
        """Only a carrier that is lost or leaves takes the floor from under an open ship."""
        interior, errand = self._interior, self._errand.value
        is_open = interior and (errand.airlock or not interior.is_sealed)
        if is_open or errand.where > Where.ABOARD:
            self._note(where=Where.SEAT, airlock=False)
            if interior:
                interior.seal()

    def _in_ship(self) -> Stance | None:
        where, stance = self._errand.value.where, self._stance.value
        if where > Where.ABOARD:
            return _moved(stance, self._gear.floor_from_ship.inverse())
        return stance if where is Where.ABOARD else None

    def _work_hatches(self, interior: Interior) -> None:
        gear, where = self._gear, self._errand.value.where
        if gear.wants_lift and gear.moored is refusals.SHUTTING:
            self._note(airlock=False)
            interior.ramp.work(lowering=False)
        walker = self._in_ship() if self._is_by_ship() else None
        interior.doors.step(walker, airlock=self._errand.value.airlock)
        if not interior.ramp.swing.value.stopped and (floor := gear.floor):
            place = gear.floor_from_ship.apply
            interior.ramp.step(lambda point: floor.gap(place(point)), walker and walker.feet)
        if where is Where.ABOARD and gear.landing.resting:
            self._places.outdoors.prepare(gear.floor_from_ship.apply(self._stance.value.feet))

    def _is_by_ship(self) -> bool:
        away = math.dist(self._stance.value.feet, self._gear.floor_from_ship.position)
        return not self._floor or away < self._gear.chassis.radius + 10.0

    def _walk(self) -> None:
        if (
            self._teleport
            and (arc := self._throw(self._teleport.start, self._teleport.velocity)).valid
        ):
            self._stance.value = Stance(arc.points[-1], height=self._stance.value.height)
            self._cross()
        errand, floor = self._errand.value, self._floor
        intent = Intent(errand.move, errand.pace, self._jump, self._own(self._step))
        was, stance = self._stance.value, advance(self._stance.value, intent, self._surroundings())
        if floor:
            outdoors = self._places.outdoors
            outdoors.prepare(stance.feet)
            if stance.aloft and (feet := outdoors.rescued(stance.feet)):
                stance = Stance(feet, height=stance.height)
        self._stance.value = stance
        is_due = self._state.clock["tick"].item() % FOOTING_TICKS == 0
        if stance.tag != SOIL:
            if stance.tag != errand.footing:
                self._note(footing=Footing(stance.tag))
        elif (was.tag != SOIL or stance.landed or is_due) and (ground := self._gear.floor):
            feet = stance.feet if floor else self._gear.floor_from_ship.apply(stance.feet)
            self._note(footing=ground.footing(feet))
        if self._gear.landing.resting:
            self._cross()

    def _cross(self) -> None:
        """Pass from the deck's space to the floor's, or back."""
        errand, interior = self._errand.value, self._interior
        if not (self._is_by_ship() and (walker := self._in_ship())):
            return
        was_aboard, floor_from_ship = errand.where is Where.ABOARD, self._gear.floor_from_ship
        if was_aboard != bool(interior and interior.holds(walker.feet, was_aboard=was_aboard)):
            change = floor_from_ship if was_aboard else floor_from_ship.inverse()
            self._stance.value = _moved(self._stance.value, change)
            where = Where.LEAVING if was_aboard else Where.ABOARD
            self._note(where=where, move=rotate(change.orientation, errand.move))
        elif errand.where is Where.LEAVING and (floor := self._floor):
            up = unrotate(floor_from_ship.orientation, floor.up(self._stance.value.feet))
            if self._places.is_clear_of_hull(walker.feet, up):
                self._note(where=Where.OUTSIDE)

    def _report(self) -> None:
        interior, errand, stance = self._interior, self._errand.value, self._stance.value
        self._gear.moored = None
        if interior:
            self.hatches = interior.hatches
            if errand.airlock or interior.ramp.swing.value.lowering or not interior.is_sealed:
                is_in = errand.where is Where.SEAT or interior.encloses(stance.feet)
                self._gear.moored = refusals.SHUTTING if is_in else refusals.LEFT_BEHIND
        if errand.where is Where.SEAT:
            self.walker = None
            return
        aboard, room, up = SLOTS + PLAYER_ROW, NOBODY, UP
        if floor := self._floor:
            self._gear.moored, aboard, up = (
                refusals.LEFT_BEHIND,
                floor.handle,
                floor.up(stance.feet),
            )
            if shown := self._shown_from_own():
                stance, up = _moved(stance, shown), rotate(shown.orientation, up)
        elif interior:
            room = interior.room_at(stance.feet)
        body = stance.feet, stance.velocity, stance.height - BROW, not stance.aloft
        self.walker = Walker(aboard, *body, errand.footing, stance.landed, room, up, stance.stepped)


def _moved(stance: Stance, to_from_own: Pose) -> Stance:
    feet, velocity, height, aloft, slope, tag, landed, stepped = stance
    turn = to_from_own.orientation
    slope, stepped = (rotate(turn, each) if each != ZERO else ZERO for each in (slope, stepped))
    feet, velocity = to_from_own.apply(feet), rotate(turn, velocity)
    return Stance(feet, velocity, height, aloft, slope, tag, landed, stepped)


def _sane(vector: Vec) -> Vec:
    x, y, z = (clamp(value, -1e3, 1e3) if math.isfinite(value) else 0.0 for value in vector)
    return float(x), float(y), float(z)
