"""A giant planet's bands of colour, stirred by the winds between them and wound round its ovals."""

import math

import msgspec
import numpy as np
from numpy.typing import NDArray

from vrgame.content.atmospheres import Atmosphere, Oval
from vrgame.content.imagery.fractals import Field, as_bytes, fractal, halved
from vrgame.content.store import Arrays, stored
from vrgame.maths.kernels import kernel, shared

SHAPE = ROWS, COLUMNS = 1024, 2048
PER_DEGREE = ROWS / 180
OVAL = 1.6
"""How much wider than high a storm is."""
STEPS = 12
"""For which the winds have blown."""
POLYGON_LATITUDE = 75.0


def giant_map(planet: Atmosphere, small: bool = False) -> Arrays:
    """`ground`: the sRGB colour of its cloud tops. A `small` one is an eighth as wide."""

    def shrunk() -> Arrays:
        return {"ground": halved(halved(halved(giant_map(planet)["ground"])))}

    inputs = msgspec.json.encode((planet.bands, planet.winds, small))
    return stored("giant", __name__, inputs, shrunk if small else lambda: _map(planet))


def _map(planet: Atmosphere) -> Arrays:
    winds = planet.winds
    latitudes, colours = map(np.array, zip(*sorted(planet.bands), strict=True))
    rows = (90 - (np.arange(ROWS) + 0.5) / PER_DEGREE).astype(np.float32)
    paleness = np.log(np.interp(rows, latitudes, colours.sum(axis=1)) + 0.01)
    # Every column meets at a pole, so they must agree there.
    open_sky = np.cos(np.radians(rows))[:, None]
    stream = _stream(planet, paleness, open_sky)
    south, east = np.empty((2, *SHAPE), np.float32)
    _trace_back(stream, south, east)

    def carried(field: Field) -> Field:
        _fetch(field, south, east, moved := np.empty_like(field))
        return moved

    streaks = carried(fractal(winds.seed + 3, SHAPE, (8, 330), 1.1, streak=22.0)) * open_sky
    flecks = carried(fractal(winds.seed + 4, SHAPE, (30, 300), 1.2, streak=1.6)) * open_sky**0.5
    latitude = 90 - (south + 0.5) / PER_DEGREE
    drawn_from = _squared_off(latitude, winds.polygon) + 0.55 * streaks
    tone = (0.03 + 0.03 * winds.eddies) * streaks + 0.075 * winds.eddies * flecks
    linear = np.dstack([np.interp(drawn_from, latitudes, channel) for channel in colours.T])
    for oval in winds.ovals:
        band = _rows_of(oval)
        out = _out_from(oval, south[band], east[band])[..., None]
        collar = 0.75 * np.exp(-(((out - 1.12) / 0.16) ** 2))
        linear[band] += (colours.max(axis=0) - linear[band]) * collar * winds.eddies
        core = np.array(oval[3]) * (0.8 + 0.45 * out + 0.07 * np.cos(13 * out))
        linear[band] += (core - linear[band]) * np.exp(-(np.minimum(out, 2.0) ** 10))
    shades = (linear[..., i] * np.exp(k * tone) for i, k in enumerate((0.8, 1.0, 1.2)))
    return {"ground": as_bytes(*(shade ** (1 / 2.2) for shade in shades), np.ones(SHAPE))}


def _stream(planet: Atmosphere, paleness: NDArray[np.float64], open_sky: Field) -> Field:
    """A stream function, whose contours the winds follow at so many texels a step."""
    winds = planet.winds
    shear = np.convolve(np.abs(np.gradient(paleness)), np.hanning(31) / 15, "same")
    unrest = np.minimum(0.3 + 18 * shear, 1.0)[:, None] * open_sky**0.5
    unrest = unrest * np.exp(0.4 * fractal(winds.seed, SHAPE, (3, 9), 1.0, streak=3.0))
    eddies = fractal(winds.seed + 1, SHAPE, (24, 150), 2.1, streak=1.4)
    stream = np.asarray(6.5 * winds.eddies * unrest * eddies, np.float32)
    south, east = np.indices(SHAPE, np.float32)
    for oval in winds.ovals:
        band = _rows_of(oval)
        out = _out_from(oval, south[band], east[band])
        stream[band] *= 1 - 0.85 * np.exp(-(np.minimum(out / 1.2, 2.0) ** 6))
        stream[band] += (
            math.copysign(0.2, oval[0]) * (oval[2] * PER_DEGREE) ** 2 * np.exp(-(out**2))
        )
    return stream


def _rows_of(oval: Oval) -> slice:
    middle, reach = (90 - oval[0]) * PER_DEGREE, 3.5 * oval[2] * PER_DEGREE
    return slice(max(0, int(middle - reach)), int(middle + reach))


def _out_from(oval: Oval, south: Field, east: Field) -> Field:
    """Of places in texels, in the oval's radii."""
    latitude, longitude, radius, _ = oval
    aside = ((east / PER_DEGREE - longitude) % 360 - 180) * math.cos(math.radians(latitude))
    return np.asarray(np.hypot(aside / OVAL, 90 - south / PER_DEGREE - latitude) / radius)


def _squared_off(latitude: Field, sides: int) -> Field:
    """Draws the bands near the north pole out into a polygon."""
    if sides < 3:
        return latitude
    sector = math.tau / sides
    inward = np.cos(np.arange(COLUMNS) * math.tau / COLUMNS % sector - sector / 2) - 0.95
    near = np.exp(-(((latitude - POLYGON_LATITUDE) / 6) ** 2))
    return np.asarray(latitude - (90 - latitude) * inward * near, np.float32)


@kernel
def _trace_back(stream: Field, south: Field, east: Field) -> None:
    """Where the air over each texel came from."""
    for row in range(ROWS):
        south[row] = row
        for column in range(COLUMNS):
            east[row, column] = column
        for _ in range(STEPS):
            for column in range(COLUMNS):
                y, x = south[row, column], east[row, column]
                here = _between_texels(stream, y, x)
                south[row, column] += _between_texels(stream, y, x + 1.0) - here
                east[row, column] -= _between_texels(stream, y + 1.0, x) - here


@kernel
def _fetch(field: Field, south: Field, east: Field, into: Field) -> None:
    for row in range(ROWS):
        for column in range(COLUMNS):
            into[row, column] = _between_texels(field, south[row, column], east[row, column])


@shared
def _between_texels(field: Field, y: float, x: float) -> float:
    top, left = math.floor(y), math.floor(x)
    low, right = y - top, x - left
    i, j, k, m = top & ROWS - 1, top + 1 & ROWS - 1, left & COLUMNS - 1, left + 1 & COLUMNS - 1
    upper = field[i, k] + right * (field[i, m] - field[i, k])
    return float(upper + low * (field[j, k] + right * (field[j, m] - field[j, k]) - upper))
