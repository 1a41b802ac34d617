"""The settings that kernels' modules read, kept apart so that a new option recompiles nothing."""

from enum import Enum

from vrgame.content.fields import Section, Share


class Aids(Section, frozen=True):
    """What the ship does for its pilot."""

    stabilisers: bool = True
    auto_aim: Share = 0.7
    fixed_guns: bool = False


class Hearing(Enum):
    ARCADE = "arcade"
    """Space carries sound, as it does in a film."""
    REALISTIC = "realistic"
    """Only air and touching solids do."""
