from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.sim.arena import arena, fly, group, only, run, shooting_range
from vrgame.frame.snapshot import NOBODY, TICK, Happening
from vrgame.maths.quaternion import rotate
from vrgame.sim.broadphase import OVERSIZE, map_ships, moving_entries, ships_met, ships_near
from vrgame.sim.screening import screen_bolts


def medley(seed, count):
    """Craft, carriers and rocks, turned anyhow, over more space than the grid spans."""
    world = arena(
        group("a", count=count, spread=3000),
        group("c", "carrier", count=3, spread=1500),
        group("r", "asteroid-large", side="neutral", count=30, spread=3000),
        seed=seed,
    )
    ships, random = world.state.ships, np.random.default_rng(seed)
    ships["handle"][random.random(len(ships)) < 0.2] = NOBODY
    turns = random.normal(size=(len(ships), 4))
    ships["orientation"] = turns / np.linalg.norm(turns, axis=1, keepdims=True)
    map_ships(world.state)
    return world, random


def near(state, point, reach):
    point = tuple(map(float, point))
    return state.found[: ships_near(state, point, point, reach, len(state.found))].tolist()


def flying(state):
    return np.flatnonzero(state.ships["handle"] != NOBODY).tolist()


def corners_of(world, row):
    ship = world.state.ships[row]
    kind = world.fleet.tables.kinds[ship["kind"]]
    points = np.concatenate(world.fleet.corners[kind["first_piece"] :][: kind["pieces"]])
    return ship["position"] + np.transpose(rotate(ship["orientation"], points.T))


@settings(max_examples=15)
@given(st.integers(0, 1000), st.integers(1, 300))
def test_every_ship_within_reach_is_found_once_and_no_far_one_is(seed, count):
    world, random = medley(seed, count)
    state, point = world.state, random.uniform(-1500, 1500, 3)
    found = near(state, point, 600.0)
    gaps = {row: np.linalg.norm(corners_of(world, row) - point, axis=1) for row in flying(state)}
    assert len(found) == len(set(found))
    assert {row for row in gaps if gaps[row].min() <= 600} <= set(found) <= set(gaps)
    radii = state.fleet.kinds["radius"][state.ships["kind"][found]]
    assert (abs(state.ships["position"][found] - point).max(axis=1) < 605 + 2 * radii).all()


def test_a_ship_is_found_at_the_ends_of_its_hull_however_it_is_turned():
    world, _ = medley(1, 10)
    for row in flying(world.state):
        corners = corners_of(world, row)
        for corner in corners[[*corners.argmin(axis=0), *corners.argmax(axis=0)]]:
            assert row in near(world.state, corner, 0.0)


@pytest.mark.parametrize("speed", [0.0, 3e4, 1e7])
def test_a_reach_or_a_speed_too_great_for_the_grid_still_finds_each_ship_once(speed):
    state = medley(2, 50)[0].state
    state.ships["velocity"][:51] = speed
    map_ships(state)
    assert bool(state.grid.cells[OVERSIZE]) == (speed > 0)
    assert sorted(near(state, (0, 0, 0), 1e5)) == flying(state)


@settings(max_examples=10)
@given(st.integers(0, 1000))
def test_each_pair_of_boxes_that_overlap_is_met_once_whatever_their_sizes(seed):
    world, random = medley(seed, 60)
    state, met = world.state, []
    state.ships["velocity"][:64] = random.normal(size=(64, 3)) * 10 ** random.uniform(2, 5, (64, 1))
    map_ships(state)
    entries = state.grid.entries
    for entry in entries[moving_entries(state)]:
        others = state.found[: ships_met(state, entry, len(state.found))]
        met += [tuple(sorted((entry["row"], other))) for other in others]
    boxes = {entry["row"]: entry for entry in entries[1 : state.clock[0]["entries"]]}
    assert sorted(met) == [
        (a, b)
        for a, b in combinations(flying(state), 2)
        if a < 64
        and (boxes[a]["low"] <= boxes[b]["high"]).all()
        and (boxes[b]["low"] <= boxes[a]["high"]).all()
    ]


def test_a_rock_stops_bolts_until_it_is_shot_away():
    world = shooting_range(group("r", "asteroid-small", (0, 0, -200), side="neutral"))
    world.state.ships[1]["hull"] = 30
    captured = world.capture()
    events = only(run(world, 2, fly(fire=True)), Happening.HULL_HIT, Happening.DEATH)
    assert list(dict.fromkeys(events["what"])) == [Happening.HULL_HIT, Happening.DEATH]
    assert near(world.state, (0, 0, -200), 0.0) == []
    world.restore(captured)
    run(world, TICK)
    assert near(world.state, (0, 0, -200), 0.0) == [1]


@settings(max_examples=10)
@given(st.integers(0, 1000))
def test_the_screen_passes_every_bolt_that_is_near_a_ship_and_few_others(seed):
    world, random = medley(seed, 300)
    state, count = world.state, 1000
    bolts, aims = state.bolts[:count], random.choice(flying(state), count)
    bolts["position"] = state.ships["position"][aims] + random.normal(0, 40, (count, 3))
    bolts["velocity"] = random.normal(size=(count, 3)) * 10 ** random.uniform(2, 3.5, (count, 1))
    state.clock["bolts"] = count
    screen_bolts(state)
    paths = zip(bolts["position"], bolts["position"] + bolts["velocity"] * TICK, strict=True)
    met = np.array([ships_near(state, start, end, 0.0, 1) > 0 for start, end in paths])
    assert met.sum() > 10 and state.screen.suspects[:count][met].all()
    assert state.screen.suspects[:count][~met].mean() < 0.15
