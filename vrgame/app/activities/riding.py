"""In a construction's seat: the ordinary flight controls work it, and those bound to its parts."""

import math

from msgspec import structs

from vrgame.app.vantage import GLANCE, Vantage
from vrgame.content.camera import Camera
from vrgame.content.language import tr
from vrgame.content.settings import Controls
from vrgame.content.workshop.airworthiness import assess
from vrgame.frame.commands import Command, Device, Sit
from vrgame.frame.handling import UNTOUCHED
from vrgame.frame.input import FrameInput
from vrgame.frame.moment import Moment
from vrgame.frame.snapshot import TICK, Snapshot
from vrgame.frame.sound import Sound
from vrgame.frame.speech import Captions
from vrgame.frame.works import STILL
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import unrotate
from vrgame.maths.vector import ZERO, clamp, length, smoothstep
from vrgame.modes.afoot.room import heading_of
from vrgame.modes.answers import Answers
from vrgame.modes.bindings import Context, Switch
from vrgame.modes.building.bench import Bench
from vrgame.modes.coach import Lesson
from vrgame.modes.cursor import RADIANS_A_COUNT
from vrgame.modes.fixtures import Fixtures, Here
from vrgame.modes.intent import Intent
from vrgame.modes.prompts import Prompts
from vrgame.modes.seated import SENDER, Seated
from vrgame.present.constructions.rider import Rider
from vrgame.present.gait import space_of
from vrgame.present.presenter import Overlay, Presenter
from vrgame.replay.saves import Facing
from vrgame.ui.instruments import ride
from vrgame.ui.spaces import foremost

TELLING = 5.0
"""Seconds for which each hint stands."""
DIZZY = math.radians(25), math.radians(50)
"""As the view falls so far behind a whirling seat, a tracked one fades out."""


