"""How fast the date runs, and what that does to the drive."""

import math

from vrgame.frame.navigation import Regime, Stage
from vrgame.frame.snapshot import TICK
from vrgame.maths.kernels import Row, shared
from vrgame.maths.vector import clamp
from vrgame.sim.flight.attitude import GENTLE
from vrgame.sim.voyage.tables import Voyage

RATES = (1, 10, 100, 1_000, 10_000)
HASTENING = 4.0
"""Powers of ten a second."""
HURRY = 0.4
"""How much faster the drive is for each power of ten."""
SWIFTEST = 60_000.0
"""No body moves faster past another, in m/s."""
DRIFT = 0.2
"""The share of its gap from a ship in warp that a body may move in a second."""


@shared
def quicken(voyage: Voyage) -> float:
    """Ease towards the rate that was asked for, and say how fast the date now runs."""
    frame, course = voyage.frame[0], voyage.course[0]
    step = HASTENING * TICK
    frame["haste"] += clamp(math.log10(frame["rate"]) - frame["haste"], -step, step)
    if frame["regime"] == Regime.SURFACE.value:
        most = fastest_on(voyage.bodies[frame["near"]])
    elif frame["regime"] == Regime.ORBIT.value:
        most = 0.5 * frame["leeway"] / (SWIFTEST * TICK)
    elif course["stage"] != Stage.IDLE.value and course["body"] == frame["near"]:
        most = 1.0  # or the daylight that it is making for would move on
    else:
        most = DRIFT * frame["room"] / SWIFTEST
    return float(min(10.0 ** frame["haste"], frame["rate"], max(most, 1.0)))


@shared
def fastest_on(body: Row) -> float:
    """The rate at which the sky over its ground turns as fast as is comfortable."""
    return float(GENTLE / body["meridian"][1])


@shared
def hurry_of(frame: Row) -> float:
    return float(1.0 + HURRY * frame["haste"])
