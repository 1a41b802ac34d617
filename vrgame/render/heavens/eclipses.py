"""Who stands between a point and the sun."""

from vrgame.content.ephemeris import STAR
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.vector import Vec, cross, dot, length, scale, smoothstep, store, sub, unit, vec

COPPER = (0.05, 0.014, 0.004)
"""The sunlight that a world's air bends into its shadow; far more than life."""


@shared
def hidden_share(to_sun: Vec, sun_radius: float, to_body: Vec, radius: float) -> float:
    """How much of the sun's disc a ball covers. `sky/eclipse.glsl` has the same for a pixel."""
    away = length(to_body)
    if dot(to_sun, to_body) <= 0.0 or away >= length(to_sun):
        return 0.0
    sun, body = sun_radius / length(to_sun), radius / away
    apart = length(cross(unit(to_sun), to_body)) / away
    return min(body / sun, 1.0) ** 2 * (1.0 - smoothstep(abs(sun - body), sun + body, apart))


@shared
def sun_at_seat(seen: Table, but_for: int) -> float:
    """The share of the sun that the seat sees past every body but one."""
    share, sun = 1.0, seen[STAR]
    for body in range(STAR + 1, len(seen)):
        if body != but_for:
            at, radius = vec(seen[body]["offset"]), seen[body]["radius"]
            share *= 1.0 - hidden_share(vec(sun["offset"]), sun["radius"], at, radius)
    return share


@shared
def note_shadow(seen: Table, body: int, caster: int, place: Table, row: Row) -> bool:
    """If a caster's penumbra touches a body or its rings, say where the caster is."""
    own, other = seen[body], seen[caster]
    between, sunward = sub(other["offset"], own["offset"]), unit(own["to_sun"])
    ahead, away = dot(between, sunward), length(own["to_sun"])
    reach = own["radius"] * max(1.0, row["rings"][1]) + other["radius"]
    reach += ahead * seen[STAR]["radius"] / away
    # Another planet's shadow is too faint to matter.
    if ahead <= 0.0 or ahead > 0.03 * away or length(cross(between, sunward)) > reach:
        return False
    store(place, scale(between, 1.0 / own["radius"]))
    place[3] = other["radius"] / own["radius"]
    if other["airy"] and other["radius"] > own["radius"]:
        store(row["umbra"], COPPER)
    return True
