"""The maps that give Earth's ground its real coasts, heights and colours."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageFilter

from vrgame.content.imagery import atlas
from vrgame.content.imagery.fractals import Field, as_bytes, blurred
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
SHADES = 0.76, 0.88, 1.0, 1.1
ICE_SHEET, COASTAL = 3100.0, 60.0
PLATEAUS = (37, 45, 58), (TALLEST_PLATEAU, 2900, 1300)
"""Latitudes, and the highest that wide tracts of land stand there."""
WIDEST_SPAN = 2200.0
"""The difference in height, within 200 km, of the most rugged land."""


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
    rugged = _ruggedness(heights, Image.fromarray(regions[..., 0]))
    red, _, blue = (np.asarray(_small(each), np.float32) for each in colours)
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


def _ruggedness(heights: Field, hachure: Image.Image) -> Field:
    """Its square is the height of the mountains: how far the land ranges, where it is broken."""
    levels = _small(_image(heights / TALLEST_PLATEAU))
    top, bottom = (
        levels.filter(each(5)) for each in (ImageFilter.MaxFilter, ImageFilter.MinFilter)
    )
    span = _shares(ImageChops.subtract(top, bottom).filter(ImageFilter.GaussianBlur(1.5)))
    tall = np.clip(0.08 + span * TALLEST_PLATEAU / WIDEST_SPAN, 0, 1)
    broken = np.clip(1.25 * _shares(_small(hachure)) - 0.08, 0.02, 1)
    return np.asarray(np.sqrt(tall * broken), np.float32)


def _heights(land: Image.Image) -> Field:
    """In metres, carried out over water from the land beside it."""
    picture = atlas.picture("etopo1.jpg").resize(land.size, Image.Resampling.BOX)
    dry = _shares(land) > 0.5
    # A shore's colour is mixed with the sea's, and would be read as the grey of the highest land.
    known = _shares(land.filter(ImageFilter.MinFilter(3))) > 0.9
    heights = _spread(np.where(known, _tints_read(picture), COASTAL), known + 2e-4 * dry)
    # So may a slope in shadow, but true heights do not stand alone.
    around = _shares(_image(heights / TALLEST_PLATEAU).filter(ImageFilter.GaussianBlur(4)))
    latitude = np.abs(np.linspace(90, -90, picture.height, dtype=np.float32))[:, None]
    ceiling = np.interp(latitude, *PLATEAUS).astype(np.float32)
    heights = np.minimum(heights, np.minimum(1.25 * TALLEST_PLATEAU * around + 200, ceiling))

    # The picture paints ice sheets grey whatever their height, so they are domed by their width.
    ice = (latitude > 59) & dry & (_shares(picture.convert("HSV").getchannel("S")) < 0.1)
    dome = _shares(_image(ice).filter(ImageFilter.GaussianBlur(22)))
    return blurred(np.where(ice, ICE_SHEET * np.sqrt(np.clip(2 * dome - 1, 0.01, 1)), heights), 2.0)


def _tints_read(picture: Image.Image) -> Field:
    steps = [
        (low + (high - low) * share, np.add(a, np.subtract(b, a) * share))
        for (low, a), (high, b) in pairwise(TINTS)
        for share in (0.0, 0.25, 0.5, 0.75)
    ]
    colours = np.array([colour * shade for _, colour in steps for shade in SHADES])
    palette = Image.new("P", (1, 1))
    palette.putpalette(np.clip(colours, 0, 255).astype(np.uint8).tobytes())
    nearest = np.asarray(picture.quantize(palette=palette, dither=Image.Dither.NONE))
    heights = np.repeat([height for height, _ in steps], len(SHADES)).astype(np.float32)
    return np.asarray(heights[nearest], np.float32)


def _spread(heights: Field, trust: NDArray[np.floating]) -> Field:
    """Fill in what is not trusted from the nearest that is."""
    weight = trust.astype(np.float32)
    total = heights * weight
    sums, weights = total.copy(), weight + np.float32(1e-12)
    for step in range(1, 9):
        total, weight = blurred(total), blurred(weight)
        sums, weights = sums + total * 0.5**step, weights + weight * 0.5**step
    return np.asarray(sums / weights, np.float32)


def _shares(image: Image.Image) -> Field:
    return np.asarray(image, np.float32) / np.float32(255)


def _image(shares: NDArray[np.floating] | NDArray[np.bool_]) -> Image.Image:
    return Image.fromarray(as_bytes(shares.astype(np.float32))[..., 0])


def _small(image: Image.Image) -> Image.Image:
    return image.resize(REGIONS_SIZE, Image.Resampling.BILINEAR)
