import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.sim.arena import fly, group, player
from tests.sim.outing import landing, operate, over, parked, spot, step_outside, tilt, wait
from tests.sim.voyages import (
    alone,
    by_carrier,
    degrees_between,
    in_ship,
    navigation,
    navigator,
    near,
    plot,
    travel,
)
from vrgame.content.ephemeris import between
from vrgame.content.place import Place
from vrgame.content.system import load_system
from vrgame.frame.commands import Aid, Device, Errand, Launch, Store, Toggle
from vrgame.frame.navigation import Regime
from vrgame.frame.snapshot import NOBODY, TICK, Outcome
from vrgame.maths.quaternion import facing, rotate, unrotate
from vrgame.maths.vector import UP, add, angle_between, length, sub
from vrgame.sim.frames import Orbit
from vrgame.sim.voyage import notices
from vrgame.sim.voyage.autopilot import neighbour_of
from vrgame.sim.voyage.bounds import GIANT_FLOOR, bounds_of
from vrgame.sim.voyage.obstacles import SHIP_BERTH
from vrgame.sim.voyage.surroundings import LINGER

WARP, FASTER = operate(Device.WARP), operate(Device.FASTER)
FASTEST = [FASTER] * 4


def sky(world):
    return navigator(world).sky


def aim(world, body, off=0.0):
    """Point the nose at a body, or some degrees beside it."""
    system, now = navigator(world).system, sky(world)
    offset = between(system.table, now.near, system.names.index(body), now.date)
    x, y, z = add(now.level_from_body.position, rotate(now.level_from_stars, offset))
    world.state.systems["stabilisers"] = False
    player(world)["orientation"] = facing((x + math.radians(off) * length((x, y, z)), y, z))


def until(world, regime):
    return {"until": lambda: navigation(world).regime is regime}


def from_sun(world):
    return np.array(
        unrotate(sky(world).level_from_stars, player(world)["position"] - sky(world).sun)
    )


def test_left_alone_it_flies_the_same_orbit_as_a_battle_and_nothing_falls():
    world = by_carrier()
    before = world.state.ships["position"].copy()
    wait(world, 20)
    battle = Orbit(Place()).sky(20.0)
    assert sky(world).level_from_body.position == pytest.approx(
        battle.level_from_body.position, abs=1e-3
    )
    assert degrees_between(sky(world).level_from_stars, battle.level_from_stars) < 1e-6
    assert (world.state.ships["position"] == before).all()
    assert length(navigation(world).velocity) == pytest.approx(7670, abs=10)


def test_the_same_manoeuvre_above_earth_and_neptune_gives_the_same_path_and_a_steady_world():
    paths = []
    for body in ("earth", "neptune"):
        world, centres = alone(place={"body": body, "altitude": 9e5}), []
        world.step([fly(move=(0.3, 0.2, -1), turn=(0.1, 0.4, 0))])
        for _ in range(300):
            world.step(())
            centres.append(sky(world).level_from_body.position)
        paths.append(player(world).tobytes())
        assert np.ptp(centres, axis=0).max() < 1e-4
    assert paths[0] == paths[1]


def test_from_one_bodys_frame_to_anothers_position_and_velocity_are_continuous():
    bodies, moon = load_system("sol").table, Place(body="moon").row
    edge = LINGER * bounds_of(bodies, Place())[moon]["domain"] - bodies[moon]["radius"]
    world, path = alone(place={"body": "moon", "altitude": float(edge) - 100.0}), []
    world.step([fly(move=(0, 1, 0))])
    travel(world, until=lambda: near(world) == "earth", watch=lambda: path.append(from_sun(world)))
    for _ in range(60):
        world.step(())
        path.append(from_sun(world))
    velocities = np.diff(path, axis=0) / TICK
    assert np.linalg.norm(np.diff(velocities, axis=0), axis=1).max() < 100  # the Moon does 1,000


