"""The skirmish page: the player picks a battle."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from vrgame.app.menus.host import Host
from vrgame.app.menus.offers import blueprint_files, offer_of
from vrgame.content.language import marked as _
from vrgame.content.language import tr, tr_count
from vrgame.content.level import Difficulty
from vrgame.content.skirmish import FLYABLE, Skirmish, Theatre, skirmish_level
from vrgame.ui.page import Choice, Page, Stepper


class Dial(NamedTuple):
    label: str
    field: str
    steps: Sequence[Any]
    name: Callable[[Any], str]
    """Of a step, as the player reads it."""
    note: str


def count_ships(count: int) -> str:
    return tr_count("{count:,} ship", "{count:,} ships", count)


def _count_rocks(count: int) -> str:
    return tr_count("{count:,} rock", "{count:,} rocks", count)


_SIDE = (1, 4, 12, 30, 100, 250, 1000)
_SHIPS = dict(
    zip(FLYABLE, (_("Interceptor"), _("Fighter"), _("Bomber"), _("Gunship")), strict=True)
)
_OF_SHIPS = _("Interceptors are quick. Bombers carry torpedoes. Gunships are large, with turrets.")
_OF_BLUEPRINTS = _("A blueprint from the workshop. Any that can fly is offered here.")
_DIFFICULTIES = dict(zip(Difficulty, (_("Easy"), _("Normal"), _("Hard")), strict=True))
DIALS = (
    Dial(
        _("Your side"),
        "friends",
        _SIDE,
        count_ships,
        _("Yours is among them. Large fleets have capital ships."),
    ),
    Dial(_("Enemy"), "enemies", _SIDE, count_ships, _("How many are against you.")),
    Dial(
        _("Asteroids"),
        "asteroids",
        (0, 60, 250, 1000),
        _count_rocks,
        _("Cover, and something to hit."),
    ),
    Dial(
        _("Place"),
        "place",
        tuple(Theatre),
        lambda place: tr(place.value),
        _("Where the battle is fought."),
    ),
    Dial(
        _("Difficulty"),
        "difficulty",
        tuple(Difficulty),
        lambda difficulty: tr(_DIFFICULTIES[difficulty]),
        _("On hard, a pilot who does not manoeuvre does not last."),
    ),
)


class Muster:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._skirmish = Skirmish()
        self._ship: str | Path = self._skirmish.ship
        self._title = _SHIPS[self._skirmish.ship]

    def page(self) -> Page:
        launch = Choice(tr("Launch"), lambda: self._host.launch(skirmish_level(self._skirmish)))
        note = _OF_BLUEPRINTS if self._skirmish.construction else _OF_SHIPS
        ship = Stepper(tr("Ship"), self._change_ship, tr(self._title), tr(note))
        return Page(tr("Skirmish"), (launch, ship, *map(self._stepper, DIALS)))

    def _change_ship(self, way: int) -> None:
        """The game's ships, and then the blueprints that fly."""
        ships: list[str | Path] = [*FLYABLE, *blueprint_files()]
        index = ships.index(self._ship) if self._ship in ships else 0
        ahead = [ships[(index + step * way) % len(ships)] for step in range(1, len(ships))]
        if isinstance(ahead[0], str):
            self._take_first(ahead)
        else:
            self._host.wait_on(partial(self._take_first, ahead), skirmish_level(Skirmish()).level)

    def _take_first(self, ships: Sequence[str | Path]) -> None:
        for ship in ships:
            self._ship = ship
            if isinstance(ship, str):
                self._skirmish = replace(self._skirmish, ship=ship, construction=None)
                self._title = _SHIPS[ship]
                return
            if offer := offer_of(ship):
                self._skirmish = replace(self._skirmish, construction=offer.enclosure)
                self._title = offer.title
                return

    def _stepper(self, dial: Dial) -> Stepper:
        shown = dial.name(getattr(self._skirmish, dial.field))
        return Stepper(tr(dial.label), partial(self._turn, dial), shown, tr(dial.note))

    def _turn(self, dial: Dial, way: int) -> None:
        values = dial.steps
        index = values.index(getattr(self._skirmish, dial.field)) + way
        self._skirmish = replace(self._skirmish, **{dial.field: values[index % len(values)]})
