"""What the wingmen have a mind to say, and which of them says it in what words."""

import math
from random import Random
from typing import NamedTuple

from vrgame.content.speech.lines import Timing
from vrgame.content.speech.repertoire import Repertoire
from vrgame.content.speech.topics import Topic
from vrgame.frame.snapshot import NOBODY
from vrgame.frame.speech import Line
from vrgame.maths.kernels import Table

REACTION = 0.45
"""Seconds before anyone speaks of a thing. The level's script has had its say by then."""
ANSWERS = (Topic.COVER_ME, Topic.ATTACK_MY_TARGET, Topic.FORM_UP, Topic.NO_TARGET)


class Wingman(NamedTuple):
    name: str
    voice: str
    rows: slice

    def is_flying(self, ships: Table) -> bool:
        return bool(ships["handle"][self.rows].max() != NOBODY)


class Remark(NamedTuple):
    when: float
    subject: int
    """The only wingman who can make it, or NOBODY for any."""


class Chatter:
    def __init__(self, wing: list[Wingman], repertoire: Repertoire, timing: Timing) -> None:
        self.waiting: dict[Topic, Remark] = {}
        self._wing, self._repertoire, self._timing = wing, repertoire, timing
        self._rules = {topic: timing.situations[topic.key] for topic in Topic}
        self._next = dict.fromkeys(Topic, 0.0)
        self._said: dict[str, float] = {}

    def note(self, topic: Topic, now: float, subject: int = NOBODY) -> None:
        if topic in ANSWERS:
            self.waiting = {t: each for t, each in self.waiting.items() if t not in ANSWERS}
        if now >= self._next[topic] and not self._is_fresh(topic, now):
            self.waiting[topic] = Remark(now, subject)

    def take(self, now: float, silent_for: float, ships: Table) -> Line | None:
        """The line for the weightiest remark that is still fresh and can be made."""
        for topic in sorted(self.waiting, key=lambda each: -self._rules[each].priority):
            remark, rule = self.waiting[topic], self._rules[topic]
            if not self._is_fresh(topic, now):
                del self.waiting[topic]
            elif now >= remark.when + REACTION and (rule.urgent or silent_for > self._timing.quiet):
                del self.waiting[topic]
                dice = Random(remark.when + topic)
                if dice.random() < rule.chance and (line := self._word(topic, remark, ships, now)):
                    self._next[topic], self._said[line.text] = now + rule.gap, now
                    return line
        return None

    def _is_fresh(self, topic: Topic, now: float) -> bool:
        remark = self.waiting.get(topic)
        return remark is not None and now <= remark.when + REACTION + self._rules[topic].fresh

    def _word(self, topic: Topic, remark: Remark, ships: Table, now: float) -> Line | None:
        """Of the lines not heard lately, one that has gone unheard for longest."""
        able = self._wing if remark.subject == NOBODY else [self._wing[remark.subject]]
        choices = [
            (self._said.get(text, -math.inf), wingman, text)
            for wingman in able
            if wingman.is_flying(ships)
            for text in self._repertoire.texts(wingman.voice, topic)
        ]
        oldest = min((said for said, _, _ in choices), default=now)
        if not choices or now - oldest < self._timing.repeat:
            return None
        _, wingman, text = Random(now).choice([each for each in choices if each[0] == oldest])
        voice = self._repertoire.recording(wingman.voice, text)
        return Line(wingman.name, text, topic, *voice)
