"""How menus and their pointers look."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from vrgame.ui.emitters import CENTRE_EMITTER, beams
from vrgame.ui.page import GUTTER, HEIGHT, PANEL, TOP, Choice, Page
from vrgame.ui.palette import Palette, faded
from vrgame.ui.panel import LINE, SMALL, Align, Panel, Spot, line, shorten, text_width, wrap
from vrgame.ui.pointer import Pointer, Source
from vrgame.ui.quads import Quads

_LEADING = 1.9
_MARGIN = 1.4
_NOTE_LINES = 4
_BANNER = Panel.upright((0.0, 0.265, -0.76))


@lru_cache(16)
def draw_page(page: Page, focus: int, palette: Palette) -> Quads:
    width = page.columns * (page.button_width + GUTTER) - GUTTER
    lines = wrap(page.subtitle, width)
    title = TOP + 4.8 + len(lines) * _LEADING
    foot = min(page.spot(index)[1] for index in range(len(page.choices))) - HEIGHT / 2
    note = wrap(page.choices[focus].note, width)
    if len(note) > _NOTE_LINES:
        note[_NOTE_LINES - 1 :] = [shorten(" ".join(note[_NOTE_LINES - 1 :]), width)]
    top = TOP + HEIGHT / 2 + _MARGIN if page.banner else title + 3.0
    bottom = foot - _MARGIN - len(note) * _LEADING
    middle, size = (0.0, (top + bottom) / 2), (width + 2 * _MARGIN, top - bottom)

    quads = [
        beams(CENTRE_EMITTER, 0.16, palette),
        PANEL.plate(middle, size, 0.8),
        PANEL.box(middle, size, faded(palette.plain, 0.25), LINE / 2),
        PANEL.box(middle, size, palette.plain, LINE * 1.5, 0.9),
        *_paragraph(note, foot - 1.7, palette),
        *_table(page, palette),
    ]
    if page.banner:
        quads.append(_banner(page.title, palette))
    else:
        accent = palette.warning if page.alarming else palette.bright
        quads += [
            PANEL.text((0, title), shorten(page.title.upper(), width, 2.6), accent, 2.6),
            PANEL.box((0, TOP + 2.1), (width, LINE / 2), palette.faint),
            *_paragraph(lines, title - 3.1, palette),
        ]
    for index, choice in enumerate(page.choices):
        quads += _button(choice, page.spot(index), page.button_width, index == focus, palette)
    return b"".join(quads)


def draw_pointer(pointer: Pointer, spot: Spot | None, dwell: float, palette: Palette) -> Quads:
    if pointer.source is Source.MOUSE:
        return b""  # The desktop draws its own cursor.
    near = spot if spot and max(map(abs, spot)) < 32 else None
    quads = b""
    if pointer.source is Source.HAND:
        end = PANEL.point(near) if near else pointer.ray.apply((0, 0, -0.3))
        quads += line(pointer.ray.position, end, 0.002, faded(palette.bright, 0.6))
    if near:
        quads += PANEL.arc(near, 0.3, palette.bright, 0.3)
        if dwell > 0:
            quads += PANEL.arc(near, 1.2, palette.shield, 0.35, (0, 360 * dwell))
    return quads


def _banner(title: str, palette: Palette) -> Quads:
    """The title, spaced out, over the low sweep of an orbit."""
    orbit = [_BANNER.point((x, x * x / 300 - 4.0)) for x in range(-20, 21, 2)]
    return (
        _BANNER.text((0, 0), " ".join(title.upper()), palette.bright, 3.8)
        + b"".join(line(*ends, 0.002, palette.plain) for ends in pairwise(orbit))
        + _BANNER.arc((0, -4.0), 0.25, palette.shield, 0.5)
    )


def _paragraph(lines: list[str], top: float, palette: Palette) -> Iterator[Quads]:
    for row, text in enumerate(lines):
        yield PANEL.text((0, top - row * _LEADING), text, palette.plain)


def _table(page: Page, palette: Palette) -> Iterator[Quads]:
    width = page.button_width - 2 * GUTTER
    for index, (name, value) in enumerate(page.table):
        column, row = divmod(index, page.table_rows)
        left, y = (1.5 * GUTTER if column else -1.5 * GUTTER - width), TOP + 0.4 - row * 2.0
        yield PANEL.text((left, y), name, palette.plain, align=Align.LEFT)
        yield PANEL.text((left + width, y), value, palette.bright, align=Align.RIGHT)


def _button(
    choice: Choice, spot: Spot, width: float, focused: bool, palette: Palette
) -> Iterator[Quads]:
    (x, y), room = spot, width - 2.4
    ink = palette.bright if focused else palette.plain
    yield PANEL.box(spot, (width, HEIGHT), faded(palette.plain, 0.2 if focused else 0.025))
    yield PANEL.box(spot, (width, HEIGHT), ink if focused else palette.faint, LINE / 1.5)
    if focused:
        yield PANEL.box((x - width / 2 + 0.25, y), (0.5, HEIGHT), ink)
    if choice.lower:
        for side in (-1, 1):
            yield PANEL.arrow((x + side * (room / 2 - 0.6), y), 1.3, 90 * side, ink)
        room -= 4.4
    if choice.value:
        label = shorten(choice.label, room - text_width(choice.value) - 0.5)
        yield PANEL.text((x - room / 2, y), label, ink, SMALL, Align.LEFT)
        yield PANEL.text((x + room / 2, y), choice.value, palette.bright, SMALL, Align.RIGHT)
    else:
        yield PANEL.text(spot, shorten(choice.label.upper(), room, 1.25), ink, 1.25)
