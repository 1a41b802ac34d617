"""Bolts in flight, and the light that the viewer's own guns throw into the cabin."""

import math

from vrgame.frame.scene import Shape
from vrgame.frame.snapshot import NOBODY
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.vector import along, lerp, scale, smoothstep, sub, vec
from vrgame.present.effects.canvas import (
    Canvas,
    Stage,
    away,
    fill,
    in_view,
    light,
    next_speck,
    prominence,
    sprite,
)
from vrgame.present.effects.memory import riding

FARTHEST_TAIL = 250.0
"""Metres."""
FADE_SECONDS = 0.2
GUNLIGHT_SECONDS = 0.3
"""It outlasts the gap between shots, so that the cabin's light wavers and does not strobe."""
USUAL_CALIBRE, HEAVY_CALIBRE = 0.8, 1.7
HEAVY_WIDTH = 1.25
"""Of a heavy bolt's least width, which no distance takes from it."""
NEAR = 0.0016
"""A bolt whose radius takes up less of an angle is a speck, and casts no light."""


@shared
def show_bolts(canvas: Canvas, stage: Stage, bolts: Table) -> None:
    """With distance a light bolt grows thin, long and faint, so that heavy ones stand out."""
    sight, used, me, look = canvas.sight, canvas.used[0], _viewers_handle(stage), stage.figures[0]
    for bolt in bolts:
        age, velocity = bolt["age"] - stage.lag, vec(bolt["velocity"])
        head = along(vec(bolt["position"]), velocity, -stage.lag)
        distance = away(sight, head)
        if age <= 0.0 or not in_view(sight, head, distance, 0.5 * FARTHEST_TAIL):
            continue
        own, calibre = me != NOBODY and bolt["shooter"] == me, calibre_of(bolt["damage"])
        width = prominence(sight, distance * (USUAL_CALIBRE / calibre))
        streak, left = look["bolts_streak"] * (2.0 - width), width * (0.4 + 0.6 * width)
        # The viewer's own are seen end on, and need the length too.
        if own or calibre > HEAVY_CALIBRE:
            streak, left, width = look["bolts_heavy_streak"], 1.0, 1.0 if own else HEAVY_WIDTH
        tail = scale(sub(vec(bolt["drift"]), velocity), min(age, streak))
        left *= min(max((bolt["life"] - age) * (1.0 / FADE_SECONDS), 0.0), 1.0)
        # It swells as it leaves the gun, or it would fill the shooter's view.
        grown = min(age * 8.0, 1.0)
        radius = calibre * (0.45 + 0.55 * grown)
        colour = scale(vec(stage.liveries[bolt["side"]]["bolt"]), look["bolts_brightness"] * left)
        nearness = sight.acuity * calibre * (1.0 / NEAR)
        if nearness < distance:
            row, local = next_speck(canvas.sprites, used), sub(head, canvas.origin)
            fill(row, Shape.BOLT, local, radius, tail, colour, 1.0 - left, 1.0 - width)
        else:
            sprite(canvas, Shape.BOLT, head, radius, tail, colour, 1.0 - left, 1.0 - width)
            lamp = look["bolts_lamp"] * grown * smoothstep(nearness, 0.7 * nearness, distance)
            radius = min(radius, HEAVY_CALIBRE)
            light(
                canvas, along(head, tail, 0.15), 12.0 * radius, 70.0 * radius, scale(colour, lamp)
            )


@shared
def show_gunlight(canvas: Canvas, stage: Stage, shot: Row, age: float) -> None:
    if stage.flicker and age < GUNLIGHT_SECONDS:
        colour = lerp(vec(stage.liveries[shot["side"]]["bolt"]), (1.0, 1.0, 1.0), 0.15)
        colour = scale(colour, 7.0 * (1.0 - age / GUNLIGHT_SECONDS))
        light(canvas, riding(stage, shot), 4.0, 12.0, colour)


@shared
def _viewers_handle(stage: Stage) -> int:
    return NOBODY if stage.viewer == NOBODY else int(stage.ships[stage.viewer]["handle"])


@shared
def calibre_of(damage: float) -> float:
    """A bolt's radius, halo and all."""
    return 0.3 * math.sqrt(damage) + 0.02 * max(0.0, damage - 50.0)
