"""Sorts a yard's live bodies into small worlds, which split and merge as they move."""

import math
from collections.abc import Iterable, Iterator

import numpy as np

from vrgame.frame.commands import Tuning
from vrgame.frame.snapshot import TICK
from vrgame.maths.kernels import Table
from vrgame.maths.vector import Vec, lerp, vec
from vrgame.sim.machines.arena import Arena
from vrgame.sim.machines.castings import Casting
from vrgame.sim.machines.plot import Plot

PERIOD = 8
"""Ticks from one survey of an arena to the next."""
MARGIN = 3.0
"""Metres round a body's course until then, for what it may do that it is not doing yet."""
SPREAD, RIFT = 96.0, 16.0
"""An arena that is wider than the first is cut at an empty stretch longer than the second."""
MOST_ARENAS = 64
LOST = 0.5
"""Metres under the ground at which a body has surely fallen through it."""
HURRY = 35.0
"""For each so many metres a second, one more piece of ground may be built ahead in a tick."""
CELL = 24.0
"""The side of the largest box of bodies for which the ground is asked at once."""


class Arenas:
    """`body_of`, `masses` and `bodies` are the yard's tables, as `renumber` last gave them."""

    def __init__(self, plot: Plot) -> None:
        self.all: list[Arena] = []
        self.castings: dict[int, Casting] = {}
        """Of the live bodies, by their first parts."""
        self.homes: dict[int, Arena] = {}
        self.tuning = Tuning()
        self.courting: list[tuple[int, int]] = []
        """Bodies that are to be coupled, and are in two arenas until the next survey."""
        self._plot = plot

    def renumber(self, body_of: Table, masses: Table, bodies: Table) -> None:
        self._body_of, self._masses, self._bodies = body_of, masses, bodies
        for arena in self.all:
            arena.renumber(body_of)

    def tune(self, tuning: Tuning) -> None:
        self.tuning = tuning
        for arena in self.all:
            arena.tune(tuning)

    def admit(self, castings: dict[int, Casting]) -> None:
        """A body that is here already only changes its colliders and its mass."""
        self.castings |= castings
        for part in [part for part in castings if part in self.homes]:
            arena = self.homes[part]
            arena.mechanism.recast(arena.handles[part], *castings[part][:2])
        if new := [part for part in castings if part not in self.homes]:
            self._house(self._body_of[new])

    def dismiss(self, parts: Iterable[int]) -> None:
        """`renumber` must follow."""
        leaving = {part for part in parts if self.castings.pop(part, None)}
        self._evict(leaving)

    def survey(self, tick: int) -> bool:
        """Tend those whose turn it is, and say whether any body changed its arena."""
        is_changed = bool(self.courting)
        while self.courting:
            self._unite(*map(self.homes.get, self.courting.pop()))
        for arena in self.all[tick % PERIOD :: PERIOD]:
            if arena in self.all:
                is_changed |= self._survey(arena)
        self._foresee()
        return is_changed

    def look_again(self, point: Vec, reach: float) -> None:
        """Something there has moved, which cannot wait for a survey."""
        for arena in self.all:
            if math.dist(point, np.clip(point, *arena.box)) < reach:
                self._tend(arena, *self._courses(arena.rows))

    def twin(self, plot: Plot) -> "Arenas":
        twin = Arenas(plot)
        twin.all, twin.tuning = [arena.twin() for arena in self.all], self.tuning
        twin.homes = {part: arena for arena in twin.all for part in arena.handles}
        twin.castings = dict(self.castings)
        return twin

    def _foresee(self) -> None:
        done = 0
        for arena in self.all:
            while arena.awaited and done <= arena.speed / HURRY:
                if self._plot.foresee(*arena.awaited[-1]):
                    done += 1
                else:
                    arena.awaited.pop()

    def _survey(self, arena: Arena) -> bool:
        low, high = self._courses(arena.rows)
        self._tend(arena, low, high)
        leaving = self._dug_out(arena)
        if not len(leaving):
            leaving = self._strays(arena, low, high)
        if not len(leaving) and (other := self._neighbour(arena.box, arena)):
            self._unite(arena, other)
            return True
        if len(leaving):
            self._evict(set(self._masses["part"][leaving].tolist()))
            if arena in self.all:
                arena.renumber(self._body_of)
                self._tend(arena, *self._courses(arena.rows))
            self._house(leaving)
        return bool(len(leaving))

    def _unite(self, one: Arena | None, other: Arena | None) -> None:
        if one and other and one is not other:
            small, large = sorted((one, other), key=lambda each: len(each.handles))
            self.all.remove(small)
            self._lodge(small.rows, large)

    def _dug_out(self, arena: Arena) -> Table:
        """The ground is a sheet, which a thin, round part may fall through. Such a construction is
        put back on it, at rest, and its bodies are returned."""
        bodies, masses, rows = self._bodies, self._masses, arena.rows
        if arena.is_plunging:
            row = rows[np.argmax(bodies["velocity"][rows] @ arena.down)]
            radius, gap = masses["radius"][row], self._plot.gap(vec(bodies["centre"][row]))
            if gap < -(radius + LOST):
                own = rows[masses["construction"][rows] == masses["construction"][row]]
                for key in "position", "centre":
                    bodies[key][own] += np.multiply(arena.down, gap - radius)
                bodies["velocity"][own] = bodies["spin"][own] = 0.0
                return np.asarray(own)
        return rows[:0]

    def _strays(self, arena: Arena, low: Table, high: Table) -> Table:
        """The bodies beyond a rift, unless something couples them to the rest."""
        is_beyond = self._cut(arena.rows, low, high)
        if is_beyond is not None:
            side = dict(zip(arena.handles, is_beyond.tolist(), strict=True))
            if all(side.get(one, side[other]) == side[other] for _, one, other in arena.couplings):
                return np.asarray(arena.rows[is_beyond])
        return arena.rows[:0]

    def _cut(self, rows: Table, low: Table, high: Table) -> Table | None:
        has_room = len(self.all) < MOST_ARENAS
        return _beyond_rift(low, high, self._masses["construction"][rows]) if has_room else None

    def _house(self, rows: Table) -> None:
        low, high = self._courses(rows)
        while (is_beyond := self._cut(rows, low, high)) is not None:
            self._house(rows[is_beyond])
            rows, low, high = rows[~is_beyond], low[~is_beyond], high[~is_beyond]
        box = vec(low.min(axis=0)), vec(high.max(axis=0))
        spans = [_span(box, each.box) for each in self.all]
        if not (arena := self._neighbour(box)):
            if min(spans, default=math.inf) <= SPREAD or len(self.all) >= MOST_ARENAS:
                arena = self.all[spans.index(min(spans))]
            else:
                self.all.append(arena := Arena(lerp(*box, 0.5), self.tuning))
        self._lodge(rows, arena)

    def _lodge(self, rows: Table, arena: Arena) -> None:
        arena.admit(rows, self.castings, self._masses, self._bodies)
        arena.renumber(self._body_of)
        self.homes |= dict.fromkeys(self._masses["part"][rows].tolist(), arena)
        self._tend(arena, *self._courses(arena.rows))

    def _evict(self, parts: set[int]) -> None:
        for arena in dict.fromkeys(self.homes.pop(part) for part in sorted(parts)):
            if len(own := [part for part in arena.handles if part in parts]) < len(arena.handles):
                arena.dismiss(own)
            else:
                self.all.remove(arena)

    def _tend(self, arena: Arena, low: Table, high: Table) -> None:
        arena.box = vec(low.min(axis=0)), vec(high.max(axis=0))
        arena.follow(lerp(*arena.box, 0.5), self._plot, self._masses, self._bodies)
        velocity = vec(self._bodies["velocity"][arena.rows[0]])
        arena.surround(_spheres(low, high, arena.box), velocity, self._plot)

    def _neighbour(self, box: tuple[Vec, Vec], but: Arena | None = None) -> Arena | None:
        for arena in self.all:
            sides = zip(*box, *arena.box, strict=True)
            if arena is not but and all(a <= d and c <= b for a, b, c, d in sides):
                return arena
        return None

    def _courses(self, rows: Table) -> tuple[Table, Table]:
        """The boxes that those bodies will keep to for two periods, since surveys take turns."""
        now = self._bodies["centre"][rows]
        later = now + self._bodies["velocity"][rows] * (2 * PERIOD * TICK)
        radius = self._masses["radius"][rows, None] + MARGIN
        return np.minimum(now, later) - radius, np.maximum(now, later) + radius


