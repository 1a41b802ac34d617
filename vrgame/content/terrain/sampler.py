"""The one compiled function that knows the ground. Others reach it through `relief`."""

import math

from vrgame.content.terrain.craters import pitting
from vrgame.content.terrain.landforms import cracks, dunes, mesas, mountains
from vrgame.content.terrain.landmarks import landmarks
from vrgame.content.terrain.layout import (
    DUNES,
    ELEVATION,
    FORMS,
    HILLS,
    INLAND,
    LAND,
    MOUNTAINS,
    OCTAVES,
    PAINTS,
    RUGGED,
    SANDY,
    SPOT,
    TALLEST_PLATEAU,
    WORLD,
    octave_of,
)
from vrgame.content.terrain.paint import painted
from vrgame.content.terrain.planes import blurrily_mapped, mapped
from vrgame.content.terrain.relief import UNSQUEEZED
from vrgame.content.terrain.waves import fill_waves
from vrgame.maths.addresses import blank_row, outlined, row_at
from vrgame.maths.globe import latitude_and_longitude
from vrgame.maths.kernels import Row, kernel, shared
from vrgame.maths.vector import smoothstep, store

COAST_RISE = 50.0
HINTERLAND = 45_000.0
"""Land reaches its full height only where it is about so wide."""
RANGES, BAYS, COVES, KNOLLS = map(octave_of, (250_000, 5500, 500, 2500))


@kernel
def sample(
    address: int, x: float, y: float, z: float, finest: float, slope: float
) -> tuple[float, float, float, float, float, float, float]:
    """The height; and unless `slope` is negative, red, green, blue, wet, glow and footing."""
    world, spot = row_at(address, WORLD), blank_row(SPOT)
    if not abs(x * x + y * y + z * z - 1.0) < 0.01:  # A NaN would be read as a place in a map.
        x, y, z = 0.0, 1.0, 0.0
    store(spot["up"], (x, y, z))
    spot["finest"], spot["painting"] = finest if finest > 0.01 else 0.01, slope >= 0.0
    height = _shaped(world, spot)
    if not spot["painting"]:
        return height, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0
    (red, green, blue), wet, glow, footing = painted(world, spot, height, slope)
    return height, red, green, blue, wet, glow, float(footing)


@shared
def _shaped(world: Row, spot: Row) -> float:
    ground, form, waves = world["grounds"][0], spot["form"], spot["waves"]
    for field in range(FORMS):
        form[field] = ground["form"][field]
    for field in range(PAINTS):
        spot["paint"][field] = ground["paint"][field]
    spot["footing"] = ground["footing"]
    if world["earth"] or (world["pictured"] and spot["painting"]):
        latitude, longitude = latitude_and_longitude(spot["up"])
        store(spot["on_map"], (0.5 + longitude / math.tau, 0.5 - latitude / math.pi))
    fill_waves(world, spot)

    base, hills, rough = world["level"], 0.0, 1.0
    for octave in range(OCTAVES):
        base += waves[octave] * world["swell"][octave]
        hills += waves[octave] * world["hills"][octave] * rough
        if octave >= KNOLLS - 2:  # Hollows fill with dust, and rises are rough.
            rough = 0.55 * rough + 0.45 * (0.25 + 1.5 * smoothstep(-0.5, 0.5, waves[octave]))
    base = landmarks(world, spot, base)
    if world["earth"]:
        rugged = mapped(world, spot, RUGGED)
        form[MOUNTAINS] *= rugged * rugged
        form[HILLS] *= 0.2 + rugged
        form[DUNES] *= mapped(world, spot, SANDY)
    else:
        form[MOUNTAINS] *= smoothstep(-0.45, 0.5, spot["bend"][RANGES])
    form[MOUNTAINS] += spot["gullied"]
    detail = hills * form[HILLS] + mountains(world, spot) + pitting(world, spot)
    detail += mesas(spot) + dunes(world, spot) + cracks(world, spot)

    if world["earth"]:
        height = _on_earth(world, spot, base + detail)
    else:
        spot["ashore"] = base + detail
        height = max(base + detail, 0.0) if world["sea"] else base + detail
    free, room = UNSQUEEZED * world["highest"], (1.0 - UNSQUEEZED) * world["highest"]
    over = abs(height) - free
    return math.copysign(free + room * over / (room + over), height) if over > 0.0 else height


@outlined
def _on_earth(world: Row, spot: Row, detail: float) -> float:
    """Land rises from the real shore. A lake lies at the height of the country round it."""
    land = mapped(world, spot, LAND)
    wander = 0.3 * spot["bend"][BAYS] + 0.04 * spot["bend"][COVES]
    coast = land - 0.5 + wander * 4.0 * land * (1.0 - land)
    interior = smoothstep(0.5, 1.0, blurrily_mapped(world, spot, LAND, HINTERLAND))
    inshore = (smoothstep(0.0, 0.5, coast) * land) ** 2 * (0.1 + 0.9 * interior)
    plateau = TALLEST_PLATEAU * mapped(world, spot, ELEVATION) ** 2
    lake = plateau * smoothstep(0.5, 1.0, mapped(world, spot, INLAND))
    above = plateau + detail
    above = 0.5 * (above + math.sqrt(above * above + 400.0))
    spot["coast"], spot["ashore"] = coast, COAST_RISE * coast + inshore * above
    return lake + 0.4 * COAST_RISE * max(coast, 0.0) + inshore * (above - lake)
