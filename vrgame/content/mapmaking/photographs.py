"""Reads a picture as people have them: any common format, depth, transparency or rotation."""

import warnings
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from vrgame.errors import BadInputError

FORMATS = ("JPEG", "PNG", "TIFF")
MOST_PIXELS = 150_000_000
"""A Sentinel-2 tile has 121 million."""
LEAST_SIDE = 8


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
        picture = Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8))
    elif picture.mode in ("I", "F"):  # These have no white, so their range is stretched.
        values = np.array(picture, np.float32)
        values[~np.isfinite(values)] = values.min(initial=0.0, where=np.isfinite(values))
        values -= values.min()
        picture = Image.fromarray((values * (255 / (values.max() or 1.0))).round().astype(np.uint8))
    return picture.convert("RGBA" if picture.has_transparency_data else "RGB")
