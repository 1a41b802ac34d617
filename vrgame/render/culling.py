"""The kernel that chooses what is in view and how finely to draw it, once for both eyes."""

import math
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from vrgame.frame.scene import Style
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import Quat, quat
from vrgame.maths.vector import Vec, along, clamp, dot, length, lerp, scale, store, sub, unit, vec
from vrgame.render.draws import Draws, count_groups, counts_to_starts, store_with, write_command
from vrgame.render.meshes import Meshes, coarsest_level

ALL_MESH = 4.0
ALL_SPECK = 2.0
"""Radii in pixels. Between them a thing's area passes from its mesh to its speck."""
FAINTEST = 0.03
"""The radius, in pixels, below which a speck would change no byte of the picture."""
NEAREST = 2.5
"""Metres. Outside the cabin no surface is taken to be nearer than this, in choosing its level."""

CLOSE_UP = 0.5
"""The most coarseness of gloves and controls in stereo, where two eyes see every dent."""
STYLES = (Style.CABIN.value, Style.SOLID.value, Style.MINIATURE.value)
"""In the order of drawing. The cabin comes first, since it hides so much of the rest."""
_RANKS = tuple(STYLES.index(style) for style in Style)

_Sides = tuple[Quat, Quat, Quat, Quat]
"""The four planes of a frustum: each an outward normal, and its distance from the seat."""


class Batch(IntEnum):
    """What is drawn by one call."""

    SOLID = 0
    GLASS = 1
    MINIATURE = 2


PLACED = np.dtype(
    [
        ("place", "f4", 4),  # its position in the world, and its scale
        ("orientation", "f4", 4),
        ("paint", "f4", 4),  # then char
        ("trim", "f4", 4),  # then number
        ("glow", "f4", 4),  # then the model's radius
        ("marks", "u4", 4),  # two that a pass may use; style; model
    ]
)
"""An instance as its vertex shader gets it."""


class Viewer(NamedTuple):
    seat: Vec
    """Local."""
    frame: Table
    """One row of `uniforms.FRAME`."""
    cabin_glass: bool
    coarseness: float
    """How far a level of detail may stray, in pixels. At 0 nothing is a speck either."""


@shared
def first_command(batch: int, levels: int) -> int:
    """A batch has room for two commands a level: for two styles, or for solid and glass."""
    return batch * 2 * levels


@direct_kernel
def cull(
    instances: Table, meshes: Meshes, viewer: Viewer, draws: Draws
) -> tuple[int, int, int, int]:
    """Write the rows of specks, then those of meshes. Count each `Batch`'s commands, and specks."""
    picked, specks = _pick(instances, meshes, viewer, draws)
    count_groups(draws, picked)
    solid, glass, miniature = _write_commands(draws, meshes.levels, specks, viewer)
    counts_to_starts(draws.counts, specks)
    for i in range(picked):
        pick = draws.picks[i]
        instance = instances[pick["instance"]]
        mesh = meshes.models[instance["model"]]
        row = draws.rows[draws.counts[pick["group"]]]
        draws.counts[pick["group"]] += 1
        place(row, instance, mesh, viewer.seat, 1.0 * pick["share"])
    return solid, glass, miniature, specks


