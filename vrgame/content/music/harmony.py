"""Pitches and chords: their names, and the leading of voices from one chord to the next.

A pitch is a MIDI number: 60 is C4, the middle C.
"""

import re
from functools import cache
from itertools import combinations, pairwise
from typing import NamedTuple

from vrgame.errors import unknown

OCTAVE = 12
VOICES = 4
_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_NAME = "[A-G][#b]?"
PITCH = f"{_NAME}[0-8]"

QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "5": (0, 7, 7),
    "sus2": (0, 2, 7),
    "sus4": (0, 5, 7),
    "dim": (0, 3, 6),
    "aug": (0, 4, 8),
    "6": (0, 4, 7, 9),
    "m6": (0, 3, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "7sus4": (0, 5, 7, 10),
    "m7b5": (0, 3, 6, 10),
    "dim7": (0, 3, 6, 9),
    "add9": (0, 4, 7, 14),
    "madd9": (0, 3, 7, 14),
}
"""Semitones above the root of the root, the third, the fifth and any further note."""
DEGREES = {
    1: (0, 0),
    3: (1, 0),
    5: (2, 0),
    7: (3, 0),
    8: (0, 1),
    10: (1, 1),
    12: (2, 1),
    15: (0, 2),
}
"""Which of those a figure names, and in which octave."""

Voicing = tuple[int, ...]


class Chord(NamedTuple):
    root: int
    intervals: tuple[int, ...]
    bass: int

    @property
    def pitch_classes(self) -> frozenset[int]:
        return frozenset((self.root + interval) % OCTAVE for interval in self.intervals)

    def degree(self, figure: int, home: int) -> int:
        """A triad's `7` is its octave."""
        member, octaves = DEGREES[figure]
        return nearest(self.root, home) + (*self.intervals, OCTAVE)[member] + OCTAVE * octaves


def read_pitch(name: str) -> int:
    if not re.fullmatch(PITCH, name):
        raise ValueError(f"{name[:20]!r} is no pitch; write one as C4, F#3 or Bb5")
    return _semitones(name[:-1]) + OCTAVE * (int(name[-1]) + 1)


def spell(pitch: int) -> str:
    names = "C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"
    return f"{names[pitch % OCTAVE]}{pitch // OCTAVE - 1}"


def hertz(pitch: float) -> float:
    return float(440 * 2 ** ((pitch - 69) / OCTAVE))


def read_chord(symbol: str) -> Chord:
    match = re.fullmatch(rf"({_NAME})(\w*)(?:/({_NAME}))?", symbol)
    if not match:
        raise ValueError(f"{symbol[:20]!r} is no chord; write one as Dm, Bbmaj7 or C/E")
    root, quality, bass = match.groups()
    if quality not in QUALITIES:
        raise ValueError(unknown("kind of chord", quality, filter(None, QUALITIES)))
    return Chord(_semitones(root), QUALITIES[quality], _semitones(bass or root))


def nearest(pitch_class: int, home: int) -> int:
    return home + (pitch_class - home + 6) % OCTAVE - 6


@cache
def lead(last: Voicing, chord: Chord, home: int) -> Voicing:
    """The chord in four voices round `home`, each moving as little as it can from `last`."""
    wanted = chord.pitch_classes
    choices = [pitch for pitch in range(home - 13, home + 13) if pitch % OCTAVE in wanted]
    third = (chord.root + chord.intervals[1]) % OCTAVE

    def cost(voicing: Voicing) -> float:
        classes = [pitch % OCTAVE for pitch in voicing]
        gaps = [high - low for low, high in pairwise(voicing)]
        moves = list(zip(last, voicing, strict=False))
        parallels = sum(
            a != b and b - a == d - c and (c - a) % OCTAVE in (0, 7)
            for (a, b), (c, d) in combinations(moves, 2)
        )
        return (
            100 * len(wanted - set(classes))
            + sum(abs(new - old) for old, new in moves)
            + 1.5 * abs(sum(voicing) / VOICES - home)
            + 6 * parallels
            + 3 * (classes.count(third) - 1)
            + 8 * gaps.count(1)
            + 3 * (gaps[0] < 4)  # Close low voices are muddy.
            + 4 * (max(gaps[1:]) > 9)
        )

    return min(combinations(choices, VOICES), key=cost)


def _semitones(name: str) -> int:
    return _LETTERS[name[0]] + {"#": 1, "b": -1, "": 0}[name[1:]]
