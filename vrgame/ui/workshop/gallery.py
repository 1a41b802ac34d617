"""Makes the pictures that tiles ask for in another thread, and keeps those that were seen last."""

from collections.abc import Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import cache
from typing import NamedTuple

import numpy as np

from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.portraits import encoded, portrait, read_thumbnail
from vrgame.content.workshop.studio import halved
from vrgame.errors import BadInputError
from vrgame.frame.album import LEVELS, MOST_PICTURES, SIDE, Album, Picture
from vrgame.maths.kernels import Row, Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees
from vrgame.maths.vector import Vec, vec
from vrgame.ui.layout import Layout
from vrgame.ui.page import Tile
from vrgame.ui.quads import Quads
from vrgame.ui.widget_drawing import frame_of

AT_ONCE = 3
"""Pictures that may be on order, so that a leaf which is passed by holds up no other."""
STANDING = (0.0, 0.0, -90.0)
"""A road wheel's turn: it shows its face, and its spring beside that."""
LEANING = (0.0, -25.0, 55.0)
"""The turn of a long part, which then lies across its picture."""
BACKDROP = (0.085, 0.095, 0.115)
"""A pool of light behind each, against which rubber and black paint still show."""


class Sample(NamedTuple):
    """A part, as a tile's picture. The other kind of picture is the bytes of a PNG file."""

    stock: int
    material: int
    size: Vec
    paint: bytes = bytes(4)

    @classmethod
    def of(cls, part: Row) -> "Sample":
        size = vec(part["size"].tolist())
        return cls(int(part["stock"]), int(part["material"]), size, part["paint"].tobytes())


class Gallery:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue, self._thread = catalogue, ThreadPoolExecutor(1, "pictures")
        self.album: Album = ()
        self._places: dict[Hashable, int] = {}
        """The one that was seen longest ago is first."""
        self._ordered: dict[Hashable, Future[Picture]] = {}
        self._drawn: dict[Layout, Quads] = {}

    def draw(self, layout: Layout) -> Quads:
        """Those of a leaf's pictures that are ready."""
        self._collect()
        if (quads := self._drawn.get(layout)) is None:
            quads = self._draw(layout)
            self._drawn = dict([*list(self._drawn.items())[-2:], (layout, quads)])
        return quads

    def finish(self, layout: Layout) -> None:
        """Wait for all of a leaf's, for a frame that must be whole."""
        self.draw(layout)
        while self._ordered:
            wait(self._ordered.values())
            self.draw(layout)

    def _draw(self, layout: Layout) -> Quads:
        quads = b""
        for slot in layout.slots:
            if not isinstance(slot.widget, Tile) or not (key := slot.widget.picture):
                continue
            if key in self._places:
                self._places[key] = place = self._places.pop(key)
                quads += layout.sheet.panel.picture(*frame_of(slot), place)
            elif key not in self._ordered and len(self._ordered) < AT_ONCE:
                self._ordered[key] = self._thread.submit(_develop, self._catalogue, key)
        return quads

    def _collect(self) -> None:
        if key := next((key for key, order in self._ordered.items() if order.done()), None):
            place = len(self.album)
            if place == MOST_PICTURES:
                place = self._places.pop(next(iter(self._places)))
            picture = self._ordered.pop(key).result()
            self.album = (*self.album[:place], picture, *self.album[place + 1 :])
            self._places[key], self._drawn = place, {}


def _develop(catalogue: Catalogue, key: Hashable) -> Picture:
    """What cannot be pictured leaves the backdrop bare."""
    light = read_thumbnail(key, SIDE) if isinstance(key, bytes) else None
    if isinstance(key, Sample):
        light = _photographed(catalogue, key)
    levels = [_backdrop() if light is None else light + _backdrop() * (1 - light[..., 3:])]
    while len(levels) < LEVELS:
        levels.append(halved(levels[-1]))
    return tuple(map(encoded, levels))


def _photographed(catalogue: Catalogue, sample: Sample) -> Table | None:
    x, y, z = sample.size
    pose = Pose(orientation=from_degrees(LEANING)) if y > 3 * max(x, z) else Pose()
    if catalogue.stock[sample.stock].wheel:
        pose = Pose(orientation=from_degrees(STANDING))
    part = catalogue.new_part(catalogue.names[sample.stock], pose)
    part["material"], part["size"], part["paint"] = sample.material, sample.size, [*sample.paint]
    try:
        return portrait(catalogue, part, SIDE)
    except BadInputError:  # Its model's file is being edited, and the game says so elsewhere.
        return None


@cache
def _backdrop() -> Table:
    across = np.square(np.linspace(-1, 1, SIDE, dtype=np.float32))
    cover = np.square(np.clip(1 - across - across[:, None], 0, 1))
    pool: Table = cover[..., None] * np.array((*BACKDROP, 1.0), np.float32)
    return pool
