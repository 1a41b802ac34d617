"""One small contact world, with an origin and a velocity of its own."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from vrgame.frame.snapshot import TICK, Touch
from vrgame.maths.kernels import Row
from vrgame.maths.origin import FloatingOrigin
from vrgame.maths.quaternion import from_spin, multiply, normalise, rotate, unrotate
from vrgame.maths.vector import ZERO, Vec, add, along, length, sub
from vrgame.sim.contact.rapier.solver import Body, Motion, Solver
from vrgame.sim.flight.attitude import GENTLE, at_most
from vrgame.sim.state import PLAYER_ROW, State

RECENTRE = 256.0
STRIDE = 0.5
"""The farthest, in metres, that two bodies close in one substep, so that neither can tunnel."""
MAX_SUBSTEPS = 128


class Member(NamedTuple):
    row: int
    proxy: bool
    lost: tuple[int, ...]
    """The mounts that have been shot off it."""


class CapturedIsland(NamedTuple):
    members: tuple[Member, ...]
    solver: bytes
    travelled: Vec
    origin: Vec


class Island:
    """The float64 tables stay the truth: only what a step changes passes through float32."""

    def __init__(self, members: tuple[Member, ...], bodies: Sequence[Body]) -> None:
        self.members = members
        self.origin = FloatingOrigin(RECENTRE)
        self._solver = Solver(bodies)
        self._heaviest = max(range(len(bodies)), key=lambda index: bodies[index].mass)
        self._travelled = ZERO

    def step(self, state: State) -> None:
        ships = [state.ships[member.row] for member in self.members]
        velocity = tuple(ships[self._heaviest]["velocity"].tolist())
        self.origin.follow(sub(ships[0]["position"].tolist(), self._travelled))
        before = [self._motion_of(ship, velocity) for ship in ships]
        speeds = sorted(length(motion.velocity) for motion in before)
        substeps = math.ceil(sum(speeds[-2:]) * TICK / STRIDE)
        after = self._solver.step(before, TICK, min(max(substeps, 1), MAX_SUBSTEPS))
        self._travelled = along(self._travelled, velocity, TICK)
        for member, ship, old, new in zip(self.members, ships, before, after, strict=True):
            if not member.proxy:
                new = _steadied(old, new) if member.row == PLAYER_ROW else new
                knock = sub(new.velocity, old.velocity)
                ship["position"] += along(sub(new.position, old.position), velocity, TICK)
                ship["velocity"] += knock
                ship["orientation"] = normalise(new.orientation)
                ship["spin"] = unrotate(new.orientation, new.spin)
                state.systems[member.row]["knock"] += knock

    def touches(self, state: State, row: int) -> Iterator[Touch]:
        """What a ship lay against in the last step. Nothing, if it is not in this world."""
        for index in (i for i, member in enumerate(self.members) if member.row == row):
            for other, point, sliding in self._solver.touches(index):
                handle = int(state.ships[self.members[other].row]["handle"])
                yield Touch(handle, add(add(point, self.origin.position), self._travelled), sliding)

    def capture(self) -> CapturedIsland:
        solver = self._solver.capture()
        return CapturedIsland(self.members, solver, self._travelled, self.origin.position)

    def restore(self, captured: CapturedIsland) -> None:
        self._solver.restore(captured.solver)
        self._travelled, self.origin.position = captured.travelled, captured.origin

    def _motion_of(self, ship: Row, velocity: Sequence[float]) -> Motion:
        orientation = tuple(ship["orientation"].tolist())
        return Motion(
            self.origin.local(sub(ship["position"].tolist(), self._travelled)),
            orientation,
            sub(ship["velocity"].tolist(), velocity),
            rotate(orientation, ship["spin"].tolist()),
        )


def _steadied(old: Motion, new: Motion) -> Motion:
    """A collision may not spin a player faster than is comfortable, or than they already were."""
    spin = add(old.spin, at_most(sub(new.spin, old.spin), GENTLE))
    spin = at_most(spin, max(length(old.spin), GENTLE))
    return new._replace(spin=spin, orientation=multiply(from_spin(spin, TICK), old.orientation))
