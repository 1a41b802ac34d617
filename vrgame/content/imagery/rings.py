"""A ring system's optical depth and colour, from its inner edge to its outer."""

from itertools import pairwise

import numpy as np

from vrgame.content.bodies import RingBand, Rings
from vrgame.content.imagery.fractals import Field, fractal

TEXELS = 8192
DEEPEST = 10.0
RINGLETS = 0.5
"""The spread of the logarithm of the depth, from one ringlet to the next."""
ICES = ((0.78, 0.68, 0.54), (0.62, 0.66, 0.72), (0.5, 0.38, 0.28))


def ring_profile(rings: Rings) -> Field:
    """Rows of the albedo times the opacity, and the opacity, as seen face on."""
    seed = int(rings.outer) % 9973
    bands = sorted(rings.bands or _invented(rings, seed))
    radii, depths, colours = (np.array(column) for column in zip(*bands, strict=True))
    at = np.linspace(rings.inner, rings.outer, TEXELS)
    ringlets, tints = (fractal(seed + i, (TEXELS,), (25, 2500), 0.55 + 0.2 * i) for i in (0, 1))
    smooth = np.interp(at, radii, depths, left=0.0, right=0.0)
    # Thick rings are finely grooved, and thin ones calm.
    grooved = np.clip(smooth, 0.6, 1.0)
    opacity = 1 - np.exp(-np.minimum(smooth * np.exp(RINGLETS * grooved * ringlets), DEEPEST))
    opacity[[0, -1]] = 0.0
    tone = grooved * (0.15 * tints + 0.07 * ringlets)
    albedos = (
        np.interp(at, radii, channel) * np.exp(tone * contrast) * opacity
        for channel, contrast in zip(colours.T, (0.75, 1.0, 1.35), strict=True)
    )
    return np.stack([*albedos, opacity], axis=1).astype(np.float32)


def _invented(rings: Rings, seed: int) -> list[RingBand]:
    """A few sheets with sharp edges, and a gap now and then."""
    rng, span = np.random.default_rng(seed), rings.outer - rings.inner
    edges = rings.inner + span * np.sort([0.0, *rng.random(11), 1.0])
    red, green, blue = ICES[seed % len(ICES)]
    bands: list[RingBand] = []
    for inner, outer in pairwise(edges):
        depth, shade = float(rng.lognormal(-0.3, 1.0)), rng.uniform(0.6, 1.0)
        depth *= outer - inner > 0.035 * span
        colour = red * shade, green * shade, blue * shade
        bands += (inner + 1.0, depth * rng.uniform(0.4, 1.0), colour), (outer, depth, colour)
    return bands
