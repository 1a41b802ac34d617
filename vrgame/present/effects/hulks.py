"""The end of a great ship: blasts run down it, it breaks, and its sections drift off, burning."""

import math

from vrgame.content.fleet import NO_MODEL, Tables
from vrgame.frame.snapshot import TICK
from vrgame.maths.kernels import Row, shared
from vrgame.maths.noise import on_sphere, scramble, uniform
from vrgame.maths.quaternion import about, multiply, quat, rotate
from vrgame.maths.vector import (
    FORWARD,
    UP,
    Vec,
    add,
    along,
    lerp,
    scale,
    smoothstep,
    sub,
    unit,
    vec,
)
from vrgame.present.demise import CHAIN_GAP, chain_links
from vrgame.present.effects.canvas import Canvas, Piece, Stage, detail, glow, light, solid
from vrgame.present.effects.cues import BEAT, Cue, Cues, Source, burst, stream
from vrgame.present.effects.debris import DEBRIS_SECONDS, place_mount, throw_mount, throw_shards
from vrgame.present.effects.memory import HULK_SECONDS, coasted
from vrgame.present.effects.wrecks import explode, tumbled, was_lost

SINKING = 1.2
"""In m/s². A hulk falls out of the battle, since nothing can collide with it."""
KICK, DRIFT = 0.33, 0.018
"""The shares by which a section's distance from the middle grows: at once, and each second."""
FITTING = 0.13
"""A part with less than this share of its ship's radius."""
TORN_OFF = 0.3
"""The share of its fittings that the chain throws clear."""
SMALLEST_FITTED = 0.015
"""A hulk that takes up less of an angle has only its hull."""
MOLTEN = (1.0, 0.2, 0.015)


@shared
def cue_hulk(cues: Cues, fleet: Tables, death: Row) -> None:
    """All its blasts are booked at once."""
    kind, links = fleet.kinds[death["kind"]], chain_links(death["size"])
    for link in range(links):
        _chain_blast(cues, death, kind, link, (link + 0.5) / links)
    velocity, hulk = vec(death["velocity"]), _hulk(death, links * CHAIN_GAP)
    for seam in range(_seams(kind)):
        when, size, own = _parting(death, kind, seam)
        at = _point(_hulk(death, when), _seam(kind, seam))
        explode(cues, Source(at, velocity, on_sphere(own, 0), size, own), when)
    keel = unit(along(rotate(hulk.turn, FORWARD), on_sphere(death["seed"], 1), 0.5))
    whole = Source(_point(hulk, vec(kind["middle"])), velocity, keel, death["size"], death["seed"])
    burst(cues, Cue.BREAK_UP.value, whole, links * CHAIN_GAP)


@shared
def cue_wounds(cues: Cues, fleet: Tables, death: Row, age: float) -> None:
    """Each torn end burns for another beat."""
    kind, span = fleet.kinds[death["kind"]], BEAT * TICK
    size = 0.3 * _girth(kind) * _alight(_broken(death, age))
    for index in range(max(kind["sections"], 1) if size > 0.0 else 0):
        now, next_beat = _section(death, kind, index, age), _section(death, kind, index, age + span)
        for seam in range(max(index - 1, 0), min(index + 1, _seams(kind))):
            at, outward = _torn_end(kind, now, index, seam)
            velocity = scale(sub(_torn_end(kind, next_beat, index, seam)[0], at), 1.0 / span)
            own = scramble(death["seed"], 700 + index + seam)
            stream(cues, Cue.FIRE_HULK.value, Source(at, velocity, outward, size, own), span)


@shared
def show_hulk(canvas: Canvas, stage: Stage, death: Row, age: float) -> None:
    kind, hulk, broken = stage.fleet.kinds[death["kind"]], _hulk(death, age), _broken(death, age)
    # The reach is generous, since a hulk just out of view may still cast a shadow into it.
    reach = death["size"] * (5.0 + 2.0 * DRIFT * age)
    angle = detail(canvas.sight, hulk.centre, death["size"], reach)
    if angle == 0.0:
        return
    for index in range(max(kind["sections"], 1)):
        section = _section(death, kind, index, age)
        _show_section(canvas, stage, death, section, index, age, broken, angle > SMALLEST_FITTED)
        for seam in range(max(index - 1, 0), min(index + 1, _seams(kind))):
            _show_wound(canvas, kind, section, index, seam, _alight(broken))
    for seam in range(_seams(kind)):
        when, size, own = _parting(death, kind, seam)
        at = _point(hulk, _seam(kind, seam))
        throw_shards(canvas, stage, death, at, 0.7 * size, own, age - when)


@shared
def _broken(death: Row, age: float) -> float:
    """Seconds since the chain ended and the sections parted."""
    return age - chain_links(death["size"]) * CHAIN_GAP


@shared
def _alight(broken: float) -> float:
    """A torn end burns until its air is spent."""
    return smoothstep(0.0, 1.5, broken) * smoothstep(0.7 * HULK_SECONDS, 5.0, broken)


@shared
def _hulk(death: Row, age: float) -> Piece:
    at = along(coasted(death, age), UP, -0.5 * SINKING * max(0.0, _broken(death, age)) ** 2)
    return Piece(at, tumbled(death, 3.0 * age), smoothstep(HULK_SECONDS, 0.8 * HULK_SECONDS, age))


@shared
def _seams(kind: Row) -> int:
    return int(max(kind["sections"] - 1, 1))


