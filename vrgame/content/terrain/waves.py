"""Gradient noise in space, after Perlin, so that a globe has neither seams nor poles."""

import math

import numpy as np

from vrgame.content.terrain.layout import OCTAVE_STEP, OCTAVES, WIDEST_WAVE, WIDTHS
from vrgame.maths.addresses import outlined
from vrgame.maths.kernels import Row, shared
from vrgame.maths.noise import on_sphere
from vrgame.maths.vector import Vec, scale, smoothstep, vec

GRADIENTS = 2.2 * np.array([on_sphere(7, index) for index in range(256)])
"""So long that the noise has a spread of about 0.4."""
ALONG_X, ALONG_Y, ALONG_Z = 0x2545F4914F6CDD1D, 0x5851F42D4C957F2D, 0x14057B7EF767814F
STIR = 0x369DEA0F31A53F85
BEND_GAIN, FRAY_GAIN = 0.44, 0.68


@shared
def stirred(key: int) -> int:
    """64 well-mixed bits. Products wrap round, so this is right only in a kernel."""
    key = (key ^ (key >> 32)) * STIR
    return key ^ (key >> 29 & 0x7FFFFFFFF)


@shared
def turned(point: Vec, factor: float) -> Vec:
    """Turned so that no two scales share the axes of their lattices."""
    x, y, z = point
    return (
        (0.8 * y + 0.6 * z) * factor,
        (-0.8 * x + 0.36 * y - 0.48 * z) * factor,
        (-0.6 * x - 0.48 * y + 0.64 * z) * factor,
    )


@shared
def shown(width: float, finest: float) -> float:
    """How much of something so wide is left, when detail under `finest` is taken away."""
    return smoothstep(finest, 2.0 * finest, width)


@shared
def _corner(key: int, x: float, y: float, z: float) -> float:
    row = (key ^ (key >> 32)) * STIR >> 56 & 255
    return float(GRADIENTS[row, 0] * x + GRADIENTS[row, 1] * y + GRADIENTS[row, 2] * z)


@outlined
def noise(point: Vec, seed: int) -> float:
    i, j, k = math.floor(point[0]), math.floor(point[1]), math.floor(point[2])
    x, y, z = point[0] - i, point[1] - j, point[2] - k
    u, v, w = x * x * (3.0 - 2.0 * x), y * y * (3.0 - 2.0 * y), z * z * (3.0 - 2.0 * z)
    key, total = i * ALONG_X + j * ALONG_Y + k * ALONG_Z + seed * STIR, 0.0
    for edge in range(4):
        b, c = edge & 1, edge >> 1
        start = key + b * ALONG_Y + c * ALONG_Z
        low, high = _corner(start, x, y - b, z - c), _corner(start + ALONG_X, x - 1.0, y - b, z - c)
        total += (low + (high - low) * u) * (v if b else 1.0 - v) * (w if c else 1.0 - w)
    return total


@outlined
def fill_waves(world: Row, spot: Row) -> None:
    """Every octave is found once, and then shapes hills, outlines and colours alike."""
    point = scale(vec(spot["up"]), world["radius"] / WIDEST_WAVE)
    waves, finest, last = spot["waves"], spot["finest"], -1
    for octave in range(OCTAVES):
        if WIDTHS[octave] <= finest:
            break
        if octave >= world["first_octave"]:
            waves[octave] = noise(point, world["seed"] + octave) * shown(WIDTHS[octave], finest)
        point, last = turned(point, OCTAVE_STEP), octave
    bend = fray = 0.0
    for octave in range(last, -1, -1):
        bend, fray = waves[octave] + BEND_GAIN * bend, waves[octave] + FRAY_GAIN * fray
        spot["bend"][octave], spot["fray"][octave] = bend, fray
