"""`Viewpoint`: a rider's own eyes, or the camera behind, and what keeps either comfortable."""

import math

from msgspec import structs

from vrgame.app.activities.leeway import Leeway
from vrgame.app.vantage import GLANCE, Vantage
from vrgame.content.camera import Camera
from vrgame.content.settings import Settings
from vrgame.content.workshop.vehicle import Vehicle
from vrgame.frame.input import FrameInput
from vrgame.frame.moment import Moment
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import IDENTITY, Quat, conjugate, multiply, pitch_and_yaw, rotate
from vrgame.maths.vector import FORWARD, clamp, length, smoothstep
from vrgame.modes.cursor import RADIANS_A_COUNT
from vrgame.modes.fixtures import Here
from vrgame.present.constructions.bodies import local_from_yard
from vrgame.present.riding.attitude import plumb_at
from vrgame.present.riding.chase import Chase, Quarry
from vrgame.present.riding.rider import Rider

DIZZY = math.radians(25), math.radians(50)
"""As the view falls so far behind a whirling seat, a tracked one fades out."""
WAKING = 0.1, 0.45
"""Seconds after a cut between which it fades in."""
PANNING = math.radians(120), math.radians(60)
"""How fast a stick turns the view aside, and up or down."""

Look = tuple[float, float]
"""Right and up, each from -1 to 1."""


class Viewpoint:
    rider: Rider

    def __init__(self, vantage: Vantage, leeway: Leeway) -> None:
        self._vantage, self._leeway, self._chase = vantage, leeway, Chase()
        self.settings, self.tracked, self._running = Settings(), False, True
        self._look = 0.0, 0.0

    @property
    def chases(self) -> bool:
        return self.settings.driving.chase and not (self.tracked or self.rider.works.stowed)

    @property
    def darkness(self) -> float:
        """None hides a menu."""
        rider = self.rider
        dark = max(smoothstep(*DIZZY, rider.behind), 1.0 - smoothstep(*WAKING, rider.since_cut))
        return dark * (self.tracked and self._running)

    @property
    def discomfort(self) -> float:
        turning = smoothstep(math.radians(10), math.radians(70), length(self.rider.spin))
        return max(0.7 * turning, 0.5 * smoothstep(0.5, 8.0, length(self.rider.velocity)))

    @property
    def nose(self) -> Quat:
        """Turns the view's axes to the seat's."""
        view = self._placed[1].orientation
        return multiply(conjugate(view), self.rider.facing) if self.chases else IDENTITY

    def board(self, rider: Rider) -> None:
        self.rider, self._cuts = rider, -1
        self._placed: tuple[object, Pose] = None, Pose()
        self._level()

    def centre(self) -> None:
        self._look = 0.0, 0.0

    def take(self, frame: FrameInput, running: bool) -> FrameInput:
        """The frame with its head where this puts it."""
        self.tracked, self._running = frame.tracked, running
        self._level()
        return self._vantage.take(frame, Camera.CHASE if self.chases else Camera.COCKPIT, running)

    def look_round(self, frame: FrameInput, here: Here, stick: Look) -> FrameInput:
        """The mouse turns the head, or tilts the camera, and is left nothing to steer with."""
        gain, (across, down) = RADIANS_A_COUNT * here.controls.mouse_sensitivity, frame.mouse_motion
        across = across * gain + stick[0] * PANNING[0] * here.elapsed
        down = down * gain - stick[1] * PANNING[1] * here.elapsed
        down *= -1 if here.controls.invert_pitch else 1
        if self.chases:
            self._chase.tilt(down)
            self.centre()
        else:
            right, up = self._look[0] + across / GLANCE[0], self._look[1] - down / GLANCE[1]
            self._look = clamp(right, -1.0, 1.0), clamp(up, -1.0, 1.0)
        return structs.replace(frame, mouse_motion=(0.0, 0.0))

    def glance(self, look: Look, seconds: float) -> None:
        """For each frame: where the look axes are held."""
        self._vantage.follow(max(self._look, look, key=lambda each: math.hypot(*each)), seconds)

    def shown(self, moment: Moment, vehicle: Vehicle, grounded: bool) -> Moment:
        if self.chases:
            eyes = self._from_behind(moment, vehicle, grounded)
        else:
            eyes, self._cuts = self.rider.eyes(moment.lag), -1
        level_from_yard = local_from_yard(moment, self.rider.works)
        seat = level_from_yard @ eyes if level_from_yard else moment.level_from_seat
        return structs.replace(moment, level_from_seat=seat, afoot=True)

    def _level(self) -> None:
        self.rider.hold_level(self.tracked and self.settings.comfort.level_horizon)

    def _from_behind(self, moment: Moment, vehicle: Vehicle, grounded: bool) -> Pose:
        """It is asked several times a frame."""
        rider, swing = self.rider, self._vantage.swing
        if self._cuts != rider.cuts:
            self._cuts, self._placed = rider.cuts, (None, Pose())
            self._chase.cut()
        if (key := (moment.time, swing, self._chase.raised)) != self._placed[0]:
            middle = rider.part(vehicle.seat, moment.lag) @ Pose(vehicle.middle)
            held, plumb = grounded or rider.works.aloft, plumb_at(rider.works, middle.position)
            quarry = Quarry(middle, vehicle.half, rider.velocity, held, plumb)
            look = pitch_and_yaw(rotate(swing, FORWARD))
            self._placed = key, self._chase.pose(quarry, self._leeway, moment.time, look)
        return self._placed[1]
