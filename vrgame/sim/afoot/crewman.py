"""Carries out the player's orders to leave the seat, to walk, and to work the hatches."""

import math
from collections.abc import Callable

import numpy as np

from vrgame.content.decks import deck_of
from vrgame.content.fleet import Fleet
from vrgame.content.level import Level
from vrgame.content.phrase import Phrase
from vrgame.frame.afoot import Arc, Hatches, Walker
from vrgame.frame.commands import Command, Device, Fly, Launch, Operate, Teleport, Walk
from vrgame.frame.snapshot import TICK_RATE
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.vector import ZERO, Vec, add, along, clamp
from vrgame.sim.afoot.alighting import Parts
from vrgame.sim.afoot.hatches import Swing
from vrgame.sim.afoot.interior import Interior
from vrgame.sim.afoot.places import Places
from vrgame.sim.afoot.wanderer import Wanderer, Where
from vrgame.sim.flight.attitude import at_most
from vrgame.sim.landing import refusals
from vrgame.sim.landing.undercarriage import Undercarriage
from vrgame.sim.state import LONG_AGO, PLAYER_ROW, State
from vrgame.sim.voyage.navigator import Navigator

BY_THE_SEAT = 2.0
"""Metres from where the pilot stood up within which they can sit down."""
FETCH_TICKS = 3 * TICK_RATE
"""Outside, asking for the seat twice within this brings the walker aboard."""
LONGEST_STEP = 1.0
"""Of a tracked head in one tick."""