class Riding:
    inside, handling, room_from_seat = True, UNTOUCHED, Pose()

    def __init__(
        self, bench: Bench, prompts: Prompts, fixtures: Fixtures, answers: Answers, vantage: Vantage
    ) -> None:
        self._bench, self._prompts, self._fixtures = bench, prompts, fixtures
        self._answers, self._vantage, self._tracked = answers, vantage, False

    @property
    def darkness(self) -> float:
        return smoothstep(*DIZZY, self._rider.behind) * self._tracked

    def get_out(self) -> None:
        self._leaving = True

    def facing(self, moment: Moment) -> Facing:
        """For the walker who gets out."""
        level_from_walker = space_of(moment.ships, self._rider.works.carrier)
        return 0.0, heading_of(level_from_walker.inverse() @ self.shown(moment).level_from_seat)

    def suits(self, latest: Snapshot) -> bool:
        return bool(latest.journey and latest.journey.works and latest.journey.works.seat != STILL)

    def begin(self, latest: Snapshot) -> None:
        assert latest.journey and latest.journey.works
        self._rider = Rider(self._bench.catalogue, latest.journey.works)
        self._leaving, self._look = False, (0.0, 0.0)
        self._advise(latest.tick)
        self._seat = Seated(self._prompts, Context.VOYAGE)
        self._seat.answers = self._answers
        self._vantage.follow(self._look, math.inf)

    def let_go(self, controls: Controls) -> None:
        self._seat.let_go()

    def view(self, frame: FrameInput, camera: Camera, flying: bool) -> FrameInput:
        self._tracked = frame.tracked
        return self._vantage.take(frame, Camera.COCKPIT, flying)

    def read(self, frame: FrameInput, here: Here, presenter: Presenter) -> None:
        seat, intents = self._seat, list[Intent]()
        frame = self._fixtures.read(frame, here, intents)
        if self._rider.works.aloft:
            self._look = 0.0, 0.0
        else:
            frame = self._look_round(frame, here.controls)
        seat.read(frame, self._rider.facing, here.controls, intents)
        seat.answers.switched[:] = [s for s in seat.answers.switched if s is not Switch.CAMERA]
        self._vantage.follow(max(self._look, seat.levers.look, key=_size), here.elapsed)
        self._thaw()

    def pauses(self, frame: FrameInput, controls: Controls) -> bool:
        return self._seat.pauses(frame, controls.hand)

    def hint(self, lesson: Lesson) -> str:
        return ""

    def commands(self, latest: Snapshot) -> list[Command]:
        facing, tick = self._rider.facing, latest.tick
        commands = self._seat.steering(tick, facing, unrotate(facing, self._rider.spin))
        if Device.SEAT in self._seat.take_presses() or self._leaving:
            commands.append(Sit(SENDER, tick, STILL))
        return commands

    def notice(self, latest: Snapshot) -> None:
        assert latest.journey and latest.journey.works
        was_aloft = self._rider.works.aloft
        self._rider.notice(latest.journey.works)
        if self._rider.works.aloft != was_aloft:
            self._advise(latest.tick)

    def shown(self, moment: Moment) -> Moment:
        eyes = self._rider.level_from_eyes(moment) or moment.level_from_seat
        return structs.replace(moment, level_from_seat=eyes, afoot=True)

    def instruments(
        self, frame: FrameInput, here: Here, presenter: Presenter, hint: str, said: Captions
    ) -> Overlay:
        rider, palette, works = self._rider, here.palette, self._rider.works
        told = int((here.moment.snapshot.tick - self._advised) * TICK / TELLING)
        hint = "".join(self._hints[told:][:1])
        quads = presenter.notices(here.moment, frame.head, hint, said)
        height = round(self._bench.site.gap(works.pose(works.seat).position))
        speed = round(length(rider.velocity))
        quads += ride.draw_figures(speed, height if works.aloft else None, palette)
        sight = ride.draw_sight(self._seat.aim(rider.facing), palette) if works.aloft else b""
        return Overlay(foremost(quads) + sight)

    def discomfort(self, moment: Moment) -> float:
        turning = smoothstep(math.radians(10), math.radians(70), length(self._rider.spin))
        return max(0.7 * turning, 0.5 * smoothstep(0.5, 8.0, length(self._rider.velocity)))

    def _look_round(self, frame: FrameInput, controls: Controls) -> FrameInput:
        """On the ground the mouse turns the head, and is left nothing to steer with."""
        gain = RADIANS_A_COUNT * controls.mouse_sensitivity
        (right, up), (across, down) = self._look, frame.mouse_motion
        down *= -1 if controls.invert_pitch else 1
        self._look = (
            clamp(right + across * gain / GLANCE[0], -1.0, 1.0),
            clamp(up - down * gain / GLANCE[1], -1.0, 1.0),
        )
        self._seat.release_cursor()
        return structs.replace(frame, mouse_motion=(0.0, 0.0))

    def _thaw(self) -> None:
        """Whoever works the controls of a frozen construction wants it to run."""
        editor, seat = self._bench.editor, self._rider.works.seat
        is_frozen = editor.design.parts["frozen"][seat : seat + 1].any()
        if is_frozen and self._seat.levers.move != ZERO and not self._bench.remark:
            with self._bench.trying(Sound.UNFREEZE):
                editor.unfreeze([seat])

    def _advise(self, tick: int) -> None:
        """On sitting down, lifting off and landing."""
        works, prompts = self._rider.works, self._prompts
        out = prompts.control("stand_up")
        hints = [out and tr("{control} to get out").format(control=out)]
        if works.aloft:
            hints = [prompts.hint(Lesson.STEER), prompts.hint(Lesson.SINK)]
        elif (worth := assess(self._bench.catalogue, works.design, works.seat)).thrust:
            hints.insert(0, tr(worth.verdict) if worth.faults else prompts.hint(Lesson.LIFT))
        self._hints, self._advised = list(filter(None, hints)), tick


def _size(look: tuple[float, float]) -> float:
    return math.hypot(*look)
