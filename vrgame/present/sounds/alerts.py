"""What the cabin tells its pilot: warnings, a new target, a lock, the click of a switch."""

import math
from collections.abc import Iterator

from vrgame.frame.snapshot import NOBODY, TICK_RATE, Boundary, Snapshot, row_of
from vrgame.frame.sound import ONCE, Sound
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table, shared
from vrgame.maths.vector import Vec, length, smoothstep, sub, vec
from vrgame.present.headlights import Headlights
from vrgame.present.sounds.cues import Sheet, in_cabin

RECOVERED = 0.25
"""The share of its shield that a ship must regain before that, or losing it, is news again."""
BOUNDARY_TICKS = 2 * TICK_RATE
"""Between warnings, while outside the play area."""
BUS_PITCHES = (0.85, 1.0, 1.2, 0.7)
DUTY_PITCHES = (1.0, 1.25, 0.8)
SWITCH_PITCHES = (0.85, 1.05)
"""For each `Bus` and `Duty`, and for off and on, so that the ear knows which was chosen."""
URGENT = 1500.0
"""Metres within which a missile's warning quickens."""
DASHBOARD: Vec = (0.0, -0.3, -0.7)
TONES = 2
"""The most cues that `cue_tones` writes."""


class Alerts:
    def __init__(self, full_shield: float, first: Snapshot, headlights: Headlights) -> None:
        self._player, self._headlights = first.player, headlights
        self._switches = self._read_switches()
        self._recovered = RECOVERED * full_shield
        self._sealed = first.tick > 0
        self._fallen = self._overheated = False
        self._shield = _read(first.ships, first.player.ship)[1]
        self._target = NOBODY, NOBODY
        self._next_warning = 0

    def notice(self, snapshot: Snapshot) -> Iterator[tuple[Sound, float]]:
        """The alerts that start in this tick, each with its pitch."""
        if not self._sealed:
            self._sealed = True
            yield Sound.CANOPY_SEAL, 1.0
        flying, shield, overheated, target = _read(snapshot.ships, snapshot.player.ship)
        if not flying:
            return
        was, self._player = self._player, snapshot.player
        if self._player.boundary is not Boundary.INSIDE and snapshot.tick >= self._next_warning:
            self._next_warning = snapshot.tick + BOUNDARY_TICKS
            yield Sound.BOUNDARY, 1.0
        if shield > self._recovered if self._fallen else shield == 0 < self._shield:
            self._fallen = not self._fallen
            yield Sound.SHIELD_DOWN if self._fallen else Sound.SHIELD_UP, 1.0
        if overheated and not self._overheated:
            yield Sound.OVERHEAT, 1.0
        if target != self._target and target[0] != NOBODY:
            yield Sound.TARGET_LOCK, 1.0
        self._shield, self._overheated, self._target = shield, overheated, target
        if was.lock < 1.0 <= self._player.lock:
            yield Sound.LOCKED, 1.0
        if was.bus != self._player.bus:
            yield Sound.POWER_SHIFT, BUS_PITCHES[self._player.bus]
        if was.duty != self._player.duty:
            yield Sound.ORDER, DUTY_PITCHES[self._player.duty]
        before, self._switches = self._switches, self._read_switches()
        if before != self._switches:
            yield Sound.SWITCH, SWITCH_PITCHES[sum(self._switches) >= sum(before)]

    def _read_switches(self) -> tuple[bool, ...]:
        player = self._player
        return self._headlights.on, player.throttle is not None, player.matching, player.drifting


@direct_kernel
def _read(ships: Table, me: int) -> tuple[bool, float, bool, tuple[int, int]]:
    """Whether a ship flies; if so, its shield, whether it has overheated, and its target."""
    row = row_of(ships, me)
    own = ships[max(row, 0)]
    return row != NOBODY, own["shield"], own["overheated"] != 0, (own["target"], own["target_part"])


@direct_kernel
def cue_alert(sheet: Sheet, sound: int, place: Vec, pitch: float) -> None:
    in_cabin(sheet, sound, ONCE, place, 1.0, pitch)


@shared
def cue_tones(sheet: Sheet, ordnance: Table, lock: float) -> None:
    """The alerts that last: the seeker while it is locking, and the warning of a missile."""
    me, ear = sheet.listener[0]["ship"], vec(sheet.listener[0]["ear"])
    if 0.0 < lock < 1.0:
        in_cabin(sheet, Sound.LOCKING.value, me, DASHBOARD, 1.0, 0.8 + 0.7 * lock)
    nearest = math.inf
    for flying in ordnance:
        if flying["target"] == me:
            nearest = min(nearest, length(sub(vec(flying["position"]), ear)))
    if nearest < math.inf:
        pitch = 1.0 + 0.6 * smoothstep(URGENT, 0.0, nearest)
        in_cabin(sheet, Sound.INCOMING.value, me, DASHBOARD, 1.0, pitch)
