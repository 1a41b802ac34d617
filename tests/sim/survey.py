"""Plays whole missions and takes notes. `python -m tests.sim.survey 0 10` prints a table."""

import math
import sys
from collections import deque
from dataclasses import dataclass

import numpy as np

from vrgame.content.hulls import centre_of, outward_of
from vrgame.content.level import load_level
from vrgame.frame.commands import Fly
from vrgame.frame.snapshot import NOBODY, SLOTS, TICK, TICK_RATE, Happening, Outcome, row_of
from vrgame.maths.noise import on_sphere
from vrgame.maths.origin import FloatingOrigin
from vrgame.maths.quaternion import pitch_and_yaw, rotate, unrotate
from vrgame.maths.vector import FORWARD, ZERO, along, clamp, dot, length, sub, unit
from vrgame.sim.autopilot import Autopilot
from vrgame.sim.world import World

LOOK_TICKS = 30
WINGMEN = ("kestrel", "osprey", "wren")


class Idle:
    def __init__(self, world):
        pass

    def commands(self):
        return []


class Novice:
    """A model of a first flight. It holds W and chases whatever the HUD has selected, 0.3 s late
    and 3° out. It never leads, boosts, dodges or presses a target key; near a frigate it stops."""

    def __init__(self, world):
        self._world, self._seen = world, deque(maxlen=4)

    def commands(self):
        tick, state = self._world.tick, self._world.state
        if tick % 6:
            return []
        ship = state.ships[0]
        row, part = row_of(state.ships, ship["target"]), ship["target_part"]
        if row == NOBODY:
            return [Fly(0, tick)]
        offset = sub(centre_of(state.fleet, state.ships[row], part), ship["position"])
        self._seen.append(unit(offset))
        way = unrotate(ship["orientation"], self._seen[0])
        way = unit(along(way, on_sphere(1, tick // 24), math.radians(3)))
        pitch, yaw = (clamp(angle / math.radians(20), -1, 1) for angle in pitch_and_yaw(way))
        move = FORWARD
        if part != NOBODY and length(offset) < 500:
            outward = outward_of(state.fleet, state.ships[row], part)
            in_view = dot(outward, unit(offset)) < -0.6
            move = ZERO if in_view else unrotate(ship["orientation"], outward)
        fire = bool(length(offset) < 900 and way[2] < -0.93)
        return [Fly(0, tick, move, (pitch, yaw, 0.0), way, False, fire)]


@dataclass
class Notes:
    outcome: Outcome = Outcome.RUNNING
    seconds: float = 0.0
    first_kill: float = math.inf
    player_kills: int = 0
    wingman_kills: int = 0
    deaths: int = 0
    collision_deaths: int = 0
    tailed: float = 0.0
    """Seconds with a foe behind the player, within 500 m and pointing at them."""
    longest_circle: float = 0.0
    """Seconds for which any pilot turned at over 10°/s within 800 m of one target."""
    departures: int = 0
    rebases: int = 0


def play(level, seed, pilot_class, limit=720):
    world, notes = World(level, seed), Notes()
    pilot, origin, ships = pilot_class(world), FloatingOrigin(1000.0), world.state.ships
    circling, chased = np.zeros(len(ships)), ships["target"].copy()
    while world.outcome is Outcome.RUNNING and world.tick < limit * TICK_RATE:
        world.step(pilot.commands())
        if world.state.clock[0]["losses"]:
            _note_losses(world, notes)
        if world.tick % LOOK_TICKS == 0:
            origin.follow(ships[0]["position"])
            notes.tailed += _is_tailed(ships) * LOOK_TICKS * TICK
            turning = _are_turning_near_target(ships) & (ships["target"] == chased)
            circling, chased = (circling + LOOK_TICKS * TICK) * turning, ships["target"].copy()
            notes.longest_circle = max(notes.longest_circle, float(circling.max()))
    notes.outcome, notes.seconds, notes.rebases = world.outcome, world.tick * TICK, origin.rebases
    return notes


def _note_losses(world, notes):
    events = world.snapshot().events
    collided = events["ship"][events["what"] == Happening.COLLISION]
    notes.departures += np.count_nonzero(events["what"] == Happening.DEPARTURE)
    for death in events[events["what"] == Happening.DEATH]:
        killer = world.level.group_names[world.state.ships[death["other"] % SLOTS]["group"]]
        notes.deaths += 1
        notes.collision_deaths += death["ship"] in collided
        notes.wingman_kills += killer in WINGMEN
        if killer == "player":
            notes.player_kills += 1
            notes.first_kill = min(notes.first_kill, world.tick * TICK)


def _is_tailed(ships):
    ahead = rotate(ships[0]["orientation"], FORWARD)
    for foe in ships[(ships["target"] == ships[0]["handle"]) & (ships["handle"] != NOBODY)]:
        offset = sub(ships[0]["position"], foe["position"])
        aiming = dot(rotate(foe["orientation"], FORWARD), unit(offset)) > 0.9
        if aiming and length(offset) < 500 and dot(ahead, unit(offset)) > 0.7:
            return True
    return False


def _are_turning_near_target(ships):
    rows = np.where(ships["target"] == NOBODY, 0, ships["target"] % SLOTS)
    near = np.linalg.norm(ships["position"][rows] - ships["position"], axis=1) < 800
    turning = np.linalg.norm(ships["spin"][:, :2], axis=1) > math.radians(10)
    return near & turning & (ships["target"] != NOBODY) & (ships["handle"] != NOBODY)


def _print_table(seeds):
    level = load_level("first-contact").level
    for pilot_class in (Autopilot, Novice, Idle):
        runs = [play(level, seed, pilot_class) for seed in seeds]
        outcomes = [notes.outcome.value for notes in runs]
        print(pilot_class.__name__, {word: outcomes.count(word) for word in sorted(set(outcomes))})
        for name in list(vars(runs[0]))[1:]:
            values = sorted(getattr(notes, name) for notes in runs)
            low, middle, high = values[0], values[len(values) // 2], values[-1]
            print(f"  {name:18}{low:7.1f}{middle:7.1f}{high:7.1f}  sum {sum(values):.0f}")


if __name__ == "__main__":
    _print_table(range(int(sys.argv[1]), int(sys.argv[2])))
