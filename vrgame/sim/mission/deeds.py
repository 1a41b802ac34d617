"""Words and judges the objectives that only an expedition has."""

import math

from vrgame.content.level_sections import Objective, Task
from vrgame.content.phrase import Phrase
from vrgame.content.sites import MOST
from vrgame.frame.navigation import Regime
from vrgame.frame.snapshot import NOBODY, SLOTS, Goal, Outcome
from vrgame.sim.expedition import Expedition
from vrgame.sim.roster import Roster

RING_MARGIN = 0.1
"""The share of each edge's radius by which a ship may be beyond it, and still be at the rings."""
RING_HEIGHT = 0.15
"""Radii of the body, above or below their plane."""

_TEXTS = {
    Task.SCAN: Phrase("Scan: {name}"),
    Task.REACH: Phrase("Fly to: {name}"),
    Task.RINGS: Phrase("Fly to the rings: {name}"),
    Task.LAND: Phrase("Land: {name}"),
    Task.WALK: Phrase("Set foot on: {name}"),
    Task.VISIT: Phrase("Visit a site: {name}"),
    Task.BOARD: Phrase("Return to the pilot's seat"),
    Task.DOCK: Phrase("Dock: {name}"),
    Task.RACE: Phrase("Finish the laps"),
}


class Deeds:
    def __init__(self, expedition: Expedition, roster: Roster) -> None:
        self._expedition, self._roster = expedition, roster
        self._system = expedition.navigator.system

    def goal(self, objective: Objective) -> Goal:
        """It names no group, since nothing is to be shot."""
        task, name = objective.task, objective.subject
        if task is Task.RACE and (rules := self._roster.level.race):
            race, total = self._expedition.race, rules.laps
            laps = race.stewards.racing.laps if race else 0
            outcome = Outcome.WON if laps >= total else Outcome.RUNNING
            text = objective.text or _TEXTS[task]
            return Goal(text, NOBODY, False, outcome, min(laps, total), total)
        if task is Task.BOARD:
            title, done = "", self._expedition.crewman.walker is None
        elif task is Task.DOCK:
            group = self._roster.index[name]
            title, done = self._roster.groups[group].label, self._is_docked(group)
        else:
            body = self._system.names.index(name)
            title, done = self._system.bodies[body].title, self._is_done(task, body)
        text = objective.text or _TEXTS[task].filled(name=title)
        return Goal(text, NOBODY, False, Outcome.WON if done else Outcome.RUNNING, 0, 0)

    def pursue(self, objective: int) -> None:
        """A race is no quest: its gates show the way."""
        is_race = objective != NOBODY and self._roster.level.objective[objective].race
        self._expedition.survey.pursue(NOBODY if is_race else objective)

    def _is_docked(self, group: int) -> bool:
        landing = self._expedition.undercarriage.landing
        rows, inside = self._roster.rows[group], landing.carrier != NOBODY
        return inside and landing.resting and rows.start <= landing.carrier % SLOTS < rows.stop

    def _is_done(self, task: Task, body: int) -> bool:
        survey, navigator = self._expedition.survey, self._expedition.navigator
        landing, walker = self._expedition.undercarriage.landing, self._expedition.crewman.walker
        regime, there = navigator.navigation.regime, navigator.sky.near == body
        down = there and regime is Regime.SURFACE and landing.carrier == NOBODY
        match task:
            case Task.SCAN:
                return body in survey.discovery.bodies
            case Task.VISIT:
                return any(key // MOST == body for key in survey.discovery.sites)
            case Task.REACH:
                return survey.is_near(body)
            case Task.RINGS:
                return there and regime is not Regime.WARP and self._is_at_rings(body)
            case Task.LAND:
                return down and landing.resting
            case _:
                return down and walker is not None and walker.aboard == NOBODY and walker.grounded

    def _is_at_rings(self, body: int) -> bool:
        row, sky = self._system.table[body], self._expedition.navigator.sky
        x, y, z = sky.level_from_body.inverse().apply(self._expedition.survey.ship)
        inner, outer = row["rings"] * (1 - RING_MARGIN, 1 + RING_MARGIN)
        return bool(inner < math.hypot(x, z) < outer and abs(y) < RING_HEIGHT * row["radius"])
