"""Sets the time of day at once: by the date on the ground, and by going round in an orbit."""

import math

from vrgame.content.ephemeris import STAR, between, stars_from_body
from vrgame.frame.navigation import Regime
from vrgame.frame.sky import solar_hour
from vrgame.maths.globe import latitude_and_longitude
from vrgame.maths.quaternion import about, multiply, quat, rotate, unrotate
from vrgame.maths.vector import length, unit, vec
from vrgame.sim.frames import date_of_hour
from vrgame.sim.voyage.home import is_in_orbit
from vrgame.sim.voyage.tables import Voyage

STOPS = 144
"""The places round an orbit that are tried."""


def set_hour(voyage: Voyage, hour: float) -> None:
    """Of a ship that is at rest, on a world or in a hangar at home."""
    frame, home = voyage.frame[0], voyage.home[0]
    near, date, place = int(frame["near"]), float(frame["date"]), vec(frame["place"])
    axes = stars_from_body(voyage.bodies[near], date)
    if frame["regime"] == Regime.SURFACE:
        longitude = latitude_and_longitude(unrotate(axes, place))[1]
        frame["date"] = date_of_hour(voyage.bodies, near, longitude, hour, date)
    elif is_in_orbit(home):
        sun, sweep = unrotate(axes, between(voyage.bodies, near, STAR, date)), vec(home["sweep"])

        def miss(angle: float) -> float:
            below = unrotate(axes, rotate(about(unit(sweep), angle), place))
            return abs(math.remainder(solar_hour(below, sun) - hour, 24.0))

        angle = min((math.tau * stop / STOPS for stop in range(STOPS)), key=miss)
        turn = about(unit(sweep), angle)
        frame["date"], frame["place"] = date + angle / length(sweep), rotate(turn, place)
        for row, key in (frame, "stars_from_level"), (home, "upright"), (home, "turn"):
            row[key] = multiply(turn, quat(row[key]))
