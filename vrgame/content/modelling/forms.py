"""Makes the closed solid that one shape describes, about its own origin."""

from itertools import pairwise, product

import numpy as np
from manifold3d import CrossSection, JoinType, Manifold, Mesh64, triangulate
from msgspec.structs import replace

from vrgame.content.mesh import Piece
from vrgame.content.modelling.recipe import Axis, Shape
from vrgame.content.modelling.rocks import boulder
from vrgame.content.modelling.triangles import dots, lengths, spans, units
from vrgame.maths.kernels import Table
from vrgame.maths.vector import perpendicular, vec

# Where the two coordinates of an outline, and the distance along the axis, go.
_ORDER = {Axis.X: [2, 1, 0], Axis.Y: [0, 2, 1], Axis.Z: [0, 1, 2]}
_BEAM_CREASE = np.radians(36)  # rounds its bends, but not its bevels
_ROCK_CREASE = float(np.radians(38))
_ROCK_PIECE = 128  # faces: so few that their hull misses the peaks as much as the craters
_BLUNT = np.cos(np.radians(25))  # a corner that turns less than this needs no bevel


def make_solid(shape: Shape, bevel: float) -> Manifold:
    """Raises `ValueError` if the shape's numbers enclose nothing."""
    if shape.box or shape.wrap:
        solid = _wrap(_corners(shape), bevel)
    elif shape.loft:
        solid = _skin(_bevelled(_loft_rings(shape), bevel))
    elif shape.prism:
        outline = _whole(np.array(shape.prism)) if shape.both else np.array(shape.prism)
        rings = [_lift(outline, end * shape.size / 2) for end in (-1, 1)]
        solid = _skin(_bevelled(np.array(rings), bevel)[..., _ORDER[shape.axis]])
    elif shape.lathe:
        solid = _lathe(np.array(shape.lathe), shape.sides, shape.axis)
    elif shape.rock:
        solid = boulder(shape.rock, shape.seed, shape.faces)
    else:
        solid = _skin(_pipe_rings(shape, bevel))
    if not solid.volume() > 0:
        raise ValueError("it encloses no volume")
    return solid


def make_collider(shape: Shape) -> Manifold:
    """With no bevels or lumps, a piece has far fewer planes for each bolt to test."""
    return make_solid(replace(shape, faces=_ROCK_PIECE) if shape.rock else shape, 0.0)


