"""Lays a picture on a globe so that it has no seam, and is nowhere squeezed.

It goes round the equator in Mercator's projection, with its two ends blended. A mirrored copy lies
flat on each pole, and is blended into that band.
"""

import math

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Floats = NDArray[np.floating]

OVERLAP = 0.7
"""Radians of longitude over which the picture's ends are blended."""
CAP = math.radians(42), math.radians(62)
"""The latitudes between which a pole's copy takes over."""
LEAST_HEIGHT = 1.6
"""Radians that a very wide picture covers before it is mirrored. Its ends are left out."""
STRIP = 64
"""Rows that are worked out at once."""


def wrapped(picture: Image.Image, width: int) -> NDArray[np.uint8]:
    """A 2:1 map of an RGB picture, with north at the top and longitude 0 in the middle."""
    across = min(picture.width, picture.height * (math.tau + OVERLAP) / LEAST_HEIGHT)
    down = min(picture.height, across)
    left, top = (picture.width - across) / 2, (picture.height - down) / 2
    per_radian = width / math.tau
    size = per_radian * (math.tau + OVERLAP) * np.array([1.0, down / across])
    box = left, top, left + across, top + down
    fitted = picture.resize((round(size[0]), round(size[1])), Image.Resampling.LANCZOS, box)
    pixels, rows = np.asarray(fitted), np.arange(width // 2)
    strips = (_strip(pixels, rows[first : first + STRIP], width) for first in rows[::STRIP])
    return np.concatenate([strip.round().astype(np.uint8) for strip in strips])


def sampled(pixels: NDArray[np.uint8], x: Floats, y: Floats) -> Floats:
    """Bilinear, at pixels from the picture's middle. Beyond its edges it is mirrored."""
    (top, bottom, down), (left, right, across) = map(_neighbours, (y, x), pixels.shape[:2])
    upper = _mixed(pixels[top, left], pixels[top, right], across)
    return _mixed(upper, _mixed(pixels[bottom, left], pixels[bottom, right], across), down)


def _strip(pixels: NDArray[np.uint8], rows: NDArray[np.int64], width: int) -> Floats:
    per_radian = width / math.tau
    latitude, longitude = np.meshgrid(
        (math.pi / 2 - (rows + 0.5) / per_radian).astype(np.float32),
        ((np.arange(width) + 0.5) / per_radian - math.pi).astype(np.float32),
        indexing="ij",
    )
    y = -per_radian * np.arcsinh(np.tan(latitude))
    beyond = longitude - np.copysign(np.float32(math.tau), longitude)
    band = _mixed(
        sampled(pixels, per_radian * longitude, y),
        sampled(pixels, per_radian * beyond, y),
        _eased(math.pi - OVERLAP / 2, math.pi + OVERLAP / 2, abs(longitude)),
    )
    # A stereographic cap, at the scale that the band has where they meet.
    reach = per_radian * (1 + 1 / math.sin(CAP[0])) * np.tan(math.pi / 4 - abs(latitude) / 2)
    x = np.sign(latitude) * (pixels.shape[1] / 4 - reach * np.sin(longitude))
    y = reach * np.cos(longitude) - np.sign(latitude) * pixels.shape[0] / 4
    return _mixed(band, sampled(pixels, x, y), _eased(*CAP, abs(latitude)))


def _neighbours(at: Floats, size: int) -> tuple[NDArray[np.int64], NDArray[np.int64], Floats]:
    folded = size - abs((at + size / 2) % (2 * size) - size)
    place = np.clip(folded - 0.5, 0, size - 1)
    first = place.astype(np.int64)
    return first, np.minimum(first + 1, size - 1), (place - first).astype(np.float32)


def _mixed(one: NDArray[np.generic], other: NDArray[np.generic], share: Floats) -> Floats:
    first = one.astype(np.float32)
    return first + (other.astype(np.float32) - first) * share[..., None]


def _eased(low: float, high: float, value: Floats) -> Floats:
    share = np.clip((value - low) / (high - low), 0, 1)
    return np.asarray(share * share * (3 - 2 * share), np.float32)
