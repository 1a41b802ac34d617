"""Textures of fixed size and format."""

from enum import Enum
from typing import Any

import numpy as np
from numpy.typing import NDArray
from OpenGL import GL

from vrgame.gpu.names import create, delete
from vrgame.gpu.tape import send


class Format(Enum):
    R8 = GL.GL_R8
    RG8 = GL.GL_RG8
    RGBA8 = GL.GL_RGBA8
    SRGBA8 = GL.GL_SRGB8_ALPHA8
    R16F = GL.GL_R16F
    R32F = GL.GL_R32F
    RG16F = GL.GL_RG16F
    RGBA16F = GL.GL_RGBA16F
    RGBA32F = GL.GL_RGBA32F
    DEPTH16 = GL.GL_DEPTH_COMPONENT16
    DEPTH24_STENCIL8 = GL.GL_DEPTH24_STENCIL8
    DEPTH32F = GL.GL_DEPTH_COMPONENT32F


class Kind(Enum):
    FLAT = GL.GL_TEXTURE_2D
    LAYERS = GL.GL_TEXTURE_2D_ARRAY
    CUBES = GL.GL_TEXTURE_CUBE_MAP_ARRAY
    """Six layers to a cube."""


class Wrap(Enum):
    CLAMP = GL.GL_CLAMP_TO_EDGE
    REPEAT = GL.GL_REPEAT


_CHANNELS = (GL.GL_RED, GL.GL_RG, GL.GL_RGB, GL.GL_RGBA)
_NUMBERS = {"uint8": GL.GL_UNSIGNED_BYTE, "float16": GL.GL_HALF_FLOAT, "float32": GL.GL_FLOAT}
_MAX_ANISOTROPY = 0x84FE
"""From EXT_texture_filter_anisotropic, which every desktop driver has."""


class Texture:
    """Filtered linearly. Row 0 is at v = 0, which is the bottom of a drawn picture."""

    def __init__(
        self,
        form: Format,
        width: int,
        height: int,
        layers: int = 1,
        *,
        kind: Kind = Kind.FLAT,
        samples: int = 1,
        mipmaps: bool = False,
        wrap: tuple[Wrap, Wrap] = (Wrap.CLAMP, Wrap.CLAMP),
        anisotropy: float = 1.0,
    ) -> None:
        """More than one sample needs `Kind.LAYERS`."""
        self.form, self.width, self.height, self.layers = form, width, height, layers
        if samples > 1:
            self.name = create(GL.glCreateTextures, GL.GL_TEXTURE_2D_MULTISAMPLE_ARRAY)
            size = (width, height, layers)
            GL.glTextureStorage3DMultisample(self.name, samples, form.value, *size, True)
            return
        self.name = create(GL.glCreateTextures, kind.value)
        levels = max(width, height).bit_length() if mipmaps else 1
        if kind is Kind.FLAT:
            GL.glTextureStorage2D(self.name, levels, form.value, width, height)
        else:
            GL.glTextureStorage3D(self.name, levels, form.value, width, height, layers)
        self._set(GL.GL_TEXTURE_MIN_FILTER, GL.GL_LINEAR_MIPMAP_LINEAR if mipmaps else GL.GL_LINEAR)
        self._set(GL.GL_TEXTURE_WRAP_S, wrap[0].value)
        self._set(GL.GL_TEXTURE_WRAP_T, wrap[1].value)
        if anisotropy > 1.0:
            GL.glTextureParameterf(self.name, _MAX_ANISOTROPY, anisotropy)

    def upload(
        self, pixels: NDArray[Any], level: int = 0, row: int = 0, layer: int | None = None
    ) -> None:
        """Fill it from `row` on with (rows, width) or (rows, width, channels)."""
        data: Any = np.ascontiguousarray(np.atleast_3d(pixels))
        rows, width, channels = data.shape
        numbers = _NUMBERS[data.dtype.name]
        GL.glPixelStorei(GL.GL_UNPACK_ALIGNMENT, 1)
        source = _CHANNELS[channels - 1], numbers, data
        if layer is None:
            GL.glTextureSubImage2D(self.name, level, 0, row, width, rows, *source)
        else:
            GL.glTextureSubImage3D(self.name, level, 0, row, layer, width, rows, 1, *source)

    def make_mipmaps(self) -> None:
        send("glGenerateTextureMipmap", self.name)

    def keep_levels_apart(self) -> None:
        """Be read from the nearest mipmap alone, which halves a software rasteriser's work."""
        self._set(GL.GL_TEXTURE_MIN_FILTER, GL.GL_LINEAR_MIPMAP_NEAREST)

    def limit_levels(self, count: int) -> None:
        """Never read the smaller ones, which nothing has filled."""
        self._set(GL.GL_TEXTURE_MAX_LEVEL, count - 1)

    def compare_depths(self) -> None:
        """Be read as a `sampler2DShadow`: 1 where the depth asked about is the nearer."""
        self._set(GL.GL_TEXTURE_COMPARE_MODE, GL.GL_COMPARE_REF_TO_TEXTURE)
        self._set(GL.GL_TEXTURE_COMPARE_FUNC, GL.GL_GEQUAL)

    def bind(self, unit: int) -> None:
        send("glBindTextureUnit", unit, self.name)

    def bind_image(self, unit: int, level: int = 0) -> None:
        """All its layers, for a shader to load from and store in."""
        send("glBindImageTexture", unit, self.name, level, 1, 0, GL.GL_READ_WRITE, self.form.value)

    def read_floats(self) -> NDArray[np.float32]:
        pixels = np.empty((self.layers, self.height, self.width, 4), np.float32)
        self._read_into(pixels, GL.GL_RGBA)
        return pixels

    def read(self) -> NDArray[np.uint8]:
        """Its bytes as stored, (layers, height, width, 4). It waits for the GPU."""
        pixels = np.empty((self.layers, self.height, self.width, 4), np.uint8)
        self._read_into(pixels, GL.GL_RGBA)
        return pixels

    def read_depth(self) -> NDArray[np.float32]:
        depths = np.empty((self.layers, self.height, self.width), np.float32)
        self._read_into(depths, GL.GL_DEPTH_COMPONENT)
        return depths

    def close(self) -> None:
        delete(GL.glDeleteTextures, self.name)

    def _read_into(self, pixels: NDArray[Any], channels: int) -> None:
        GL.glPixelStorei(GL.GL_PACK_ALIGNMENT, 4)
        numbers = _NUMBERS[pixels.dtype.name]
        GL.glGetTextureImage(self.name, 0, channels, numbers, pixels.nbytes, pixels.ctypes.data)

    def _set(self, parameter: int, value: int) -> None:
        GL.glTextureParameteri(self.name, parameter, value)
