"""`Driving`: the bindings, the steering wheel and the console of one seat, together."""

from vrgame.content.settings import GazeFlight
from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.vehicle import Vehicle
from vrgame.frame.commands import Steer
from vrgame.frame.feedback import Pulse
from vrgame.frame.handling import UNTOUCHED, Handling
from vrgame.frame.input import FrameInput, Handedness
from vrgame.frame.snapshot import TICK
from vrgame.frame.sound import Sound
from vrgame.maths.pose import Pose
from vrgame.maths.vector import smoothstep, vec
from vrgame.modes.cockpit.answers import Answers
from vrgame.modes.driving.console import Console
from vrgame.modes.driving.dashboard import Readings
from vrgame.modes.driving.driver import Driver, Wish, context_of
from vrgame.modes.driving.rim import Grips, Rim
from vrgame.modes.fixtures import Here
from vrgame.modes.intent import Intent
from vrgame.modes.prompts import Prompts

JOLT, SKID = (0.5, 6.0), (1.5, 12.0)
"""M/s of the springs, and of a sliding tyre, between which a held rim comes to shake hardest."""
SHAKE, BUZZ, CHARGED = 0.8, 0.25, (0.6, 0.06)


class Driving:
    def __init__(
        self, catalogue: Catalogue, prompts: Prompts, vehicle: Vehicle, found: Steer
    ) -> None:
        self._catalogue, self._prompts = catalogue, prompts
        self.driver, self._grips = Driver(prompts.layouts, found, context_of(vehicle)), Grips()
        self.console: Console | None = None
        self.readings, self.handling = Readings(), UNTOUCHED
        self._felt: tuple[Pulse, ...] = ()
        self._sound: Sound | None = None

    def let_go(self) -> None:
        self.driver.let_go()
        self._grips.let_go()
        self.handling = UNTOUCHED
        if self.console:
            self.console.stop()

    def notice(self, readings: Readings) -> None:
        """For each tick. The road is felt through the rim."""
        was, self.readings = self.readings, readings
        jolt = SHAKE * smoothstep(*JOLT, abs(readings.travel - was.travel) / TICK)
        strength = max(jolt, BUZZ * smoothstep(*SKID, readings.slip) * readings.grounded)
        hands = self._grips.places if strength > 0.02 else ()
        self._felt = tuple([Pulse(hand, strength, 2 * TICK) for hand in hands]) or self._felt
        if was.spring < 1.0 <= readings.spring:
            self._felt = tuple([Pulse(hand, *CHARGED) for hand in Handedness])
            self._sound = Sound.DETENT

    def consult(
        self, frame: FrameInput, here: Here, vehicle: Vehicle, found: Steer, speed: float
    ) -> tuple[list[Wish], FrameInput]:
        """The console, which those have who lack the buttons. Gives what is left of the frame."""
        presence, controls = self._prompts.presence, here.controls
        by_gaze = presence.steers_by_gaze or controls.gaze_flight is GazeFlight.ON
        if not (frame.tracked and (by_gaze or len(presence.hands) == 1)):
            self.console = None
            return [], frame
        console = self.console
        wanted = vehicle.jobs, here.palette, by_gaze
        if not console or (console.vehicle.jobs, console.palette, console.by_gaze) != wanted:
            console = self.console = Console(vehicle, here.palette, by_gaze)
        if self.driver.is_busy:
            console.yield_pace()
        wish, frame = console.read(frame, found, speed, controls.gaze_dwell, here.elapsed)
        return [wish], frame

    def read(
        self, frame: FrameInput, here: Here, vehicle: Vehicle, wheel: Pose | None, asked: list[Wish]
    ) -> list[Intent]:
        """`wheel` is the steering wheel's pose in the frame's space."""
        grips, answers, rim = self._grips, Answers(), self._rim(vehicle, wheel)
        if rim:
            frame = grips.read(frame, rim, self.driver.steering, here.controls, answers)
            held = grips.holder(Handedness.LEFT, rim), grips.holder(Handedness.RIGHT, rim)
            self.handling = Handling(on_rim=held)
        else:
            grips.let_go()
            self.handling = UNTOUCHED
        sound = answers.clicks[0].sound if answers.clicks else self._sound
        own = Wish(grips.steering, pulses=self._felt + answers.pulses, sound=sound)
        self._felt, self._sound = (), None
        return self.driver.read(frame, here.controls, here.elapsed, [own, *asked])

    def _rim(self, vehicle: Vehicle, wheel: Pose | None) -> Rim | None:
        if not wheel or vehicle.steering_wheel is None:
            return None
        part = vehicle.design.parts[vehicle.steering_wheel]
        return Rim.of(self._catalogue.stock[part["stock"]], wheel, vec(part["size"].tolist()))
