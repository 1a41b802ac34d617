"""The runtime's textures, and the layer that shows what was drawn in them."""

import math
from ctypes import POINTER, addressof, c_uint32, cast, pointer
from enum import IntEnum
from typing import Any

import xr

from vrgame.errors import UnavailableError
from vrgame.frame.scene import Surface
from vrgame.frontend.openxr.calls import NANOSECONDS, raw, succeeded, write_pose
from vrgame.frontend.openxr.runtime import Runtime
from vrgame.frontend.openxr.session import Session
from vrgame.frontend.openxr.tracking import Tracking
from vrgame.maths.frustum import NEAR


class ColourFormat(IntEnum):
    """OpenGL's numbers, best first. A runtime reads all but the first as linear light."""

    SRGB8_ALPHA8 = 0x8C43
    RGBA16F = 0x881A
    RGBA16 = 0x805B
    R11F_G11F_B10F = 0x8C3A
    RGB10_A2 = 0x8059
    RGBA8 = 0x8058


class DepthFormat(IntEnum):
    """OpenGL's numbers, best first."""

    DEPTH_COMPONENT32F = 0x8CAC
    DEPTH32F_STENCIL8 = 0x8CAD
    DEPTH_COMPONENT24 = 0x81A6
    DEPTH24_STENCIL8 = 0x88F0
    DEPTH_COMPONENT16 = 0x81A5


_Usage = xr.SwapchainUsageFlags
_LONGEST_WAIT = NANOSECONDS // 2


class Swapchain:
    """A ring of array textures, with a layer for each eye."""

    def __init__(self, session: Session, size: tuple[int, int], kind: int, usage: int) -> None:
        wanted = xr.SwapchainCreateInfo(
            usage_flags=usage | _Usage.SAMPLED_BIT,
            format=kind,
            sample_count=1,
            width=size[0],
            height=size[1],
            face_count=1,
            array_size=2,
            mip_count=1,
        )
        self._handle = xr.create_swapchain(session.handle, wanted)
        self._whole = xr.Rect2Di(extent=xr.Extent2Di(*size))
        images = xr.enumerate_swapchain_images(self._handle, xr.SwapchainImageOpenGLKHR)
        self._textures: list[int] = [image.image for image in images]
        self._index = c_uint32()
        self._patience = xr.SwapchainImageWaitInfo(_LONGEST_WAIT)
        self._acquired = self._ready = False

    def layer(self, eye: int) -> xr.SwapchainSubImage:
        return xr.SwapchainSubImage(self._handle, self._whole, eye)

    def acquire(self) -> int | None:
        """The texture to draw in; None while the compositor still reads it, so ask again."""
        if not self._acquired:
            succeeded(raw.xrAcquireSwapchainImage(self._handle, None, self._index))
            self._acquired = True
        if not self._ready:
            result = raw.xrWaitSwapchainImage(self._handle, self._patience)
            self._ready = succeeded(result) or result != xr.Result.TIMEOUT_EXPIRED
        return self._textures[self._index.value] if self._ready else None

    def release(self) -> None:
        self._acquired = self._ready = False
        succeeded(raw.xrReleaseSwapchainImage(self._handle, None))


class Projection:
    """The picture of both eyes, with its depth where the runtime can use that to reproject."""

    def __init__(self, runtime: Runtime, session: Session, tracking: Tracking) -> None:
        self._size, self._tracking = runtime.eye_size, tracking
        offered = set(xr.enumerate_swapchain_formats(session.handle))
        colour = next((kind for kind in ColourFormat if kind in offered), None)
        depth = next((kind for kind in DepthFormat if kind in offered), None)
        if not colour:
            raise UnavailableError(
                f"{runtime.name} offers no colour format that the game can draw in; update it"
            )
        self._srgb = colour is ColourFormat.SRGB8_ALPHA8
        self._colour = Swapchain(session, self._size, colour, _Usage.COLOR_ATTACHMENT_BIT)
        self._views = (xr.CompositionLayerProjectionView * 2)(
            *(xr.CompositionLayerProjectionView(sub_image=self._colour.layer(e)) for e in (0, 1))
        )
        self._depth: Swapchain | None = None
        if depth and runtime.takes_depth:
            self._depth = Swapchain(session, self._size, depth, _Usage.DEPTH_STENCIL_ATTACHMENT_BIT)
            self._depths = [_reversed_depth(self._depth.layer(eye)) for eye in (0, 1)]
            for view, info in zip(self._views, self._depths, strict=True):
                view._next = addressof(info)
        self._layer = xr.CompositionLayerProjection(space=tracking.room, views=self._views)
        self._layers = pointer(cast(pointer(self._layer), POINTER(xr.CompositionLayerBaseHeader)))

    def acquire(self) -> Surface | None:
        colour = self._colour.acquire()
        depth = self._depth.acquire() if self._depth else None
        if colour is None or (self._depth and depth is None):
            return None
        return Surface(colour, *self._size, srgb=self._srgb, linear=not self._srgb, depth=depth)

    def release(self) -> Any:
        """Hand the picture back, and return the list of layers that shows it."""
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


def _reversed_depth(image: xr.SwapchainSubImage) -> xr.CompositionLayerDepthInfoKHR:
    # `near_z` is the distance at `min_depth`, which in reversed depth is the far end.
    return xr.CompositionLayerDepthInfoKHR(
        image, min_depth=0.0, max_depth=1.0, near_z=math.inf, far_z=NEAR
    )
