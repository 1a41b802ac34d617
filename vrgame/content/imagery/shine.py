"""A planet's colour as a ship's belly sees it: a coarse map of ground, cloud and air together."""

import math
from typing import NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from vrgame.content.atmospheres import Atmosphere
from vrgame.content.imagery.fractals import Field, blurred
from vrgame.content.imagery.giant import giant_maps
from vrgame.content.imagery.ground import earth_maps
from vrgame.content.imagery.weather import weather_map
from vrgame.content.store import Arrays, stored
from vrgame.maths.globe import latitude_and_longitude
from vrgame.maths.kernels import shared
from vrgame.maths.vector import Vec, clamp, lerp, vec

ROWS, COLUMNS = 36, 72
SAMPLES = 10
"""Along each side of one of its texels."""
SEA = np.array([0.02, 0.03, 0.07])
"""With its glint."""
LAND, CLOUD, AIR = 1.1, 0.9, 0.6
"""What the sky's shaders make of the ground's albedo, of cloud, and of the air's optical depth."""


class Shine(NamedTuple):
    albedos: NDArray[np.float64]
    overall: Vec


def shine_of(planet: Atmosphere) -> Shine:
    inputs = msgspec.json.encode(planet)
    albedos = stored("shine", __name__, inputs, lambda: _albedo(planet))["albedo"].astype(float)
    return Shine(albedos, vec(albedos[ROWS // 6 : -ROWS // 6].mean(axis=(0, 1))))


@shared
def albedo_below(shine: Shine, up: Vec, nearness: float) -> Vec:
    """Under `up`, in the planet's axes. From a `nearness` of 0, the whole planet counts."""
    latitude, longitude = latitude_and_longitude(up)
    row, low = divmod(clamp((0.5 - latitude / math.pi) * ROWS - 0.5, 0.0, ROWS - 1.001), 1.0)
    column, right = divmod((longitude / (2 * math.pi) + 0.5) * COLUMNS - 0.5, 1.0)
    west, east = int(column) % COLUMNS, int(column + 1) % COLUMNS
    north, south = shine.albedos[int(row)], shine.albedos[int(row) + 1]
    below = lerp(lerp(north[west], north[east], right), lerp(south[west], south[east], right), low)
    return lerp(shine.overall, below, nearness)


def _albedo(planet: Atmosphere) -> Arrays:
    maps = giant_maps(planet) if planet.bands else earth_maps()
    ground = _sampled(maps["ground"])
    thickness = _sampled(weather_map(planet.weather, maps["regions"][..., 2])["weather"])[..., :1]
    land = ground[..., 3:]
    cover = np.interp(thickness, (0.35, 0.48, 0.62, 0.75), (0.0, 0.15, 0.8, 1.0))
    surface = LAND * ground[..., :3] ** 2.2 * land + SEA * (1 - land)
    seen = surface * (1 - cover) + CLOUD * cover
    seen += AIR * np.array(planet.air.scattering) * (1 - seen)
    return {"albedo": blurred(seen.reshape(ROWS, SAMPLES, COLUMNS, SAMPLES, 3).mean(axis=(1, 3)))}


def _sampled(texels: NDArray[np.uint8]) -> Field:
    rows, columns = (
        ((np.arange(count * SAMPLES) + 0.5) * size / (count * SAMPLES)).astype(int)
        for count, size in zip((ROWS, COLUMNS), texels.shape, strict=False)
    )
    return np.asarray(texels[np.ix_(rows, columns)] / 255, np.float32)
