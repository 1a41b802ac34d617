"""The skirmish page: the player picks a battle."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from vrgame.content.level import Difficulty, LoadedLevel
from vrgame.content.skirmish import FLYABLE, Skirmish, Theatre, skirmish_level
from vrgame.ui.menu import Menu
from vrgame.ui.page import Choice, Page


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
        "Ship",
        "ship",
        {name: name.capitalize() for name in FLYABLE},
        "Interceptors are quick. Bombers carry torpedoes. Gunships are large, with turrets.",
    ),
    Dial(
        "Your side", "friends", _SIDE, "Ships, yours among them. Large fleets have capital ships."
    ),
    Dial("Enemy", "enemies", _SIDE, "Ships against you."),
    Dial("Asteroids", "asteroids", _counts(0, 60, 250, 1000), "Cover, and something to hit."),
    Dial(
        "Place", "place", {place: place.value for place in Theatre}, "Where the battle is fought."
    ),
    Dial(
        "Difficulty",
        "difficulty",
        {level: level.name.capitalize() for level in Difficulty},
        "On hard, a pilot who does not manoeuvre does not last.",
    ),
)


class Muster:
    def __init__(
        self, menu: Menu, launch: Callable[[LoadedLevel], None], back: Callable[[], None]
    ) -> None:
        self._menu, self._launch, self._back = menu, launch, back
        self._skirmish = Skirmish()

    def show(self) -> None:
        choices = [Choice("Launch", lambda: self._launch(skirmish_level(self._skirmish)))]
        for dial in DIALS:
            value = dial.steps[getattr(self._skirmish, dial.field)]
            choices.append(Choice(dial.label, partial(self._turn, dial), value, dial.note))
        self._menu.show(Page("Skirmish", (*choices, Choice("Back", self._back)), back=self._back))

    def _turn(self, dial: Dial) -> None:
        values = list(dial.steps)
        following = values[(values.index(getattr(self._skirmish, dial.field)) + 1) % len(values)]
        self._skirmish = replace(self._skirmish, **{dial.field: following})
        self.show()
