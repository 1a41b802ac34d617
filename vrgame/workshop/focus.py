"""`Focus`: all that an undo restores apart from the design."""

from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from vrgame.content.workshop.design import ATTACHMENT, MOST_PARTS, Design
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.vector import ZERO, Vec
from vrgame.workshop.draft import NONE, taken


class Tool(IntEnum):
    BUILDER = 0
    MATERIAL = 1
    PAINTER = 2
    LINKER = 3
    GRABBER = 4
    WORLD = 5


class Pivot(NamedTuple):
    """What a selection turns about. It has its part's axes."""

    part: int
    point: Vec = ZERO
    """In the part's space."""


@dataclass(frozen=True, eq=False)
class Kit:
    """A blueprint that is being put together by hand."""

    title: str
    plan: Design
    yard_from_plan: Pose
    built: Table
    """For each of the plan's rows, the part that was put there, or -1."""


@dataclass(frozen=True, eq=False)
class Focus:
    tool: Tool = Tool.BUILDER
    selection: Table = field(default_factory=lambda: NONE)
    pivot: Pivot | None = None
    parted: Table = field(default_factory=lambda: np.zeros(0, ATTACHMENT))
    """Attachments that were taken apart, whose types new ones in their places will have."""
    kit: Kit | None = None

    def same_as(self, other: "Focus") -> bool:
        return (
            (self.tool, self.pivot) == (other.tool, other.pivot)
            and self.kit is other.kit
            and self.selection.tobytes() == other.selection.tobytes()
        )

    def within(self, design: Design) -> "Focus":
        """Without the parts that are gone, whose rows others may take."""
        there = np.append(design.parts["state"], np.uint8(0)) != 0
        selection = self.selection[there.take(self.selection, mode="clip")]
        pivot = self.pivot if self.pivot and there.take(self.pivot.part, mode="clip") else None
        parted, kit = self.parted, self.kit
        if len(parted) and not (kept := there.take(parted["parts"], mode="clip")).all():
            parted = taken(parted, np.flatnonzero(kept.any(axis=1)))
            parted["parts"][~kept[kept.any(axis=1)]] = MOST_PARTS
        if kit and (lost := (kit.built >= 0) & ~there.take(kit.built, mode="clip")).any():
            kit = replace(kit, built=np.where(lost, -1, kit.built))
        return Focus(self.tool, selection, pivot, parted, kit)
