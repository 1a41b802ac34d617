"""The end of a ship or of one of its parts: blasts, and the charred pieces that they throw."""

import math
from typing import NamedTuple

from vrgame.content.fleet import NO_MODEL, SHARDS
from vrgame.frame.scene import Shape, Style
from vrgame.maths.kernels import Row, shared
from vrgame.maths.noise import on_sphere, scramble, uniform
from vrgame.maths.quaternion import Quat, about, multiply, quat, rotate
from vrgame.maths.vector import UP, Vec, add, along, scale, smoothstep, store, sub, unit, vec
from vrgame.present.effects.blasts import blast, blast_seconds
from vrgame.present.effects.canvas import MAX_DEBRIS, Canvas, Stage, apparent, sprite
from vrgame.present.effects.fires import burn

HULK_RADIUS = 30.0
"""A ship larger than this dies in a chain of blasts and leaves a hulk."""
DEBRIS_SECONDS, HULK_SECONDS = 7.0, 100.0
CHAIN_GAP = 0.4
"""Seconds between the blasts of a chain: under three flashes a second."""
SINKING = 2.0
"""In m/s². A hulk falls out of the battle, since nothing can collide with it."""
SHARD_COUNT = 14
SHARD_MODELS = len(SHARDS)


class Piece(NamedTuple):
    """Something thrown clear, as it is at the moment."""

    centre: Vec
    turn: Quat
    size: float


@shared
def wreck_seconds(radius: float) -> float:
    return HULK_SECONDS if radius > HULK_RADIUS else DEBRIS_SECONDS


@shared
def show_lost_part(canvas: Canvas, stage: Stage, loss: Row, age: float) -> None:
    at, velocity, size = vec(loss["position"]), vec(loss["velocity"]), loss["size"]
    mount = stage.fleet.mounts[stage.fleet.kinds[loss["kind"]]["first_mount"] + loss["part"]]
    blast(canvas, at, velocity, size, loss["seed"], age)
    at = along(at, velocity, age)
    _throw_mount(canvas, stage, loss, mount, at, quat(loss["orientation"]), loss["seed"], age)
    _throw_shards(canvas, stage, loss, at, size, loss["seed"], age)


