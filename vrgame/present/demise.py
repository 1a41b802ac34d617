"""The course of a great ship's death, on which its sight and its sound must agree."""

import math

from vrgame.content.parts import Role
from vrgame.maths.kernels import Row, shared

HULK_RADIUS = 30.0
"""A ship larger than this dies in a chain of blasts and leaves a hulk."""
CHAIN_GAP = 0.4
"""Seconds between the blasts of a chain: under three flashes a second."""


@shared
def leaves_hulk(kind: Row) -> bool:
    return bool(kind["radius"] > HULK_RADIUS and kind["role"] != Role.ROCK.value)


@shared
def chain_links(radius: float) -> int:
    """How many blasts come before the hull breaks."""
    return int(0.65 * math.sqrt(radius))
