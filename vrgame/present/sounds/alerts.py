"""What the cabin tells its pilot: warnings, a new target, a lock, a line on the radio."""

import math
from collections.abc import Iterator

from vrgame.frame.snapshot import NOBODY, TICK_RATE, Boundary, Player, Snapshot, row_of
from vrgame.frame.sound import Sound
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table
from vrgame.maths.vector import Vec, length, smoothstep, sub, vec
from vrgame.present.sounds.cues import in_cabin

RECOVERED = 0.25
"""The share of its shield that a ship must regain before losing it is news again."""
BOUNDARY_TICKS = 2 * TICK_RATE
"""Between warnings, while outside the play area."""
BUS_PITCHES = (0.85, 1.0, 1.2, 0.7)
DUTY_PITCHES = (1.0, 1.25, 0.8)
"""For each `Bus` and `Duty`, so that the ear knows which was chosen."""
URGENT = 1500.0
"""Metres within which a missile's warning quickens."""
DASHBOARD: Vec = (0.0, -0.3, -0.7)
TONES = 2
"""The most cues that `cue_tones` writes."""


class Alerts:
    def __init__(self, full_shield: float, player: Player) -> None:
        self._player = player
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
        flying, shield, overheated, target = _read(snapshot.ships, snapshot.player.ship)
        if not flying:
            return
        if snapshot.player.boundary != Boundary.INSIDE and snapshot.tick >= self._next_warning:
            self._next_warning = snapshot.tick + BOUNDARY_TICKS
            yield Sound.BOUNDARY
        if self._shielded and shield == 0:
            yield Sound.SHIELD_DOWN
        self._shielded = shield > (0 if self._shielded else self._recovered)
        if overheated and not self._overheated:
            yield Sound.OVERHEAT
        if target != self._target and target[0] != NOBODY:
            yield Sound.TARGET_LOCK
        self._overheated, self._target = overheated, target
        was, self._player = self._player, snapshot.player
        if was.lock < 1.0 <= self._player.lock:
            yield Sound.LOCKED
        if was.bus != self._player.bus:
            yield Sound.POWER_SHIFT
        if was.duty != self._player.duty:
            yield Sound.ORDER

    def pitch(self, alert: Sound) -> float:
        if alert is Sound.POWER_SHIFT:
            return BUS_PITCHES[self._player.bus]
        return DUTY_PITCHES[self._player.duty] if alert is Sound.ORDER else 1.0


@direct_kernel
def _read(ships: Table, me: int) -> tuple[bool, float, bool, tuple[int, int]]:
    """Whether a ship flies; if so, its shield, whether it has overheated, and its target."""
    row = row_of(ships, me)
    own = ships[max(row, 0)]
    return row != NOBODY, own["shield"], own["overheated"] != 0, (own["target"], own["target_part"])


@direct_kernel
def cue_tones(cues: Table, count: int, ordnance: Table, me: int, ear: Vec, lock: float) -> int:
    """The alerts that last: the seeker while it is locking, and the warning of a missile."""
    if 0.0 < lock < 1.0:
        count = in_cabin(cues, count, Sound.LOCKING.value, me, DASHBOARD, 1.0, 0.8 + 0.7 * lock)
    nearest = math.inf
    for flying in ordnance:
        if flying["target"] == me:
            nearest = min(nearest, length(sub(vec(flying["position"]), ear)))
    if nearest < math.inf:
        pitch = 1.0 + 0.6 * smoothstep(URGENT, 0.0, nearest)
        count = in_cabin(cues, count, Sound.INCOMING.value, me, DASHBOARD, 1.0, pitch)
    return count
