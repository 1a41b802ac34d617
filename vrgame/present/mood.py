"""Chooses the music's mood from what happens round the pilot."""

import math

from vrgame.content.fields import Side
from vrgame.content.music.mood import Mood
from vrgame.frame.music import Music
from vrgame.frame.snapshot import NOBODY, TICK_RATE, Happening, Outcome, Snapshot, row_of
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table
from vrgame.maths.vector import length, sub, vec

NEAR = 6000.0
"""Metres within which an enemy makes the music tense."""
CLOSE = 1500.0
"""Metres within which the pilot's shots are taken to be at an enemy."""
LEEWAY = 1.3
"""The factor by which an enemy must pass either distance to be out of it again."""
BATTLE_TICKS = 25 * TICK_RATE
"""For which a battle outlasts its last shot."""
LULL_TICKS = 4 * TICK_RATE
"""The same, once no enemy is near."""
TENSION_TICKS = 10 * TICK_RATE
"""For which tension outlasts a battle, or the last enemy near."""
LOOK_TICKS = 15
"""Between searches for the nearest enemy."""


class Moods:
    def __init__(self, first: Snapshot) -> None:
        self.mood = Mood.CALM
        self._begun = self._close = False
        self._fought = self._threatened = -math.inf
        # Compile the kernels now rather than in flight.
        self._nearest = _nearest_enemy(first.ships, first.player.ship)
        _shots(first.events, first.ships, first.player.ship, False)

    def notice(self, snapshot: Snapshot) -> None:
        """Take in the snapshot of each tick, in order."""
        self._begun = True
        if snapshot.outcome is not Outcome.RUNNING:
            self.mood = Mood.VICTORY if snapshot.outcome is Outcome.WON else Mood.DEFEAT
            return
        tick, me = snapshot.tick, snapshot.player.ship
        # A shot so soon after the last would tell nothing new.
        listening = tick - self._fought > TICK_RATE
        if listening and _shots(snapshot.events, snapshot.ships, me, self._close):
            self._fought, self.mood = tick, Mood.BATTLE
        if tick % LOOK_TICKS == 0:
            self._nearest = _nearest_enemy(snapshot.ships, me)
            self.mood, self._close = self._judge(tick), self._within(CLOSE, Mood.BATTLE)

    def music(self, flying: bool) -> Music:
        """Only a pause lowers it: not the main menu, where no flight has begun, nor the debrief."""
        return Music(self.mood, not flying and self._begun and not self.mood.is_ending)

    def _judge(self, tick: int) -> Mood:
        near = self._within(NEAR, Mood.TENSION)
        lasts = BATTLE_TICKS if near else LULL_TICKS
        fighting = self.mood is Mood.BATTLE and tick - self._fought < lasts
        if near or fighting:
            self._threatened = tick
        if fighting:
            return Mood.BATTLE
        return Mood.TENSION if tick - self._threatened < TENSION_TICKS else Mood.CALM

    def _within(self, metres: float, of: Mood) -> bool:
        return self._nearest < (metres * LEEWAY if self.mood >= of else metres)


@direct_kernel
def _nearest_enemy(ships: Table, me: int) -> float:
    row, nearest = row_of(ships, me), math.inf
    if row != NOBODY:
        here = vec(ships[row]["position"])
        for ship in ships:
            if ship["handle"] != NOBODY and ship["side"] == Side.ENEMY.value:
                nearest = min(nearest, length(sub(vec(ship["position"]), here)))
    return nearest


@direct_kernel
def _shots(events: Table, ships: Table, me: int, enemy_close: bool) -> bool:
    """Whether the pilot and an enemy exchanged fire in this tick."""
    for event in events:
        what, enemy = event["what"], event["side"] == Side.ENEMY.value
        if what == Happening.SHOT.value or what == Happening.LAUNCH.value:
            row = row_of(ships, event["ship"]) if enemy else NOBODY
            at_me = row != NOBODY and ships[row]["target"] == me
            if at_me or (enemy_close and event["ship"] == me):
                return True
        hit = what == Happening.SHIELD_HIT.value or what == Happening.HULL_HIT.value
        if hit and (event["ship"] == me or (enemy and event["other"] == me)):
            return True
    return False
