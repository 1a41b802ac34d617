"""The maps that give Earth's ground its real coasts, heights and colours."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageFilter

from vrgame.content.imagery import atlas
from vrgame.content.imagery.fractals import as_bytes, blurred
from vrgame.content.imagery.ground import earth_maps
from vrgame.content.store import Arrays, stored
from vrgame.content.terrain.layout import (
    BLUE,
    ELEVATION,
    GREEN,
    INLAND,
    LAND,
    RED,
    RUGGED,
    SANDY,
    SHALLOW,
    TALLEST_PLATEAU,
)
from vrgame.content.terrain.planes import pyramid

COLOUR_SIZE, ELEVATION_SIZE, REGIONS_SIZE = (4096, 2048), (2700, 1350), (1080, 540)
TINTS = (
    (0, (46, 92, 3)),
    (40, (42, 132, 33)),
    (80, (75, 165, 75)),
    (140, (158, 213, 138)),
    (300, (218, 206, 160)),
    (420, (237, 208, 168)),
    (650, (229, 195, 134)),
    (1050, (220, 176, 89)),
    (1550, (202, 159, 46)),
    (2100, (160, 138, 28)),
    (2750, (154, 121, 16)),
    (3600, (142, 94, 12)),
    (4300, (146, 100, 99)),
    (4650, (162, 124, 126)),
    (5200, (150, 138, 142)),
)
"""The colour of NOAA's ETOPO1 picture at each height, read off at plains of known height."""
SHADES = 0.5, 0.66, 0.83, 1.0, 1.12
ICE_SHEET = 3100.0


def earth_planes() -> Arrays:
    return stored("earth-ground", __name__, b"", _planes)


def _planes() -> Arrays:
    maps = earth_maps()
    ground, regions = maps.pop("ground"), maps.pop("regions")
    land = Image.fromarray(ground[..., 3])
    colours = [
        Image.fromarray(ground[..., channel]).resize(COLOUR_SIZE, Image.Resampling.BICUBIC)
        for channel in range(3)
    ]
    del ground
    heights = _heights(land.resize(ELEVATION_SIZE, Image.Resampling.BOX))
    east, south = (np.abs(np.roll(heights, 1, n) - np.roll(heights, -1, n)) for n in (1, 0))
    steep = _small(_image(np.sqrt(np.hypot(east, south) / 1300.0)))
    red, _, blue = (np.asarray(_small(each), np.float32) for each in colours)
    shaded = np.asarray(_small(Image.fromarray(regions[..., 0])), np.float32)
    rugged = 0.55 * np.asarray(steep) / 255 + 0.6 * np.sqrt(shaded / 255) - 0.06
    sandy = np.clip((red - 165) / 25, 0, 1) * np.clip((red - blue - 45) / 20, 0, 1)
    continents = atlas.land(atlas.WORLD, REGIONS_SIZE[0] // 360, lakes=False)
    planes = {
        **dict(zip((RED, GREEN, BLUE), colours, strict=True)),
        LAND: land,
        ELEVATION: _image(np.sqrt(heights / TALLEST_PLATEAU)),
        RUGGED: _image(rugged),
        SANDY: _image(sandy * np.clip(2.0 - 5.0 * rugged, 0, 1)),
        INLAND: continents.point(lambda share: 255 * (share > 254)).filter(
            ImageFilter.MinFilter(3)
        ),
        SHALLOW: _small(Image.fromarray(regions[..., 1])),
    }
    return {
        k: v for plane, map_ in planes.items() for k, v in pyramid(plane, np.array(map_)).items()
    }


def _heights(land: Image.Image) -> NDArray[np.float32]:
    """In metres, carried out over water from the land beside it."""
    steps = [
        (low + (high - low) * share, np.add(a, np.subtract(b, a) * share))
        for (low, a), (high, b) in pairwise(TINTS)
        for share in (0.0, 1 / 3, 2 / 3)
    ]
    colours = np.array([colour * shade for _, colour in steps for shade in SHADES])
    palette = Image.new("P", (1, 1))
    palette.putpalette(np.clip(colours, 0, 255).astype(np.uint8).tobytes())
    picture = atlas.picture("etopo1.jpg").resize(land.size, Image.Resampling.BOX)
    nearest = np.asarray(picture.quantize(palette=palette, dither=Image.Dither.NONE))
    heights = np.repeat([height for height, _ in steps], len(SHADES)).astype(np.float32)[nearest]

    # The picture paints ice sheets grey whatever their height, so they are domed by their width.
    red, _, blue = picture.split()
    dry = np.asarray(ImageChops.subtract(blue, red)) < 12
    polar = np.abs(np.linspace(90, -90, picture.height))[:, None] > 59
    ice = polar & (np.asarray(ImageChops.difference(red, blue)) < 24) & (np.asarray(land) > 128)
    dome = np.asarray(_image(ice).filter(ImageFilter.GaussianBlur(22)), np.float32) / 255
    heights = np.where(ice, ICE_SHEET * np.sqrt(np.clip(2 * dome - 1, 0.01, 1)), heights)
    known = ((dry | ice) & (np.asarray(land) > 200)).astype(np.float32)
    total, weight = heights * known, known
    sums, weights = np.zeros_like(total), np.full_like(total, 1e-12)
    for step in range(12):
        total, weight = blurred(total, 2.0), blurred(weight, 2.0)
        sums, weights = sums + total * 0.5**step, weights + weight * 0.5**step
        if step == 0:
            sums, weights = 8 * sums, 8 * weights
    return np.asarray(sums / weights, np.float32)


def _image(shares: NDArray[np.floating] | NDArray[np.bool_]) -> Image.Image:
    return Image.fromarray(as_bytes(shares.astype(np.float32))[..., 0])


def _small(image: Image.Image) -> Image.Image:
    return image.resize(REGIONS_SIZE, Image.Resampling.BILINEAR)
