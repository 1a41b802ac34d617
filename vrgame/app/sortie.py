"""A session with a player in it: input in, fixed ticks, and a scene out."""

from typing import TYPE_CHECKING

from msgspec import structs

from vrgame.app.activities.activity import Activity
from vrgame.app.activities.passage import Passage
from vrgame.app.activities.piloting import Piloting
from vrgame.app.activities.walking import Walking
from vrgame.app.attire import Attire
from vrgame.app.fixtures import fixtures_of
from vrgame.app.laps import Phase
from vrgame.app.mods import ScriptsShown
from vrgame.app.plan import Pilot
from vrgame.app.session import Session
from vrgame.content.camera import Camera
from vrgame.content.decks import deck_of
from vrgame.content.settings import Comfort, Controls, Preset, Settings, Sound
from vrgame.frame.commands import Command
from vrgame.frame.input import FrameInput
from vrgame.frame.moment import Moment
from vrgame.frame.scene import Scene
from vrgame.frame.snapshot import NOBODY, TICK
from vrgame.frame.sound import Flight
from vrgame.frame.sound import Sound as Cue
from vrgame.maths.vector import Vec
from vrgame.modes.bindings import Switch
from vrgame.modes.coach import Coach, Fighting
from vrgame.modes.controls.layouts import Layouts
from vrgame.modes.fixtures import Here
from vrgame.modes.gaze.looking import Looking
from vrgame.modes.prompts import Prompts
from vrgame.modes.syllabus import Exploring
from vrgame.present.comfort import Narrowing
from vrgame.present.headlights import Headlights
from vrgame.present.mood import Moods
from vrgame.present.presenter import Overlay, Presenter
from vrgame.present.sounds.soundtrack import Soundtrack
from vrgame.present.speech.bearings import Bearings
from vrgame.present.speech.director import Director
from vrgame.replay.kits import KeptKit
from vrgame.replay.saves import Facing
from vrgame.ui.instruments import captions
from vrgame.ui.quads import Quads
from vrgame.ui.spaces import foremost

if TYPE_CHECKING:
    from vrgame.app.activities.riding import Riding
    from vrgame.app.races import Meeting
    from vrgame.modes.building.building import Building


