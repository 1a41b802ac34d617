"""Runs a level's triggers: groups arrive, objectives are given and judged, and the radio talks."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace

from vrgame.content.fields import Side
from vrgame.content.level import Level
from vrgame.content.level_sections import COMBAT, PLAYER, Group, Objective, Radio, Task, Trigger
from vrgame.content.phrase import Phrase
from vrgame.frame.commands import (
    LONGEST_WORDS,
    MOST_BRIEFED,
    MOST_COUNTED,
    MOST_NOTES,
    Announce,
    Brief,
    Decide,
    Note,
    Remember,
    Scripted,
)
from vrgame.frame.snapshot import NOBODY, TICK_RATE, Goal, Message, Outcome
from vrgame.sim.mission.census import CENSUS, take_census
from vrgame.sim.mission.deeds import Deeds
from vrgame.sim.roster import Roster, bring_in
from vrgame.sim.state import State

LINE_TICKS = 4 * TICK_RATE
"""The least time for which a line stays the latest on the radio."""
SHOWN_TICKS = 8 * TICK_RATE
"""How long a finished objective stays among the goals."""
UNNAMED_SPEAKER = Phrase("Control", "speaker")

_TASKS = {
    Task.DESTROY: Phrase("Destroy: {group}"),
    Task.DISARM: Phrase("Shoot the turrets off: {group}"),
    Task.DISABLE: Phrase("Shoot the engines off: {group}"),
    Task.PROTECT: Phrase("Protect: {group}"),
}


class Count(NamedTuple):
    """A row of the census."""

    flying: int
    departed: int
    hull: float
    turrets: int
    engines: int


@dataclass
class Progress:
    """All of a script that changes. Groups, objectives and lines go by their index."""

    due: dict[Trigger, int] = field(default_factory=dict)
    """The tick at which each trigger that has been met takes effect."""
    awaited: list[int] = field(default_factory=list)
    """The groups that have yet to come."""
    arrived: dict[int, Count] = field(default_factory=dict)
    """Each group that the script names, as it was when it came."""
    given: dict[int, Goal] = field(default_factory=dict)
    finished: dict[int, int] = field(default_factory=dict)
    """The tick at which each objective was won."""
    cued: list[int] = field(default_factory=list)
    waiting: list[int] = field(default_factory=list)
    message: Message | None = None
    goals: tuple[Goal, ...] = ()
    outcome: Outcome = Outcome.RUNNING
    verdict: str = ""
    briefed: dict[str, Goal] = field(default_factory=dict)
    """The objectives that commands have given. They decide nothing, and end `goals`."""
    notes: dict[str, Note] = field(default_factory=dict)

    @property
    def own_goals(self) -> tuple[Goal, ...]:
        return self.goals[: len(self.goals) - len(self.briefed)]


class Script:
    def __init__(self, roster: Roster, state: State, deeds: Deeds | None = None) -> None:
        self._deeds = deeds
        self.progress = Progress(awaited=list(range(len(roster.groups))))
        self._roster, self._level, self._state = roster, roster.level, state
        self._watched = {name: n for n, name in enumerate(_named_groups(self._level))}
        watched_rows = (roster.rows[roster.index[name]] for name in self._watched)
        self._spans = np.array([(rows.start, rows.stop) for rows in watched_rows])
        self._census = np.zeros(len(self._watched), CENSUS)
        self._counts: list[Any] = []
        self._named = {o.name: index for index, o in enumerate(self._level.objective) if o.name}
        self._tick = 0

    def review(self, tick: int) -> None:
        self._tick = tick
        self._recount()
        if self.progress.outcome is Outcome.RUNNING:
            for index in tuple(self.progress.awaited):
                if self._has_come(self._roster.groups[index].when):
                    self._bring_in(index, self._roster.groups[index])
            self._review_goals()
            self._judge()
        if self.progress.outcome is not Outcome.LOST:
            self._run_radio()

    def obey(self, command: Scripted, tick: int) -> None:
        progress = self.progress
        if isinstance(command, Announce):
            words = (each[:LONGEST_WORDS] for each in (command.speaker, command.text))
            progress.message = Message(tick, *words)
        elif progress.outcome is Outcome.RUNNING and isinstance(command, Decide):
            progress.outcome = Outcome.WON if command.won else Outcome.LOST
            progress.verdict = command.verdict[:LONGEST_WORDS]
        elif isinstance(command, Remember):
            _remember(progress.notes, command)
        elif isinstance(command, Brief):
            own = progress.own_goals
            _brief(progress.briefed, command)
            progress.goals = (*own, *progress.briefed.values())

    def reword(self) -> None:
        """A save holds a goal's text as plain English, which cannot be translated."""
        self._recount()
        progress, objectives = self.progress, self._level.objective
        texts = {
            str(text): text for text in (self._goal(objectives[n]).text for n in progress.given)
        }

        def worded(goal: Goal) -> Goal:
            return replace(goal, text=texts.get(goal.text, goal.text))

        progress.given = {index: worded(goal) for index, goal in progress.given.items()}
        progress.goals = tuple(map(worded, progress.goals))

    def wanted_groups(self) -> list[int]:
        """The groups that the player is now asked to attack."""
        goals = (goal for goal in self.progress.goals if goal.group != NOBODY)
        return [g.group for g in goals if not g.protect and g.outcome is Outcome.RUNNING]

    def _recount(self) -> None:
        take_census(self._state, self._spans, self._census)
        self._counts = self._census.tolist()

    def _count(self, name: str) -> Count:
        return Count._make(self._counts[self._watched[name]])

    def _bring_in(self, index: int, group: Group) -> None:
        rows = self._roster.rows[index]
        under_way = group.route or group.side is Side.ENEMY or group.squadron > 1
        speed = float(group.throttle) if under_way else 0.0
        bring_in(self._state, rows.start, rows.stop, speed, group.hangar is not None)
        self.progress.awaited.remove(index)
        if group.name in self._watched and self._roster.index[group.name] == index:
            self._recount()
            self.progress.arrived[index] = self._count(group.name)

    def _has_come(self, trigger: Trigger | None) -> bool:
        if trigger is None:
            return True
        due = self.progress.due.get(trigger)
        if due is None and self._is_met(trigger):
            due = self.progress.due[trigger] = self._tick + round(trigger.delay * TICK_RATE)
        late = trigger.latest is not None and self._tick >= trigger.latest * TICK_RATE
        return late or (due is not None and self._tick >= due)

    def _is_met(self, trigger: Trigger) -> bool:
        if trigger.completed:
            return self._named[trigger.completed] in self.progress.finished
        name = trigger.arrived or trigger.destroyed or trigger.damaged
        if name is None:
            return True
        whole = self.progress.arrived.get(self._roster.index[name])
        if whole is None or trigger.arrived:
            return whole is not None
        count = self._count(name)
        if trigger.destroyed:
            return count.flying + count.departed <= trigger.left
        return count.hull <= trigger.hull * whole.hull

    def _review_goals(self) -> None:
        progress = self.progress
        for index, objective in enumerate(self._level.objective):
            here = index not in progress.finished and self._is_here(objective.group)
            if here and (index in progress.given or self._has_come(objective.when)):
                progress.given[index] = self._goal(objective)
                if progress.given[index].outcome is Outcome.WON:
                    progress.finished[index] = self._tick
        progress.goals = tuple(
            goal
            for index, goal in progress.given.items()
            if self._tick - progress.finished.get(index, self._tick) < SHOWN_TICKS
        ) + tuple(progress.briefed.values())
        if self._deeds:
            deeds = (index for index, goal in progress.given.items() if goal.group == NOBODY)
            self._deeds.pursue(next((n for n in deeds if n not in progress.finished), NOBODY))

    def _is_here(self, name: str) -> bool:
        return self._roster.index[name] in self.progress.arrived

    def _goal(self, objective: Objective) -> Goal:
        task, index = objective.task, self._roster.index[objective.group]
        if self._deeds and task not in COMBAT:
            goal = self._deeds.goal(objective)
            gone = task is Task.DOCK and not self._count(objective.group).flying
            return replace(goal, group=index, protect=True, outcome=Outcome.LOST) if gone else goal
        text = objective.text or _TASKS[task].filled(group=self._roster.groups[index].label)
        count = self._count(objective.group)
        left, total = _left(task, count), _left(task, self.progress.arrived[index])
        if task is Task.PROTECT:
            safe = Outcome.WON if left else Outcome.LOST
            return Goal(text, index, True, Outcome.RUNNING if count.flying else safe, 0, 0)
        escaping = Outcome.RUNNING if count.flying else Outcome.LOST
        return Goal(text, index, False, escaping if left else Outcome.WON, total - left, total)

    def _judge(self) -> None:
        """Won when every attack is done or, with none, when all that is protected has left."""
        progress, objectives = self.progress, self._level.objective
        failed = next((g for g in progress.given.values() if g.outcome is Outcome.LOST), None)
        if not self._count(PLAYER).flying:
            progress.outcome, progress.verdict = Outcome.LOST, Phrase("Your ship was destroyed")
        elif failed:
            fate = Phrase("{group} was destroyed") if failed.protect else Phrase("{group} got away")
            progress.outcome = Outcome.LOST
            progress.verdict = fate.filled(group=self._roster.groups[failed.group].label)
        elif progress.finished:
            attacks = [i for i, o in enumerate(objectives) if o.protect is None]
            if all(index in progress.finished for index in attacks or range(len(objectives))):
                progress.outcome, progress.verdict = (
                    Outcome.WON,
                    Phrase("Every objective is complete"),
                )
                own = (replace(g, outcome=Outcome.WON) for g in progress.own_goals)
                progress.goals = (*own, *progress.briefed.values())

    def _run_radio(self) -> None:
        progress = self.progress
        for index, line in enumerate(self._level.radio):
            if index not in progress.cued and self._has_come(line.when):
                progress.cued.append(index)
                progress.waiting.append(index)
        if progress.message and self._tick - progress.message.tick < LINE_TICKS:
            return
        while progress.waiting:
            line = self._level.radio[progress.waiting.pop(0)]
            if line.speaker is None:
                progress.message = Message(self._tick, UNNAMED_SPEAKER, line.text)
                return
            if self._count(line.speaker).flying:
                speaker = self._roster.groups[self._roster.index[line.speaker]].label
                progress.message = Message(self._tick, speaker, line.text)
                return


