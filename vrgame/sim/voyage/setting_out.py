"""A voyage as it stands when its level starts."""

import numpy as np

from vrgame.content.place import Place
from vrgame.content.system import load_system
from vrgame.frame.navigation import Regime
from vrgame.maths.quaternion import IDENTITY, conjugate, multiply, rotate
from vrgame.maths.vector import RIGHT, UP, Vec, length, scale, sub
from vrgame.sim.frames import Orbit
from vrgame.sim.voyage.bounds import bounds_of
from vrgame.sim.voyage.home import FAR_OFF
from vrgame.sim.voyage.surroundings import LEAST_GAP, look_round
from vrgame.sim.voyage.tables import COURSE, FRAME, HOME, NOWHERE, SIGHT, Voyage


def new_voyage(place: Place, ship: Vec) -> Voyage:
    """With the player's ship at a position in the level."""
    bodies, start = load_system(place.system).table, Orbit(place).start
    rows = np.zeros(1, FRAME), np.zeros(1, HOME), np.zeros(1, COURSE)
    voyage = Voyage(bodies, bounds_of(bodies, place), *rows, np.zeros(len(bodies), SIGHT))
    frame, home, level = voyage.frame[0], voyage.home[0], conjugate(start.level_from_stars)
    frame["near"], frame["date"], voyage.course["body"] = start.body, start.date, NOWHERE
    frame["ship"], frame["place"] = ship, rotate(level, sub(ship, start.centre))
    frame["stars_from_level"], frame["level_from_body"] = level, start.level_from_body
    frame["centre"], frame["axis"] = start.centre, scale(rotate(level, RIGHT), -1.0)
    frame["rate"], frame["throttle"], frame["room"] = 1, 1.0, LEAST_GAP
    home["body"], home["radius"] = start.body, length(start.centre)
    home["orientation"], home["neighbour"] = IDENTITY, FAR_OFF
    if start.rate:
        frame["sweep"] = home["sweep"] = scale(frame["axis"], start.rate)
        home["upright"] = home["turn"] = level
    else:
        pole = rotate(multiply(level, start.level_from_body), UP)
        frame["regime"] = Regime.SURFACE
        frame["sweep"] = scale(pole, bodies[start.body]["meridian"][1])
        home["upright"] = home["turn"] = conjugate(start.level_from_body)
    look_round(voyage, start.date)
    return voyage