class Sortie:
    def __init__(
        self, session: Session, attire: Attire | None = None, prompts: Prompts | None = None
    ) -> None:
        self.session, self.attire = session, attire or Attire.of(Settings())
        fleet = session.world.fleet
        system = session.loaded.level.place.worlds
        radii = [body.radius for body in system.bodies]
        self.headlights, self._likenesses = Headlights(radii, session.latest), True
        self.presenter = self._new_presenter()
        self.talk = Director(session.loaded.level, fleet.tables.kinds, session.latest)
        self._bearings = Bearings()
        self.hearing = Sound()
        """The settings that say what is shown of sound."""
        self.moment: Moment = self.presenter.moment(1.0)
        """From the pilot's seat, wherever the viewer is."""
        prompts = prompts or Prompts(Layouts())
        self.building = self._building(prompts)
        self._scripted = ScriptsShown(session, self.building, prompts, self._click)
        self.meeting = self._meeting(prompts)
        trackside = self.meeting.trackside if self.meeting else None
        self.fixtures = fixtures_of(session, self.attire.palette, self.building, trackside)
        looking = Looking(
            self.attire.palette, lambda: self.headlights.on, session.loaded.level.explores
        )
        self.piloting = Piloting(session, self.moment, prompts, looking, self.fixtures, self._click)
        self.answers = self.piloting.seat.answers
        self._human = session.plan.pilot is Pilot.HUMAN
        self._activities: list[Activity] = [self.piloting]
        if (expedition := session.world.expedition) and self.building:
            deck = deck_of(session.loaded.level.player.ship)
            ways = prompts, self.fixtures, self.building, self.answers, self._click
            self._activities.append(Walking(deck, expedition.crewman, *ways, not self._human))
        self.riding = self._riding(prompts)
        if self.riding:  # It is asked before `Walking`, since a rider is a walker too.
            self._activities.insert(1, self.riding)
        self.activity, self._passage, self._controls = self._begun(), Passage(), Controls()
        self.moods = Moods(session.latest)
        syllabus = Exploring(system) if expedition else Fighting(fleet)
        self._coach = Coach(syllabus, lambda lesson: self.activity.hint(lesson))
        self._narrowing = Narrowing()
        self._owed = 0.0
        self._soundtrack: Soundtrack | None = None

    @property
    def shown(self) -> Moment:
        """`moment`, with the viewer for its seat."""
        return self._passage.shown(self.activity.shown(self.moment))

    @property
    def heard(self) -> Moment:
        """A camera outside the ship leaves the ears in it."""
        return self.shown if self.activity.inside else self.moment

    def facing(self) -> Facing | None:
        return self.activity.outlook.facing if isinstance(self.activity, Walking) else None

    def face(self, facing: Facing | None) -> None:
        if facing and isinstance(self.activity, Walking):
            self.activity.outlook.face(*facing)

    def kit(self) -> KeptKit | None:
        if not (self.building and (under_way := self.building.bench.editor.kit_under_way)):
            return None
        yard, kit = under_way
        return KeptKit(yard, kit.title, kit.plan, kit.yard_from_plan, kit.built)

    def resume_kit(self, kept: KeptKit) -> None:
        from vrgame.workshop.focus import Kit

        if self.building:
            kit = Kit(kept.title, kept.plan, kept.yard_from_plan, kept.built)
            self.building.bench.editor.resume_kit(kept.yard, kit)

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
        self.piloting.looking.wear(attire.palette)
        if (look.liveries, look.holograms) != (before.liveries, before.holograms):
            if self.moment.viewer != NOBODY:
                self.presenter = self._new_presenter()
                self.moment = self.presenter.moment(1.0)
        elif (look.bolts, look.plumes) != (before.bolts, before.plumes):
            self.presenter.restyle(look)

    def suit(self, settings: Settings) -> None:
        """On `extreme` every ship is laid out part by part, however far off it is."""
        if self.riding:
            self.riding.prefer(settings)
        self._likenesses = settings.graphics.preset is not Preset.EXTREME
        self.presenter.layout.use_likenesses(self._likenesses)

    def view(self, frame: FrameInput, camera: Camera, flying: bool) -> FrameInput:
        """The frame in the space of the seat that is shown. Call it before all else."""
        frame = self.activity.view(frame, camera, flying)
        self._passage.see(frame)
        return frame

    def take_recentre(self) -> bool:
        """Whether a tracked head should now be put back in the seat."""
        return self.activity in (self.piloting, self.riding) and self._passage.take_recentre()

    def fly(self, frame: FrameInput, elapsed: float, controls: Controls) -> None:
        """Run the ticks that `elapsed` seconds pay for, and move `moment` on."""
        self._controls = controls
        self._passage.advance(elapsed)
        if self._human:
            self.activity.read(frame, self._here(elapsed), self.presenter)
            if Switch.HEADLIGHTS in self.answers.switched:
                self.headlights.switch()
        self._owed += elapsed / TICK
        while self._owed > 1 - 1e-6 and not self.session.time_is_up:
            self._owed -= 1
            self.tick()
        self.moment = self.presenter.moment(min(max(self._owed, 0.0), 1.0))
        self.session.lap(Phase.SCENE)

    def tick(self) -> None:
        commands: list[Command] = []
        if self._human:
            commands = self.activity.commands(self.session.latest)
            commands += self.fixtures.commands(self.session.latest)
            commands += self.riding.take_recovery(self.session.latest) if self.riding else []
            self._coach.watch(commands, self.session.latest)
        self.session.lap(Phase.INPUT)
        self.session.tick(commands)
        self.presenter.notice(self.session.latest)
        self.headlights.notice(self.session.latest)
        if self._suited() is not self.activity:
            self._passage.start(self.shown)
            self.activity.let_go(self._controls)
            left, self.activity = self.activity, self._begun()
            if self.riding and left is self.riding:
                self.face(self.riding.facing(self.moment))
        self.activity.notice(self.session.latest)
        if self.building:
            self.building.notice(self.session.latest)
        if self.meeting:
            self.meeting.notice(self.session.latest)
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
        self._passage.finish()

    def instruments(self, frame: FrameInput, more: Quads = b"") -> Overlay:
        more += self._scripted.draw(self.attire.palette, self.fixtures.cover)
        if self._passage.under_way:
            self.presenter.seen = None
            return Overlay(more)
        here, said = self._here(), self.talk.captions(self.hearing.captions)
        if self.hearing.directions:
            said = structs.replace(said, bearings=self._bearings.shown(here.moment))
        guidance = self._scripted.guidance(frame, here, self.fixtures.cover)
        hint = "" if self._scripted.guides else self._coach.hint
        if self.fixtures.cover:
            shown, self.presenter.seen = Overlay(captions.draw(said, None, here.palette)), None
        else:
            shown = self.activity.instruments(frame, here, self.presenter, hint, said)
        fixed = self.fixtures.draw(frame, here)
        # A walker's words hang nearer than the furniture's.
        shown = fixed + shown if here.moment.afoot else shown + fixed
        return Overlay(markup=guidance.markup) + shown + Overlay(guidance.quads + more)

    def scene(
        self,
        frame: FrameInput,
        overlay: Overlay,
        comfort: Comfort,
        elapsed: float,
        flying: bool,
        shake: float = 1.0,
    ) -> Scene:
        moment, doing = self.shown, self.activity
        narrows = flying and frame.tracked and comfort.narrow_view
        narrowing = self._narrowing.follow(doing.discomfort(moment) * narrows, elapsed)
        shown = float(comfort.flicker), narrowing, doing.inside, shake, doing.handling
        if moment.afoot and not flying:
            overlay = Overlay(foremost(overlay.quads))
        fade = max(doing.darkness, self._passage.darkness)
        return self.presenter.scene(moment, frame, overlay, *shown, fade)

    def _building(self, prompts: Prompts) -> "Building | None":
        if not self.session.world.expedition:
            return None
        from vrgame.app.workshop import building_of  # A battle loads none of it.

        return building_of(self.session, self.attire.palette, prompts, self._click)

    def _meeting(self, prompts: Prompts) -> "Meeting | None":
        if not self.session.loaded.level.race:
            return None
        from vrgame.app.races import Meeting

        return Meeting(self.session, prompts, self._click)

    def _here(self, elapsed: float = 0.0) -> Here:
        switched = self.answers.switched
        return Here(self.shown, self.attire.palette, self._controls, elapsed, switched)

    def _begun(self) -> Activity:
        activity = self._suited()
        activity.begin(self.session.latest)
        return activity

    def _suited(self) -> Activity:
        return next(each for each in self._activities if each.suits(self.session.latest))

    def _riding(self, prompts: Prompts) -> "Riding | None":
        if not (self.building and (expedition := self.session.world.expedition)):
            return None
        from vrgame.app.activities.leeway import Leeway
        from vrgame.app.activities.riding import Riding

        bench, vantage = self.building.bench, self.piloting.vantage
        ways = self.fixtures, self.answers, vantage, Leeway(expedition.yards, bench.catalogue)
        return Riding(bench, prompts, *ways, lambda: self.headlights.on)

    def _click(self, sound: Cue, place: Vec, pitch: float) -> None:
        if self._soundtrack:
            self._soundtrack.click(sound, place, pitch)

    def _new_presenter(self) -> Presenter:
        session = self.session
        fleet, origin, level = session.world.fleet, session.tally.origin, session.loaded.level
        presenter = Presenter(fleet, *self.attire, origin, session.latest, self.headlights, level)
        presenter.layout.use_likenesses(self._likenesses)
        return presenter
