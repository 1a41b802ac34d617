"""One yard's constructions, which can be stepped with no world round them."""

from collections.abc import Sequence

import numpy as np

from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.deltas import applied
from vrgame.content.workshop.design import Design
from vrgame.frame.commands import Command, Edit
from vrgame.frame.works import STILL, Works
from vrgame.maths.kernels import Table
from vrgame.maths.vector import Vec
from vrgame.sim.contact.rapier.scenery import Fixture
from vrgame.sim.machines.plot import Plot


class Yard:
    def __init__(self, catalogue: Catalogue, plot: Plot, design: Design | None = None) -> None:
        self.design = design or Design()

    def takes(self, command: Command) -> bool:
        if isinstance(command, Edit):
            self.design = applied(self.design, command.delta)
        return isinstance(command, Edit)

    def step(self) -> None:
        """One tick."""

    def works(self) -> Works:
        return Works(self.design, np.full(len(self.design.parts), STILL, np.int32))

    def obstructed(self, design: Design, parts: Table) -> bool:
        """Whether these would be inside the ground or another construction, if they were unfrozen
        where `design` has them. It changes nothing that a tick depends on."""
        return False

    def solids(self, point: Vec, reach: float) -> Sequence[Fixture]:
        """What a walker there could bump into. The same object while none of it has moved."""
        return ()

    def tables(self) -> dict[str, Table]:
        """All but the design and Rapier's own memory that a tick depends on, to hash and save."""
        return {}

    def resume(self, tables: dict[str, Table]) -> None:
        """In a new yard of the same design. Any table or field may be missing."""

    def capture(self) -> object:
        return self.design

    def restore(self, captured: object) -> None:
        """It goes on exactly as the captured one would."""
        assert isinstance(captured, Design)
        self.design = captured
