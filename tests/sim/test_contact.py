import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.sim.arena import (
    add_plate,
    arena,
    group,
    only,
    player,
    run,
    shooting_range,
    speed,
    spin,
    ticks,
)
from vrgame.content.hulls import strike
from vrgame.frame.snapshot import NOBODY, TICK, Happening
from vrgame.maths.vector import angle_between
from vrgame.sim.contact.island import RECENTRE
from vrgame.sim.contact.proxies import IN_SIGHT, MAX_RESIDENTS

CARRIER = group("c", "carrier", (0, 0, 0), side="friendly")


def adrift(*groups, velocity, **start):
    world = shooting_range(*groups, player=start)
    run(world, 2 * TICK)
    world.state.systems[0]["drifting"], player(world)["velocity"] = True, velocity
    return world


def top_of_carrier(xs, zs):
    state = arena(CARRIER, player={"position": [0, 500, 0]}).state
    rays = (((x, 200.0, z), (0.0, -1.0, 0.0)) for x in xs for z in zs)
    return 200 - float(
        min(strike(state.fleet, state.ships[1], state.parts, *ray)[0] for ray in rays)
    )


def skimming():
    """The player flies the length of the carrier with 3 m between their centre and its deck."""
    height = top_of_carrier(range(-6, 7, 3), range(-220, 221, 5)) + 3
    return adrift(CARRIER, velocity=(0, 0, -150), position=[0, height, 300]), height


@settings(max_examples=20)
@given(st.floats(100, 117), st.floats(-0.5, 0.5))
def test_two_fighters_closing_at_a_kilometre_a_second_do_not_tunnel(gap, aside):
    other = group("a", "fighter", (aside, 0, -gap), side="neutral", rotation=[0, 180, 0])
    world = adrift(other, velocity=(0, 0, -500), position=[0, 0, 0])
    ships = world.state.ships
    ships[1]["velocity"], ships["hull"] = (0, 0, 500), 1e6
    assert len(only(run(world, 0.5), Happening.COLLISION)) >= 2
    assert ships["velocity"].sum(axis=0) == pytest.approx((0, 0, 0), abs=0.1), "momentum is kept"
    assert (ships["hull"] < 1e6).all()


@pytest.mark.parametrize("gap", [100.0, 104.0, 109.0, 113.0])
def test_a_fighter_at_a_kilometre_a_second_does_not_pass_a_10_cm_plate(home, gap):
    add_plate(home)
    world = adrift(group("wall", "plate", (0, 0, -gap)), velocity=(0, 0, -1000), position=[0, 0, 0])
    events = run(world, 0.5)
    assert player(world)["position"][2] > -gap
    assert len(only(events, Happening.DEATH)) == 1


def test_a_fighter_skims_the_carrier_well_inside_its_bounding_sphere():
    world, height = skimming()
    resident = [bool(world.contact.islands) for _ in ticks(world, 4)]
    assert any(resident)
    assert not resident[-1]
    assert player(world)["velocity"] == pytest.approx((0, 0, -150))
    assert player(world)["position"] == pytest.approx((0, height, -300), abs=0.01)


@pytest.mark.parametrize("velocity", [(0, -20, 0), (10, -150, -40), (0, -40, -140)])
def test_hitting_the_carrier_hurts_by_speed_and_never_spins_the_player_fast(velocity):
    start = np.array([0, top_of_carrier([0], [-60]), -60]) - np.array(velocity) * 0.6
    world = adrift(CARRIER, velocity=velocity, position=start.tolist(), rotation=[-25, 20, 0])
    full = player(world)["hull"] + player(world)["shield"]
    knocks, facing = [], player(world)["orientation"].copy()
    for snapshot in ticks(world, 2):
        turned = 2 * np.arccos(min(abs(facing @ snapshot.ships[0]["orientation"]), 1.0))
        assert max(np.degrees(turned) / TICK, spin(snapshot.ships[0])) < 20
        facing = snapshot.ships[0]["orientation"]
        knocks += list(only(snapshot.events, Happening.COLLISION))
    assert knocks[0]["other"] == world.state.ships[1]["handle"]
    assert angle_between(knocks[0]["normal"], velocity) > np.pi / 2
    assert 0 < full - player(world)["hull"] - player(world)["shield"] < 0.3 * full
    assert speed(world.state.ships[1]) == 0


def test_contact_is_the_same_far_out_and_at_orbital_speed():
    def after(shift, drift):
        other = group("a", "fighter", np.add(shift, (1, 0.3, -30)).tolist(), side="neutral")
        world = adrift(other, velocity=np.add(drift, (0, 0, -20)), position=list(shift))
        world.state.ships[1]["velocity"] = drift
        run(world, 2)
        return world.state.ships["velocity"] - drift

    near = after((0, 0, 0), (0, 0, 0))
    assert np.linalg.norm(near[1]) > 1
    assert after((9e5, -9e5, 9e5), (7700, 0, 0)) == pytest.approx(near, abs=0.2)


