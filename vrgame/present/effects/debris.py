"""The charred pieces that a blast throws: a ship's own parts, and shards."""

import math

from vrgame.content.fleet import SHARDS
from vrgame.maths.kernels import Row, shared
from vrgame.maths.noise import scramble, uniform
from vrgame.maths.quaternion import Quat, about, multiply, quat, rotate
from vrgame.maths.vector import UP, Vec, along, scale, smoothstep, sub, unit, vec
from vrgame.present.demise import HULK_RADIUS
from vrgame.present.effects.canvas import Canvas, Piece, Stage, away, detail, solid

DEBRIS_SECONDS = 7.0
SHARD_COUNT = 14
SHARDS_PER_RADIAN = 700.0
SMALLEST = 0.0006
"""The angle of its radius at which a part has dwindled to nothing."""
SHARD_MODELS = len(SHARDS)
CABIN = 2.0
"""Metres round the seat."""


@shared
def _scatter(seed: int, index: int) -> Vec:
    """A direction. It is less even than `on_sphere`'s, and needs one hash and no sine."""
    bits = scramble(seed, index)
    return unit(((bits & 1023) - 511.5, (bits >> 10 & 1023) - 511.5, (bits >> 20 & 1023) - 511.5))


@shared
def _flung(outward: Vec, size: float, seed: int) -> Vec:
    """Lighter things fly faster for their size."""
    speed = 9.0 * math.sqrt(size + 1.0) * (0.5 + uniform(seed, 0))
    return scale(unit(along(outward, _scatter(seed, 1), 0.8)), speed)


@shared
def _outward(mount: Row, turn: Quat) -> Vec:
    return rotate(turn, unit(vec(mount["centre"])))


@shared
def fling_of(mount: Row, turn: Quat, seed: int) -> Vec:
    """The velocity at which `throw_mount` has it leave its ship."""
    return _flung(_outward(mount, turn), mount["radius"], seed)


@shared
def _thrown(start: Vec, turn: Quat, outward: Vec, size: float, seed: int, age: float) -> Piece:
    """Lighter things spin faster. All dwindle away at the last."""
    spin = (1.5 + 4.0 * uniform(seed, 2)) / math.sqrt(size + 0.5)
    return Piece(
        along(start, _flung(outward, size, seed), age),
        multiply(about(_scatter(seed, 3), spin * age), turn),
        smoothstep(DEBRIS_SECONDS, 0.7 * DEBRIS_SECONDS, age),
    )


@shared
def throw_mount(
    canvas: Canvas, stage: Stage, wreck: Row, mount: Row, at: Vec, turn: Quat, seed: int, age: float
) -> None:
    """It stays in its place while `age` is negative."""
    piece = _thrown(at, turn, _outward(mount, turn), mount["radius"], seed, max(0.0, age))
    place_mount(canvas, stage, wreck, mount, piece, smoothstep(-0.5, 0.1, age))


@shared
def throw_shards(
    canvas: Canvas, stage: Stage, wreck: Row, at: Vec, size: float, seed: int, age: float
) -> None:
    if not 0.0 < age < DEBRIS_SECONDS:
        return
    count = SHARDS_PER_RADIAN * detail(canvas.sight, at, size, (size + 30.0) * (1.0 + age)) - 4.0
    livery = stage.liveries[wreck["side"]]
    for i in range(min(SHARD_COUNT, math.ceil(count))):
        own = scramble(seed, 2000 + i)
        radius, outward = size * (0.05 + 0.16 * uniform(own, 4) ** 2), _scatter(own, 5)
        start = along(at, outward, size * (0.3 + 0.8 * age))
        centre, turn, left = _thrown(start, about(outward, 2.0), outward, radius, own, age)
        radius *= min(1.0, count - i) * left * clear_of_cabin(canvas, centre, radius)
        solid(canvas, i % SHARD_MODELS, Piece(centre, turn, radius), livery, wreck["number"], 0.85)


@shared
def place_mount(
    canvas: Canvas, stage: Stage, wreck: Row, mount: Row, piece: Piece, char: float
) -> None:
    """`piece` gives the middle of the mount, and the turn of the ship's space about it."""
    angle = canvas.sight.acuity * mount["radius"] / away(canvas.sight, piece.centre)
    size = piece.size * smoothstep(SMALLEST, 2.0 * SMALLEST, angle)
    if size == 0.0:
        return
    size *= clear_of_cabin(canvas, piece.centre, mount["radius"])
    arm = rotate(piece.turn, sub(vec(mount["position"]), vec(mount["centre"])))
    base = along(piece.centre, arm, size)
    turn = multiply(piece.turn, quat(mount["orientation"]))
    pivot = along(base, rotate(turn, UP), mount["pivot"] * size)
    for model, at in ((mount["model"], base), (mount["head"], base), (mount["barrel"], pivot)):
        solid(
            canvas,
            model,
            Piece(at, turn, size),
            stage.liveries[wreck["side"]],
            wreck["number"],
            char,
        )


@shared
def clear_of_cabin(canvas: Canvas, centre: Vec, radius: float) -> float:
    """Nothing collides with wreckage, so a piece that would pass through the seat shrinks away."""
    if radius > HULK_RADIUS:
        return 1.0
    return smoothstep(radius + CABIN, 1.5 * radius + 2.0 * CABIN, away(canvas.sight, centre))
