"""The scanner, the sites, and the objectives that ask for them."""

import pytest
from msgspec.structs import replace

from tests.sim.arena import arena, group, run
from vrgame.content.finds import part_titles
from vrgame.content.phrase import Phrase
from vrgame.content.sites import sites_on
from vrgame.content.system import load_system
from vrgame.frame.afoot import Walker
from vrgame.frame.commands import Destination, Device, Errand, Operate
from vrgame.frame.discovery import Tidings
from vrgame.frame.encoding import decode_snapshot, encode_snapshot
from vrgame.frame.landing import Landing
from vrgame.frame.navigation import Regime
from vrgame.frame.snapshot import NOBODY, Outcome
from vrgame.maths.vector import add
from vrgame.sim.discovery.survey import LOOK_TICKS

SCAN = Operate(0, 0, Device.SCANNER)
SOL = load_system("sol")
EARTH, MOON, SATURN = map(SOL.names.index, ("earth", "moon", "saturn"))


def expedition(*groups, **more):
    return arena(*groups, kind="expedition", player={"ship": "wayfarer"}, **more)


def found(world):
    return world.snapshot().journey.discovery


def search(world, landing, walker=None):
    """One look round by the survey, with the gear and the walker as they are said to be."""
    world.state.clock["tick"] += LOOK_TICKS - world.tick % LOOK_TICKS
    world.expedition.survey.step(landing, walker)
    world.script.review(world.tick)


def place_of(world, site):
    return world.snapshot().sky.level_from_body.apply(site.body_from_site.position)


def test_a_scan_takes_a_few_seconds_and_discovers_the_world_below():
    world = expedition()
    assert (found(world).bodies, found(world).subject) == ((), EARTH)
    run(world, 2, SCAN)
    assert found(world).bodies == ()
    assert found(world).scan == pytest.approx(0.5, abs=0.01)
    run(world, 2.1)
    assert (found(world).bodies, found(world).scan, found(world).subject) == ((EARTH,), None, None)
    assert found(world).news.what is Tidings.FOUND
    assert decode_snapshot(encode_snapshot(world.snapshot())).journey.discovery == found(world)
    run(world, 0.1, SCAN)
    assert (found(world).news.what, found(world).bodies) == (Tidings.KNOWN, (EARTH,))


def test_the_scanner_says_that_a_world_is_too_far():
    world = expedition(place={"altitude": 1e8})
    run(world, 0.1, SCAN)
    assert (found(world).news.what, found(world).news.subject) == (Tidings.TOO_FAR, EARTH)
    assert found(world).scan is None


def test_a_second_press_stops_a_scan():
    world = expedition()
    run(world, 0.5, SCAN)
    run(world, 4, SCAN)
    assert (found(world).news.what, found(world).bodies) == (Tidings.STOPPED, ())


def test_warp_breaks_off_a_scan():
    world = expedition()
    run(world, 0.1, SCAN)
    navigator = world.expedition.navigator
    navigator.navigation = replace(navigator.navigation, regime=Regime.WARP)
    for _ in range(LOOK_TICKS):
        world.expedition.survey.step(Landing(), None)
    assert (found(world).news.what, found(world).scan) == (Tidings.IN_WARP, None)


def test_from_a_near_moon_a_second_scan_finds_its_planet():
    world = expedition(place={"body": "mimas", "altitude": 100_000})
    for _ in range(2):
        run(world, 4.1, SCAN)
    assert found(world).bodies == (SOL.names.index("mimas"), SATURN)


def test_a_world_put_back_in_mid_scan_goes_on_the_same():
    world, other = (expedition(objective=[{"scan": "earth"}]) for _ in range(2))
    run(world, 3.5, SCAN)
    other.restore(world.capture())
    assert found(other) == found(world)
    for each in (world, other):
        run(each, 1)
    assert (other.state_hash(), other.outcome) == (world.state_hash(), Outcome.WON)