def test_a_contact_world_recentres_as_its_ships_travel_through_it():
    world, _ = skimming()
    for _ in ticks(world, 4):
        for island in world.contact.islands.values():
            start = player(world)["position"] - player(world)["velocity"] * TICK
            assert np.linalg.norm(island.origin.local(start)) <= RECENTRE


@pytest.mark.parametrize(("ship", "count"), [("fighter", 1), ("fighter", 12), ("carrier", 1)])
def test_things_that_spawn_in_one_place_part_gently(ship, count):
    world = arena(group("a", ship, (0, 0, 0), side="neutral", count=count, spread=0))
    hulls, before = world.state.ships["hull"].copy(), world.state.ships["position"].copy()
    for snapshot in ticks(world, 45):
        assert (
            np.linalg.norm(snapshot.ships["position"] - before, axis=1).max()
            < max(count, 2) * 5 * TICK
        )
        assert spin(snapshot.ships[0]) < 20
        before = snapshot.ships["position"]
    gaps = np.linalg.norm(before[:, None] - before, axis=2) + 1e3 * np.eye(count + 1)
    assert gaps.min() > 6
    assert not world.state.systems["tangled"].any()
    assert (world.state.ships["hull"] == hulls).all()


def pile_up():
    """Sixty pairs of fighters, each about to meet nose to tail, and the player's pair too."""
    world = adrift(
        group("a", "fighter", (0, 0, -900), side="neutral", count=121, spread=800),
        velocity=(0, 0, 0),
        position=[0, 0, 0],
    )
    ships, rows = world.state.ships, np.arange(122)
    ships["position"] = np.column_stack([rows // 2 * 40.0, rows * 0.0, rows % 2 * -20.0])
    ships["velocity"][::2] = (0, 0, -30)
    world.state.systems["tangled"] = 0
    return world


def test_beyond_the_resident_cap_pairs_bounce_and_the_player_is_never_one_of_them():
    world, alone, most = pile_up(), pile_up(), 0
    alone.state.ships["handle"][2:] = NOBODY
    for _ in zip(ticks(world, 1), ticks(alone, 1), strict=True):
        resident = world.state.systems["resident"]
        most = max(most, resident.sum())
        assert resident[0] == alone.state.systems["resident"][0]
    assert most == MAX_RESIDENTS
    assert (player(world)["velocity"] == player(alone)["velocity"]).all()
    assert (world.state.ships["velocity"][1::2, 2] < -5).all()


def test_a_world_restored_in_mid_collision_goes_on_exactly_as_it_did():
    world = pile_up()
    while not len(only(run(world, TICK), Happening.COLLISION)):
        assert world.tick < 100
    captured = world.capture()
    assert captured.islands
    run(world, 1)
    expected = world.state_hash()
    world.restore(captured)
    run(world, 1)
    assert world.state_hash() == expected


def far_off(*groups, velocity):
    """The first ship flies from the origin, too far from the player for Rapier to be asked."""
    world = adrift(*groups, velocity=(0, 0, 0), position=[0, 5 * IN_SIGHT, 0])
    world.state.ships[1]["velocity"], world.state.ships["hull"] = velocity, 1e9
    return world


@pytest.mark.parametrize("gap", [100.0, 104.0, 109.0, 113.0])
def test_out_of_sight_a_fighter_still_does_not_pass_a_10_cm_plate(home, gap):
    add_plate(home)
    flyer = group("a", "fighter", (0, 0, 0), side="neutral")
    wall = group("wall", "plate", (0, 0, -gap), side="neutral")
    world = far_off(flyer, wall, velocity=(0, 0, -1000))
    for snapshot in ticks(world, 0.5):
        assert snapshot.ships[1]["position"][2] > -gap
        assert not world.contact.islands
    assert world.state.ships[1]["velocity"][2] > 0


@pytest.mark.parametrize(("above", "meet"), [(0.0, True), (6.0, False)])
def test_out_of_sight_fighters_collide_head_on_but_not_in_a_near_miss(above, meet):
    flyer = group("a", "fighter", (0, 0, 0), side="neutral")
    other = group("b", "fighter", (0, above, -107), side="neutral", rotation=[0, 180, 0])
    world = far_off(flyer, other, velocity=(0, 0, -1000))
    assert (len(only(run(world, 0.5), Happening.COLLISION)) > 0) == meet


@pytest.mark.parametrize("rock", ["asteroid-small", "asteroid-large"])
@pytest.mark.parametrize("height", [0.0, 5 * IN_SIGHT])
def test_a_rock_stops_even_a_frigate_and_does_not_budge(rock, height):
    ram = group("a", "frigate", (0, 0, 0), side="neutral")
    stone = group("r", rock, (0, 0, -220), side="neutral")
    world = adrift(ram, stone, velocity=(0, 0, 0), position=[200, height, -100])
    ships = world.state.ships
    ships[1]["velocity"], ships["hull"] = (0, 0, -60), 1e9
    assert len(only(run(world, 3), Happening.COLLISION)) > 0
    assert ships[1]["velocity"][2] > -50
    assert (ships[2]["position"].tolist(), speed(ships[2])) == ([0, 0, -220], 0)
