"""Each body's map for holograms: small, shaded, and bright enough to see however dark it is."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from vrgame.content.imagery.fractals import as_bytes, fractal
from vrgame.content.imagery.giant import giant_map
from vrgame.content.system import System, load_system
from vrgame.content.terrain.globes import globe_map, has_map

WIDTH = 512
SHAPE = WIDTH // 2, WIDTH
BRIGHT = 0.55
"""What the brightest tenth of a map is brought up to."""
MOST_GAIN = 4.0
HILLS = 0.22
"""How strongly a slope of the world's usual steepness is shaded."""
LAVA = (1.0, 0.3, 0.04)

Floats = NDArray[np.float32]


def prepare_miniatures(name: str) -> None:
    """Build whatever a system's need and the cache lacks."""
    system = load_system(name)
    for body in range(len(system.bodies)):
        _colour(system, body)


def miniature_map(system: System, body: int) -> NDArray[np.uint8]:
    """Its colour in sRGB. Alpha, from left to right, is its rings from the inside out."""
    colour = _colour(system, body)
    colour *= np.clip(BRIGHT / max(np.percentile(colour.max(2), 90), 1e-3), 1.0, MOST_GAIN)
    encoded = np.moveaxis(colour.clip(0.0, 1.0) ** (1 / 2.2), 2, 0)
    return as_bytes(*encoded, np.broadcast_to(_rings(), SHAPE))


def _colour(system: System, body: int) -> Floats:
    if has_map(system, body):
        maps = globe_map(system, body, WIDTH)
        relief = maps["relief"].astype(np.float32) / 255
        slope = relief[..., 0] + relief[..., 1] - 1.0
        slope -= np.median(slope)
        shade = 1.0 + HILLS * np.tanh(slope / max(float(slope.std()), 0.01))
        glow = relief[..., 3:] * np.float32(LAVA)
        return _linear(maps["ground"]) * shade[..., None] + glow
    if (atmosphere := system.atmospheres[body]) and atmosphere.bands:
        bands = Image.fromarray(giant_map(atmosphere)["ground"][..., :3])
        return _linear(np.array(bands.resize(SHAPE[::-1], Image.Resampling.BOX)))
    granules = 1.0 + 0.07 * fractal(body, SHAPE, (20, 120), 1.0)
    return (
        np.float32(np.multiply(system.bodies[body].light.colour, (0.9, 0.62, 0.25)))
        * granules[..., None]
    )


def _linear(pixels: NDArray[np.uint8]) -> Floats:
    return (pixels[..., :3].astype(np.float32) / 255) ** 2.2


def _rings() -> Floats:
    stops = (0.0, 0.25, 0.28, 0.64, 0.66, 0.71, 0.73, 0.93, 0.96, 1.0)
    dense = (0.15, 0.3, 0.9, 0.95, 0.08, 0.08, 0.7, 0.6, 0.05, 0.1)
    return np.interp(np.linspace(0.0, 1.0, WIDTH), stops, dense).astype(np.float32)
