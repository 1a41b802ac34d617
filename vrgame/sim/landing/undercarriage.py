"""Stands the player's ship on the ground or on a hangar's floor, and lets it go again."""

import math

import numpy as np

from vrgame.content.fields import Side
from vrgame.content.fleet import Fleet
from vrgame.content.footing import Footing
from vrgame.content.hangars import hangar_of
from vrgame.content.level import Level
from vrgame.content.phrase import Phrase
from vrgame.frame.commands import Command, Device, Operate
from vrgame.frame.landing import Landing
from vrgame.frame.navigation import Regime
from vrgame.frame.snapshot import NOBODY
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import rotate, unrotate
from vrgame.maths.vector import UP, ZERO, Vec, add, along, dot, length, sub
from vrgame.sim.landing import refusals
from vrgame.sim.landing.approach import STEEPEST, flared, objection, taxiing
from vrgame.sim.landing.chassis import chassis_of
from vrgame.sim.landing.floors import Floor, Ground, HangarFloor, pose_of
from vrgame.sim.landing.gear import Gear
from vrgame.sim.landing.servicing import SERVICE_TICKS, service
from vrgame.sim.landing.strikes import hurt, strike
from vrgame.sim.landing.suspension import Settling, Suspension
from vrgame.sim.ordnance.arsenal import Arsenal
from vrgame.sim.records import Record
from vrgame.sim.state import PLAYER_ROW, State
from vrgame.sim.voyage.navigator import Navigator

RISING = 0.02
"""The stick asks for a lift-off beyond this."""
SKID, DROP = 6.0, 10.0
"""The fastest, across and down, at which the legs take the ship. Beyond, it is a crash."""
ASKEW = 2 * STEEPEST**2 - 1
"""The cosine of the greatest tilt at which they do: twice the steepest slope."""

BERTH = np.dtype(
    [
        ("carrier", "i8"),  # the row of the ship in whose hangar it is, or NOBODY
        ("down", "i8"),  # the legs have it, and `settling` says where
        ("footing", "i8"),
        ("touchdown", "f8"),
    ]
)