class Crewman:
    def __init__(
        self, level: Level, fleet: Fleet, state: State, navigator: Navigator, gear: Undercarriage
    ) -> None:
        self._state, self._gear, self._ticks = state, gear, state.clock["tick"]
        self._navigator = navigator
        deck, parts = deck_of(level.player.ship), fleet.assemblies[0].parts
        self.interior = interior = Interior(deck) if deck else None
        self._seat = next((each.ship_from_part.position for each in parts if each.part.seat), ZERO)
        self.places = Places(interior, gear, navigator.system)
        self._wanderer = wanderer = Wanderer(interior, gear, self.places)
        self._fetching = np.array([(LONG_AGO,)], [("asked", "i8")])
        self.tables: dict[str, Table] = {
            "stance": wanderer.stance.table,
            "outing": wanderer.outing.table,
            "fetching": self._fetching,
        }
        if interior:
            self.tables |= {"doors": interior.doors.table, "ramp": interior.ramp.swing.table}
        self._jump, self._step = False, ZERO
        self._teleport: Teleport | None = None
        self.hindrance: Callable[[bool], Phrase | None] = lambda lowering: None
        """Why constructions keep the ramp from going that way."""
        self.walker: Walker | None = None
        self.hatches = Hatches()
        self._report()

    def takes(self, command: Command) -> bool:
        is_afoot = self._wanderer.where is not Where.SEAT
        match command:
            case Walk() | Teleport() | Operate(device=Device.SEAT) if self.is_riding:
                pass
            case Walk() if is_afoot:
                self._wanderer.head(at_most(_sane(command.move), 1.0), command.pace)
                self._jump |= command.jump
                if any(command.step):
                    self._step = at_most(add(self._step, _sane(command.step)), LONGEST_STEP)
            case Teleport() if is_afoot:
                self._teleport = command
            case Operate(device=Device.SEAT):
                self._gear.say(self._sit_down() if is_afoot else self._stand_up())
            case Operate(device=Device.RAMP | Device.AIRLOCK):
                self._gear.say(self._work(command.device))
            case _:
                is_helm = isinstance(command, Fly | Launch)
                return (is_helm and is_afoot) or isinstance(command, Walk | Teleport)
        return True

    @property
    def outside(self) -> bool:
        return self._wanderer.where > Where.ABOARD

    @property
    def is_riding(self) -> bool:
        return self._wanderer.where is Where.RIDING or self._wanderer.outing.value.seated

    @property
    def feet(self) -> Vec:
        """In the floor's space, while the ship rests."""
        feet = self._wanderer.stance.value.feet
        return feet if self.outside else self._gear.floor_from_ship.apply(feet)

    def boarding(self) -> Vec:
        """Where one climbs down from a landed ship with no deck, in its space."""
        if self.interior or not (floor := self._gear.floor):
            return ZERO
        return self._gear.floor_from_ship.inverse().apply(
            self.places.beside_ship(self._seat, floor)
        )

    def set_down(self, feet: Vec) -> None:
        self._wanderer.put(Where.LEAVING, feet)
        self._report()

    def ride(self, floor_from_seat: Pose) -> None:
        """Each tick in a construction's seat."""
        self._wanderer.ride(floor_from_seat)

    def ride_aboard(self, ship_from_seat: Pose) -> None:
        """The same, in the hold."""
        self._wanderer.ride_aboard(ship_from_seat)
        self._report()

    def alight(self, parts: Parts) -> None:
        self._wanderer.alight(parts)
        self._report()

    def aim(self, start: Vec, velocity: Vec) -> Arc:
        """Where a `Teleport` would lead. It changes nothing that a tick depends on."""
        return self._wanderer.aim(_sane(start), _sane(velocity)) if self.walker else Arc((), False)

    def clear(self, start: Vec, end: Vec, radius: float) -> float:
        """The share of its way that a ball gets, in the walker's space. Nor does this."""
        return self._wanderer.clear(start, end, radius) if self.walker else 1.0

    def restored(self) -> None:
        self._wanderer.stance.restored()
        self._wanderer.outing.restored()
        if self.interior:
            self.interior.doors.restored()
            self.interior.ramp.swing.restored()
        self._report()

    @property
    def clearance(self) -> float:
        """Of a walker who is outside, over the floor; or else 0."""
        floor, is_outside = self._gear.floor, self.outside
        return floor.gap(self.feet) if floor and is_outside else 0.0

    def reground(self, rise: float) -> None:
        """The ground has risen by so much since a save, so the ramp must find it again."""
        wanderer, interior, feet = self._wanderer, self.interior, self._wanderer.stance.value.feet
        if wanderer.where > Where.ABOARD and (floor := self._gear.floor):
            wanderer.put(Where.LEAVING, along(feet, floor.up(feet), rise))
        elif (
            wanderer.where is Where.ABOARD
            and interior
            and self._gear.moored is refusals.LEFT_BEHIND
        ):
            wanderer.put(Where.ABOARD, interior.deck.stand)
        if interior:
            lowering = interior.ramp.swing.value.lowering
            interior.ramp.swing.value = Swing(0.0, lowering, not lowering)
        self._report()

    def steer(self) -> None:
        """After the gear has said why the ship stays down."""
        gear, interior = self._gear, self.interior
        if interior and gear.wants_lift and gear.moored is refusals.SHUTTING:
            interior.doors.work(opening=False)
            gear.say(why_not := self.hindrance(False))
            interior.ramp.work(lowering=bool(why_not))

    def step(self) -> None:
        wanderer = self._wanderer
        if self._gear.moored and not self._gear.landing.resting:
            self._cast_off()
        if self.interior:
            self._work_hatches(self.interior)
        if wanderer.where is not Where.SEAT and not self.is_riding:
            if self._teleport:
                wanderer.teleport(_sane(self._teleport.start), _sane(self._teleport.velocity))
            wanderer.walk(self._ticks.item(), self._step, jump=self._jump)
        self._jump, self._step, self._teleport = False, ZERO, None
        self._report()

    def _stand_up(self) -> Phrase | None:
        if self.interior:
            self._wanderer.put(Where.ABOARD, self.interior.deck.stand)
        elif self._gear.landing.resting and (floor := self._gear.floor):
            self._wanderer.put(Where.LEAVING, self.places.beside_ship(self._seat, floor))
        else:
            return refusals.NOT_LANDED
        controls = self._state.controls[PLAYER_ROW]
        controls["move"] = controls["turn"] = controls["boost"] = controls["fire"] = 0
        self._report()
        return None

    def _sit_down(self) -> Phrase | None:
        seat, reach, stance = self._seat, self._gear.chassis.radius, self._wanderer.in_ship
        if self.interior:
            seat, reach = self.interior.deck.stand, BY_THE_SEAT
            stance = stance if self._wanderer.where is Where.ABOARD else None
        if stance and math.dist(stance.feet, seat) <= reach:
            self._wanderer.put(Where.SEAT)
            return None
        return refusals.FAR_FROM_SEAT if self._wanderer.where is Where.ABOARD else self._fetch()

    def _fetch(self) -> Phrase | None:
        """The way back for whoever has slid into a pit, or dropped from a ramp that ends in air."""
        tick, asked = self._ticks.item(), self._fetching.item()[0]
        self._fetching["asked"] = tick
        if tick - asked > FETCH_TICKS:
            return refusals.FETCH
        self._navigator.hush()
        if self.interior:
            self._wanderer.put(Where.ABOARD, self.interior.deck.stand)
        else:
            self._wanderer.put(Where.SEAT)
        return None

    def _work(self, device: Device) -> Phrase | None:
        if not self.interior:
            return refusals.NO_HATCH
        if not self._gear.landing.resting:
            return refusals.NOT_LANDED
        doors, ramp, stance = self.interior.doors, self.interior.ramp, self._wanderer.in_ship
        if device is Device.AIRLOCK:
            doors.work(opening=not doors.is_opening)
        elif ramp.swing.value.lowering and (why_not := self.hindrance(False)):
            return why_not
        elif ramp.swing.value.lowering and stance and ramp.carries(stance.feet):
            return refusals.ON_THE_RAMP
        else:
            ramp.work(lowering=not ramp.swing.value.lowering)
        self._report()
        return None

    def _cast_off(self) -> None:
        """Only a carrier that is lost or leaves takes the floor from under a moored ship."""
        if self._gear.moored is refusals.LEFT_BEHIND:
            self._wanderer.put(Where.SEAT)
        if self.interior:
            self.interior.seal()

    def _work_hatches(self, interior: Interior) -> None:
        gear, stance = self._gear, self._wanderer.in_ship
        interior.doors.step(stance)
        if interior.ramp.swing.value.stopped or not (floor := gear.floor):
            return
        lowering = interior.ramp.swing.value.lowering
        gear.say(why_not := self.hindrance(lowering))
        if not why_not:
            place, up = gear.floor_from_ship.apply, self._wanderer.up_in_ship
            interior.ramp.step(lambda point: floor.gap(place(point)), stance, up)
        elif lowering:
            interior.ramp.halt()
        else:
            interior.ramp.work(lowering=True)

    def _report(self) -> None:
        interior, where = self.interior, self._wanderer.where
        self.walker, is_in, is_open = self._wanderer.walker, where <= Where.ABOARD, False
        if interior:
            self.hatches = interior.hatches
            is_opening = interior.doors.is_opening or interior.ramp.swing.value.lowering
            if (is_open := is_opening or not interior.is_sealed) and where is Where.ABOARD:
                is_in = interior.encloses(self._wanderer.stance.value.feet)
        if is_in:
            self._gear.moored = refusals.SHUTTING if is_open else None
        else:
            self._gear.moored = refusals.LEFT_BEHIND


def _sane(vector: Vec) -> Vec:
    x, y, z = (clamp(value, -1e3, 1e3) if math.isfinite(value) else 0.0 for value in vector)
    return float(x), float(y), float(z)
