"""Shares a ship's power between its engines, weapons and shields."""

from vrgame.frame.commands import Bus
from vrgame.maths.kernels import Row, shared

# Each system's multiplier when it is favoured, and when another is.
ENGINES = (1.3, 0.85)
"""Of cruising and boosting speed."""
WEAPONS = (1.4, 0.8)
"""Of a bolt's damage."""
SHIELDS = (1.6, 0.75)
"""Of the damage that a point of shield stops, and of its recharge."""


@shared
def divert(systems: Row, bus: int) -> None:
    systems["bus"] = bus
    systems["engines"] = _share(bus, Bus.ENGINES.value, ENGINES)
    systems["weapons"] = _share(bus, Bus.WEAPONS.value, WEAPONS)
    systems["shields"] = _share(bus, Bus.SHIELDS.value, SHIELDS)


@shared
def _share(bus: int, own: int, multipliers: tuple[float, float]) -> float:
    if bus == Bus.BALANCED.value:
        return 1.0
    return multipliers[0] if bus == own else multipliers[1]
