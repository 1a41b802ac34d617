"""Builds a glTF document into a model, with baked shade, levels of detail and collision pieces."""

from functools import cached_property
from itertools import groupby, product

import numpy as np

from vrgame.content.gltf.clustering import clustered
from vrgame.content.gltf.document import Document
from vrgame.content.gltf.meshes import Patch, patches_of
from vrgame.content.gltf.swatches import Swatches
from vrgame.content.mesh import NO_EDGE, Detail, Model
from vrgame.content.modelling.baking import bake, shade
from vrgame.content.modelling.coarsening import BLOCKS, CLOTH, Gauge, Level, budgets_for, worthwhile
from vrgame.content.modelling.forms import convex_piece
from vrgame.content.modelling.nearness import nearest
from vrgame.content.modelling.occlusion import plant
from vrgame.content.modelling.packing import packed
from vrgame.content.modelling.reducing import blocked_out
from vrgame.content.modelling.refining import Surface, split_worst
from vrgame.content.modelling.solids import MAX_PIECES, Shell
from vrgame.content.modelling.triangles import distinct, lengths, spans, sums, units
from vrgame.maths.kernels import Table

TEXTURE_TRIANGLES = 40_000
"""Faces are split where a texture changes, up to this total."""
SHADE_TRIANGLES = 2000
"""So many more may be spent where the baked shade changes."""
OWN_PIECES = 12
"""With no collision pieces marked, so many of the largest nodes serve."""

_PLATES = 16  # along a model, for the reach of its shade
_PIECE_FACES = 48
_ROUNDS = 20
_FAINT = 0.03  # a change of the root of a colour, across a face, that is not worth a split
_THICKENED = np.array(list(product((-1, 1), repeat=3))) * 1e-3
_SMOOTH = np.cos(np.radians(40))


def check(document: Document) -> None:
    """Find every fault that building would, without the wait."""
    _colliders(document, patches_of(document))
    Swatches(document)


def build_model(document: Document) -> Model:
    patches, swatches = patches_of(document), Swatches(document)
    colliders = _colliders(document, patches)
    surface = _surface([patch for patch in patches if not patch.collides], swatches)
    plate = float(np.clip(lengths(np.ptp(surface.values[:, :3], axis=0)) / _PLATES, 0.01, 250))
    opaque = surface.corners[~swatches.clear[surface.face_coats]]
    surface = _refined(surface, swatches)
    budget = len(surface.faces) + SHADE_TRIANGLES
    surface, light = bake(surface, swatches.clear, plant(opaque), 2 * plate, budget)
    stuff = swatches.at(surface.coats, surface.values[:, 6:8], surface.values[:, 8:], plate)
    vertices, coarser = _vertices(surface.values, stuff, light), []
    faces, glass = surface.faces.astype(np.uint32), swatches.clear[surface.face_coats]
    original = _Original(surface.corners[~glass], stuff[faces[~glass, 0]], colliders)
    for level in worthwhile(filter(None, map(original.reduced, budgets_for(int(sum(~glass)))))):
        own = original.vertices_of(level.skin, plate)
        coarser.append(Detail(np.arange(len(own), dtype=np.uint32) + len(vertices), level.error))
        vertices = np.concatenate([vertices, own])
    pieces = tuple(map(convex_piece, colliders))
    return Model(vertices, faces[~glass].ravel(), faces[glass].ravel(), pieces, tuple(coarser))


def _colliders(document: Document, patches: list[Patch]) -> list[Table]:
    marked = [patch for patch in patches if patch.collides]
    nodes = [
        np.concatenate([patch.points[patch.faces.ravel()] for patch in own])
        for _, own in groupby(marked or patches, lambda patch: patch.node)
    ]
    if marked and len(nodes) > MAX_PIECES:
        raise document.fault("nodes", f"more than the limit of {MAX_PIECES} collision pieces")
    nodes.sort(key=lambda points: -np.sort(np.ptp(points, axis=0))[1:].prod())
    return [_pared(points) for points in (nodes if marked else nodes[:OWN_PIECES])]


def _pared(points: Table) -> Table:
    """The boldest corners of their convex hull, which is given a thickness if it is flat."""
    if np.linalg.matrix_rank(points - points[0], 1e-3) < 3:
        points = (np.unique(points, axis=0)[:, None] + _THICKENED).reshape(-1, 3)
    (solid,) = blocked_out([convex_piece(points).points], _PIECE_FACES)
    return np.array(solid.to_mesh64().vert_properties)