def test_by_hand_warp_eases_in_to_a_world_that_it_only_roughly_points_at_and_levels_out_over_it():
    world = alone(place={"altitude": 2e7, "hour": 0})
    aim(world, "mars", off=3.0)
    world.step([plot(world, "mars", engage=False)])
    log = travel(world, WARP, **until(world, Regime.SURFACE))
    assert near(world) == "mars" and log.regimes == [Regime.WARP, Regime.ENTRY, Regime.SURFACE]
    assert log.turning < 20 and log.glowing > 4 and 1000 < navigation(world).altitude < 2000
    wait(world, 8)
    centre = sub(player(world)["position"], sky(world).level_from_body.position)
    assert angle_between(centre, UP) < 1e-8 and length(navigation(world).velocity) < 1e-9


@pytest.mark.parametrize("pitch", [-89, 0, 89])
def test_warp_climbs_out_whichever_way_the_nose_points_and_drops_into_a_real_orbit(pitch):
    world = over("moon", altitude=60, rotation=[pitch, 0, 0])
    assert travel(world, WARP, until=lambda: navigation(world).altitude > 40_000).lowest > 50
    wait(world, 15, WARP)
    moon, shown = navigator(world).system.table[sky(world).near], navigation(world)
    assert shown.regime is Regime.ORBIT and shown.warp == 0
    circular = math.sqrt(moon["pull"] / length(sky(world).level_from_body.position))
    assert length(shown.velocity) == pytest.approx(circular, rel=1e-3)


def test_the_drive_spins_up_smoothly_and_the_stick_trims_its_throttle():
    full, slow = alone(rotation=[60, 0, 0]), alone(rotation=[60, 0, 0])
    speeds = []
    watch = lambda: speeds.append(length(navigation(full).velocity))  # noqa: E731
    travel(full, WARP, until=lambda: full.tick == 300, watch=watch)
    assert (np.array(speeds[1:]) / speeds[:-1]).max() < 1.15 and speeds[-1] > 1e6
    wait(slow, 5, WARP, fly(move=(0, 0, 1)))
    assert navigation(slow).throttle < 0.1 and navigation(slow).altitude < 5e5


def test_at_the_highest_rate_warp_stops_short_of_the_sun():
    world = alone(place={"body": "mercury", "hour": 12})
    aim(world, "sun")
    travel(world, WARP, *FASTEST, **until(world, Regime.ORBIT))
    assert (navigation(world).notice, navigation(world).rate) == (notices.NEAR_STAR, 1)
    wait(world, 3)
    assert length(sky(world).sun) > 3 * navigator(world).system.bodies[0].radius


def test_at_the_highest_rate_a_dive_into_a_giant_ends_on_its_floor_even_adrift():
    world = alone(place={"body": "jupiter", "altitude": 1e7}, rotation=[-89, 0, 0])
    travel(world, WARP, *FASTEST, **until(world, Regime.SURFACE))
    assert navigation(world).rate == 1
    wait(world, 40, Toggle(0, 0, Aid.DRIFT))
    assert GIANT_FLOOR <= navigation(world).altitude < GIANT_FLOOR + 10


def test_warp_drops_out_before_it_would_run_into_the_carrier():
    world = by_carrier(position=(0, 0, 20_000))
    travel(world, WARP, **until(world, Regime.ORBIT))
    wait(world, 3)
    assert navigation(world).notice == notices.NEAR_SHIP and not world.contact.touches
    assert 300 < -in_ship(world, world.state.ships[1]["position"])[2] < 500


def test_warp_is_refused_when_it_would_do_harm():
    for world, notice in [
        (parked(), notices.GROUNDED),
        (step_outside(parked()), notices.OUTSIDE),
        (by_carrier(position=(0, 100, 0)), notices.NEAR_SHIP),
    ]:
        world.step([WARP])
        assert navigation(world).notice == notice and navigation(world).warp == 0


def test_warp_leads_away_from_a_near_ship_that_is_behind():
    world = by_carrier(position=(0, 0, -330))
    world.step(())
    assert 0 < neighbour_of(navigator(world).voyage)[1] < SHIP_BERTH
    wait(world, 5, WARP)
    assert navigation(world).regime is Regime.WARP and navigation(world).warp == 1


