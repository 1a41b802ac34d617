"""Earth's land and sea: maps of the whole, and a finer chart of the part below a level."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageFilter

from vrgame.content.imagery import atlas
from vrgame.content.imagery.atlas import Window
from vrgame.content.imagery.fractals import blurred
from vrgame.content.store import Arrays, stored

CHART_TEXELS_PER_DEGREE = 48
REGIONS_SIZE = (1536, 768)
STRIP = 135
"""Rows worked on at a time, which keeps the floats of a whole map out of memory."""
MARGIN = 5
SHARPENING = 0.9
SCRUB = np.array([105, 98, 66, 1], np.float32)
"""The colour of an islet that is too small to have one in the picture."""
LEVEL_GROUND = 186
"""The relief map's grey where there are no hills."""


def earth_maps() -> Arrays:
    """`ground`: the land's sRGB colour, and its share. `regions`: rugged, shallow and dry."""
    return stored("earth", __name__, b"", _earth_maps)


def earth_chart(window: Window) -> Arrays:
    """`chart`: the share of land, and the light and shade of the real hills about 128."""
    return stored("earth-chart", __name__, repr(window).encode(), lambda: _chart(window))


def _earth_maps() -> Arrays:
    rugged = _ruggedness()
    marble = atlas.picture("bmng.jpg")
    ice = marble.getchannel("R").point(lambda level: min(255, max(0, level - 150) * 5))
    land = ImageChops.lighter(atlas.land(atlas.WORLD, marble.width // 360), ice)
    red, green, blue = marble.resize(REGIONS_SIZE, Image.Resampling.BOX).split()
    # The picture's sea is a painted chart of depths: the greener, the shallower.
    shallow = ImageChops.subtract(green, red, 0.35, -60)
    dry = ImageChops.subtract(red, blue, 0.25, -40).filter(ImageFilter.GaussianBlur(2))
    ground = np.empty((marble.height, marble.width, 4), np.uint8)
    for top in range(0, marble.height, STRIP):
        box = 0, top - MARGIN, marble.width, top + STRIP + MARGIN
        ground[top : top + STRIP] = _land_alone(marble.crop(box), land.crop(box))[MARGIN:-MARGIN]
    return {"ground": ground, "regions": np.array(Image.merge("RGB", [rugged, shallow, dry]))}


def _land_alone(marble: Image.Image, land: Image.Image) -> NDArray[np.float32]:
    """Carry the land's colours out to sea, so that no blue bleeds into a magnified coast."""
    colour, share = np.asarray(marble, np.float32), np.asarray(land, np.float32)
    unmixed = np.asarray(land.filter(ImageFilter.MinFilter(5))) > 250
    blueness = colour[..., 2] / (np.maximum(colour[..., 0], colour[..., 1]) + 1)
    trust = np.where(unmixed, 1, (share > 128) * np.exp(-35 * np.maximum(blueness - 0.55, 0)))
    trusted = np.dstack([colour, np.ones_like(share)]) * trust[..., None]
    total = trusted + SCRUB * 1e-6
    for step in range(1, 4):
        trusted = blurred(trusted)
        total += trusted * 0.04**step
    filled = np.asarray(total[..., :3] / total[..., 3:], np.float32)
    # Magnifying will blur it, so it starts a little sharper than life.
    sharp = np.clip(filled + SHARPENING * (filled - blurred(filled, 2.0)), 0, 254)
    return np.dstack([sharp + 0.5, share])


def _chart(window: Window) -> Arrays:
    land = atlas.land(window, CHART_TEXELS_PER_DEGREE).filter(ImageFilter.GaussianBlur(0.55))
    hills = _hills(window).resize(land.size, Image.Resampling.LANCZOS)
    return {"chart": np.array(Image.merge("LA", [land, hills]))}


def _ruggedness() -> Image.Image:
    contrast = _hills(atlas.WORLD, 2).point(lambda level: min(255, abs(level - 128) * 12))
    return contrast.resize(REGIONS_SIZE, Image.Resampling.BOX).filter(ImageFilter.GaussianBlur(1))


def _hills(window: Window, shrink: int = 1) -> Image.Image:
    """The fine light and shade of Natural Earth's relief map, less its tints, about 128."""
    shaded = atlas.picture("shadedrelief.jpg", window, "L", shrink)
    land = atlas.land(window, shaded.width // window.width).point(lambda share: 255 * (share > 250))
    # Its sea is pale, and would draw a dark ridge along every coast.
    shaded = Image.composite(shaded, Image.new("L", shaded.size, LEVEL_GROUND), land)
    return ImageChops.subtract(shaded, shaded.filter(ImageFilter.BoxBlur(4 // shrink)), 1.0, 128)
