"""Each body's map for holograms: small, shaded, and bright enough to see however dark it is."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from vrgame.content.bodies import Rings
from vrgame.content.imagery.fractals import as_bytes, fractal
from vrgame.content.imagery.giant import giant_map
from vrgame.content.imagery.rings import ring_profile
from vrgame.content.system import System, load_system
from vrgame.content.terrain.globes import globe_map, has_map

WIDTH = 512
SHAPE = WIDTH // 2, WIDTH
BRIGHT = 0.55
"""What the brightest tenth of a map is brought up to."""
MOST_GAIN = 4.0
HILLS = 0.22
"""How strongly a slope of the world's usual steepness is shaded."""
LAVA = np.array((1.0, 0.3, 0.04), np.float32)
STARLIGHT = (0.9, 0.62, 0.25)

_LINEAR = (np.linspace(0.0, 1.0, 256) ** 2.2).astype(np.float32)

Floats = NDArray[np.float32]


def prepare_miniatures(name: str) -> None:
    """Build whatever a system's need and the cache lacks."""
    system = load_system(name)
    for body in range(len(system.bodies)):
        _colour(system, body)


def miniature_map(system: System, body: int) -> NDArray[np.uint8]:
    """Its colour in sRGB. Alpha, from left to right, is its rings from the inside out."""
    colour = _colour(system, body)
    colour *= np.clip(
        BRIGHT / max(float(np.percentile(colour[::4, ::4].max(2), 90)), 1e-3), 1.0, MOST_GAIN
    )
    encoded = np.moveaxis(colour.clip(0.0, 1.0) ** (1 / 2.2), 2, 0)
    return as_bytes(*encoded, np.broadcast_to(_rings(system.bodies[body].rings), SHAPE))


def _colour(system: System, body: int) -> Floats:
    if has_map(system, body):
        maps = globe_map(system, body, WIDTH)
        relief = maps["relief"].astype(np.float32) / 255
        slope = relief[..., 0] + relief[..., 1] - 1.0
        slope -= slope.mean()
        shade = 1.0 + HILLS * np.tanh(slope / max(float(slope.std()), 0.01))
        lit = _linear(maps["ground"]) * shade[..., None] + relief[..., 3:] * LAVA
        return np.asarray(lit, np.float32)
    if (atmosphere := system.atmospheres[body]) and atmosphere.bands:
        bands = Image.fromarray(giant_map(atmosphere, small=True)["ground"][..., :3])
        return _linear(np.array(bands.resize(SHAPE[::-1], Image.Resampling.BICUBIC)))
    granules = 1.0 + 0.07 * fractal(body, SHAPE, (20, 120), 1.0)
    light = np.multiply(system.bodies[body].light.colour, STARLIGHT)
    return np.asarray(light * granules[..., None], np.float32)


def _linear(pixels: NDArray[np.uint8]) -> Floats:
    return _LINEAR[pixels[..., :3]]


def _rings(rings: Rings | None) -> Floats:
    if rings is None:
        return np.zeros(WIDTH, np.float32)
    return np.asarray(ring_profile(rings)[:, 3].reshape(WIDTH, -1).mean(1))
