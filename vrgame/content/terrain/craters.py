"""The shape of a crater, and the nameless ones of every size that pit a world.

Space is cut into cubes, with one size of cube to a layer. A cube may hold a ball, and where the
ground cuts the ball there is a crater. A ball stays in its cube, so a layer costs one look.
"""

import math

import numpy as np

from vrgame.content.terrain.layout import (
    LARGE_CRATERS,
    SMALL_CRATERS,
    octave_of,
)
from vrgame.content.terrain.waves import ALONG_X, ALONG_Y, ALONG_Z, STIR, shown, stirred, turned
from vrgame.maths.addresses import outlined
from vrgame.maths.kernels import Row, shared
from vrgame.maths.vector import clamp, dot, length, scale, smoothstep, sub, vec

APRON = 1.7
"""How far ejecta lie, in radii."""
CUBES = np.concatenate([np.geomspace(8e5, 1.2e4, 22), np.geomspace(9e3, 5.0, 20)])
"""Closer together among the large, which nothing wears away."""
STEPS = np.append(1.0, CUBES[:-1] / CUBES[1:])
WIDEST = CUBES / APRON
SMALLNESS = np.clip(np.log(3000.0 / WIDEST) / math.log(3000.0 / 200.0), 0.0, 1.0)
ROUGHENED_BY = np.array([octave_of(width / 4) for width in WIDEST])


@shared
def natural_depth(width: float, slumping: float) -> float:
    """From rim to floor: a fifth of its width, until it is wide enough to slump."""
    root = math.sqrt(1.0 + width / slumping)
    return 0.2 * width / (root * math.sqrt(root))


@outlined
def crater_profile(out: float, slumped: float, worn: float) -> float:
    """The height at `out` radii from its centre, in depths. The others run from 0 to 1."""
    floor = 0.62 * slumped
    wall = max(out - floor, 0.0) / (1.0 - floor)
    inside = wall * wall - 0.74
    if slumped > 0.0:
        terraces = 0.03 * math.sin(16.0 * wall) * min(wall, 1.0) * (1.0 - worn)
        peak = max(1.0 - math.sqrt(out * out + 0.001) / 0.26, 0.0)
        inside += slumped * (terraces + 0.75 * peak * peak)
    apron = max(APRON - out, 0.0) / (APRON - 1.0)
    outside = 0.26 * apron * apron * apron
    crest = 0.06 + 0.6 * worn
    both = max(crest - abs(inside - outside), 0.0)
    return min(inside, outside) - both * both / (4.0 * crest)


@outlined
def pitting(world: Row, spot: Row) -> float:
    large, small = spot["form"][LARGE_CRATERS], spot["form"][SMALL_CRATERS]
    if large + small <= 0.0:
        return 0.0
    radius = world["radius"] / CUBES[0]
    point, finest, total = scale(vec(spot["up"]), radius), spot["finest"], 0.0
    for layer in range(len(CUBES)):
        point, radius = turned(point, STEPS[layer]), radius * STEPS[layer]
        if WIDEST[layer] <= finest:
            break
        i, j, k = math.floor(point[0]), math.floor(point[1]), math.floor(point[2])
        bits = stirred(i * ALONG_X + j * ALONG_Y + k * ALONG_Z + (world["seed"] + layer) * STIR)
        ball = 0.28 + 0.22 / 1023 * (bits & 1023)
        play = (1.0 - 2.0 * ball) / 1023
        centre = (
            i + ball + play * (bits >> 10 & 1023),
            j + ball + play * (bits >> 20 & 1023),
            k + ball + play * (bits >> 30 & 1023),
        )
        offset = sub(point, centre)
        spare = ball * ball - dot(offset, offset)
        struck = (large + (small - large) * SMALLNESS[layer]) * 1023 / ((bits >> 40 & 1023) + 1)
        if min(spare, struck - 1.0, world["largest_crater"] - WIDEST[layer]) <= 0.0:
            continue
        cut = ball * ball - (length(centre) - radius) ** 2
        width = 2.0 / APRON * math.sqrt(cut) * CUBES[layer]
        out = APRON * math.sqrt(max(1.0 - spare / cut, 0.0))
        out *= 1.0 + 0.09 * spot["bend"][ROUGHENED_BY[layer]] * (APRON - out)
        luck = (bits >> 50 & 1023) / 1023
        youth = luck * (1.0 + (luck**4 - 1.0) * SMALLNESS[layer]) * (0.4 + 0.6 * luck)
        there = smoothstep(1.0, 1.3, struck) * shown(width, finest)
        slumped = clamp(width / world["slumping"] - 0.7, 0.0, 1.0)
        profile = crater_profile(out, slumped, 1.0 - youth)
        depth = natural_depth(width, world["slumping"]) * (0.16 + 0.8 * youth) * there
        total += profile * depth
        if spot["painting"]:
            splash = 1.0 - out / APRON
            splash *= 1.0 + 1.2 * spot["fray"][ROUGHENED_BY[layer]]
            spot["fresh"] += 0.7 * there * smoothstep(0.84, 1.0, youth) * clamp(splash, 0.0, 0.6)
            spot["relief"] += 0.5 * profile * there * youth
    return total
