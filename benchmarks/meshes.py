"""The peers' three models, each reaching 1 m from its centre."""

from itertools import product

import numpy as np
from panda3d.core import Geom, GeomNode, GeomTriangles, GeomVertexData, GeomVertexFormat

from benchmarks.battle import Floats


def ship() -> GeomNode:
    """A fuselage, a wing, and a fin to cast a shadow on it."""
    fin = _spindle(0.04, 0.5, 0.4) + np.array([0.0, 0.1, 0.3], np.float32)
    return _node("ship", np.concatenate([_spindle(0.2, 0.15, 1.0), _spindle(0.9, 0.04, 0.7), fin]))


def rock() -> GeomNode:
    return _node("rock", _spindle(1.0, 1.0, 1.0))


def bolt() -> GeomNode:
    return _node("bolt", _spindle(0.04, 0.04, 1.0))


def _spindle(*reach: float) -> Floats:
    """The corners of a stretched octahedron's triangles, anticlockwise from outside."""
    octants = product((-1, 1), repeat=3)
    return np.array([np.diag(np.multiply(reach, s))[:: np.prod(s)] for s in octants], np.float32)


def _node(name: str, triangles: Floats) -> GeomNode:
    normals = np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)
    rows = np.hstack([triangles.reshape(-1, 3), normals.repeat(3, axis=0)])
    vertices = GeomVertexData(name, GeomVertexFormat.get_v3n3(), Geom.UH_static)
    vertices.modify_array_handle(0).copy_data_from(rows)
    faces = GeomTriangles(Geom.UH_static)
    faces.add_next_vertices(len(rows))
    geom, node = Geom(vertices), GeomNode(name)
    geom.add_primitive(faces)
    node.add_geom(geom)
    return node
