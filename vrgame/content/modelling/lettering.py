"""Turns text into flat triangles, from the outlines of the game's typeface."""

from functools import cache
from importlib.resources import files

import freetype
import numpy as np
from manifold3d import CrossSection, triangulate

from vrgame.maths.kernels import Table

_TOLERANCE = 0.035  # of a capital's height: the coarsest outline that still looks drawn


def letter(text: str, height: float) -> tuple[Table, Table]:
    """Points and triangles of one line, centred on the origin, in the plane z = 0, facing +Z."""
    points, faces, pen, count = [], [], 0.0, 0
    for character in text:
        outline, triangles, advance = _glyph(character)
        points.append(outline + np.array([pen, -0.5]))
        faces.append(triangles + count)
        pen, count = pen + advance, count + len(outline)
    flat = (np.concatenate(points) - (pen / 2, 0)) * height
    return np.column_stack([flat, np.zeros(count)]), np.concatenate(faces)


@cache
def _face() -> tuple[freetype.Face, float]:
    """The typeface, and the height of its capitals in its own units."""
    with files("fontpkg_play").joinpath("files/Play-Bold.ttf").open("rb") as file:
        face = freetype.Face(file)
    face.load_char("H", freetype.FT_LOAD_NO_SCALE)
    return face, float(face.glyph.metrics.height)


@cache
def _glyph(character: str) -> tuple[Table, Table, float]:
    face, capital = _face()
    if not face.get_char_index(character):
        raise ValueError(f"the typeface has no {character!r}")
    face.load_char(character, freetype.FT_LOAD_NO_SCALE)
    outline, advance = face.glyph.outline, face.glyph.metrics.horiAdvance / capital
    if not outline.contours:
        return np.zeros((0, 2)), np.zeros((0, 3), np.int64), advance
    starts = np.array(outline.contours[:-1], int) + 1
    loops = np.split(np.array(outline.points) / capital, starts)
    flattened = map(_flatten, loops, np.split(np.array(outline.tags) % 2 == 1, starts))
    polygons = CrossSection.non_zero(list(flattened)).simplify(_TOLERANCE).to_polygons()
    return np.concatenate(polygons), np.array(triangulate(polygons), np.int64), advance


def _flatten(points: Table, on_curve: Table) -> Table:
    """A TrueType contour, with each control point moved to the middle of its quadratic arc."""
    ends = [
        np.where(np.roll(on_curve, step)[:, None], near, (near + points) / 2)
        for step in (1, -1)
        for near in [np.roll(points, step, axis=0)]
    ]
    return np.where(on_curve[:, None], points, (ends[0] + ends[1]) / 4 + points / 2)
