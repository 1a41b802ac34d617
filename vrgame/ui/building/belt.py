"""The belt: a tile for each tool, and a button for each thing that can be done just now."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from vrgame.maths.vector import clamp
from vrgame.ui.building.icons import ICONS
from vrgame.ui.building.spread import WIDTH, Spread, screen, wing
from vrgame.ui.palette import Palette, faded
from vrgame.ui.panel import LINE, SMALL, Align, Panel, Spot, shorten, text_width
from vrgame.ui.quads import Ink, Quads

TILE, GAP, MARGIN = 5.6, 0.4, 1.5
ROW, FLAT_ROW, LISTED, FLAT_WIDTH = 2.8, 2.7, 2.0, 20.5
NAME = 2.6
"""The height of the strip that names the tool."""
LEAST = 1.04
"""Of a long word's capitals."""


class Face(NamedTuple):
    """What a tile or a button shows."""

    label: str
    control: str = ""
    lit: bool = False
    enabled: bool = True


class Cell(NamedTuple):
    panel: Panel
    spot: Spot
    size: Spot

    def holds(self, spot: Spot) -> bool:
        (x, y), (width, height) = self.spot, self.size
        return abs(spot[0] - x) <= (width + GAP) / 2 and abs(spot[1] - y) <= (height + GAP) / 2


@lru_cache(32)
def cells(spread: Spread, tools: int, buttons: int) -> tuple[Cell, ...]:
    """The tools' come first."""
    if spread.edges:
        panel, (right, top) = screen(spread)
        tiles = _row(panel, tools, TILE, MARGIN + TILE / 2 - top)
        x, pitch = MARGIN + FLAT_WIDTH / 2 - right, FLAT_ROW if spread.pointable else LISTED
        ys = (MARGIN - top + pitch * (buttons - n - 0.5) for n in range(buttons))
        return *tiles, *(Cell(panel, (x, y), (FLAT_WIDTH, pitch - GAP / 2)) for y in ys)
    panel, top = wing(spread, spread.side)
    side, width = (WIDTH + GAP) / len(ICONS) - GAP, (WIDTH - GAP) / 2
    tiles = _row(panel, tools, side, top - NAME - side / 2)
    first = top - NAME - side - 2 * GAP - ROW / 2
    places = (divmod(n, 2) for n in range(buttons))
    spots = (((column - 0.5) * (width + GAP), first - row * (ROW + GAP)) for row, column in places)
    return *tiles, *(Cell(panel, spot, (width, ROW)) for spot in spots)


@lru_cache(16)
def draw_belt(
    spread: Spread, tools: tuple[Face, ...], buttons: tuple[Face, ...], pointed: int | None
) -> Quads:
    laid, palette = cells(spread, len(tools), len(buttons)), spread.palette
    quads = [_tile(laid[n], n, face, n == pointed, spread) for n, face in enumerate(tools)]
    if buttons and not spread.pointable:
        panel, (x, bottom), _ = laid[-1]
        middle, height = bottom + (len(buttons) - 1) * LISTED / 2, len(buttons) * LISTED + 0.6
        quads.append(panel.plate((x, middle), (FLAT_WIDTH, height)))
    for n, face in enumerate(buttons, len(tools)):
        quads.append(_button(laid[n], face, n == pointed, spread))
    if tools and not spread.edges:
        panel, top = wing(spread, spread.side)
        spot, name = (0, top - NAME / 2 + GAP), shorten(_named(tools, buttons, pointed), WIDTH - 1)
        quads += [panel.plate(spot, (WIDTH, NAME)), panel.text(spot, name, palette.bright)]
    return b"".join(quads)


def _named(tools: Sequence[Face], buttons: Sequence[Face], pointed: int | None) -> str:
    """The tool, or else the control that would do the same as the button that is pointed at."""
    if pointed is not None and pointed < len(tools):
        return tools[pointed].label.upper()
    controls = [face.control for n, face in enumerate(buttons, len(tools)) if n == pointed]
    return "".join(controls) or next((face.label.upper() for face in tools if face.lit), "")


def _row(panel: Panel, count: int, side: float, y: float) -> list[Cell]:
    xs = ((n - (count - 1) / 2) * (side + GAP) for n in range(count))
    return [Cell(panel, (x, y), (side, side)) for x in xs]


@lru_cache(64)
def _tile(cell: Cell, number: int, face: Face, pointed: bool, spread: Spread) -> Quads:
    (panel, (x, y), (side, _)), palette = cell, spread.palette
    ink, keyed = _ink(face, pointed, palette), bool(spread.edges and 0 < len(face.control) <= 2)
    shift = 0.35 * keyed
    icon = Panel(panel.point((x + shift, y - shift)), panel.right, panel.up)
    quads = _backing(cell, face, pointed, palette)
    quads += ICONS[number](icon.enlarged(min(side / 4, 1.15)), ink)
    if keyed:
        corner = x - side / 2 + 0.45, y + side / 2 - 1.0
        quads += panel.text(corner, face.control, ink, align=Align.LEFT)
    if spread.edges and face.lit:
        quads += panel.label((x, y + side / 2 + 1.3), face.label.upper(), ink)
    return quads


@lru_cache(128)
def _button(cell: Cell, face: Face, pointed: bool, spread: Spread) -> Quads:
    (panel, (x, y), (width, _)), palette = cell, spread.palette
    ink, room = _ink(face, pointed, palette), width - 1.2
    quads = _backing(cell, face, pointed, palette) if spread.pointable else b""
    if not spread.edges:
        room = width - 0.4
        size = clamp(room / max(text_width(face.label, 1.0), 1.0) - 1e-3, LEAST, SMALL)
        return quads + panel.text((x, y), shorten(face.label, room, size), ink, size)
    control = shorten(face.control, 0.62 * room)
    label = shorten(face.label, room - text_width(control) - 0.4)
    key = palette.bright if face.enabled else ink
    ink = palette.shield if face.lit and not spread.pointable else ink
    quads += panel.text((x - room / 2, y), label, ink, SMALL, Align.LEFT)
    return quads + panel.text((x + room / 2, y), control, key, SMALL, Align.RIGHT)


def _backing(cell: Cell, face: Face, pointed: bool, palette: Palette) -> Quads:
    panel, (x, y), size = cell
    edge = palette.bright if pointed else faded(palette.plain, 0.3 if face.enabled else 0.12)
    quads = panel.plate((x, y), size, 0.84) + panel.box((x, y), size, edge, LINE / 1.5)
    if pointed or face.lit:
        quads += panel.box((x, y), size, faded(palette.plain, 0.11 if pointed else 0.06))
    if face.lit:
        quads += panel.box((x, y - size[1] / 2 + 0.15), (size[0], 0.3), palette.shield)
    return quads


def _ink(face: Face, pointed: bool, palette: Palette) -> Ink:
    if not face.enabled:
        return palette.faint
    return palette.bright if pointed or face.lit else palette.plain