def _brief(briefed: dict[str, Goal], brief: Brief) -> None:
    name = brief.name[:LONGEST_WORDS]
    if not brief.text:
        briefed.pop(name, None)
    elif name in briefed or len(briefed) < MOST_BRIEFED:
        outcome = {None: Outcome.RUNNING, True: Outcome.WON, False: Outcome.LOST}[brief.won]
        done, total = (min(max(each, 0), MOST_COUNTED) for each in (brief.done, brief.total))
        briefed[name] = Goal(brief.text[:LONGEST_WORDS], NOBODY, False, outcome, done, total)


def _remember(notes: dict[str, Note], note: Remember) -> None:
    name, value = note.name[:LONGEST_WORDS], note.value
    if value is None:
        notes.pop(name, None)
    elif name in notes or len(notes) < MOST_NOTES:
        notes[name] = value[:LONGEST_WORDS] if isinstance(value, str) else value


def _named_groups(level: Level) -> list[str]:
    """Only these are ever counted, so the rest of a battle costs the script nothing."""
    sections: tuple[Group | Objective | Radio, ...] = (*level.group, *level.objective, *level.radio)
    names = [
        *(objective.group for objective in level.objective),
        *(line.speaker for line in level.radio),
        *(w.arrived or w.destroyed or w.damaged for each in sections if (w := each.when)),
    ]
    return [name for name in dict.fromkeys((PLAYER, *names)) if name]


def _left(task: Task, count: Count) -> int:
    """How many ships or parts a task still has before it."""
    if task is Task.DISARM:
        return count.turrets
    return count.engines if task is Task.DISABLE else count.flying + count.departed
