"""Mountains, dunes and cracks, wherever the ground has them."""

import math

import numpy as np

from vrgame.content.terrain.layout import (
    CRACKS,
    DUNES,
    ERODED,
    ERODED_MEAN,
    MESAS,
    MOUNTAINS,
    octave_of,
)
from vrgame.content.terrain.planes import WORDS, read
from vrgame.content.terrain.waves import ALONG_X, BEND_GAIN, STIR, shown, stirred, turned
from vrgame.maths.addresses import outlined
from vrgame.maths.kernels import Row
from vrgame.maths.noise import on_sphere
from vrgame.maths.vector import dot, perpendicular, scale, smoothstep, vec

RANGES = np.array([(700_000.0, 1.5), (127_000.0, 0.33), (17_000.0, 0.03)])
"""Each use of the eroded tile: how wide it is laid, and its share of the mountains' height."""
RANGES_BENT_BY = np.array([octave_of(width / 5) for width, _ in RANGES])
VALLEYS_ACROSS = 12
OVERLAP = 0.03

TABLES = np.array([(12_000.0, 1.0), (2500.0, 0.36), (500.0, 0.07)])
"""The width of each size of mesa, and its share of their height."""
TABLES_CUT_BY = np.array([octave_of(width) for width, _ in TABLES])

SANDS = np.array([(2100.0, 130.0), (270.0, 25.0), (41.0, 1.7), (4.0, 0.07)])
"""From crest to crest, and the height."""
SANDS_BENT_BY = np.array([octave_of(spacing * 4.5) for spacing, _ in SANDS])
WINDS = np.array(
    [[(x, 1.0, z), (1.0, -x, 0.0)] for x, z in ((0.3, 0.2), (-0.9, 0.5), (-0.5, 0.8), (-0.7, 0.2))]
)
WINDS /= np.linalg.norm(WINDS, axis=2, keepdims=True)
"""Across each size of dune. The second takes over where the first points into the ground."""
WINDWARD = 0.68

SPACINGS = 420_000.0 / 1.5 ** np.arange(20)
"""Of each family of cracks."""
CRACK_WIDTHS = 1.1 * SPACINGS**0.7
ACROSS = np.array([on_sphere(11, family) for family in range(len(SPACINGS))])
LENGTHWAYS = np.array([perpendicular(axis) for axis in ACROSS])
CRACKS_BENT_BY = np.array([max(octave_of(spacing * 3), 1) for spacing in SPACINGS])


@outlined
def mountains(world: Row, spot: Row) -> float:
    """A tile of eroded hills is cast on the globe from three sides, at three sizes."""
    tall = spot["form"][MOUNTAINS]
    if tall <= 0.0:
        return 0.0
    up, total, upland = vec(spot["up"]), 0.0, 1.0
    for use in range(len(RANGES)):
        width, octave = RANGES[use, 0], RANGES_BENT_BY[use]
        there = shown(width / VALLEYS_ACROSS, spot["finest"])
        if there <= 0.0:
            break
        up = turned(up, 1.0)
        most, tiles = max(abs(up[0]), abs(up[1]), abs(up[2])), world["radius"] / width
        shift = 0.02 * spot["waves"][octave], 0.009 * spot["waves"][octave + 1]
        value = weights = 0.0
        for axis in range(3):
            if abs(up[axis]) > most - OVERLAP:
                weight = smoothstep(most - OVERLAP, most, abs(up[axis]))
                across = up[(axis + 1) % 3] * tiles + shift[0] + 0.37 * (world["seed"] & 255)
                down = up[(axis + 2) % 3] * tiles + shift[1]
                blur = spot["finest"] / width
                value += weight * read(world["planes"][ERODED], WORDS, across, down, blur)
                weights += weight
        value = (value / (weights * 65535.0) - ERODED_MEAN) * there
        total += value * RANGES[use, 1] * upland
        spot["relief"] += value * upland * min(tall / 600.0, 1.0)
        # The floors of valleys are left nearly level.
        upland *= 0.12 + 1.0 * smoothstep(-0.2, 0.08, value)
    return float(total * tall)


