"""Lays out a world's `WORLD` row from its body and its surface."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from vrgame.content.imagery.terrain import eroded_hills
from vrgame.content.maps import read_picture
from vrgame.content.store import Arrays
from vrgame.content.surfaces import Ground, Makings, Surface
from vrgame.content.terrain.earth import earth_planes
from vrgame.content.terrain.layout import (
    BLUE,
    ERODED,
    ERODED_MEAN,
    GREEN,
    RED,
    WIDTHS,
    WORLD,
    octave_of,
)
from vrgame.content.terrain.placing import place_features
from vrgame.content.terrain.planes import attach, pyramid
from vrgame.maths.kernels import Row, Table
from vrgame.maths.noise import scramble, uniform

LUNAR_SLUMPING, LUNAR_GRAVITY = 15_000.0, 1.62
WIDEST_HILLS = 9000.0
WIDEST_PICTURE = 4096
NO_SNOW = 1e12

_earth_planes = cache(earth_planes)


def plan_world(makings: Makings) -> tuple[Table, Arrays]:
    """A table of one row, and the maps that it points to. `highest` is left for the caller."""
    radius, gravity, seed, surface, picture = makings
    table = np.zeros(1, WORLD)
    world = table[0]
    world["radius"], world["highest"], world["seed"] = radius, 1e9, scramble(seed, 0)
    world["slumping"] = LUNAR_SLUMPING * np.clip(LUNAR_GRAVITY / gravity, 0.3, 1.5)
    world["largest_crater"] = min(surface.largest_crater, 0.5 * radius)
    tint = _tint(seed, surface.variety)
    world["ejecta"], world["stain"] = surface.ejecta, surface.stain * tint
    world["snow_line"] = NO_SNOW if surface.snow_line is None else surface.snow_line
    _fill_spectrum(world, surface)
    for row, ground in zip(world["grounds"], surface.ground, strict=False):
        _fill_ground(row, ground, tint)
    if sea := surface.sea:
        world["sea"], world["molten"] = True, sea.molten
        world["deep"], world["shallow"], world["shore"] = sea.deep, sea.shallow, sea.shore
    place_features(world, surface)

    maps = _eroded_planes() | (_earth_planes() if surface.earth else {})
    maps |= _picture_planes(picture) if picture else {}
    world["earth"], world["pictured"] = surface.earth, 2 if picture else surface.earth
    attach(world["planes"], maps)
    return table, maps


def _fill_spectrum(world: Row, surface: Surface) -> None:
    first = octave_of(0.6 * world["radius"])
    swell = (WIDTHS / WIDTHS[first]) ** 0.65 * (WIDEST_HILLS < WIDTHS)
    world["first_octave"], world["level"] = first, surface.level
    world["swell"] = 2.0 * surface.swell * swell
    # Hills are about as steep at every width, up to the widest.
    world["hills"] = 0.3 * WIDTHS / (1.0 + (WIDTHS / WIDEST_HILLS) ** 1.2)


def _tint(seed: int, variety: float) -> NDArray[np.float64]:
    """Mostly warmer or cooler, as minerals are."""
    warmth, green = (variety * (2 * uniform(seed, n) - 1) for n in (1, 2))
    return np.exp((0.4 * warmth, 0.12 * green, -0.6 * warmth))


def _fill_ground(row: Row, ground: Ground, tint: NDArray[np.float64]) -> None:
    heights = ground.mountains, ground.mesas
    row["form"] = ground.hills, *heights, *ground.craters, ground.dunes, ground.cracks
    colours = np.array((ground.pale, ground.dark, ground.cliffs or ground.pale))
    # White stays white.
    row["paint"] = *(colours * tint ** (1 - colours.min(axis=1, keepdims=True))).flat, ground.glow
    row["footing"] = ground.footing


def _picture_planes(path: Path) -> Arrays:
    channels = zip((RED, GREEN, BLUE), read_picture(path, WIDEST_PICTURE).split(), strict=True)
    return {k: v for plane, each in channels for k, v in pyramid(plane, np.array(each)).items()}


@cache
def _eroded_planes() -> Arrays:
    hills = eroded_hills()
    # Its basins are levelled somewhat, so that ridges and valleys count for more.
    waves = np.hypot(np.fft.fftfreq(len(hills))[:, None], np.fft.rfftfreq(len(hills)))
    ridges = np.fft.irfft2(np.fft.rfft2(hills) * waves / (waves + 1 / 45))
    shares = ERODED_MEAN * (1 + np.tanh(0.42 * ridges / ridges.std()))
    return pyramid(ERODED, (shares * 65535).astype(np.uint16), globe=False)
