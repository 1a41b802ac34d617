"""Specks at rest in the level, which stream past the viewer to show speed and direction."""

from vrgame.frame.scene import Shape
from vrgame.maths.kernels import shared
from vrgame.maths.noise import uniform
from vrgame.maths.vector import Vec, add, along, clamp, dot, length, scale, smoothstep
from vrgame.present.effects.canvas import Canvas, in_view, sprite

MOTES = 280
RANGE = 55.0
"""The same motes repeat in every cube of twice this side, and fade out at this distance."""
CLEARANCE = 4.0
"""None comes nearer to the seat than this."""
STREAK_SECONDS = 0.016
COLOUR = (11.0, 11.5, 12.5)


@shared
def show_motes(canvas: Canvas, velocity: Vec) -> None:
    x, y, z = eye = canvas.sight.eye
    streak = scale(velocity, STREAK_SECONDS)
    # At rest they would pass for stars.
    strength = 0.15 + 0.85 * smoothstep(0.0, 60.0, length(velocity))
    for i in range(MOTES):
        offset = _wrapped(i, 0, x), _wrapped(i, 1, y), _wrapped(i, 2, z)
        seen = smoothstep(RANGE, 0.5 * RANGE, length(offset))
        seen *= in_view(canvas.sight, add(eye, offset), length(offset), length(streak))
        if seen > 0.0:
            nearest = clamp(-dot(offset, streak) / (dot(streak, streak) + 1e-9), 0.0, 1.0)
            seen *= smoothstep(CLEARANCE, 2.0 * CLEARANCE, length(along(offset, streak, nearest)))
        if seen > 0.0:
            colour = scale(COLOUR, strength * seen)
            sprite(canvas, Shape.SPARK, add(eye, offset), 0.015, streak, colour, 0.0, 0.0)


@shared
def _wrapped(mote: int, axis: int, eye: float) -> float:
    cubes = uniform(mote, axis) - eye / (2.0 * RANGE)
    return (cubes - round(cubes)) * 2.0 * RANGE
