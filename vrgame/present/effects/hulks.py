"""The end of a great ship: blasts run down it, it breaks, and its sections drift off, burning."""

import math

from vrgame.content.fleet import NO_MODEL
from vrgame.frame.scene import Shape
from vrgame.maths.kernels import Row, shared
from vrgame.maths.noise import on_sphere, scramble, uniform
from vrgame.maths.quaternion import about, multiply, quat, rotate
from vrgame.maths.vector import (
    FORWARD,
    UP,
    ZERO,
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
from vrgame.present.effects.blasts import blast, blast_seconds
from vrgame.present.effects.canvas import (
    Canvas,
    Piece,
    Stage,
    away,
    detail,
    glow,
    light,
    solid,
    sprite,
)
from vrgame.present.effects.debris import DEBRIS_SECONDS, place_mount, throw_mount, throw_shards
from vrgame.present.effects.fires import burn
from vrgame.present.effects.memory import HULK_SECONDS, coasted
from vrgame.present.effects.sparks import spray
from vrgame.present.effects.wrecks import tumbled, was_lost

SINKING = 1.2
"""In m/s². A hulk falls out of the battle, since nothing can collide with it."""
KICK, DRIFT = 0.2, 0.028
"""The shares by which a section's distance from the middle grows: at once, and each second."""
FITTING = 0.13
"""A part with less than this share of its ship's radius."""
TORN_OFF = 0.3
"""The share of its fittings that the chain throws clear."""
SMALLEST_FITTED = 0.015
"""A hulk that takes up less of an angle has only its hull."""
SHOCK = (22.0, 30.0, 44.0)
MOLTEN = (1.0, 0.2, 0.015)


@shared
def show_hulk(canvas: Canvas, stage: Stage, death: Row, age: float) -> None:
    kind, links = stage.fleet.kinds[death["kind"]], chain_links(death["size"])
    broken = age - links * CHAIN_GAP
    at = along(coasted(death, age), UP, -0.5 * SINKING * max(0.0, broken) ** 2)
    # The reach is generous, since a hulk just out of view may still cast a shadow into it.
    angle = detail(canvas.sight, at, death["size"], death["size"] * (5.0 + 2.0 * DRIFT * age))
    if angle == 0.0:
        return
    left = smoothstep(HULK_SECONDS, 0.8 * HULK_SECONDS, age)
    hulk = Piece(at, tumbled(death, 3.0 * age), left)
    for index in range(max(kind["sections"], 1)):
        section = _section(death, kind, hulk, index, broken)
        _show_section(canvas, stage, death, section, index, age, broken, angle > SMALLEST_FITTED)
        if broken > 0.0:
            for seam in range(max(index - 1, 0), min(index + 1, max(kind["sections"] - 1, 1))):
                _wound(canvas, death, kind, section, index, seam, broken)
    if age < links * CHAIN_GAP + DEBRIS_SECONDS + blast_seconds(death["size"]):
        for link in range(links):
            _chain_blast(canvas, death, kind, hulk, link, (link + 0.5) / links, age)
        _break(canvas, stage, death, kind, hulk, broken)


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
def _section(death: Row, kind: Row, hulk: Piece, index: int, broken: float) -> Piece:
    """The ship's space as one section carries it, `broken` seconds after they part."""
    centre, own = vec(kind["section_centre"][index]), scramble(death["seed"], 500 + index)
    seconds = max(broken, 0.0)
    parted = KICK * (1.0 - math.exp(-0.6 * seconds)) + DRIFT * seconds
    path = along(sub(centre, vec(kind["middle"])), on_sphere(own, 0), 0.35 * death["size"])
    at = add(hulk.centre, rotate(hulk.turn, along(centre, path, parted)))
    # End over end, and the larger the slower.
    x, y, z = on_sphere(own, 1)
    angle = parted * (5.0 + 7.0 * uniform(own, 2)) / math.sqrt(kind["section_radius"][index] + 20.0)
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
def _wound(
    canvas: Canvas, death: Row, kind: Row, section: Piece, index: int, seam: int, broken: float
) -> None:
    """A torn end glows, sheds sparks and burns, until its air is spent."""
    alight = smoothstep(0.0, 1.5, broken) * smoothstep(0.7 * HULK_SECONDS, 5.0, broken)
    own, girth = scramble(death["seed"], 700 + index + seam), _girth(kind)
    end = _seam(kind, seam)
    at, outward = (
        _point(section, end),
        rotate(section.turn, unit(sub(end, vec(kind["section_centre"][index])))),
    )
    if alight == 0.0 or detail(canvas.sight, at, girth, 8.0 * girth) < 0.001:
        return
    wind = scale(unit(along(along(outward, UP, 0.9), on_sphere(own, 0), 0.4)), 0.9 * girth)
    burn(canvas, at, wind, 0.34 * girth * alight, own, broken)
    glow(canvas, at, 1.7 * girth, scale(MOLTEN, 2.5 * alight))
    lamp = scale(MOLTEN, 200.0 * alight)
    light(canvas, along(at, outward, 0.7 * girth), 1.2 * girth, 7.0 * girth, lamp)
    beat = 0.25 * broken + uniform(own, 1)
    count = int(min(14.0, 300.0 * girth / away(canvas.sight, at)) * alight)
    spray(canvas, at, outward, 2.0 * girth, count, own + int(beat), beat % 1.0)


@shared
def _chain_blast(
    canvas: Canvas, death: Row, kind: Row, hulk: Piece, link: int, share: float, age: float
) -> None:
    """They run from stern to bow, bursting through the plating on any side."""
    own, half = scramble(death["seed"], 1000 + link), vec(kind["half"])
    size, since = _girth(kind) * (0.25 + 0.2 * uniform(own, 0)), age - link * CHAIN_GAP
    if 0.0 <= since < blast_seconds(size):
        around = 2.4 * link + uniform(own, 1)
        skin = (
            0.6 * half[0] * math.cos(around),
            0.55 * half[1] * math.sin(around),
            half[2] * (0.85 - 1.7 * share),
        )
        outward = rotate(hulk.turn, (math.cos(around), math.sin(around), 0.0))
        spot = _point(hulk, add(vec(kind["middle"]), skin))
        blast(canvas, spot, scale(outward, size), size, own, since)


@shared
def _break(canvas: Canvas, stage: Stage, death: Row, kind: Row, hulk: Piece, broken: float) -> None:
    """A great blast at each seam, from the middle outwards, and a shock ring round its waist."""
    seams, girth = max(kind["sections"] - 1, 1), _girth(kind)
    for seam in range(seams):
        own, order = scramble(death["seed"], 1500 + seam), (seam + seams - seams // 2) % seams
        at, since = _point(hulk, _seam(kind, seam)), broken - order * CHAIN_GAP
        size = girth * (0.95 if order == 0 else 0.55)
        blast(canvas, at, ZERO, size, own, since)
        throw_shards(canvas, stage, death, at, 0.7 * size, own, since)
    share = 1.5 * broken / blast_seconds(girth)
    if 0.0 < share < 1.0:
        normal = unit(along(rotate(hulk.turn, FORWARD), on_sphere(death["seed"], 1), 0.5))
        radius = 2.6 * death["size"] * share**0.55
        sprite(canvas, Shape.RING, hulk.centre, radius, normal, SHOCK, share, 0.0)
