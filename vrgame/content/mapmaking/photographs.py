"""Reads a picture as people have them: any common format, depth, transparency or rotation."""

import warnings
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, UnidentifiedImageError

from vrgame.errors import BadInputError

FORMATS = ("JPEG", "PNG", "TIFF")
MOST_PIXELS = 150_000_000
"""A Sentinel-2 tile has 121 million."""
LEAST_SIDE = 8
UNUSED_BITS = 2
"""Sensors give 10 to 14 bits. A 16-bit picture that leaves so many unused is brightened."""
NO_DATA, ABSURD = -9999, 1e30
"""Map-making programs mark a gap with the first, or with a number beyond the second."""


class Crop(NamedTuple):
    """In pixels of the picture as it is shown, from its top left."""

    left: int
    top: int
    width: int
    height: int


def read_photograph(path: Path, crop: Crop | None = None) -> Image.Image:
    """Upright, in 8-bit RGB or, if it has transparency, RGBA."""
    limit = f"the limit of {MOST_PIXELS // 1_000_000} million pixels"
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=FORMATS) as picture:
            if picture.width * picture.height > MOST_PIXELS:
                raise BadInputError(f"{path}: {picture.width}x{picture.height} is past {limit}")
            picture.load()
            ImageOps.exif_transpose(picture, in_place=True)
            return _in_bytes(_cropped(path, picture, crop))
    except Image.DecompressionBombError:
        raise BadInputError(f"{path}: is past {limit}") from None
    except UnidentifiedImageError:
        raise BadInputError(f"{path}: not a JPEG, PNG or TIFF picture that can be read") from None
    except (OSError, SyntaxError, ValueError) as error:
        cause = getattr(error, "strerror", None) or f"the picture is damaged: {error}"
        raise BadInputError(f"{path}: {cause}") from None


def _cropped(path: Path, picture: Image.Image, crop: Crop | None) -> Image.Image:
    if crop:
        right, bottom = crop.left + crop.width, crop.top + crop.height
        if right > picture.width or bottom > picture.height:
            size = f"{picture.width}x{picture.height}"
            raise BadInputError(f"--crop reaches to {right},{bottom}, and {path} is {size}")
        picture = picture.crop((crop.left, crop.top, right, bottom))
    if min(picture.size) < LEAST_SIDE:
        size = f"{picture.width}x{picture.height}"
        raise BadInputError(f"{path}: {size} is too small; each side needs {LEAST_SIDE} pixels")
    return picture


def _in_bytes(picture: Image.Image) -> Image.Image:
    """Pillow would clip a deep grey picture at 255."""
    if picture.mode.startswith("I;16"):
        values = np.asarray(picture)
        spare = 16 - int(values.max()).bit_length()
        picture = Image.fromarray((values << spare * (spare >= UNUSED_BITS) >> 8).astype(np.uint8))
    elif picture.mode in ("I", "F"):
        picture = _stretched(np.array(picture, np.float32))
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    return picture if picture.mode == mode else picture.convert(mode)


def _stretched(values: NDArray[np.float32]) -> Image.Image:
    """They have no white, so their range is used. Where there are no data it is transparent."""
    known = np.isfinite(values) & (values != NO_DATA) & (abs(values) < ABSURD)
    values[~known] = values.min(initial=ABSURD, where=known)
    values -= values.min()
    grey = Image.fromarray((values * (255 / (values.max() or 1.0))).round().astype(np.uint8))
    if not known.all():
        grey.putalpha(Image.fromarray(known))
    return grey
