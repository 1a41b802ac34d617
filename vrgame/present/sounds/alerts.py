"""What the cabin tells its pilot: warnings, a new target, a line on the radio."""

from collections.abc import Iterator

from vrgame.frame.snapshot import NOBODY, TICK_RATE, Boundary, Snapshot, row_of
from vrgame.frame.sound import Sound

RECOVERED = 0.25
"""The share of its shield that a ship must regain before losing it is news again."""
BOUNDARY_TICKS = 2 * TICK_RATE
"""Between warnings, while outside the play area."""


class Alerts:
    def __init__(self, full_shield: float) -> None:
        self._recovered = RECOVERED * full_shield
        self._shielded = self._overheated = False
        self._target = NOBODY, NOBODY
        self._message_tick: int | None = None
        self._next_warning = 0

    def notice(self, snapshot: Snapshot) -> Iterator[Sound]:
        """The alerts that start in this tick."""
        if snapshot.message and snapshot.message.tick != self._message_tick:
            self._message_tick = snapshot.message.tick
            yield Sound.RADIO
        row = row_of(snapshot.ships, snapshot.player.ship)
        if row == NOBODY:
            return
        own = snapshot.ships[row]
        if snapshot.player.boundary != Boundary.INSIDE and snapshot.tick >= self._next_warning:
            self._next_warning = snapshot.tick + BOUNDARY_TICKS
            yield Sound.BOUNDARY
        shield, overheated = float(own["shield"]), bool(own["overheated"])
        if self._shielded and shield == 0:
            yield Sound.SHIELD_DOWN
        self._shielded = shield > (0 if self._shielded else self._recovered)
        if overheated and not self._overheated:
            yield Sound.OVERHEAT
        target = int(own["target"]), int(own["target_part"])
        if target != self._target and target[0] != NOBODY:
            yield Sound.TARGET_LOCK
        self._overheated, self._target = overheated, target
