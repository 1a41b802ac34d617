"""`Racer`: plays the player's part in a race."""

from vrgame.content.racing.course import Course
from vrgame.frame.commands import Command, LineUp, Recover, Steer
from vrgame.frame.racing import Astray, Racing, Stage
from vrgame.frame.snapshot import TICK_RATE
from vrgame.frame.works import Works
from vrgame.sim.chauffeur.chauffeur import Chauffeur
from vrgame.sim.chauffeur.pace import racing_line
from vrgame.sim.orders import PLAYER_SENDER

TOP = 70.0
VERGE = 3.2
"""Metres that it keeps between its seat and the edge of the road."""
PRESS_TICKS = TICK_RATE
"""Between asking to be put back."""


class Racer:
    def __init__(self, course: Course) -> None:
        line = racing_line(course.route, max(course.road / 2 - VERGE, 0.0))
        self._chauffeur = Chauffeur(line, closed=True, top=TOP)

    def commands(self, works: Works, racing: Racing, tick: int) -> list[Command]:
        is_due = tick % PRESS_TICKS == 0
        if racing.stage is Stage.FREE:
            return [LineUp(PLAYER_SENDER, tick)] if is_due else []
        if racing.stage is Stage.COUNTDOWN:
            return [Steer(PLAYER_SENDER, tick, brake=1.0)]
        if racing.astray is Astray.MISSED and is_due:
            return [Recover(PLAYER_SENDER, tick)]
        return self._chauffeur.commands(works, tick)
