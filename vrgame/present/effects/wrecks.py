"""The end of a part and of a small craft: which blasts and pieces, and when."""

from vrgame.content.fleet import NO_MODEL
from vrgame.maths.kernels import Row, shared
from vrgame.maths.noise import on_sphere, scramble, uniform
from vrgame.maths.quaternion import Quat, about, multiply, quat, rotate
from vrgame.maths.vector import add, along, length, scale, smoothstep, vec
from vrgame.present.effects.blasts import blast, blast_seconds
from vrgame.present.effects.canvas import Canvas, Piece, Stage, detail
from vrgame.present.effects.debris import (
    place_mount,
    throw_mount,
    throw_shards,
)
from vrgame.present.effects.fires import burn

SMALLEST = 0.002
"""A wreck that takes up less of an angle leaves only its blasts."""
BURNING_SECONDS = 1.3, 2.3
"""A small craft's hull tumbles for so long before it bursts."""
HULL_SHARE = 0.45
"""A part with more than this share of its ship's radius is hull, and is not thrown off."""


@shared
def show_lost_part(canvas: Canvas, stage: Stage, loss: Row, age: float) -> None:
    mount = stage.fleet.mounts[stage.fleet.kinds[loss["kind"]]["first_mount"] + loss["part"]]
    at = along(vec(loss["position"]), vec(loss["velocity"]), age)
    throw_mount(canvas, stage, loss, mount, at, quat(loss["orientation"]), loss["seed"], age)
    _shatter(canvas, stage, loss, 1.3 * loss["size"], 0.0, age)


@shared
def show_kill(canvas: Canvas, stage: Stage, death: Row, age: float) -> None:
    """It blows up at once; its hull tumbles on, burning, and then bursts."""
    size, seed, velocity = death["size"], death["seed"], vec(death["velocity"])
    soonest, latest = BURNING_SECONDS
    end = soonest + (latest - soonest) * uniform(seed, 1)
    at = along(vec(death["position"]), velocity, age)
    reach = 20.0 * size + (30.0 + length(velocity)) * age
    angle = detail(canvas.sight, at, size, reach)
    if angle == 0.0 or (angle < SMALLEST and age > end + blast_seconds(size)):
        return
    # The second blast hides the hull before it goes.
    whole = smoothstep(end + 0.2, end + 0.05, age)
    if angle > (SMALLEST if whole > 0.0 else 2.0 * SMALLEST):
        _break_up(canvas, stage, death, Piece(at, tumbled(death, 14.0 * age), whole), age)
    if whole > 0.0:
        burn(canvas, at, scale(velocity, -1.0), 0.3 * size * whole, seed, age)
    _shatter(canvas, stage, death, size, 0.0, age)
    _shatter(canvas, stage, death, 0.7 * size, end, age)


@shared
def tumbled(death: Row, metres: float) -> Quat:
    """The ship's turn once its rim has gone so far round."""
    roll = about(on_sphere(death["seed"], 0), metres / (death["size"] + 1.0))
    return multiply(roll, quat(death["orientation"]))


@shared
def was_lost(death: Row, mount: int) -> bool:
    return bool(death["lost"][mount // 32] >> mount % 32 & 1)


@shared
def _break_up(canvas: Canvas, stage: Stage, death: Row, hull: Piece, age: float) -> None:
    """The hull chars, and the parts that it still had tear off it."""
    kind = stage.fleet.kinds[death["kind"]]
    for index in range(kind["mounts"]):
        mount = stage.fleet.mounts[kind["first_mount"] + index]
        if mount["model"] == NO_MODEL or was_lost(death, index):
            continue
        centre = add(hull.centre, rotate(hull.turn, vec(mount["centre"])))
        if mount["radius"] < HULL_SHARE * death["size"]:
            own = scramble(death["seed"], index + 2)
            throw_mount(canvas, stage, death, mount, centre, hull.turn, own, age)
        else:
            place_mount(canvas, stage, death, mount, Piece(centre, hull.turn, hull.size), 1.0)


@shared
def _shatter(
    canvas: Canvas, stage: Stage, wreck: Row, size: float, when: float, age: float
) -> None:
    """A blast and its shards, `when` seconds after the event."""
    start, velocity = vec(wreck["position"]), vec(wreck["velocity"])
    seed = scramble(wreck["seed"], int(1000.0 * when))
    blast(canvas, along(start, velocity, when), velocity, size, seed, age - when)
    throw_shards(canvas, stage, wreck, along(start, velocity, age), size, seed, age - when)
