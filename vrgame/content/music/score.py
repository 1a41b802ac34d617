"""A piece as its file describes it: a mood, a tempo, and sections of chords and lines."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, NamedTuple

from msgspec import Meta, field

from vrgame.content.fields import FieldError, Format, Name, Section, Text
from vrgame.content.music.instrument import Instrument, load_instrument
from vrgame.content.music.mood import Mood
from vrgame.content.music.notation import Harmony, Note, read_chords, read_dynamics, read_line
from vrgame.content.reading import Place
from vrgame.errors import BadInputError

MAX_SECONDS = 600
MAX_NOTES = 30_000
SHORTEST_CELL = 2.0
"""Seconds. Bars that are shorter are played in twos or threes."""


class Passage(Section, frozen=True):
    """A section of a piece."""

    name: Name
    chords: str
    play: Annotated[dict[str, str | list[str]], Meta(min_length=1, max_length=24)]
    """A line, or several, for each instrument."""
    dynamics: Text = "mf"
    """Marks, spread evenly from its start to its end."""
    entry: bool = True
    """Whether the music may come in here from another mood."""


class Part(NamedTuple):
    instrument: Instrument
    notes: list[Note]


class Arrangement(NamedTuple):
    """A section, written out in full."""

    chords: Harmony
    dynamics: list[float]
    parts: dict[str, Part]


class Score(Section, frozen=True):
    """With no sections, it describes the recording of the same name beside it."""

    format: Format
    mood: Mood
    tempo: Annotated[float, Meta(ge=40, le=240)]
    """Beats a minute."""
    beats: Annotated[int, Meta(ge=2, le=8)] = 4
    phrase: Annotated[int, Meta(ge=1, le=16)] = 4
    """Bars."""
    level: Annotated[float, Meta(ge=-20, le=6)] = 0.0
    """Decibels above its mood's usual loudness."""
    pattern: dict[str, str] = field(default_factory=dict)
    section: Annotated[tuple[Passage, ...], Meta(max_length=32)] = ()
    form: Annotated[tuple[Name, ...], Meta(max_length=64)] = ()
    """Sections in the order of playing, if that is not the order of writing."""

    def __post_init__(self) -> None:
        names = [section.name for section in self.section]
        for index, name in enumerate(names):
            if name in names[:index]:
                raise FieldError(("section", index, "name"), f"{name!r} is given twice")
        for index, name in enumerate(self.form):
            if name not in names:
                raise FieldError(("form", index), f"no section is named {name!r}")
        bars = sum(len(arranged.chords) for arranged in self.arrange())
        if bars * self.bar > MAX_SECONDS:
            raise ValueError(f"lasts {bars * self.bar:.0f} s; the limit is {MAX_SECONDS} s")

    @property
    def bar(self) -> float:
        """Seconds."""
        return self.beats * 60 / self.tempo

    @property
    def bars_per_cell(self) -> int:
        return math.ceil(SHORTEST_CELL / self.bar)

    def arrange(self) -> Iterator[Arrangement]:
        count, instruments = 0, {}
        for index, section in enumerate(self.section):
            with _at(("section", index, "chords")):
                chords = read_chords(section.chords)
            with _at(("section", index, "dynamics")):
                dynamics = read_dynamics(section.dynamics)
            parts = {}
            for name, lines in section.play.items():
                with _at(("section", index, "play", name)):
                    if name not in instruments:
                        instruments[name] = load_instrument(name)
                    part = parts[name] = Part(instruments[name], [])
                    for line in [lines] if isinstance(lines, str) else lines:
                        notes = read_line(line, self.pattern, chords, self.beats, part.instrument)
                        part.notes.extend(notes)
                        if (count := count + len(notes)) > MAX_NOTES:
                            raise ValueError(f"a piece may have {MAX_NOTES} notes at most")
            yield Arrangement(chords, dynamics, parts)


@contextmanager
def _at(place: Place) -> Iterator[None]:
    try:
        yield
    except (ValueError, BadInputError) as error:
        raise FieldError(place, str(error)) from None
