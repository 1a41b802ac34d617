"""The light that reaches the seat from afar: the sun's, the planet's and the sky's."""

import math
from dataclasses import dataclass

from vrgame.content.bodies import load_body, load_planet
from vrgame.content.imagery.shine import Shine
from vrgame.content.place import Place
from vrgame.frame.sky import Sky
from vrgame.maths.quaternion import unrotate
from vrgame.maths.vector import UP, ZERO, Vec, dot, length, scale, smoothstep, sub, unit

SUN_AT_EARTH = 150.0
ASTRONOMICAL_UNIT = 149_597_870_700.0
DIMMING = 0.25
"""Sunlight falls with this power of distance, not with 2, as it seems to an eye that adapts."""
SKY_LIGHT: Vec = (1.0, 1.1, 1.35)
"""The radiance that stars and dust lend to a shadowed side."""
PLANET_GAIN = 0.62
"""A planet is shown dimmer than it is, so that ships and holograms stand out against its cloud."""
TWILIGHT = 0.01
"""Radians over which the air at the planet's limb puts the sun out."""


@dataclass(frozen=True, slots=True)
class Daylight:
    sun_direction: Vec = UP
    sun_light: Vec = ZERO
    """The irradiance of a face turned to it; nothing in the planet's shadow."""
    planet_direction: Vec = (0.0, -1.0, 0.0)
    planet_sine: float = 0.0
    """Of its angular radius."""
    planet_light: Vec = ZERO
    """The mean radiance of its disc."""
    sky_light: Vec = ZERO


DARKNESS = Daylight()


class Surroundings:
    def __init__(self, place: Place) -> None:
        self._radius = load_body(place.body).radius
        self._shine = Shine(load_planet(place.body))

    def daylight(self, sky: Sky, seat: Vec) -> Daylight:
        """At `seat`, in the level's frame."""
        to_sun, to_planet = sub(sky.sun, seat), sub(sky.level_from_body.position, seat)
        sun, planet = unit(to_sun), unit(to_planet)
        strength = sunlight_at(length(to_sun))
        sine = self._radius / max(length(to_planet), self._radius)
        apart = math.acos(max(-1.0, min(1.0, dot(sun, planet))))
        risen = smoothstep(-TWILIGHT, TWILIGHT, apart - math.asin(sine))
        # The air takes the blue first.
        sun_light = (strength * risen, strength * risen**2, strength * risen**4)
        up = unrotate(sky.level_from_body.orientation, scale(planet, -1.0))
        albedo = self._shine.albedo(up, sine * sine)
        planet_light = scale(albedo, PLANET_GAIN * strength / math.pi * _lit_share(apart, sine))
        return Daylight(sun, sun_light, planet, sine, planet_light, SKY_LIGHT)


def sunlight_at(distance: float) -> float:
    return float(SUN_AT_EARTH * (ASTRONOMICAL_UNIT / distance) ** DIMMING)


def _lit_share(apart: float, sine: float) -> float:
    """How squarely the sun strikes the ground in view, `apart` being its angle from the planet."""
    overhead = -math.cos(apart)
    spread = math.sqrt(1.0 - sine * sine) + 1e-6  # the sine of the arc from below to the horizon
    if overhead >= spread:
        return overhead
    return max(0.0, overhead + spread) ** 2 / (4.0 * spread)
