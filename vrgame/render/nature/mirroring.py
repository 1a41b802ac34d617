"""The views from under a level sea, which see what it reflects."""

import numpy as np

from vrgame.maths.kernels import Table
from vrgame.maths.vector import Vec

MARGIN = 1.12
"""They are so many times as wide, since ripples look beyond a view's edge."""
CLIP, EYES, TANGENTS = "clip_from_world", "world_from_eye", "tangents"
_FALL = 0.2
"""Depth falls from 1 by this times height over distance. A wide view's corner must stay above 0."""
_FLIPS = np.array([1.0, -1.0, 1.0, 1.0])
_WIDENED = np.kron(np.eye(2), 0.5 + 0.5 * MARGIN * np.array([[1.0, -1.0], [-1.0, 1.0]]))
_UPSIDE_DOWN = _WIDENED[:, [0, 1, 3, 2]] * (1.0, 1.0, -1.0, -1.0)


def mirror_views(frame: Table, up: Vec, height: float, sky: Table, solid: Table) -> None:
    """Write the views of two frames, for a sea that is `height` below the seat.

    Each is upside down, and so is a true camera: faces keep their winding, and culling is as ever.
    The near plane of `solid` is the sea, as in Lengyel, "Oblique View Frustum Depth Projection and
    Clipping" (2005), so nothing under water shows and no shader need know.
    """
    plane = np.array([*up, height])
    mirror = np.eye(4) - 2.0 * np.outer(plane, (*up, 0.0))
    clip = mirror @ frame[CLIP][0] * (1.0 / MARGIN, -1.0 / MARGIN, 1.0, 1.0)
    sky[CLIP] = clip
    clip[..., 2] = clip[..., 3] - _FALL * plane
    solid[CLIP] = clip
    sky[EYES] = solid[EYES] = _FLIPS[:, None] * frame[EYES][0] @ mirror
    sky[TANGENTS] = solid[TANGENTS] = frame[TANGENTS][0] @ _UPSIDE_DOWN
