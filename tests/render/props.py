"""Simple models and scenes whose pictures can be predicted."""

import math
from enum import IntEnum
from functools import cache
from types import SimpleNamespace

import numpy as np
from msgspec import structs

from vrgame.content.look import load_look
from vrgame.content.mesh import VERTEX, Model, Tint
from vrgame.content.place import Place
from vrgame.content.settings import Effects
from vrgame.frame.scene import INSTANCE, LIGHT, Scene, Style
from vrgame.frame.sky import Sky
from vrgame.frame.view import View
from vrgame.gpu.layout import padded
from vrgame.maths.frustum import Frustum
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import IDENTITY, facing, from_degrees
from vrgame.maths.vector import ZERO, scale, sub, unit
from vrgame.render.daylight import ASTRONOMICAL_UNIT
from vrgame.render.heavens.outlook import Outlook
from vrgame.render.uniforms import FRAME, GIVEN, note_scene

BARE = Effects(adaptation=0, glare=0, lens=0, occlusion=0, reflections=0, beams=0)
"""So that a picture can be predicted. A test turns on the effect that it is about."""
EARTH = (0.0, -6_771_000.0, 0.0)
ISLAND = Place(map="island", altitude=0.0, latitude=24.0, longitude=-62.0, heading=0.0)
CANTED = (
    View(Pose((-0.032, 0, 0), from_degrees((0, 10, 0))), Frustum(-1.5, 0.8, -1.2, 0.9)),
    View(Pose((0.032, 0, 0), from_degrees((0, -10, 0))), Frustum(-0.8, 1.5, -1.2, 0.9)),
)


class Prop(IntEnum):
    """Each is 1 m wide, about its origin."""

    CUBE = 0
    SLAB = 1
    """A hundredth as high."""
    LAMP = 2
    """A thin square facing +Z that gives off the instance's glow."""
    PANE = 3
    MIRROR = 4


def box(size, tint=Tint.PAINT, roughness=255, metal=0, glass=False):
    vertices = np.zeros(24, VERTEX)
    for face in range(6):
        normal, up = np.eye(3)[face % 3] * (1 if face < 3 else -1), np.eye(3)[(face + 1) % 3]
        right = np.cross(up, normal)
        for corner, (x, y) in enumerate([(-1, -1), (1, -1), (1, 1), (-1, 1)]):
            vertices[4 * face + corner]["position"] = (normal + x * right + y * up) * size / 2
            vertices[4 * face + corner]["normal"] = normal
    vertices["colour"], vertices["finish"] = (255, 255, 255, tint), (roughness, metal, 0, 0)
    vertices["baked"], vertices["edges"] = (255, 0, 0, 0), 100.0
    indices = (4 * np.arange(6)[:, None] + [0, 1, 2, 0, 2, 3]).ravel().astype(np.uint32)
    return Model(vertices, *((indices[:0], indices) if glass else (indices, indices[:0])), ())


MODELS = [
    box((1, 1, 1)),
    box((1, 0.01, 1)),
    box((1, 1, 1e-6), Tint.GLOW),
    box((1, 1, 0.01), glass=True),
    box((1, 1, 1), roughness=25, metal=255),
]


def thing(prop, position, size=1.0, turn=IDENTITY, style=Style.SOLID, paint=0.4, glow=0.0):
    row = np.zeros(1, INSTANCE)
    row["model"], row["style"], row["position"] = prop, style, position
    row["orientation"], row["scale"], row["paint"], row["glow"] = turn, size, paint, glow
    return row


def lamp(position, colour, radius, reach, direction=(0, -1, 0), half_angle=math.pi):
    row = np.zeros(1, LIGHT)
    row[0] = (position, reach, colour, radius, direction, math.cos(half_angle))
    return row


def sky(sun, planet=(0.0, -1e10, 1e9), turn=IDENTITY):
    """By default the planet is too far off to give light or be seen."""
    return Sky(scale(unit(sun), ASTRONOMICAL_UNIT), IDENTITY, Pose(planet, turn), Place().row)


NIGHT = sky((0, -1, 0), EARTH)


@cache
def outlook(roaming=False):
    return Outlook(Place(), roaming, load_look())


def daylight_under(sky, roaming=False, time=0.0, cut=True, frame=None):
    """The fields of `frame`, as they are before air and rings are allowed for."""
    frame, given = np.zeros(1, padded(FRAME)) if frame is None else frame, np.zeros(2, GIVEN)
    note_scene(given, scene(sky=sky))
    outlook(roaming).follow(sky, frame, given, time, cut)
    return SimpleNamespace(**{name: tuple(frame[name].ravel().tolist()) for name in FRAME.names})


def looking(at=(0.0, 0.0, -1.0), eye=ZERO, degrees=60.0):
    return View(Pose(eye, facing(sub(at, eye))), Frustum.centred(math.radians(degrees), 1.0))


def scene(*things, view=None, **rest):
    instances = np.concatenate([np.zeros(0, INSTANCE), *things])
    return Scene(**{"time": 0.0, "views": (view or looking(),), "instances": instances, **rest})


def pixel_of(point, view, side):
    """The row and the column in which a square picture shows it."""
    x, y, z = view.seat_from_eye.inverse().apply(point)
    edges = view.frustum
    row = (edges.up + y / z) / (edges.up - edges.down)
    return int(row * side), int((-x / z - edges.left) / (edges.right - edges.left) * side)


def centre(picture):
    """The mean colour of the middle four pixels."""
    row, column = picture.shape[0] // 2, picture.shape[1] // 2
    return picture[row - 1 : row + 1, column - 1 : column + 1].mean(axis=(0, 1))


def wall(glow, *things, **rest):
    return scene(thing(Prop.LAMP, (0, 0, -100), 10_000, glow=glow), *things, **rest)


def decoded(codes):
    codes = np.asarray(codes) / 255
    return np.where(codes > 0.04045, ((codes + 0.055) / 1.055) ** 2.4, codes / 12.92)


def luminance(codes):
    return decoded(codes) @ (0.2126, 0.7152, 0.0722)


def tuned(section, **figures):
    look = load_look()
    return structs.replace(look, **{section: structs.replace(getattr(look, section), **figures)})
