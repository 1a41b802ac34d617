"""`Mood`: what a piece of music is for."""

from enum import IntEnum


class Mood(IntEnum):
    CALM = 0
    TENSION = 1
    BATTLE = 2
    VICTORY = 3
    DEFEAT = 4

    @property
    def is_ending(self) -> bool:
        return self >= Mood.VICTORY
