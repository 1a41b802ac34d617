"""The end of a part and of a small craft: which blasts and pieces, and when."""

from vrgame.content.fleet import NO_MODEL, Tables
from vrgame.maths.kernels import Row, shared
from vrgame.maths.noise import on_sphere, scramble, uniform
from vrgame.maths.quaternion import Quat, about, multiply, quat, rotate
from vrgame.maths.vector import ZERO, Vec, add, length, smoothstep, vec
from vrgame.present.effects.canvas import Canvas, Piece, Stage, detail
from vrgame.present.effects.cues import Cue, Cues, Source, burst, remoteness, stream
from vrgame.present.effects.debris import fling_of, place_mount, throw_mount, throw_shards
from vrgame.present.effects.memory import coasted

SMALLEST = 0.002
"""A wreck that takes up less of an angle leaves only its blasts."""
BURNING_SECONDS = 1.3, 2.3
"""A small craft's hull tumbles for so long before it bursts."""
HULL_SHARE = 0.45
"""A part with more than this share of its ship's radius is hull, and is not thrown off."""
SMALL_BLAST, LARGE_BLAST = 4.0, 14.0
"""The radii, in metres, that part the three sizes of explosion."""
PART_BLAST, LAST_BLAST = 1.3, 0.7
"""In radii of a lost part, and of a craft whose hull bursts."""
SMALLEST_BURNING, PIECE_SECONDS = 1.5, 3.0
"""A thrown part of more than this radius burns for so long."""


@shared
def explode(cues: Cues, source: Source, delay: float) -> None:
    cue = Cue.EXPLOSION_SMALL.value + (source.size > SMALL_BLAST) + (source.size > LARGE_BLAST)
    burst(cues, cue, source, delay)


@shared
def cue_lost_part(cues: Cues, fleet: Tables, loss: Row) -> None:
    mount = fleet.mounts[fleet.kinds[loss["kind"]]["first_mount"] + loss["part"]]
    explode(cues, _source(loss, PART_BLAST * loss["size"], 0.0), 0.0)
    _kindle(cues, loss, mount, vec(loss["position"]), loss["seed"])


@shared
def show_lost_part(canvas: Canvas, stage: Stage, loss: Row, age: float) -> None:
    mount = stage.fleet.mounts[stage.fleet.kinds[loss["kind"]]["first_mount"] + loss["part"]]
    at, seed = coasted(loss, age), loss["seed"]
    throw_mount(canvas, stage, loss, mount, at, quat(loss["orientation"]), seed, age)
    throw_shards(canvas, stage, loss, at, PART_BLAST * loss["size"], seed, age)


@shared
def cue_kill(cues: Cues, fleet: Tables, death: Row) -> None:
    """It blows up at once; its hull tumbles on, burning, and then bursts."""
    size, end, kind = death["size"], _burning_seconds(death), fleet.kinds[death["kind"]]
    explode(cues, _source(death, size, 0.0), 0.0)
    explode(cues, _source(death, LAST_BLAST * size, end), end)
    if size < SMALLEST * remoteness(cues, vec(death["position"])):
        return
    stream(cues, Cue.FIRE.value, _source(death, 0.3 * size, 0.0), end)
    for index in range(kind["mounts"]):
        mount = fleet.mounts[kind["first_mount"] + index]
        if _is_there(death, mount, index) and mount["radius"] < HULL_SHARE * size:
            at = _centre(mount, vec(death["position"]), quat(death["orientation"]))
            _kindle(cues, death, mount, at, scramble(death["seed"], index + 2))


@shared
def show_kill(canvas: Canvas, stage: Stage, death: Row, age: float) -> None:
    size, seed, end, at = death["size"], death["seed"], _burning_seconds(death), coasted(death, age)
    reach = 20.0 * size + (30.0 + length(vec(death["velocity"]))) * age
    angle = detail(canvas.sight, at, size, reach)
    if angle < SMALLEST:
        return
    # The second blast hides the hull before it goes.
    whole = smoothstep(end + 0.2, end + 0.05, age)
    if whole > 0.0 or angle > 2.0 * SMALLEST:
        _break_up(canvas, stage, death, Piece(at, tumbled(death, 14.0 * age), whole), age)
    throw_shards(canvas, stage, death, at, size, seed, age)
    throw_shards(canvas, stage, death, at, LAST_BLAST * size, seed + 1, age - end)


@shared
def tumbled(death: Row, metres: float) -> Quat:
    """The ship's turn once its rim has gone so far round."""
    roll = about(on_sphere(death["seed"], 0), metres / (death["size"] + 1.0))
    return multiply(roll, quat(death["orientation"]))


@shared
def was_lost(death: Row, mount: int) -> bool:
    return bool(death["lost"][mount // 32] >> mount % 32 & 1)


@shared
def _is_there(death: Row, mount: Row, index: int) -> bool:
    return bool(mount["model"] != NO_MODEL and not was_lost(death, index))


@shared
def _burning_seconds(death: Row) -> float:
    soonest, latest = BURNING_SECONDS
    return soonest + (latest - soonest) * uniform(death["seed"], 1)


@shared
def _centre(mount: Row, ship: Vec, turn: Quat) -> Vec:
    return add(ship, rotate(turn, vec(mount["centre"])))


@shared
def _source(wreck: Row, size: float, when: float) -> Source:
    seed = scramble(wreck["seed"], int(1000.0 * when))
    return Source(coasted(wreck, when), vec(wreck["velocity"]), on_sphere(seed, 0), size, seed)


@shared
def _kindle(cues: Cues, wreck: Row, mount: Row, at: Vec, seed: int) -> None:
    if mount["radius"] > SMALLEST_BURNING:
        velocity = add(wreck["velocity"], fling_of(mount, quat(wreck["orientation"]), seed))
        source = Source(at, velocity, ZERO, 0.35 * mount["radius"], seed)
        stream(cues, Cue.FIRE.value, source, PIECE_SECONDS)


@shared
def _break_up(canvas: Canvas, stage: Stage, death: Row, hull: Piece, age: float) -> None:
    """The hull chars, and the parts that it still had tear off it."""
    kind, turn = stage.fleet.kinds[death["kind"]], quat(death["orientation"])
    for index in range(kind["mounts"]):
        mount = stage.fleet.mounts[kind["first_mount"] + index]
        if not _is_there(death, mount, index):
            continue
        if mount["radius"] < HULL_SHARE * death["size"]:
            at, own = _centre(mount, hull.centre, turn), scramble(death["seed"], index + 2)
            throw_mount(canvas, stage, death, mount, at, turn, own, age)
        else:
            piece = Piece(_centre(mount, hull.centre, hull.turn), hull.turn, hull.size)
            place_mount(canvas, stage, death, mount, piece, 1.0)
