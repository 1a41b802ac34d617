"""In a construction's seat: a driver's controls work it on the ground, and a pilot's aloft."""

import math
from collections.abc import Callable

from vrgame.app.activities.leeway import Leeway
from vrgame.app.activities.viewpoint import Viewpoint
from vrgame.app.vantage import Vantage
from vrgame.content.camera import Camera
from vrgame.content.settings import Controls, Settings
from vrgame.content.workshop.vehicle import Vehicle
from vrgame.frame.commands import Assist, Assists, Command, Device, Operate, Recover, Sit
from vrgame.frame.handling import Handling
from vrgame.frame.input import FrameInput
from vrgame.frame.moment import Moment
from vrgame.frame.snapshot import Snapshot
from vrgame.frame.sound import Sound
from vrgame.frame.speech import Captions
from vrgame.frame.works import STILL, Works
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import unrotate
from vrgame.maths.vector import ZERO, length
from vrgame.modes.afoot.room import heading_of
from vrgame.modes.answers import Answers
from vrgame.modes.bindings import Context, Switch
from vrgame.modes.building.bench import Bench
from vrgame.modes.coach import Lesson
from vrgame.modes.driving.advice import Advice
from vrgame.modes.driving.dashboard import Readings, dials_of
from vrgame.modes.driving.driver import Wish
from vrgame.modes.driving.driving import Driving
from vrgame.modes.fixtures import Fixtures, Here
from vrgame.modes.intent import Intent
from vrgame.modes.levers import Levers
from vrgame.modes.prompts import Prompts
from vrgame.modes.seated import SENDER, Seated
from vrgame.present.gait import space_of
from vrgame.present.presenter import Overlay, Presenter
from vrgame.present.riding.rider import Rider
from vrgame.replay.saves import Facing
from vrgame.ui.instruments import ride
from vrgame.ui.spaces import foremost


