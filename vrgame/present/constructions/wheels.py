"""A road wheel as rows of `BUILT`, between two ticks, and how hot its brake is."""

import math

import numpy as np

from vrgame.content.workshop.suspension import Limb, Stance, at_rest, limb_of
from vrgame.frame.snapshot import TICK
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import quat
from vrgame.maths.vector import lerp, scale, smoothstep, store, vec
from vrgame.present.constructions.figures import WHOLE, Figures, Place, within

LIMBS = len(Limb)
SPUN = 38.0
"""Rad/s from which spokes and lugs would strobe, and are drawn as a blur."""
HEATING, COOLING = 1 / 26, 0.3
"""A disc's heat for each metre of full braking, and the share of it that is lost each second."""
DULL, BRIGHT = (5.0, 0.25, 0.02), (38.0, 7.5, 0.8)
GLOWING = 0.15

HUB = np.dtype([("row", "i4"), ("heat", "f4")])
"""Of a row of the design: which `WHEEL` row was last its own, if any is."""


@direct_kernel
def follow_wheels(hubs: Table, wheels: Table, seconds: float) -> None:
    for row in range(len(wheels)):
        wheel = wheels[row]
        hub, rubbed = hubs[wheel["part"]], wheel["braking"] * abs(wheel["speed"])
        gained = HEATING * rubbed * (wheel["load"] > 0.0) - COOLING * hub["heat"]
        hub["row"], hub["heat"] = row, min(hub["heat"] + seconds * gained, 1.0)


@shared
def stance_of(
    part: Row, number: int, hub: Row, before: Table, wheels: Table, lag: float
) -> tuple[Stance, float, float]:
    """And its rate of turn and its heat."""
    row = hub["row"]
    if row >= len(wheels) or wheels[row]["part"] != number:
        return at_rest(quat(part["orientation"])), 0.0, 0.0
    now = wheels[row]
    then = before[row] if row < len(before) and before[row]["part"] == number else now
    travel, steer, _ = lerp(_set(now), _set(then), lag / TICK)
    rate, up = np.float64(now["rate"]), scale(vec(now["up"]), 1.0)
    return Stance(up, travel, steer, now["turn"] - rate * lag), rate, np.float64(hub["heat"])


@shared
def _set(wheel: Row) -> tuple[float, float, float]:
    return np.float64(wheel["travel"]), np.float64(wheel["steer"]), 0.0


@shared
def add_limbs(
    rows: Table, part: Row, figures: Figures, place: Place, how: tuple[Stance, float, float]
) -> int:
    """In place of the first of `rows`, which is dressed as the part. Returns how many there are."""
    figure, (stance, rate, heat) = figures.stock[part["stock"]], how
    count = LIMBS - (heat < GLOWING)
    for limb in range(count - 1, -1, -1):
        rows[limb] = rows[0]
        built = rows[limb]
        at, turn, ratio = limb_of(limb, vec(part["size"]), figure["width"], stance)
        at, turn = within(place, at, turn)
        if limb != Limb.TYRE.value:
            built["model"] = figures.limbs[limb - 1]
        elif abs(rate) > SPUN:
            built["model"] = figure["spun"]
        if limb == Limb.HEAT.value:
            glow = math.sqrt(smoothstep(GLOWING, 0.6, heat))
            store(built["glow"], scale(lerp(DULL, BRIGHT, heat * heat), glow))
        built["scale"] = max(ratio[0], max(ratio[1], ratio[2]))
        store(built["position"], at)
        store(built["orientation"], turn)
        store(built["inner"], (WHOLE, WHOLE, WHOLE))
        store(built["ratio"], ratio)
    return int(count)
