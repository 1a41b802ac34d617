"""Hurries the days at a level's own place, and its nights more."""

import math

from vrgame.content.place import Place
from vrgame.frame.navigation import Regime
from vrgame.frame.sky import Sky
from vrgame.frame.snapshot import TICK
from vrgame.maths.vector import dot, smoothstep, unit
from vrgame.sim.voyage.tables import Voyage

NIGHT_HASTE = 3.0
"""How much faster a night passes than a day."""
DUSK = 0.1, 0.3
"""The sines of the sun's depth between which it speeds up."""
DARK_SHARE = 0.43
"""Of the hours, the share that then counts as night."""


def hurry_day(voyage: Voyage, place: Place, sky: Sky) -> None:
    """By one tick, on the ground of the level's own world."""
    frame = voyage.frame[0]
    if place.day and frame["regime"] == Regime.SURFACE and sky.near == voyage.home[0]["body"]:
        depth = dot(unit(sky.sun), unit(sky.level_from_body.position))
        natural = math.tau / voyage.bodies[sky.near]["meridian"][1]
        by_day = natural * (1.0 - DARK_SHARE + DARK_SHARE / NIGHT_HASTE) / place.day
        pace = by_day * (1.0 + (NIGHT_HASTE - 1.0) * smoothstep(*DUSK, depth))
        frame["date"] += (pace - 1.0) * TICK
