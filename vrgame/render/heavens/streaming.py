"""`LargeMaps`: room for one world's large maps, which are read by a thread and sent in slices."""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future

import numpy as np
from numpy.typing import NDArray

from vrgame.content.imagery.faces import LARGE_WIDTH, WEATHER_WIDTH, large_maps
from vrgame.content.imagery.fractals import halved
from vrgame.content.system import System
from vrgame.gpu.names import Owner
from vrgame.gpu.textures import Texture
from vrgame.render.heavens.rows import NO_BODY

SLICE = 1 << 17
"""The most texels that are sent in a frame."""
FADE = 1.0
"""Seconds over which they then take the place of the portrait."""

Levels = dict[str, list[NDArray[np.uint8]]]
WIDTHS = {"ground": LARGE_WIDTH, "relief": LARGE_WIDTH, "weather": WEATHER_WIDTH}


class LargeMaps(Owner):
    def __init__(
        self, system: System, reader: Executor, texture: Callable[[int, int], Texture]
    ) -> None:
        super().__init__()
        self._system, self._reader = system, reader
        self.textures = {name: self.keep(texture(w, w // 2)) for name, w in WIDTHS.items()}
        self.body = NO_BODY
        self.share = 0.0
        """How far its maps have taken the place of its portrait."""
        self._reading: Future[Levels] | None = None
        self._slices: Iterator[bool] = iter(())

    def fetch(self, body: int) -> None:
        if self._reading:
            self._reading.cancel()
        self.body, self.share, self._slices = body, 0.0, iter(())
        self._reading = self._reader.submit(_read, self._system, body)

    def advance(self, elapsed: float) -> None:
        """Do one frame's part. It never waits."""
        if self._reading and not self._reading.done():
            return
        self._take()
        if not next(self._slices, False):
            self.share = min(self.share + elapsed / FADE, 1.0)

    def finish(self) -> None:
        self._take()
        while next(self._slices, False):
            pass
        self.share = 1.0

    def _take(self) -> None:
        if self._reading:
            reading, self._reading = self._reading, None
            self._slices = self._send(reading.result())

    def _send(self, maps: Levels) -> Iterator[bool]:
        for name, levels in maps.items():
            for level, pixels in enumerate(levels):
                rows = SLICE // pixels.shape[1]
                for top in range(0, len(pixels), rows):
                    self.textures[name].upload(pixels[top : top + rows], level, top)
                    if pixels.size >= SLICE:
                        yield True


def _read(system: System, body: int) -> Levels:
    maps = {name: [pixels] for name, pixels in large_maps(system, body).items()}
    for levels in maps.values():
        while levels[-1].shape[1] > 1:
            levels.append(halved(levels[-1]))
    return maps
