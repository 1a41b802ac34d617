"""A giant planet's bands of colour, frayed by the winds between them."""

import msgspec
import numpy as np

from vrgame.content.bodies import Band
from vrgame.content.imagery.fractals import as_bytes, fractal, warped
from vrgame.content.store import Arrays, stored

SHAPE = 1024, 2048


def giant_maps(bands: tuple[Band, ...]) -> Arrays:
    """As `earth_maps`, for a planet that has neither sea nor hills."""
    return stored("giant", __name__, msgspec.json.encode(bands), lambda: _maps(bands))


def _maps(bands: tuple[Band, ...]) -> Arrays:
    latitude = 90 - (np.indices(SHAPE)[0] + 0.5) * 180 / SHAPE[0]
    # Every column meets at a pole, so they must agree there.
    open_sky = np.cos(np.radians(latitude))
    down, across = (fractal(seed, SHAPE, (14, 300), 1.8, 2.0) * 3 for seed in (1, 2))
    jets = warped(fractal(3, SHAPE, (6, 420), 1.15, streak=25.0), down, across) * open_sky
    latitudes, colours = zip(*sorted(bands), strict=True)
    linear = [
        np.interp(latitude + 1.6 * jets, latitudes, channel) * np.exp(contrast * jets)
        for channel, contrast in zip(np.transpose(colours), (0.16, 0.12, 0.06), strict=True)
    ]
    ground = as_bytes(*(channel ** (1 / 2.2) for channel in linear), np.ones(SHAPE))
    return {"ground": ground, "regions": np.zeros((1, 1, 3), np.uint8)}
