"""What differs between two designs: only the fields that changed, of only the rows that did."""

import numpy as np

from vrgame.content.workshop.design import MOST_ATTACHMENTS, MOST_LINKS, MOST_PARTS, Design
from vrgame.content.workshop.patches import Delta, Patch
from vrgame.maths.kernels import Table

_LIMITS = MOST_PARTS, MOST_ATTACHMENTS, MOST_LINKS


def difference(before: Design, after: Design) -> Delta:
    """A part that freezes or thaws has its pose in it, so that undoing a thaw puts it back."""
    patches = []
    for table, pair in enumerate(zip(before.tables, after.tables, strict=True)):
        old, new = (grown(each, max(map(len, pair))) for each in pair)
        for name in new.dtype.names or ():
            differs = (old[name] != new[name]).any(axis=tuple(range(1, new[name].ndim)))
            if table == 0 and name in ("position", "orientation"):
                differs |= old["frozen"] != new["frozen"]
            if len(rows := np.flatnonzero(differs).astype(np.int32)):
                patches.append(Patch(table, name, rows.tobytes(), new[name][rows].tobytes()))
    return tuple(patches)


def applied(design: Design, delta: Delta) -> Design:
    """Raises `ValueError` for a patch that fits no design."""
    tables = list(design.tables)
    for table in {patch.table for patch in delta}:
        own = [(np.frombuffer(p.rows, np.int32), p) for p in delta if p.table == table]
        rows = np.concatenate([rows for rows, _ in own])
        if not (0 <= table < len(tables) and rows.min() >= 0 and rows.max() < _LIMITS[table]):
            raise ValueError("an edit names a row that no design has")
        tables[table] = new = grown(tables[table], rows.max() + 1)
        for rows, patch in own:
            column = new[patch.field]
            column[rows] = np.frombuffer(patch.values, column.dtype).reshape(-1, *column.shape[1:])
        tables[table] = trimmed(new)
    return Design(*tables)


def grown(table: Table, rows: int = 0) -> Table:
    """A copy that can be written to, at least so long."""
    data = bytearray(max(rows, len(table)) * table.itemsize)
    data[: table.nbytes] = table.tobytes()
    return np.frombuffer(data, table.dtype)


def trimmed(table: Table) -> Table:
    used = np.flatnonzero(table["state"])
    return table[: used[-1] + 1 if len(used) else 0]
