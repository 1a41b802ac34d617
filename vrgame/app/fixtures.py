"""Which holograms a level has besides the flight instruments."""

from vrgame.app.session import Session
from vrgame.content.decks import deck_of
from vrgame.modes.charts.anchors import TablePlace
from vrgame.modes.charts.system_map import SystemMap
from vrgame.modes.charts.table import ChartTable
from vrgame.modes.fixtures import Fixture, Fixtures
from vrgame.ui.palette import Palette


def fixtures_of(session: Session, palette: Palette, *more: Fixture | None) -> Fixtures:
    level = session.loaded.level
    if not level.explores:
        return Fixtures()
    deck = deck_of(level.player.ship)
    table = TablePlace(deck.table) if deck else None
    chart = SystemMap(level, palette, table)
    each: list[Fixture] = [chart]
    if table:
        each.append(ChartTable(level.place.worlds, table, chart, palette))
    return Fixtures([*each, *filter(None, more)])
