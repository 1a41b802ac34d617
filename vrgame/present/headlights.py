"""The headlights' switch. They come on by themselves in the near world's shadow."""

from collections.abc import Sequence

from vrgame.content.ephemeris import STAR
from vrgame.frame.snapshot import NOBODY, TICK_RATE, Snapshot, row_of
from vrgame.maths.vector import dot, sub, unit, vec


class Headlights:
    def __init__(self, radii: Sequence[float], first: Snapshot) -> None:
        """`radii` are those of the system's bodies."""
        self._radii = radii
        self.on = self._dark = self._is_dark(first)

    def switch(self) -> None:
        """The pilot's choice holds until the next sunrise or sunset."""
        self.on = not self.on

    def notice(self, snapshot: Snapshot) -> None:
        if snapshot.tick % TICK_RATE == 0 and self._is_dark(snapshot) != self._dark:
            self.on = self._dark = not self._dark

    def _is_dark(self, snapshot: Snapshot) -> bool:
        row, sky = row_of(snapshot.ships, snapshot.player.ship), snapshot.sky
        if row == NOBODY or sky.near == STAR:
            return False
        at = vec(snapshot.ships[row]["position"])
        to_planet = sub(sky.level_from_body.position, at)
        sunward = dot(to_planet, unit(sub(sky.sun, at)))
        return sunward > 0 and dot(to_planet, to_planet) - sunward**2 < self._radii[sky.near] ** 2
