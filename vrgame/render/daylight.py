"""The light that reaches the seat from afar: the sun's, the nearest world's and the stars'.

What air, cloud and rings then do to it is worked out by `sky/daylight.comp`.
"""

import math
from typing import NamedTuple

from vrgame.content.imagery.shine import Shine, albedo_below
from vrgame.maths.kernels import shared
from vrgame.maths.quaternion import Quat, unrotate
from vrgame.maths.vector import (
    ZERO,
    Vec,
    along,
    angle_between,
    length,
    lerp,
    scale,
    smoothstep,
    unit,
)

ASTRONOMICAL_UNIT = 149_597_870_700.0
DIMMING = 0.25
"""Sunlight falls with this power of distance, not with 2, as it seems to an eye that adapts."""
BEND = 2.5
"""How far the air lifts a sun that grazes the ground, in its scale heights."""
SUNWARD = 0.7
"""The share of the air's optical depth that dims sunlight. The rest scatters it onwards."""
AIR_TOP = 6.0
"""Scale heights at which the air neither bends nor dims the sun."""
ENTERING = 3.0, 9.0
"""Those between which the seat goes from being within the air to looking at it."""
SLICES = 6
"""Of the sun's disc, each of which shines through its own layer of air."""
DAWN = (1.5, 0.85, 0.6)
"""The tint of a planet with air, of which only a crescent is lit."""


class Starlight(NamedTuple):
    sun: float
    ambient: Vec
    planet_gain: float
    """These three are the look's."""
    colour: Vec = (1.0, 1.0, 1.0)
    luminosity: float = 1.0
    radius: float = 1.0


class Horizon(NamedTuple):
    """The world that fills most of the sky."""

    offset: Vec
    """Of its centre from the seat."""
    turn: Quat
    radius: float
    """Of the ground below."""
    scale_height: float
    """0 if it has no air."""
    limb_depth: Vec
    """The optical depth along a ray that grazes the ground."""
    shine: Shine


class Daylight(NamedTuple):
    sun_direction: Vec
    """As it is seen: the air lifts it a little as it rises."""
    sun_share: Vec
    """Of its light, that gets past the world and through its limb."""
    planet_sine: float
    """Of the world's angular radius."""
    planet_share: Vec
    """The mean radiance of its disc, in suns."""


@shared
def sunshine_at(light: Starlight, distance: float) -> float:
    """The irradiance of a face turned to the sun."""
    reach = ASTRONOMICAL_UNIT * math.sqrt(light.luminosity)
    return float(light.sun * (reach / max(distance, light.radius)) ** DIMMING)


@shared
def within_air(scale_heights: float) -> float:
    return 1.0 - smoothstep(ENTERING[0], ENTERING[1], scale_heights)


@shared
def daylight(world: Horizon, to_sun: Vec, size: float) -> Daylight:
    """`size` is the sun's angular radius."""
    sun, planet, away = unit(to_sun), unit(world.offset), length(world.offset)
    sine = world.radius / max(away, world.radius)
    apart = angle_between(sun, planet)
    risen = apart - math.asin(sine) if away < length(to_sun) else math.pi
    limb = math.asin(sine)
    clear = 1.0 - min(limb / size, 1.0) ** 2 * (
        1.0 - smoothstep(abs(size - limb), size + limb, risen + limb)
    )
    share, tint = (clear, clear, clear), (1.0, 1.0, 1.0)
    lit = _lit_share(apart, sine)
    if world.scale_height:
        tint = lerp(DAWN, tint, smoothstep(0.0, 0.2, lit))
        # The angle that one scale height of the air spans at the limb.
        layer = world.scale_height / (away * math.sqrt(1.0 - sine * sine) + 1.0)
        if risen < AIR_TOP * layer + size:
            outside = 1.0 - within_air((away - world.radius) / world.scale_height)
            outside *= smoothstep(size, 4.0 * size, limb)
            true_height = risen / layer
            share = lerp(share, _through_limb(world.limb_depth, true_height, size / layer), outside)
            lift = (_seen_height(true_height) - true_height) * layer * outside
            lift *= smoothstep(-10.0 * BEND, -2.0 * BEND, true_height)  # none at night
            sun = unit(along(sun, planet, -lift / max(math.sin(apart), 0.1)))
    albedo = albedo_below(world.shine, unrotate(world.turn, scale(planet, -1.0)), sine * sine)
    albedo = albedo[0] * tint[0], albedo[1] * tint[1], albedo[2] * tint[2]
    return Daylight(sun, share, sine, scale(albedo, lit / math.pi))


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
