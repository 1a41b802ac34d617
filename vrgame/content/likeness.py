"""Welds each class of ship into one model, so that a far ship is one thing to draw."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vrgame.content.boxing import boxed
from vrgame.content.cockpit import PIECE_MODELS
from vrgame.content.fleet import NO_MODEL, Fleet
from vrgame.content.mesh import Detail, Model
from vrgame.content.models import load_model
from vrgame.maths.kernels import Row, Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import quat, rotate
from vrgame.maths.vector import vec

ERRORS = tuple(0.5**halvings for halvings in range(8, 0, -1))
"""The most that each coarser level may stray, as a share of the ship's radius."""


class _Part(NamedTuple):
    model: Model
    ship_from_part: Pose


def drawn_models(fleet: Fleet, props: Sequence[str] = ()) -> list[Model]:
    """What instances name: `fleet.model_names`, each kind's likeness, `Piece`s and props."""
    models = [fleet.model(index) for index in range(len(fleet.model_names))]
    likenesses = [
        _welded(list(_parts(kind, fleet.tables.mounts, models)), kind["radius"])
        for kind in fleet.tables.kinds
    ]
    return [
        *models,
        *likenesses,
        *map(load_model, PIECE_MODELS),
        *map(boxed, map(load_model, props)),
    ]


def _parts(kind: Row, mounts: Table, models: list[Model]) -> Iterator[_Part]:
    """With every turret at rest."""
    for mount in mounts[kind["first_mount"] :][: kind["mounts"]]:
        pose = Pose(vec(mount["position"]), quat(mount["orientation"]))
        pivot = pose @ Pose((0.0, float(mount["pivot"]), 0.0))
        for field, place in (("model", pose), ("head", pose), ("barrel", pivot)):
            if mount[field] != NO_MODEL:
                yield _Part(models[mount[field]], place)


def _welded(parts: list[_Part], radius: float) -> Model:
    starts = np.cumsum([0, *(len(part.model.vertices) for part in parts[:-1])]).tolist()
    sizes = [float(np.abs(part.model.vertices["position"]).max()) for part in parts]

    def together(indices: list[NDArray[np.uint32]]) -> NDArray[np.uint32]:
        return np.concatenate([own + start for own, start in zip(indices, starts, strict=True)])

    solid = together([part.model.solid for part in parts])
    coarser: list[Detail] = []
    for share in ERRORS:
        levels = [
            _coarsest(p.model, size, share * radius) for p, size in zip(parts, sizes, strict=True)
        ]
        indices = together([level.solid for level in levels])
        if len(indices) < len(coarser[-1].solid if coarser else solid):
            coarser.append(Detail(solid=indices, error=max(level.error for level in levels)))
    vertices = np.concatenate([_moved(part) for part in parts])
    glass = together([part.model.glass for part in parts])
    return Model(vertices, solid, glass, (), tuple(coarser))


def _coarsest(model: Model, size: float, error: float) -> Detail:
    """A part that is no larger than the error is left out."""
    if size <= error:
        return Detail(solid=model.solid[:0], error=size)
    levels = (Detail(solid=model.solid, error=0.0), *model.coarser)
    return [level for level in levels if level.error <= error][-1]


def _moved(part: _Part) -> Table:
    vertices, pose = part.model.vertices.copy(), part.ship_from_part
    turn = np.array([rotate(pose.orientation, axis) for axis in np.eye(3)])
    vertices["position"] = vertices["position"] @ turn + pose.position
    vertices["normal"] = vertices["normal"] @ turn
    return vertices
