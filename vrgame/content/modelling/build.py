"""Builds a recipe into a model."""

import math

import numpy as np

from vrgame.content.mesh import VERTEX, Detail, Model, Tint
from vrgame.content.modelling.baking import bake, shade
from vrgame.content.modelling.book import Book
from vrgame.content.modelling.coarsening import Level, coarsen
from vrgame.content.modelling.facets import Facets
from vrgame.content.modelling.forms import convex_piece
from vrgame.content.modelling.occlusion import plant
from vrgame.content.modelling.packing import packed, stuff_of
from vrgame.content.modelling.recipe import Recipe
from vrgame.content.modelling.refining import Surface
from vrgame.content.modelling.solids import Bench, Coat, Shell, merged
from vrgame.content.modelling.triangles import distinct, lengths, spans
from vrgame.maths.kernels import Table

_REACH = 2.0  # in plates: how far away a thing can be and still shade a point


def build_model(book: Book) -> Model:
    recipe, bench = book.first.recipe, Bench(book)
    pieces = tuple(convex_piece(points) for points in bench.colliders)
    if not bench.solids + bench.texts:
        return Model(np.zeros(0, VERTEX), np.zeros(0, np.uint32), np.zeros(0, np.uint32), pieces)
    clear, reach = bench.clear, recipe.plate * _REACH
    blockers = [shell.corners[~clear[shell.coats]] for shell in bench.solids]
    tree = plant(np.concatenate([np.zeros((0, 3, 3)), *blockers]))
    surface = _surface(bench.solids + bench.texts, bench.coats)
    surface, light = bake(surface, clear, tree, reach, recipe.triangles)
    faces, glass = surface.faces.astype(np.uint32), clear[surface.face_coats]
    vertices, coarser = _vertices(surface, light, bench.coats, recipe), []
    # Sections are too few and too brief to repay the time that levels take to build.
    coarsens = bench.opaque and recipe.stand_ins and not recipe.torn
    levels = coarsen(bench, int((~glass).sum())) if coarsens else []
    for level in levels:
        own, indices = _stand_in(level, recipe)
        coarser.append(Detail((indices + len(vertices)).astype(np.uint32), level.error))
        vertices = np.concatenate([vertices, own])
    return Model(vertices, faces[~glass].ravel(), faces[glass].ravel(), pieces, tuple(coarser))


def _stand_in(level: Level, recipe: Recipe) -> tuple[Table, Table]:
    """A level's vertices and indices. A glow that has spread is dimmed to give what it gave."""
    surface = _surface([level.skin, *level.texts], level.coats)
    light = shade(surface, plant(level.skin.corners), recipe.plate * _REACH)
    vertices = _vertices(surface, light, level.coats, recipe)
    skin = surface.faces[: len(level.cover)]
    areas = lengths(spans(level.skin.corners)).repeat(3) + 1e-12
    lit = np.bincount(skin.ravel(), areas * level.cover.repeat(3))
    dimming = np.sqrt(lit / np.maximum(np.bincount(skin.ravel(), areas), 1e-30))
    own = vertices[: len(dimming)]
    glows = own["colour"][:, 3] == Tint.GLOW
    own["colour"][glows, :3] = own["colour"][glows, :3] * dimming[glows, None]
    return vertices, surface.faces.ravel()


def _surface(shells: list[Shell], coats: list[Coat]) -> Surface:
    points, faces, coat = merged(shells)
    creases, bevels = np.array([(math.cos(c.crease), c.bevel) for c in coats])[coat].T
    normals, edges = Facets(points, faces, coat, creases, bevels).corners()
    point, coat = faces.ravel(), coat.repeat(3)
    first, vertex = distinct(point, coat, normals * 1e3, edges * 1e4)
    values = np.hstack([points[point], normals, edges])
    return Surface(values[first], point[first], coat[first], vertex.reshape(-1, 3))


def _vertices(surface: Surface, light: Table, coats: list[Coat], recipe: Recipe) -> Table:
    position, soot = surface.values[:, :3], np.zeros(len(light))
    for x, y, z, radius in recipe.soot:
        away = lengths(np.column_stack([abs(position[:, 0]), position[:, 1:]]) - (abs(x), y, z))
        soot = np.maximum(soot, 1 - away / radius)
    stuff = stuff_of([coat.material for coat in coats], recipe.plate)
    return packed(surface.values, stuff[surface.coats], light, soot)
