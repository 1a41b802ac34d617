"""Reads the picture that a system's file names as a body's map."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PIL import Image

from vrgame.content.store import Arrays
from vrgame.content.terrain.layout import BLUE, GREEN, RED
from vrgame.content.terrain.planes import pyramid
from vrgame.errors import BadInputError

NARROWEST, WIDEST_FILE, WIDEST_KEPT = 16, 16_384, 4096


def check_picture(path: Path) -> None:
    with _opened(path) as picture:
        picture.load()


def read_picture(path: Path, width: int) -> Image.Image:
    """In sRGB, at most so wide."""
    with _opened(path) as picture:
        width = min(width, picture.width)
        picture.draft("RGB", (width, width // 2))
        deep = picture.mode.startswith("I")
        plain = Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8)) if deep else picture
        return plain.convert("RGB").resize((width, width // 2), Image.Resampling.BILINEAR)


def picture_planes(path: Path) -> Arrays:
    channels = zip((RED, GREEN, BLUE), read_picture(path, WIDEST_KEPT).split(), strict=True)
    return {k: v for plane, each in channels for k, v in pyramid(plane, np.array(each)).items()}


@contextmanager
def _opened(path: Path) -> Iterator[Image.Image]:
    try:
        with (
            warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning),
            Image.open(path, formats=("PNG", "JPEG")) as picture,
        ):
            width, height = picture.size
            if width != 2 * height or not NARROWEST <= width <= WIDEST_FILE:
                raise BadInputError(
                    f"{path}: {width}x{height}, but a map is twice as wide as it is tall, and from "
                    f"{NARROWEST} to {WIDEST_FILE} wide; `vrgame planet` makes one from any picture"
                )
            yield picture
    except Image.DecompressionBombError:
        raise BadInputError(f"{path}: wider than the limit of {WIDEST_FILE}") from None
    except (OSError, SyntaxError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "not a whole PNG or JPEG picture"
        raise BadInputError(f"{path}: {cause}") from None
