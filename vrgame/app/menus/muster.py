"""The skirmish page: the player picks a battle."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from vrgame.content.language import marked as _
from vrgame.content.language import tr
from vrgame.content.level import Difficulty, LoadedLevel
from vrgame.content.skirmish import FLYABLE, Skirmish, Theatre, skirmish_level
from vrgame.ui.page import Choice, Page, Stepper


class Dial(NamedTuple):
    label: str
    field: str
    steps: dict[Any, str]
    note: str


def _counts(*counts: int) -> dict[int, str]:
    return {count: f"{count:,}" for count in counts}


_SIDE = _counts(1, 4, 12, 30, 100, 250, 1000)
DIALS = (
    Dial(
        _("Ship"),
        "ship",
        {name: name.capitalize() for name in FLYABLE},
        _("Interceptors are quick. Bombers carry torpedoes. Gunships are large, with turrets."),
    ),
    Dial(
        _("Your side"),
        "friends",
        _SIDE,
        _("Ships, yours among them. Large fleets have capital ships."),
    ),
    Dial(_("Enemy"), "enemies", _SIDE, _("Ships against you.")),
    Dial(_("Asteroids"), "asteroids", _counts(0, 60, 250, 1000), _("Cover, and something to hit.")),
    Dial(
        _("Place"),
        "place",
        {place: place.value for place in Theatre},
        _("Where the battle is fought."),
    ),
    Dial(
        _("Difficulty"),
        "difficulty",
        dict(zip(Difficulty, (_("Easy"), _("Normal"), _("Hard")), strict=True)),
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
        shown = tr(dial.steps[getattr(self._skirmish, dial.field)])
        return Stepper(tr(dial.label), partial(self._turn, dial), shown, tr(dial.note))

    def _turn(self, dial: Dial, way: int) -> None:
        values = list(dial.steps)
        index = values.index(getattr(self._skirmish, dial.field)) + way
        self._skirmish = replace(self._skirmish, **{dial.field: values[index % len(values)]})
