"""The light that reaches the seat from afar: the sun's, the planet's and the sky's."""

import math
from typing import NamedTuple

from vrgame.content.bodies import load_body, load_planet
from vrgame.content.imagery.shine import Shine, albedo_below, shine_of
from vrgame.content.place import Place
from vrgame.maths.kernels import shared
from vrgame.maths.quaternion import Quat, unrotate
from vrgame.maths.vector import UP, ZERO, Vec, dot, length, scale, smoothstep, unit

ASTRONOMICAL_UNIT = 149_597_870_700.0
DIMMING = 0.25
"""Sunlight falls with this power of distance, not with 2, as it seems to an eye that adapts."""
TWILIGHT = 0.01
"""Radians over which the air at the planet's limb puts the sun out."""


class Surroundings(NamedTuple):
    shine: Shine
    planet_radius: float
    sun_radius: float
    sun: float
    ambient: Vec
    planet_gain: float
    """These three are the look's."""


def surroundings_of(
    place: Place, sun: float = 0.0, ambient: Vec = ZERO, planet_gain: float = 0.0
) -> Surroundings:
    planet, star = (float(load_body(name).radius) for name in (place.body, "sun"))
    return Surroundings(shine_of(load_planet(place.body)), planet, star, sun, ambient, planet_gain)


class Daylight(NamedTuple):
    sun_direction: Vec
    sun_light: Vec
    """The irradiance of a face turned to it; nothing in the planet's shadow."""
    sunshine: float
    """The same on the planet, even when the seat is in its shadow."""
    sun_radius: float
    """In radians."""
    planet_direction: Vec
    planet_sine: float
    """Of its angular radius."""
    planet_light: Vec
    """The mean radiance of its disc."""
    sky_light: Vec


DARKNESS = Daylight(UP, ZERO, 0.0, 0.0, (0.0, -1.0, 0.0), 0.0, ZERO, ZERO)


@shared
def daylight(around: Surroundings, to_sun: Vec, to_planet: Vec, planet_turn: Quat) -> Daylight:
    sun, planet = unit(to_sun), unit(to_planet)
    strength = around.sun * (ASTRONOMICAL_UNIT / length(to_sun)) ** DIMMING
    sine = around.planet_radius / max(length(to_planet), around.planet_radius)
    apart = math.acos(max(-1.0, min(1.0, dot(sun, planet))))
    risen = smoothstep(-TWILIGHT, TWILIGHT, apart - math.asin(sine))
    # The air takes the blue first.
    sun_light = (strength * risen, strength * risen**2, strength * risen**4)
    albedo = albedo_below(around.shine, unrotate(planet_turn, scale(planet, -1.0)), sine * sine)
    planet_light = scale(albedo, around.planet_gain * strength / math.pi * _lit_share(apart, sine))
    size = around.sun_radius / length(to_sun)
    return Daylight(sun, sun_light, strength, size, planet, sine, planet_light, around.ambient)


@shared
def _lit_share(apart: float, sine: float) -> float:
    """How squarely the sun strikes the ground in view, `apart` being its angle from the planet."""
    overhead = -math.cos(apart)
    spread = math.sqrt(1.0 - sine * sine) + 1e-6  # the sine of the arc from below to the horizon
    if overhead >= spread:
        return overhead
    return max(0.0, overhead + spread) ** 2 / (4.0 * spread)