@outlined
def mesas(spot: Row) -> float:
    """Where the noise is high, a flat top stands on a cliff, with scree at its foot."""
    tall, total = spot["form"][MESAS] / (1.0 + spot["gullied"] / 500.0), 0.0
    if tall <= 0.0:
        return 0.0
    for size in range(len(TABLES)):
        octave, blur = TABLES_CUT_BY[size], spot["finest"] / TABLES[size, 0]
        there = shown(3.0, blur)
        if there <= 0.0:
            break
        blur = min(blur, 0.3)
        # Most of the finest bends are left out, or its cliffs would be a tangle of spikes.
        over = spot["bend"][octave] - 0.6 * BEND_GAIN**3 * spot["bend"][octave + 3]
        over += 0.55 * spot["waves"][octave - 2] - 0.66
        scree = smoothstep(-0.32, 0.1 + blur, over)
        cliff = smoothstep(-0.035 - blur, 0.035 + blur, over)
        total += (0.55 * scree * scree + 0.45 * cliff) * TABLES[size, 1] * there
        spot["relief"] += (
            0.4 * there * (cliff - 1.5 * scree * (1.0 - cliff)) * min(tall / 300.0, 1.0)
        )
    return float(total * tall)


@outlined
def dunes(world: Row, spot: Row) -> float:
    amount = spot["form"][DUNES]
    if amount <= 0.0:
        return 0.0
    point, total = scale(vec(spot["up"]), world["radius"]), 0.0
    for size in range(len(SANDS)):
        spacing, octave, waves = SANDS[size, 0], SANDS_BENT_BY[size], spot["waves"]
        there = shown(spacing / 2.0, spot["finest"])
        if there <= 0.0:
            break
        bent = 2.0 * waves[octave - 2] + 0.8 * waves[octave] + 0.28 * waves[octave + 1]
        second = smoothstep(0.72, 0.76, abs(dot(vec(spot["up"]), vec(WINDS[size, 0]))))
        crest = -0.42
        for wind in range(2):
            phase = dot(point, vec(WINDS[size, wind])) / spacing + bent
            phase -= math.floor(phase)
            climb = min(phase / WINDWARD, (1.0 - phase) / (1.0 - WINDWARD))
            crest += climb * climb * (1.7 - 0.7 * climb) * (second if wind else 1.0 - second)
        crest *= there * amount * smoothstep(-1.3, 0.3, waves[octave - 1] - waves[octave + 1])
        total += crest * SANDS[size, 1]
        spot["relief"] += 0.5 * crest
    return total


@outlined
def cracks(world: Row, spot: Row) -> float:
    """Twin ridges along families of nearly parallel planes. Newer ones bury older."""
    amount = spot["form"][CRACKS]
    if amount <= 0.0:
        return 0.0
    point, total, bare = scale(vec(spot["up"]), world["radius"]), 0.0, 1.0
    for family in range(len(SPACINGS)):
        spacing, width, octave = SPACINGS[family], CRACK_WIDTHS[family], CRACKS_BENT_BY[family]
        bare = 0.8 * bare + 0.2
        if 6.0 * width <= spot["finest"]:
            break
        across = dot(point, vec(ACROSS[family]))
        place = across / spacing + 0.4 * spot["waves"][octave] + 0.03 * spot["bend"][octave + 2]
        line = math.floor(place)
        bits = stirred(line * ALONG_X + (world["seed"] + family) * STIR)
        own = 0.4 + 0.6 / 255 * (bits & 255)
        aside = abs(place - line - 0.3 - 0.4 / 255 * (bits >> 8 & 255)) * spacing
        stain = min(3.0 * width * own + 0.5 * spot["finest"], 0.3 * spacing)
        if aside >= stain:
            continue
        along = dot(point, vec(LENGTHWAYS[family])) / (9.0 * spacing) + (bits >> 16 & 255) / 255
        there = amount * smoothstep(0.05, 0.25, abs(along - math.floor(along) - 0.5))
        # Where a plane only grazes the globe, its crack would spread into a blot.
        there *= smoothstep(0.95, 0.8, abs(across) / world["radius"])
        tint = there * shown(6.0 * width, spot["finest"]) * min(3.0 * width * own / stain, 1.0)
        spot["stained"] += (
            0.8 * tint * ((bits >> 24 & 255) / 255) ** 3 * smoothstep(stain, 0.0, aside)
        )
        out = aside / min(width * own, stain)
        if out < 1.0:
            there *= shown(width, spot["finest"])
            ridge = (1.0 - out * out) ** 2 * (smoothstep(0.0, 0.45, out) - 0.25)
            total += ridge * there * bare * own * 0.3 * width / math.sqrt(1.0 + width / 700.0)
            spot["relief"] += ridge * there * bare
            bare *= 1.0 - 0.6 * there * smoothstep(1.0, 0.6, out)
    return total
