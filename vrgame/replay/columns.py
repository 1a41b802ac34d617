"""Stores a table field by field, so that a release whose rows have other fields can read it."""

from collections.abc import Collection, Iterator
from typing import Annotated, Any

import numpy as np
from msgspec import Meta, Struct

from vrgame.maths.kernels import Table


class Column(Struct, frozen=True, array_like=True):
    kind: Annotated[str, Meta(pattern=r"\A[<>|](b1|[iu][1248]|f[248]|S[0-9]{1,3})\Z")]
    """As numpy spells it."""
    shape: Annotated[tuple[Annotated[int, Meta(ge=0)], ...], Meta(min_length=1, max_length=8)]
    data: bytes

    def values(self) -> Table:
        """Raises `ValueError` unless the data are that many numbers."""
        values = np.frombuffer(self.data, self.kind).reshape(self.shape)
        if values.dtype.kind == "f" and np.isnan(values).any():
            raise ValueError("it holds a value that is not a number")
        return values


Columns = dict[str, Column]


def column_of(values: Table) -> Column:
    return Column(values.dtype.str, values.shape, values.tobytes())


def columns_of(table: Table, without: Collection[str] = ()) -> Columns:
    return {name: column_of(field) for name, field in fields_of(table) if name not in without}


def table_of(columns: Columns, layout: np.dtype[Any] | None = None) -> Table:
    """As it was stored or, given a layout, with zeros for the fields that it lacks."""
    fields = {name: column.values() for name, column in columns.items()}
    if "" in fields:
        return fields[""].copy()
    stored = [(name, values.dtype, values.shape[1:]) for name, values in fields.items()]
    table = np.zeros(max(map(len, fields.values())), layout or stored)
    for name, into in fields_of(table):
        into[:] = fields.get(name, into)
    return table


def fields_of(table: Table, prefix: str = "") -> Iterator[tuple[str, Table]]:
    """A view of each. A plain array has one, with no name."""
    if table.dtype.names is None:
        yield prefix, table
    for name in table.dtype.names or ():
        yield from fields_of(table[name], f"{prefix}.{name}" if prefix else name)
