"""Where the side panels, their tags and the helm hang, clear of the instruments and the cabin."""

from functools import lru_cache

from msgspec import Struct

from vrgame.content.language import tr
from vrgame.maths.pose import Pose
from vrgame.ui.board import TITLE
from vrgame.ui.layout import PITCH, TOP, Sheet
from vrgame.ui.palette import Palette, faded
from vrgame.ui.panel import LINE, Panel, text_width
from vrgame.ui.quads import Quads

LEFT, RIGHT = -1, 1
DISTANCE = 0.51
"""Metres: far enough to read, and near enough to touch."""
INNER = 40.0
"""Degrees from ahead to a panel's near edge. The instruments end at 37°."""
LOWEST = -33.0
"""Degrees above the horizon, of a panel's last row."""
WIDTH = 21.0
TAG = 44.0
"""Degrees from ahead to the middle of a tag."""
TAG_REACH = (6.0, 3.5)
"""Degrees across and up from there, within which a look is on it."""
HELM = -33.4
"""Degrees above the horizon, of the helm: just under the radar."""


class Perch(Struct, frozen=True, cache_hash=True):
    label: str
    side: int
    height: float
    """Degrees above the horizon, of its tag. The panel opens with its title there."""
    rows: int


def sheet_of(perch: Perch, size: float) -> Sheet:
    drop = TITLE + (perch.rows - 1) * PITCH
    title = max(perch.height, LOWEST + drop * size)
    right = perch.side * (INNER + WIDTH * size / 2)
    # It faces the pilot at its middle, so that no corner is seen much aslant.
    middle = Panel.towards(right, title - drop * size / 2, DISTANCE).enlarged(size)
    centre = middle.point((0.0, drop / 2 - TITLE - TOP))
    return Sheet(Panel(centre, middle.right, middle.up), None, perch.rows, (WIDTH,), aside=True)


def helm_sheet(width: float) -> Sheet:
    """It does not grow with the text size, as it would then cover the dials' figures."""
    first = Panel.towards(0.0, HELM, DISTANCE)
    panel = Panel(first.point((0.0, -TOP)), first.right, first.up)
    return Sheet(panel, None, 2, (width,), aside=True)


def is_on_tag(perch: Perch, gaze: Pose) -> bool:
    spot = _tag_panel(perch).hit(gaze)
    return spot is not None and abs(spot[0]) < TAG_REACH[0] and abs(spot[1]) < TAG_REACH[1]


@lru_cache(16)
def draw_tag(perch: Perch, looked_at: bool, palette: Palette) -> Quads:
    panel, words = _tag_panel(perch).enlarged(palette.text_size), tr(perch.label).upper()
    ink = palette.bright if looked_at else faded(palette.plain, 0.6)
    size = text_width(words) + 1.6, 2.4
    return (
        panel.plate((0, 0), size)
        + panel.box((0, 0), size, ink, LINE, 0.0 if looked_at else 0.8)
        + panel.text((0, 0), words, ink)
    )


@lru_cache(4)
def _tag_panel(perch: Perch) -> Panel:
    return Panel.towards(perch.side * TAG, perch.height, DISTANCE)
