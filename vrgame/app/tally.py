"""Follows the player through a flight: their floating origin, and the figures for a report."""

from typing import Any

from vrgame.content.fields import Side
from vrgame.content.level import Level
from vrgame.content.parts import Role
from vrgame.frame.snapshot import NOBODY, TICK_RATE, Happening, Snapshot
from vrgame.maths.origin import FloatingOrigin
from vrgame.maths.quaternion import from_degrees
from vrgame.maths.vector import sub
from vrgame.sim.snapshots import sight_ship

Report = dict[str, Any]
"""What `--json` prints."""

_HITS = (Happening.SHIELD_HIT, Happening.HULL_HIT)


class Tally:
    def __init__(self, level: Level, chunk_size: float) -> None:
        self.origin = FloatingOrigin(chunk_size, level.player.position)
        self.shots = self.hits = 0
        self.hull = 1.0
        self._kinds = level.fleet.tables.kinds
        self._start = self._position = level.player.position
        self._orientation = from_degrees(level.player.rotation)

    def notice(self, snapshot: Snapshot) -> None:
        me = snapshot.player.ship
        for what, ship, other in snapshot.own_events():
            self.shots += what is Happening.SHOT and ship == me
            self.hits += what in _HITS and other == me
        self.hull, position, orientation = sight_ship(snapshot.ships, self._kinds, me)
        if self.hull:
            self._position, self._orientation = position, orientation
            self.origin.follow(position)

    def report(self, last: Snapshot, state_hash: str) -> Report:
        flying = last.ships[last.ships["handle"] != NOBODY]
        sides = flying["side"][self._kinds["role"][flying["kind"]] != Role.ROCK]
        return {
            "outcome": last.outcome.value,
            "verdict": last.verdict,
            "seconds": last.tick / TICK_RATE,
            "ticks": last.tick,
            "state_hash": state_hash,
            "rebases": self.origin.rebases,
            "ships": {"alive": {side.name.lower(): int((sides == side).sum()) for side in Side}},
            "player": {
                "position": sub(self._position, self._start),
                "orientation": self._orientation,
                "hull": self.hull,
                "shots": self.shots,
                "hits": self.hits,
                "kills": last.player.kills,
            },
        }


def describe(report: Report) -> str:
    """A report in two lines."""
    alive = ", ".join(f"{count} {side}" for side, count in report["ships"]["alive"].items())
    player = report["player"]
    outcome = report["outcome"].replace("running", "still running").capitalize()
    return (
        f"{outcome} after {report['seconds']:.1f} s. {report['verdict']}\n"
        f"Kills {player['kills']}, hull {player['hull']:.0%}; ships flying: {alive}; "
        f"state {report['state_hash']}"
    )