def plainer(shape: Shape) -> Shape:
    """The shape as it is made for a level of detail: unbevelled, and less round."""
    sides = 4 if shape.pipe else max(shape.sides // 2, 9) if shape.lathe else shape.sides
    sides = min(sides, shape.sides)
    return replace(shape, bevel=0.0, sides=sides, smooth=min(shape.smooth, 1))


def crease_of(shape: Shape) -> float:
    """The angle under which a form's facets are shaded as one curve. Most forms have none."""
    if (shape.lathe and shape.sides > 8) or (shape.pipe and not shape.section):
        return 2.1 * np.pi / shape.sides
    if shape.rock:
        return _ROCK_CREASE
    return _BEAM_CREASE if shape.smooth else 0.0


def convex_piece(points: Table) -> Piece:
    mesh = Manifold.hull_points(points).to_mesh64()
    corners = np.array(mesh.vert_properties)[:, :3]
    span = spans(corners[np.array(mesh.tri_verts)])
    normals = units(span[lengths(span) > 1e-12])
    normals = normals[np.unique(normals.round(4) + 0.0, axis=0, return_index=True)[1]]
    return Piece(corners, np.column_stack([normals, (corners @ normals.T).max(axis=0)]))


def _corners(shape: Shape) -> Table:
    if shape.box:
        corners: Table = np.array(list(product((-0.5, 0.5), repeat=3))) * shape.box
        corners[corners[:, 1] > 0] *= (shape.taper[0], 1.0, shape.taper[1])
        return corners
    points = np.array(shape.wrap)
    return np.concatenate([points, points * (-1, 1, 1)]) if shape.both else points


def _wrap(points: Table, bevel: float) -> Manifold:
    """The convex hull of points. Shrinking each face and wrapping them again bevels it."""
    solid = Manifold.hull_points(points)
    if not bevel or not solid.volume() > 0:
        return solid
    piece, shrunk = convex_piece(points), [np.zeros((0, 3))]
    for plane in piece.planes:
        normal, across = plane[:3], np.array(perpendicular(vec(plane)))
        basis = np.array([across, np.cross(normal, across)])
        on_face = piece.points[abs(piece.points @ normal - plane[3]) < bevel * 0.02]
        face = CrossSection.hull_points(on_face @ basis.T).offset(-bevel, JoinType.Miter)
        shrunk += [ring @ basis + normal * plane[3] for ring in face.to_polygons()]
    return Manifold.hull_points(np.concatenate(shrunk))


def _whole(half: Table) -> Table:
    """An outline from its right half."""
    return np.concatenate([half, half[half[:, 0] != 0][::-1] * (-1, 1)])


def _lift(outline: Table, height: float) -> Table:
    return np.column_stack([outline, np.full(len(outline), height)])


def _loft_rings(shape: Shape) -> Table:
    outline = _whole(np.array(shape.outline))
    stations = sorted(shape.loft or ())
    return np.array([_lift(outline * (w, y1 - y0) + (0, y0), z) for z, w, y0, y1 in stations])


def _bevelled(rings: Table, bevel: float) -> Table:
    """Rings that climb along z, with their sharp corners and both ends chamfered."""
    if not bevel:
        return rings
    back, on = np.roll(rings, 1, axis=1) - rings, np.roll(rings, -1, axis=1) - rings
    sharp = (-dots(units(back), units(on)) < _BLUNT).any(axis=0)
    reach = np.minimum(lengths(back), lengths(on))
    step = (np.minimum(bevel, reach * 0.3) * sharp)[..., None]
    pairs = np.stack([rings + units(back) * step, rings + units(on) * step], axis=2)
    cut = pairs[:, np.column_stack([np.ones_like(sharp), sharp])]
    ends = []
    for end, inner in ((0, 1), (-1, -2)):
        depth = min(bevel, abs(rings[inner, 0, 2] - rings[end, 0, 2]) * 0.3)
        ends.append(_inset(cut[end], min(bevel, reach[end].min() * 0.3) * 0.7))
        slope = cut[inner] - cut[end]
        cut[end] += slope * depth / np.maximum(abs(slope[:, 2:]), 1e-9)
    return np.concatenate([ends[:1], cut, ends[1:]])


def _inset(ring: Table, distance: float) -> Table:
    along = units(np.roll(ring, -1, axis=0) - ring)
    inward = np.cross((0, 0, np.sign(_area(ring)[2])), along)
    return np.asarray(ring + units(inward + np.roll(inward, 1, axis=0)) * distance)


def _lathe(profile: Table, sides: int, axis: Axis) -> Manifold:
    """Two points make a rod or a cone; more are the whole outline of the section."""
    if len(profile) == 2:
        profile = np.array([(0, profile[0, 1]), *profile, (0, profile[1, 1])])
    solid = CrossSection.even_odd([profile]).revolve(sides).rotate((0, 0, 90 + 180 / sides))
    return solid.transform(np.eye(4)[_ORDER[axis]])


def _pipe_rings(shape: Shape, bevel: float) -> Table:
    path = np.array(shape.pipe)
    for _ in range(shape.smooth):  # Chaikin's corner cutting (1974)
        cuts = [a + (b - a) * share for a, b in pairwise(path) for share in (0.25, 0.75)]
        path = np.array([path[0], *cuts[1:-1], path[-1]])
    runs = units(np.diff(path, axis=0))
    across = np.array(perpendicular(vec(runs[0])))
    section = _pipe_section(shape, bevel)
    ring = section @ np.array([across, np.cross(across, runs[0])]) + path[0]
    rings = [ring]
    for point, run, following in zip(path[1:], runs, [*runs[1:], runs[-1]], strict=True):
        mitre = run + following
        if mitre @ run < 0.05:
            raise ValueError("its path repeats a point or doubles back")
        ring = ring + np.outer((point - ring) @ mitre / (run @ mitre), run)
        rings.append(ring)
    return np.array(rings)


def _pipe_section(shape: Shape, bevel: float) -> Table:
    if not shape.section:
        angles = (np.arange(shape.sides) + 0.5) * 2 * np.pi / shape.sides
        return np.column_stack([np.cos(angles) * shape.size / 2, np.sin(angles) * shape.size / 2])
    x, y = shape.section[0] / 2, shape.section[1] / 2
    b = min(bevel, x * 0.9, y * 0.9)
    half = [(x - b, -y), (x, b - y), (x, y - b), (x - b, y)] if b else [(x, -y), (x, y)]
    return _whole(np.array(half))


def _skin(rings: Table) -> Manifold:
    """The solid whose surface joins rings with the same number of points, capped at both ends."""
    count, sides = rings.shape[:2]
    a = np.arange(count * sides).reshape(count, sides)
    b = np.roll(a, -1, axis=1)
    walls = np.stack([a[:-1], b[:-1], b[1:], a[:-1], b[1:], a[1:]], axis=2).reshape(-1, 3)
    faces = np.concatenate([walls, _cap(rings[0])[:, ::-1], _cap(rings[-1]) + a[-1, 0]])
    points = np.ascontiguousarray(rings.reshape(-1, 3))
    if np.linalg.det(points[faces]).sum() < 0:
        faces = faces[:, ::-1]
    return Manifold(Mesh64(points, np.ascontiguousarray(faces, np.uint64)))


def _cap(ring: Table) -> Table:
    normal = units(_area(ring))
    across = np.array(perpendicular(vec(normal)))
    flat = ring @ np.array([across, np.cross(normal, across)]).T
    return np.array(triangulate([flat]), np.int64).reshape(-1, 3)


def _area(ring: Table) -> Table:
    return np.asarray(np.cross(ring, np.roll(ring, -1, axis=0)).sum(axis=0) / 2)
