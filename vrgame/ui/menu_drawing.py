"""How pages and their pointers look."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from vrgame.ui.emitters import beams
from vrgame.ui.layout import GUTTER, HEIGHT, TABLE_PITCH, TOP, Layout
from vrgame.ui.palette import Palette, faded
from vrgame.ui.panel import LINE, Align, Panel, line, shorten, text_width, wrap
from vrgame.ui.pointer import Pointer, Source
from vrgame.ui.quads import Quads
from vrgame.ui.widget_drawing import draw_widget

_LEADING = 1.9
_MARGIN = 1.4
_NOTE_LINES = 4
_TITLE = 2.6
"""The height of a title's capitals, unless it needs smaller ones to fit."""
_BANNER = Panel.upright((0.0, 0.265, -0.76))


@lru_cache(16)
def draw_page(layout: Layout, focus: int | None, palette: Palette) -> Quads:
    page, panel, width = layout.page, layout.sheet.panel, layout.width
    lines = wrap(page.subtitle, width)
    focused = layout.slots[focus:][:1] if focus is not None else []
    note = wrap(focused[0].widget.note, width) if focused else []
    if len(note) > _NOTE_LINES:
        note[_NOTE_LINES - 1 :] = [shorten(" ".join(note[_NOTE_LINES - 1 :]), width)]
    title, largest, margin, top = _heading(layout)
    bottom = layout.foot - (_MARGIN if note else margin) - len(note) * _LEADING
    middle, size = (0.0, (top + bottom) / 2), (width + 2 * margin, top - bottom)

    quads = [
        beams(layout.sheet.emitter, 0.16, palette) if layout.sheet.emitter else b"",
        panel.plate(middle, size, 0.88),
        panel.box(middle, size, faded(palette.plain, 0.25), LINE / 2),
        panel.box(middle, size, palette.plain, LINE * 1.5, 0.9),
        *_paragraph(panel, note, layout.foot - 1.7, palette),
        *_table(layout, palette),
    ]
    if page.banner:
        quads.append(_banner(page.title, palette))
    elif page.title:
        accent, words = palette.warning if page.alarming else palette.bright, page.title.upper()
        tall = max(min(largest, (width - 0.1) / max(text_width(words, 1.0), 1.0)), _TITLE / 2)
        quads += [
            panel.text((0, title), shorten(words, width, tall), accent, tall),
            panel.box((0, TOP + 2.2), (width, LINE / 2), palette.faint),
            *_paragraph(panel, lines, title - largest / 2 - 1.8, palette),
        ]
    if page.field is not None:
        quads += [
            panel.box(
                (0, TOP + 4.4),
                (max(width / 2, text_width(page.field, 1.6) + 3), 3.2),
                palette.shield,
                LINE,
            ),
            panel.text((0, TOP + 4.4), f"{page.field}_", palette.bright, 1.6),
        ]
    if page.gauge is not None:
        quads += _gauge(page.gauge, panel, width / 4, palette)
    for index, slot in enumerate(layout.slots):
        quads += draw_widget(slot, panel, index == focus, palette)
    return b"".join(quads)


@lru_cache(16)
def outline(layout: Layout) -> tuple[float, float, float]:
    """How far its plate reaches to either side, and its lower and upper edges, without a note."""
    *_, margin, top = _heading(layout)
    return layout.width / 2 + margin, layout.foot - margin, top


def draw_pointer(pointer: Pointer, panel: Panel, dwell: float, palette: Palette) -> Quads:
    if pointer.source is Source.MOUSE:
        return b""  # The desktop draws its own cursor.
    spot, quads = pointer.spot, b""
    if pointer.source is Source.HAND:
        end = panel.point(spot) if spot else pointer.ray.apply((0, 0, -0.3))
        quads += line(pointer.ray.position, end, 0.002, faded(palette.bright, 0.6))
    if spot:
        quads += panel.arc(spot, 0.3, palette.bright, 0.3)
        if dwell > 0:
            quads += panel.arc(spot, 1.2, palette.shield, 0.35, (0, 360 * dwell))
    return quads


def _heading(layout: Layout) -> tuple[float, float, float, float]:
    """The middle of the title and its greatest height; the plate's margin and its top."""
    page, small = layout.page, layout.sheet.aside or layout.sheet.modest
    margin, largest = (_MARGIN / 2, _TITLE / 1.6) if small else (_MARGIN, _TITLE)
    lines = len(wrap(page.subtitle, layout.width)) if page.field is None else 2
    title = TOP + 4.9 + (lines + (page.gauge is not None)) * _LEADING - (_TITLE - largest)
    top = title + largest + 0.4 if page.title and not page.banner else TOP + HEIGHT / 2 + margin
    return title, largest, margin, top


def _banner(title: str, palette: Palette) -> Quads:
    """The title, spaced out, over the low sweep of an orbit."""
    orbit = [_BANNER.point((x, x * x / 300 - 4.0)) for x in range(-20, 21, 2)]
    return (
        _BANNER.text((0, 0), " ".join(title.upper()), palette.bright, 3.8)
        + b"".join(line(*ends, 0.002, palette.plain) for ends in pairwise(orbit))
        + _BANNER.arc((0, -4.0), 0.25, palette.shield, 0.5)
    )


def _gauge(reading: float, panel: Panel, reach: float, palette: Palette) -> Iterator[Quads]:
    y = TOP + 3.6
    yield panel.box((0, y), (2 * reach, 1.0), palette.faint, LINE / 1.5)
    yield panel.box((reading * reach / 2, y), (abs(reading) * reach + LINE, 1.0), palette.shield)
    yield panel.text((reach + 1.0, y), f"{reading:.0%}", palette.bright, align=Align.LEFT)


def _paragraph(panel: Panel, lines: list[str], top: float, palette: Palette) -> Iterator[Quads]:
    for row, text in enumerate(lines):
        yield panel.text((0, top - row * _LEADING), text, palette.plain)


def _table(layout: Layout, palette: Palette) -> Iterator[Quads]:
    panel, paired = layout.sheet.panel, layout.table_columns > 1
    width = layout.width / 2 - 2.5 * GUTTER if paired else layout.width - 1.4 * GUTTER
    for index, (name, value) in enumerate(layout.page.table):
        column, row = divmod(index, layout.table_rows)
        left = 1.5 * GUTTER if column else -1.5 * GUTTER - width if paired else -width / 2
        y = layout.table_top + 0.4 - row * TABLE_PITCH
        name = shorten(name, width - text_width(value) - 0.5)
        yield panel.text((left, y), name, palette.plain, align=Align.LEFT)
        yield panel.text((left + width, y), value, palette.bright, align=Align.RIGHT)
