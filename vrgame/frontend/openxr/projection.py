"""The layer that shows both eyes' pictures, with their depth where the runtime can use it."""

import math
from contextlib import suppress
from ctypes import POINTER, addressof, cast, pointer
from dataclasses import replace
from typing import Any

import xr

from vrgame.errors import UnavailableError
from vrgame.frame.scene import Surface
from vrgame.frontend.openxr.calls import XrError, write_pose
from vrgame.frontend.openxr.mask import hidden_corners
from vrgame.frontend.openxr.runtime import Runtime
from vrgame.frontend.openxr.session import Session
from vrgame.frontend.openxr.swapchains import ColourFormat, DepthFormat, Swapchain
from vrgame.frontend.openxr.tracking import Tracking
from vrgame.gpu.canvas import Canvas
from vrgame.gpu.names import Owner
from vrgame.gpu.screen import Screen
from vrgame.maths.frustum import NEAR
from vrgame.maths.kernels import Table

_EYES = (0, 1)


class Projection(Owner):
    def __init__(self, runtime: Runtime, session: Session, tracking: Tracking) -> None:
        super().__init__()
        self._size, self._tracking = runtime.eye_size, tracking
        self._runtime, self._session = runtime, session
        self._hidden: Table | None = None
        offered = set(xr.enumerate_swapchain_formats(session.handle))
        colour = next((kind for kind in ColourFormat if kind in offered), None)
        depth = next((kind for kind in DepthFormat if kind in offered), None)
        if not colour:
            raise UnavailableError(
                f"{runtime.name} offers no colour format that the game can draw in; update it"
            )
        self._linear = colour is not ColourFormat.SRGB8_ALPHA8
        try:
            self._colour = Swapchain(session, self._size, colour)
        except XrError:
            # SteamVR on Linux has no layered textures, so there the picture is copied in.
            self._colour = Swapchain(session, self._size, colour, layered=False)
        self._depth: Swapchain | None = None
        if depth and runtime.takes_depth and self._colour.layered:
            # Depth only helps the runtime to reproject, and some refuse a format that they list.
            with suppress(XrError):
                self._depth = Swapchain(session, self._size, depth)
        self._copy: tuple[Canvas, Screen] | None = None
        if not self._colour.layered:
            runtime.restore_context()
            self._copy = self.keep(Canvas(*self._size, 2)), self.keep(Screen())
        self._texture = 0
        self._describe_layer()

    def acquire(self) -> Surface | None:
        colour = self._colour.acquire()
        depth = self._depth.acquire() if self._depth else None
        if colour is None or (self._depth and depth is None):
            return None
        self._texture = colour
        if self._session.mask_changed:
            self._session.mask_changed = False
            self._hidden = hidden_corners(self._runtime, self._session)
        hidden, period, linear = self._hidden, self._session.period, self._linear
        if self._copy:
            return replace(self._copy[0].surface, hidden=hidden, period=period)
        return Surface(colour, *self._size, not linear, linear, depth, hidden, period)

    def release(self) -> Any:
        """Hand the picture back, and return the list of layers that shows it."""
        if self._copy:
            canvas, screen = self._copy
            screen.spread(canvas.surface, self._texture, self._linear)
        self._colour.release()
        if self._depth:
            self._depth.release()
        eyes = zip(self._views, self._tracking.room_from_eyes, self._tracking.frusta, strict=True)
        for view, eye, frustum in eyes:
            write_pose(view.pose, eye)
            fov = view.fov
            fov.angle_left, fov.angle_right = math.atan(frustum.left), math.atan(frustum.right)
            fov.angle_down, fov.angle_up = math.atan(frustum.down), math.atan(frustum.up)
        return self._layers

    def _describe_layer(self) -> None:
        self._views = (xr.CompositionLayerProjectionView * 2)(
            *(xr.CompositionLayerProjectionView(sub_image=self._colour.part(eye)) for eye in _EYES)
        )
        # The views hold only the addresses of these, so they are kept alive here.
        self._depths = [_reversed(self._depth.part(eye)) for eye in _EYES if self._depth]
        for view, depth in zip(self._views, self._depths, strict=False):
            view._next = addressof(depth)
        self._layer = xr.CompositionLayerProjection(space=self._tracking.room, views=self._views)
        self._layers = pointer(cast(pointer(self._layer), POINTER(xr.CompositionLayerBaseHeader)))


def _reversed(image: xr.SwapchainSubImage) -> xr.CompositionLayerDepthInfoKHR:
    # `near_z` is the distance at `min_depth`, which in reversed depth is the far end.
    return xr.CompositionLayerDepthInfoKHR(
        image, min_depth=0.0, max_depth=1.0, near_z=math.inf, far_z=NEAR
    )
