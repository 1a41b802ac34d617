"""One contender's turn in a round, timed in the same way for all."""

import os
from dataclasses import dataclass

EYE = (480, 540)
SETTLING = 3
"""Frames that start each turn untimed, since the others have had the processor's caches."""


@dataclass(frozen=True)
class Turn:
    frames_ms: list[float]
    hits: int
    renderer: str


def choose_driver(rasterising: bool) -> None:
    """Mesa reads this once, so it must come before the process's first context."""
    os.environ["GALLIUM_NOOP"] = "0" if rasterising else "1"
