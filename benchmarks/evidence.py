"""What shows that a contender does its work: its pictures, and what struck what."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Picture = NDArray[np.uint8]
"""Rows of RGB, with the eyes side by side."""

LEAST = 20
"""Of each thing counted, to pass."""
VISIBLE = 16
"""The change in a colour, out of 255, at which a pixel counts."""


@dataclass(frozen=True)
class Evidence:
    first: Picture
    without_shadows: Picture
    """The same moment as `first`."""
    second: Picture
    without_ships: Picture
    """The same moment as `second`, with only the viewer's own ship."""
    hits: int
    contacts: int

    def counts(self) -> dict[str, int]:
        """Pixels are counted in whichever eye has fewer."""
        left, right = np.hsplit(self.first, 2)
        return {
            "pixels that differ between the eyes": int(_changed(left, right).sum()),
            "pixels of other ships": _in_each_eye(_changed(self.second, self.without_ships)),
            "pixels in shadow": _in_each_eye(_darker(self.first, self.without_shadows)),
            "pixels that moved": _in_each_eye(_changed(self.first, self.second)),
            "hits": self.hits,
            "contacts": self.contacts,
        }


def lacking(counts: dict[str, int]) -> list[str]:
    return [what for what, count in counts.items() if count < LEAST]


def _darker(picture: Picture, other: Picture) -> NDArray[np.bool_]:
    return np.asarray((other.astype(int) - picture).max(axis=2) >= VISIBLE)


def _changed(picture: Picture, other: Picture) -> NDArray[np.bool_]:
    return _darker(picture, other) | _darker(other, picture)


def _in_each_eye(pixels: NDArray[np.bool_]) -> int:
    return min(int(eye.sum()) for eye in np.hsplit(pixels, 2))
