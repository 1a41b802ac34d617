"""Where the belt and the legend lie, for an eye at the origin."""

from functools import lru_cache
from typing import NamedTuple

from vrgame.frame.input import FrameInput
from vrgame.ui.palette import Palette
from vrgame.ui.panel import Panel, Spot

DISTANCE = 0.62
HALF_HEIGHT = 36.0
"""Of a flat screen, in a panel's units, whatever its field of view."""
NARROWEST = 56.0
"""Half the width that the belt and the legend need. A narrower window gets them smaller."""
ASIDE, TOP = 26.0, 0.0
"""Degrees from ahead to the middle of a headset's belt, and above the horizon to its top. Both
eyes see its outer edge."""
WIDTH = 23.0


class Spread(NamedTuple):
    edges: Spot | None
    """The tangents to a flat screen's right and top."""
    side: int
    """Of a headset's belt: -1 for the left."""
    palette: Palette
    pointable: bool = True
    """Without a cursor, a flat screen's buttons are only a list of keys."""

    @classmethod
    def of(cls, frame: FrameInput, left_handed: bool, palette: Palette) -> "Spread":
        if frame.tracked or not frame.views:
            return cls(None, 1 if left_handed else -1, palette)
        frustum = frame.views[0].frustum
        return cls((frustum.right, frustum.up), -1, palette, frame.mouse_ray is not None)


@lru_cache(4)
def screen(spread: Spread) -> tuple[Panel, Spot]:
    """A panel that fills a flat screen, and its top right corner."""
    assert spread.edges
    right, up = spread.edges
    unit = min(up / HALF_HEIGHT * spread.palette.text_size, right / NARROWEST)
    step = unit * DISTANCE
    return Panel((0, 0, -DISTANCE), (step, 0, 0), (0, step, 0)), (right / unit, up / unit)


@lru_cache(8)
def wing(spread: Spread, side: int, lowered: float = 0.0) -> tuple[Panel, float]:
    """A headset's panel to one side, and the height on it of its top."""
    drop = 13.0
    panel = Panel.towards(side * ASIDE, TOP - drop - lowered, DISTANCE)
    return panel.enlarged(spread.palette.text_size, (-side * WIDTH / 2, drop)), drop
