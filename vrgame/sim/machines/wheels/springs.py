"""What a wheel's spring, damper and arrester want of one step."""

import math

from vrgame.maths.kernels import Row, shared
from vrgame.maths.vector import clamp
from vrgame.sim.machines.wheels import tuning
from vrgame.sim.machines.wheels.tables import LANDING, LEVELLING

FREE = -1e9
"""An `arrest` that holds nothing back."""


@shared
def droop_of(tyre: Row, rover: Row) -> float:
    """How far below its rest it reaches."""
    reaching = 1.0 if rover["leap"] else rover["brace"]
    return float(tyre["stroke"] * (1.0 + tuning.EXTENSION * reaching))


@shared
def resting_load(tyre: Row, rover: Row, assists: int) -> float:
    """What its spring pushes with where its part is."""
    if assists & LEVELLING:
        return float(tyre["share"] * rover["weight"] * (1.0 + rover["trim"]))
    return float(tyre["rated"])


@shared
def suspend(tyre: Row, rover: Row, closing: float, assists: int, seconds: float) -> None:
    """`closing` is the speed at which it nears the ground."""
    stroke, load = tyre["stroke"], resting_load(tyre, rover, assists)
    rise = tuning.CROUCH * rover["charge"] * -stroke - tyre["gap"]
    pressed = clamp(1.0 + rise / stroke, 0.0, 2.0)
    power = tuning.PROGRESSION * tyre["strength"]
    spring = load * min(math.exp(power * math.log(pressed + 1e-9)), tuning.MOST_SPRING * pressed)
    stiffness = load * power / stroke
    ratio = tuning.BUMP if closing > 0.0 else tuning.REBOUND
    damper = 2.0 * ratio * math.sqrt(stiffness * tyre["share"] * (1.0 + rover["trim"]))
    damper += seconds * max(stiffness, spring * power / (stroke * max(pressed, 1.0)))
    room, arrest = max(tyre["gap"] + (1.0 - tuning.SPARE) * stroke, 0.0), FREE
    if rover["leap"]:
        arrest = rover["launch"] * min(1.0 - (rover["leap"] - seconds) / tuning.PUSH, 1.0)
    elif rover["brace"] and closing > 0.0:
        # The gentlest even slowing that stops it in the room that it has.
        arrest = min(closing * closing * seconds / (2.0 * room + 1e-3) - closing, 0.0)
    elif assists & LANDING:
        arrest = -room / (2.0 * seconds)
    tyre["spring"], tyre["damper"], tyre["arrest"] = spring, damper, arrest
