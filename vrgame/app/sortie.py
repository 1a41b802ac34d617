"""A session with someone in the seat: input in, fixed ticks, and a scene out."""

from msgspec import structs

from vrgame.app.attire import Attire
from vrgame.app.laps import Phase
from vrgame.app.plan import Pilot
from vrgame.app.session import Session
from vrgame.app.vantage import Vantage
from vrgame.content.bodies import load_body
from vrgame.content.cockpit import has_controls
from vrgame.content.settings import Comfort, Controls, Preset, Settings, Sound
from vrgame.frame.commands import Command
from vrgame.frame.input import FrameInput
from vrgame.frame.moment import Moment
from vrgame.frame.scene import Scene
from vrgame.frame.snapshot import NOBODY, TICK
from vrgame.frame.sound import Flight
from vrgame.maths.vector import vec
from vrgame.modes.bindings import Switch
from vrgame.modes.coach import Coach
from vrgame.modes.cockpit.cockpit import Cockpit
from vrgame.modes.gaze.looking import Looking
from vrgame.modes.intent import Intent
from vrgame.modes.prompts import Prompts
from vrgame.modes.seated import Seated
from vrgame.present.comfort import Narrowing
from vrgame.present.headlights import Headlights
from vrgame.present.mood import Moods
from vrgame.present.presenter import Overlay, Presenter
from vrgame.present.sounds.soundtrack import Soundtrack
from vrgame.present.speech.bearings import Bearings
from vrgame.present.speech.director import Director
from vrgame.ui.instruments.legends import draw_legends
from vrgame.ui.quads import Quads
from vrgame.ui.situation import Aim


