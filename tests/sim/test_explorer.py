"""`--pilot auto` in expeditions other than the shipped one."""

import math
from itertools import groupby

import pytest

from tests.sim.arena import arena, group, player
from tests.sim.outing import gap_under, journey, landing, operate, wait, walker
from tests.sim.voyages import CARRIER, alone, plot, travel
from vrgame.content.decks import deck_of
from vrgame.content.sites import sites_on
from vrgame.content.system import load_system
from vrgame.frame.commands import Device, Errand
from vrgame.frame.snapshot import NOBODY, TICK_RATE, Outcome
from vrgame.sim.afoot.hatches import Gangway, Swing
from vrgame.sim.afoot.stance import STEP
from vrgame.sim.autopilot import Autopilot
from vrgame.sim.poses import pose_of

SOL = load_system("sol")


def in_turn(*tasks):
    return [
        {"name": f"task-{n}", **task, **({"when": {"completed": f"task-{n - 1}"}} if n else {})}
        for n, task in enumerate(tasks)
    ]


def wins(world, seconds, watch=lambda: None):
    pilot = Autopilot(world)
    while world.outcome is Outcome.RUNNING and world.tick < seconds * TICK_RATE:
        world.step(pilot.commands())
        watch()
    return world.outcome is Outcome.WON


def over_berth(body, site):
    latitude, longitude = map(math.degrees, site.berth)
    return {"body": body, "altitude": 8, "latitude": latitude, "longitude": longitude}


@pytest.mark.parametrize("body", ["moon", "mercury", "mimas", "tethys", "titan"])
def test_by_every_site_of_a_rough_world_the_ship_lands_and_its_ramp_can_be_stepped_on(body):
    ramp = deck_of("wayfarer").ramp
    for site in sites_on(SOL, SOL.names.index(body)):
        world = alone(place={**over_berth(body, site), "heading": site.key * 131 % 360})
        travel(world, plot(world, body, Errand.LAND, site.berth), limit=60)
        assert landing(world).resting
        wait(world, 3, operate(Device.RAMP))
        tip = Gangway(ramp).pose(journey(world).hatches.ramp).apply((0, 0, ramp.box[2]))
        assert gap_under(world, pose_of(player(world)).apply(tip)) < STEP


def test_when_the_ramp_is_out_of_reach_it_has_itself_fetched():
    place = over_berth("moon", sites_on(SOL, SOL.names.index("moon"))[0])
    world = alone(place=place, landed=True, objective=in_turn({"walk": "moon"}, {"board": True}))

    def raise_the_ramp():
        if walker(world) and walker(world).aboard == NOBODY:
            world.expedition.crewman.interior.ramp.swing.value = Swing(math.radians(55), True)

    assert wins(world, 70, raise_the_ramp)
    assert not journey(world).navigation.notice


def test_it_walks_back_from_a_site_ahead_of_the_ship_and_up_the_ramp():
    place = over_berth("mars", sites_on(SOL, SOL.names.index("mars"))[0])
    world = alone(place=place, landed=True, objective=in_turn({"visit": "mars"}, {"board": True}))
    rooms = []
    assert wins(world, 120, lambda: rooms.append(walker(world) and walker(world).room))
    passed = [room for room, _ in groupby(rooms)]
    assert NOBODY in passed and passed == passed[::-1]


def test_a_fighter_lands_on_its_belly_and_its_pilot_visits_a_site():
    place = over_berth("mars", sites_on(SOL, SOL.names.index("mars"))[0])
    tasks = in_turn({"visit": "mars"}, {"board": True})
    assert wins(arena(kind="expedition", place=place, objective=tasks), 70)


def test_it_fights_before_it_leaves_and_comes_home_for_a_later_fight():
    later = group("later", side="enemy", position=(0, 0, 1500), when={"completed": "moon"})
    groups = CARRIER, group("first", side="enemy", position=(0, 0, 500)), later
    tasks = [{"name": "moon", "scan": "moon"}, {"destroy": "first"}, {"destroy": "later"}]
    assert wins(alone(*groups, ship="fighter", position=[0, 0, 900], objective=tasks), 180)
