"""Decides which cell of which piece is played next."""

from collections.abc import Sequence
from typing import NamedTuple

from vrgame.content.music.mood import Mood
from vrgame.content.music.repertoire import Piece


class Place(NamedTuple):
    mood: Mood
    step: int
    """Counts the cells of all the mood's pieces, one after another."""


class Programme:
    def __init__(self, pieces: Sequence[Piece]) -> None:
        self._cells = {
            mood: [(p, cell) for p in pieces if p.mood is mood for cell in range(len(p.cells))]
            for mood in Mood
        }
        self._heard = dict.fromkeys(Mood, -1)

    def cell_at(self, place: Place) -> tuple[Piece, int]:
        return self._cells[place.mood][place.step]

    def hear(self, place: Place) -> None:
        self._heard[place.mood] = place.step

    def drop(self, piece: Piece) -> None:
        """Places of its mood mean nothing after this."""
        self._cells[piece.mood] = [c for c in self._cells[piece.mood] if c[0] is not piece]
        self._heard[piece.mood] = -1

    def after(self, last: Place | None, mood: Mood) -> Place | None:
        """What follows `last` when `mood` is wanted; None if mods have left it no piece."""
        if last and (last.mood is mood or self._must_finish_phrase(last, mood)):
            return Place(last.mood, (last.step + 1) % len(self._cells[last.mood]))
        return self._entry(mood) if self._cells[mood] else None

    def _must_finish_phrase(self, last: Place, mood: Mood) -> bool:
        piece, cell = self.cell_at(last)
        return mood < last.mood and not last.mood.is_ending and not piece.cells[cell]["cadence"]

    def _entry(self, mood: Mood) -> Place:
        """The next section after the one last heard. An ending starts a piece from its top."""
        cells, first = self._cells[mood], self._heard[mood] + 1
        for step in [*range(first, len(cells)), *range(first)]:
            piece, cell = cells[step]
            if cell == 0 if mood.is_ending else piece.cells[cell]["entry"]:
                return Place(mood, step)
        return Place(mood, 0)
