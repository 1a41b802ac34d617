"""On foot inside the Wayfarer."""

import math

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.sim.arena import configure, fly, only, player, run, speed
from tests.sim.outing import (
    go,
    goes_on_alike,
    in_orbit,
    journey,
    notice,
    operate,
    put,
    wait,
    walk,
    walker,
    way_out,
)
from vrgame.content.decks import deck_of
from vrgame.content.footing import Footing
from vrgame.frame.commands import (
    Aid,
    Destination,
    Device,
    Launch,
    Pace,
    Plot,
    Store,
    Teleport,
    Toggle,
)
from vrgame.frame.navigation import Regime
from vrgame.frame.snapshot import NOBODY, TICK, Happening
from vrgame.sim.landing import refusals

SEAT, AFT = operate(Device.SEAT), (0, 0, 1)


def afoot():
    world = in_orbit()
    wait(world, 0.1, SEAT)
    return world


def door(name):
    return next((i, each) for i, each in enumerate(deck_of("wayfarer").door) if each.name == name)


def test_the_pilot_stands_up_and_can_sit_down_only_by_the_seat():
    world = afoot()
    assert walker(world).feet == pytest.approx(deck_of("wayfarer").stand)
    assert walker(world).aboard == player(world)["handle"]
    go(world, *way_out()[:3])
    wait(world, 0.1, SEAT)
    wait(world, 0.1, SEAT)
    assert walker(world).room == 1 and notice(world) == refusals.FAR_FROM_SEAT
    go(world, way_out()[0])
    wait(world, 0.1, SEAT)
    assert walker(world) is None


def test_a_sprint_from_the_seat_to_the_ramp_waits_for_no_door_and_never_leaves_the_floor():
    world, seen = afoot(), []
    assert go(world, *way_out()[:-1], pace=Pace.SPRINT, watch=lambda: seen.append(walker(world)))
    assert all(each.grounded for each in seen)
    rooms = [deck_of("wayfarer").room[each.room].name for each in seen]
    assert list(dict.fromkeys(rooms)) == ["cockpit", "chart", "passage", "engine", "bay"]
    assert {each.footing for each in seen} == {Footing.MATTING, Footing.METAL, Footing.GRATING}
    down_the_passage = [each.velocity[2] for each in seen if -5 < each.feet[2] < 0.3]
    assert min(down_the_passage) > 6


def test_out_of_the_seat_the_ship_flies_on_and_its_controls_are_dead():
    world = in_orbit()
    wait(world, 3, fly(move=(0, 0, -1)))
    wait(world, 1, Toggle(0, 0, Aid.HOLD_THROTTLE), fly(turn=(0, 1, 0), fire=True), SEAT)
    heading, cruise = player(world)["orientation"].copy(), speed(player(world))
    events = run(
        world, 1, fly(move=(0, 0, 1), turn=(1, 1, 0), fire=True), Launch(0, 0, Store.DECOY)
    )
    assert cruise > 20 and speed(player(world)) == pytest.approx(cruise, rel=0.02)
    assert player(world)["orientation"] == pytest.approx(heading)
    assert not len(only(events, Happening.SHOT, Happening.LAUNCH))


def _tumble(world):
    wait(world, TICK, configure(stabilisers=False))
    controls = world.state.controls[0]
    controls["move"], controls["turn"], controls["boost"] = (1, 0, -1), (1, -1, 1), True
    wait(world, 1)
    assert speed(player(world)) > 10


def _warp(world):
    neptune = world.expedition.navigator.system.names.index("neptune")
    wait(world, TICK, Plot(0, 0, Destination(neptune), True))
    assert wait(world, 30, until=lambda: journey(world).navigation.regime is Regime.WARP)