def _span(one: tuple[Vec, Vec], other: tuple[Vec, Vec]) -> float:
    """The longest side of the box round two."""
    return max(max(b, d) - min(a, c) for a, b, c, d in zip(*one, *other, strict=True))


def _beyond_rift(low: Table, high: Table, constructions: Table) -> Table | None:
    """Which boxes are on the emptier side of the widest rift between constructions."""
    for axis in np.flatnonzero(high.max(axis=0) - low.min(axis=0) > SPREAD):
        _, which = np.unique(constructions, return_inverse=True)
        starts, ends = np.full(which.max() + 1, np.inf), np.full(which.max() + 1, -np.inf)
        np.minimum.at(starts, which, low[:, axis])
        np.maximum.at(ends, which, high[:, axis])
        order = np.argsort(starts)
        gaps = starts[order[1:]] - np.maximum.accumulate(ends[order[:-1]])
        if len(gaps) and gaps.max() > RIFT:
            is_beyond = starts[which] >= starts[order[gaps.argmax() + 1]]
            return np.asarray(is_beyond if is_beyond.mean() <= 0.5 else ~is_beyond)
    return None


def _spheres(low: Table, high: Table, box: tuple[Vec, Vec]) -> Iterator[tuple[Vec, float]]:
    """A few that hold all the boxes, which `box` is round."""
    if len(low) > 1:
        middles = (low + high) / 2
        spans = np.ptp(middles, axis=0)
        if spans.max() > CELL:
            along = middles[:, spans.argmax()]
            is_low = along < along.min() + spans.max() / 2
            for side in is_low, ~is_low:
                own = vec(low[side].min(axis=0)), vec(high[side].max(axis=0))
                yield from _spheres(low[side], high[side], own)
            return
    yield lerp(*box, 0.5), math.dist(*box) / 2
