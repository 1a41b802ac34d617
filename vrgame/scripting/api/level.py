"""`game` and `level`: the player, objectives, the radio and the outcome."""

from typing import Annotated, Literal

from msgspec import Meta

from vrgame.content.language import tr
from vrgame.content.phrase import Phrase
from vrgame.content.workshop.soundness import FURTHEST
from vrgame.frame.commands import (
    LONGEST_WORDS,
    MOST_BRIEFED,
    MOST_COUNTED,
    MOST_NOTES,
    Announce,
    Brief,
    Decide,
    Note,
    Remember,
)
from vrgame.frame.works import STILL
from vrgame.maths.vector import clamp
from vrgame.scripting.faults import printable
from vrgame.scripting.requests import Number, Options, Point, Whole, Words, require_known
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
        walker, space = journey.walker if journey else None, venue.yard_from_walker
        position = Vector(*space.apply(walker.feet)) if walker and space else None
        seat = works.seat if works and works.seat != STILL else None
        kills = venue.latest.player.kills
        place = {"position": position, "on_map": venue.is_on_map()}
        return {"afoot": walker is not None, "seat": seat, "kills": kills, **place}

    def ground(self, point: Point) -> object:
        self._desk.charge(200)
        if not self._desk.venue.works:
            raise Refused(Phrase("Nothing can be built here"))
        x, y, z = (clamp(each, -FURTHEST, FURTHEST) for each in point)
        height, footing, water = self._desk.venue.ground((x, y, z))
        return {"position": Vector(x, height, z), "surface": footing.name.lower(), "water": water}

    def path(self, name: Words, metres: Number) -> object:
        self._desk.charge(200)
        paths = self._desk.venue.paths()
        curve = paths[require_known("path", name, paths)]
        (point,), ((east, south),), _ = curve.at(metres)
        place = {"position": Vector(*point), "direction": Vector(east, 0.0, south)}
        return {**place, "length": curve.length}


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

    def remember(self, name: Key, value: bool | Whole | Number | Words | None = None) -> None:
        desk, name, notes = self._desk, self._prefix + name, self._notes()
        if value is not None and len({name, *notes}) > MOST_NOTES:
            raise Refused(Phrase("There is too much to remember"))
        desk.send(Remember(*desk.now, name, printable(value) if isinstance(value, str) else value))

    def recall(self, name: Key) -> object:
        return self._notes().get(self._prefix + name, False)

    def radio(self, speaker: Words, text: Words) -> None:
        self._desk.send(Announce(*self._desk.now, printable(speaker), printable(text)))

    def win(self, why: Words) -> None:
        self._desk.send(Decide(*self._desk.now, True, printable(why)))

    def lose(self, why: Words) -> None:
        self._desk.send(Decide(*self._desk.now, False, printable(why)))

    def _notes(self) -> dict[str, Note]:
        """With those that are on their way to the world."""
        waiting = {e.name: e.value for e in self._desk.commands if isinstance(e, Remember)}
        notes = {**self._desk.venue.notes(), **waiting}
        return {name: value for name, value in notes.items() if value is not None}