def test_hands_off_a_raised_nose_comes_gently_down_in_an_entry():
    world = alone(place={"body": "moon", "altitude": 30_000}, rotation=[37, 0, 0])
    navigator(world).voyage.frame["regime"] = Regime.ENTRY
    log = travel(world, **until(world, Regime.SURFACE))
    assert tilt(world) < 1 and log.turning < 20


@pytest.mark.parametrize("pitch", [-50, 50])
def test_a_pilot_who_only_holds_down_lands_however_the_nose_was_left(pitch):
    body, _, *place = spot("moon")
    world = over(body, 60, *place, rotation=[pitch, 0, 0])
    assert wait(world, 40, fly(move=(0, -0.3, 0)), until=lambda: landing(world).resting)


@pytest.mark.parametrize("body", ["moon", "earth"])
def test_the_thrusters_hold_the_ship_up_and_adrift_it_falls_at_the_worlds_gravity(body):
    world = over(body, altitude=5000, rotation=[20, 0, 0])
    wait(world, 3)
    pull, lift = {"moon": 1.62, "earth": 9.81}[body], world.state.systems[0]["push"][1]
    assert length(player(world)["position"]) < 0.01
    assert player(world)["thrust"][1] * lift == pytest.approx(
        pull * math.cos(math.radians(20)), 0.02
    )
    wait(world, 2, Toggle(0, 0, Aid.DRIFT))
    assert player(world)["velocity"][1] == pytest.approx(-2 * pull, 0.02)


def test_thick_air_drags_on_a_ship_adrift():
    speeds = {}
    for body in ("moon", "venus"):
        world = over(body, altitude=9000)
        player(world)["velocity"] = 0, 0, -200
        wait(world, 2, Toggle(0, 0, Aid.DRIFT))
        speeds[body] = -player(world)["velocity"][2]
    assert speeds["moon"] == pytest.approx(200) and speeds["venus"] < 120


def test_level_flight_follows_the_curve_of_a_small_moon_and_a_climb_ends_in_orbit():
    world = over("mimas", altitude=19_000)
    start = length(sky(world).level_from_body.position)
    wait(world, 20, fly(move=(0, 0, -1)))
    centre = sub(player(world)["position"], sky(world).level_from_body.position)
    assert length(centre) == pytest.approx(start, abs=0.5) and angle_between(centre, UP) < 1e-8
    player(world)["position"][1] += 10_500
    travel(world, fly(move=(0, 1, 0)), **until(world, Regime.ORBIT))


def test_on_the_ground_time_turns_the_sky_gently_and_the_ground_not_by_a_bit():
    world = parked("mars")
    wait(world, 2, *FASTEST)
    before = sky(world)
    wait(world, 1)
    assert landing(world).resting and sky(world).level_from_body == before.level_from_body
    assert 15 < degrees_between(sky(world).level_from_stars, before.level_from_stars) < 20
    assert sky(world).date - before.date == pytest.approx(navigation(world).rate, rel=0.03)


def test_in_orbit_time_runs_ten_thousand_times_faster_round_a_still_view_and_a_normal_ship():
    world, normal = by_carrier(), by_carrier()
    wait(world, 2, *FASTEST, FASTER, fly(move=(0, 0, -1)))
    before, carrier = sky(world), world.state.ships[1]["position"].copy()
    wait(world, 1)
    wait(normal, 3, fly(move=(0, 0, -1)))
    assert sky(world).date - before.date == pytest.approx(10_000)
    assert degrees_between(sky(world).level_from_stars, before.level_from_stars) < 1e-5
    swept = angle_between(sky(world).level_from_body.position, before.level_from_body.position)
    assert 5 < math.degrees(swept) < 20 and player(world).tobytes() == player(normal).tobytes()
    assert length(world.state.ships[1]["position"] - carrier) < 0.01
    wait(world, 0.1, operate(Device.SLOWER))
    assert navigation(world).rate == 1000


