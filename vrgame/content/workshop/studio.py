"""Lights a model as a photographer would: a key lamp with its shadows, a soft box and a rim."""

import math

import numpy as np

from vrgame.content.mesh import Model, Tint
from vrgame.content.workshop.raster import NOTHING, Sight, shares, sight_of
from vrgame.maths.kernels import Table, kernel, shared
from vrgame.maths.quaternion import from_degrees, rotate
from vrgame.maths.vector import clamp, dot, smoothstep, unit

CAMERA = (-27.0, 142.0, 0.0)
"""It sees a model's front, its right and its top."""
KEY = (-36.0, -38.0, 0.0)
"""The key lamp's turn from the camera."""
FILLED = 0.92
"""The share of the picture that a model's longer side takes."""
LAMPLIGHT = (1.6, 1.35, 0.9)
"""Of faces that glow when they work."""
CLEAREST = 0.3
"""Even glass hides this much, so that it can be seen."""


def _axes(angles: tuple[float, float, float]) -> Table:
    return np.array([rotate(from_degrees(angles), axis) for axis in np.eye(3).tolist()], "f4").T


_CAMERA, _KEY = _axes(CAMERA), _axes(KEY)
_TO_KEY = rotate(from_degrees(KEY), (0.0, 0.0, 1.0))
_HALFWAY = unit((_TO_KEY[0], _TO_KEY[1], _TO_KEY[2] + 1.0))
_NORMAL, _COLOUR, _ROUGH, _METAL, _GLOW, _OPEN, _IN_KEY, _TRAITS = 0, 3, 6, 7, 8, 9, 10, 13
"""The columns of a vertex's traits."""


def photograph(model: Model, side: int) -> Table:
    """(side, side, 4): linear light that is multiplied by its cover, and that cover."""
    fine, vertices = 2 * side, model.vertices
    light = np.zeros((fine, fine, 4), np.float32)
    if len(vertices):
        seen = vertices["position"] @ _CAMERA
        points, key = _framed(seen, fine), sight_of(_framed(seen @ _KEY, fine), model.solid, fine)
        traits, solid = _traits(vertices, key), sight_of(points, model.solid, fine)
        _shade(solid, traits, key.depth, solid.depth, False, light)
        if len(model.glass):
            _shade(sight_of(points, model.glass, fine), traits, key.depth, solid.depth, True, light)
    return halved(light)


def halved(pixels: Table) -> Table:
    halves: Table = pixels[::2, ::2] + pixels[1::2, ::2] + pixels[::2, 1::2] + pixels[1::2, 1::2]
    return halves / 4


def _framed(seen: Table, side: int) -> Table:
    low, high = seen.min(axis=0), seen.max(axis=0)
    pixels = FILLED * side / max(float((high - low)[:2].max()), 1e-6)
    framed: Table = (seen - (low + high) / 2) * np.array(
        [pixels, -pixels, -pixels], np.float32
    ) + side / 2
    return framed


def _traits(vertices: Table, key: Sight) -> Table:
    """With a row to spare at the end, for the point that is being shaded."""
    rows = np.empty((len(vertices) + 1, _TRAITS), np.float32)
    traits, finish = rows[:-1], vertices["finish"]
    traits[:, _NORMAL:_COLOUR] = vertices["normal"] @ _CAMERA
    traits[:, _COLOUR:_ROUGH] = np.square(vertices["colour"][:, :3] / np.float32(255))
    traits[:, _ROUGH:_OPEN] = finish[:, :3] / np.float32(255)
    glows = vertices["colour"][:, 3] == Tint.GLOW
    traits[glows, _COLOUR:_ROUGH] *= LAMPLIGHT
    traits[glows, _GLOW] = 0.5
    traits[:, _OPEN], traits[:, _IN_KEY:] = vertices["baked"][:, 0] / np.float32(255), key.points
    return rows


@shared
def _nearer(depth: Table, x: float, y: float, away: float, reach: float, gap: float) -> float:
    """The share of a disc round a point in which something is `gap` nearer, or more farther out."""
    last, count = len(depth) - 1, 0.0
    for n in range(12):
        across, down, out = _DISC[n]
        row, column = int(clamp(y + down * reach, 0, last)), int(clamp(x + across * reach, 0, last))
        count += clamp((away - depth[row, column] - gap - 1.6 * out * reach) / reach, 0.0, 1.0)
    return count / 12


_DISC = tuple(
    (out * math.cos(2.4 * n), out * math.sin(2.4 * n), out)
    for n in range(12)
    for out in [math.sqrt((n + 0.5) / 12)]
)


@kernel
def _shade(sight: Sight, traits: Table, key: Table, solid: Table, clear: bool, out: Table) -> None:
    side = len(out)
    for y in range(side):
        for x in range(side):
            triangle, away = sight.seen[y, x], sight.depth[y, x]
            if triangle == NOTHING or away > solid[y, x]:
                continue
            corners = sight.corners[triangle]
            a, b, c = corners[0], corners[1], corners[2]
            u, v, w = shares(sight.points, a, b, c, x + 0.5, y + 0.5)
            here = traits[-1]
            for n in range(_TRAITS):
                here[n] = (u * traits[a, n] + v * traits[b, n] + w * traits[c, n]) / (u + v + w)
            normal, rough = unit((here[0] + 0.0, here[1] + 0.0, here[2] + 0.0)), here[_ROUGH]
            metal, cover = (0.0, max(1 - here[_METAL], CLEAREST)) if clear else (here[_METAL], 1.0)
            lit = 1 - _nearer(key, here[_IN_KEY], here[_IN_KEY + 1], here[-1], side / 170, 2.0)
            open_ = (0.35 + 0.65 * here[_OPEN]) * (1 - _nearer(solid, x, y, away, side / 40, 1.0))
            direct = 1.5 * lit * max(dot(normal, _TO_KEY), 0.0)
            soft = open_ * (0.42 + 0.26 * normal[1])
            # The soft box is not far off, so a flat face mirrors a sweep of it.
            up = 2 * normal[2] * normal[1] + 0.9 * (1 - (0.6 * x + 1.4 * y) / side)
            room = 0.3 + 0.9 * smoothstep(-0.9 - rough, 1.0 + rough, up)
            sharp = 2 / max(rough, 0.25) ** 3
            glint = lit * sharp**0.5 * 0.4 * max(dot(normal, _HALFWAY), 0.0) ** sharp
            mirrored = open_ * room + glint + 0.3 * direct
            rim = open_ * (1 - abs(normal[2])) ** 2 * max(normal[0] + 0.3, 0.0)
            for n in range(3):
                colour = here[_COLOUR + n]
                matt = colour * (direct * (1.04 - 0.05 * n) + soft * (0.92 + 0.1 * n))
                light = matt * (1 - metal) + mirrored * (0.04 + (colour - 0.04) * metal)
                light += rim * (0.12 + 0.07 * n) + colour * min(3 * here[_GLOW], 1.5)
                light *= 1.25 / math.sqrt(1 + 1.5 * light * light)
                out[y, x, n] = out[y, x, n] * (1 - cover) + min(light, 1.0) * cover
            out[y, x, 3] += (1 - out[y, x, 3]) * cover
