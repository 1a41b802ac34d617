"""Follows a recipe's shapes in order: places, repeats, cuts and paints them."""

from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

import numpy as np
from manifold3d import Manifold, ManifoldError, OpType

from vrgame.content.modelling.book import Book, Page
from vrgame.content.modelling.forms import crease_of, make_collider, make_solid, plainer
from vrgame.content.modelling.lettering import letter
from vrgame.content.modelling.recipe import MAX_TRIANGLES, Action, Material, Shape
from vrgame.content.modelling.tearing import Linings, clip, tear
from vrgame.maths.kernels import Table
from vrgame.maths.quaternion import Quat, about, from_degrees, rotate

MAX_PIECES = 64
DEFAULT_MATERIAL = Material(colour=(0.3, 0.3, 0.3))


class Coat(NamedTuple):
    """What a face remembers of the shape that made it."""

    material: Material
    crease: float = 0.0
    bevel: float = 0.0


class Shell(NamedTuple):
    """Triangles that share points: a closed solid, or a line of text."""

    points: Table
    faces: Table
    coats: Table
    """For each face, an index into `Bench.coats`."""

    @property
    def corners(self) -> Table:
        return np.asarray(self.points[self.faces])


def merged(shells: list[Shell]) -> Shell:
    starts = np.cumsum([0, *(len(shell.points) for shell in shells)])
    moved = [shell._replace(faces=shell.faces + starts[i]) for i, shell in enumerate(shells)]
    return Shell(*map(np.concatenate, zip(*moved, strict=True)))


@dataclass(frozen=True)
class _Body:
    solid: Manifold
    tag: str | None


@dataclass
class _Work:
    """What a list of shapes has made so far."""

    bodies: list[_Body] = field(default_factory=list)
    texts: list[tuple[Shell, Table]] = field(default_factory=list)
    """Each with its placement, kept apart so that a mirrored text can be turned to read well."""
    colliders: list[Table] = field(default_factory=list)
    triangles: int = 0


