"""Bolts in flight, and the flashes of the guns that fire them."""

from vrgame.frame.scene import Shape
from vrgame.frame.snapshot import NOBODY, row_of
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.noise import uniform
from vrgame.maths.vector import along, lerp, scale, smoothstep, sub, vec
from vrgame.present.effects.canvas import Canvas, Stage, glow, light, sprite
from vrgame.present.effects.memory import riding

BRIGHTNESS = 30.0
LAMP = 3.0
"""How much brighter the light that a bolt casts is, so that it shows on a sunlit hull."""
STREAK_SECONDS = 0.045
OWN_STREAK_SECONDS = 0.13
"""The viewer sees these end on, and needs more of them to see anything."""
FADE_SECONDS = 0.2
FLASH_SECONDS = 0.07
CABIN_GLOW_SECONDS = 0.3
"""Longer than the gap between shots, so that the cabin's light wavers and does not strobe."""


@shared
def show_bolts(canvas: Canvas, stage: Stage, bolts: Table, lag: float) -> None:
    for bolt in bolts:
        age = bolt["age"] - lag
        if age > 0.0:
            velocity = vec(bolt["velocity"])
            head = along(sub(vec(bolt["position"]), stage.origin), velocity, -lag)
            own = stage.viewer != NOBODY and row_of(stage.ships, bolt["shooter"]) == stage.viewer
            streak = min(age, OWN_STREAK_SECONDS if own else STREAK_SECONDS)
            tail = scale(sub(vec(bolt["drift"]), velocity), streak)
            left = smoothstep(0.0, FADE_SECONDS, bolt["life"] - age)
            colour = scale(vec(stage.liveries[bolt["side"]]["bolt"]), BRIGHTNESS * left)
            # It swells as it leaves the gun, or it would fill the shooter's view.
            grown = smoothstep(0.0, 0.12, age)
            radius = _calibre(bolt["damage"]) * (0.45 + 0.55 * grown)
            sprite(canvas, Shape.BOLT, head, radius, tail, colour, 1.0 - left, 0.0)
            lamp = scale(colour, LAMP * grown)
            light(canvas, along(head, tail, 0.15), 12.0 * radius, 70.0 * radius, lamp)


@shared
def show_shot(canvas: Canvas, stage: Stage, shot: Row, age: float) -> None:
    row = row_of(stage.ships, shot["ship"])
    own = row != NOBODY and row == stage.viewer
    if age > (CABIN_GLOW_SECONDS if own else FLASH_SECONDS):
        return
    muzzle, size = riding(stage, shot), _calibre(shot["size"])
    colour = lerp(vec(stage.liveries[shot["side"]]["bolt"]), (1.0, 1.0, 1.0), 0.15)
    if own and stage.flicker:
        light(canvas, muzzle, 4.0, 12.0, scale(colour, 7.0 * (1.0 - age / CABIN_GLOW_SECONDS)))
    if age < FLASH_SECONDS:
        seed, share = uniform(shot["seed"], 0), age / FLASH_SECONDS
        flash = scale(colour, BRIGHTNESS * (1.0 - share))
        size *= 0.4 if own else 1.0
        tongue = scale(vec(shot["normal"]), size * (7.0 + 4.0 * seed))
        sprite(canvas, Shape.PLUME, muzzle, size, tongue, flash, 0.0, seed)
        glow(canvas, muzzle, size * 2.5, scale(flash, 0.6))
        if not own:
            light(canvas, muzzle, 5.0 * size, 25.0 * size, flash)


@shared
def _calibre(damage: float) -> float:
    """A bolt's radius, halo and all."""
    return float(0.36 * damage**0.4)