def test_a_ship_can_wait_out_the_hours_in_the_hangar():
    world = by_carrier(position=(0, 3, -260), rotation=[0, 180, 0])
    travel(world, plot(world, "earth", Errand.DOCK))
    before = player(world)["position"].copy()
    wait(world, 3, *FASTEST)
    assert navigation(world).rate == 10_000 and landing(world).resting
    assert length(player(world)["position"] - before) < 0.05


def test_time_slows_again_beside_another_ship():
    world = by_carrier(position=(0, 0, 1000))
    travel(world, FASTER, fly(move=(0, 0, -1)), until=lambda: navigation(world).rate == 1)
    assert 500 < player(world)["position"][2] < 800
    world.step([FASTER])
    assert (navigation(world).rate, navigation(world).notice) == (1, notices.NEAR_SHIP)


def test_ships_and_rocks_stay_at_home_unmourned_and_are_found_as_they_were_left():
    rock = group("rock", "asteroid-large", (900, 200, 0), side="neutral", spread=0)
    tug = group("tug", "freighter", (-3000, 0, 0), side="friendly", route=[[-3000, 0, 90_000]])
    world = by_carrier(rock, tug, objective=[{"protect": "carrier"}])
    ships = world.state.ships

    def from_carrier(row):
        return unrotate(ships[1]["orientation"], ships[row]["position"] - ships[1]["position"])

    travel(world, plot(world, "moon"), *FASTEST)
    assert (ships["handle"][1:] == NOBODY).all() and world.outcome is Outcome.RUNNING
    travel(world, plot(world, "earth", Errand.DOCK), *FASTEST)
    assert (ships["handle"] != NOBODY).all() and world.outcome is Outcome.RUNNING
    assert from_carrier(2) == pytest.approx((900, 200, 0), abs=5)
    assert from_carrier(3)[:2] == pytest.approx((-3000, 0), abs=100) and from_carrier(3)[2] > 100
    up = sub(ships[1]["position"], sky(world).level_from_body.position)
    assert length(up) == pytest.approx(length(Orbit(Place()).start.centre), abs=1)


def test_nothing_that_was_fired_comes_along():
    world = alone(ship="gunship", ordnance=True, rotation=[30, 0, 0])
    wait(world, 0.5, fly(fire=True), Launch(0, 0, Store.DECOY))
    assert len(world.snapshot().bolts) and len(world.snapshot().ordnance)
    wait(world, 1.2, WARP)
    assert not len(world.snapshot().bolts) and not len(world.snapshot().ordnance)


def test_a_world_restored_at_any_stage_of_a_landing_goes_on_just_as_it_would_have():
    world, other = by_carrier(), by_carrier()
    world.step([plot(world, "moon", Errand.LAND), *FASTEST])
    stages = set()
    while navigation(world).engaged:
        other.restore(world.capture())
        assert (sky(other), navigation(other)) == (sky(world), navigation(world))
        stages.add((navigation(world).regime, navigation(world).stage))
        wait(world, 0.5), wait(other, 0.5)
        assert other.state_hash() == world.state_hash()
        wait(world, 3)
    assert len(stages) >= 3


_AXES = st.tuples(*[st.sampled_from([-1.0, 0.0, 1.0, math.nan])] * 3)
_ORDERS = st.one_of(
    st.sampled_from([[WARP], FASTEST, [operate(Device.AUTOPILOT)]]),
    st.builds(lambda move, turn: [fly(move=move, turn=turn)], _AXES, _AXES),
    st.sampled_from(Errand),
)


@settings(max_examples=5)
@given(st.lists(_ORDERS, min_size=4, max_size=6))
def test_no_run_of_orders_takes_the_frame_underground_or_turns_it_fast(orders):
    world = over("moon", altitude=3000)
    for order in orders:
        commands = [plot(world, "moon", order)] if isinstance(order, Errand) else order
        for tick in range(150):
            before = sky(world).level_from_stars
            world.step(() if tick else commands)
            assert navigation(world).altitude > 0 and math.isfinite(length(sky(world).sun))
            assert degrees_between(sky(world).level_from_stars, before) < 20 * TICK
