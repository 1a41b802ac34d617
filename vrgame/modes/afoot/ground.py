"""What a player on foot may ask of the world between ticks. Asking changes nothing."""

from typing import Protocol

from vrgame.frame.afoot import Arc
from vrgame.maths.vector import Vec


class Ground(Protocol):
    """All is in the walker's space."""

    def aim(self, start: Vec, velocity: Vec) -> Arc:
        """Where a `Teleport` would lead."""

    def boarding(self) -> Vec:
        """Where a ship with no deck is climbed into from. This alone is in the ship's space."""

    def clear(self, start: Vec, end: Vec, radius: float) -> float:
        """The share of the way that a ball could go."""
