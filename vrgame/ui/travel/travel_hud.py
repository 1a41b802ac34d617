"""An expedition's instruments, and which of a battle's they stand in for."""

from vrgame.content.fields import Side
from vrgame.content.level import Level
from vrgame.frame.navigation import Regime
from vrgame.frame.snapshot import NOBODY, TICK_RATE, Outcome
from vrgame.frame.speech import Captions
from vrgame.ui import whereabouts
from vrgame.ui.hud import Hud
from vrgame.ui.instruments import (
    arrows,
    brackets,
    condition,
    crosshair,
    lock,
    notices,
    radar,
    stores,
    target,
)
from vrgame.ui.quads import Quads
from vrgame.ui.situation import Situation
from vrgame.ui.travel import bulletin, course, landing_aid, locator, motion, plaque, status
from vrgame.ui.travel.passage import Passage, Standing
from vrgame.ui.travel.waymarks import Waymarks

ANNOUNCED_TICKS = 8 * TICK_RATE
"""How long a win is announced, since the voyage goes on; and, on foot, a new objective."""


class TravelHud(Hud):
    def __init__(self, level: Level) -> None:
        super().__init__()
        self._level, self._system = level, level.place.worlds
        whereabouts.warm_up(self._system)
        self._waymarks, self._won = Waymarks(self._system), NOBODY
        self._asked: object = None
        self._asked_at = 0
        self._speed, self._height = Standing(motion.draw_speed, 2), Standing(motion.draw_height, 4)
        self._course, self._status = Standing(course.draw_figures, 7), Standing(status.draw, 10)

    def words(self, now: Situation, hint: str, said: Captions) -> Quads:
        passage = self._passage(now)
        quads, walker = self._words(passage, hint, said), passage.journey.walker
        if walker is None or walker.aboard != NOBODY:
            return quads
        marks = b"" if now.aim.building else self._waymarks.draw(passage, quads)
        return marks + plaque.draw(passage) + quads

    def draw(self, now: Situation, hint: str, said: Captions) -> Quads:
        passage, aim = self._passage(now), now.aim
        fighting = bool(now.threats) or Side.ENEMY in now.contacts["side"].tolist()
        panels = self._words(passage, hint, said)
        panels += stores.draw(now) if fighting else self._status.draw(passage)
        if landing_aid.is_wanted(passage.journey) and not fighting:
            middle = landing_aid.draw(passage)
        else:
            middle = radar.draw(now) if len(now.contacts) else locator.draw(passage)
        if now.quarry:
            left = target.draw(now)
        else:
            left = course.draw_world(passage) + self._course.draw(passage)
        aiming = fighting or aim.steering or aim.firing
        way = passage.journey.navigation
        steered = way.regime in (Regime.WARP, Regime.ENTRY) and not way.engaged
        return b"".join(
            (
                self._waymarks.draw(passage, panels + left),
                brackets.draw(now),
                panels,
                lock.draw(now, panels),
                arrows.draw(now, self.echoes, panels, aiming or steered),
                middle,
                self._speed.draw(passage),
                self._height.draw(passage),
                condition.draw(now),
                left,
                crosshair.draw(now, self.echoes) if aiming else b"",
            )
        )

    def _passage(self, now: Situation) -> Passage:
        journey, sky = now.moment.snapshot.journey, now.moment.sky
        assert journey
        return Passage(now, self._level, self._system, journey, sky or now.moment.snapshot.sky)

    def _words(self, passage: Passage, hint: str, said: Captions) -> Quads:
        now, snapshot = passage.now, passage.now.moment.snapshot
        if snapshot.outcome is Outcome.WON and self._won == NOBODY:
            self._won = snapshot.tick
        over = self._won != NOBODY and snapshot.tick - self._won > ANNOUNCED_TICKS
        running = over or snapshot.outcome is Outcome.RUNNING
        quads = bulletin.draw(passage, not running or notices.warning(now) is not None)
        quads += notices.draw(now, hint, said, over)
        if (asked := (passage.journey.discovery.quest, now.moment.afoot)) != self._asked:
            self._asked, self._asked_at = asked, snapshot.tick
        stale = now.moment.afoot and snapshot.tick - self._asked_at > ANNOUNCED_TICKS
        return quads if over or stale else quads + self._objectives.draw(now)
