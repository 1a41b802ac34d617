"""Finds the few of a cabin's triangles that can cover a pixel, for a software rasteriser.

Most face away, lie behind the pilot or fall between pixels, and it would light all their vertices.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vrgame.content.mesh import Model
from vrgame.frame.scene import Style
from vrgame.gpu.buffers import Buffer, Ring, Turns
from vrgame.maths.frustum import NEAR
from vrgame.maths.kernels import Row, Table, kernel, shared
from vrgame.maths.quaternion import quat, rotate
from vrgame.maths.vector import ZERO, Vec, along, length, store, sub, vec
from vrgame.render.cascades import is_indoors, is_room
from vrgame.render.meshes import Meshes
from vrgame.render.uniforms import MOST_VIEWS

MOST_SIFTED = 8
WORTHWHILE = 2000
"""Triangles. Apart from the cabin, a model with fewer is drawn whole."""
NEAR_BY = 3.0
"""Metres. A cabin or a room that is farther off has levels of detail to thin it."""
SLACK = 0.07
"""Pixels. GL may move a vertex by a sixteenth of one."""
_INDICES = np.dtype([("four", "u4", 4)])


class Sifting(NamedTuple):
    points: NDArray[np.float32]
    """The positions of a model's vertices."""
    solid: NDArray[np.uint32]
    projected: NDArray[np.float32]
    """Scratch: (views, vertices, 3)."""
    kept: NDArray[np.uint32]


class Sieve:
    def __init__(self, turns: Turns, models: Sequence[Model], first_spare: int) -> None:
        """What is kept goes in the buffer of indices, from `first_spare` on."""
        vertices = max((len(model.vertices) for model in models), default=0)
        projected = np.empty((MOST_VIEWS, vertices, 3), np.float32)
        kept = np.empty(max((len(model.solid) for model in models), default=0), np.uint32)
        self._siftings = [_sifting(model, projected, kept) for model in models]
        self._first_spare, self.most_kept = first_spare, 2 * len(kept)
        self._rows = np.zeros(MOST_SIFTED, np.int64)
        self._sent = Ring(turns, _INDICES, self.most_kept // 4 + 1)

    def sifted(
        self, meshes: Meshes, instances: Table, seat: Vec, frame: Table, indices: Buffer
    ) -> Meshes:
        """Tables in which what is round the viewer has one level, of what this frame can show."""
        found = round_the_seat(instances, meshes, seat, self._rows)
        if not found:
            return meshes
        models, levels, sent = meshes.models.copy(), meshes.levels.copy(), 0
        room = self._sent.rows().view(np.uint32)
        for row in self._rows[:found].tolist():
            model = instances["model"][row]
            sifting = self._siftings[model]
            count = sift(instances, row, seat, frame, sifting)
            if sent + count <= self.most_kept:
                room[sent : sent + count] = sifting.kept[:count]
                level = models["last_level"][model] = models["first_level"][model]
                levels["first_solid"][level], levels["solid"][level] = (
                    self._first_spare + sent,
                    count,
                )
                sent += count
        self._sent.copy_to(indices, self._first_spare * room.itemsize, sent * room.itemsize)
        return Meshes(models, levels)

    def close(self) -> None:
        self._sent.close()


def _sifting(model: Model, projected: NDArray[np.float32], kept: NDArray[np.uint32]) -> Sifting:
    # The vertices of coarser levels come last, and are not needed.
    points = model.vertices["position"][: model.solid.max(initial=0) + 1]
    return Sifting(np.array(points, order="C"), np.array(model.solid), projected, kept)


def warm_up(instances: Table, meshes: Meshes, frame: Table) -> None:
    nothing, points = np.zeros(0, np.uint32), np.zeros((0, 3), np.float32)
    round_the_seat(instances, meshes, ZERO, np.zeros(0, np.int64))
    sift(instances, 0, ZERO, frame, Sifting(points, nothing, points[None], nothing))


@kernel
def round_the_seat(instances: Table, meshes: Meshes, seat: Vec, rows: NDArray[np.int64]) -> int:
    """Note and count the rows worth sifting: the cabin, near rooms, and a hull round those."""
    found, cabins, indoors = 0, 0, is_indoors(instances, meshes.models, seat)
    for row in range(len(instances)):
        instance = instances[row]
        is_cabin = instance["style"] == Style.CABIN
        cabins += is_cabin
        if not 0 <= instance["model"] < len(meshes.models) or not (is_cabin or indoors):
            continue
        mesh = meshes.models[instance["model"]]
        away = length(sub(vec(instance["position"]), seat)) - mesh["reach"] * instance["scale"]
        heavy = meshes.levels[mesh["first_level"]]["solid"] > 3 * WORTHWHILE
        wanted = (is_cabin and cabins == 1) or (heavy and (is_room(instance) or not is_cabin))
        if wanted and away < NEAR_BY * is_cabin and found < len(rows):
            rows[found] = row
            found += _is_alone(instances, row)
    return found


@shared
def _is_alone(instances: Table, row: int) -> bool:
    """No other instance shares its model."""
    users = 0
    for other in range(len(instances)):
        users += instances[other]["model"] == instances[row]["model"]
    return users == 1


@kernel
def sift(instances: Table, row: int, seat: Vec, frames: Table, sifting: Sifting) -> int:
    """Put the indices of the triangles that some view may show in `kept`, and count them."""
    frame, solid, count = frames[0], sifting.solid, 0
    size = 1.0 * frame["scene_size"][0], 1.0 * frame["scene_size"][1]
    for view in range(frame["views"]):
        _project(instances[row], seat, frame["clip_from_world"][view], size, sifting, view)
    for first in range(0, len(solid), 3):
        a, b, c = solid[first], solid[first + 1], solid[first + 2]
        for view in range(frame["views"]):
            at = sifting.projected[view]
            if _may_show(vec(at[a]), vec(at[b]), vec(at[c]), size):
                sifting.kept[count], sifting.kept[count + 1], sifting.kept[count + 2] = a, b, c
                count += 3
                break
    return count


@shared
def _project(
    instance: Row, seat: Vec, clip: Table, size: tuple[float, float], sifting: Sifting, view: int
) -> None:
    """To pixels, whose centres are whole numbers, and the distance ahead."""
    place, turn = sub(vec(instance["position"]), seat), quat(instance["orientation"])
    for vertex in range(len(sifting.points)):
        point = along(place, rotate(turn, vec(sifting.points[vertex])), instance["scale"])
        ahead = _coordinate(clip, point, 3)
        half = 0.5 / max(ahead, NEAR)
        x = (_coordinate(clip, point, 0) * half + 0.5) * size[0] - 0.5
        y = (_coordinate(clip, point, 1) * half + 0.5) * size[1] - 0.5
        store(sifting.projected[view][vertex], (x, y, ahead))


@shared
def _coordinate(clip: Table, point: Vec, axis: int) -> float:
    x, y, z = point
    return float(clip[0, axis] * x + clip[1, axis] * y + clip[2, axis] * z + clip[3, axis])


@shared
def _may_show(a: Vec, b: Vec, c: Vec, size: tuple[float, float]) -> bool:
    if min(a[2], b[2], c[2]) < NEAR:
        return max(a[2], b[2], c[2]) > NEAR
    if (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]) < -SLACK:
        return False
    return _spans_pixel(a[0], b[0], c[0], size[0]) and _spans_pixel(a[1], b[1], c[1], size[1])


@shared
def _spans_pixel(a: float, b: float, c: float, pixels: float) -> bool:
    return math.ceil(max(min(a, b, c) - SLACK, 0.0)) <= min(max(a, b, c) + SLACK, pixels - 1.0)
