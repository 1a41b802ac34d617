"""Shows a map as a globe: from the front, from behind, where its ends meet, and from a pole."""

import math

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from vrgame.content.mapmaking.wrapping import sampled
from vrgame.maths.globe import standing_at
from vrgame.maths.quaternion import rotate

SIDE = 512
RADIUS = 240
VIEWS = ((15, 0), (-15, 180), (80, 0))
"""The latitude and longitude in the middle of each."""
SUN = np.array([-0.45, 0.35, 0.82])
NIGHT = 0.02


def preview(planet: Image.Image) -> Image.Image:
    pixels = np.asarray(planet.resize((4 * SIDE, 2 * SIDE), Image.Resampling.LANCZOS))
    return Image.fromarray(np.hstack([_globe(pixels, *view) for view in VIEWS]))


def _globe(pixels: NDArray[np.uint8], latitude: float, longitude: float) -> NDArray[np.uint8]:
    down, right = (np.indices((SIDE, SIDE)) + 0.5 - SIDE / 2) / RADIUS
    out = np.hypot(down, right)
    near = np.sqrt(np.maximum(1 - out**2, 0.0))
    turn = standing_at(math.radians(latitude), math.radians(longitude))
    x, y, z = np.tensordot([rotate(turn, axis) for axis in np.eye(3)], [right, near, down], (0, 0))
    per_radian = pixels.shape[1] / math.tau
    colour = sampled(
        pixels, per_radian * np.arctan2(x, z), -per_radian * np.arctan2(y, np.hypot(x, z))
    )
    light = np.maximum(np.tensordot(SUN, [right, -down, near], 1), NIGHT) ** (1 / 2.2)
    edge = np.clip((1 - out) * RADIUS + 0.5, 0, 1)
    return np.asarray((colour * np.minimum(light * edge, 1)[..., None]).round(), np.uint8)
