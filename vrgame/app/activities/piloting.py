"""In the pilot's seat: the bindings, the cockpit's controls and the gaze fly the ship."""

from collections.abc import Callable

from vrgame.app.plan import Pilot
from vrgame.app.session import Session
from vrgame.app.vantage import Vantage
from vrgame.content.camera import Camera
from vrgame.content.cockpit import has_controls
from vrgame.content.language import tr
from vrgame.content.settings import Controls
from vrgame.frame.commands import Command
from vrgame.frame.handling import Handling
from vrgame.frame.input import FrameInput
from vrgame.frame.moment import Moment
from vrgame.frame.snapshot import NOBODY, Snapshot
from vrgame.frame.sound import Sound
from vrgame.frame.speech import Captions
from vrgame.maths.pose import Pose
from vrgame.maths.vector import Vec, vec
from vrgame.modes.bindings import Context
from vrgame.modes.coach import Lesson
from vrgame.modes.cockpit.cockpit import Cockpit
from vrgame.modes.fixtures import Fixtures, Here
from vrgame.modes.gaze.looking import Looking
from vrgame.modes.gaze.words import ON_THE_PANEL
from vrgame.modes.intent import Intent
from vrgame.modes.prompts import Prompts
from vrgame.modes.seated import Seated
from vrgame.present.comfort import flight_discomfort
from vrgame.present.presenter import Overlay, Presenter
from vrgame.ui.instruments.legends import draw_legends
from vrgame.ui.situation import Aim

Click = Callable[[Sound, Vec, float], None]
"""Sounds a control, at a place in the seat's space and at a pitch."""


class Piloting:
    darkness, room_from_seat = 0.0, Pose()

    def __init__(
        self,
        session: Session,
        first: Moment,
        prompts: Prompts,
        looking: Looking,
        fixtures: Fixtures,
        click: Click,
    ) -> None:
        self.seat = Seated(prompts, Context.VOYAGE if session.latest.journey else Context.BATTLE)
        self.cockpit = Cockpit(has_controls(session.world.fleet.assemblies[0]))
        self.looking, self.vantage = looking, Vantage(session.world.fleet, first)
        self._fixtures, self._click = fixtures, click
        self._tracked = False
        self._human = session.plan.pilot is Pilot.HUMAN

    @property
    def inside(self) -> bool:
        return self.vantage.seated

    @property
    def handling(self) -> Handling:
        return self.cockpit.handling

    def suits(self, latest: Snapshot) -> bool:
        return not (latest.journey and latest.journey.walker)

    def begin(self, latest: Snapshot) -> None:
        """The controls were let go on leaving them."""

    def let_go(self, controls: Controls) -> None:
        self.seat.let_go()
        self.cockpit.let_go(controls)

    def view(self, frame: FrameInput, camera: Camera, flying: bool) -> FrameInput:
        self._tracked = frame.tracked
        return self.vantage.take(frame, camera, flying)

    def read(self, frame: FrameInput, here: Here, presenter: Presenter) -> None:
        controls, seat = here.controls, self.seat
        intents: list[Intent] = []
        if self.inside:
            player = here.moment.snapshot.player
            intent, frame = self.cockpit.read(frame, controls, player, seat.levers)
            if intent:
                intents.append(intent)
                for click in self.cockpit.clicks:
                    self._click(click.sound, click.place, click.pitch)
        frame = self._fixtures.read(frame, here, intents)
        if seen := presenter.seen:
            looked, frame = self.looking.read(
                frame, seen, seat.levers, controls, here.elapsed, self._fixtures.attended
            )
            intents += [looked] if looked else []
        seat.read(frame, here.moment.level_from_ship.orientation, controls, intents)
        self.vantage.follow(seat.levers.look, here.elapsed)

    def pauses(self, frame: FrameInput, controls: Controls) -> bool:
        return self.seat.pauses(frame, controls.hand) or self.looking.wishes.take_pause()

    def hint(self, lesson: Lesson) -> str:
        on_panel = ON_THE_PANEL.get(lesson, "") if self._tracked else ""
        return self.seat.hint(lesson) or tr(on_panel)

    def commands(self, latest: Snapshot) -> list[Command]:
        return self.seat.commands(latest) + self.looking.wishes.take_commands(latest.tick)

    def notice(self, latest: Snapshot) -> None:
        """The presenter knows all that the seat needs."""

    def shown(self, moment: Moment) -> Moment:
        return self.vantage.shown(moment)

    def instruments(
        self, frame: FrameInput, here: Here, presenter: Presenter, hint: str, said: Captions
    ) -> Overlay:
        moment, more = here.moment, b""
        if self._human or moment.viewer == NOBODY:
            aim = self.seat.aim(moment.level_from_ship.orientation)
        else:
            aim = Aim(
                frame.head.forward if frame.tracked else vec(moment.ships[moment.viewer]["aim"])
            )
        shown = presenter.instruments(moment, frame.head, aim, hint, said, self.inside)
        if self._human and presenter.seen:
            more = self.looking.draw()
        if self.handling.heeded and self.inside and moment.viewer != NOBODY:
            more += draw_legends(self.handling, moment.snapshot.player.bus, here.palette)
        return shown + Overlay(more)

    def discomfort(self, moment: Moment) -> float:
        return flight_discomfort(moment.ships, moment.viewer)
