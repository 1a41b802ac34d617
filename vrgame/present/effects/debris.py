"""The charred pieces that a blast throws: a ship's own parts, and shards."""

import math
from typing import NamedTuple

from vrgame.content.fleet import NO_MODEL, SHARDS
from vrgame.frame.scene import Style
from vrgame.maths.kernels import Row, shared
from vrgame.maths.noise import on_sphere, scramble, uniform
from vrgame.maths.quaternion import Quat, about, multiply, quat, rotate
from vrgame.maths.vector import UP, Vec, along, length, scale, smoothstep, store, sub, unit, vec
from vrgame.present.effects.canvas import MAX_DEBRIS, Canvas, Stage, apparent
from vrgame.present.effects.fires import burn

HULK_RADIUS = 30.0
"""A ship larger than this dies in a chain of blasts and leaves a hulk."""
DEBRIS_SECONDS = 7.0
SHARD_COUNT = 14
SHARD_MODELS = len(SHARDS)
CABIN = 2.0
"""Metres round the seat."""


class Piece(NamedTuple):
    """Something thrown clear, as it is at the moment."""

    centre: Vec
    turn: Quat
    size: float


@shared
def _thrown(start: Vec, turn: Quat, outward: Vec, size: float, seed: int, age: float) -> Piece:
    """Lighter things fly faster for their size and spin faster. All dwindle away at the last."""
    speed = 9.0 * math.sqrt(size + 1.0) * (0.5 + uniform(seed, 0))
    path = unit(along(outward, on_sphere(seed, 1), 0.8))
    spin = (1.5 + 4.0 * uniform(seed, 2)) / math.sqrt(size + 0.5)
    return Piece(
        along(start, path, speed * age),
        multiply(about(on_sphere(seed, 3), spin * age), turn),
        smoothstep(DEBRIS_SECONDS, 0.7 * DEBRIS_SECONDS, age),
    )


@shared
def throw_mount(
    canvas: Canvas, stage: Stage, wreck: Row, mount: Row, at: Vec, turn: Quat, seed: int, age: float
) -> None:
    """It stays in its place while `age` is negative."""
    outward = rotate(turn, unit(vec(mount["centre"])))
    piece = _thrown(at, turn, outward, mount["radius"], seed, max(0.0, age))
    place_mount(canvas, stage, wreck, mount, piece, smoothstep(-0.5, 0.1, age))
    if age > 0.0 and mount["radius"] > 1.5:
        size = 0.35 * mount["radius"] * smoothstep(0.6 * DEBRIS_SECONDS, 1.0, age)
        wind = along(scale(sub(at, piece.centre), 1.0 / age), vec(wreck["velocity"]), -0.3)
        burn(canvas, piece.centre, wind, size, seed, age)


@shared
def throw_shards(
    canvas: Canvas, stage: Stage, wreck: Row, at: Vec, size: float, seed: int, age: float
) -> None:
    for i in range(SHARD_COUNT if 0.0 < age < DEBRIS_SECONDS else 0):
        own = scramble(seed, 2000 + i)
        radius, outward = size * (0.05 + 0.16 * uniform(own, 4) ** 2), on_sphere(own, 5)
        start = along(at, outward, size * (0.3 + 0.8 * age))
        centre, turn, left = _thrown(start, about(outward, 2.0), outward, radius, own, age)
        radius *= left * _clear_of_cabin(canvas, centre, radius)
        if apparent(canvas, centre, radius) > 0.0004:
            _place(canvas, stage, wreck, i % SHARD_MODELS, Piece(centre, turn, radius), 0.85)


@shared
def place_mount(
    canvas: Canvas, stage: Stage, wreck: Row, mount: Row, piece: Piece, char: float
) -> None:
    """`piece` gives the middle of the mount, and the turn of the ship's space about it."""
    size = piece.size * _clear_of_cabin(canvas, piece.centre, mount["radius"])
    arm = rotate(piece.turn, sub(vec(mount["position"]), vec(mount["centre"])))
    base = along(piece.centre, arm, size)
    turn = multiply(piece.turn, quat(mount["orientation"]))
    pivot = along(base, rotate(turn, UP), mount["pivot"] * size)
    for model, at in ((mount["model"], base), (mount["head"], base), (mount["barrel"], pivot)):
        _place(canvas, stage, wreck, model, Piece(at, turn, size), char)


@shared
def _place(canvas: Canvas, stage: Stage, wreck: Row, model: int, piece: Piece, char: float) -> None:
    used = canvas.used[0]
    if model != NO_MODEL and piece.size > 0.0 and used["debris"] < MAX_DEBRIS:
        row, livery = canvas.debris[used["debris"]], stage.liveries[wreck["side"]]
        used["debris"] += 1
        row["model"], row["style"], row["number"] = model, Style.SOLID.value, wreck["number"]
        row["scale"], row["char"] = piece.size, char
        store(row["position"], piece.centre)
        store(row["orientation"], piece.turn)
        store(row["paint"], vec(livery["paint"]))
        store(row["trim"], vec(livery["trim"]))


@shared
def _clear_of_cabin(canvas: Canvas, centre: Vec, radius: float) -> float:
    """Nothing collides with wreckage, so a piece that would pass through the seat shrinks away."""
    if radius > HULK_RADIUS:
        return 1.0
    return smoothstep(radius + CABIN, 1.5 * radius + 2.0 * CABIN, length(sub(centre, canvas.eye)))
