"""`frame`, the uniform that every shader has. It needs no kernel, so the loading view can use it.

"World" space has the level's axes and the seat at its origin, so float32 is exact near the eyes
wherever they are. A matrix here is four columns.
"""

import math
from enum import IntEnum
from itertools import chain

import numpy as np

from vrgame.frame.scene import Scene, Surface
from vrgame.gpu.layout import packing
from vrgame.maths.frustum import NEAR, Frustum
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.vector import ZERO, add, dot, scale, unit
from vrgame.render.daylight import Daylight

MOST_VIEWS = 2
EXPOSURE = 0.07
"""Scales radiance for the tone map. Pale paint in full sun comes to about 1."""
WIDEST, NARROWEST, FEATHER = 1.2, 0.42, 0.4
"""Radians from the gaze to the edge of the clear view, and across that edge."""

Size = tuple[int, int]
Column = tuple[float, float, float, float]
Matrix = tuple[Column, Column, Column, Column]


class Encoding(IntEnum):
    """What must be written to a surface."""

    LINEAR = 0
    SRGB = 1


FRAME = np.dtype(
    [
        ("clip_from_world", "f4", (MOST_VIEWS, 4, 4)),
        ("world_from_eye", "f4", (MOST_VIEWS, 4, 4)),
        ("tangents", "f4", (MOST_VIEWS, 4)),  # left, right, down, up
        ("world_from_seat", "f4", (4, 4)),
        ("local_origin", "f4", 3),  # add it to a local position to get a world one
        ("time", "f4"),
        ("gaze", "f4", 3),  # where the head faces
        ("views", "i4"),
        ("sun_direction", "f4", 3),
        ("exposure", "f4"),
        ("sun_light", "f4", 3),
        ("flicker", "f4"),
        ("planet_direction", "f4", 3),
        ("planet_sine", "f4"),
        ("planet_light", "f4", 3),
        ("narrowing", "f4"),
        ("sky_light", "f4", 3),
        ("fade", "f4"),
        ("scene_size", "f4", 2),  # in pixels
        ("scene_share", "f4", 2),  # of its image that the scene fills, from the lower left
        ("surface_size", "f4", 2),
        ("clear_cosines", "f4", 2),  # from the gaze, between which narrowing dims the view
        ("encoding", "i4"),
    ]
)
_PACKING = packing(FRAME)

TIME_WRAP = 3600.0
"""Seconds after which `frame.time` starts again, before float32 gets too coarse to animate."""


def write_frame(
    into: Table, scene: Scene, surface: Surface, scene_size: Size, image_size: Size, light: Daylight
) -> None:
    world_from_seat = Pose(ZERO, scene.local_from_seat.orientation)
    eyes = [matrix(world_from_seat @ view.seat_from_eye) for view in scene.views]
    frusta = [view.frustum for view in scene.views]
    clips = [_clip_from_world(eye, frustum) for eye, frustum in zip(eyes, frusta, strict=True)]
    tangents = [(frustum.left, frustum.right, frustum.down, frustum.up) for frustum in frusta]
    clear = WIDEST + (NARROWEST - WIDEST) * scene.narrowing
    _PACKING.pack_into(
        into.view(np.uint8).data,
        0,
        *chain(*clips[0], *clips[-1], *eyes[0], *eyes[-1], tangents[0], tangents[-1]),
        *chain(*matrix(world_from_seat)),
        *scale(scene.local_from_seat.position, -1.0),
        scene.time % TIME_WRAP,
        *scale(unit(add(eyes[0][2], eyes[-1][2])), -1.0),
        len(eyes),
        *light.sun_direction,
        EXPOSURE,
        *light.sun_light,
        scene.flicker,
        *light.planet_direction,
        light.planet_sine,
        *light.planet_light,
        scene.narrowing,
        *light.sky_light,
        scene.fade,
        *scene_size,
        scene_size[0] / image_size[0],
        scene_size[1] / image_size[1],
        surface.width,
        surface.height,
        math.cos(clear + FEATHER),
        math.cos(clear),
        Encoding.LINEAR if surface.srgb or surface.linear else Encoding.SRGB,
    )


def matrix(pose: Pose) -> Matrix:
    x, y, z, w = pose.orientation
    return (
        (1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w), 0.0),
        (2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w), 0.0),
        (2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y), 0.0),
        (*pose.position, 1.0),
    )


def _clip_from_world(world_from_eye: Matrix, frustum: Frustum) -> Matrix:
    right, up, back, eye = world_from_eye
    width, height = frustum.right - frustum.left, frustum.up - frustum.down
    aside, above = frustum.right + frustum.left, frustum.up + frustum.down

    def project(x: float, y: float, z: float, w: float) -> Column:
        return (2 * x + aside * z) / width, (2 * y + above * z) / height, NEAR * w, -z

    return (
        project(right[0], up[0], back[0], 0.0),
        project(right[1], up[1], back[1], 0.0),
        project(right[2], up[2], back[2], 0.0),
        project(-dot(right, eye), -dot(up, eye), -dot(back, eye), 1.0),
    )
