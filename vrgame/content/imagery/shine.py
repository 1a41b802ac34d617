"""A world's colour as a ship's belly sees it: a coarse map of ground, cloud and air together."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vrgame.content.imagery.fractals import blurred
from vrgame.maths.globe import latitude_and_longitude
from vrgame.maths.kernels import shared
from vrgame.maths.vector import Vec, clamp, lerp, vec

ROWS, COLUMNS = 32, 64


class Shine(NamedTuple):
    albedos: NDArray[np.float32]
    overall: Vec


def shine_of(portrait: NDArray[np.float32]) -> Shine:
    albedos = blurred(portrait.reshape(ROWS, -1, COLUMNS, len(portrait) // ROWS, 3).mean((1, 3)))
    return Shine(albedos, vec(albedos[ROWS // 6 : -ROWS // 6].mean(axis=(0, 1))))


@shared
def albedo_below(shine: Shine, up: Vec, nearness: float) -> Vec:
    """Under `up`, in the world's axes. From a `nearness` of 0, the whole world counts."""
    latitude, longitude = latitude_and_longitude(up)
    row, low = divmod(clamp((0.5 - latitude / math.pi) * ROWS - 0.5, 0.0, ROWS - 1.001), 1.0)
    column, right = divmod((longitude / (2 * math.pi) + 0.5) * COLUMNS - 0.5, 1.0)
    west, east = int(column) % COLUMNS, int(column + 1) % COLUMNS
    north, south = shine.albedos[int(row)], shine.albedos[int(row) + 1]
    below = lerp(lerp(north[west], north[east], right), lerp(south[west], south[east], right), low)
    return lerp(shine.overall, below, nearness)
