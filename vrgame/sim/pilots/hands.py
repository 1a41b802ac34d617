"""Reads off what a pilot outside the world wants, so that it can be sent as commands."""

from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table, shared
from vrgame.maths.vector import Vec, scale

STEPS = 512
"""Positions of a stick to each side of its centre. Coarse numbers make small recordings."""


@direct_kernel
def read_hands(
    pilots: Table, controls: Table
) -> tuple[tuple[Vec, Vec, Vec, bool, bool], bool, bool]:
    """The fields of a `Fly`, and whether the pilot has asked for a warhead and for a decoy."""
    pilot, own = pilots[0], controls[0]
    launch, release = pilot["launch"] != 0, pilot["release"] != 0
    pilot["launch"] = pilot["release"] = False
    move, turn, aim = _coarse(own["move"]), _coarse(own["turn"]), _coarse(own["aim"])
    return (move, turn, aim, own["boost"] != 0, own["fire"] != 0), launch, release


@shared
def _coarse(axes: Table) -> Vec:
    x, y, z = scale(axes, STEPS)
    return round(x) / STEPS, round(y) / STEPS, round(z) / STEPS