class Undercarriage:
    def __init__(
        self, level: Level, fleet: Fleet, state: State, arsenal: Arsenal, navigator: Navigator
    ) -> None:
        self._state, self._arsenal, self._navigator = state, arsenal, navigator
        self._ship, self._armed = state.ships[PLAYER_ROW], level.player.ordnance
        self._stick = state.controls["move"][PLAYER_ROW]
        self.chassis = chassis_of(fleet, int(self._ship["kind"]))
        self._suspension, self._gear = Suspension(self.chassis), Gear()
        self._hard = {gear: self.chassis.hard_points(gear) for gear in (0.0, 1.0)}
        solid = np.flatnonzero(navigator.system.table["solid"]).tolist()
        self.grounds = {body: Ground(navigator, body) for body in solid}
        hangars = [hangar_of(assembly.name) for assembly in fleet.assemblies]
        self.hangars = {
            row: HangarFloor(hangar, ship)
            for row, ship in enumerate(state.ships[: len(arsenal.racks)])
            if row != PLAYER_ROW
            and ship["side"] != Side.ENEMY
            and (hangar := hangars[ship["kind"]])
        }
        self._berth = np.array([(NOBODY, False, Footing.ROCK, 0.0)], BERTH)
        self._legs = np.zeros(len(self.chassis.struts), [("pressed", "f8")])
        self._settling = Record(Settling(ZERO, Pose().orientation))
        self.tables: dict[str, Table] = {
            "gear": self._gear.table,
            "berth": self._berth,
            "legs": self._legs,
            "settling": self._settling.table,
        }
        self.moored: Phrase | None = None
        """Why the ship may not lift off. Whoever knows sets it after every tick."""
        self.wants_lift = False
        """The stick asked for that in this tick."""
        self._held: list[float] | None = None
        self.restored()
        if self.grounds:
            self._rehearse(next(iter(self.grounds.values())))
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
    def floor_from_ship(self) -> Pose:
        """While it is down."""
        return self._settling.value.pose

    def say(self, notice: Phrase) -> None:
        getattr(self._navigator, "notify", lambda _: None)(notice)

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
        self._settling.restored()
        self._carrier, self._down, footing, touchdown = self._berth.item()
        self._report(tuple(self._legs["pressed"].tolist()), Footing(footing), touchdown)

    def steer(self) -> None:
        """The stick may be eased here, and `step` puts it back."""
        move = self._stick.tolist()
        self.wants_lift = bool(self._down) and move[1] > RISING
        if self.wants_lift and self.moored:
            self.say(self.moored)
        elif self.wants_lift:
            self._down = False
        elif self.landing.resting and move[2] < -0.5 and not self._navigator.navigation.engaged:
            self.say(refusals.RISE)
        if (
            not self._down
            and (floor := self.floor)
            and (self._gear.wanted or floor.handle != NOBODY)
        ):
            self._held, self._stick[:] = move, self._eased(tuple(move), floor)

    def step(self) -> None:
        if self._held:
            self._stick[:], self._held = self._held, None
        if self._carrier != NOBODY and self.hangars[self._carrier].handle == NOBODY:
            self._down, self._carrier = False, NOBODY
        if self._ship["handle"] == NOBODY:
            return
        if self._down and (floor := self.floor):
            self._stand(floor)
        else:
            self._fly()

    def _eased(self, move: Vec, floor: Floor) -> Vec:
        systems, level_from_ship = self._state.systems[PLAYER_ROW], pose_of(self._ship)
        cruise = float(self._state.fleet.kinds[self._ship["kind"]]["cruise"] * systems["engines"])
        pose = floor.level_from_floor().inverse() @ level_from_ship
        if not cruise or systems["drifting"]:
            return move
        if floor.handle != NOBODY and not self._navigator.navigation.engaged:
            carried = unrotate(level_from_ship.orientation, floor.motion(pose.position)[0])
            is_idle = move == ZERO and not self._state.controls[PLAYER_ROW]["turn"].any()
            systems["holding"] = systems["matching"] = False
            move = taxiing(move, carried, cruise, settles=is_idle and self._gear.wanted)
        if move[1] >= 0.0:
            return move
        height = -max(self._suspension.depths(pose, floor))
        why_not = objection(floor, pose.position, self.chassis.radius / 2) if height < 200 else None
        if why_not and height < 5.0:
            self.say(why_not)
        return flared(move, height, cruise, systems, may_land=not why_not and self._gear.out == 1.0)

    def _fly(self) -> None:
        level_from_ship, navigator = pose_of(self._ship), self._navigator
        self._carrier = NOBODY
        for row, hangar in self.hangars.items():
            point = hangar.level_from_floor().inverse().apply(level_from_ship.position)
            if hangar.handle != NOBODY and hangar.holds(point):
                self._carrier = row
        if navigator.navigation.regime is Regime.WARP and self._gear.wanted:
            self._gear.set(wanted=False)
        pressed, footing = (0.0,) * len(self._legs), self.landing.footing
        if (floor := self.floor) is None:
            self._gear.step(math.inf, 0.0, 0.0, called=navigator.wants_gear)
            return self._report(pressed, footing, 0.0)
        gear = self._gear.out
        arrival = self._motion_over(floor)
        up, height = floor.up(arrival.position), floor.gap(arrival.position)
        sink = -dot(arrival.velocity, up)
        speed = length(along(arrival.velocity, up, sink))
        self._gear.step(height, speed, sink, called=navigator.wants_gear)
        if height < 2 * self.chassis.radius:
            pressed = self._suspension.pressed(self._suspension.depths(arrival.pose, floor, gear))
        if any(pressed):
            footing = floor.footing(arrival.position)
            is_gentle = speed < SKID and sink < DROP and self._stick[1] <= RISING
            is_upright = dot(rotate(arrival.orientation, UP), up) > ASKEW
            if gear == 1.0 and is_gentle and is_upright:
                self._down = not objection(floor, arrival.position, self.chassis.radius / 2)
        if self._down:
            self._settling.value = arrival
            systems = self._state.systems[PLAYER_ROW]
            systems["holding"] = systems["matching"] = False
        elif floor.handle == NOBODY:
            points = self._hard[gear] if gear in self._hard else self.chassis.hard_points(gear)
            strike(self._state, floor, points, self.chassis.radius)
        is_new = any(pressed) and not self._legs["pressed"].any()
        return self._report(pressed, footing, max(sink, 0.0) * is_new)

    def _stand(self, floor: Floor) -> None:
        was = self._settling.value
        if not was.rests:
            self._settling.value, jolt = self._suspension.settle(was, floor)
        now = self._settling.value
        self._place(now, floor)
        if not was.rests:
            pose = pose_of(self._ship)
            hurt(self._state, jolt, jolt, pose.position, rotate(pose.orientation, UP))
            pressed = self._suspension.pressed(self._suspension.depths(now.pose, floor))
            self._report(pressed, self.landing.footing, 0.0)
        elif self._carrier != NOBODY:
            is_due = self._state.clock[0]["tick"] % SERVICE_TICKS == 0
            if is_due and service(self._state, self._arsenal, armed=self._armed):
                self.say(refusals.SERVICED)

    def _motion_over(self, floor: Floor) -> Settling:
        ship, level_from_floor = self._ship, floor.level_from_floor()
        pose, axes = level_from_floor.inverse() @ pose_of(ship), level_from_floor.orientation
        carried, turning = floor.motion(pose.position)
        velocity = unrotate(axes, sub(ship["velocity"].tolist(), carried))
        spin = sub(rotate(pose.orientation, ship["spin"].tolist()), unrotate(axes, turning))
        return Settling(pose.position, pose.orientation, velocity, spin)

    def _place(self, now: Settling, floor: Floor) -> None:
        """Whatever the thrusters, gravity and contact have done in this tick is undone."""
        ship, level_from_floor = self._ship, floor.level_from_floor()
        pose, axes = level_from_floor @ now.pose, level_from_floor.orientation
        carried, turning = floor.motion(now.position)
        ship["position"], ship["orientation"] = pose.position, pose.orientation
        ship["velocity"] = add(carried, rotate(axes, now.velocity))
        ship["spin"] = unrotate(pose.orientation, add(turning, rotate(axes, now.spin)))
        ship["thrust"] = ship["torque"] = 0.0
        systems = self._state.systems[PLAYER_ROW]
        if systems["knocked_by"] == self._carrier:
            systems["knock"] = 0.0

    def _park(self, ground: Ground) -> None:
        start = self._motion_over(ground)
        depth = max(self._suspension.depths(start.pose, ground))
        now = Settling(along(start.position, ground.up(start.position), depth), start.orientation)
        while not now.rests:
            now = self._suspension.settle(now, ground)[0]
        self._down, self._settling.value = True, now
        self._gear.step(0.0, 0.0, 0.0, called=True)
        self._gear.set(wanted=True, at_once=True)
        self._place(now, ground)
        pressed = self._suspension.pressed(self._suspension.depths(now.pose, ground))
        self._report(pressed, ground.footing(now.position), 0.0)

    def _rehearse(self, ground: Ground) -> None:
        """So that no kernel compiles on the way down."""
        point = (0.0, ground.relief.radius, 0.0)
        ground.footing(point)
        ground.lowest(self._hard[0.0], Pose(point))

    def _report(self, pressed: tuple[float, ...], footing: Footing, touchdown: float) -> None:
        self._berth[0] = self._carrier, self._down, footing, touchdown
        self._legs["pressed"] = pressed
        self.landing = Landing(
            self._gear.out,
            pressed if self.chassis.has_gear else (),
            bool(self._down) and self._settling.value.rests,
            NOBODY if self._carrier == NOBODY else self.hangars[self._carrier].handle,
            footing,
            touchdown,
        )
