"""`frame`, the uniform that every shader has. The loading view writes it without a kernel.

"World" space has the level's axes and the seat at its origin, so float32 is exact near the eyes
wherever they are. A matrix here is four columns.
"""

import math
from enum import IntEnum
from struct import Struct

import numpy as np
from numpy.typing import NDArray

from vrgame.content.imagery.stars import STARS_FROM_GALAXY
from vrgame.frame.scene import Scene
from vrgame.frame.sky import Sky
from vrgame.maths.frustum import NEAR
from vrgame.maths.kernels import Row, Table, kernel, shared
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import IDENTITY, Quat, conjugate, multiply, quat, rotate
from vrgame.maths.vector import RIGHT, UP, ZERO, Vec, add, clamp, dot, scale, store, sub, unit, vec

MOST_VIEWS = 2
LONGEST_STEP = 0.25
"""Seconds. A longer gap between two frames counts as this."""
WIDEST, NARROWEST, FEATHER = 1.2, 0.42, 0.4
"""Radians from the gaze to the edge of the clear view, and across that edge."""

Size = tuple[int, int]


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
        ("sun_light", "f4", 3),
        ("flicker", "f4"),
        ("planet_direction", "f4", 3),
        ("planet_sine", "f4"),
        ("planet_light", "f4", 3),
        ("narrowing", "f4"),
        ("sky_light", "f4", 3),
        ("fade", "f4"),
        ("dome_light", "f4", 3),  # the mean radiance of the air overhead
        ("in_air", "f4"),  # how far the seat is within it, from 0 to 1
        ("sun_colour", "f4", 3),
        ("starry", "f4"),  # the share of the stars' light that a bright sky leaves to be seen
        ("galaxy_from_world", "f4", 4),
        ("world_from_stars", "f4", 4),
        ("sunshine", "f4"),  # on the planet, even when the seat is in its shadow
        ("sun_radius", "f4"),  # in radians
        ("scene_size", "f4", 2),  # in pixels
        ("scene_share", "f4", 2),  # of its image that the scene fills, from the lower left
        ("surface_size", "f4", 2),
        ("clear_cosines", "f4", 2),  # from the gaze, between which narrowing dims the view
        ("rebase", "f4", 3),  # add it to a local position that was kept from the last frame
        ("clock", "f4"),  # the world's seconds
        ("elapsed", "f4"),  # since the last frame, in real seconds
        ("passed", "f4"),  # the same in the world's
        ("count", "u4"),  # of frames
        ("encoding", "i4"),
    ]
)

GIVEN = np.dtype(
    [
        ("eyes", "f8", (MOST_VIEWS, 11)),  # position and orientation in the seat; then tangents
        ("origin", "f8", 3),
        ("seat", "f8", 3),  # local
        ("facing", "f8", 4),
        ("sun", "f8", 3),
        ("level_from_stars", "f8", 4),
        ("planet", "f8", 3),
        ("planet_turn", "f8", 4),
        ("has_sky", "f8"),
        ("views", "f8"),
        ("time", "f8"),
        ("clock", "f8"),
        ("flicker", "f8"),
        ("narrowing", "f8"),
        ("fade", "f8"),
    ]
)
"""What a scene says besides its tables, for kernels to read."""

_PACKING = Struct(f"{GIVEN.itemsize // 8}d")
_VOID = Sky(UP, IDENTITY, Pose())

TIME_WRAP = 3600.0
"""Seconds after which `frame.time` starts again, before float32 gets too coarse to animate."""


def note_scene(given: Table, scene: Scene) -> None:
    first, last, sky = scene.views[0], scene.views[-1], scene.sky or _VOID
    one, other = first.frustum, last.frustum
    seat, planet = scene.local_from_seat, sky.level_from_body
    _PACKING.pack_into(
        given.data,
        0,
        *first.seat_from_eye.position,
        *first.seat_from_eye.orientation,
        *(one.left, one.right, one.down, one.up),
        *last.seat_from_eye.position,
        *last.seat_from_eye.orientation,
        *(other.left, other.right, other.down, other.up),
        *scene.origin,
        *seat.position,
        *seat.orientation,
        *sky.sun,
        *sky.level_from_stars,
        *planet.position,
        *planet.orientation,
        *(sky is not _VOID, len(scene.views), scene.time, scene.clock),
        *(scene.flicker, scene.narrowing, scene.fade),
    )


