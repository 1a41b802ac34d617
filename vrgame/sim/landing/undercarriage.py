"""Stands the player's ship on the ground or on a hangar's floor, and lets it go again."""

import math

import numpy as np

from vrgame.content.fleet import Fleet
from vrgame.content.footing import Footing
from vrgame.content.level import Level
from vrgame.content.phrase import Phrase
from vrgame.frame.commands import Command, Device, Operate
from vrgame.frame.landing import Landing
from vrgame.frame.navigation import Regime
from vrgame.frame.snapshot import NOBODY
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import rotate
from vrgame.maths.vector import UP, along, dot, length
from vrgame.sim.harbours import harbours_of
from vrgame.sim.landing import refusals
from vrgame.sim.landing.approach import HOVER, STEEPEST, Approach, objection
from vrgame.sim.landing.berth import Berth
from vrgame.sim.landing.chassis import chassis_of
from vrgame.sim.landing.floors import Floor, Ground, HangarFloor
from vrgame.sim.landing.gear import Gear
from vrgame.sim.landing.servicing import SERVICE_TICKS, service
from vrgame.sim.landing.strikes import strike
from vrgame.sim.landing.suspension import Settling, Suspension
from vrgame.sim.ordnance.arsenal import Arsenal
from vrgame.sim.poses import pose_of
from vrgame.sim.state import PLAYER_ROW, State
from vrgame.sim.voyage.navigator import Navigator

RISING = 0.02
"""The stick asks for a lift-off beyond this."""
SKID, DROP = 6.0, 10.0
"""The fastest, across and down, at which the legs take the ship. Beyond, it is a crash."""
ASKEW = math.cos(1.5 * STEEPEST)
"""Of the greatest tilt at which they do."""

LANDING = np.dtype(
    [
        ("carrier", "i8"),  # the row of the ship in whose hangar it is, or NOBODY
        ("down", "i8"),  # the legs have it, and the berth says where
        ("footing", "i8"),
        ("touchdown", "f8"),
    ]
)


