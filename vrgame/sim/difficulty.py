"""What each difficulty changes in a level."""

from typing import NamedTuple

from vrgame.content.level import Difficulty


class Handicap(NamedTuple):
    skill: float
    """Added to every enemy's."""
    armour: float
    """Multiplies the player's."""
    hunters: int
    """More than this many go after the player only if there is nobody else."""
    allure: float
    """Multiplies the player's distance when one of those chooses a foe, after the first."""


HANDICAPS = {
    Difficulty.EASY: Handicap(-0.15, 1.6, 1, 1.0),
    Difficulty.NORMAL: Handicap(0.0, 1.0, 2, 1.0),
    Difficulty.HARD: Handicap(0.4, 0.4, 4, 0.3),
}
