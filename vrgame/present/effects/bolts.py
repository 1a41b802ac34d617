"""Bolts in flight, and the flashes of the guns that fire them."""

import math

from vrgame.frame.scene import Shape
from vrgame.frame.snapshot import NOBODY
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.noise import uniform
from vrgame.maths.vector import along, lerp, scale, smoothstep, sub, vec
from vrgame.present.effects.canvas import (
    Canvas,
    Stage,
    away,
    detail,
    fill,
    glow,
    in_view,
    light,
    next_speck,
    prominence,
    sprite,
)
from vrgame.present.effects.memory import FLASH_SECONDS, coasted, riding

BRIGHTNESS = 30.0
LAMP = 3.0
"""How much brighter the light that a bolt casts is, so that it shows on a sunlit hull."""
STREAK_SECONDS = 0.045
LONG_STREAK_SECONDS = 0.13
"""For heavy bolts, and for the viewer's own, which are seen end on."""
LONGEST_STREAK = 160.0
"""Metres."""
FADE_SECONDS = 0.2
MUZZLE_SECONDS = 0.07
"""Of a fighter's gun. A heavier one's flash lasts longer."""
USUAL_CALIBRE, HEAVY_CALIBRE = 0.8, 2.0
NEAR = 0.0016
"""A bolt whose radius takes up less of an angle is a speck, and casts no light."""


@shared
def show_bolts(canvas: Canvas, stage: Stage, bolts: Table) -> None:
    sight, used, me = canvas.sight, canvas.used[0], _viewers_handle(stage)
    for bolt in bolts:
        age, velocity = bolt["age"] - stage.lag, vec(bolt["velocity"])
        head = along(vec(bolt["position"]), velocity, -stage.lag)
        distance = away(sight, head)
        if age <= 0.0 or not in_view(sight, head, distance, 0.5 * LONGEST_STREAK):
            continue
        own, calibre = me != NOBODY and bolt["shooter"] == me, _calibre(bolt["damage"])
        streak = LONG_STREAK_SECONDS if own or calibre > HEAVY_CALIBRE else STREAK_SECONDS
        tail = scale(sub(vec(bolt["drift"]), velocity), min(age, streak))
        left = min(max((bolt["life"] - age) * (1.0 / FADE_SECONDS), 0.0), 1.0)
        # It swells as it leaves the gun, or it would fill the shooter's view.
        grown = min(age * 8.0, 1.0)
        radius = calibre * (0.45 + 0.55 * grown)
        width = 1.0 if own else prominence(sight, distance * (USUAL_CALIBRE / calibre))
        colour = scale(vec(stage.liveries[bolt["side"]]["bolt"]), BRIGHTNESS * left)
        nearness = sight.acuity * calibre * (1.0 / NEAR)
        if nearness < distance:
            row, local = next_speck(canvas.sprites, used), sub(head, canvas.origin)
            fill(row, Shape.BOLT, local, radius, tail, colour, 1.0 - left, 1.0 - width)
        else:
            sprite(canvas, Shape.BOLT, head, radius, tail, colour, 1.0 - left, 1.0 - width)
            lamp = scale(colour, LAMP * grown * smoothstep(nearness, 0.7 * nearness, distance))
            light(canvas, along(head, tail, 0.15), 12.0 * radius, 70.0 * radius, lamp)


@shared
def show_shot(canvas: Canvas, stage: Stage, shot: Row, age: float) -> None:
    own, size = shot["ship"] == _viewers_handle(stage), _calibre(shot["size"])
    heavy = size > HEAVY_CALIBRE
    share = age / (FLASH_SECONDS if heavy else MUZZLE_SECONDS)
    if not own and (
        share >= 1.0 or detail(canvas.sight, coasted(shot, age), size, 25.0 * size) < 6e-4
    ):
        return
    muzzle, ahead = riding(stage, shot), vec(shot["normal"])
    colour = lerp(vec(stage.liveries[shot["side"]]["bolt"]), (1.0, 1.0, 1.0), 0.15)
    # This outlasts the gap between shots, so that the cabin's light wavers and does not strobe.
    if own and stage.flicker and age < FLASH_SECONDS:
        light(canvas, muzzle, 4.0, 12.0, scale(colour, 7.0 * (1.0 - age / FLASH_SECONDS)))
    if share < 1.0:
        seed, flash = uniform(shot["seed"], 0), scale(colour, BRIGHTNESS * (1.0 - share))
        size *= 0.4 if own else 2.4 if heavy else 1.0
        tongue = scale(ahead, size * (7.0 + 4.0 * seed))
        sprite(canvas, Shape.PLUME, muzzle, size, tongue, flash, 1.0 * heavy, seed)
        glow(canvas, muzzle, size * (7.0 if heavy else 2.5), scale(flash, 0.6))
        if heavy:
            ring = size * (1.0 + 3.0 * math.sqrt(share))
            sprite(canvas, Shape.RING, along(muzzle, ahead, ring), ring, ahead, flash, share, seed)
        if not own:
            light(canvas, muzzle, 5.0 * size, 25.0 * size, flash)


@shared
def _viewers_handle(stage: Stage) -> int:
    return NOBODY if stage.viewer == NOBODY else int(stage.ships[stage.viewer]["handle"])


@shared
def _calibre(damage: float) -> float:
    """A bolt's radius, halo and all."""
    return 0.3 * math.sqrt(damage) + 0.02 * max(0.0, damage - 50.0)
