"""Spreads the making of bodies over ticks, by a quota of work."""

import math
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.design import Design
from vrgame.maths.kernels import Table
from vrgame.sim.machines.castings import Casting, Casts, cast

QUOTA = 1_800.0
"""Of a tick, in the units of `Casts`."""


class Order(NamedTuple):
    """Bodies that come alive together, and the yard as it was when they were asked for."""

    design: Design
    body_of: Table
    masses: Table
    bodies: Table


class Backlog(NamedTuple):
    orders: tuple[Order, ...] = ()
    steps: int = 0
    """Taken of the first."""


class Foundry:
    def __init__(self, catalogue: Catalogue, backlog: Backlog | None = None) -> None:
        self._catalogue, self.backlog = catalogue, backlog or Backlog()
        self._casts: Casts | None = None

    def order(self, order: Order) -> None:
        self.backlog = self.backlog._replace(orders=(*self.backlog.orders, order))

    def cancel(self, is_touched: Table) -> list[Table]:
        """Drop each order that has such a part, and return the first parts of their bodies."""
        (orders, steps), kept, dropped = self.backlog, [], []
        for order in orders:
            if is_touched[firsts := order.masses["part"][order.bodies]].any():
                dropped.append(firsts)
            else:
                kept.append(order)
        if not (kept and kept[0] is orders[0]):
            self._casts, steps = None, 0
        self.backlog = Backlog(tuple(kept), steps)
        return dropped

    def work(self, quota: float = QUOTA) -> Iterator[dict[int, Casting]]:
        """Yields what it finishes."""
        while quota > 0 and self.backlog.orders:
            orders, steps = self.backlog
            self._casts = self._casts or self._begun(orders[0], steps)
            try:
                quota -= next(self._casts)
                self.backlog = Backlog(orders, steps + 1)
            except StopIteration as end:
                self._casts, self.backlog = None, Backlog(orders[1:])
                yield end.value

    def finish(self) -> Iterable[dict[int, Casting]]:
        return self.work(math.inf)

    def _begun(self, order: Order, steps: int) -> Casts:
        """One that was captured half done catches up."""
        casts = cast(self._catalogue, *order)
        for _ in islice(casts, steps):
            pass
        return casts
