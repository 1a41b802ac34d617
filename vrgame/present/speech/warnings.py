"""Which warnings the ship owes its pilot."""

from vrgame.content.speech.lines import Timing
from vrgame.content.speech.topics import WARNINGS, Topic
from vrgame.present.speech.watch import topics_in

OUTDONE = {
    Topic.SHIELD_LOW: Topic.SHIELD_DOWN,
    Topic.SHIELD_RESTORED: Topic.SHIELD_LOW,
    Topic.HULL_DAMAGED: Topic.HULL_CRITICAL,
    Topic.BOUNDARY: Topic.TURNING_BACK,
}
"""While the second holds, the first would understate it."""


class Warnings:
    """One that comes is given, even if it has passed by its turn. Within its gap it must last."""

    def __init__(self, timing: Timing, standing: int) -> None:
        self._rules = {topic: timing.situations[topic.key] for topic in WARNINGS}
        # A ship that sets out with empty racks need not be told so.
        self.standing = standing & sum(1 << t for t in WARNINGS if not self._rules[t].urgent)
        self.due: dict[Topic, float] = {}
        self._next = dict.fromkeys(WARNINGS, 0.0)
        self._reminders: set[Topic] = set()
        self._shield_lost = False

    def change(self, standing: int, now: float) -> None:
        before, self.standing = self.standing, standing
        for topic in topics_in(standing & ~before):
            if topic is not Topic.SHIELD_RESTORED or self._shield_lost:
                self.due.setdefault(topic, max(now, self._next[topic]))
                self._reminders.discard(topic)
        for topic, due in list(self.due.items()):
            passed = not standing >> topic & 1 and (due > now or topic in self._reminders)
            if passed or (topic in OUTDONE and standing >> OUTDONE[topic] & 1):
                del self.due[topic]

    def take(self, now: float, only_urgent: bool) -> Topic | None:
        """The gravest that is due, which then counts as given."""
        rules = self._rules
        ready = [t for t, due in self.due.items() if due <= now and rules[t].urgent >= only_urgent]
        if not ready:
            return None
        topic = max(ready, key=lambda each: rules[each].priority)
        del self.due[topic]
        self._next[topic] = now + rules[topic].gap
        if topic in (Topic.SHIELD_DOWN, Topic.SHIELD_RESTORED):
            self._shield_lost = topic is Topic.SHIELD_DOWN
        if rules[topic].remind and topic not in self._reminders and self.standing >> topic & 1:
            self._reminders.add(topic)
            self.due[topic] = now + rules[topic].remind
        return topic
