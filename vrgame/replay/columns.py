"""Stores a table field by field, so that a release whose rows have other fields can read it."""

from collections.abc import Collection, Iterator
from typing import Annotated

import numpy as np
from msgspec import Meta, Struct

from vrgame.maths.kernels import Table


class Column(Struct, frozen=True, array_like=True):
    kind: Annotated[str, Meta(pattern=r"\A[<>|](b1|[iu][1248]|f[248])\Z")]
    """As numpy spells it."""
    shape: Annotated[tuple[Annotated[int, Meta(ge=0)], ...], Meta(min_length=1, max_length=8)]
    data: bytes

    def values(self) -> Table:
        """Raises `ValueError` unless the data are that many numbers."""
        values = np.frombuffer(self.data, self.kind).reshape(self.shape)
        if np.isnan(values).any():
            raise ValueError("it holds a value that is not a number")
        return values


Columns = dict[str, Column]


def column_of(values: Table) -> Column:
    return Column(values.dtype.str, values.shape, values.tobytes())


def columns_of(table: Table, without: Collection[str] = ()) -> Columns:
    return {name: column_of(field) for name, field in fields_of(table) if name not in without}


def fields_of(table: Table, prefix: str = "") -> Iterator[tuple[str, Table]]:
    """A view of each. A plain array has one, with no name."""
    if table.dtype.names is None:
        yield prefix, table
    for name in table.dtype.names or ():
        yield from fields_of(table[name], f"{prefix}.{name}" if prefix else name)
