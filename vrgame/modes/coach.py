"""Names one control at a time, when it is needed, until the player has used it."""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from typing import Protocol

from vrgame.content.fields import Side
from vrgame.content.fleet import Fleet
from vrgame.content.parts import Role
from vrgame.frame.commands import (
    Aid,
    Command,
    Direct,
    Divert,
    Fly,
    Launch,
    Pick,
    Store,
    Target,
    Toggle,
)
from vrgame.frame.snapshot import NOBODY, TICK, Snapshot, row_of
from vrgame.maths.vector import ZERO, length, sub, vec

PATIENCE = 12.0
"""Seconds for which a hint is shown before it is given up."""
REMINDER, REMINDED = 60.0, 20.0
"""Seconds from one showing of an objective's next step to the next, and how long each lasts."""
SETTLED = 3
"""Kills after which a player has attention to spare."""


class Lesson(Enum):
    DECOY = auto()
    THRUST = auto()
    STEER = auto()
    TARGET = auto()
    FIRE = auto()
    BOOST = auto()
    MATCH = auto()
    WARHEAD = auto()
    SUBSYSTEM = auto()
    POWER = auto()
    WINGMEN = auto()
    MAP = auto()
    AUTOPILOT = auto()
    WARP = auto()
    SCAN = auto()
    GEAR = auto()
    STAND = auto()
    LEAVE = auto()
    WALK = auto()
    TURN = auto()
    RAMP = auto()
    COURSE = auto()
    DISEMBARK = auto()
    SEEK = auto()
    RETURN = auto()
    SIT = auto()
    SINK = auto()
    LIFT = auto()
    TIME = auto()


class Syllabus(Protocol):
    @property
    def lessons(self) -> Sequence[Lesson]:
        """The most urgent is first."""

    def needed(self, latest: Snapshot) -> list[Lesson]: ...

    def shown_by(self, command: Command) -> list[Lesson]:
        """Those that whoever sends it has learnt."""

    def next_step(self, latest: Snapshot) -> Lesson | None:
        """Towards the objective. It is told whenever it is due, however well it is known."""


class Coach:
    def __init__(self, syllabus: Syllabus, words: Callable[[Lesson], str]) -> None:
        """A lesson for which there are no `words` at present is passed over."""
        self.hint = ""
        self._syllabus, self._words = syllabus, words
        self._left = dict.fromkeys(syllabus.lessons, PATIENCE)
        self._lesson: Lesson | None = None
        self._step: Lesson | None = None
        self._step_since = 0

    def watch(self, commands: Iterable[Command], latest: Snapshot) -> None:
        """Call once a tick."""
        for command in commands:
            for lesson in self._syllabus.shown_by(command):
                self._left.pop(lesson, None)
        if latest.tick % 15 == 0 or (self._lesson and self._lesson not in self._left):
            self._choose(latest)
        if self._lesson:
            self._left[self._lesson] -= TICK
            if self._left[self._lesson] <= 0:
                del self._left[self._lesson]
                self._lesson, self.hint = None, ""

    def _choose(self, latest: Snapshot) -> None:
        needed = self._syllabus.needed(latest) if self._left else []
        said = ((each, self._words(each)) for each in self._left if each in needed)
        self._lesson, self.hint = next((pair for pair in said if pair[1]), (None, ""))
        if (step := self._syllabus.next_step(latest)) is not self._step or self._lesson:
            self._step, self._step_since = step, latest.tick
        waited = (latest.tick - self._step_since) * TICK
        if step and not self._lesson and waited % REMINDER < REMINDED:
            self.hint = self._words(step)


class Fighting:
    lessons = tuple(Lesson)[: tuple(Lesson).index(Lesson.WINGMEN) + 1]

    def __init__(self, fleet: Fleet) -> None:
        self._kinds = fleet.tables.kinds

    def needed(self, latest: Snapshot) -> list[Lesson]:
        ships, basics = latest.ships, [Lesson.THRUST, Lesson.STEER]
        own = row_of(ships, latest.player.ship)
        row = NOBODY if own == NOBODY else row_of(ships, ships[own]["target"])
        if (latest.ordnance["target"] == latest.player.ship).any():
            basics.append(Lesson.DECOY)
        capital = row != NOBODY and self._kinds[ships[row]["kind"]]["role"] == Role.CAPITAL
        # Guns are taught first, but a bomber may never make a kill with them.
        if latest.player.lock >= 1 and latest.player.warheads and (latest.player.kills or capital):
            basics.append(Lesson.WARHEAD)
        if latest.player.kills >= SETTLED:
            basics += [Lesson.POWER, *([Lesson.WINGMEN] if latest.player.wingmen else [])]
        if row == NOBODY or ships[row]["side"] != Side.ENEMY:
            enemies = ((ships["side"] == Side.ENEMY) & (ships["handle"] != NOBODY)).any()
            return [*basics, Lesson.TARGET] if enemies else basics
        distance = length(sub(vec(ships[row]["position"]), vec(ships[own]["position"])))
        if distance > self._kinds[ships[own]["kind"]]["gun_range"]:
            return [*basics, Lesson.BOOST]
        if capital:
            return [*basics, Lesson.FIRE, Lesson.SUBSYSTEM]
        return [*basics, Lesson.FIRE, *([Lesson.MATCH] if latest.player.kills else [])]

    def next_step(self, latest: Snapshot) -> Lesson | None:
        return None

    def shown_by(self, command: Command) -> list[Lesson]:
        match command:
            case Fly():
                used = command.move[2] < 0, command.turn != ZERO, command.fire, command.boost
                lessons = Lesson.THRUST, Lesson.STEER, Lesson.FIRE, Lesson.BOOST
                return [lesson for lesson, done in zip(lessons, used, strict=True) if done]
            case Target():
                return [Lesson.SUBSYSTEM if command.pick is Pick.NEXT_SUBSYSTEM else Lesson.TARGET]
            case Launch():
                return [Lesson.DECOY if command.store is Store.DECOY else Lesson.WARHEAD]
            case Toggle(aid=Aid.MATCH_SPEED):
                return [Lesson.MATCH]
            case Divert():
                return [Lesson.POWER]
            case Direct():
                return [Lesson.WINGMEN]
        return []