def _surface(patches: list[Patch], swatches: Swatches) -> Surface:
    """Its values are position, normal, texture coordinates and colour."""
    rows = []
    for patch in patches:
        coat = patch.material % len(swatches.substances)
        values = np.column_stack([*patch[:4], np.full(len(patch.points), coat)])[patch.faces]
        rows.append(values)
        if swatches.substances[coat].double_sided and _is_open(values[..., :3]):
            rows.append(values[:, ::-1] * np.where(np.arange(12) // 3 == 1, -1, 1))
    corners = np.concatenate(rows).reshape(-1, 12)
    first, vertex = distinct(corners[:, :3] * 1e5, corners[:, 3:].clip(-1e9, 1e9) * 1e4)
    values = corners[first]
    points = distinct(values[:, :3] * 1e5)[1]
    return Surface(values[:, :11], points, values[:, 11].astype(np.int64), vertex.reshape(-1, 3))


def _is_open(corners: Table) -> bool:
    """Whether its inside can be seen. Most exporters call every material double-sided."""
    starts = distinct(corners.reshape(-1, 3) * 1e5)[1].reshape(-1, 3)
    ends = np.roll(starts, -1, axis=1)
    return not np.isin(starts << 32 | ends, ends << 32 | starts).all()


def _refined(surface: Surface, swatches: Swatches) -> Surface:
    """Split the faces on which the textures differ most from what their corners would give."""
    need = _mismatch(surface, surface.faces, swatches)
    for _ in range(_ROUNDS):
        count = min((TEXTURE_TRIANGLES - len(surface.faces)) // 3, len(surface.faces) // 3 + 16)
        if count < 16 or not need.any():
            break
        surface, kept = split_worst(surface, need, count)
        need = np.append(need[kept], _mismatch(surface, surface.faces[kept.sum() :], swatches))
    return surface


def _mismatch(surface: Surface, faces: Table, swatches: Swatches) -> Table:
    shares = np.vstack([np.eye(3), CLOTH])
    values = (shares @ surface.values[faces, 6:]).reshape(-1, 5)
    coats = surface.coats[faces[:, 0]].repeat(len(shares))
    stuff = swatches.at(coats, values[:, :2], values[:, 2:], 1.0)
    seen = [np.sqrt(stuff["colour"]), stuff["emission"] / 40, stuff["metal"] / 4]
    true = np.column_stack([*seen, stuff["roughness"] / 4]).reshape(len(faces), len(shares), 6)
    wrong = abs(true - shares @ true[:, :3]).max(axis=(1, 2))
    corners = surface.values[faces, :3]
    longest = lengths(np.roll(corners, 1, axis=1) - corners).max(axis=1)
    return np.asarray(wrong * (wrong > _FAINT) * longest**2)


def _vertices(values: Table, stuff: Table, light: Table) -> Table:
    edges = np.full((len(values), 4), NO_EDGE)
    return packed(np.hstack([values[:, :6], edges]), stuff, light, np.zeros(len(values)))


class _Original:
    """The opaque triangles and what each is made of, for levels to be cut from."""

    def __init__(self, corners: Table, stuff: Table, colliders: list[Table]) -> None:
        self._corners, self._stuff, self._colliders = corners, stuff, colliders

    @cached_property
    def _gauge(self) -> Gauge:
        return Gauge(self._corners)

    def reduced(self, budget: int) -> Level | None:
        gauge, skins = self._gauge, [clustered(self._corners, budget)]
        if budget <= BLOCKS:
            skins.append(gauge.trimmed(blocked_out(self._colliders, budget)))
        errors = [(max(gauge.error(s), self._coated(s)[1]), s) for s in skins if s]
        levels = [Level(skin, [], [], np.ones(0), error) for error, skin in errors]
        return min(levels, key=lambda level: level.error, default=None)

    def _coated(self, skin: Shell) -> tuple[Table, float]:
        """Each face's commonest tint and that's mean colour; and how far markings move by it."""
        beneath = nearest(self._gauge.tree, (CLOTH @ skin.corners).reshape(-1, 3))[0]
        found = self._stuff[beneath].reshape(-1, len(CLOTH))
        alike = found["tint"][:, :, None] == found["tint"][:, None]
        won = np.arange(len(found)), alike.sum(axis=2).argmax(axis=1)
        stuff, shares = found[won], alike[won] / alike[won].sum(axis=1, keepdims=True)
        for field in ("colour", "roughness", "metal", "emission"):
            stuff[field] = np.einsum("ij,ij...->i...", shares, found[field])
        unlike = abs(np.sqrt(found["colour"]) - np.sqrt(stuff["colour"][:, None])).max(axis=2)
        wrong, areas = np.maximum(unlike, ~alike[won]).mean(axis=1), lengths(spans(skin.corners))
        return stuff, float(np.sqrt((wrong**2 * areas) @ areas / (areas.sum() + 1e-30)))

    def vertices_of(self, skin: Shell, plate: float) -> Table:
        """Three to a face."""
        stuff = self._coated(skin)[0]
        point, span = skin.faces.ravel(), spans(skin.corners).repeat(3, axis=0)
        flat, mean = units(span), units(sums(point, span, len(skin.points)))[point]
        flat[lengths(flat) == 0] = (0.0, 1.0, 0.0)
        normals = np.where((flat * mean).sum(axis=1, keepdims=True) > _SMOOTH, mean, flat)
        values, faces = np.hstack([skin.points[point], normals]), np.arange(len(point))
        surface = Surface(values, point, point * 0, faces.reshape(-1, 3))
        return _vertices(values, stuff.repeat(3), shade(surface, plant(skin.corners), 2 * plate))
