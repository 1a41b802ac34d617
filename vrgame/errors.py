"""The failures that a user is told about in one line, without a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class BadInputError(Exception):
    """Something that the user typed or supplied is wrong. The command exits with 2."""


class UnavailableError(Exception):
    """The machine lacks something; the message has the cause and the cure. Exits with 1."""


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """Say that `name` is no known `what`, and which valid name is nearest."""
    nearest = get_close_matches(name[:80], sorted(known), n=1, cutoff=0)
    hint = f"; did you mean {nearest[0]!r}?" if nearest else ""
    return f"unknown {what} {name[:80]!r}{hint}"
