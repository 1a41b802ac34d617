"""The autopilot's laps of the race track, in each of the game's rovers.

python -m benchmarks.laps [BLUEPRINT...]
"""

import sys

import numpy as np

from vrgame.content import reading
from vrgame.content.level import Level, load_level
from vrgame.content.racing.route import flat
from vrgame.frame.commands import Recover
from vrgame.frame.snapshot import TICK_RATE, Outcome
from vrgame.sim.autopilot import Autopilot
from vrgame.sim.world import World

LONGEST = 600 * TICK_RATE


def race(rover: str) -> str:
    text = load_level("race-track").text.replace('blueprint = "racer"', f'blueprint = "{rover}"', 1)
    world = World(reading.parse(text, Level, "race-track"), 0)
    assert world.expedition and world.expedition.race
    autopilot, stewards = Autopilot(world), world.expedition.race.stewards
    route, recoveries, fastest, widest = stewards.course.route, 0, 0.0, 0.0
    while world.outcome is Outcome.RUNNING and world.tick < LONGEST:
        world.step(commands := autopilot.commands())
        works = world.expedition.yards.works
        assert works
        recoveries += sum(isinstance(command, Recover) for command in commands)
        velocity = works.bodies["velocity"][works.body_of[works.seat]]
        fastest = max(fastest, float(np.linalg.norm(velocity)))
        widest = max(widest, abs(route.spots - flat(works.pose(works.seat).position)).min())
    laps = ", ".join(f"{time:.2f}" for time in stewards.racing.times)
    return (
        f"{rover}: {world.outcome.name.lower()}; laps of {laps} s; up to {fastest:.0f} m/s and "
        f"{widest:.1f} m from the centre line; put back {recoveries} times"
    )


if __name__ == "__main__":
    for name in sys.argv[1:] or ("racer", "buggy", "truck"):
        print(race(name), flush=True)
