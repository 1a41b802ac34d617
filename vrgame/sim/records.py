"""Keeps a named tuple in a table, for a system that works in plain Python on one thing."""

from typing import Any, Generic, TypeVar

import numpy as np

Value = TypeVar("Value", bound=tuple[Any, ...])


class Record(Generic[Value]):
    """Its fields are numbers, enums and tuples of floats, typed as those of the first value."""

    def __init__(self, first: Value) -> None:
        named: Any = first
        self._make, self._types = named._make, [type(item) for item in first]
        fields = [
            (name, "i8" if isinstance(item, int) else "f8", np.shape(item))
            for name, item in zip(named._fields, first, strict=True)
        ]
        self.table = np.zeros(1, fields)
        self.table[0] = self._value = first

    @property
    def value(self) -> Value:
        return self._value

    @value.setter
    def value(self, value: Value) -> None:
        # Equal is not quite the same (0.0 and -0.0), so the table's own is the one kept.
        if value != self._value:
            self.table[0] = self._value = value

    def restored(self) -> None:
        """Read the table again."""
        items = (self.table[name][0].tolist() for name in self.table.dtype.names or ())
        self._value = self._make(kind(item) for kind, item in zip(self._types, items, strict=True))
