"""`Draft`: a design while an action changes it, and the ways in which actions name its rows."""

from collections.abc import Sequence

import numpy as np

from vrgame.content.phrase import Phrase
from vrgame.content.workshop.deltas import grown, trimmed
from vrgame.content.workshop.design import MOST_ATTACHMENTS, MOST_LINKS, MOST_PARTS, Design
from vrgame.maths.kernels import Table
from vrgame.workshop.refusal import Refused

Rows = Sequence[int] | Table
PARTS, ATTACHMENTS, LINKS = range(3)
NONE = np.zeros(0, np.int32)

_LIMITS = (
    (MOST_PARTS, Phrase("There is room here for only {most:,} parts")),
    (MOST_ATTACHMENTS, Phrase("There is room here for only {most:,} attachments")),
    (MOST_LINKS, Phrase("There is room here for only {most:,} links")),
)
_GONE = Phrase("There is no such part"), Phrase("There is no such attachment")


class Draft:
    """A table is copied when it is first written to."""

    def __init__(self, design: Design) -> None:
        self._original, self._tables = design, list(design.tables)

    @property
    def design(self) -> Design:
        """As it is so far. Later writes show through."""
        pairs = list(zip(self._tables, self._original.tables, strict=True))
        if all(own is original for own, original in pairs):
            return self._original
        return Design(*(own if own is original else trimmed(own) for own, original in pairs))

    @property
    def parts(self) -> Table:
        return self._own(PARTS)

    @property
    def attachments(self) -> Table:
        return self._own(ATTACHMENTS)

    @property
    def links(self) -> Table:
        return self._own(LINKS)

    def add(self, table: int, new: Table) -> Table:
        """Into the lowest rows that are free, which it returns."""
        if not len(new):
            return NONE
        old, (most, why) = self._tables[table], _LIMITS[table]
        free = np.flatnonzero(old["state"] == 0)[: len(new)]
        end = len(old) + len(new) - len(free)
        if end > most:
            raise Refused(why.filled(most=most))
        rows = np.concatenate([free, np.arange(len(old), end)]).astype(np.int32)
        self._tables[table] = grown(old, end)
        _as_bytes(self._tables[table])[rows] = _as_bytes(new)
        return rows

    def remove(self, table: int, rows: Table) -> None:
        if len(rows):
            _as_bytes(self._own(table))[rows] = 0

    def _own(self, table: int) -> Table:
        if self._tables[table] is self._original.tables[table]:
            self._tables[table] = grown(self._tables[table])
        return self._tables[table]


def taken(table: Table, rows: Table) -> Table:
    """A copy of those rows. Unlike indexing, it is quick and keeps the padding at zero."""
    return _as_bytes(table).take(rows, axis=0).reshape(-1).view(table.dtype)


def existing(design: Design, rows: Rows, table: int = PARTS) -> Table:
    """In order, and each once."""
    state, wanted = design.tables[table]["state"], np.asarray(rows, np.int64).reshape(-1)
    if len(wanted) and not (wanted.min() >= 0 and wanted.max() < len(state)):
        raise Refused(_GONE[table])
    if not state[wanted].all():
        raise Refused(_GONE[table])
    return np.flatnonzero(marked(len(state), wanted)).astype(np.int32)


def marked(length: int, rows: Rows) -> Table:
    marks = np.zeros(length, np.bool_)
    marks[np.asarray(rows, np.intp)] = True
    return marks


def whole(design: Design, parts: Rows) -> Table:
    """Every part of the constructions that these are in."""
    of = design.construction_of
    return np.flatnonzero(marked(len(of), of[np.asarray(parts, np.intp)])[of]).astype(np.int32)


def ends_among(design: Design, parts: Rows) -> Table:
    """For each attachment's row, how many of its two parts are among these."""
    each, among = design.attachments, marked(len(design.parts), parts).view(np.uint8)
    ends: Table = (among[each["parts"][:, 0]] + among[each["parts"][:, 1]]) * each["state"]
    return ends


def _as_bytes(table: Table) -> Table:
    return np.ascontiguousarray(table).view(np.uint8).reshape(len(table), table.itemsize)
