"""Says when a flight that has been decided is due its debrief."""

from vrgame.app.session import Session

AFTERMATH = 6.0
"""Seconds from a win or a loss to the debrief."""


class Aftermath:
    """An expedition goes on after it is won, and has another debrief if the ship is then lost,
    or its race is run again."""

    def __init__(self, session: Session) -> None:
        self._session, self._since = session, 0.0
        self._told = session.decided, session.world.player_flies, self._has_raced

    def is_over(self, elapsed: float) -> bool:
        now = self._session.decided, self._session.world.player_flies, self._has_raced
        self._told = *self._told[:2], self._told[2] and now[2]
        self._since = self._since + elapsed if now[0] and now != self._told else 0.0
        if self._since > AFTERMATH:
            self._told = now
        return self._since > AFTERMATH

    @property
    def _has_raced(self) -> bool:
        expedition = self._session.world.expedition
        return bool(expedition and expedition.race and expedition.race.stewards.is_finished)
