"""`Device`: anything that acts on a yard's bodies, or reports on them."""

from typing import TYPE_CHECKING, Any

import numpy as np

from vrgame.frame.commands import Command
from vrgame.frame.works import GAUGE, Works
from vrgame.maths.kernels import Table

if TYPE_CHECKING:
    from vrgame.sim.machines.rig import Rig

_NO_GAUGES = np.zeros(0, GAUGE)


class Device:
    belongings: tuple[str, ...] = ()
    """Those of its tables whose rows go with their `part` to another yard."""

    def __init__(self, rig: "Rig") -> None:
        self.rig = rig

    def refit(self) -> None:
        """The design, the tuning, or which bodies there are or are live has changed. It must ask
        again for each coupling that it wants to keep. Doing it twice must be as doing it once."""

    def takes(self, command: Command) -> bool:
        return False

    def before_tick(self) -> None:
        pass

    def before_step(self, seconds: float) -> None:
        """There are as many steps in a tick as the tuning's rate has."""

    def after_step(self, seconds: float) -> None:
        pass

    def gauges(self) -> Table:
        """Of the parts whose jobs it does."""
        return _NO_GAUGES

    def show(self, works: Works) -> dict[str, Any]:
        """Any other fields of `Works` that it fills in."""
        return {}

    def tables(self) -> dict[str, Table]:
        """All of its own that a tick depends on, under names that no other device uses."""
        return {}

    def resume(self, tables: dict[str, Table]) -> None:
        """After a refit. From a save, any table or field may be missing."""

    def capture(self) -> object:
        """Anything that `tables` and `resume` do not carry over exactly."""
        return None

    def restore(self, captured: object) -> None:
        """In a new device, before its first refit."""
