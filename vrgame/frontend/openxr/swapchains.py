"""The runtime's textures, and their formats."""

from ctypes import c_uint32
from enum import IntEnum

import xr

from vrgame.frontend.openxr.calls import NANOSECONDS, raw, succeeded
from vrgame.frontend.openxr.session import Session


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
    """A ring of textures that each hold both eyes: in two layers, or else side by side."""

    def __init__(
        self,
        session: Session,
        eye_size: tuple[int, int],
        kind: ColourFormat | DepthFormat,
        layered: bool = True,
    ) -> None:
        self.layered, self._eye_size = layered, eye_size
        is_depth = isinstance(kind, DepthFormat)
        usage = _Usage.DEPTH_STENCIL_ATTACHMENT_BIT if is_depth else _Usage.COLOR_ATTACHMENT_BIT
        wanted = xr.SwapchainCreateInfo(
            usage_flags=usage | _Usage.SAMPLED_BIT,
            format=kind,
            sample_count=1,
            width=eye_size[0] * (1 if layered else 2),
            height=eye_size[1],
            face_count=1,
            array_size=2 if layered else 1,
            mip_count=1,
        )
        self._handle = xr.create_swapchain(session.handle, wanted)
        images = xr.enumerate_swapchain_images(self._handle, xr.SwapchainImageOpenGLKHR)
        self._textures: list[int] = [image.image for image in images]
        self._index = c_uint32()
        self._patience = xr.SwapchainImageWaitInfo(_LONGEST_WAIT)
        self._acquired = self._ready = False

    def part(self, eye: int) -> xr.SwapchainSubImage:
        x, layer = (0, eye) if self.layered else (eye * self._eye_size[0], 0)
        area = xr.Rect2Di(xr.Offset2Di(x, 0), xr.Extent2Di(*self._eye_size))
        return xr.SwapchainSubImage(self._handle, area, layer)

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