@pytest.mark.parametrize("manoeuvre", [_tumble, _warp])
def test_the_deck_is_the_same_to_the_bit_whatever_the_ship_does_and_across_a_capture(manoeuvre):
    still, moving = afoot(), afoot()
    stood = walker(moving)
    manoeuvre(moving)
    assert goes_on_alike(moving, in_orbit) and walker(moving) == stood
    for world in (still, moving):
        wait(world, 0.9, walk(AFT))
        wait(world, 0.2, walk(AFT, jump=True))
    assert walker(moving) == walker(still) and not walker(still).grounded
    assert goes_on_alike(moving, in_orbit)


def test_a_door_opens_in_a_third_of_a_second_and_shuts_behind_but_never_on_anyone():
    world, (index, leaf) = afoot(), door("engine")
    put(world, (0, 0, leaf.at[2] - 1))
    wait(world, 0.3)
    assert journey(world).hatches.doors[index] == 1.0
    put(world, (0, 0, leaf.at[2]))
    assert not wait(world, 2, until=lambda: journey(world).hatches.doors[index] < 1.0)
    put(world, way_out()[0])
    wait(world, 0.35)
    assert not any(journey(world).hatches.doors)


@pytest.mark.parametrize("device", [Device.RAMP, Device.AIRLOCK])
def test_no_hatch_opens_in_flight(device):
    world, (_, outer) = afoot(), door("outer")
    put(world, (outer.at[0] - 1, 0, outer.at[2]))
    wait(world, 1, operate(device), walk((1, 0, 0), Pace.SPRINT))
    assert notice(world) == refusals.NOT_LANDED and walker(world).feet[0] < outer.at[0]
    assert not (journey(world).hatches.ramp or any(journey(world).hatches.doors))


def test_a_teleport_goes_where_its_preview_said_and_not_through_a_shut_door():
    world, (_, leaf) = afoot(), door("chart")
    put(world, (0, 0, leaf.at[2] + 4.2))
    crewman, before = world.expedition.crewman, world.state_hash()
    short, long = (((0, 1.2, 0), (0, 1, -speed)) for speed in (4, 9))
    arc = crewman.aim(*short)
    assert arc.valid and not crewman.aim(*long).valid and world.state_hash() == before
    assert crewman.clear((0, 1, leaf.at[2] + 1), (0, 1, leaf.at[2] - 1), 0.1) < 0.5
    wait(world, TICK, Teleport(0, 0, *long))
    assert walker(world).feet[2] == leaf.at[2] + 4.2
    wait(world, TICK, Teleport(0, 0, *short))
    assert walker(world).feet == arc.points[-1]


def test_whoever_drops_out_of_a_deck_in_flight_is_put_back_by_the_seat():
    world = afoot()
    put(world, (9, 0, -9))
    wait(world, 1)
    assert walker(world).feet == pytest.approx(deck_of("wayfarer").stand)


_NUMBER = st.one_of(st.floats(-1, 1), st.floats(-9, 9), st.floats())
_VECTOR = st.tuples(_NUMBER, _NUMBER, _NUMBER)
_ORDER = st.one_of(
    st.builds(walk, _VECTOR, st.sampled_from(Pace), jump=st.booleans(), step=_VECTOR),
    st.builds(Teleport, st.just(0), st.just(0), _VECTOR, _VECTOR),
    st.builds(operate, st.sampled_from([Device.RAMP, Device.AIRLOCK])),
)


def test_no_orders_take_a_walker_through_a_wall_or_make_a_nan():
    world = afoot()
    start = world.capture()
    places = [*way_out()[:-1], (0, -0.54, 14.5), (3, 0, -2.9), (-1.8, 0, -2.9)]

    @settings(max_examples=30, suppress_health_check=list(HealthCheck))
    @given(st.sampled_from(places), st.lists(_ORDER, max_size=8))
    def stays_inside(feet, orders):
        def is_lost():
            now = walker(world)
            return now.room == NOBODY or not math.isfinite(sum(now.feet + now.velocity))

        world.restore(start)
        put(world, feet)
        assert not any(wait(world, 0.4, order, until=is_lost) for order in orders)

    stays_inside()
