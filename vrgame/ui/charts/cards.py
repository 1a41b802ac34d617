"""What the chart table shows round its globe: the count, and a card to each side."""

import math
from functools import lru_cache
from typing import NamedTuple

from vrgame.content.bodies import Character
from vrgame.content.ephemeris import STAR
from vrgame.content.finds import part_titles
from vrgame.content.language import marked as _
from vrgame.content.language import tr, tr_figures
from vrgame.content.sites import Site, sites_on
from vrgame.content.system import System
from vrgame.frame.discovery import Discovery
from vrgame.maths.globe import latitude_and_longitude
from vrgame.ui.palette import Palette, faded
from vrgame.ui.panel import LINE, Align, Panel, shorten, text_width, wrap
from vrgame.ui.quads import Quads
from vrgame.ui.quantities import figure, length_text, period_text

WIDTH = 21.0
YAW = 10.0
"""Degrees by which a card is turned in. More would slant its lines on a flat screen."""
LEADING = 1.9
SIZE = 1.1
"""Times the usual, so that it can be read from a step farther back."""
STANDARD_GRAVITY, EARTH_AIR = 9.80665, 1.225
TRACE = 0.005 * EARTH_AIR
PARTS_A_CARD = 8

CHARACTERS = {
    Character.STAR: _("Star"),
    Character.GIANT: _("Giant planet"),
    Character.ROCK: _("Rocky world"),
    Character.ICE: _("Icy world"),
    Character.DESERT: _("Desert world"),
    Character.OCEAN: _("Ocean world"),
    Character.LAVA: _("Volcanic world"),
}


class Card(NamedTuple):
    """Its text is already translated."""

    title: str
    rows: tuple[tuple[str, str], ...] = ()
    text: str = ""


def world_cards(system: System, body: int, found: Discovery) -> tuple[Card, Card]:
    world, row, sites = system.bodies[body], system.table[body], sites_on(system, body)
    gravity, air = row["pull"] / world.radius**2 / STANDARD_GRAVITY, row["air_density"]
    facts = [
        (tr("Radius"), length_text(world.radius)),
        (tr("Gravity"), tr("{figure} g").format(figure=figure(gravity))),
        (tr("Day"), period_text(_day(system, body))),
    ]
    if world.orbit:
        name = tr("Year") if row["parent"] == STAR else tr("Orbit")
        facts.append((name, period_text(world.orbit.year)))
        thickness = tr("{figure} of Earth's").format(figure=figure(air / EARTH_AIR))
        thickness = thickness if air > TRACE else tr("A trace") if air else tr("None", "air")
        facts.append((tr("Air"), thickness if world.solid else tr("Bottomless")))
    if sites:
        visited = sum(site.key in found.sites for site in sites)
        facts.append((tr("Sites visited"), f"{visited}/{len(sites)}"))
    kind = tr(CHARACTERS[world.character])
    return Card(tr(world.title), tuple(facts)), Card(kind, text=tr(world.note))


def log_cards(system: System, site: Site) -> tuple[Card, Card]:
    angles = map(math.degrees, latitude_and_longitude(site.body_from_site.position))
    north, east = (tr_figures(f"{angle:+.1f}°") for angle in angles)
    world = tr(system.bodies[site.body].title)
    rows = (tr("World"), world), (tr("Latitude"), north), (tr("Longitude"), east)
    return Card(tr(site.kind.title), rows), Card(tr(site.find.title), text=tr(site.find.log))


def part_cards(found: Discovery) -> list[Card]:
    titles = part_titles().values()
    held = [(tr(title), str(n)) for title, n in zip(titles, found.parts, strict=False) if n]
    firsts = range(0, len(held), PARTS_A_CARD)
    return [Card(tr("Parts"), tuple(held[n : n + PARTS_A_CARD])) for n in firsts]


@lru_cache(8)
def draw_beside(card: Card, side: int, palette: Palette) -> Quads:
    """To the left of the globe, at -1, or to its right."""
    size = SIZE * palette.text_size
    middle = Panel.towards(side * (15.5 + WIDTH * size / 2), -6.0, 1.35).centre
    return draw_card(Panel.upright(middle, -side * YAW).enlarged(size), card, WIDTH, palette)


def draw_card(panel: Panel, card: Card, width: float, palette: Palette) -> Quads:
    """About the panel's middle."""
    lines, half = wrap(card.text, width), width / 2
    height = 4.2 + LEADING * (len(card.rows) + len(lines))
    y, size = height / 2 - 1.7, (width + 1.6, height)
    tall = min(1.5, max((width - 0.1) / max(text_width(card.title, 1.0), 1.0), 1.15))
    quads = [
        panel.plate((0, 0), size, 0.86),
        panel.box((0, 0), size, palette.plain, LINE, 0.85),
        panel.text((-half, y), shorten(card.title, width, tall), palette.bright, tall, Align.LEFT),
        panel.box((0, y - 1.4), (width, LINE / 2), faded(palette.plain, 0.4)),
    ]
    y -= 0.9
    for name, value in card.rows:
        y -= LEADING
        name = shorten(name, width - text_width(value) - 0.5)
        quads.append(panel.text((-half, y), name, palette.plain, align=Align.LEFT))
        quads.append(panel.text((half, y), value, palette.bright, align=Align.RIGHT))
    for text in lines:
        y -= LEADING
        quads.append(panel.text((-half, y), text, palette.plain, align=Align.LEFT))
    return b"".join(quads)


@lru_cache(2)
def draw_count(found: int, total: int, palette: Palette) -> Quads:
    panel = Panel.towards(0.0, 9.5, 1.5).enlarged(SIZE * palette.text_size, (0, -3))
    count, words = tr("{met} of {all}").format(met=found, all=total), tr("WORLDS FOUND")
    width = max(text_width(count, 2.6), text_width(words)) + 2.0
    return (
        panel.plate((0, 0.2), (width, 6.8), 0.86)
        + panel.text((0, 1.5), count, palette.bright, 2.6)
        + panel.text((0, -1.2), words, palette.plain)
        + panel.bar((0, -2.5), (width - 2.0, 0.3), found / total, palette.shield)
    )


def _day(system: System, body: int) -> float:
    """One turn against the stars."""
    return abs(math.tau / float(system.table[body]["meridian"][1]))
