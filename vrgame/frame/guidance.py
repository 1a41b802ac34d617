"""`Guidance`: what a script shows the player. It is all that the autopilot knows of that script.

Places are in the player's yard or, with none, in the level.
"""

import re
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from vrgame.content.workshop.arranging import carried
from vrgame.content.workshop.design import Design
from vrgame.frame.works import STILL
from vrgame.maths.kernels import Table
from vrgame.maths.vector import Vec

CONTROL = re.compile(r"\{([a-z_]+(?: [a-z_]+)?[+-]?)\}")
"""In a text, it stands for the control that does that action."""


class Marker(NamedTuple):
    position: Vec
    """On the ground."""
    radius: float
    stop: bool = False


@dataclass(frozen=True, eq=False)
class Guidance:
    text: str
    title: str = ""
    done: int = 0
    total: int = 0
    mistake: bool = False
    at: Vec | None = None
    parts: tuple[int, ...] = ()
    ghosts: Design | None = None
    """Places that wait for parts."""
    on: int = STILL
    """The part in whose space the ghosts are."""
    markers: tuple[Marker, ...] = ()
    """In the order in which to go to them."""

    @property
    def actions(self) -> list[str]:
        """Those whose controls it names."""
        return [each for named in CONTROL.findall(self.text) for each in named.rstrip("+-").split()]

    def parts_in(self, design: Design) -> list[int]:
        return [part for part in self.parts if _has(design, part)]

    def ghosts_in(self, design: Design) -> Table | None:
        """`PART` rows in the yard."""
        if self.ghosts and self.on != STILL:
            is_there = _has(design, self.on)
            return carried(self.ghosts, design.pose(self.on)).parts if is_there else None
        return self.ghosts.parts if self.ghosts else None

    def place_in(self, design: Design) -> Vec | None:
        """What it is about."""
        if self.at:
            return self.at
        if parts := self.parts_in(design):
            return design.pose(parts[0]).position
        if (ghosts := self.ghosts_in(design)) is not None:
            return Design(ghosts).pose(0).position
        return self.markers[0].position if self.markers else None


class Praise(NamedTuple):
    text: str
    tick: int


def _has(design: Design, part: int) -> bool:
    return bool(np.any(design.parts["state"][part : part + 1]))
