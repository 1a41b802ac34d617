"""Describes a world that is drawn in full."""

import math

from vrgame.content.ephemeris import STAR
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import unrotate
from vrgame.maths.vector import length, scale, smoothstep, store, sub, unit
from vrgame.render.daylight import Starlight, within_air
from vrgame.render.heavens.eclipses import note_shadow
from vrgame.render.heavens.rows import SHADOWS
from vrgame.render.heavens.survey import describe, opacity_of, phase_of

SKY_TOP = 12.0
"""Scale heights above which nothing glows."""
GROUNDED = 0.002, 0.02
"""The altitudes, in radii, between which the ground is dimmed to the look's `planet`."""
DECKED = 6.0, 11.0
"""Those, in scale heights, between which clouds sink from their own height to the globe."""
FULL_MOON = 0.0045**2 * 0.12
"""The square of its angular radius, times its albedo."""
BRIGHTEST_MOON = 2.5
MOONLIT = 0.6
"""The sine of the angular radius under which a night side fades, beside its own day side."""
RINGLET_PERIOD = 1 / 16
"""In radii, the span after which `sky/rings.glsl`'s finest patterns all repeat."""


@direct_kernel
def describe_globe(
    rows: Table, plain: Table, seen: Table, body: int, light: Starlight, sunk: float
) -> float:
    """Write `rows[0]`, and return its opacity. Its sphere is `sunk` metres under its radius."""
    rows[0] = plain[body]
    row, own = rows[0], seen[body]
    describe(row, seen, body, light)
    radius = min(own["radius"] - sunk, own["distance"] * (1.0 - 2e-6))
    altitude = own["distance"] / radius - 1.0
    row["radius"], row["altitude"], row["sine"] = radius, altitude, 1.0 / (1.0 + altitude)
    row["opacity"], row["loaded"] = opacity_of(own), own["loaded"]
    grounded = 1.0 - smoothstep(GROUNDED[0], GROUNDED[1], altitude)
    store(row["suns"], scale(row["suns"], light.planet_gain**-grounded))
    _describe_air(row, altitude, min(1.0 - radius / own["radius"], 0.01), own["airy"])

    casters, brightest = 0, 0.0
    for other in range(STAR + 1, len(seen)):
        if other == body:
            continue
        if casters < SHADOWS and note_shadow(seen, body, other, row["shadows"][casters], row):
            casters += 1
        between = sub(seen[other]["offset"], own["offset"])
        full = (seen[other]["radius"] / length(between)) ** 2 * seen[other]["albedo"][1] / FULL_MOON
        if full > brightest:
            brightest, phase = full, phase_of(seen[other]["to_sun"], scale(between, -1.0))
            store(row["moon"], unit(between))
            row["moonlight"] = min(math.sqrt(full), BRIGHTEST_MOON) * phase
    row["moonlight"] *= smoothstep(0.0, MOONLIT, row["sine"])
    over_rings(row["over_rings"], unrotate(own["turn"], scale(own["offset"], -1.0 / radius)))
    return float(row["opacity"])


@shared
def _describe_air(row: Row, altitude: float, sunk: float, airy: bool) -> None:
    height = row["scale_height"]
    store(row["gas"], scale(row["gas"], math.exp(min(sunk / height, 2.0))))
    row["haze"] *= math.exp(min(sunk / row["haze_height"], 2.0))
    row["limb"] = math.atan2(1.0, math.sqrt(altitude * (2.0 + altitude)))
    row["top"] = math.asin(min((1.0 + SKY_TOP * height) / (1.0 + altitude), 1.0))
    if airy:
        row["top"] += math.pi / 2 * (1.0 - smoothstep(7.0, SKY_TOP, altitude / height))
        row["inside"] = within_air(altitude / height)
        row["deck"] = row["cloudy"] * (1.0 - smoothstep(DECKED[0], DECKED[1], altitude / height))


@shared
def over_rings(into: Table, seat: tuple[float, float, float]) -> None:
    """How far out and how high the seat is; then how far out and round, less whole periods.

    A pixel adds only small offsets to these, so float32 cannot make the ringlets swim.
    """
    out, turns = math.hypot(seat[0], seat[2]), math.atan2(seat[0], seat[2]) / math.tau
    store(into, (out, seat[1], out / RINGLET_PERIOD % 1.0, turns / RINGLET_PERIOD % 1.0))
