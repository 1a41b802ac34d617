"""What culling for the eyes and for the sun share: sorting picks into the commands of a draw."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.vector import Vec

MOST_INSTANCES = 32_768
"""What buffers are made for. A scene with more is drawn, but first costs a frame to grow them."""

PICK = np.dtype(
    [
        ("instance", "i4"),
        ("group", "i4"),  # those of one group are drawn by one command
        ("cascade", "i4"),  # or the probe's layer
        ("share", "f4"),  # of its size that is drawn
    ]
)
"""An instance that is to be drawn."""


class Draws(NamedTuple):
    rows: Table
    commands: Table
    """These two are mapped, for a kernel to fill. The rest is its scratch."""
    picks: Table
    counts: NDArray[np.int64]
    """Of each group's picks."""


@shared
def store_with(into: NDArray[np.float32], three: Vec, last: float) -> None:
    into[0], into[1], into[2], into[3] = three[0], three[1], three[2], last


@shared
def count_groups(draws: Draws, picked: int) -> None:
    for group in range(len(draws.counts)):
        draws.counts[group] = 0
    for i in range(picked):
        draws.counts[draws.picks[i]["group"]] += 1


@shared
def counts_to_starts(counts: NDArray[np.int64], first: int) -> None:
    """Put in place of each group's count the row at which it starts."""
    for group in range(len(counts)):
        counts[group], first = first, first + counts[group]


@shared
def write_command(command: Row, level: Row, glass: bool, first: int, instances: int) -> None:
    command["indices"] = level["glass"] if glass else level["solid"]
    command["instances"] = instances
    command["first_index"] = level["first_glass"] if glass else level["first_solid"]
    command["first_vertex"] = level["first_vertex"]
    command["first_instance"] = first


@shared
def command_levels(draws: Draws, levels: Table, picked: int) -> int:
    """For picks grouped by level: count the commands written, and leave each group's first row."""
    count_groups(draws, picked)
    written = first = 0
    for level in range(len(draws.counts)):
        count = draws.counts[level]
        if count:
            write_command(draws.commands[written], levels[level], False, first, count)
            written, first = written + 1, first + count
    counts_to_starts(draws.counts, 0)
    return written