@shared
def show_death(canvas: Canvas, stage: Stage, death: Row, age: float) -> None:
    kind, size, seed = stage.fleet.kinds[death["kind"]], death["size"], death["seed"]
    velocity, is_hulk = vec(death["velocity"]), size > HULK_RADIUS
    at = along(vec(death["position"]), velocity, age)
    rate = 4.0 / size if size > HULK_RADIUS else 14.0 / size
    turn = multiply(about(on_sphere(seed, 0), rate * age), quat(death["orientation"]))
    # A small ship bursts at once and its hull burns for a moment; a large one burns, then bursts.
    links = int(math.sqrt(size)) if is_hulk else 0
    climax = links * CHAIN_GAP
    end = HULK_SECONDS if is_hulk else 1.3 + uniform(seed, 1)
    if is_hulk:
        at = along(at, UP, -0.5 * SINKING * max(0.0, age - climax) ** 2)

    for index in range(kind["mounts"]):
        mount = stage.fleet.mounts[kind["first_mount"] + index]
        if mount["model"] == NO_MODEL or death["lost"][index // 32] >> index % 32 & 1:
            continue
        own = scramble(seed, index + 2)
        centre = add(at, rotate(turn, vec(mount["centre"])))
        if mount["radius"] < 0.45 * size:
            torn = age - uniform(own, 9) * climax
            _throw_mount(canvas, stage, death, mount, centre, turn, own, torn)
        elif age < end:
            left = smoothstep(HULK_SECONDS, 0.8 * HULK_SECONDS, age)
            char = smoothstep(-0.1, climax, age)
            _place_mount(canvas, stage, death, mount, Piece(centre, turn, left), char)

    for link in range(links if kind["pieces"] > 0 else 0):
        _chain_blast(canvas, stage, death, at, turn, link, age)
    if is_hulk:
        _burst(canvas, stage, death, at, 0.55 * size, seed, age - climax)
    else:
        if age < end:
            burn(canvas, at, scale(velocity, -1.0), 0.3 * size, seed, age)
        for second in range(2):
            when = second * end
            spot = along(vec(death["position"]), velocity, when)
            blast(canvas, spot, velocity, size * (1.0 - 0.3 * second), seed + second, age - when)
            _throw_shards(canvas, stage, death, at, size, seed + second, age - when)


@shared
def _chain_blast(
    canvas: Canvas, stage: Stage, death: Row, at: Vec, turn: Quat, link: int, age: float
) -> None:
    kind, own = stage.fleet.kinds[death["kind"]], scramble(death["seed"], 1000 + link)
    piece = stage.fleet.pieces[kind["first_piece"] + own % kind["pieces"]]
    size, since = death["size"] * (0.12 + 0.1 * uniform(own, 0)), age - link * CHAIN_GAP
    spot = add(at, rotate(turn, along(vec(piece["centre"]), on_sphere(own, 1), 0.5 * size)))
    blast(canvas, spot, (0.0, 0.0, 0.0), size, own, since)
    alight = smoothstep(0.5, 2.0, since) * smoothstep(0.5 * HULK_SECONDS, 10.0, since)
    if link % 2 == 0 and alight > 0.0:
        wind = scale(add(UP, scale(on_sphere(own, 1), 0.6)), size)
        burn(canvas, spot, wind, 0.4 * size * alight, own, age)


@shared
def _burst(
    canvas: Canvas, stage: Stage, death: Row, at: Vec, size: float, seed: int, age: float
) -> None:
    """The last and greatest blast of a large ship, with its shock wave."""
    blast(canvas, at, (0.0, 0.0, 0.0), size, seed, age)
    _throw_shards(canvas, stage, death, at, size, seed, age)
    share = 2.0 * age / blast_seconds(size)
    if 0.0 < share < 1.0:
        normal = unit(along(UP, on_sphere(seed, 1), 0.5))
        radius = 9.0 * size * share**0.6
        sprite(canvas, Shape.RING, at, radius, normal, (24.0, 14.0, 7.0), share, uniform(seed, 0))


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
def _throw_mount(
    canvas: Canvas, stage: Stage, wreck: Row, mount: Row, at: Vec, turn: Quat, seed: int, age: float
) -> None:
    """It stays in its place while `age` is negative."""
    outward = rotate(turn, unit(vec(mount["centre"])))
    piece = _thrown(at, turn, outward, mount["radius"], seed, max(0.0, age))
    _place_mount(canvas, stage, wreck, mount, piece, smoothstep(-0.5, 0.1, age))
    if age > 0.0 and mount["radius"] > 1.5:
        size = 0.35 * mount["radius"] * smoothstep(0.6 * DEBRIS_SECONDS, 1.0, age)
        wind = along(scale(sub(at, piece.centre), 1.0 / age), vec(wreck["velocity"]), -0.3)
        burn(canvas, piece.centre, wind, size, seed, age)


@shared
def _throw_shards(
    canvas: Canvas, stage: Stage, wreck: Row, at: Vec, size: float, seed: int, age: float
) -> None:
    for i in range(SHARD_COUNT if 0.0 < age < DEBRIS_SECONDS else 0):
        own = scramble(seed, 2000 + i)
        radius, outward = size * (0.05 + 0.16 * uniform(own, 4) ** 2), on_sphere(own, 5)
        start = along(at, outward, size * (0.3 + 0.8 * age))
        centre, turn, left = _thrown(start, about(outward, 2.0), outward, radius, own, age)
        if apparent(canvas, centre, radius) > 0.0004:
            _place(canvas, stage, wreck, i % SHARD_MODELS, Piece(centre, turn, radius * left), 0.85)


@shared
def _place_mount(
    canvas: Canvas, stage: Stage, wreck: Row, mount: Row, piece: Piece, char: float
) -> None:
    """`piece` gives the middle of the mount, and the turn of the ship's space about it."""
    arm = rotate(piece.turn, sub(vec(mount["position"]), vec(mount["centre"])))
    base = along(piece.centre, arm, piece.size)
    turn = multiply(piece.turn, quat(mount["orientation"]))
    pivot = along(base, rotate(turn, UP), mount["pivot"] * piece.size)
    for model, at in ((mount["model"], base), (mount["head"], base), (mount["barrel"], pivot)):
        _place(canvas, stage, wreck, model, Piece(at, turn, piece.size), char)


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
