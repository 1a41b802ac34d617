"""How a level is to be flown: by whom, from which seed, for how long."""

from dataclasses import dataclass
from enum import StrEnum, auto
from pathlib import Path


class Pilot(StrEnum):
    HUMAN = auto()
    AUTO = auto()
    IDLE = auto()


@dataclass(frozen=True, kw_only=True)
class Plan:
    pilot: Pilot = Pilot.HUMAN
    seed: int = 0
    seconds: float | None = None
    """Of the world's time."""
    record: Path | None = None