@shared
def _pick(instances: Table, meshes: Meshes, viewer: Viewer, draws: Draws) -> tuple[int, int]:
    """Sizes go by distance from the head and not by depth, so that turning it changes nothing."""
    frame = viewer.frame[0]
    left, right = sides_of(frame, 0), sides_of(frame, 1)
    head, pixel = head_and_pixel(frame)
    least_solid = 1.0 if viewer.coarseness == 0.0 else 0.0
    picked = specks = 0
    for i in range(len(instances)):
        instance = instances[i]
        if not 0 <= instance["model"] < len(meshes.models):
            raise IndexError("an instance names a model that was not loaded")
        mesh, at = meshes.models[instance["model"]], sub(vec(instance["position"]), viewer.seat)
        reach = mesh["reach"] * instance["scale"]
        if min(outside(left, at), outside(right, at)) > reach:
            continue
        away = length(sub(at, head))
        pixels = reach / (pixel * away + 1e-12)
        solid, nearest = 1.0, 0.0
        if instance["style"] == Style.SOLID:
            solid = clamp((pixels - ALL_SPECK) / (ALL_MESH - ALL_SPECK), least_solid, 1.0)
            nearest = NEAREST
        if solid < 1.0 and pixels > FAINTEST:
            place(draws.rows[specks], instance, mesh, viewer.seat, math.sqrt(1.0 - solid))
            specks += 1
        if solid > 0.0:
            close_up = instance["style"] == Style.CABIN and frame["views"] > 1
            coarseness = min(viewer.coarseness, CLOSE_UP) if close_up else viewer.coarseness
            error = coarseness * pixel * max(away - reach, nearest) / instance["scale"]
            level = coarsest_level(mesh, meshes.levels, error)
            pick = draws.picks[picked]
            pick["instance"], pick["share"] = i, math.sqrt(solid)
            pick["group"] = _RANKS[instance["style"]] * len(meshes.levels) + level
            picked += 1
    return picked, specks


@shared
def head_and_pixel(frame: Row) -> tuple[Vec, float]:
    """The point between the eyes, and a pixel's width a metre from it."""
    head = lerp(vec(frame["world_from_eye"][0][3]), vec(frame["world_from_eye"][1][3]), 0.5)
    return head, (frame["tangents"][0][3] - frame["tangents"][0][2]) / frame["scene_size"][1]


@shared
def sides_of(frame: Row, view: int) -> _Sides:
    axes, edges = frame["world_from_eye"][view], frame["tangents"][view]
    right, up, back, eye = vec(axes[0]), vec(axes[1]), vec(axes[2]), vec(axes[3])
    return (
        _plane(along(right, back, edges[0]), -1.0, eye),
        _plane(along(right, back, edges[1]), 1.0, eye),
        _plane(along(up, back, edges[2]), -1.0, eye),
        _plane(along(up, back, edges[3]), 1.0, eye),
    )


@shared
def _plane(across: Vec, sign: float, through: Vec) -> Quat:
    normal = scale(unit(across), sign)
    return normal[0], normal[1], normal[2], dot(normal, through)


@shared
def outside(sides: _Sides, point: Vec) -> float:
    a, b, c, d = sides
    return max(
        max(dot(a, point) - a[3], dot(b, point) - b[3]),
        max(dot(c, point) - c[3], dot(d, point) - d[3]),
    )


@shared
def place(row: Row, instance: Row, mesh: Row, seat: Vec, share: float) -> None:
    store_with(row["place"], sub(vec(instance["position"]), seat), instance["scale"] * share)
    store(row["orientation"], quat(instance["orientation"]))
    store_with(row["paint"], vec(instance["paint"]), instance["char"])
    store_with(row["trim"], vec(instance["trim"]), instance["number"])
    store_with(row["glow"], vec(instance["glow"]), mesh["radius"])
    row["marks"][2], row["marks"][3] = instance["style"], instance["model"]


@shared
def _write_commands(
    draws: Draws, levels: Table, first: int, viewer: Viewer
) -> tuple[int, int, int]:
    written = (0, 0, 0)
    for group in range(len(draws.counts)):
        count = draws.counts[group]
        if count == 0:
            continue
        style, level = STYLES[group // len(levels)], levels[group % len(levels)]
        glazed = viewer.cabin_glass or style != Style.CABIN
        for glass in (False, True):
            if level["glass"] * glazed if glass else level["solid"]:
                batch = Batch.MINIATURE.value if style == Style.MINIATURE else int(glass)
                command = draws.commands[first_command(batch, len(levels)) + written[batch]]
                write_command(command, level, glass, first, count * viewer.frame[0]["views"])
                solid, glazing, small = written
                written = solid + (batch == 0), glazing + (batch == 1), small + (batch == 2)
        first += count
    return written
