"""Kernels that choose what is in view and what lights it, and write the draws of a frame."""

import math
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vrgame.frame.scene import Style
from vrgame.maths.kernels import Row, Table, allocating_kernel, shared
from vrgame.maths.quaternion import quat, rotate
from vrgame.maths.vector import Vec, along, dot, length, store, sub, vec

SMALLEST = 0.25
"""The radius, in pixels, below which a thing is not drawn."""


_STYLES = (Style.CABIN.value, Style.SOLID.value, Style.MINIATURE.value)
"""In the order of drawing. The cabin comes first, since it hides so much of the rest."""
_RANKS = tuple(_STYLES.index(style) for style in Style)


class Batch(IntEnum):
    """What is drawn by one call."""

    SOLID = 0
    GLASS = 1
    MINIATURE = 2


MESH = np.dtype(
    [
        ("centre", "f8", 3),
        ("radius", "f8"),
        ("first_vertex", "i8"),
        ("first_index", "i8"),
        ("solid", "i8"),  # how many indices; those of the glass follow
        ("glass", "i8"),
    ]
)

PLACED = np.dtype(
    [
        ("place", "f4", 4),  # its position in the world, and its scale
        ("orientation", "f4", 4),
        ("paint", "f4", 4),  # then char
        ("trim", "f4", 4),  # then number
        ("glow", "f4", 4),  # then the model's radius
        ("marks", "u4", 4),  # a bit for each of 64 lights; style; spare
    ]
)
"""An instance as its vertex shader gets it."""


class Draws(NamedTuple):
    """Mapped rows for a kernel to fill."""

    rows: Table
    commands: Table


class Viewer(NamedTuple):
    seat: Vec
    """Local."""
    frame: Table
    """One row of `uniforms.FRAME`."""
    cabin_glass: bool


@shared
def first_command(batch: int, models: int) -> int:
    """A batch has room for two commands a model: for two styles, or for solid and glass."""
    return batch * 2 * models


@shared
def store_with(into: NDArray[np.float32], three: Vec, last: float) -> None:
    into[0], into[1], into[2], into[3] = three[0], three[1], three[2], last


@shared
def bounds(instance: Row, mesh: Row, seat: Vec) -> tuple[Vec, float]:
    """The centre, in the world, and the radius of a sphere round an instance."""
    size = float(instance["scale"])
    offset = rotate(quat(instance["orientation"]), vec(mesh["centre"]))
    return along(sub(vec(instance["position"]), seat), offset, size), mesh["radius"] * size


@shared
def write_command(command: Row, mesh: Row, glass: bool, first: int, instances: int) -> None:
    command["indices"] = mesh["glass"] if glass else mesh["solid"]
    command["instances"] = instances
    command["first_index"] = mesh["first_index"] + (mesh["solid"] if glass else 0)
    command["first_vertex"] = mesh["first_vertex"]
    command["first_instance"] = first


@shared
def running_starts(counts: NDArray[np.int64]) -> NDArray[np.int64]:
    starts = np.zeros(len(counts), np.int64)
    for i in range(1, len(counts)):
        starts[i] = starts[i - 1] + counts[i - 1]
    return starts


@shared
def _is_seen(centre: Vec, radius: float, frame: Row) -> bool:
    for view in range(frame["views"]):
        axes, edges = frame["world_from_eye"][view], frame["tangents"][view]
        offset = sub(centre, vec(axes[3]))
        x, y, ahead = (
            dot(offset, vec(axes[0])),
            dot(offset, vec(axes[1])),
            -dot(offset, vec(axes[2])),
        )
        outside = max(
            (edges[0] * ahead - x) / math.sqrt(1.0 + edges[0] ** 2),
            (x - edges[1] * ahead) / math.sqrt(1.0 + edges[1] ** 2),
            (edges[2] * ahead - y) / math.sqrt(1.0 + edges[2] ** 2),
            (y - edges[3] * ahead) / math.sqrt(1.0 + edges[3] ** 2),
            -ahead,
        )
        pixel = ahead * (edges[3] - edges[2]) / frame["scene_size"][1]
        if outside < radius and radius > SMALLEST * pixel:
            return True
    return False


