"""What the instruments remember of the last moments: hits given and hits taken."""

from collections.abc import Iterator
from typing import NamedTuple

from vrgame.frame.snapshot import NOBODY, TICK, Happening, Snapshot, row_of
from vrgame.maths.vector import Vec, sub, vec

HIT_SECONDS = 0.2
KILL_SECONDS = 0.7
INCOMING_SECONDS = 1.5

_STRUCK = (Happening.SHIELD_HIT, Happening.HULL_HIT)
_FATAL = (Happening.PART_LOST, Happening.DEATH)


class HitMark(NamedTuple):
    fatal: bool
    strength: float


class Echoes:
    def __init__(self) -> None:
        self._hit = self._kill = -KILL_SECONDS
        self._incoming: dict[int, tuple[float, Vec]] = {}

    def notice(self, snapshot: Snapshot) -> None:
        seconds, me, ships = snapshot.tick * TICK, snapshot.player.ship, snapshot.ships
        for what, ship, other in snapshot.own_events():
            if other == me and what in _STRUCK:
                self._hit = seconds
            elif other == me and what in _FATAL:
                self._kill = seconds
            elif ship == me and what in _STRUCK:
                mine, theirs = row_of(ships, me), row_of(ships, other)
                if NOBODY not in (mine, theirs):
                    source = sub(vec(ships[theirs]["position"]), vec(ships[mine]["position"]))
                    self._incoming[other] = seconds, source

    def hit_mark(self, seconds: float) -> HitMark | None:
        if seconds - self._kill < KILL_SECONDS:
            return HitMark(True, min(1.0, 1 - (seconds - self._kill) / KILL_SECONDS))
        if seconds - self._hit < HIT_SECONDS:
            return HitMark(False, min(1.0, 1 - (seconds - self._hit) / HIT_SECONDS))
        return None

    def incoming(self, seconds: float) -> Iterator[tuple[Vec, float]]:
        """The direction of each recent attacker in the level's frame, and how fresh its hit is."""
        for attacker, (when, source) in list(self._incoming.items()):
            if seconds - when < INCOMING_SECONDS:
                yield source, min(1.0, 1 - (seconds - when) / INCOMING_SECONDS)
            else:
                del self._incoming[attacker]
