"""A giant planet's bands of colour, frayed by the winds between them."""

import msgspec
import numpy as np

from vrgame.content.atmospheres import Atmosphere
from vrgame.content.imagery.fractals import as_bytes, fractal, warped
from vrgame.content.store import Arrays, stored

SHAPE = 1024, 2048
OVAL = 1.8
"""How much wider than high a storm is."""


def giant_maps(planet: Atmosphere) -> Arrays:
    """As `earth_maps`, for a planet that has neither sea nor hills."""
    return stored("giant", __name__, msgspec.json.encode(planet), lambda: _maps(planet))


def _maps(planet: Atmosphere) -> Arrays:
    rows, columns = (np.indices(SHAPE, np.float32) + 0.5) * 180 / SHAPE[0]
    latitude, longitude = 90 - rows, columns - 180
    # Every column meets at a pole, so they must agree there.
    open_sky = np.cos(np.radians(latitude))
    down, across = (fractal(seed, SHAPE, (14, 300), 1.8, 2.0) * 3 for seed in (1, 2))
    jets = warped(fractal(3, SHAPE, (6, 420), 1.15, streak=25.0), down, across) * open_sky
    # A storm is a dark oval, round which the bands part.
    gloom, drawn_from = -0.9 * jets, latitude + 1.3 * jets
    for north, east, radius in planet.weather.storms:
        aside = ((longitude - east + 180) % 360 - 180) * open_sky / OVAL
        out = np.hypot(aside + down / 8, latitude - north + across / 12) / radius
        gloom += 6.0 * np.exp(-(np.minimum(out, 3.0) ** 4))
        drawn_from -= (latitude - north) * np.exp(-0.4 * out**2)
    latitudes, colours = zip(*sorted(planet.bands), strict=True)
    linear = [
        np.interp(drawn_from, latitudes, channel) * np.exp(-contrast * gloom)
        for channel, contrast in zip(np.transpose(colours), (0.11, 0.075, 0.04), strict=True)
    ]
    ground = as_bytes(*(channel ** (1 / 2.2) for channel in linear), np.ones(SHAPE))
    return {"ground": ground, "regions": np.zeros((1, 1, 3), np.uint8)}
