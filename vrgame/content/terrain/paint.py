"""The colour and footing of a spot whose shape has been worked out."""

import math

from vrgame.content.footing import Footing
from vrgame.content.terrain.layout import (
    BLUE,
    CLIFFS,
    DARK,
    DUNES,
    GLOW,
    GREEN,
    PALE,
    RED,
    SHALLOW,
    WIDTHS,
    octave_of,
)
from vrgame.content.terrain.planes import mapped
from vrgame.content.terrain.waves import shown
from vrgame.maths.addresses import outlined
from vrgame.maths.kernels import Row, shared
from vrgame.maths.vector import Vec, clamp, lerp, scale, smoothstep, vec

ROCK, SAND, ICE, GRASS, WATER = (
    Footing[name].value for name in ("ROCK", "SAND", "ICE", "GRASS", "WATER")
)
SNOW, TUNDRA = (0.8, 0.82, 0.85), (0.075, 0.078, 0.045)
REGIONS, PATCHES, CLUMPS, GRAIN = map(octave_of, (600_000, 2500, 100, 10))
SEAMS = tuple(map(octave_of, (600_000, 60_000, 5500, 500, 50, 10)))
"""The octaves along whose zeros a crust of lava splits."""
SHORE_SLOPE = 0.002
COAST_WIDTH = 3500.0
BEACH, SHALLOWS = 1.6, 220.0
"""How high the one reaches, and how deep the others."""


@outlined
def painted(world: Row, spot: Row, height: float, slope: float) -> tuple[Vec, float, float, int]:
    """Its albedo, how wet it is, its glow and its footing."""
    paint, fray, footing = spot["paint"], spot["fray"], spot["footing"]
    local = 0.4 * fray[PATCHES] + 0.25 * fray[CLUMPS] + 0.6 * spot["relief"]
    if world["pictured"]:
        colour = _pictured(world, spot)
        if world["earth"]:
            colour, footing = _living(colour, spot)
        colour = scale(colour, clamp(1.0 + 0.35 * local * (1.0 - colour[2]), 0.5, 1.5))
    else:
        mix = 0.5 * fray[REGIONS] + 0.17 * fray[REGIONS + 3] + local
        mix = 0.5 + 0.6 * mix / math.sqrt(0.5 + mix * mix)
        colour = lerp(vec(paint[DARK:]), vec(paint[PALE:]), mix)
        # Where there is a little sand about, it gathers in the hollows, and is dark.
        drifting = min(8.0 * spot["form"][DUNES], 1.0) * (1.0 - spot["form"][DUNES])
        hollow = -0.8 * fray[CLUMPS + 1] - 0.5 * fray[PATCHES + 2] - spot["relief"]
        drift = drifting * smoothstep(0.05, 0.6, hollow) * shown(500.0, spot["finest"])
        colour = lerp(colour, (0.5 * colour[0], 0.6 * colour[1], 0.8 * colour[2]), 0.85 * drift)
        colour = lerp(colour, vec(world["stain"]), min(spot["stained"], 0.9))
        colour = lerp(colour, vec(world["ejecta"]), min(spot["fresh"], 0.9))

    bare = smoothstep(0.4, 0.85, slope * (1.0 + 0.4 * fray[CLUMPS]) - 0.3 * (footing == GRASS))
    if bare > 0.0:
        strata = math.sin(height / 23.0 + 2.0 * fray[PATCHES]) * shown(100.0, spot["finest"])
        strata += math.sin(height / 170.0 + fray[PATCHES]) * shown(700.0, spot["finest"])
        rock = scale(vec(paint[CLIFFS:]), 1.0 + 0.09 * strata + 0.25 * fray[CLUMPS])
        if world["pictured"]:  # A desert's rock has the map's colour, but a forest's has not.
            arid = smoothstep(0.03, 0.12, colour[0] - colour[2]) if world["earth"] else 1.0
            rock = lerp(rock, scale(colour, 0.75 + 0.07 * strata), arid)
        colour = lerp(colour, rock, 0.85 * bare)
        footing = ROCK if bare > 0.5 and footing != ICE else footing
    line = world["snow_line"] * max(1.0 - spot["up"][1] ** 2, 0.0) ** 0.6
    snow = smoothstep(-150.0, 150.0, height - line + 350.0 * fray[PATCHES])
    snow *= smoothstep(1.15, 0.7, slope + 0.25 * fray[CLUMPS])
    colour, footing = lerp(colour, SNOW, snow), ICE if snow > 0.5 else footing
    colour = scale(colour, 1.0 + 0.13 * fray[GRAIN] * (1.0 - colour[2]))

    wet, heat = 0.0, paint[GLOW]
    if world["sea"]:
        ashore = spot["ashore"]
        wet = clamp(0.5 - ashore / (2.0 * SHORE_SLOPE * spot["finest"]), 0.0, 1.0)
        if world["earth"]:
            wet = clamp(0.5 - spot["coast"] * (1.0 + COAST_WIDTH / spot["finest"]), 0.0, 1.0)
        if world["pictured"] < 2:
            beach = smoothstep(BEACH, 0.5 * BEACH, ashore + 0.5 * fray[CLUMPS])
            beach *= shown(400.0, spot["finest"]) * smoothstep(0.6, 0.4, colour[2])
            colour = lerp(colour, vec(world["shore"]), beach)
            footing = SAND if beach > 0.5 else footing
            colour = lerp(colour, _water(world, spot), smoothstep(0.2, 0.6, wet))
        if world["molten"]:
            wet, heat = 0.0, max(heat, wet)
        footing = WATER if wet > 0.5 else footing
    # Lava wells up along the shores of its lakes.
    glow = (
        min(heat * (_seams(spot) + 3.0 * heat * max(0.85 - heat, 0.0)), 1.0) if heat > 0.0 else 0.0
    )
    red, green, blue = colour
    return (clamp(red, 0.0, 1.0), clamp(green, 0.0, 1.0), clamp(blue, 0.0, 1.0)), wet, glow, footing


