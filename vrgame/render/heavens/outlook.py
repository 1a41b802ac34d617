"""`Outlook`: a system as it is seen from the seat, frame by frame. It needs no GL context."""

import math

import numpy as np

from vrgame.content.ephemeris import BODY, STAR
from vrgame.content.imagery.faces import Face, face_of, portraits, within_reach
from vrgame.content.imagery.fractals import Field
from vrgame.content.imagery.shine import shine_of
from vrgame.content.look import Look
from vrgame.content.place import LOWEST_ORBIT, Place
from vrgame.content.terrain.relief import height, relief_of
from vrgame.frame.sky import Sky
from vrgame.gpu.layout import padded
from vrgame.maths.kernels import Table
from vrgame.maths.quaternion import unrotate
from vrgame.maths.vector import ZERO, scale, smoothstep, unit, vec
from vrgame.render.daylight import Starlight
from vrgame.render.heavens import traits
from vrgame.render.heavens.globes import describe_globe
from vrgame.render.heavens.rows import FAR, GLOBE, NO_BODY, SEEN
from vrgame.render.heavens.seat import HORIZON, Horizons, light_seat
from vrgame.render.heavens.survey import Survey, list_far, place_bodies

POLAR_LATITUDE = 58.0
LOW = 0.01, 0.03
"""The altitudes, in radii, between which the ground's own height stops counting."""
BROAD = 0.004
"""In radii, the narrowest hills that count as the horizon."""
UNDER = 120.0
"""Metres by which a globe's sphere keeps under the ground and the seat."""
HURRIED = 8.0
"""How many times faster than life the date must run for the light to be eased."""
EASING = 0.8
"""Seconds in which it then goes two thirds of the way."""
SETTLING = 2.0
"""Seconds over which the easing wears off again."""
PLASMA = (17.0, 5.2, 2.0)
"""The mean radiance round a ship at the height of an entry."""


class Outlook:
    def __init__(self, place: Place, roaming: bool, look: Look) -> None:
        system = self.system = place.worlds
        self.portraits: list[Field] = portraits(place, roaming)
        """For whoever uploads them to take away."""
        self.reachable = within_reach(place, roaming)
        shines = [shine_of(each) for each in self.portraits]
        seen = self.seen = traits.seen_rows(system, shines)
        seen["reachable"][self.reachable] = True
        seen["loaded"] = [face_of(system, body) is Face.EARTH for body in range(len(seen))]
        self._survey = Survey(system.table, seen, np.arange(len(seen)))
        self._horizons = traits.horizons_of(system, shines)
        self._far, self._globes = traits.far_rows(system, seen), traits.globe_rows(system, seen)
        self._globes["polar"][place.row] = abs(place.latitude) > POLAR_LATITUDE and (
            system.bodies[place.row].solid
        )
        landing = self.reachable if roaming or place.altitude < LOWEST_ORBIT else []
        self._reliefs = {b: relief_of(system, b) for b in landing if system.bodies[b].solid}
        self.globes = NO_BODY, NO_BODY
        """The bodies that may be drawn in full, the nearer first."""
        self._sunk = self._hurry = self._date = self._time = 0.0
        self.restyle(look)

    def restyle(self, look: Look) -> None:
        star, light = self.system.bodies[STAR], look.light
        self._light = Starlight(
            *(float(light.sun), vec(light.ambient), float(light.planet)),
            *(vec(star.light.colour), float(star.light.luminosity), float(star.radius)),
        )

    def follow(self, sky: Sky, frame: Table, given: Table, time: float, cut: bool) -> None:
        """Place the bodies, and write the light at the seat into `frame`."""
        near = sky.near if sky.near < len(self.seen) else STAR
        front, back = self.globes = place_bodies(self._survey, given, near, sky.date)
        ground, kept = self._ground_under(front), self._kept(sky, time, cut)
        light_seat(frame, self.seen, self._horizons, self._light, front, back, ground, kept)
        if sky.rush.heat:
            frame["sky_light"] += scale(PLASMA, sky.rush.heat**1.5)

    def write_globe(self, which: int, rows: Table) -> float:
        """Returns its opacity."""
        if (body := self.globes[which]) == NO_BODY:
            rows["opacity"] = 0.0
            return 0.0
        sunk = 0.0 if which else self._sunk
        return describe_globe(rows, self._globes, self.seen, body, self._light, sunk)

    def write_far(self, rows: Table) -> tuple[int, int, int]:
        """See `list_far`."""
        return list_far(self._survey, self._light, self._far, rows, *self.globes)

    def _ground_under(self, body: int) -> float:
        self._sunk = 0.0
        if (relief := self._reliefs.get(body)) is None:
            return 0.0
        seen = self.seen[body]
        altitude = float(seen["distance"]) - relief.radius
        low = 1.0 - smoothstep(*LOW, (altitude - relief.highest) / relief.radius)
        if not low:
            return 0.0
        up = unrotate(seen["turn"].tolist(), unit(scale(seen["offset"].tolist(), -1.0)))
        ground = height(relief, up, BROAD * relief.radius) if up != ZERO else 0.0
        self._sunk = low * (UNDER - min(ground, altitude, 0.0))
        return low * ground

    def _kept(self, sky: Sky, time: float, cut: bool) -> float:
        elapsed, passed = time - self._time, abs(sky.date - self._date)
        self._time, self._date = time, sky.date
        if cut or elapsed < 0.0:
            self._hurry = 0.0
        elif sky.rush.warp or passed > HURRIED * max(elapsed, 0.02):
            self._hurry = 1.0
        else:
            self._hurry = max(self._hurry - elapsed / SETTLING, 0.0)
        return math.exp(-elapsed / (EASING * self._hurry)) if self._hurry else 0.0


def warm_up(frame: Table, given: Table) -> None:
    """Compile its kernels."""
    seen, light = np.ones(1, SEEN), Starlight(1.0, ZERO, 1.0)
    survey = Survey(np.zeros(1, BODY), seen, np.arange(1))
    horizons = Horizons(np.zeros(1, HORIZON), np.zeros((1, 1, 1, 3), np.float32))
    far, globes = np.zeros(1, padded(FAR)), np.ones(1, padded(GLOBE))
    place_bodies(survey, given, STAR, 0.0)
    light_seat(frame, seen, horizons, light, NO_BODY, NO_BODY, 0.0, 0.0)
    list_far(survey, light, far, far, NO_BODY, NO_BODY)
    describe_globe(globes, globes, seen, STAR, light, 0.0)
