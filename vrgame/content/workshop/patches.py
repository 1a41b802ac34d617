"""A change to a design, as a command carries it and the history keeps it."""

from msgspec import Struct


class Patch(Struct, frozen=True, array_like=True, gc=False):
    table: int
    """Of `Design.tables`."""
    field: str
    rows: bytes
    """32-bit."""
    values: bytes


Delta = tuple[Patch, ...]
