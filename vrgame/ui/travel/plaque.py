"""What a site has to say, hung beside it for whoever has walked up."""

from functools import lru_cache

from vrgame.content.finds import Find
from vrgame.content.language import tr
from vrgame.content.sites import sites_on
from vrgame.maths.vector import along, length, unit
from vrgame.ui.charts.cards import Card, draw_card
from vrgame.ui.outlook import to_seat
from vrgame.ui.palette import Palette
from vrgame.ui.quads import Quads
from vrgame.ui.stamps import SHEET, stamp
from vrgame.ui.travel.bulletin import reward_text
from vrgame.ui.travel.passage import Passage

READ_FROM = 8.0
"""Metres beyond the site's radius."""
HEIGHT = 1.9
WIDTH = 28.0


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
    card = Card(tr(find.title), text=tr(find.log) if find.log else reward_text(find.part))
    return draw_card(SHEET.enlarged(palette.text_size), card, WIDTH, palette)
