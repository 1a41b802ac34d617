"""How each widget looks."""

from collections.abc import Iterator
from functools import lru_cache

from vrgame.ui.layout import ARROW, Slot
from vrgame.ui.page import Choice, Slider, Stepper, Tile
from vrgame.ui.palette import Palette, faded
from vrgame.ui.panel import LINE, SMALL, Align, Panel, Spot, shorten, text_width, wrap
from vrgame.ui.quads import Ink, Quads

_PADDING = 0.7
_LEADING = 1.7
_TWO_LINES = 10.0
"""The least height of a tile that has room for them."""


def draw_widget(slot: Slot, panel: Panel, focused: bool, palette: Palette) -> Iterator[Quads]:
    widget, spot, width, _ = slot
    (x, y), room, size = spot, width - 2 * _PADDING, (width, slot.height)
    lit = isinstance(widget, Choice) and widget.lit
    ink = palette.bright if focused or lit else palette.plain
    yield panel.box(spot, size, faded(palette.plain, 0.11 if focused else 0.06 if lit else 0.025))
    yield panel.box(spot, size, ink if focused else palette.faint, LINE / 1.5)
    if focused:
        yield panel.box((x - width / 2 + 0.15, y), (0.3, slot.height), ink)
    if lit:
        yield panel.box((x, y - slot.height / 2 + 0.15), (width, 0.3), palette.shield)
    if isinstance(widget, Tile):
        yield from _tile(widget, slot, panel, ink, palette)
        return
    if isinstance(widget, Stepper | Slider):
        for side in (-1, 1):
            yield panel.arrow((x + side * (width - ARROW) / 2, y), 1.2, 90 * side, ink)
        room = width - 2 * ARROW
    if isinstance(widget, Slider):
        yield from _track(widget, slot, panel, palette)
        y += 0.25
    if value := widget.value:
        value = shorten(value, room - min(text_width(widget.label), room / 2) - 0.5)
        label = shorten(widget.label, room - text_width(value) - 0.5)
        yield panel.text((x - room / 2, y), label, ink, SMALL, Align.LEFT)
        tint = palette.warning if isinstance(widget, Choice) and widget.alarming else palette.bright
        yield panel.text((x + room / 2, y), value, tint, SMALL, Align.RIGHT)
    else:
        is_key, room = len(widget.label) == 1, room + _PADDING  # Seven tabs must fit in a row.
        yield panel.text(spot, widget.label if is_key else shorten(widget.label.upper(), room), ink)


def frame_of(slot: Slot) -> tuple[Spot, float]:
    """The middle of a tile's picture, and its side."""
    words = (len(_name(slot)) + bool(slot.widget.value)) * _LEADING + 0.3
    return (slot.spot[0], slot.spot[1] + words / 2), min(slot.height - words, slot.width) - 0.3


def _name(slot: Slot) -> tuple[str, ...]:
    return _broken(slot.widget.label, slot.width - 0.6, 1 + (slot.height >= _TWO_LINES))


@lru_cache(256)
def _broken(label: str, room: float, most: int) -> tuple[str, ...]:
    """After a comma, if that will do."""
    lines, halves = wrap(label, room), label.replace(", ", ",\n", 1).split("\n")
    if len(lines) > 1 and all(text_width(half) <= room for half in halves):
        lines = halves
    if len(lines) > most:
        lines[most - 1 :] = [shorten(" ".join(lines[most - 1 :]), room)]
    return tuple(lines)


def _tile(tile: Tile, slot: Slot, panel: Panel, ink: Ink, palette: Palette) -> Iterator[Quads]:
    if tile.swatch:
        yield panel.box(slot.spot, (slot.width - 1.0, slot.height - 1.0), tile.swatch)
        return
    tint = palette.warning if tile.alarming else palette.shield
    lines = [(text, ink) for text in _name(slot)] + [(tile.value, tint)] * bool(tile.value)
    x, y = slot.spot[0], slot.spot[1] - slot.height / 2 + 1.3
    for row, (text, colour) in enumerate(reversed(lines)):
        yield panel.text((x, y + row * _LEADING), text, colour)


def _track(slider: Slider, slot: Slot, panel: Panel, palette: Palette) -> Iterator[Quads]:
    x, y, share = slot.spot[0], slot.spot[1] - 0.95, slider.notch / slider.last
    yield panel.bar((x, y), (slot.track, 0.22), share, palette.shield)
    yield panel.box((x + (share - 0.5) * slot.track, y), (0.7, 0.55), palette.bright)
