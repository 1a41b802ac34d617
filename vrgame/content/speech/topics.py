"""The situations that are spoken of, and the ways by which a voice comes."""

from enum import Enum, IntEnum


class Channel(Enum):
    RADIO = "radio"
    CABIN = "cabin"


class Topic(IntEnum):
    MISSILE = 0
    HULL_CRITICAL = 1
    SHIELD_DOWN = 2
    TURNING_BACK = 3
    BOUNDARY = 4
    HULL_DAMAGED = 5
    SHIELD_LOW = 6
    OVERHEATED = 7
    ENERGY_LOW = 8
    NO_DECOYS = 9
    NO_WARHEADS = 10
    SHIELD_RESTORED = 11
    OWN_KILL = 12
    """From here on, a wingman speaks."""
    UNDER_FIRE = 13
    FRIENDLY_FIRE = 14
    YOUR_KILL = 15
    PART_SHOT_OFF = 16
    YOU_ARE_HIT = 17
    COLLISION = 18
    WINGMAN_LOST = 19
    ENEMIES_ARRIVE = 20
    CAPITAL_ARRIVES = 21
    CAPITAL_DOWN = 22
    CAPITAL_LOST = 23
    LULL = 24
    COVER_ME = 25
    ATTACK_MY_TARGET = 26
    FORM_UP = 27
    NO_TARGET = 28
    VICTORY = 29
    DEFEAT = 30
    YOU_ARE_LOST = 31

    @property
    def key(self) -> str:
        return self.name.lower().replace("_", "-")


WARNINGS = tuple(topic for topic in Topic if topic < Topic.OWN_KILL)
