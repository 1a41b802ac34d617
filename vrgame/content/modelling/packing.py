"""Packs points, and what they are made of, into the vertices that `content/mesh.py` defines."""

import numpy as np

from vrgame.content.mesh import GRAIN_OCTAVES, MAX_EMISSION, VERTEX
from vrgame.content.modelling.recipe import Material
from vrgame.content.modelling.triangles import units
from vrgame.maths.kernels import Table

STUFF = np.dtype(
    [
        ("colour", "f8", 3),
        *((name, "f8") for name in ("tint", "roughness", "metal", "emission", "pattern")),
        *((name, "f8") for name in ("wear", "grain")),
    ]
)
"""A `Material` as numbers, which may then vary from vertex to vertex."""


def stuff_of(materials: list[Material], plate: float) -> Table:
    rows = np.zeros(len(materials), STUFF)
    for i, m in enumerate(materials):
        metal, grain = m.translucent if m.clear else m.metal, m.grain or plate
        rows[i] = m.colour, m.tint, m.roughness, metal, m.emission, m.pattern, m.wear, grain
    return rows


def packed(values: Table, stuff: Table, light: Table, soot: Table) -> Table:
    """`values` has each vertex's position, normal and edges."""
    vertices, (position, normal, edges) = np.zeros(len(values), VERTEX), np.hsplit(values, [3, 6])
    vertices["position"], vertices["normal"], vertices["edges"] = position, units(normal), edges
    emission = np.sqrt(stuff["emission"] / MAX_EMISSION)
    grain = np.log2(stuff["grain"]) / GRAIN_OCTAVES + 0.5
    for field, shares in (
        ("colour", (np.sqrt(stuff["colour"]), stuff["tint"] / 255)),
        ("finish", (stuff["roughness"], stuff["metal"], emission, stuff["pattern"] / 255)),
        ("baked", (light, stuff["wear"], soot, grain)),
    ):
        vertices[field] = (np.column_stack(shares).clip(0, 1) * 255).round()
    return vertices
