"""What the belt asks of a tool."""

from collections.abc import Callable
from typing import NamedTuple

from vrgame.frame.building import Mark, Markup
from vrgame.frame.commands import Command
from vrgame.maths.kernels import Table
from vrgame.modes.building.aim import Aim
from vrgame.modes.building.bench import Bench, Subject
from vrgame.present.presenter import Overlay
from vrgame.ui.building.pen import Pen
from vrgame.ui.quads import Quads


class Deed(NamedTuple):
    """A button on the belt, and what the action of that name does just now."""

    label: str
    action: str
    do: Callable[[], None]
    """It answers for itself, but may raise `Refused`."""
    lit: bool = False
    shown: bool = True
    """One that is not still hears its action, if only to say why it cannot be done."""
    enabled: bool = True


Uses = list[tuple[str, str]]
"""Actions, and what each would do where the pointer is."""
Marks = list[tuple[Mark, Table | int]]


class Handtool:
    panel: tuple[Subject, str] | None = None
    """What it is set by, and that one's marked title."""

    def __init__(self, bench: Bench) -> None:
        self.bench, self.editor = bench, bench.editor

    @property
    def is_dragging(self) -> bool:
        """The pointer then passes over the belt and the panels."""
        return False

    @property
    def is_empty(self) -> bool:
        """It holds nothing, and is not halfway through anything."""
        return not self.is_dragging

    @property
    def is_aiming(self) -> bool:
        """A press would be for the part that is pointed at."""
        return not self.is_dragging

    @property
    def among(self) -> Table | None:
        """Which rows the pointer meets, if not all."""
        return None

    def work(self, aim: Aim) -> None:
        """It may raise `Refused`."""

    def drop(self) -> None:
        """Give up whatever is under way."""

    def uses(self, aim: Aim) -> Uses:
        return []

    def deeds(self) -> list[Deed]:
        return []

    def commands(self, tick: int) -> list[Command]:
        return []

    def show(self, aim: Aim, pen: Pen) -> Overlay:
        """In the yard's space."""
        return Overlay()


def shown(marks: Marks, quads: Quads = b"") -> Overlay:
    return Overlay(quads, markup=Markup(tuple(marks)))