class Undercarriage:
    def __init__(
        self, level: Level, fleet: Fleet, state: State, arsenal: Arsenal, navigator: Navigator
    ) -> None:
        self._state, self._arsenal, self._navigator = state, arsenal, navigator
        self._ship, self._systems = state.ships[PLAYER_ROW], state.systems[PLAYER_ROW]
        self._stick, self._armed = state.controls["move"][PLAYER_ROW], level.player.ordnance
        self.chassis = chassis = chassis_of(fleet, int(self._ship["kind"]))
        self._suspension, self._gear = Suspension(chassis), Gear()
        self._berth, self._approach = Berth(state, self._suspension), Approach(state, chassis)
        solid = np.flatnonzero(navigator.system.table["solid"]).tolist()
        self.grounds = {body: Ground(navigator, body) for body in solid}
        harbours = harbours_of(fleet, state.ships[: len(arsenal.racks)]).items()
        self.hangars = {row: HangarFloor(hangar, state.ships[row]) for row, hangar in harbours}
        self._landing = np.array([(NOBODY, False, Footing.ROCK, 0.0)], LANDING)
        self._legs = np.zeros(len(chassis.struts), [("pressed", "f8")])
        self.tables: dict[str, Table] = {
            "gear": self._gear.table,
            "landing": self._landing,
            "legs": self._legs,
            "berth": self._berth.settling.table,
        }
        self.moored: Phrase | None = None
        """Why the ship may not lift off. Whoever knows sets it after every tick."""
        self.wants_lift = False
        """The stick asked for that in this tick."""
        self._carrier, self._down = NOBODY, False
        self.restored()
        for ground in list(self.grounds.values())[:1]:
            ground.rehearse(chassis.corners)
        if level.player.landed:
            self._park(self.grounds[navigator.sky.near])

    @property
    def floor(self) -> Floor | None:
        """What the ship is over."""
        if self._carrier != NOBODY:
            return self.hangars[self._carrier]
        is_low = self._down or self._navigator.navigation.regime is Regime.SURFACE
        return self.grounds.get(self._navigator.sky.near) if is_low else None

    @property
    def ground(self) -> Ground | None:
        """Of the near world, unless the ship is in orbit or in a hangar."""
        is_low = self._navigator.navigation.regime is not Regime.ORBIT and self._carrier == NOBODY
        return self.grounds.get(self._navigator.sky.near) if is_low else None

    def reground(self, rise: float) -> None:
        """The ground has risen by so much since a save. A ship that stood on it does so again."""
        if ground := self.ground:
            now = self._berth.motion_over(ground)
            position = along(now.position, ground.up(now.position), rise)
            self._ship["position"] = ground.level_from_floor().apply(position)
            if self._down:
                self._park(ground)

    def dock(self, carrier: int) -> None:
        """Stand it in a hangar. Until now, its pose has been one in that carrier's space."""
        self._carrier, hangar = carrier, self.hangars[carrier]
        pose = hangar.level_from_floor() @ pose_of(self._ship)
        self._ship["position"], self._ship["orientation"] = pose.position, pose.orientation
        self._state.systems["tangled"][[PLAYER_ROW, carrier]] = 0
        self._park(hangar)

    def say(self, notice: Phrase | None) -> None:
        if notice:
            self._navigator.notify(notice)

    def takes(self, command: Command) -> bool:
        if not (isinstance(command, Operate) and command.device is Device.GEAR):
            return False
        if not self.chassis.has_gear:
            self.say(refusals.NO_GEAR)
        elif self._down:
            self.say(refusals.GEAR_IN_USE)
        elif self._navigator.navigation.regime is Regime.WARP:
            self.say(refusals.GEAR_IN_WARP)
        else:
            self._gear.set(wanted=not self._gear.wanted)
        return True

    def restored(self) -> None:
        self._gear.restored()
        self._berth.settling.restored()
        carrier, down, footing, touchdown = self._landing.item()
        self._carrier, self._down = int(carrier), bool(down)
        self._report(tuple(self._legs["pressed"].tolist()), Footing(footing), touchdown)

    def steer(self) -> None:
        navigation = self._navigator.navigation
        (_, rise, back), is_by_hand = self._stick.tolist(), not navigation.engaged
        self.wants_lift = self._down and rise > RISING
        if self.wants_lift:
            self.say(self.moored)
            self._down = bool(self.moored)
        elif self.landing.resting and back < -0.5 and is_by_hand and not navigation.notice:
            self.say(refusals.RISE)
        if not self._down and (floor := self.floor):
            if self._carrier != NOBODY and is_by_hand:
                self._approach.taxi(floor, settles=self._gear.wanted)
            if self._gear.wanted:
                why_not = self._approach.flare(floor, self._gear.out)
                self.say(why_not if is_by_hand else None)

    def step(self) -> None:
        self._approach.release()
        if self._carrier != NOBODY and self.hangars[self._carrier].handle == NOBODY:
            self._down, self._carrier = False, NOBODY
        if self._ship["handle"] == NOBODY:
            self._report(tuple(self._legs["pressed"].tolist()), self.landing.footing, 0.0)
        elif self._down and (floor := self.floor):
            self._stand(floor)
        else:
            self._fly()

    def follow(self) -> None:
        """After the frame has moved, which may have moved a carrier."""
        if self._down and self._carrier != NOBODY:
            self._berth.place(self._berth.settling.value, self.hangars[self._carrier])

    def _fly(self) -> None:
        navigator, position = self._navigator, self._ship["position"].tolist()
        holders = (row for row, hangar in self.hangars.items() if hangar.holds(position))
        self._carrier = next(holders, NOBODY)
        if self._carrier != NOBODY:
            # A ship that starts in a hangar is not to be slid out of it.
            self._state.systems["tangled"][[PLAYER_ROW, self._carrier]] = 0
        if navigator.navigation.regime is Regime.WARP and self._gear.wanted:
            self._gear.set(wanted=False)
        pressed, footing, touchdown = (0.0,) * len(self._legs), self.landing.footing, 0.0
        if floor := self.floor:
            motion = self._berth.motion_over(floor)
            up, height = floor.up(motion.position), floor.gap(motion.position)
            sink = -dot(motion.velocity, up)
            speed = length(along(motion.velocity, up, sink))
            self._gear.step(height, speed, sink, called=navigator.wants_gear)
            if height < 2 * self.chassis.radius:
                pressed = self._suspension.pressed(motion.pose, floor, self._gear.out)
                if any(pressed) or self._suspension.is_aground(motion.pose, floor):
                    self._down = speed < SKID and sink < DROP and self._alights(motion, floor)
            if any(pressed) or self._down:
                footing = floor.footing(motion.position)
                touchdown = 0.0 if self._legs["pressed"].any() else max(sink, 0.0)
            if not self._down and self._carrier == NOBODY:
                strike(self._state, floor, self.chassis, motion, self._gear.out)
        else:
            self._gear.step(math.inf, 0.0, 0.0, called=navigator.wants_gear)
        self._report(pressed, footing, touchdown)

    def _alights(self, motion: Settling, floor: Floor) -> bool:
        """Give the ship to its legs, if they can take it."""
        is_upright = dot(rotate(motion.orientation, UP), floor.up(motion.position)) > ASKEW
        if self._gear.out < 1.0 or self._stick[1] > RISING or not is_upright:
            return False
        if why_not := objection(self.chassis, motion.pose, floor):
            self.say(why_not)
            return False
        self._berth.settling.value = motion
        self._systems["holding"] = self._systems["matching"] = False
        return True

    def _stand(self, floor: Floor) -> None:
        self._berth.stand(floor)
        if self._systems["knocked_by"] == self._carrier:
            self._systems["knock"] = 0.0
        if not self.landing.resting:
            pressed = self._suspension.pressed(self._berth.settling.value.pose, floor)
            self._report(pressed, self.landing.footing, 0.0)
        elif self._carrier != NOBODY:
            is_due = self._state.clock[0]["tick"] % SERVICE_TICKS == 0
            if is_due and service(self._state, self._arsenal, armed=self._armed):
                self.say(refusals.SERVICED)

    def _park(self, ground: Floor) -> None:
        """Where it cannot stand, it starts in a hover."""
        hovering = self._berth.lowered(ground, HOVER)
        self._gear.set_down()
        self._down = not objection(self.chassis, hovering.pose, ground)
        if self._down:
            self._berth.park(ground)
        else:
            self._berth.place(hovering, ground)
        pressed = self._suspension.pressed(self._berth.motion_over(ground).pose, ground)
        self._report(pressed, ground.footing(hovering.position), 0.0)

    def _report(self, pressed: tuple[float, ...], footing: Footing, touchdown: float) -> None:
        self._landing[0] = self._carrier, self._down, footing, touchdown
        self._legs["pressed"] = pressed
        self.floor_from_ship: Pose = self._berth.settling.value.pose
        """While it is down."""
        self.landing = Landing(
            self._gear.out,
            pressed if self.chassis.has_gear else (),
            self._down and self._berth.settling.value.rests,
            NOBODY if self._carrier == NOBODY else self.hangars[self._carrier].handle,
            footing,
            touchdown,
        )
