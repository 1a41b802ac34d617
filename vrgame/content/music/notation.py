"""Reads the lines of a score, which are text with `|` between bars, into chords and notes."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from fractions import Fraction
from typing import NamedTuple

from vrgame.content.music import harmony
from vrgame.content.music.harmony import OCTAVE, Chord, Voicing, read_pitch, spell
from vrgame.content.music.instrument import Instrument
from vrgame.errors import unknown

MAX_BARS = 64
MAX_STEPS = 32
"""Of notes or chords in one bar of one line."""
SHORTEST = Fraction(1, 16)
DYNAMICS = {"pp": 0.3, "p": 0.42, "mp": 0.55, "mf": 0.7, "f": 0.85, "ff": 1.0}
_STRESSES = {"!": 1.0, "": 0.8, "?": 0.5}
_STROKES = {"X": "x!", "x": "x", "o": "x?", ".": "r"}
_FIGURES = "|".join(map(str, harmony.DEGREES))
_NOTE = re.compile(
    rf"({harmony.PITCH}|{_FIGURES}|b8|[bcrx])(?::(\d{{1,2}}/[1-9]\d?|\d?\.?\d{{1,3}}))?([!?]?)"
)
_PATTERN = re.compile(r"@([\w.]+)([+-]\d{1,2})?(?:\*(\d{1,2}))?")

Harmony = list[list[Chord]]
"""The chords of each bar, which share it equally."""


class Note(NamedTuple):
    beat: float
    """From the start of its section."""
    beats: float
    pitch: int
    stress: float


def read_chords(line: str) -> Harmony:
    bars: Harmony = []
    for number, bar in enumerate(line.split("|"), 1):
        with _in_bar(number):
            if number > MAX_BARS:
                raise ValueError(f"a section may have {MAX_BARS} bars at most")
            if not 0 < len(bar.split()) <= MAX_STEPS:
                raise ValueError(f"needs from 1 to {MAX_STEPS} chords")
            bars.append([harmony.read_chord(symbol) for symbol in bar.split()])
    return bars


def read_dynamics(line: str) -> list[float]:
    marks = line.split() or [""]
    for mark in marks:
        if mark not in DYNAMICS:
            raise ValueError(unknown("dynamic", mark, DYNAMICS))
    return [DYNAMICS[mark] for mark in marks]


def read_line(
    line: str, patterns: Mapping[str, str], chords: Harmony, beats: int, instrument: Instrument
) -> list[Note]:
    """A line that is shorter than its chords goes round again."""
    bars = _expanded(line, patterns)
    if len(chords) % len(bars):
        raise ValueError(f"its {len(bars)} bars do not go into the section's {len(chords)}")
    player = _Player(instrument, beats)
    notes: list[Note] = []
    for index, changes in enumerate(chords):
        text, shift = bars[index % len(bars)]
        with _in_bar(index + 1):
            notes += player.play(text, shift, changes, index * beats)
    return notes


class _Player:
    """Remembers what carries from bar to bar: the length of a note, and the voices of a chord."""

    def __init__(self, instrument: Instrument, beats: int) -> None:
        self._beats, self._home = beats, read_pitch(instrument.home)
        self._lowest, self._highest = map(read_pitch, instrument.range)
        self._length = Fraction(1)
        self._voicing: Voicing = ()

    def play(self, bar: str, shift: int, chords: list[Chord], first_beat: int) -> Iterator[Note]:
        at, span = Fraction(0), Fraction(self._beats, len(chords))
        for sign, length, stress in self._steps(bar):
            end = at + length
            while at < end:
                # A held bass or chord moves when the harmony does.
                chord, until = chords[at // span], end
                if sign[0] in "bc":
                    changes = (n for n in range(at // span, len(chords)) if chords[n] != chord)
                    until = min(end, next(changes, len(chords)) * span)
                for pitch in self._pitches(sign, chord):
                    sounded = self._within_range(pitch + shift)
                    yield Note(first_beat + float(at), float(until - at), sounded, stress)
                at = until

    def _steps(self, bar: str) -> list[tuple[str, Fraction, float]]:
        words = bar.split()
        if len(words) == 1 and set(words[0]) <= set(_STROKES):
            self._length = Fraction(self._beats, len(words[0]))
            words = [_STROKES[stroke] for stroke in words[0]]
        if len(words) > MAX_STEPS:
            raise ValueError(f"may have {MAX_STEPS} notes at most")
        steps = []
        for word in words:
            if not (match := _NOTE.fullmatch(word)):
                raise ValueError(f"{word[:20]!r} is no note; write one as F#4:1.5, 5:.5, c or r:2")
            self._length = Fraction(match[2] or self._length)
            if self._length < SHORTEST:
                raise ValueError(f"a note must last {SHORTEST} of a beat at least")
            steps.append((match[1], self._length, _STRESSES[match[3]]))
        total = sum(length for _, length, _ in steps)
        if steps and total != self._beats:
            raise ValueError(f"has {float(total):g} beats, not {self._beats}")
        return steps

    def _pitches(self, sign: str, chord: Chord) -> tuple[int, ...]:
        match sign:
            case "r":
                return ()
            case "x":
                return (self._home,)
            case "b" | "b8":
                return (harmony.nearest(chord.bass, self._home) + OCTAVE * (sign == "b8"),)
            case "c":
                self._voicing = harmony.lead(self._voicing, chord, self._home)
                return self._voicing
        return (chord.degree(int(sign), self._home) if sign.isdigit() else read_pitch(sign),)

    def _within_range(self, pitch: int) -> int:
        if not self._lowest <= pitch <= self._highest:
            ends = f"{spell(self._lowest)} to {spell(self._highest)}"
            raise ValueError(f"{spell(pitch)} is outside the instrument's range, {ends}")
        return pitch


def _expanded(line: str, patterns: Mapping[str, str]) -> list[tuple[str, int]]:
    """Each bar's text, and the semitones by which it is transposed."""
    bars: list[tuple[str, int]] = []
    for bar in line.split("|"):
        if not (match := _PATTERN.fullmatch(bar.strip())):
            bars.append((bar, 0))
        elif (name := match[1].lower()) in patterns:
            own = [(text, int(match[2] or 0)) for text in patterns[name].split("|")]
            bars += own[: MAX_BARS + 1] * max(int(match[3] or 1), 1)
        else:
            raise ValueError(unknown("pattern", name, patterns))
        if len(bars) > MAX_BARS:
            raise ValueError(f"a line may have {MAX_BARS} bars at most")
    return bars


@contextmanager
def _in_bar(number: int) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise ValueError(f"bar {number}: {error}") from None
