"""The layers that an expedition has, and a battle does without."""

from collections.abc import Callable

from vrgame.content.colours import Colours
from vrgame.content.decks import deck_of
from vrgame.content.fleet import Assembly, Fleet
from vrgame.content.level import Level
from vrgame.content.props import prop_models
from vrgame.content.racing.course import course_of
from vrgame.content.terrain.relief import map_on
from vrgame.content.workshop.catalogue import load_catalogue
from vrgame.frame.emissions import Emissions
from vrgame.frame.snapshot import Snapshot
from vrgame.present.constructions.floors import Floors
from vrgame.present.constructions.layer import Constructions
from vrgame.present.constructions.shelter import Shelter
from vrgame.present.decks import Decks
from vrgame.present.effects.downwash import Downwash
from vrgame.present.furnishings import Furnishings
from vrgame.present.gates import Gates
from vrgame.present.layers import Layer
from vrgame.present.rovers.layer import Trails
from vrgame.present.sites import Sites


def layers_of(
    level: Level,
    fleet: Fleet,
    ship: Assembly,
    look: Colours,
    first: Snapshot,
    emissions: Callable[[], Emissions],
) -> list[Layer]:
    models, deck = prop_models(level, fleet), deck_of(level.player.ship)
    laid = map_on(level.place.worlds, level.place.row)
    shelter = Shelter(deck, deck.bay) if deck and deck.bay is not None else None
    return [
        *([Decks(deck, ship, models, look)] if deck else []),
        Sites(level, fleet),
        *([Furnishings(laid, models)] if laid else []),
        Downwash(level.place.worlds, ship, emissions),
        *([Gates(course_of(level), models)] if level.race else []),
        Constructions(load_catalogue(), models, look, Floors(fleet, first, models), shelter),
        Trails(level.place.worlds, load_catalogue(), emissions),
    ]
