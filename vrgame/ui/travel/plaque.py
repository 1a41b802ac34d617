"""What a site has to say, hung beside it for whoever has walked up."""

from functools import lru_cache

from vrgame.content.finds import Find, part_titles
from vrgame.content.language import tr
from vrgame.content.sites import sites_on
from vrgame.maths.vector import along, length, unit
from vrgame.ui.charts.cards import Card, draw_card
from vrgame.ui.outlook import to_seat
from vrgame.ui.palette import Palette
from vrgame.ui.panel import Panel
from vrgame.ui.quads import Quads
from vrgame.ui.stamps import SHEET, stamp
from vrgame.ui.travel.passage import Passage

READ_FROM = 8.0
"""Metres beyond the site's radius."""
HEIGHT = 1.6
WIDTH, SIZE = 27.0, 1.25
ASIDE = 3.0
"""Degrees from the middle of the site to its near edge."""


def draw(passage: Passage) -> Quads:
    now, _, system, journey, sky = passage
    for site in sites_on(system, sky.near):
        if site.key in journey.discovery.sites:
            ground = site.body_from_site.position
            place = to_seat(
                now.outlook, sky.level_from_body.apply(along(ground, unit(ground), HEIGHT))
            )
            if 1.0 < length(place) < site.kind.radius + READ_FROM:
                return stamp(now, _card(site.find, now.palette), place)
    return b""


@lru_cache(2)
def _card(find: Find, palette: Palette) -> Quads:
    taken = ((tr("Taken aboard"), tr(part_titles()[find.part])),) if find.part else ()
    size, card = SIZE * palette.text_size, Card(tr(find.title), taken, tr(find.log))
    beside = Panel(SHEET.point((ASIDE + WIDTH * size / 2, 0.0)), SHEET.right, SHEET.up, True)
    return draw_card(beside.enlarged(size), card, WIDTH, palette)