class Bench:
    """Builds the first page of a book; if `plain`, with no bevels and with fewer sides."""

    def __init__(self, book: Book, plain: bool = False) -> None:
        self.book, self._plain = book, plain
        self._made: dict[tuple[Page, Material], _Work] = {}
        self._coat_of: dict[int, int] = {}  # by the id that manifold3d keeps through booleans
        self.coats: list[Coat] = []
        work = self._follow(book.first, DEFAULT_MATERIAL)
        if book.first.recipe.torn:
            work = self._torn(work, book.first.recipe.torn)
        self.colliders = work.colliders
        bodies = [body.solid for body in work.bodies if not body.solid.is_empty()]
        self.solids = [self.shell(solid) for solid in bodies]
        self.clear = np.array([coat.material.clear for coat in self.coats], bool)
        """Which coats are see-through."""
        opaque = [i for i, shell in enumerate(self.solids) if not self.clear[shell.coats].any()]
        self.opaque, self._bodies = [self.solids[i] for i in opaque], [bodies[i] for i in opaque]
        self.texts = [_legible(*text) for text in work.texts]

    def whole(self) -> Manifold:
        """All that is opaque as one solid, with no face buried in another."""
        return Manifold.batch_boolean(self._bodies, OpType.Add)

    def _torn(self, work: _Work, ends: tuple[float, float]) -> _Work:
        coats = (Coat(self.book.from_palette(name)) for name in Linings._fields)
        linings = Linings(*(partial(self._coat, coat=coat) for coat in coats))
        solids = tear([body.solid for body in work.bodies], ends, linings)
        texts = [(text, place) for text, place in work.texts if ends[0] < place[2, 3] < ends[1]]
        return _Work([_Body(solid, None) for solid in solids], texts, clip(work.colliders, ends))

    def _follow(self, page: Page, inherited: Material) -> _Work:
        if (page, inherited) not in self._made:
            work = _Work()
            for index, shape in enumerate(page.shapes):
                material = self.book.material_of(page, index) or inherited
                try:
                    self._apply(work, shape, self._make(page, index, material), material)
                except (ValueError, ManifoldError) as error:
                    raise page.fault(index, str(error)) from None
            self._made[page, inherited] = work
        return self._made[page, inherited]

    def _make(self, page: Page, index: int, material: Material) -> _Work:
        shape = plainer(page.shapes[index]) if self._plain else page.shapes[index]
        if shape.text:
            points, faces = letter(shape.text, shape.size)
            text = Shell(points, faces, np.full(len(faces), self._index(Coat(material))))
            return _Work(texts=[(text, np.eye(4))] if len(faces) else [], triangles=len(faces))
        if shape.use:
            made = self._follow(self.book.used_by(page, index), material)
        else:
            coat = Coat(material, crease_of(shape), shape.bevel)
            solid = self._coat(make_solid(shape, shape.bevel), coat)
            made = _Work([_Body(solid, None)], triangles=solid.num_tri())
        if shape.collide or shape.do is Action.COLLIDE:
            return replace(made, colliders=[_collider(shape, made)])
        return made

    def _apply(self, work: _Work, shape: Shape, made: _Work, material: Material) -> None:
        places = _placements(shape)
        work.triangles += made.triangles * len(places)
        if work.triangles > MAX_TRIANGLES:
            raise ValueError(f"more than the limit of {MAX_TRIANGLES} triangles")
        solids = [body.solid.transform(place[:3]) for place in places for body in made.bodies]
        work.colliders += [_moved(points, place) for place in places for points in made.colliders]
        if len(work.colliders) > MAX_PIECES:
            raise ValueError(f"more than the limit of {MAX_PIECES} collision pieces")
        if shape.do is Action.ADD:
            work.bodies += [_Body(solid, shape.tag) for solid in solids]
            work.texts += [(text, place @ own) for place in places for text, own in made.texts]
        elif shape.do is not Action.COLLIDE:
            tool = Manifold.batch_boolean(solids, OpType.Add)
            work.bodies = [
                result
                for body in work.bodies
                for result in self._carve(body, tool, shape, material)
            ]

    def _carve(self, body: _Body, tool: Manifold, shape: Shape, material: Material) -> list[_Body]:
        if shape.tag not in (None, body.tag) or not _near(body.solid, tool):
            return [body]
        inside, outside = body.solid.split(tool)
        if inside.is_empty():
            return [body]
        if shape.do is Action.CUT:
            return [_Body(outside, body.tag)]
        coat = self.coats[self.shell(body.solid).coats[0]]._replace(material=material)
        return [_Body(outside, body.tag), _Body(self._coat(inside, coat), body.tag)]

    def _coat(self, solid: Manifold, coat: Coat) -> Manifold:
        identity = Manifold.reserve_ids(1)
        self._coat_of[identity] = self._index(coat)
        return solid.as_original(identity)

    def _index(self, coat: Coat) -> int:
        if coat not in self.coats:
            self.coats.append(coat)
        return self.coats.index(coat)

    def shell(self, solid: Manifold) -> Shell:
        mesh = solid.to_mesh64()
        runs = [self._coat_of[identity] for identity in mesh.run_original_id]
        starts: Table = np.array(mesh.run_index, np.int64) // 3
        coats = np.array(runs).repeat(starts[1:] - starts[:-1])
        return Shell(np.array(mesh.vert_properties), np.array(mesh.tri_verts, np.int64), coats)


def _collider(shape: Shape, made: _Work) -> Table:
    solids = [body.solid for body in made.bodies] if shape.use else [make_collider(shape)]
    hull = Manifold.batch_hull(solids)
    if hull.is_empty():
        raise ValueError("it has nothing solid to collide with")
    return np.array(hull.to_mesh64().vert_properties)


def _placements(shape: Shape) -> list[Table]:
    """A 4x4 matrix for each copy: scaled, turned, moved, spun, repeated, then mirrored."""
    first = _turning(from_degrees(shape.turn)) @ np.diag([shape.scale] * 3 + [1.0])
    first[:3, 3] = shape.at
    axis, step = np.eye(3)[shape.axis], 2 * np.pi / shape.around
    places = [_turning(about(axis, step * i)) @ first for i in range(shape.around)]
    for count, *offset in shape.repeat:
        shift = np.zeros((4, 4))
        shift[:3, 3] = offset
        places = [place + shift * i for i in range(count) for place in places]
    for name in shape.mirror:
        flip = np.diag([-1.0 if name == other else 1.0 for other in "xyzw"])
        places += [flip @ place for place in places]
    return places


def _turning(turn: Quat) -> Table:
    matrix = np.eye(4)
    matrix[:3, :3] = np.transpose([rotate(turn, axis) for axis in np.eye(3)])
    return matrix


def _moved(points: Table, place: Table) -> Table:
    return np.asarray(points @ place[:3, :3].T + place[:3, 3])


def _legible(text: Shell, place: Table) -> Shell:
    flip = (np.sign(np.linalg.det(place)), 1, 1)
    return text._replace(points=_moved(text.points * flip, place))


def _near(a: Manifold, b: Manifold) -> bool:
    one, other = a.bounding_box(), b.bounding_box()
    return all(one[i] < other[i + 3] and other[i] < one[i + 3] for i in range(3))
