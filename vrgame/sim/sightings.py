"""Which ships a pilot or a gunner considers when choosing a target."""

from vrgame.maths.kernels import shared
from vrgame.maths.noise import scramble

GLANCE = 64
"""In a larger battle each choice weighs a fresh sample of this many, so its cost never grows."""


@shared
def glance(living: int, seed: int, tick: int) -> range:
    """Indices into `State.living`, evenly spread."""
    stride = (living + GLANCE - 1) // GLANCE + (living == 0)
    return range(scramble(seed, tick) % stride, living, stride)
