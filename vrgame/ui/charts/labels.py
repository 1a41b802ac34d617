"""Sets names beside things that move, each where it covers the least."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from vrgame.maths.vector import Vec, dot, scale
from vrgame.ui.palette import Palette
from vrgame.ui.panel import SMALL, Panel, Spot, text_width
from vrgame.ui.quads import Ink, Quads

STANDS = 1.0
"""Seconds for which the names keep their sides."""
GAP = 0.6
YAW = 8.0
"""Degrees by which the names are turned towards the eye, which is to their right."""
EDGE = 19.5
"""Degrees from the middle, beyond which a name is off the chart: on the right, under the page."""
_SIDES = np.array([(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)], float)


class Label(NamedTuple):
    text: str
    point: Vec
    radius: float
    """Of what it names, in degrees."""
    ink: Ink


class Labeller:
    def __init__(self, panel: Panel) -> None:
        """The eye is at the origin, and `panel` faces it from among the things."""
        self._panel, self._due = panel, 0.0
        self._offsets: dict[str, Spot | None] = {}

    def draw(
        self,
        labels: Sequence[Label],
        marks: Sequence[tuple[Vec, float]],
        palette: Palette,
        clock: float,
    ) -> Quads:
        """`marks` are points and radii to keep clear of. A name with no room is left out."""
        if clock >= self._due or any(label.text not in self._offsets for label in labels):
            self._arrange(labels, marks, palette.text_size)
            self._due = clock + STANDS
        size = SMALL * palette.text_size
        return b"".join(
            Panel.upright(label.point, YAW).text(offset, label.text, label.ink, size)
            for label in labels
            if (offset := self._offsets[label.text])
        )

    def _arrange(
        self, labels: Sequence[Label], marks: Sequence[tuple[Vec, float]], size: float
    ) -> None:
        # Each row is the middle and the half size of something that is in the way.
        taken = np.zeros((len(marks) + len(labels), 4))
        small = [(*self._spot(point), radius, radius) for point, radius in marks if radius < 4]
        taken[: len(small)], taken[len(small) :] = np.reshape(small, (-1, 4)), (1e3, 0, 0, 0)
        self._offsets = {}
        for row, label in enumerate(labels, len(small)):
            half = np.array((text_width(label.text) / 2, 0.8)) * size
            offsets = _SIDES * (half + label.radius + GAP)
            offsets[4:] -= _SIDES[4:] * 0.3 * (label.radius + GAP)
            middles = offsets + self._spot(label.point)
            shared = (taken[:, 2:] + half - np.abs(middles[:, None] - taken[:, :2])).clip(0)
            covered = shared.prod(2)
            faults = covered[:, : len(small)].sum(1) + 100 * (covered[:, len(small) :] > 0).sum(1)
            faults += (half[0] - middles[:, 0] - EDGE).clip(0) + 100 * (
                middles[:, 0] + half[0] > EDGE
            )
            best = int(faults.argmin())
            self._offsets[label.text] = None
            if faults[best] < 100:
                self._offsets[label.text] = float(offsets[best, 0]), float(offsets[best, 1])
                taken[row] = *middles[best], *(half + 0.15)

    def _spot(self, point: Vec) -> Spot:
        centre = self._panel.centre
        return self._panel.under(scale(point, dot(centre, centre) / dot(point, centre)))[0]
