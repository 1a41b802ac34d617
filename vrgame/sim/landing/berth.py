"""Holds a ship that stands on its legs, by keeping its pose in the space of the floor."""

from vrgame.maths.quaternion import IDENTITY, rotate, unrotate
from vrgame.maths.vector import UP, ZERO, add, along, sub
from vrgame.sim.landing.floors import Floor
from vrgame.sim.landing.strikes import hurt
from vrgame.sim.landing.suspension import Settling, Suspension
from vrgame.sim.poses import pose_of
from vrgame.sim.records import Record
from vrgame.sim.state import PLAYER_ROW, State


class Berth:
    def __init__(self, state: State, suspension: Suspension) -> None:
        self._state, self._ship, self._suspension = state, state.ships[PLAYER_ROW], suspension
        self.settling = Record(Settling(ZERO, IDENTITY))

    def motion_over(self, floor: Floor) -> Settling:
        """Of the ship as it flies."""
        ship, level_from_floor = self._ship, floor.level_from_floor()
        pose, axes = level_from_floor.inverse() @ pose_of(ship), level_from_floor.orientation
        carried, turning = floor.motion(pose.position)
        velocity = unrotate(axes, sub(ship["velocity"].tolist(), carried))
        spin = sub(rotate(pose.orientation, ship["spin"].tolist()), unrotate(axes, turning))
        return Settling(pose.position, pose.orientation, velocity, spin)

    def stand(self, floor: Floor) -> None:
        """Whatever the thrusters, gravity and contact have done in this tick is undone."""
        jolt = 0.0
        if not self.settling.value.rests:
            self.settling.value, jolt = self._suspension.settle(self.settling.value, floor)
        self.place(self.settling.value, floor)
        if jolt:
            pose = pose_of(self._ship)
            hurt(self._state, jolt, jolt, pose.position, rotate(pose.orientation, UP))

    def lowered(self, floor: Floor, height: float) -> Settling:
        """The ship, straight down or up from where it is, with its feet at a height."""
        now = self.motion_over(floor)
        rise = max(self._suspension.depths(now.pose, floor)) + height
        return Settling(along(now.position, floor.up(now.position), rise), now.orientation)

    def park(self, floor: Floor) -> None:
        """Settle it at once."""
        now = self.lowered(floor, 0.0)
        while not now.rests:
            now = self._suspension.settle(now, floor)[0]
        self.settling.value = now
        self.place(now, floor)

    def place(self, now: Settling, floor: Floor) -> None:
        ship, level_from_floor = self._ship, floor.level_from_floor()
        pose, axes = level_from_floor @ now.pose, level_from_floor.orientation
        velocity, spin = floor.motion(now.position)
        if not now.rests:
            velocity, spin = (
                add(velocity, rotate(axes, now.velocity)),
                add(spin, rotate(axes, now.spin)),
            )
        ship["position"], ship["orientation"] = pose.position, pose.orientation
        ship["velocity"], ship["spin"] = velocity, unrotate(pose.orientation, spin)
        ship["thrust"] = ship["torque"] = ZERO
