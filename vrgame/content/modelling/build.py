"""Builds a recipe into a model."""

import numpy as np

from vrgame.content.mesh import VERTEX, Model
from vrgame.content.modelling.book import Book
from vrgame.content.modelling.forms import convex_piece
from vrgame.content.modelling.solids import Bench


def build_model(book: Book) -> Model:
    bench = Bench(book)
    shells = bench.solids + bench.texts
    corners = np.concatenate([shell.points[shell.faces] for shell in shells])
    which = np.concatenate([shell.materials for shell in shells]).repeat(3)
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    normals /= np.maximum(np.linalg.norm(normals, axis=1, keepdims=True), 1e-30)
    vertices = np.zeros(len(which), VERTEX)
    vertices["position"], vertices["normal"] = corners.reshape(-1, 3), normals.repeat(3, axis=0)
    colours = [(*np.power(m.colour, 1 / 2.2) * 255, m.tint) for m in bench.materials]
    finishes = [(m.roughness * 255, m.metal * 255, m.emission, m.pattern) for m in bench.materials]
    vertices["colour"], vertices["finish"] = np.array(colours)[which], np.array(finishes)[which]
    vertices["baked"] = (255, 0, 0, 0)
    glass = np.array([m.glass for m in bench.materials])[which]
    indices = np.arange(len(which), dtype=np.uint32)
    pieces = tuple(convex_piece(points) for points in bench.colliders)
    return Model(vertices, indices[~glass], indices[glass], pieces)
