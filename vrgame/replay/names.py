"""Finds a save's bodies, sites and parts by name, since a mod or a release may renumber them."""

from typing import NamedTuple

import numpy as np

from vrgame.content.finds import part_titles
from vrgame.content.sites import MOST, sites_on
from vrgame.content.system import System
from vrgame.frame.snapshot import NOBODY
from vrgame.maths.kernels import Table
from vrgame.replay.columns import Columns, column_of

ROWS = {
    "bodies_found": "bodies",
    "sights": "bodies",
    "sites_reached": "sites",
    "inventory": "parts",
}
"""The tables that have a row for each of something."""
INDEXES = {
    ("frame", "near"): "bodies",
    ("home", "body"): "bodies",
    ("course", "body"): "bodies",
    ("notice", "body"): "bodies",
    ("scanner", "subject"): "bodies",
    ("scanner", "beside"): "sites",
}
"""The fields that hold the index of one."""


class Names(NamedTuple):
    """The index of each, by its name."""

    bodies: dict[str, int]
    sites: dict[str, int]
    parts: dict[str, int]


def names_in(system: System) -> Names:
    bodies = {name: index for index, name in enumerate(system.names)}
    sites = {site.name: site.key for body in bodies.values() for site in sites_on(system, body)}
    return Names(bodies, sites, {name: index for index, name in enumerate(part_titles())})


def renumbered(tables: dict[str, Columns], before: Names, now: Names) -> dict[str, Columns]:
    """Whatever is new has a row of zeros, and whatever is gone is forgotten."""
    if before == now:
        return tables
    moves = {
        kind: {old[name]: new[name] for name in old.keys() & new.keys()}
        for kind, old, new in zip(Names._fields, before, now, strict=True)
    }
    counts = {"bodies": len(now.bodies), "sites": len(now.bodies) * MOST, "parts": len(now.parts)}
    tables = {name: dict(columns) for name, columns in tables.items()}
    for name, kind in ROWS.items():
        for field, column in tables[name].items():
            tables[name][field] = column_of(_moved(column.values(), moves[kind], counts[kind]))
    for (name, field), kind in INDEXES.items():
        indexes = tables[name][field].values().tolist()
        tables[name][field] = column_of(np.array([moves[kind].get(n, NOBODY) for n in indexes]))
    del tables["scanner"]["news"]  # It may be of a body or of a site, and is soon stale.
    return tables


def _moved(values: Table, moves: dict[int, int], count: int) -> Table:
    rows = np.zeros((count, *values.shape[1:]), values.dtype)
    rows[list(moves.values())] = values[list(moves)]
    return rows
