"""Maps of whole worlds, for drawing them from afar."""

import math

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from vrgame.content.maps import read_picture
from vrgame.content.store import Arrays, stored
from vrgame.content.system import System
from vrgame.content.terrain.relief import Relief, relief_of, sampled
from vrgame.maths.globe import direction_of
from vrgame.maths.kernels import kernel, source_digest

STEEPEST = 0.5
STRIP = 32
"""Rows worked on at a time, which keeps the floats of a whole map out of memory."""


def has_map(system: System, body: int) -> bool:
    return system.bodies[body].solid or system.pictures[body] is not None


def globe_map(system: System, body: int, width: int) -> Arrays:
    """Two maps of bytes, with north at the top and 180 degrees west at the left.

    `ground`: the albedo in sRGB, and the share of land. `relief`: the rise to the east and to the
    south, to `STEEPEST` either way; the height, to `highest` either way; and the glow of lava.
    """
    described, picture = system.bodies[body], system.pictures[body]
    if picture and not described.solid:
        return _flat(read_picture(picture, width), width)
    file = picture and (picture.stat().st_size, picture.stat().st_mtime_ns)
    code = [source_digest(f"{__package__}.{module}") for module in ("plan", "sampler")]
    inputs = system.makings(body), file, code
    name = f"globe-{width}"
    return stored(name, __name__, repr(inputs).encode(), lambda: _baked(system, body, width))


def warm_up(system: System, body: int) -> None:
    """Load the kernel that builds a solid body's maps, which a full cache would leave unloaded."""
    _baked(system, body, 4)


def _flat(picture: Image.Image, width: int) -> Arrays:
    whole = picture.resize((width, width // 2), Image.Resampling.BICUBIC).convert("RGBA")
    level = np.full((width // 2, width, 4), (128, 128, 128, 0), np.uint8)
    return {"ground": np.array(whole), "relief": level}


def _baked(system: System, body: int, width: int) -> Arrays:
    relief, rows = relief_of(system, body), width // 2
    ground, shape = np.empty((2, rows, width, 4), np.uint8)
    texel = math.tau * relief.radius / width
    for top in range(0, rows, STRIP):
        count = min(STRIP, rows - top)
        found = np.empty((count + 2, width, 7), np.float32)
        _fill(relief, top - 1, texel, found)
        heights, (_, *colour, wet, glow, _) = found[..., 0], np.moveaxis(found[1:-1], 2, 0)
        ring = np.sin((top + 0.5 + np.arange(count)) * math.pi / rows)[:, None]
        east = (np.roll(heights, -1, 1) - np.roll(heights, 1, 1))[1:-1] / (2 * texel * ring)
        south = (heights[2:] - heights[:-2]) / (2 * texel)
        signed = east / STEEPEST, south / STEEPEST, heights[1:-1] / relief.highest
        shares = *map(_encoded, colour), 1 - wet, *(0.5 + 0.5 * each for each in signed), glow
        both = np.clip(np.dstack(shares), 0, 1) * 255 + 0.5
        ground[top : top + count], shape[top : top + count] = both[..., :4], both[..., 4:]
    return {"ground": ground, "relief": shape}


def _encoded(linear: NDArray[np.float32]) -> NDArray[np.float32]:
    return np.where(linear < 0.0031308, 12.92 * linear, 1.055 * linear ** (1 / 2.4) - 0.055)


@kernel
def _fill(relief: Relief, top: int, texel: float, found: NDArray[np.float32]) -> None:
    step = texel / relief.radius
    for row in range(found.shape[0]):
        for column in range(found.shape[1]):
            up = direction_of(
                math.pi / 2 - (top + row + 0.5) * step, (column + 0.5) * step - math.pi
            )
            for channel, value in enumerate(sampled(relief, up, texel, 0.0)):
                found[row, column, channel] = value
