"""Where a step crosses a gate's plane."""

from typing import NamedTuple

from vrgame.content.racing.course import HEADROOM
from vrgame.maths.pose import Pose
from vrgame.maths.vector import Vec, lerp

NEARBY = 2.5
"""Widths of a gate from its middle within which going by is missing it."""


class Crossing(NamedTuple):
    share: float
    """Of the step."""
    is_through: bool


def crossing(gate_from_yard: Pose, width: float, start: Vec, end: Vec) -> Crossing | None:
    """Forwards, through it or near it, however long the step is."""
    start, end = gate_from_yard.apply(start), gate_from_yard.apply(end)
    if not start[2] > 0.0 >= end[2]:
        return None
    share = start[2] / (start[2] - end[2])
    x, y, _ = lerp(start, end, share)
    if abs(x) > NEARBY * width:
        return None
    return Crossing(share, abs(x) <= width / 2 and abs(y) <= HEADROOM * width)
