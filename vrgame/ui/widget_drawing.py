"""How each widget looks."""

from collections.abc import Iterator

from vrgame.ui.layout import ARROW, HEIGHT, Slot
from vrgame.ui.page import Choice, Entry, Slider, Stepper
from vrgame.ui.palette import Palette, faded
from vrgame.ui.panel import LINE, SMALL, Align, Panel, shorten, text_width
from vrgame.ui.quads import Quads

_PADDING = 0.7


def draw_widget(slot: Slot, panel: Panel, focused: bool, palette: Palette) -> Iterator[Quads]:
    widget, spot, width, _ = slot
    (x, y), room, size = spot, width - 2 * _PADDING, (width, HEIGHT)
    lit = isinstance(widget, Choice) and widget.lit
    ink = palette.bright if focused or lit else palette.plain
    yield panel.box(spot, size, faded(palette.plain, 0.11 if focused else 0.06 if lit else 0.025))
    yield panel.box(spot, size, ink if focused else palette.faint, LINE / 1.5)
    if focused:
        yield panel.box((x - width / 2 + 0.15, y), (0.3, HEIGHT), ink)
    if lit:
        yield panel.box((x, y - HEIGHT / 2 + 0.15), (width, 0.3), palette.shield)
    if isinstance(widget, Stepper | Slider):
        for side in (-1, 1):
            yield panel.arrow((x + side * (width - ARROW) / 2, y), 1.2, 90 * side, ink)
        room = width - 2 * ARROW
    if isinstance(widget, Slider):
        yield from _track(widget, slot, panel, palette)
        y += 0.25
    value = f"{widget.value}_" if isinstance(widget, Entry) else widget.value
    if value:
        value = shorten(value, room - min(text_width(widget.label), room / 2) - 0.5)
        label = shorten(widget.label, room - text_width(value) - 0.5)
        yield panel.text((x - room / 2, y), label, ink, SMALL, Align.LEFT)
        tint = palette.warning if isinstance(widget, Choice) and widget.alarming else palette.bright
        yield panel.text((x + room / 2, y), value, tint, SMALL, Align.RIGHT)
    else:
        is_key = len(widget.label) == 1
        yield panel.text(spot, widget.label if is_key else shorten(widget.label.upper(), room), ink)


def _track(slider: Slider, slot: Slot, panel: Panel, palette: Palette) -> Iterator[Quads]:
    x, y, share = slot.spot[0], slot.spot[1] - 0.95, slider.notch / slider.last
    yield panel.bar((x, y), (slot.track, 0.22), share, palette.shield)
    yield panel.box((x + (share - 0.5) * slot.track, y), (0.7, 0.55), palette.bright)
