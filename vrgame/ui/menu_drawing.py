"""How menus, their pointers and the loading view look."""

from collections.abc import Iterator
from functools import lru_cache

from vrgame.ui.page import GUTTER, HEIGHT, PANEL, TOP, WIDTH, Choice, Page
from vrgame.ui.palette import Palette, faded
from vrgame.ui.panel import LINE, SMALL, Align, Spot, line, polar, shorten, text_width, wrap
from vrgame.ui.pointer import Pointer, Source
from vrgame.ui.quads import Quads

_LEADING = 1.9
_MARGIN = 2.0


@lru_cache(16)
def draw_page(page: Page, focus: int, palette: Palette) -> Quads:
    columns = 2 if page.table else page.columns
    width = max(columns * (WIDTH + GUTTER) - GUTTER, 35.0)
    lines = wrap(page.subtitle, width)
    title = TOP + 4.8 + len(lines) * _LEADING
    foot = min(page.spot(index)[1] for index in range(len(page.choices))) - HEIGHT / 2
    notes = [wrap(choice.note, width) for choice in page.choices]
    top, bottom = title + 3.4, foot - _MARGIN - max(map(len, notes)) * _LEADING
    middle, size = (0.0, (top + bottom) / 2), (width + 2 * _MARGIN, top - bottom)
    accent = palette.warning if page.alarming else palette.bright

    quads = [
        PANEL.plate(middle, size, 0.86),
        PANEL.box(middle, size, faded(palette.plain, 0.25), LINE / 2),
        PANEL.box(middle, size, palette.plain, LINE * 1.5, 0.9),
        PANEL.text((0, title), shorten(page.title.upper(), width, 2.6), accent, 2.6),
        PANEL.box((0, TOP + 2.1), (width, LINE / 2), palette.faint),
        *_paragraph(lines, title - 3.1, palette),
        *_paragraph(notes[focus], foot - 1.7, palette),
        *_table(page, palette),
    ]
    for index, choice in enumerate(page.choices):
        quads += _button(choice, page.spot(index), index == focus, palette)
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


def draw_loading(title: str, doing: str, share: float, seconds: float, palette: Palette) -> Quads:
    """An orbit that closes round a planet as the work is done."""
    planet, turn = (0.0, 13.0), seconds * 70 % 360
    return b"".join(
        [
            PANEL.arc(planet, 2.6, palette.shield, 0.2),
            PANEL.arc(planet, 4.4, palette.faint, LINE, dashes=36),
            PANEL.arc(planet, 4.4, palette.plain, 0.22, (turn - 70, turn)),
            PANEL.arc(polar(planet, turn, 4.4), 0.22, palette.bright, 0.44),
            PANEL.text((0, 5), shorten(title.upper(), 50, 2.6), palette.bright, 2.6),
            PANEL.bar((0, 1.2), (32, 0.45), share, palette.plain),
            PANEL.text((-16, -1), doing, palette.plain, align=Align.LEFT),
            PANEL.text((16, -1), f"{share:.0%}", palette.plain, align=Align.RIGHT),
        ]
    )


def _paragraph(lines: list[str], top: float, palette: Palette) -> Iterator[Quads]:
    for row, text in enumerate(lines):
        yield PANEL.text((0, top - row * _LEADING), text, palette.plain)


def _table(page: Page, palette: Palette) -> Iterator[Quads]:
    for index, (name, value) in enumerate(page.table):
        column, row = divmod(index, page.table_rows)
        left, y = (GUTTER if column else -WIDTH - GUTTER / 2), TOP + 0.4 - row * 2.0
        yield PANEL.text((left, y), name, palette.plain, align=Align.LEFT)
        yield PANEL.text((left + WIDTH - GUTTER / 2, y), value, palette.bright, align=Align.RIGHT)


def _button(choice: Choice, spot: Spot, focused: bool, palette: Palette) -> Iterator[Quads]:
    (x, y), room = spot, WIDTH - 2.4
    ink = palette.bright if focused else palette.plain
    yield PANEL.box(spot, (WIDTH, HEIGHT), faded(palette.plain, 0.2 if focused else 0.025))
    yield PANEL.box(spot, (WIDTH, HEIGHT), ink if focused else palette.faint, LINE / 1.5)
    if focused:
        yield PANEL.box((x - WIDTH / 2 + 0.25, y), (0.5, HEIGHT), ink)
    if choice.value:
        label = shorten(choice.label, room - text_width(choice.value) - 0.5)
        yield PANEL.text((x - room / 2, y), label, ink, SMALL, Align.LEFT)
        yield PANEL.text((x + room / 2, y), choice.value, palette.bright, SMALL, Align.RIGHT)
    else:
        yield PANEL.text(spot, shorten(choice.label.upper(), room, 1.25), ink, 1.25)
