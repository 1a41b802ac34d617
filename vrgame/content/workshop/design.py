"""`Design`: the parts in a yard, and what joins them. It never changes; an edit makes a new one.

A thing's id is its row. A row that is not in use is all zeros, and no table ends with one, so equal
designs have equal bytes. A construction is all the parts that attachments join.
"""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from vrgame.content.workshop.stock import MOST_SLIDERS, Joint
from vrgame.maths.kernels import Table, kernel
from vrgame.maths.pose import Pose

MOST_PARTS, MOST_ATTACHMENTS, MOST_LINKS = 8192, 16384, 2048
PLACED = 1
"""The `state` of a row in use."""

PART = np.dtype(
    [
        ("state", "u1"),
        ("frozen", "u1"),  # the same throughout a construction
        ("stock", "i2"),  # this and the next index the `Catalogue`
        ("material", "i2"),
        ("stage", "i2"),
        ("position", "f8", 3),  # in the yard; an unfrozen part's is where it was let go
        ("orientation", "f8", 4),
        ("size", "f8", 3),
        ("settings", "f8", MOST_SLIDERS),  # in the order and the units of its stock's sliders
        ("idle", "f8"),  # its signal, from -1 to 1, while no control or link gives another
        ("paint", "u1", 4),  # sRGB, then 255 if it is painted
        ("latches", "u1"),  # a press of its key or button holds until the next
        ("reversed", "u1"),
        ("plus", "S48"),  # the control that raises its signal, as bindings are written
        ("minus", "S48"),
        ("name", "S64"),  # UTF-8; a construction goes by that of its first part that has one
    ],
    align=True,
)

ATTACHMENT = np.dtype(
    [
        ("state", "u1"),
        ("joint", "u1"),
        ("locked", "u1"),  # it is rigid for now, and keeps its `joint`
        ("parts", "i4", 2),
        ("position", "f8", (2, 3)),  # of its anchor in each part's space
        ("orientation", "f8", (2, 4)),
    ],
    align=True,
)

LINK = np.dtype([("state", "u1"), ("source", "i4"), ("target", "i4")], align=True)
"""One part's signal is another's."""


@dataclass(frozen=True, eq=False)
class Design:
    parts: Table = field(default_factory=lambda: np.zeros(0, PART))
    attachments: Table = field(default_factory=lambda: np.zeros(0, ATTACHMENT))
    links: Table = field(default_factory=lambda: np.zeros(0, LINK))

    @property
    def tables(self) -> tuple[Table, Table, Table]:
        return self.parts, self.attachments, self.links

    @cached_property
    def rows(self) -> Table:
        """Of the parts that there are."""
        return np.flatnonzero(self.parts["state"])

    @cached_property
    def construction_of(self) -> Table:
        """For each row, the first part of its construction, which is that one's id."""
        return self._groups(self.attachments["state"] != 0)

    @cached_property
    def lump_of(self) -> Table:
        """For each row, the first of the parts that are rigidly joined to it."""
        each = self.attachments
        is_rigid = (each["joint"] == Joint.FIXED) | (each["locked"] != 0)
        return self._groups((each["state"] != 0) & is_rigid)

    def pose(self, part: int) -> Pose:
        row = self.parts[part]
        return Pose(tuple(row["position"].tolist()), tuple(row["orientation"].tolist()))

    def _groups(self, joining: Table) -> Table:
        first = np.arange(len(self.parts), dtype=np.int32)
        _join(first, np.ascontiguousarray(self.attachments["parts"][joining]))
        return first


@kernel
def _join(first: Table, pairs: Table) -> None:
    """Union-find, with the lower row as each root."""
    for i in range(len(pairs)):
        a, b = pairs[i, 0], pairs[i, 1]
        while first[a] != a:
            first[a] = first[first[a]]
            a = first[a]
        while first[b] != b:
            first[b] = first[first[b]]
            b = first[b]
        first[max(a, b)] = min(a, b)
    for row in range(len(first)):
        first[row] = first[first[row]]