class Riding:
    inside, room_from_seat = True, Pose()

    def __init__(
        self,
        bench: Bench,
        prompts: Prompts,
        fixtures: Fixtures,
        answers: Answers,
        vantage: Vantage,
        leeway: Leeway,
        lit: Callable[[], bool],
    ) -> None:
        """`lit` says whether the headlights are on."""
        self._bench, self._prompts, self._fixtures, self._lit = bench, prompts, fixtures, lit
        self._answers, self._leeway, self._view = answers, leeway, Viewpoint(vantage, leeway)
        self._advice, self._recovering = Advice(prompts), False
        self.prefer(Settings())

    @property
    def darkness(self) -> float:
        return self._view.darkness

    @property
    def handling(self) -> Handling:
        return self.driving.handling

    @property
    def has_rover(self) -> bool:
        """The construction that is sat in, or was last, has wheels."""
        return bool(self._leeway.vehicle and self._leeway.vehicle.rolls)

    def prefer(self, settings: Settings) -> None:
        self._view.settings, chosen = settings, settings.driving
        self._assists = sum(each for each in Assists if getattr(chosen, str(each.name).lower()))

    def get_out(self) -> None:
        self._leaving = True

    def recover(self) -> None:
        self._recovering = True

    def take_recovery(self, latest: Snapshot) -> list[Command]:
        """It may be asked for on foot too. In the bay it works the ramp, short of a mishap."""
        asked, self._recovering = self._recovering, False
        if asked and self.suits(latest) and self._works_ramp:
            return [Operate(SENDER, latest.tick, Device.RAMP)]
        if asked and self.suits(latest):
            self.driving.driver.rest()
        return [Recover(SENDER, latest.tick)] if asked else []

    def facing(self, moment: Moment) -> Facing:
        """For the walker who gets out."""
        level_from_walker = space_of(moment.ships, self._works.carrier)
        return 0.0, heading_of(level_from_walker.inverse() @ self.shown(moment).level_from_seat)

    def suits(self, latest: Snapshot) -> bool:
        return bool(latest.journey and latest.journey.works and latest.journey.works.seat != STILL)

    def begin(self, latest: Snapshot) -> None:
        assert latest.journey and latest.journey.works
        works = latest.journey.works
        self._leaving = self._pausing = False
        self._board(works)
        self.driving = Driving(self._bench.catalogue, self._prompts, self._vehicle, works.controls)
        self.driving.readings = Readings.of(self._bench.catalogue, works, self._vehicle)
        self._seat = Seated(self._prompts, Context.VOYAGE)
        self._seat.answers = self._answers
        self._view.centre()
        self._view.glance((0.0, 0.0), math.inf)
        self._advice.begin(self._vehicle, works.aloft)

    def let_go(self, controls: Controls) -> None:
        self._seat.let_go()
        self.driving.let_go()

    def view(self, frame: FrameInput, camera: Camera, flying: bool) -> FrameInput:
        return self._view.take(frame, flying)

    def read(self, frame: FrameInput, here: Here, presenter: Presenter) -> None:
        seat, driving, intents = self._seat, self.driving, list[Intent]()
        frame = self._fixtures.read(frame, here, intents)
        found, speed = self._works.controls, self._view.rider.speed
        wishes, frame = driving.consult(frame, here, self._vehicle, found, speed)
        if self._works.aloft:
            self._view.centre()
        else:
            frame = self._view.look_round(frame, here, driving.driver.pan)
            seat.release_cursor()
        if self._drives:
            levers = self._drive(frame, here, intents, wishes)
        else:
            intents += (wish.intent for wish in wishes)
            seat.read(frame, self._view.rider.facing, here.controls, intents)
            self._recovering |= any("recover" in wish.struck for wish in wishes)
            levers = seat.levers
        self._pausing |= any("pause" in wish.struck for wish in wishes)
        switched = self._answers.switched
        switched[:] = [Switch.CHASE if each is Switch.CAMERA else each for each in switched]
        self._view.glance(levers.look, here.elapsed)
        if levers.move != ZERO and not self._works.stowed:
            self.thaw()

    def pauses(self, frame: FrameInput, controls: Controls) -> bool:
        asked, self._pausing = self._pausing, False
        return asked or self._seat.pauses(frame, controls.hand)

    def hint(self, lesson: Lesson) -> str:
        return ""

    def commands(self, latest: Snapshot) -> list[Command]:
        rider, tick, driver = self._view.rider, latest.tick, self.driving.driver
        if self._drives:
            commands: list[Command] = [driver.fly(tick)]
        else:
            commands = self._seat.steering(tick, rider.facing, unrotate(rider.facing, rider.spin))
        if self._vehicle.is_driven:
            commands.append(driver.steer(tick, self._lit()))
        if self._works.assists != self._assists:
            commands.append(Assist(SENDER, tick, self._assists))
        if Device.SEAT in self._seat.take_presses() or self._leaving:
            commands.append(Sit(SENDER, tick, STILL))
        return commands

    def notice(self, latest: Snapshot) -> None:
        assert latest.journey and latest.journey.works
        works = latest.journey.works
        was = self._works
        if (works.yard, works.seat) != (was.yard, was.seat):
            self._board(works)
        elif works.design is not was.design:
            self._size_up(works)
        self._view.rider.notice(works)
        if works.aloft != was.aloft:
            self.driving.let_go()
            self._advice.begin(self._vehicle, works.aloft)
        self.driving.notice(readings := Readings.of(self._bench.catalogue, works, self._vehicle))
        rider = self._view.rider
        is_upset = readings.sunk or not rider.attitude.trust
        throttle = works.controls.throttle * (not works.controls.parking)
        self._advice.notice(length(rider.velocity), throttle, is_upset)

    def shown(self, moment: Moment) -> Moment:
        return self._view.shown(moment, self._vehicle, self.driving.readings.grounded)

    def instruments(
        self, frame: FrameInput, here: Here, presenter: Presenter, hint: str, said: Captions
    ) -> Overlay:
        palette, works, vehicle, driving = here.palette, self._works, self._vehicle, self.driving
        view, rider = self._view, self._view.rider
        hint = self._advice.hint(vehicle, driving.readings.charge, works.stowed, self._works_ramp)
        hint = "" if self._bench.guided else hint
        quads, sight = presenter.notices(here.moment, frame.head, hint, said), b""
        if self._drives:
            dials = dials_of(vehicle, driving.readings, works.controls, rider.speed)
            quads += ride.draw_dials(dials, not view.tracked, palette)
            if not self._bench.guided:
                legend = self._advice.legend(vehicle, view.tracked, driving.console is not None)
                quads += ride.draw_legend(legend, not view.tracked, palette)
        else:
            height = round(self._leeway.gap(rider.seat.position)) if works.aloft else None
            quads += ride.draw_figures(round(length(rider.velocity)), height, view.chases, palette)
            if works.aloft:
                sight = ride.draw_sight(self._seat.aim(rider.facing), view.nose, palette)
        quads += driving.console.draw() if driving.console else b""
        return Overlay(foremost(quads + sight) if view.chases else foremost(quads) + sight)

    def discomfort(self, moment: Moment) -> float:
        return self._view.discomfort

    @property
    def _works(self) -> Works:
        return self._view.rider.works

    @property
    def _works_ramp(self) -> bool:
        works = self._works
        return works.stowed or (works.rides_in_bay and bool(self._view.rider.attitude.trust))

    @property
    def _drives(self) -> bool:
        return self._vehicle.is_driven and not self._works.aloft

    def _board(self, works: Works) -> None:
        self._view.board(Rider(self._bench.catalogue, works))
        self._size_up(works)

    def _size_up(self, works: Works) -> None:
        self._vehicle = Vehicle.of(self._bench.catalogue, works.design, works.seat)
        self._leeway.vehicle = self._vehicle

    def _drive(
        self, frame: FrameInput, here: Here, intents: list[Intent], wishes: list[Wish]
    ) -> Levers:
        driver, part, wheel = self.driving.driver, self._vehicle.steering_wheel, None
        if frame.hands and part is not None and frame.tracked:
            rider, lag = self._view.rider, here.moment.lag
            wheel = rider.eyes(lag).inverse() @ rider.part(part, lag)
        intents += self.driving.read(frame, here, self._vehicle, wheel, wishes)
        self._leaving |= Device.SEAT in self._answers.gather(intents) or "jump" in driver.struck
        self._recovering |= "recover" in driver.struck
        return driver.levers

    def thaw(self) -> None:
        """Whoever works the controls of a frozen construction wants it to run."""
        editor, seat = self._bench.editor, self._works.seat
        if editor.design.parts["frozen"][seat : seat + 1].any() and not self._bench.remark:
            with self._bench.trying(Sound.UNFREEZE):
                editor.unfreeze([seat])