def test_a_site_gives_its_part_once_to_whoever_walks_up_to_it():
    world = expedition(place={"body": "moon"}, objective=[{"visit": "moon"}])
    site = next(site for site in sites_on(SOL, MOON) if site.find.part)
    assert found(world).quest.destination == Destination(
        MOON, Errand.LAND, sites_on(SOL, MOON)[0].berth
    )
    world.state.ships["position"][0] = add(place_of(world, site), (45, 0, 0))
    search(world, Landing(resting=True), Walker(NOBODY, add(place_of(world, site), (20, 0, 0))))
    assert (found(world).news.what, found(world).sites) == (Tidings.LANDED_BY, ())
    for _ in range(2):
        search(world, Landing(resting=True), Walker(NOBODY, add(place_of(world, site), (4, 0, 0))))
    held = dict(zip(part_titles(), found(world).parts, strict=True))
    assert (found(world).sites, held[site.find.part], sum(held.values())) == ((site.key,), 1, 1)
    assert world.outcome is Outcome.WON


def test_objectives_follow_one_another_and_the_quest_says_where_to_go():
    world = expedition(
        objective=[
            {"scan": "earth", "name": "look"},
            {"reach": "moon", "when": {"completed": "look"}},
        ]
    )
    assert found(world).quest.destination == Destination(EARTH)
    run(world, 4.5, SCAN)
    goals = world.snapshot().goals
    assert [(goal.text, goal.outcome) for goal in goals] == [
        ("Scan: Earth", Outcome.WON),
        ("Fly to: Moon", Outcome.RUNNING),
    ]
    assert isinstance(goals[1].text, Phrase)
    assert (found(world).quest.objective, found(world).quest.destination) == (1, Destination(MOON))


def test_the_scanner_works_on_after_the_level_is_won():
    world = expedition(objective=[{"reach": "earth"}])
    assert (world.outcome, found(world).quest) == (Outcome.WON, None)
    run(world, 4.1, SCAN)
    assert found(world).bodies == (EARTH,)


@pytest.mark.parametrize(
    ("altitude", "latitude", "won"), [(5e7, 1, True), (5e7, 20, False), (2e8, 0, False)]
)
def test_the_rings_are_reached_only_close_over_them(altitude, latitude, won):
    place = {"body": "saturn", "altitude": altitude, "latitude": latitude}
    world = expedition(place=place, objective=[{"rings": "saturn"}])
    assert (world.outcome is Outcome.WON) == won


def test_landing_walking_and_boarding_are_each_judged_in_turn():
    world = expedition(
        place={"body": "mars", "altitude": 50},
        objective=[
            {"land": "mars", "name": "land"},
            {"walk": "mars", "name": "walk", "when": {"completed": "land"}},
            {"board": True, "when": {"completed": "walk"}},
        ],
    )
    aboard = Walker(world.snapshot().player.ship, (0, 0, 0))
    stages = [(False, None, 0), (True, None, 1), (True, aboard, 1)]
    stages += [(True, Walker(NOBODY, (0, 0, 0)), 2), (True, aboard, 2), (True, None, 3)]
    for resting, walker, done in stages:
        world.expedition.undercarriage.landing = Landing(resting=resting)
        world.expedition.crewman.walker = walker
        world.script.review(world.tick)
        assert len(world.script.progress.finished) == done
    assert world.outcome is Outcome.WON


def test_docking_counts_only_in_the_carrier_that_is_named():
    carriers = (
        group(name, "carrier", (x, 0, -3000), side="friendly")
        for name, x in (("home", 0), ("other", 3000))
    )
    world = expedition(*carriers, objective=[{"dock": "home"}])
    assert found(world).quest.destination.errand is Errand.DOCK
    for row, outcome in ((2, Outcome.RUNNING), (1, Outcome.WON)):
        carrier = int(world.state.ships["handle"][row])
        world.expedition.undercarriage.landing = Landing(resting=True, carrier=carrier)
        world.script.review(world.tick)
        assert world.outcome is outcome
