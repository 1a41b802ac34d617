"""Asks the runtime which parts of each eye's picture its lenses hide."""

from ctypes import c_uint32

import numpy as np
import xr

from vrgame.frame.scene import HIDDEN
from vrgame.frontend.openxr.runtime import STEREO, Runtime
from vrgame.frontend.openxr.session import Session
from vrgame.maths.kernels import Table

_KIND = xr.VisibilityMaskTypeKHR.HIDDEN_TRIANGLE_MESH


def hidden_corners(runtime: Runtime, session: Session) -> Table | None:
    """`HIDDEN` rows for both eyes. A mask only saves work, so a refusal is no fault."""
    if not runtime.has_mask:
        return None
    corners = np.concatenate([_of_eye(runtime, session, eye) for eye in (0, 1)])
    return corners if len(corners) else None


def _of_eye(runtime: Runtime, session: Session, eye: int) -> Table:
    ask, mask = runtime.function("xrGetVisibilityMaskKHR"), xr.VisibilityMaskKHR()

    def answered() -> bool:
        return bool(ask(session.handle, STEREO.value, eye, _KIND.value, mask) >= 0)

    if not (answered() and mask.vertex_count_output and mask.index_count_output):
        return np.zeros(0, HIDDEN)
    points = (xr.Vector2f * mask.vertex_count_output)()
    indices = (c_uint32 * mask.index_count_output)()
    mask.vertices, mask.vertex_capacity_input = points, len(points)
    mask.indices, mask.index_capacity_input = indices, len(indices)
    if not answered():
        return np.zeros(0, HIDDEN)
    corners = np.zeros(mask.index_count_output // 3 * 3, HIDDEN)
    tangents = np.frombuffer(points, np.float32).reshape(-1, 2)
    corners["tangents"], corners["view"] = tangents[indices[: len(corners)]], eye
    return corners
