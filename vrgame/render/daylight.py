"""The light that reaches the seat from afar: the sun's, the planet's and the sky's."""

import math
from typing import NamedTuple

from vrgame.content.atmospheres import load_atmosphere
from vrgame.content.bodies import load_body
from vrgame.content.imagery.shine import Shine, albedo_below, shine_of
from vrgame.content.place import Place
from vrgame.maths.kernels import shared
from vrgame.maths.quaternion import Quat, unrotate
from vrgame.maths.vector import UP, ZERO, Vec, along, dot, length, lerp, scale, smoothstep, unit

ASTRONOMICAL_UNIT = 149_597_870_700.0
DIMMING = 0.25
"""Sunlight falls with this power of distance, not with 2, as it seems to an eye that adapts."""
BEND = 2.5
"""How far the air lifts a sun that grazes the ground, in its scale heights."""
SUNWARD = 0.7
"""The share of the air's optical depth that dims sunlight. The rest scatters it onwards."""
AIR_TOP = 6.0
"""Scale heights at which the air neither bends nor dims the sun."""
SLICES = 6
"""Of the sun's disc, each of which shines through its own layer of air."""
DAWN = (1.5, 0.85, 0.6)
"""The tint of a planet of which only a crescent is lit."""


class Surroundings(NamedTuple):
    shine: Shine
    planet_radius: float
    sun_radius: float
    sun: float
    ambient: Vec
    planet_gain: float
    """These three are the look's."""
    scale_height: float = 1.0
    limb_depth: Vec = ZERO
    """The optical depth along a ray that grazes the ground."""


def surroundings_of(
    place: Place, sun: float = 0.0, ambient: Vec = ZERO, planet_gain: float = 0.0
) -> Surroundings:
    planet, star = (float(load_body(name).radius) for name in (place.body, "sun"))
    air, shine = load_atmosphere(place.body).air, shine_of(load_atmosphere(place.body))
    height = float(air.scale_height)
    limb = scale(air.scattering, math.sqrt(math.tau * planet / height))
    return Surroundings(shine, planet, star, sun, ambient, planet_gain, height, limb)


class Daylight(NamedTuple):
    sun_direction: Vec
    """As it is seen: the air lifts it a little as it rises."""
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
    size = around.sun_radius / length(to_sun)
    # The angle that one scale height of the air spans at the limb.
    layer = around.scale_height / (length(to_planet) * math.sqrt(1.0 - sine * sine) + 1.0)
    true_height = (apart - math.asin(sine)) / layer
    sun_light = (strength, strength, strength)
    if true_height < AIR_TOP + size / layer:
        sun_light = scale(_through_limb(around.limb_depth, true_height, size / layer), strength)
        lift = (_seen_height(true_height) - true_height) * layer
        lift *= smoothstep(-10.0 * BEND, -2.0 * BEND, true_height)  # none at night
        sun = unit(along(sun, planet, -lift / max(math.sin(apart), 0.1)))
    lit = _lit_share(apart, sine)
    albedo = albedo_below(around.shine, unrotate(planet_turn, scale(planet, -1.0)), sine * sine)
    tint = lerp(DAWN, (1.0, 1.0, 1.0), smoothstep(0.0, 0.2, lit))
    albedo = albedo[0] * tint[0], albedo[1] * tint[1], albedo[2] * tint[2]
    planet_light = scale(albedo, around.planet_gain * strength / math.pi * lit)
    return Daylight(sun, sun_light, strength, size, planet, sine, planet_light, around.ambient)


@shared
def _seen_height(true_height: float) -> float:
    """Where over the limb a thing appears, in scale heights. `sky/sun.frag` has the inverse."""
    if true_height <= -BEND:
        return true_height + BEND
    seen = max(true_height, 0.0)
    for _ in range(4):
        bend = BEND * math.exp(-seen)
        seen -= (seen - bend - true_height) / (1.0 + bend)
    return seen


@shared
def _through_limb(depth: Vec, true_height: float, radius: float) -> Vec:
    """The share of the sun's light that gets past the planet, and through its air."""
    total = ZERO
    for part in range(SLICES):
        seen = _seen_height(true_height + radius * ((2 * part + 1) / SLICES - 1.0))
        air = math.exp(-max(seen, 0.0)) * (1.0 - smoothstep(AIR_TOP - 2.0, AIR_TOP, seen))
        red, green, blue = scale(depth, -SUNWARD * air)
        # What flattens the disc takes as much from its light.
        share = smoothstep(0.0, 0.5, seen) / (1.0 + BEND * air) / SLICES
        total = along(total, (math.exp(red), math.exp(green), math.exp(blue)), share)
    return total


@shared
def _lit_share(apart: float, sine: float) -> float:
    """How squarely the sun strikes the ground in view, `apart` being its angle from the planet."""
    overhead = -math.cos(apart)
    spread = math.sqrt(1.0 - sine * sine) + 1e-6  # the sine of the arc from below to the horizon
    if overhead >= spread:
        return overhead
    return max(0.0, overhead + spread) ** 2 / (4.0 * spread)
