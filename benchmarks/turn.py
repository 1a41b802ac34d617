"""One contender's turn in a round, timed in the same way for all."""

from dataclasses import dataclass

EYE = (480, 540)
SETTLING = 3
"""Frames that start each turn untimed, since the others have had the processor's caches."""


@dataclass(frozen=True)
class Turn:
    frames_ms: list[float]
    hits: int
    renderer: str
