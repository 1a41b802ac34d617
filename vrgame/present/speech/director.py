"""Gives the floor to one line at a time: a warning, else the level's script, else a wingman."""

import math
from collections import deque
from random import Random
from typing import NamedTuple

import numpy as np

from vrgame.content.level import Level
from vrgame.content.sounds.signals import SAMPLE_RATE
from vrgame.content.speech.cast import Cast, wingmen_of
from vrgame.content.speech.lines import SHIP, load_timing
from vrgame.content.speech.repertoire import Repertoire
from vrgame.content.speech.topics import WARNINGS, Topic
from vrgame.frame.snapshot import NOBODY, TICK, Message, Outcome, Snapshot
from vrgame.frame.speech import Captions, Line, Speech
from vrgame.maths.kernels import Table
from vrgame.present.speech import watch
from vrgame.present.speech.captions import Captioner
from vrgame.present.speech.chatter import Chatter, Wingman
from vrgame.present.speech.warnings import Warnings
from vrgame.sim.roster import Roster
from vrgame.sim.wingmen import ANSWERS, NO_MARK

BREATH = 0.2
"""Seconds between one line and the next."""
UNRECORDED = 3.5
"""Seconds for which a line with no recording has the floor: less than the script leaves."""
UNRECORDED_WARNING = 1.2
NEARLY_DONE = 0.7
"""With no more than these seconds to go, a remark is let finish before the script."""
RECAP = 0.6
"""Seconds by which a scripted line goes back, after a warning has cut in on it."""

_ANSWERS = {text: Topic[duty.name] for duty, text in ANSWERS.items()} | {NO_MARK: Topic.NO_TARGET}


class Turn(NamedTuple):
    line: Line
    start: float
    end: float


STALE = 10.0
"""Seconds after which a saved flight's last line is not said again."""


