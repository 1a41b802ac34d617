"""The end of a part, of a small craft and of a great ship: which blasts and pieces, and when."""

import math

from vrgame.content.fleet import NO_MODEL
from vrgame.frame.scene import Shape
from vrgame.maths.kernels import Row, shared
from vrgame.maths.noise import on_sphere, scramble, uniform
from vrgame.maths.quaternion import Quat, about, multiply, quat, rotate
from vrgame.maths.vector import UP, ZERO, add, along, scale, smoothstep, unit, vec
from vrgame.present.effects.blasts import blast, blast_seconds
from vrgame.present.effects.canvas import Canvas, Stage, sprite
from vrgame.present.effects.debris import (
    DEBRIS_SECONDS,
    HULK_RADIUS,
    Piece,
    place_mount,
    throw_mount,
    throw_shards,
)
from vrgame.present.effects.fires import burn

HULK_SECONDS = 100.0
BURNING_SECONDS = 1.3, 2.3
"""A small craft's hull tumbles for so long before it bursts."""
CHAIN_GAP = 0.4
"""Seconds between the blasts of a chain: under three flashes a second."""
SINKING = 2.0
"""In m/s². A hulk falls out of the battle, since nothing can collide with it."""
HULL_SHARE = 0.45
"""A part with more than this share of its ship's radius is hull, and is not thrown off."""
SHOCK = (24.0, 13.0, 6.0)


@shared
def wreck_seconds(radius: float) -> float:
    return HULK_SECONDS if radius > HULK_RADIUS else DEBRIS_SECONDS + BURNING_SECONDS[1]


@shared
def show_lost_part(canvas: Canvas, stage: Stage, loss: Row, age: float) -> None:
    mount = stage.fleet.mounts[stage.fleet.kinds[loss["kind"]]["first_mount"] + loss["part"]]
    at = along(vec(loss["position"]), vec(loss["velocity"]), age)
    throw_mount(canvas, stage, loss, mount, at, quat(loss["orientation"]), loss["seed"], age)
    _shatter(canvas, stage, loss, 1.3 * loss["size"], 0.0, age)


@shared
def show_death(canvas: Canvas, stage: Stage, death: Row, age: float) -> None:
    if death["size"] > HULK_RADIUS:
        _show_hulk(canvas, stage, death, age)
    else:
        _show_kill(canvas, stage, death, age)


@shared
def _show_kill(canvas: Canvas, stage: Stage, death: Row, age: float) -> None:
    """It blows up at once; its hull tumbles on, burning, and then bursts."""
    size, seed, velocity = death["size"], death["seed"], vec(death["velocity"])
    soonest, latest = BURNING_SECONDS
    end = soonest + (latest - soonest) * uniform(seed, 1)
    at = along(vec(death["position"]), velocity, age)
    # The second blast hides the hull before it goes.
    whole = smoothstep(end + 0.2, end + 0.05, age)
    _break_up(canvas, stage, death, Piece(at, _tumbled(death, 14.0 * age), whole), 0.0, age)
    burn(canvas, at, scale(velocity, -1.0), 0.3 * size * whole, seed, age)
    _shatter(canvas, stage, death, size, 0.0, age)
    _shatter(canvas, stage, death, 0.7 * size, end, age)


@shared
def _show_hulk(canvas: Canvas, stage: Stage, death: Row, age: float) -> None:
    """Blasts run along it up to a last great one; then it sinks towards the planet, burning."""
    size, seed = death["size"], death["seed"]
    links = int(math.sqrt(size))
    climax = links * CHAIN_GAP
    at = along(vec(death["position"]), vec(death["velocity"]), age)
    at = along(at, UP, -0.5 * SINKING * max(0.0, age - climax) ** 2)
    hulk = Piece(at, _tumbled(death, 4.0 * age), smoothstep(HULK_SECONDS, 0.8 * HULK_SECONDS, age))
    _break_up(canvas, stage, death, hulk, climax, age)
    for link in range(links):
        _chain_blast(canvas, stage, death, hulk, link, age)
    _shatter(canvas, stage, death, 0.5 * size, climax, age)
    share = 2.0 * (age - climax) / blast_seconds(0.5 * size)
    if 0.0 < share < 1.0:
        normal = unit(along(UP, on_sphere(seed, 1), 0.5))
        sprite(canvas, Shape.RING, at, 5.0 * size * share**0.6, normal, SHOCK, share, 0.0)


@shared
def _tumbled(death: Row, metres: float) -> Quat:
    """The ship's turn once its rim has gone so far round."""
    roll = about(on_sphere(death["seed"], 0), metres / (death["size"] + 1.0))
    return multiply(roll, quat(death["orientation"]))


@shared
def _break_up(
    canvas: Canvas, stage: Stage, death: Row, hull: Piece, over: float, age: float
) -> None:
    """The hull chars, and the parts that it still had tear off it, `over` so many seconds."""
    kind = stage.fleet.kinds[death["kind"]]
    for index in range(kind["mounts"]):
        mount = stage.fleet.mounts[kind["first_mount"] + index]
        if mount["model"] == NO_MODEL or death["lost"][index // 32] >> index % 32 & 1:
            continue
        own = scramble(death["seed"], index + 2)
        centre = add(hull.centre, rotate(hull.turn, vec(mount["centre"])))
        if mount["radius"] < HULL_SHARE * death["size"]:
            torn = age - uniform(own, 9) * over
            throw_mount(canvas, stage, death, mount, centre, hull.turn, own, torn)
        else:
            char = 0.5 + 0.5 * smoothstep(-0.1, over, age)
            place_mount(canvas, stage, death, mount, Piece(centre, hull.turn, hull.size), char)


@shared
def _shatter(
    canvas: Canvas, stage: Stage, wreck: Row, size: float, when: float, age: float
) -> None:
    """A blast and its shards, `when` seconds after the event."""
    start, velocity = vec(wreck["position"]), vec(wreck["velocity"])
    seed = scramble(wreck["seed"], int(1000.0 * when))
    blast(canvas, along(start, velocity, when), velocity, size, seed, age - when)
    throw_shards(canvas, stage, wreck, along(start, velocity, age), size, seed, age - when)


@shared
def _chain_blast(
    canvas: Canvas, stage: Stage, death: Row, hulk: Piece, link: int, age: float
) -> None:
    kind, own = stage.fleet.kinds[death["kind"]], scramble(death["seed"], 1000 + link)
    piece = stage.fleet.pieces[kind["first_piece"] + own % kind["pieces"]]
    size, since = death["size"] * (0.1 + 0.1 * uniform(own, 0)), age - link * CHAIN_GAP
    offset = along(vec(piece["centre"]), on_sphere(own, 1), 0.5 * size)
    spot = add(hulk.centre, rotate(hulk.turn, offset))
    blast(canvas, spot, ZERO, size, own, since)
    if link % 2 == 0:
        alight = smoothstep(0.5, 2.0, since) * smoothstep(0.5 * HULK_SECONDS, 10.0, since)
        wind = scale(along(UP, on_sphere(own, 1), 0.6), 1.5 * size)
        burn(canvas, spot, wind, 0.4 * size * alight, own, age)
