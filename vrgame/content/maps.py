"""Reads the picture that a system's file names as a body's map."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PIL import Image

from vrgame.errors import BadInputError

NARROWEST, WIDEST_FILE = 16, 16_384


def check_picture(path: Path) -> None:
    """Looks only at its header."""
    with _opened(path):
        pass


def read_picture(path: Path, width: int) -> Image.Image:
    """In sRGB, at most so wide."""
    with _opened(path) as picture:
        width = min(width, picture.width)
        picture.draft("RGB", (width, width // 2))
        deep = picture.mode.startswith("I")
        plain = Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8)) if deep else picture
        return plain.convert("RGB").resize((width, width // 2), Image.Resampling.BILINEAR)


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
