"""`History`: the steps that can be undone and redone."""

from collections import deque
from collections.abc import Hashable
from dataclasses import dataclass

from vrgame.content.workshop.deltas import composed
from vrgame.content.workshop.patches import Delta
from vrgame.workshop.focus import Focus

MOST_STEPS = 256


@dataclass(frozen=True, eq=False)
class Step:
    title: str
    before: Focus
    after: Focus
    forward: Delta = ()
    backward: Delta = ()
    gesture: Hashable = None

    def then(self, later: "Step") -> "Step":
        """The two as one."""
        forward = composed(self.forward, later.forward)
        backward = composed(later.backward, self.backward)
        return Step(self.title, self.before, later.after, forward, backward, self.gesture)


class History:
    def __init__(self) -> None:
        self.done: deque[Step] = deque(maxlen=MOST_STEPS)
        """The latest is last."""
        self.undone: list[Step] = []
        """The next to be redone is last."""
        self.gesture: Hashable = None
        """A step that has this one is more of the latest step."""

    def add(self, step: Step) -> None:
        if step.gesture is not None and step.gesture == self.gesture:
            step = self.done.pop().then(step)
        self.done.append(step)
        self.undone.clear()
        self.gesture = step.gesture

    def went_back(self) -> None:
        self.undone.append(self.done.pop())
        self.gesture = None

    def went_forward(self) -> None:
        self.done.append(self.undone.pop())
        self.gesture = None

    def copy(self) -> "History":
        other = History()
        other.done, other.undone, other.gesture = self.done.copy(), self.undone.copy(), self.gesture
        return other
