"""Words that hang by a thing in the yard, and cannot be worked."""

from functools import lru_cache

from vrgame.maths.vector import Vec, along, length, sub, unit
from vrgame.ui.palette import Palette, faded
from vrgame.ui.panel import DEGREE, Panel, line, shorten, text_width
from vrgame.ui.quads import Quads
from vrgame.ui.spaces import foremost

WIDEST = 28.0
LEADING = 1.9
OFFSET = 4.0
"""Degrees from the thing to its tag's corner."""
LEAD = (0.0, -0.22, -0.6)
"""Where, before the head, the line to something that is being found starts."""


def draw_tag(at: Vec, eye: Vec, lines: tuple[str, ...], palette: Palette) -> Quads:
    """The first line is its title."""
    panel, (lines, width) = Panel.at(at, eye).enlarged(palette.text_size), _fitted(lines)
    height = LEADING * len(lines) + 0.6
    x, y = OFFSET + width / 2, OFFSET / 2 + height / 2
    stroke = 0.1 * DEGREE * length(sub(at, eye))
    quads = line(at, panel.point((OFFSET, OFFSET / 2)), stroke, faded(palette.plain, 0.7))
    quads += panel.arc((0, 0), 0.45, palette.plain) + panel.plate((x, y), (width, height), 0.85)
    for row, text in enumerate(lines):
        ink = palette.plain if row else palette.bright
        quads += panel.text((x, y + ((len(lines) - 1) / 2 - row) * LEADING), text, ink)
    return foremost(quads)


def draw_lead(start: Vec, to: Vec, palette: Palette) -> Quads:
    """Dashes, which show the way even to something behind."""
    way, far = unit(sub(to, start)), length(sub(to, start))
    steps = [far * (n / 23) ** 2 for n in range(24)]
    dashes = (
        line(along(start, way, a), along(start, way, b), 0.003 * (1 + a), palette.shield)
        for a, b in zip(steps[::2], steps[1::2], strict=True)
    )
    return foremost(b"".join(dashes))


@lru_cache(8)
def _fitted(lines: tuple[str, ...]) -> tuple[tuple[str, ...], float]:
    lines = tuple(shorten(text, WIDEST) for text in lines)
    return lines, max(map(text_width, lines)) + 1.6
