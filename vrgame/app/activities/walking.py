"""On foot: the legs, the deck's buttons and the gaze, seen from the walker's eyes."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec import structs

from vrgame.app.activities.piloting import Click
from vrgame.content.camera import Camera
from vrgame.content.decks import Deck
from vrgame.content.language import tr
from vrgame.content.settings import Controls, Movement
from vrgame.frame.commands import Command, Device, Operate
from vrgame.frame.handling import UNTOUCHED
from vrgame.frame.input import Button, FrameInput
from vrgame.frame.moment import Moment
from vrgame.frame.snapshot import Snapshot
from vrgame.frame.sound import Sound
from vrgame.frame.speech import Captions
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import rotate
from vrgame.maths.vector import FORWARD, ZERO, Vec, length, scale, smoothstep
from vrgame.modes.afoot import words
from vrgame.modes.afoot.buttons import Buttons
from vrgame.modes.afoot.gazing import Gazing
from vrgame.modes.afoot.ground import Ground
from vrgame.modes.afoot.legends import Legends
from vrgame.modes.afoot.legs import Legs
from vrgame.modes.afoot.marks import Marks
from vrgame.modes.afoot.outlook import Outlook
from vrgame.modes.answers import Answers
from vrgame.modes.bindings import Context
from vrgame.modes.coach import Lesson
from vrgame.modes.controls.devices import devices_in
from vrgame.modes.controls.reader import Reader, Reading
from vrgame.modes.fixtures import Fixtures, Here
from vrgame.modes.intent import Intent
from vrgame.modes.prompts import Prompts
from vrgame.modes.seated import SENDER
from vrgame.present.gait import space_of
from vrgame.present.presenter import Overlay, Presenter
from vrgame.ui.instruments import captions
from vrgame.ui.navigation import unnavigated
from vrgame.ui.spaces import foremost

if TYPE_CHECKING:
    from vrgame.modes.building.building import Building

_CLICK = frozenset({Button.MOUSE_LEFT})
_ARROWS = frozenset({Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT})
_ESCAPES = frozenset({Button.ESCAPE, Button.MENU})
_STEPS = Lesson.WALK, Lesson.TURN


class Walking:
    inside, handling = True, UNTOUCHED

    def __init__(
        self,
        deck: Deck | None,
        ground: Ground,
        prompts: Prompts,
        fixtures: Fixtures,
        building: "Building",
        answers: Answers,
        click: Click,
        led: bool,
    ) -> None:
        """A walker who is `led` is the autopilot's."""
        self._answers, self._deck = answers, deck
        self._ground, self._prompts, self._fixtures = ground, prompts, fixtures
        self._click, self._led, self._building = click, led, building
        self._readers = [Reader(prompts.layouts, each) for each in (Context.FOOT, Context.BUILD)]
        self._controls, self._clock = Controls(), 0.0
        self._operated: list[Device] = []

    @property
    def darkness(self) -> float:
        return self.outlook.darkness

    @property
    def room_from_seat(self) -> Pose:
        return self.outlook.room.room_from_seat if self.outlook.room else Pose()

    @property
    def is_ashore(self) -> bool:
        return self.outlook.gait.walker.aboard != self._ship

    def fetch(self) -> None:
        """From afar, asking for the seat twice brings a walker aboard."""
        self._askings = 2

    def suits(self, latest: Snapshot) -> bool:
        return bool(latest.journey and latest.journey.walker)

    def begin(self, latest: Snapshot) -> None:
        assert latest.journey and latest.journey.walker
        walker, ships = latest.journey.walker, latest.ships
        self._ship, self._askings = latest.player.ship, 0
        from_ship = space_of(ships, walker.aboard).inverse() @ space_of(ships, latest.player.ship)
        self.outlook = Outlook(walker, from_ship.orientation, self._ground)
        self.buttons = Buttons(self._deck, self._ground.boarding())
        self.legs, self.gazing = Legs(self.outlook, self._ground), Gazing(self._prompts.presence)
        self._legends = Legends(self.buttons, self._deck)
        self._marks = Marks(self.outlook, self.legs.teleporter, self.gazing, self.buttons)

    def let_go(self, controls: Controls) -> None:
        self._controls, self._operated = controls, []
        self._reader.let_go()
        self._building.let_go()
        self.legs.let_go()
        self.gazing.halt()
        self.buttons.forget()

    def view(self, frame: FrameInput, camera: Camera, flying: bool) -> FrameInput:
        return self.outlook.view(frame, flying)

    def read(self, frame: FrameInput, here: Here, presenter: Presenter) -> None:
        controls, seconds = here.controls, here.elapsed
        self._controls, self._clock = controls, self._clock + seconds
        bound = self._reader.sense(devices_in(self._free(frame), controls.hand), frame.time)
        busy = bool(bound.amounts or bound.held) or frame.mouse_motion != (0, 0)
        self.gazing.offer(frame, busy, controls, seconds)
        intents = [Intent(presses=bound.presses)]
        if self.outlook.buried < 1:
            left = self._fixtures.read(_clicked(frame, bound), here, intents)
            intents += self._press(left, here)
            held, pressed = left.held & frame.held, left.pressed & frame.pressed
            frame = structs.replace(left, held=held, pressed=pressed)
            intents.append(self._building.work(frame, here, self.buttons.plate is not None))
        else:
            self.buttons.forget()
        intents.append(self.legs.read(bound, frame, controls, seconds))
        if self._building.absorbs(frame.gaze) and not self.gazing.walking:
            self.gazing.halt()
        elif self.gazing.available:
            intents.append(Intent(sound=self._gaze(frame, here)))
        self._operated += [o for o in self._answers.gather(intents) if isinstance(o, Device)]

    def pauses(self, frame: FrameInput, controls: Controls) -> bool:
        if self._building.listens:
            return not _ESCAPES.isdisjoint(frame.pressed)
        return self.gazing.take_pause() or self._reader.pauses(devices_in(frame, controls.hand))

    def hint(self, lesson: Lesson) -> str:
        building = self._building
        if building.bench.active and (lesson not in _STEPS or building.has_begun):
            return ""
        return self._control_for(lesson) or tr(words.DIRECTIONS.get(lesson, ""))

    def commands(self, latest: Snapshot) -> list[Command]:
        operated, self._operated = self._operated, []
        if self._askings:
            self._askings -= 1
            operated.append(Device.SEAT)
        return self.legs.commands(latest.tick) + [Operate(SENDER, latest.tick, d) for d in operated]

    def notice(self, latest: Snapshot) -> None:
        assert latest.journey and latest.journey.walker
        self.outlook.notice(latest.journey.walker, latest.ships)
        if self._led:
            self.outlook.guide()

    def shown(self, moment: Moment) -> Moment:
        seat = self.outlook.level_from_seat(moment, self._controls)
        return structs.replace(moment, level_from_seat=seat, afoot=True)

    def instruments(
        self, frame: FrameInput, here: Here, presenter: Presenter, hint: str, said: Captions
    ) -> Overlay:
        moment, palette = here.moment, here.palette
        hint = tr(words.IN_A_WALL) if self.outlook.buried == 1 else hint
        self._building.showing.hushed = bool(hint)
        notices = presenter.notices(moment, frame.head, hint, said, self._building.bench.active)
        # They would be printed across whatever is being read.
        quads = foremost(captions.draw(said, None, palette) if self._fixtures.attended else notices)
        keyed = self.buttons.plate and not self.gazing.available
        key = self._prompts.control("use") if keyed else ""
        quads += self._legends.draw(moment, frame.head.position, key, palette)
        if not self._led and (frame.tracked or not self._fixtures.free_mouse):
            quads += self._marks.draw(frame, moment, self._fixtures.attended, palette)
        return Overlay(quads)

    def discomfort(self, moment: Moment) -> float:
        moving = smoothstep(0.2, 4.0, length(self.outlook.gait.walker.velocity))
        return max(0.65 * moving, 0.7 * smoothstep(0.1, 1.2, self.legs.turning))

    @property
    def _reader(self) -> Reader:
        return self._readers[self._building.bench.active]

    def _free(self, frame: FrameInput) -> FrameInput:
        """Without the keys that a panel has, or the arrows while they work a machine."""
        if self._building.listens:
            return FrameInput(time=frame.time, views=())
        if self._fixtures.cover:
            return unnavigated(frame)
        if taken := _ARROWS & self._building.remote.keys:
            return structs.replace(frame, held=frame.held - taken, pressed=frame.pressed - taken)
        return frame

    def _control_for(self, lesson: Lesson) -> str:
        tracked = self.outlook.room is not None
        if lesson is Lesson.TURN and (self.outlook.has_turned or not tracked):
            return ""
        if self.gazing.available:
            return tr(words.BY_GAZE.get(lesson, ""))
        if lesson is Lesson.WALK and tracked and self._controls.movement is Movement.TELEPORT:
            control = self._prompts.control("walk", way=1)
            return control and tr(words.BY_TELEPORT).format(control=control)
        return self._prompts.hint(lesson, Context.FOOT)

    def _walker_from_ship(self, moment: Moment) -> Pose:
        walker_from_level = space_of(moment.ships, self.outlook.gait.walker.aboard).inverse()
        return walker_from_level @ moment.level_from_ship

    def _press(self, frame: FrameInput, here: Here) -> Sequence[Intent]:
        def reachable(place: Vec) -> bool:
            end = self._walker_from_ship(here.moment).apply(place)
            return self._ground.clear(self.outlook.chest(), end, 0.02) > 0.97

        seat_from_ship, gazing = here.moment.seat_from_ship, self.gazing
        dwells = gazing.available and not gazing.walking and not self._fixtures.attended
        intent = self.buttons.read(frame, seat_from_ship.inverse(), reachable, dwells, self._clock)
        if intent and intent.presses and (plate := self.buttons.plate):
            self._click(Sound.BUTTON, seat_from_ship.apply(plate.panel.centre), 0.85)
        return [intent] if intent else []

    def _gaze(self, frame: FrameInput, here: Here) -> Sound | None:
        gazing, outlook = self.gazing, self.outlook
        distracted = self._fixtures.attended or self.buttons.plate is not None
        turn, sound = gazing.look(frame, distracted, here.elapsed)
        outlook.turn(turn)
        ship_from_walker = self._walker_from_ship(here.moment).inverse()
        place = ship_from_walker.apply(outlook.chest())
        heading = rotate(ship_from_walker.orientation, outlook.heading(FORWARD))
        stops = [plate.panel.centre for plate in self.buttons.plates] + self._fixtures.stops
        speed = length(outlook.gait.walker.velocity)
        sound = gazing.walk(place, heading, stops, speed, here.elapsed) or sound
        self.legs.stroll(scale(FORWARD, gazing.effort) if gazing.effort else ZERO)
        return sound


def _clicked(frame: FrameInput, bound: Reading) -> FrameInput:
    """Whatever "use" is bound to is a click where the player looks, as is a gamepad's tool."""
    clicks = {"use"} if frame.hands else {"use", "tool"}
    if clicks.isdisjoint(bound.held):
        return frame
    pressed = frame.pressed if clicks.isdisjoint(bound.struck) else frame.pressed | _CLICK
    return structs.replace(frame, held=frame.held | _CLICK, pressed=pressed)
