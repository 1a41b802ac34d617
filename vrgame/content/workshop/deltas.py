"""What differs between two designs: only the fields that changed, of only the rows that did."""

from functools import cache
from typing import Any

import numpy as np

from vrgame.content.workshop.design import MOST_ATTACHMENTS, MOST_LINKS, MOST_PARTS, Design
from vrgame.content.workshop.patches import Delta, Patch
from vrgame.maths.kernels import Table, kernel

_LIMITS = MOST_PARTS, MOST_ATTACHMENTS, MOST_LINKS


def difference(before: Design, after: Design) -> Delta:
    """A part that freezes or thaws has its pose in it, so that undoing a thaw puts it back."""
    return both_ways(before, after)[0]


def both_ways(before: Design, after: Design) -> tuple[Delta, Delta]:
    """The `difference`, and the one that undoes it."""
    forward, backward = [], []
    for table, (old, new) in enumerate(zip(before.tables, after.tables, strict=True)):
        if old is new:
            continue
        length, names = max(len(old), len(new)), new.dtype.names or ()
        old, new = (each if len(each) == length else grown(each, length) for each in (old, new))
        changed = np.zeros((len(names), length), np.bool_)
        _compare(_words(old), _words(new), _layout(new.dtype), changed)
        if table == 0:
            for name in "position", "orientation":
                changed[names.index(name)] |= changed[names.index("frozen")]
        for field in np.flatnonzero(changed.any(axis=1)):
            rows, name = np.flatnonzero(changed[field]), names[field]
            which = rows.astype(np.int32).tobytes()
            forward.append(Patch(table, name, which, _values(new, name, rows)))
            backward.append(Patch(table, name, which, _values(old, name, rows)))
    return tuple(forward), tuple(backward)


def composed(first: Delta, second: Delta) -> Delta:
    """One delta that does what the two do in turn."""
    if not first or not second:
        return first or second
    patches = {(patch.table, patch.field): patch for patch in first}
    for patch in second:
        key = patch.table, patch.field
        if (earlier := patches.get(key)) and earlier.rows != patch.rows:
            rows = np.frombuffer(patch.rows + earlier.rows, np.int32)
            values = np.frombuffer(patch.values + earlier.values, np.uint8).reshape(len(rows), -1)
            rows, latest = np.unique(rows, return_index=True)
            patch = Patch(*key, rows.tobytes(), values.take(latest, axis=0).tobytes())
        patches[key] = patch
    return tuple(patches.values())


def applied(design: Design, delta: Delta) -> Design:
    """Raises `ValueError` for a patch that fits no design."""
    if not delta:
        return design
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
    data = np.empty(max(rows, len(table)) * table.itemsize, np.uint8)
    data[: table.nbytes], data[table.nbytes :] = np.ascontiguousarray(table).view(np.uint8), 0
    return data.view(table.dtype)


def trimmed(table: Table) -> Table:
    used = np.flatnonzero(table["state"])
    return table[: used[-1] + 1 if len(used) else 0]


def _values(table: Table, field: str, rows: Table) -> bytes:
    return _cells(table, field)[rows].tobytes()


def _cells(table: Table, field: str) -> Table:
    """A column with each row's value as one lump of bytes, which is far quicker to index."""
    kind, offset = table.dtype.fields[field][:2]  # type: ignore[index]
    return np.ndarray(len(table), f"V{kind.itemsize}", table, offset, table.strides)


def _words(table: Table) -> Table:
    words = np.ascontiguousarray(table).view(np.uint32).reshape(len(table), table.itemsize // 4)
    words.flags.writeable = False  # so that the kernel always gets the one type
    return words


@cache
def _layout(row: np.dtype[Any]) -> Table:
    """For each word of each field: the field, the word, and which of its bits are that field's."""
    spans = []
    for field, (kind, offset, *_) in enumerate((row.fields or {}).values()):
        own = np.zeros(row.itemsize, np.uint8)
        own[offset : offset + kind.itemsize] = 0xFF
        spans += [(field, word, bits) for word, bits in enumerate(own.view(np.uint32)) if bits]
    return np.array(spans, np.uint32)


@kernel
def _compare(old: Table, new: Table, layout: Table, changed: Table) -> None:
    for row in range(len(old)):
        differs = np.uint32(0)
        for word in range(old.shape[1]):
            differs |= old[row, word] ^ new[row, word]
        for span in range(len(layout) if differs else 0):
            word = layout[span, 1]
            if (old[row, word] ^ new[row, word]) & layout[span, 2]:
                changed[layout[span, 0], row] = True
