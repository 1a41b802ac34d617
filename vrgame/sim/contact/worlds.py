"""Sorts the ships that touch into small worlds, and keeps each for as long as they do."""

import math
from collections.abc import Iterable, Sequence
from itertools import chain

import numpy as np

from vrgame.content.fleet import Fleet
from vrgame.frame.snapshot import Touch
from vrgame.maths.vector import scale, vec
from vrgame.sim.contact.bounces import RESTITUTION
from vrgame.sim.contact.island import CapturedIsland, Island, Member
from vrgame.sim.contact.proxies import MAX_PAIRS, find_touches
from vrgame.sim.contact.rapier.shapes import Shape, compound, convex
from vrgame.sim.contact.rapier.solver import Body
from vrgame.sim.state import PLAYER_ROW, State, is_rock

IMMOVABLE = 200.0
"""A ship this many times the other's mass is only a proxy in its world. Craft at the two ends
of a carrier are therefore in worlds of their own, and no world grows large."""
STEADINESS = 100.0
"""The player's inertia is multiplied by this, so that the solver slides the ship clear of what
it hits rather than spinning it."""


class ContactWorlds:
    def __init__(self, fleet: Fleet, state: State) -> None:
        self.islands: dict[tuple[Member, ...], Island] = {}
        self.touches: tuple[Touch, ...] = ()
        """The player's, in the last step. No tick depends on them."""
        self._state = state
        self._pairs = np.zeros((MAX_PAIRS, 2), np.int64)
        self._pieces = [convex(points) for points in fleet.corners]
        masses = [math.inf if is_rock(kind) else kind["mass"] for kind in fleet.tables.kinds]
        self._masses: list[float] = np.array(masses)[state.ships["kind"]].tolist()
        self._breakable = [
            [index for index, fitted in enumerate(assembly.parts) if fitted.part.health]
            for assembly in fleet.assemblies
        ]
        self._shapes: dict[tuple[int, tuple[int, ...]], Shape] = {}

    def step(self) -> None:
        """Move the ships that may touch in this tick, and mark them as resident."""
        count = find_touches(self._state, self._pairs)
        if not (count or self.islands):
            return
        groups = self._sort(self._pairs[:count].tolist())
        self.islands = {group: self.islands.get(group) or self._build(group) for group in groups}
        # A proxy is read before any world that owns the real ship has moved it.
        for island in sorted(self.islands.values(), key=self._owned_mass):
            island.step(self._state)
        found = (island.touches(self._state, PLAYER_ROW) for island in self.islands.values())
        self.touches = tuple(chain.from_iterable(found))

    def capture(self) -> tuple[CapturedIsland, ...]:
        return tuple(island.capture() for island in self.islands.values())

    def restore(self, captured: Iterable[CapturedIsland]) -> None:
        self.islands, self.touches = {}, ()
        for island in captured:
            self.islands[island.members] = self._build(island.members)
            self.islands[island.members].restore(island)

    def _sort(self, pairs: Sequence[Sequence[int]]) -> list[tuple[Member, ...]]:
        """Ships that push each other share a world, along with proxies of what they lean on."""
        together: dict[int, frozenset[int]] = {}
        leaning = []
        for pair in pairs:
            light, heavy = sorted(pair, key=self._mass)
            joined = together.get(light, frozenset({light}))
            if self._mass(heavy) >= IMMOVABLE * self._mass(light):
                leaning.append((light, heavy))
            else:
                joined |= together.get(heavy, {heavy})
            together |= dict.fromkeys(joined, joined)
        for _, heavy in leaning:
            self._state.systems[heavy]["resident"] = heavy in together
        groups = []
        for owned in dict.fromkeys(together.values()):
            proxies = {heavy for light, heavy in leaning if light in owned} - owned
            rows = (*sorted(owned), *sorted(proxies))
            groups.append(tuple(Member(row, row in proxies, self._lost(row)) for row in rows))
        return groups

    def _mass(self, row: int) -> float:
        return self._masses[row]

    def _owned_mass(self, island: Island) -> float:
        return max(self._mass(member.row) for member in island.members if not member.proxy)

    def _lost(self, row: int) -> tuple[int, ...]:
        ship, health = self._state.ships[row], self._state.parts["health"]
        return tuple(i for i in self._breakable[ship["kind"]] if not health[ship["first_part"] + i])

    def _build(self, members: tuple[Member, ...]) -> Island:
        return Island(members, [self._body(member) for member in members])

    def _body(self, member: Member) -> Body:
        index = int(self._state.ships[member.row]["kind"])
        kind = self._state.fleet.kinds[index]
        if (index, member.lost) not in self._shapes:
            mounts = self._state.fleet.pieces["mount"]
            rows = range(kind["first_piece"], kind["first_piece"] + kind["pieces"])
            pieces = [self._pieces[row] for row in rows if mounts[row] not in member.lost]
            self._shapes[index, member.lost] = compound(pieces)
        inertia = scale(vec(kind["inertia"]), STEADINESS if member.row == PLAYER_ROW else 1.0)
        shape = self._shapes[index, member.lost]
        return Body(shape, float(kind["mass"]), inertia, RESTITUTION, member.proxy)
