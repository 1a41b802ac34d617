"""Landing in a carrier's hangar by hand, and climbing out."""

import numpy as np
import pytest

from tests.sim.arena import fly, group, only, player, run
from tests.sim.outing import (
    go,
    goes_on_alike,
    in_orbit,
    journey,
    landing,
    notice,
    operate,
    step_outside,
    wait,
    walk,
    walker,
    way_out,
)
from vrgame.content.footing import Footing
from vrgame.content.hangars import hangar_of
from vrgame.frame.commands import Device, Launch, Pace, Store
from vrgame.frame.snapshot import Happening
from vrgame.sim.landing import refusals
from vrgame.sim.poses import pose_of
from vrgame.sim.weapons.damage import remove

SEAT = operate(Device.SEAT)
MOUTH = -210


def at_the_mouth(ship="wayfarer", position=(0, 3, MOUTH - 25), side="friendly", **more):
    carrier = group("base", "carrier", (0, 0, 0), side=side, rotation=[0, 0, 0], spread=0, **more)
    return in_orbit(carrier, ship=ship, position=list(position), rotation=[0, 180, 0])


def under_way(ship="wayfarer"):
    return at_the_mouth(ship, (0, 3, MOUTH + 36), route=[[0, 0, -200], [5000, 2000, -3000]])


def in_carrier(world):
    return pose_of(world.state.ships[1]).inverse().apply(player(world)["position"].tolist())


def docked(world):
    assert wait(world, 15, fly(), until=lambda: landing(world).resting)
    return world


def test_a_ship_flown_in_by_hand_slows_and_settles_by_itself_under_one_g():
    world = at_the_mouth()
    whole = player(world)["hull"] + player(world)["shield"]
    assert wait(world, 9, fly(move=(0, 0, -0.2)), until=lambda: landing(world).carrier > 0)
    assert wait(world, 9, fly(move=(0, 0, -1)), until=lambda: in_carrier(world)[2] > MOUTH + 28)
    now = landing(docked(world))
    assert now.carrier == world.state.ships[1]["handle"] and now.footing is Footing.METAL
    assert now.legs == pytest.approx([0.2] * 4, abs=0.005)
    assert player(world)["hull"] + player(world)["shield"] == whole


def test_it_lands_in_a_carrier_that_is_under_way_rides_with_it_and_leaves_again():
    world = docked(under_way())
    berth, carrier = in_carrier(world), world.state.ships[1]
    assert not len(only(run(world, 10), Happening.COLLISION))
    assert np.linalg.norm(carrier["velocity"]) > 3 and carrier["spin"].any()
    assert in_carrier(world) == pytest.approx(berth, abs=1e-6)
    events = [run(world, 0.7, fly(move=(0, 0.5, 0))), run(world, 2, fly(move=(0, 0, 1)))]
    assert not any(len(only(each, Happening.COLLISION)) for each in events)
    assert in_carrier(world)[2] < berth[2] - 10


def test_it_keeps_its_place_there_in_sped_up_time():
    world = docked(under_way())
    berth = in_carrier(world)
    wait(world, 6, *[operate(Device.FASTER)] * 4)
    assert journey(world).navigation.rate > 1000
    assert in_carrier(world) == pytest.approx(berth, abs=1e-6)


def test_it_is_rearmed_and_mended_there():
    world = at_the_mouth(position=(0, 3, MOUTH + 30))
    ship, rack = player(world), world.arsenal.racks[0]
    full = ship["hull"], rack["warheads"], rack["decoys"]
    wait(world, 0.1, Launch(0, 0, Store.DECOY))
    ship["hull"], rack["warheads"] = ship["hull"] / 2, 1
    docked(world)
    assert ship["hull"] < full[0]
    assert wait(world, 12, until=lambda: notice(world) == refusals.SERVICED)
    assert (ship["hull"], rack["warheads"], rack["decoys"]) == full


def test_it_is_not_set_down_over_the_sill():
    world = at_the_mouth(position=(0, 3, MOUTH + 8))
    wait(world, 8)
    assert not landing(world).resting and notice(world) == refusals.NO_ROOM


def test_an_enemys_hangar_is_no_harbour():
    assert not at_the_mouth(side="enemy").expedition.undercarriage.hangars


def test_the_pilot_walks_the_hangar_and_cannot_fall_out_of_its_mouth():
    world, hangar = step_outside(docked(under_way())), hangar_of("carrier")
    assert walker(world).aboard == world.state.ships[1]["handle"]
    wait(world, 2, walk((0, 0, -1), Pace.SPRINT))
    assert goes_on_alike(world, under_way, walk((0, 0, -1), Pace.SPRINT, jump=True))
    assert walker(world).feet[1:] == pytest.approx((hangar.at[1], MOUTH + 0.3), abs=0.05)
    assert go(world, *reversed(way_out())) and walker(world).room == 0


def test_a_fighters_pilot_climbs_out_in_the_hangar_but_not_in_flight():
    world = under_way("fighter")
    wait(world, 0.1, SEAT)
    assert walker(world) is None and notice(world) == refusals.NOT_LANDED
    wait(docked(world), 0.5, SEAT)
    assert walker(world).grounded and walker(world).aboard == world.state.ships[1]["handle"]
    assert not go(world, (0, 0, 0), patience=2)
    wait(world, 0.1, SEAT)
    assert walker(world) is None


def test_when_the_carrier_is_lost_the_walker_is_back_in_a_sealed_ship():
    world = step_outside(docked(under_way()))
    remove(world.state, 1, Happening.DEATH.value)
    wait(world, 0.5)
    assert walker(world) is None and not journey(world).hatches.ramp
    assert not landing(world).resting and landing(world).carrier < 0


def test_a_ship_that_starts_in_the_hangar_is_not_slid_out_of_it():
    world = docked(at_the_mouth(position=(0, 3, MOUTH + 36)))
    assert in_carrier(world)[::2] == pytest.approx((0, MOUTH + 36), abs=0.2)
    assert not world.state.systems["tangled"].any()