@shared
def _point(piece: Piece, offset: Vec) -> Vec:
    return along(piece.centre, rotate(piece.turn, offset), piece.size)


@shared
def _girth(kind: Row) -> float:
    return float(math.sqrt(kind["half"][0] * kind["half"][1]))


@shared
def _seam(kind: Row, seam: int) -> Vec:
    """Where a section meets the next, in the ship's space."""
    if kind["sections"] < 2:
        return vec(kind["middle"])
    fore, aft = kind["section_radius"][seam], kind["section_radius"][seam + 1]
    centres = kind["section_centre"]
    return lerp(vec(centres[seam]), vec(centres[seam + 1]), fore / (fore + aft))


@shared
def _section(death: Row, kind: Row, index: int, age: float) -> Piece:
    """The ship's space as one section carries it."""
    centre, own = vec(kind["section_centre"][index]), scramble(death["seed"], 500 + index)
    hulk, seconds = _hulk(death, age), max(_broken(death, age), 0.0)
    parted = KICK * (1.0 - math.exp(-0.9 * seconds)) + DRIFT * seconds
    path = along(sub(centre, vec(kind["middle"])), on_sphere(own, 0), 0.35 * death["size"])
    at = add(hulk.centre, rotate(hulk.turn, along(centre, path, parted)))
    # End over end, and the larger the slower.
    x, y, z = on_sphere(own, 1)
    angle = parted * (6.0 + 7.0 * uniform(own, 2)) / math.sqrt(kind["section_radius"][index] + 20.0)
    turn = multiply(hulk.turn, about(unit((x, y, 0.5 * z)), angle))
    return Piece(along(at, rotate(turn, centre), -hulk.size), turn, hulk.size)


@shared
def _show_section(
    canvas: Canvas,
    stage: Stage,
    death: Row,
    section: Piece,
    index: int,
    age: float,
    broken: float,
    fitted: bool,
) -> None:
    kind = stage.fleet.kinds[death["kind"]]
    char = 0.35 + 0.35 * smoothstep(0.0, age - broken + 2.0, age)
    if kind["sections"] > 0:
        mount = stage.fleet.mounts[kind["first_mount"] + kind["sectioned"]]
        turn = multiply(section.turn, quat(mount["orientation"]))
        piece = Piece(_point(section, vec(mount["position"])), turn, section.size)
        livery = stage.liveries[death["side"]]
        solid(canvas, kind["section_model"][index], piece, livery, death["number"], char)
    for each in range(kind["mounts"] if fitted or kind["sections"] == 0 else 0):
        mount = stage.fleet.mounts[kind["first_mount"] + each]
        replaced = kind["sections"] > 0 and each == kind["sectioned"]
        if (
            mount["section"] != index
            or mount["model"] == NO_MODEL
            or replaced
            or was_lost(death, each)
        ):
            continue
        own, centre = scramble(death["seed"], each + 2), _point(section, vec(mount["centre"]))
        if mount["radius"] < FITTING * death["size"] and uniform(own, 8) < TORN_OFF:
            torn = age - uniform(own, 9) * (age - broken)
            if torn < DEBRIS_SECONDS:
                throw_mount(canvas, stage, death, mount, centre, section.turn, own, torn)
        else:
            place_mount(
                canvas, stage, death, mount, Piece(centre, section.turn, section.size), char
            )


@shared
def _torn_end(kind: Row, section: Piece, index: int, seam: int) -> tuple[Vec, Vec]:
    """Where it is, and the way that it faces."""
    end = _seam(kind, seam)
    outward = unit(sub(end, vec(kind["section_centre"][index])))
    return _point(section, end), rotate(section.turn, outward)


@shared
def _show_wound(
    canvas: Canvas, kind: Row, section: Piece, index: int, seam: int, alight: float
) -> None:
    if alight > 0.0:
        (at, outward), girth = _torn_end(kind, section, index, seam), _girth(kind)
        glow(canvas, at, 1.7 * girth, scale(MOLTEN, 2.5 * alight))
        lamp = scale(MOLTEN, 200.0 * alight)
        light(canvas, along(at, outward, 0.7 * girth), 1.2 * girth, 7.0 * girth, lamp)


@shared
def _chain_blast(cues: Cues, death: Row, kind: Row, link: int, share: float) -> None:
    """They run from stern to bow, bursting through the plating on any side."""
    own, half, when = scramble(death["seed"], 1000 + link), vec(kind["half"]), link * CHAIN_GAP
    size, hulk = _girth(kind) * (0.25 + 0.2 * uniform(own, 0)), _hulk(death, when)
    around = 2.4 * link + uniform(own, 1)
    x, y = math.cos(around), math.sin(around)
    skin = 0.6 * half[0] * x, 0.55 * half[1] * y, half[2] * (0.85 - 1.7 * share)
    outward, at = rotate(hulk.turn, (x, y, 0.0)), _point(hulk, add(vec(kind["middle"]), skin))
    explode(
        cues, Source(at, along(vec(death["velocity"]), outward, size), outward, size, own), when
    )


@shared
def _parting(death: Row, kind: Row, seam: int) -> tuple[float, float, int]:
    """The age at which a seam bursts, from the middle outwards; how large; and its seed."""
    order = (seam + _seams(kind) - _seams(kind) // 2) % _seams(kind)
    when = (chain_links(death["size"]) + order) * CHAIN_GAP
    return when, _girth(kind) * (0.95 if order == 0 else 0.55), scramble(death["seed"], 1500 + seam)