@shared
def _pictured(world: Row, spot: Row) -> Vec:
    red, green = _linear(mapped(world, spot, RED)), _linear(mapped(world, spot, GREEN))
    return red, green, _linear(mapped(world, spot, BLUE))


@shared
def _linear(encoded: float) -> float:
    return encoded / 12.92 if encoded < 0.04045 else float(((encoded + 0.055) / 1.055) ** 2.4)


@shared
def _living(colour: Vec, spot: Row) -> tuple[Vec, int]:
    """Part a map's green into woods and clearings, and tell the footing from the colour."""
    red, green, blue = colour
    lush = smoothstep(0.62, 1.1, green / (red + 1e-4)) * smoothstep(0.3, 0.15, blue)
    fray = spot["fray"]
    open_land = clamp(3.0 * (fray[PATCHES + 1] - 0.8 * spot["relief"]), -1.0, 1.0) * lush
    colour = red * (1.0 + 0.4 * open_land), green * (1.0 + 0.27 * open_land), blue
    colour = colour[0], colour[1], blue * (1.0 + 0.3 * open_land)
    # The map blurs snow and bare ground into grey. Close to, the snow is on the crests.
    grey = smoothstep(0.04, 0.12, blue) * smoothstep(0.62, 0.8, blue / (red + 1e-4))
    lying = smoothstep(
        0.27, 0.33, blue + (0.7 * spot["relief"] + 0.1 * fray[PATCHES]) * (0.9 - blue)
    )
    colour = lerp(colour, lerp(TUNDRA, SNOW, lying), grey * shown(3000.0, spot["finest"]))
    return colour, ICE if colour[2] > 0.4 else GRASS if lush > 0.3 else SAND if red > 0.25 else ROCK


@shared
def _water(world: Row, spot: Row) -> Vec:
    depth = max(-spot["ashore"], 0.0)
    shallow = 1.0 / (1.0 + depth / SHALLOWS) ** 2
    if world["earth"]:
        shallow = 0.3 * mapped(world, spot, SHALLOW) + 0.7 / (1.0 + depth / 2.0) ** 2
    return lerp(vec(world["deep"]), vec(world["shallow"]), shallow)


@shared
def _seams(spot: Row) -> float:
    """Lava shows through the splits in its crust. From afar they blur into one dull glow."""
    glow = 0.0
    for octave in SEAMS:
        sharp = shown(WIDTHS[octave] / 8.0, spot["finest"])
        seam = smoothstep(0.06, 0.0, abs(spot["bend"][octave]))
        glow += 0.03 + (0.6 * seam - 0.03) * sharp
    return min(glow * (0.25 + 1.5 * smoothstep(-0.5, 0.7, spot["fray"][SEAMS[0] + 1])), 1.0)
