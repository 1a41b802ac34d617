"""`Viewpoint`: a rider's own eyes, or the camera behind, and what keeps either comfortable."""

import math

from vrgame.content.workshop.vehicle import Vehicle
from vrgame.frame.moment import Moment
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import Quat, pitch_and_yaw, rotate
from vrgame.maths.vector import FORWARD, length, smoothstep
from vrgame.present.riding.attitude import plumb_at
from vrgame.present.riding.chase import Chase, Quarry, Room
from vrgame.present.riding.rider import Rider

DIZZY = math.radians(25), math.radians(50)
"""As the view falls so far behind a whirling seat, a tracked one fades out."""
WAKING = 0.1, 0.45
"""Seconds after a cut between which it fades in."""


class Viewpoint:
    def __init__(self, rider: Rider, room: Room, chase: Chase) -> None:
        self.rider, self._room, self._chase = rider, room, chase
        self._cuts = -1
        self._placed: tuple[object, Pose] = None, Pose()

    @property
    def darkness(self) -> float:
        rider = self.rider
        return max(smoothstep(*DIZZY, rider.behind), 1.0 - smoothstep(*WAKING, rider.since_cut))

    @property
    def discomfort(self) -> float:
        turning = smoothstep(math.radians(10), math.radians(70), length(self.rider.spin))
        return max(0.7 * turning, 0.5 * smoothstep(0.5, 8.0, length(self.rider.velocity)))

    def from_seat(self, moment: Moment) -> Pose:
        """This and the next are in the yard."""
        self._cuts = -1
        return self.rider.eyes(moment.lag)

    def from_behind(self, moment: Moment, vehicle: Vehicle, grounded: bool, swing: Quat) -> Pose:
        rider = self.rider
        if self._cuts != rider.cuts:
            self._cuts, self._placed = rider.cuts, (None, Pose())
            self._chase.cut()
        if (key := (moment.time, swing, self._chase.raised)) != self._placed[0]:
            middle = rider.part(vehicle.seat, moment.lag) @ Pose(vehicle.middle)
            held, plumb = grounded or rider.works.aloft, plumb_at(rider.works, middle.position)
            quarry = Quarry(middle, vehicle.half, rider.velocity, held, plumb)
            look = pitch_and_yaw(rotate(swing, FORWARD))
            self._placed = key, self._chase.pose(quarry, self._room, moment.time, look)
        return self._placed[1]
