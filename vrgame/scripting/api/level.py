"""`game` and `level`: the player, objectives, the radio and the outcome."""

from typing import Annotated, Literal

from msgspec import Meta

from vrgame.content.language import tr
from vrgame.content.phrase import Phrase
from vrgame.frame.commands import LONGEST_WORDS, MOST_BRIEFED, MOST_COUNTED, Announce, Brief, Decide
from vrgame.frame.snapshot import NOBODY
from vrgame.frame.works import STILL
from vrgame.scripting.faults import printable
from vrgame.scripting.requests import Options, Words
from vrgame.scripting.values import Vector
from vrgame.scripting.venue import Desk
from vrgame.workshop.refusal import Refused

Key = Annotated[str, Meta(min_length=1, max_length=64)]
Count = Annotated[int, Meta(ge=0, le=MOST_COUNTED)]


class Objective(Options, frozen=True):
    text: Annotated[str, Meta(min_length=1, max_length=LONGEST_WORDS)]
    state: Literal["running", "won", "lost"] = "running"
    done: Count = 0
    total: Count = 0


class Game:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def say(self, text: Words) -> None:
        self._desk.charge(500)
        self._desk.said.append(printable(text))

    def can_build(self) -> object:
        return self._desk.venue.can_build

    def player(self) -> object:
        venue = self._desk.venue
        works, journey = venue.works, venue.latest.journey
        walker, position = journey.walker if journey else None, None
        if works and walker and walker.aboard == works.carrier:
            feet, floor = walker.feet, works.floor_from_yard
            space = venue.latest.sky.level_from_body @ floor if walker.aboard == NOBODY else floor
            position = Vector(*space.inverse().apply(feet))
        seat = works.seat if works and works.seat != STILL else None
        kills = venue.latest.player.kills
        return {"afoot": walker is not None, "position": position, "seat": seat, "kills": kills}


class Level:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._prefix = desk, f"{desk.name[:100]}/"

    def get(self) -> object:
        venue = self._desk.venue
        title, state = tr(venue.loaded.level.title), venue.latest.outcome.name.lower()
        return {"name": venue.loaded.name, "title": title, "state": state}

    def objectives(self) -> object:
        return {
            name.removeprefix(self._prefix): {
                **{"text": goal.text, "state": goal.outcome.name.lower()},
                **{"done": goal.done, "total": goal.total},
            }
            for name, goal in self._desk.venue.objectives().items()
            if name.startswith(self._prefix)
        }

    def objective(self, name: Key, objective: Objective | None = None) -> None:
        desk, name = self._desk, self._prefix + name
        if objective is None:
            desk.send(Brief(*desk.now, name))
            return
        waiting = (each for each in desk.commands if isinstance(each, Brief) and each.text)
        if len({name, *desk.venue.objectives(), *(each.name for each in waiting)}) > MOST_BRIEFED:
            raise Refused(Phrase("There are too many objectives"))
        text, won = printable(objective.text), {"won": True, "lost": False}.get(objective.state)
        desk.send(Brief(*desk.now, name, text, won, objective.done, objective.total))

    def radio(self, speaker: Words, text: Words) -> None:
        self._desk.send(Announce(*self._desk.now, printable(speaker), printable(text)))

    def win(self, why: Words) -> None:
        self._desk.send(Decide(*self._desk.now, True, printable(why)))

    def lose(self, why: Words) -> None:
        self._desk.send(Decide(*self._desk.now, False, printable(why)))
