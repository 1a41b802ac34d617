"""The models that a level draws besides its ships and the cockpit's controls."""

from vrgame.content.cockpit import PIECE_MODELS
from vrgame.content.decks import deck_of
from vrgame.content.finds import site_kinds
from vrgame.content.fleet import Fleet
from vrgame.content.hangars import hangar_of
from vrgame.content.level import Level
from vrgame.content.parts import parts_of
from vrgame.content.racing.course import MODELS as RACE_MODELS

CABLE, WORK_FLOOR = "cable", "work-floor"


def props_of(level: Level) -> tuple[str, ...]:
    """They come last among `likeness.drawn_models`."""
    names: list[str] = []
    if level.explores and (deck := deck_of(level.player.ship)):
        names += deck.models
        names += (part.leg.strut for part in parts_of(level.player.ship) if part.leg)
    if level.explores:
        names += (kind.model for kind in site_kinds().values())
        names += workshop_models()
        names += map_models(level.place.map) if level.place.map else ()
        names += RACE_MODELS if level.race else ()
        hangars = filter(None, map(hangar_of, level.ship_names))
        names += (each.model for hangar in hangars for each in hangar.furniture)
    return tuple(dict.fromkeys(names))


def map_models(name: str) -> tuple[str, ...]:
    from vrgame.content.landscaping.checking import load_map

    return load_map(name).models


def workshop_models() -> tuple[str, ...]:
    from vrgame.content.workshop.catalogue import load_catalogue
    from vrgame.content.workshop.suspension import LIMB_MODELS

    stock = load_catalogue().stock
    moving = (each.moving.model for each in stock if each.moving)
    spun = (each.wheel.spun for each in stock if each.wheel and each.wheel.spun)
    own = (each.model for each in stock)
    return tuple(dict.fromkeys((*own, *moving, *spun, *LIMB_MODELS, CABLE, WORK_FLOOR)))


def prop_models(level: Level, fleet: Fleet) -> dict[str, int]:
    """What an instance calls each."""
    first = len(fleet.model_names) + len(fleet.assemblies) + len(PIECE_MODELS)
    return {name: first + index for index, name in enumerate(props_of(level))}