@shared
def _reaches(light: Row, offset: Vec, radius: float) -> bool:
    """Whether a light may fall on a sphere at `offset` from it."""
    squared, cosine = dot(offset, offset), light["cone"]
    if squared >= (radius + light["reach"]) ** 2:
        return False
    if cosine <= 0.0:
        return True
    ahead = dot(offset, vec(light["direction"]))
    aside = math.sqrt(max(squared - ahead * ahead, 0.0))
    outside_cone = cosine * aside - math.sqrt(1.0 - cosine * cosine) * ahead
    return bool(max(outside_cone, -ahead) < radius)


@shared
def _place(row: Row, instance: Row, mesh: Row, seat: Vec, lights: Table) -> None:
    centre, radius = bounds(instance, mesh, seat)
    reached = 0
    for i in range(len(lights)):
        if _reaches(lights[i], sub(centre, sub(vec(lights[i]["position"]), seat)), radius):
            reached |= 1 << i
    store_with(row["place"], sub(vec(instance["position"]), seat), instance["scale"])
    store(row["orientation"], quat(instance["orientation"]))
    store_with(row["paint"], vec(instance["paint"]), instance["char"])
    store_with(row["trim"], vec(instance["trim"]), instance["number"])
    store_with(row["glow"], vec(instance["glow"]), mesh["radius"])
    row["marks"][0], row["marks"][1] = reached & 0xFFFFFFFF, reached >> 32 & 0xFFFFFFFF
    row["marks"][2] = instance["style"]


@shared
def _write_commands(
    commands: Table, meshes: Table, counts: NDArray[np.int64], viewer: Viewer
) -> tuple[int, int, int]:
    written, first = np.zeros(3, np.int64), 0
    for group in range(len(counts)):
        style, mesh = _STYLES[group // len(meshes)], meshes[group % len(meshes)]
        glazed = viewer.cabin_glass or style != Style.CABIN
        for glass in (False, True):
            if counts[group] and (mesh["glass"] * glazed if glass else mesh["solid"]):
                batch = Batch.MINIATURE.value if style == Style.MINIATURE else int(glass)
                command = commands[first_command(batch, len(meshes)) + written[batch]]
                write_command(command, mesh, glass, first, counts[group] * viewer.frame[0]["views"])
                written[batch] += 1
        first += counts[group]
    return written[0], written[1], written[2]


@allocating_kernel
def cull(
    instances: Table, meshes: Table, lights: Table, viewer: Viewer, draws: Draws
) -> tuple[int, int, int]:
    """Write a row for each instance in view and a command for each model; count each `Batch`."""
    groups = np.zeros(len(instances), np.int64)
    counts = np.zeros(len(_STYLES) * len(meshes), np.int64)
    for i in range(len(instances)):
        instance, groups[i] = instances[i], -1
        if not 0 <= instance["model"] < len(meshes):
            raise IndexError("an instance names a model that was not loaded")
        centre, radius = bounds(instance, meshes[instance["model"]], viewer.seat)
        if _is_seen(centre, radius, viewer.frame[0]):
            groups[i] = _RANKS[instance["style"]] * len(meshes) + instance["model"]
            counts[groups[i]] += 1

    starts = running_starts(counts)
    for i in range(len(instances)):
        if groups[i] >= 0:
            mesh = meshes[instances[i]["model"]]
            _place(draws.rows[starts[groups[i]]], instances[i], mesh, viewer.seat, lights)
            starts[groups[i]] += 1
    return _write_commands(draws.commands, meshes, counts, viewer)


@allocating_kernel
def choose_lights(lights: Table, seat: Vec, chosen: Table) -> int:
    """Fill `chosen` with the lights that matter most from the seat, and return how many."""
    weights = np.zeros(len(chosen), np.float64)
    count = 0
    for i in range(len(lights)):
        light = lights[i]
        away = max(length(sub(vec(light["position"]), seat)), light["radius"], 1e-3)
        weight = length(vec(light["colour"])) * (light["radius"] / away) ** 2
        slot = count
        if count == len(chosen):
            slot = 0
            for other in range(count):
                if weights[other] < weights[slot]:
                    slot = other
        if weight > weights[slot]:
            chosen[slot], weights[slot] = light, weight
            count = max(count, slot + 1)
    return count
