"""True pictures of parts and of designs, and the PNG files that blueprints keep them in."""

from io import BytesIO

import numpy as np
from PIL import Image

from vrgame.content.mesh import VERTEX, Model
from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.shaping import welded
from vrgame.content.workshop.studio import photograph
from vrgame.maths.kernels import Table

THUMBNAIL = 256
LARGEST = 1024
"""Pixels, along either side of a thumbnail that is read."""
GAMMA = 2.2


def portrait(catalogue: Catalogue, parts: Table, side: int) -> Table:
    """Of `PART` rows, as `photograph` gives it."""
    return photograph(welded(catalogue, parts), side)


def thumbnail(catalogue: Catalogue, design: Design) -> bytes:
    light, file = portrait(catalogue, design.parts, THUMBNAIL), BytesIO()
    light[..., :3] /= np.maximum(light[..., 3:], 1e-3)
    Image.fromarray(encoded(light)).save(file, "PNG")
    return file.getvalue()


def read_thumbnail(file: bytes, side: int) -> Table | None:
    """As `photograph` would give it, or None if it is no PNG file of a modest size."""
    try:
        image = Image.open(BytesIO(file), formats=["PNG"])
        if max(image.size) > LARGEST:
            return None
        light = np.array(image.convert("RGBA").resize((side, side)), np.float32) / 255
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
    light[..., :3] = light[..., :3] ** GAMMA * light[..., 3:]
    return light


def encoded(light: Table) -> Table:
    shown = np.clip(light, 0.0, 1.0)
    shown[..., :3] **= 1 / GAMMA
    return np.array(255 * shown + 0.5, np.uint8)


def warm_up() -> None:
    corners = np.zeros(3, np.uint32)
    photograph(Model(np.zeros(1, VERTEX), corners, corners, ()), 1)