class Director:
    def __init__(self, level: Level, kinds: Table, first: Snapshot) -> None:
        self._repertoire, self._timing = Repertoire(), load_timing()
        self._cast, self._kinds = Cast(level, self._repertoire.voices), kinds
        roster = Roster(level)
        self._wing = [
            Wingman(g.label, self._cast.voice_of(g.label), roster.rows[roster.index[g.name]])
            for g in wingmen_of(level)
        ]
        self._wing_of_row = np.full(len(first.ships), NOBODY, np.int16)
        for index, wingman in enumerate(self._wing):
            self._wing_of_row[wingman.rows] = index
        self._subjects = np.zeros(len(Topic), np.int64)
        self._chatter = Chatter(self._wing, self._repertoire, self._timing)
        self._warnings = Warnings(self._timing, self._standing(first, 0))
        self._captioner = Captioner()
        self._script: deque[Speech] = deque()
        stale = first.message and (first.tick - first.message.tick) * TICK > STALE
        self._message: Message | None = first.message if stale else None
        self._outcome = Outcome.RUNNING
        self._turn: Turn | None = None
        self._now = self._fought = 0.0
        self._silent_since = -math.inf
        watch.is_peaceful(first.ships, first.player.ship)  # Compile it now rather than in flight.
        self.notice(first)

    @property
    def speech(self) -> Speech | None:
        turn = self._turn
        return Speech(turn.line, self._now - turn.start) if turn else None

    def captions(self, wanted: bool) -> Captions:
        return self._captioner.shown(self._now, wanted)

    def notice(self, snapshot: Snapshot) -> None:
        """Take in the snapshot of each tick, in order."""
        now = self._now = snapshot.tick * TICK
        warnings = self._warnings
        standing = self._standing(snapshot, warnings.standing)
        if standing == NOBODY:
            warnings.due.clear()
        elif standing != warnings.standing:
            warnings.change(standing, now)
        if snapshot.message is not self._message:
            self._hear(snapshot.message)
        if self._wing:
            self._look_out(snapshot)
        if snapshot.outcome is not self._outcome:
            self._conclude(snapshot.outcome, standing != NOBODY)
        if self._turn and now >= self._turn.end:
            self._end_turn()
        if warnings.due or self._script or self._chatter.waiting:
            self._give_floor(snapshot.ships)

    def _standing(self, snapshot: Snapshot, before: int) -> int:
        player, tables = snapshot.player, (snapshot.ships, self._kinds, snapshot.ordnance)
        return watch.standing_warnings(
            *tables, player.ship, player.boundary, player.decoys, player.warheads, before
        )

    def _hear(self, message: Message | None) -> None:
        before, self._message = self._message, message
        if message is None or message == before:
            return
        if message.text in _ANSWERS and any(w.name == message.speaker for w in self._wing):
            self._chatter.note(_ANSWERS[message.text], self._now)
        else:
            voice = self._repertoire.recording(self._cast.voice_of(message.speaker), message.text)
            self._script.append(Speech(Line(message.speaker, message.text, None, *voice), 0.0))

    def _look_out(self, snapshot: Snapshot) -> None:
        now, me, chatter = self._now, snapshot.player.ship, self._chatter
        news, fighting = watch.gather_news(
            self._subjects, snapshot.events, self._kinds, self._wing_of_row, me
        )
        bereaved = news >> Topic.WINGMAN_LOST & 1
        if bereaved and self._turn and self._is_lost(self._turn.line, snapshot.ships):
            self._end_turn()
        if snapshot.outcome is not Outcome.RUNNING:
            return
        if news and snapshot.tick > 1:  # Those who are there from the start are no news.
            for topic in watch.topics_in(news):
                chatter.note(topic, now, int(self._subjects[topic]))
        if fighting:
            self._fought = now
        elif now > self._fought + self._timing.lull:
            self._fought = now
            if watch.is_peaceful(snapshot.ships, me):
                chatter.note(Topic.LULL, now)

    def _conclude(self, outcome: Outcome, flying: bool) -> None:
        self._outcome = outcome
        self._chatter.waiting.clear()
        if outcome is Outcome.WON:
            self._chatter.note(Topic.VICTORY, self._now)
        else:
            self._script.clear()
            self._chatter.note(Topic.DEFEAT if flying else Topic.YOU_ARE_LOST, self._now)

    def _give_floor(self, ships: Table) -> None:
        now, turn = self._now, self._turn
        silent_for = now - self._silent_since
        if (turn and turn.line.topic in WARNINGS) or silent_for < BREATH:
            return
        if self._warnings.due and (topic := self._warnings.take(now, bool(turn))) is not None:
            self._warn(topic)
        elif self._script:
            if not turn or (turn.line.topic is not None and turn.end - now > NEARLY_DONE):
                speech = self._script.popleft()
                if not self._is_lost(speech.line, ships):
                    self._begin(speech.line, speech.seconds)
        elif not turn:
            # A line that is only shown takes longer to read than it holds the floor.
            being_read = self.captions(wanted=False).radio
            if line := self._chatter.take(now, 0.0 if being_read else silent_for, ships):
                self._begin(line)

    def _warn(self, topic: Topic) -> None:
        if (cut := self.speech) and cut.line.topic is None and cut.line.samples is not None:
            self._script.appendleft(Speech(cut.line, max(cut.seconds - RECAP, 0.0)))
        text = Random(self._now).choice(self._repertoire.texts(SHIP, topic))
        self._begin(Line("", text, topic, *self._repertoire.recording(SHIP, text)))

    def _begin(self, line: Line, skipped: float = 0.0) -> None:
        seconds = UNRECORDED_WARNING if line.topic in WARNINGS else UNRECORDED
        seconds = seconds if line.samples is None else len(line.samples) / SAMPLE_RATE
        start = self._now - skipped
        self._turn = Turn(line, start, start + seconds)
        self._captioner.show(line, start, start + seconds)

    def _end_turn(self) -> None:
        self._turn, self._silent_since = None, self._now

    def _is_lost(self, line: Line, ships: Table) -> bool:
        """Whether it is a wingman's who flies no more."""
        named = [wingman for wingman in self._wing if wingman.name == line.speaker]
        return bool(named) and not any(wingman.is_flying(ships) for wingman in named)
