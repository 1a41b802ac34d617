import subprocess
import sys

import numpy as np

from tests.sim.arena import arena, fly, group, run
from vrgame import folders
from vrgame.content.level import load_level
from vrgame.frame.encoding import encode_snapshot
from vrgame.frame.snapshot import NOBODY
from vrgame.sim.autopilot import Autopilot
from vrgame.sim.world import World

IN_FLIGHT = """
from vrgame.content.level import load_level
from vrgame.maths.kernels import compiled_count
from vrgame.sim.autopilot import Autopilot
from vrgame.sim.world import World, warm_up

level = load_level("first-contact").level
warm_up(level)
before, world = compiled_count(), World(level, 1)
pilot = Autopilot(world)
while world.tick < 60 * 150:
    world.step(pilot.commands())
print(before, compiled_count())
"""


def picket(seed):
    return World(load_level("picket").level, seed)


def flown(world, seconds):
    pilot = Autopilot(world)
    for _ in range(seconds * 60):
        world.step(pilot.commands())
    return world


def test_one_seed_gives_one_game_and_another_seed_another():
    hashes = [flown(picket(seed), 20).state_hash() for seed in (5, 5, 6, -(2**70))]
    assert hashes[0] == hashes[1]
    assert len(set(hashes)) == 3


def test_the_hash_changes_with_any_bit_of_a_ship_and_when_two_ships_swap():
    world = flown(picket(1), 1)
    ships, hashes = world.state.ships, [world.state_hash()]
    raw = ships[1:2].view(np.uint8)
    for index in range(len(raw)):
        raw[index] ^= 1 << index % 8
        hashes.append(world.state_hash())
        raw[index] ^= 1 << index % 8
    ships[[1, 2]] = ships[[2, 1]]
    assert len({*hashes, world.state_hash()}) == len(raw) + 2


def test_a_capture_restores_into_a_fresh_world_in_the_thick_of_a_fight():
    world, other = flown(picket(1), 12), picket(2)
    run(world, 0.5, fly(fire=True))
    assert len(world.snapshot().bolts) > 0
    other.restore(world.capture())
    assert encode_snapshot(other.snapshot()) == encode_snapshot(world.snapshot())
    assert run(world, 20).tobytes() == run(other, 20).tobytes()
    assert other.state_hash() == world.state_hash()


def test_a_snapshot_does_not_change_as_the_world_goes_on():
    world = flown(picket(1), 12)
    snapshot = world.snapshot()
    before = encode_snapshot(snapshot)
    run(world, 1)
    assert encode_snapshot(snapshot) == before


def test_no_kernel_is_compiled_or_loaded_after_the_warm_up():
    command = [sys.executable, "-c", IN_FLIGHT]
    done = subprocess.run(command, capture_output=True, check=True, cwd=folders.PACKAGE.parent)
    before, after = map(int, done.stdout.split())
    assert after == before > 0


def test_five_thousand_ships_fight_within_their_tables():
    world = arena(
        group("a", count=2500, spread=1500, position=(0, 0, -4000)),
        group("b", "fighter", count=2500, spread=1500, position=(0, 0, -4000), side="friendly"),
    )
    state, most_events = world.state, 0
    for _ in range(120):
        world.step(())
        most_events = max(most_events, state.clock[0]["events"])
    assert 1000 < state.clock[0]["bolts"] <= len(state.bolts)
    assert most_events <= len(state.events)
    assert np.count_nonzero(state.ships["target"] != NOBODY) > 4500
    assert np.isfinite(state.ships["position"]).all()
