"""The skirmish page: the player picks a battle."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from vrgame.content.language import marked as _
from vrgame.content.language import tr, tr_count
from vrgame.content.level import Difficulty, LoadedLevel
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
_DIFFICULTIES = dict(zip(Difficulty, (_("Easy"), _("Normal"), _("Hard")), strict=True))
DIALS = (
    Dial(
        _("Ship"),
        "ship",
        FLYABLE,
        lambda ship: tr(_SHIPS[ship]),
        _("Interceptors are quick. Bombers carry torpedoes. Gunships are large, with turrets."),
    ),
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
    def __init__(self, launch: Callable[[LoadedLevel], None]) -> None:
        self._launch = launch
        self._skirmish = Skirmish()

    def page(self) -> Page:
        launch = Choice(tr("Launch"), lambda: self._launch(skirmish_level(self._skirmish)))
        return Page(tr("Skirmish"), (launch, *map(self._stepper, DIALS)))

    def _stepper(self, dial: Dial) -> Stepper:
        shown = dial.name(getattr(self._skirmish, dial.field))
        return Stepper(tr(dial.label), partial(self._turn, dial), shown, tr(dial.note))

    def _turn(self, dial: Dial, way: int) -> None:
        values = dial.steps
        index = values.index(getattr(self._skirmish, dial.field)) + way
        self._skirmish = replace(self._skirmish, **{dial.field: values[index % len(values)]})
