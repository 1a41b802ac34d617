"""`Discovery`: what the player has found."""

from msgspec import Struct


class Discovery(Struct, frozen=True, gc=False):
    bodies: tuple[int, ...] = ()
    """In the order in which they were found."""
    scan: float | None = None
    """From 0 to 1, while one is under way."""