def write_sizes(frame: Row, drawn: Size, image: Size, surface: Size, encoding: Encoding) -> None:
    frame["scene_size"], frame["surface_size"], frame["encoding"] = drawn, surface, encoding
    frame["scene_share"] = np.divide(drawn, image)


@kernel
def write_frame(frames: Table, mapped: Table, givens: Table) -> None:
    """`givens` has this frame's row, then the last one's."""
    frame, given = frames[0], givens[0]
    describe(frame, given)
    before = givens[1]
    frame["elapsed"] = clamp(given["time"] - before["time"], 0.0, LONGEST_STEP)
    frame["passed"] = clamp(given["clock"] - before["clock"], 0.0, LONGEST_STEP)
    frame["clock"], frame["count"] = given["clock"] % TIME_WRAP, frame["count"] + 1
    store(frame["rebase"], sub(before["origin"], given["origin"]))
    givens[1] = given
    mapped[0] = frame


@shared
def describe(frame: Row, given: Row) -> None:
    """All of `frame` but the sizes, and the daylight if there is a sky."""
    facing = quat(given["facing"])
    for view in range(MOST_VIEWS):
        eye = given["eyes"][view]
        turn = multiply(facing, (eye[3], eye[4], eye[5], eye[6]))
        _store_pose(frame["world_from_eye"][view], rotate(facing, vec(eye)), turn)
        edges = eye[7], eye[8], eye[9], eye[10]
        store(frame["tangents"][view], edges)
        _store_clip(frame["clip_from_world"][view], rotate(facing, vec(eye)), turn, edges)
    _store_pose(frame["world_from_seat"], ZERO, facing)
    backs = add(frame["world_from_eye"][0][2], frame["world_from_eye"][1][2])
    store(frame["gaze"], scale(unit(backs), -1.0))
    store(frame["local_origin"], scale(given["seat"], -1.0))
    frame["time"], frame["views"] = given["time"] % TIME_WRAP, int(given["views"])
    frame["flicker"], frame["fade"] = given["flicker"], given["fade"]
    frame["narrowing"] = given["narrowing"]
    clear = WIDEST + (NARROWEST - WIDEST) * given["narrowing"]
    store(frame["clear_cosines"], (math.cos(clear + FEATHER), math.cos(clear)))
    _describe_sky(frame, given)


@shared
def _describe_sky(frame: Row, given: Row) -> None:
    if not given["has_sky"]:
        store(frame["sun_direction"], UP)
        store(frame["planet_direction"], scale(UP, -1.0))
        store(frame["sun_light"], ZERO)
        store(frame["planet_light"], ZERO)
        store(frame["sky_light"], ZERO)
        frame["planet_sine"] = frame["sunshine"] = frame["sun_radius"] = 0.0
    stars = quat(given["level_from_stars"])
    store(frame["galaxy_from_world"], conjugate(multiply(stars, STARS_FROM_GALAXY)))
    store(frame["world_from_stars"], stars)


@shared
def _axes(turn: Quat) -> tuple[Vec, Vec, Vec]:
    return rotate(turn, RIGHT), rotate(turn, UP), rotate(turn, (0.0, 0.0, 1.0))


@shared
def _store_pose(matrix: NDArray[np.float32], position: Vec, turn: Quat) -> None:
    for column, three in enumerate((*_axes(turn), position)):
        store(matrix[column], (three[0], three[1], three[2], 1.0 if column == 3 else 0.0))


@shared
def _store_clip(matrix: NDArray[np.float32], eye: Vec, turn: Quat, edges: Quat) -> None:
    right, up, back = _axes(turn)
    width, height = edges[1] - edges[0], edges[3] - edges[2]
    aside, above = edges[1] + edges[0], edges[3] + edges[2]
    for column in range(4):
        x, y, z, w = -dot(right, eye), -dot(up, eye), -dot(back, eye), 1.0
        if column < 3:
            x, y, z, w = right[column], up[column], back[column], 0.0
        clip = (2 * x + aside * z) / width, (2 * y + above * z) / height, NEAR * w, -z
        store(matrix[column], clip)