class Sortie:
    def __init__(
        self, session: Session, attire: Attire | None = None, prompts: Prompts | None = None
    ) -> None:
        self.session, self.attire = session, attire or Attire.of(Settings())
        fleet = session.world.fleet
        planet = load_body(session.loaded.level.place.body)
        self.headlights, self._likenesses = Headlights(planet.radius, session.latest), True
        self.presenter = self._new_presenter()
        self.talk = Director(session.loaded.level, fleet.tables.kinds, session.latest)
        self._bearings = Bearings()
        self.hearing = Sound()
        """The settings that say what is shown of sound."""
        self.seat = Seated(prompts)
        self.cockpit = Cockpit(has_controls(session.loaded.level.player.ship))
        self.looking = Looking(self.attire.palette, lambda: self.headlights.on)
        self.moment: Moment = self.presenter.moment(1.0)
        self.vantage = Vantage(fleet, self.moment)
        self.moods = Moods(session.latest)
        self._coach = Coach(fleet, self.seat.hint)
        self._human = session.plan.pilot is Pilot.HUMAN
        self._narrowing = Narrowing()
        self._owed = 0.0
        self._soundtrack: Soundtrack | None = None

    def listen(self, chosen: Sound) -> None:
        """Gather cues from now on, for the ears and the hands. A picture needs none."""
        if not self._soundtrack:
            fleet, origin = self.session.world.fleet, self.session.tally.origin
            self._soundtrack = Soundtrack(fleet, origin, self.session.latest, self.headlights)
        self._soundtrack.hear(chosen.mode)
        self.hearing = chosen

    def flight(self, moment: Moment) -> Flight | None:
        """What there has been to hear since this was last asked, if anyone listens."""
        flight = self._soundtrack.flight(moment) if self._soundtrack else None
        if flight and self.hearing.directions:
            self._bearings.notice(flight, moment.time)
        return flight

    def wear(self, attire: Attire) -> None:
        """If its colours are new, effects that are under way are lost."""
        before, look, self.attire = self.attire.look, attire.look, attire
        self.presenter.use_palette(attire.palette)
        self.looking.wear(attire.palette)
        if (look.liveries, look.holograms) != (before.liveries, before.holograms):
            if self.moment.viewer != NOBODY:
                self.presenter = self._new_presenter()
                self.moment = self.presenter.moment(1.0)
        elif (look.bolts, look.plumes) != (before.bolts, before.plumes):
            self.presenter.restyle(look)

    def suit(self, preset: Preset) -> None:
        """On `extreme` every ship is laid out part by part, however far off it is."""
        self._likenesses = preset is not Preset.EXTREME
        self.presenter.layout.use_likenesses(self._likenesses)

    def fly(self, frame: FrameInput, elapsed: float, controls: Controls) -> None:
        """Run the ticks that `elapsed` seconds pay for, and move `moment` on."""
        if self._human:
            intents: list[Intent] = []
            if self.vantage.seated:
                frame = self._work_cockpit(frame, controls, intents)
            if seen := self.presenter.seen:
                looked, frame = self.looking.read(frame, seen, self.seat.levers, controls, elapsed)
                intents += [looked] if looked else []
            self.seat.read(frame, self.moment.level_from_seat.orientation, controls, intents)
            if Switch.HEADLIGHTS in self.seat.switched:
                self.headlights.switch()
            self.vantage.follow(self.seat.levers.look, elapsed)
        self._owed += elapsed / TICK
        while self._owed > 1 - 1e-6 and not self.session.time_is_up:
            self._owed -= 1
            self.tick()
        self.moment = self.presenter.moment(min(max(self._owed, 0.0), 1.0))
        self.session.lap(Phase.SCENE)

    def tick(self) -> None:
        commands: list[Command] = []
        if self._human:
            commands = self.seat.commands(self.session.latest)
            commands += self.looking.wishes.take_commands(self.session.latest.tick)
            self._coach.watch(commands, self.session.latest)
        self.session.lap(Phase.INPUT)
        self.session.tick(commands)
        self.presenter.notice(self.session.latest)
        self.headlights.notice(self.session.latest)
        self.session.lap(Phase.SCENE)
        if self._soundtrack:
            self._soundtrack.notice(self.session.latest)
        self.moods.notice(self.session.latest)
        self.talk.notice(self.session.latest)
        self.session.lap(Phase.SOUND)

    def skip_to(self, seconds: float, until_decided: bool = False) -> None:
        session = self.session
        while session.latest.tick < round(seconds / TICK) and not (
            until_decided and session.decided
        ):
            self.tick()
        self.moment = self.presenter.moment(1.0)

    def instruments(self, frame: FrameInput, more: Quads = b"") -> Overlay:
        moment = self.vantage.shown(self.moment)
        if self._human or moment.viewer == NOBODY:
            aim = self.seat.aim(self.moment.level_from_seat.orientation)
        else:
            aim = Aim(
                frame.head.forward if frame.tracked else vec(moment.ships[moment.viewer]["aim"])
            )
        hint = self._coach.hint
        said = self.talk.captions(self.hearing.captions)
        if self.hearing.directions:
            said = structs.replace(said, bearings=self._bearings.shown(moment))
        shown = self.presenter.instruments(moment, frame.head, aim, hint, said, self.vantage.seated)
        if self._human and self.presenter.seen:
            more = self.looking.draw() + more
        if self.cockpit.handling.heeded and self.vantage.seated and moment.viewer != NOBODY:
            bus = moment.snapshot.player.bus
            more += draw_legends(self.cockpit.handling, bus, self.attire.palette)
        return Overlay(shown.quads + more, shown.miniatures)

    def scene(
        self,
        frame: FrameInput,
        overlay: Overlay,
        comfort: Comfort,
        elapsed: float,
        flying: bool,
        shake: float = 1.0,
    ) -> Scene:
        moment = self.vantage.shown(self.moment)
        narrows = flying and frame.tracked and comfort.narrow_view
        row = moment.viewer if narrows else NOBODY
        narrowing = self._narrowing.follow(moment.ships, row, elapsed)
        shown = float(comfort.flicker), narrowing, self.vantage.seated, shake
        return self.presenter.scene(moment, frame, overlay, *shown, self.cockpit.handling)

    def _work_cockpit(
        self, frame: FrameInput, controls: Controls, intents: list[Intent]
    ) -> FrameInput:
        """Adds its intent, and returns what is left of the frame."""
        player = self.session.latest.player
        intent, frame = self.cockpit.read(frame, controls, player, self.seat.levers)
        if intent:
            intents.append(intent)
            if self._soundtrack:
                for click in self.cockpit.clicks:
                    self._soundtrack.click(click.sound, click.place, click.pitch)
        return frame

    def _new_presenter(self) -> Presenter:
        session = self.session
        fleet, origin, level = session.world.fleet, session.tally.origin, session.loaded.level
        presenter = Presenter(fleet, *self.attire, origin, session.latest, self.headlights, level)
        presenter.layout.use_likenesses(self._likenesses)
        return presenter
