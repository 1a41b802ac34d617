"""Random numbers with no state: the same seed and index always give the same value."""

import math

from vrgame.maths.kernels import shared
from vrgame.maths.vector import Vec


@shared
def scramble(seed: int, index: int) -> int:
    """A well-mixed 31-bit integer. No product passes 63 bits, so Python and numba agree."""
    h = ((seed & 0x7FFFFFFF) * 0x2C1B3C6D + (index & 0x7FFFFFFF) * 0x297A2D39 + 1) & 0xFFFFFFFF
    h = ((h ^ (h >> 16)) * 0x45D9F3B) & 0xFFFFFFFF
    h = ((h ^ (h >> 16)) * 0x45D9F3B) & 0xFFFFFFFF
    return (h ^ (h >> 16)) & 0x7FFFFFFF


@shared
def uniform(seed: int, index: int) -> float:
    """A number from 0 up to 1."""
    return scramble(seed, index) / 2147483648.0


@shared
def on_sphere(seed: int, index: int) -> Vec:
    """A direction, with none likelier than another."""
    own = scramble(seed, index)
    z, turn = 2.0 * uniform(own, 0) - 1.0, math.tau * uniform(own, 1)
    r = math.sqrt(1.0 - z * z)
    return r * math.cos(turn), r * math.sin(turn), z
