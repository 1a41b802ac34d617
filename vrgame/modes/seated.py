"""In the pilot's seat: turns each frame's input into each tick's commands."""

from collections.abc import Mapping, Sequence

from vrgame.content.language import tr
from vrgame.content.settings import Controls, MainHand
from vrgame.frame.commands import (
    Aid,
    Bus,
    Command,
    Configure,
    Device,
    Direct,
    Divert,
    Duty,
    Fly,
    Launch,
    Operate,
    Pick,
    Store,
    Target,
    Toggle,
)
from vrgame.frame.input import FrameInput
from vrgame.frame.snapshot import NOBODY, Snapshot, row_of
from vrgame.maths.quaternion import Quat, quat
from vrgame.maths.vector import FORWARD, Vec, add, vec
from vrgame.modes.answers import Answers
from vrgame.modes.bindings import Context, Cycle, Order
from vrgame.modes.coach import Lesson
from vrgame.modes.controls.devices import devices_in
from vrgame.modes.controls.layouts import Layouts
from vrgame.modes.controls.reader import Reader
from vrgame.modes.cursor import Cursor
from vrgame.modes.intent import Intent
from vrgame.modes.levers import Levers, limited
from vrgame.modes.prompts import Prompts
from vrgame.ui.situation import Aim

SENDER = 0


class Seated:
    def __init__(self, prompts: Prompts | None = None, context: Context = Context.BATTLE) -> None:
        """Without `prompts` and their layouts, the bindings are the game's own."""
        self._prompts = prompts or Prompts(Layouts())
        self._reader = Reader(self._prompts.layouts, context)
        self._words: Mapping[Lesson, str] | None = None
        self.levers = Levers()
        self.answers = Answers()
        self._cursor = Cursor()
        self._gaze: Vec | None = None
        self._presses: list[Order] = []
        self._tapped = False
        self._controls = Controls()
        self._configured: Controls | None = None

    def let_go(self) -> None:
        """Centre everything, and ignore the trigger until it has been released."""
        self.levers, self._presses, self._tapped = Levers(), [], False
        self._reader.let_go()
        self._cursor.release()

    def read(
        self,
        frame: FrameInput,
        level_from_ship: Quat,
        controls: Controls,
        intents: Sequence[Intent] = (),
    ) -> None:
        """Take in what the other ways of flying ask, and what they left of a frame.

        `level_from_ship` is as the pilot last saw it.
        """
        self._controls, self._words = controls, None
        bound = self._reader.read(
            devices_in(frame, controls.hand), frame.time, controls.invert_pitch
        )
        self.levers = bound.levers
        for intent in intents:
            self.levers += intent.levers
            self._words = intent.words or self._words
        self._presses += self.answers.gather([bound, *intents])
        # A tap can begin and end between two ticks, and must still fire.
        self._tapped |= self.levers.fire
        if self.levers.turn[:2] != (0, 0):
            self._cursor.release()
        else:
            self._cursor.push(frame.mouse_motion, level_from_ship, controls)
        self._gaze = frame.head.forward if frame.tracked else None

    def pauses(self, frame: FrameInput, main: MainHand) -> bool:
        return bool(frame.pressed or frame.joysticks) and self._reader.pauses(
            devices_in(frame, main)
        )

    def hint(self, lesson: Lesson) -> str:
        """How to do it with what the player is flying by."""
        if self._words and lesson in self._words:
            return tr(self._words[lesson])
        return self._prompts.hint(lesson)

    def aim(self, level_from_ship: Quat) -> Aim:
        """The guns follow the mouse while it is steering, and otherwise a tracked head."""
        if self._cursor.steering:
            return Aim(self._cursor.seen_from(level_from_ship), True, self.levers.fire)
        return Aim(self._gaze or FORWARD, False, self.levers.fire)

    def release_cursor(self) -> None:
        self._cursor.release()

    def commands(self, latest: Snapshot) -> list[Command]:
        """For the tick after `latest`."""
        if (row := row_of(latest.ships, latest.player.ship)) == NOBODY:
            return self._configuring(latest.tick)
        orientation, spin = quat(latest.ships[row]["orientation"]), vec(latest.ships[row]["spin"])
        commands = self.steering(latest.tick, orientation, spin)
        if presses := self.take_presses():
            aim = self.aim(orientation).direction
            commands += [_command(press, latest, aim) for press in presses]
        return commands

    def steering(self, tick: int, orientation: Quat, spin: Vec) -> list[Command]:
        """All but the presses, for anything that has that orientation and that spin of its own."""
        aim, levers = self.aim(orientation).direction, self.levers
        turn = limited(add(levers.turn, (*self._cursor.turn(orientation, spin), 0.0)))
        boost = levers.boost and levers.move[2] <= 0  # A boost is always ahead, so reverse wins.
        fire, self._tapped = levers.fire or self._tapped, False
        return [*self._configuring(tick), Fly(SENDER, tick, levers.move, turn, aim, boost, fire)]

    def take_presses(self) -> list[Order]:
        presses, self._presses = self._presses, []
        return presses

    def _configuring(self, tick: int) -> list[Command]:
        if (controls := self._controls) == self._configured:
            return []
        self._configured = controls
        aids = controls.stabilisers, controls.auto_aim, controls.fixed_guns
        return [Configure(SENDER, tick, *aids)]


def _command(press: Order, latest: Snapshot, aim: Vec) -> Command:
    tick, player = latest.tick, latest.player
    match press:
        case Pick():
            return Target(SENDER, tick, press, aim)
        case Aid():
            return Toggle(SENDER, tick, press)
        case Store():
            return Launch(SENDER, tick, press)
        case Bus():
            return Divert(SENDER, tick, press)
        case Duty():
            return Direct(SENDER, tick, press)
        case Device():
            return Operate(SENDER, tick, press)
        case Cycle.POWER:
            return Divert(SENDER, tick, Bus((player.bus + 1) % len(Bus)))
        case Cycle.ORDERS:
            return Direct(SENDER, tick, Duty((player.duty + 1) % len(Duty)))
