import math

import numpy as np
import pytest

from tests.sim.arena import fly, player, write_mod
from tests.sim.outing import landing, operate, parked, wait
from tests.sim.voyages import (
    alone,
    by_carrier,
    in_ship,
    navigation,
    navigator,
    near,
    orbiting,
    plot,
    sail,
    travel,
)
from vrgame.content.ephemeris import STAR, between
from vrgame.content.system import load_system
from vrgame.frame.commands import Destination, Device, Errand, Plot
from vrgame.frame.navigation import Regime, Stage
from vrgame.frame.snapshot import NOBODY
from vrgame.maths.globe import direction_of
from vrgame.maths.quaternion import rotate, unrotate
from vrgame.maths.vector import FORWARD, UP, angle_between, dot, length, scale, sub, unit
from vrgame.sim.voyage import notices
from vrgame.sim.voyage.surroundings import pole_of

SOL = load_system("sol")
BODIES = range(len(SOL.names))
SOLID = [name for name, body in zip(SOL.names, SOL.bodies, strict=True) if body.solid]
RINGED = np.flatnonzero(SOL.table["rings"][:, 1]).tolist()
EARTH, MOON, SATURN = map(SOL.names.index, ("earth", "moon", "saturn"))


def arrives(voyage, body, errand=Errand.ORBIT, rate=1):
    frame, passage = voyage.frame[0], sail(voyage, body, errand, rate, limit=90)
    assert (frame["near"], frame["regime"], frame["rate"]) == (body, Regime.ORBIT, 1), passage
    assert passage.closest > 1.5 and not passage.crossed_rings and passage.turning < 20, passage
    return passage


def sunward(voyage):
    return unit(between(voyage.bodies, voyage.frame[0]["near"], STAR, voyage.frame[0]["date"]))


@pytest.mark.parametrize("rate", [1, 10_000])
def test_it_arrives_safely_between_every_pair_of_bodies(rate):
    for start in BODIES:
        for end in BODIES:
            voyage, trip = orbiting(start), (SOL.names[start], SOL.names[end])
            passage, frame = arrives(voyage, end, rate=rate), voyage.frame[0]
            nose = rotate(frame["stars_from_level"], FORWARD)
            assert angle_between(nose, -frame["place"]) < math.radians(7), trip
            assert end == STAR or dot(unit(frame["place"]), sunward(voyage)) > 0.4, trip
            # The inner moons of a ringed world are nearer to it than the place to view it from.
            assert passage.overshoot < 0.01 or SOL.table[start]["parent"] == end, trip


def test_it_arrives_safely_between_every_pair_in_a_system_made_from_a_seed(tmp_path, monkeypatch):
    monkeypatch.setenv("VRGAME_HOME", str(tmp_path))
    write_mod(tmp_path, {"systems/made": "seed = 2"})
    bodies = range(len(load_system("made").names))
    for start in bodies:
        for end in bodies:
            arrives(orbiting(start, "made"), end, rate=10_000)


def test_it_reaches_the_lit_face_of_the_rings_from_anywhere_and_leaves_without_crossing_them():
    for planet in RINGED:
        (inner, outer), pole = SOL.table[planet]["rings"], pole_of(SOL.table[planet])
        for other in BODIES:
            voyage = orbiting(other)
            sail(voyage, planet, Errand.RINGS, 10_000)
            place = voyage.frame[0]["place"]
            assert inner < length(place) < outer
            assert 0 < dot(place, pole) * np.sign(dot(sunward(voyage), pole)) < 0.05 * outer
            arrives(voyage, other, rate=10_000)


@pytest.mark.parametrize("rate", [1, 10_000])
@pytest.mark.parametrize(
    ("obstacle", "end"), [("moon", "earth"), ("sun", "mars"), ("saturn", "rhea")]
)
def test_it_goes_round_a_body_that_lies_dead_on_the_straight_line(obstacle, end, rate):
    obstacle, end = SOL.names.index(obstacle), SOL.names.index(end)
    voyage = orbiting(obstacle)
    frame = voyage.frame[0]
    onward = unit(between(SOL.table, obstacle, end, frame["date"]))
    frame["place"], frame["sweep"] = scale(onward, -length(frame["place"])), 0.0
    assert arrives(voyage, end, rate=rate).overshoot < 0.01


def test_it_stays_put_when_it_is_already_there():
    voyage = orbiting(MOON)
    before = voyage.frame[0]["place"].copy()
    passage = arrives(voyage, MOON)
    assert passage.seconds < 0.1 and passage.turning < 0.1
    assert np.allclose(voyage.frame[0]["place"], before, rtol=0.01)


@pytest.mark.parametrize("pitch", [0, 90, -90])
def test_it_turns_gently_to_a_world_straight_behind_whichever_way_the_nose_points(pitch):
    world = alone(place={"body": "moon", "altitude": 3e7}, rotation=[pitch, 0, 0])
    nose = rotate(player(world)["orientation"].tolist(), FORWARD)
    frame = navigator(world).voyage.frame[0]
    frame["place"] = rotate(frame["stars_from_level"], scale(nose, 3e7))
    log = travel(world, plot(world, "moon"))
    assert log.turning < 20 and log.seconds < 30
    centre = in_ship(world, navigator(world).sky.level_from_body.position)
    assert angle_between(centre, FORWARD) < math.radians(7)


def test_it_crosses_from_earth_to_neptune_in_about_a_minute_and_sooner_in_sped_up_time():
    world = by_carrier()
    log = travel(world, plot(world, "neptune"))
    assert 50 < log.seconds < 70 and log.turning < 20
    assert (near(world), navigation(world).notice) == ("neptune", "In orbit: Neptune")
    assert navigation(world).seconds_left == 0
    assert sail(orbiting(EARTH), SOL.names.index("neptune"), rate=10_000).seconds < 35


@pytest.mark.parametrize("body", SOLID)
def test_it_lands_softly_on_every_solid_world_under_a_low_sun(body):
    world = alone(place={"body": body})
    log = travel(world, plot(world, body, Errand.LAND), limit=100)
    assert log.regimes[-3:] == [Regime.WARP, Regime.ENTRY, Regime.SURFACE]
    assert landing(world).resting and 0 < log.touchdown < 1.5 and log.turning < 20
    assert log.lowest > 100 and player(world)["shield"] == world.fleet.tables.kinds["shield"][0]
    assert 15 < 90 - math.degrees(angle_between(navigator(world).sky.sun, UP)) < 35
    assert (log.glowing > 4) == (SOL.table[SOL.names.index(body)]["air_density"] > 0.01)


def ground_from(world, spot):
    body = navigator(world).sky.level_from_body
    below = unrotate(body.orientation, sub(player(world)["position"], body.position))
    return angle_between(below, direction_of(*spot)) * length(below)


@pytest.mark.parametrize("east", [0.0001, 0.01, 3.1])
def test_it_takes_off_and_lands_beside_a_spot_near_or_far(east):
    world, spot = parked("moon"), (math.radians(8), math.radians(31) + east)
    log = travel(world, plot(world, "moon", Errand.LAND, spot))
    assert (Regime.WARP in log.regimes) == (east > 0.001) and log.turning < 20
    assert landing(world).resting and ground_from(world, spot) < 100


def test_asked_for_the_open_sea_it_lands_on_the_nearest_shore_that_it_finds():
    world, spot = alone(), (math.radians(35), math.radians(19))
    travel(world, plot(world, "earth", Errand.LAND, spot))
    assert landing(world).resting and 1e5 < ground_from(world, spot) < 1.5e6


@pytest.mark.parametrize("position", [(0, 0, 600), (0, -60, -230)])
def test_it_docks_from_astern_and_from_under_the_bow_without_a_touch(position):
    world, touches = by_carrier(position=position, rotation=[50, 120, 0]), []
    watch = lambda: touches.extend(world.contact.touches)  # noqa: E731
    log = travel(world, plot(world, "sun", Errand.DOCK), watch=watch)
    assert landing(world).resting and landing(world).carrier != NOBODY
    assert not touches and log.touchdown < 1.5 and log.turning < 20


def test_it_backs_out_of_the_hangar_goes_to_the_moon_and_finds_its_way_in_again():
    world = by_carrier(position=(0, 3, -260), rotation=[0, 180, 0])
    travel(world, plot(world, "earth", Errand.DOCK))
    travel(world, plot(world, "moon"), *[operate(Device.FASTER)] * 4)
    assert near(world) == "moon" and landing(world).gear == 0
    travel(world, plot(world, "earth", Errand.DOCK), *[operate(Device.FASTER)] * 4)
    assert landing(world).resting and navigation(world).notice == notices.DOCKED


def test_it_gives_up_docking_when_the_carrier_dies():
    world = by_carrier()
    wait(world, 3, plot(world, "earth", Errand.DOCK))
    world.state.ships["handle"][1], world.state.ships["hull"][1] = NOBODY, 0
    wait(world, 3)
    assert not navigation(world).engaged and navigation(world).notice == notices.NO_CARRIER
    wait(world, 4)
    assert length(player(world)["velocity"]) + length(player(world)["spin"]) < 0.01


def test_it_docks_a_ship_that_has_no_gear_unless_it_is_too_large_for_the_hangar():
    world = by_carrier(ship="gunship")
    world.step([plot(world, "earth", Errand.DOCK)])
    assert (navigation(world).notice, navigation(world).engaged) == (notices.NO_CARRIER, False)
    world = by_carrier(ship="fighter")
    travel(world, plot(world, "earth", Errand.DOCK))
    assert landing(world).resting and navigation(world).notice == "Docked"


def test_a_firm_stick_takes_the_ship_back_but_not_a_light_one_nor_from_out_of_the_seat():
    world = alone()
    wait(world, 2, plot(world, "mars"), fly(move=(0, 0, -1)))
    wait(world, 1, fly(turn=(0.3, 0, 0)))
    wait(world, 1, operate(Device.SEAT))
    wait(world, 1, fly(turn=(1, 0, 0)))
    assert navigation(world).stage is Stage.CRUISE
    wait(world, 1, operate(Device.SEAT))
    wait(world, 0.1, fly(turn=(1, 0, 0)))
    assert (navigation(world).engaged, navigation(world).regime) == (False, Regime.ORBIT)
    wait(world, 0.1, operate(Device.AUTOPILOT))
    assert navigation(world).engaged


def test_a_course_that_makes_no_sense_is_refused_with_the_reason():
    world = alone()
    for destination, notice in [
        (Destination(-1), notices.NO_SUCH_PLACE),
        (Destination(1 << 70, Errand.LAND), notices.NO_SUCH_PLACE),
        (Destination(MOON, Errand.LAND, (math.nan, 0.0)), notices.NO_SUCH_PLACE),
        (Destination(MOON, Errand.LAND, (0.0, math.inf)), notices.NO_SUCH_PLACE),
        (Destination(SATURN, Errand.LAND), "No ground to land on: Saturn"),
        (Destination(MOON, Errand.RINGS), "No rings: Moon"),
        (Destination(1 << 70, Errand.DOCK), notices.NO_CARRIER),
        (None, notices.NO_COURSE),
    ]:
        world.step([Plot(0, 0, destination, engage=True)])
        shown = navigation(world)
        assert (shown.notice, shown.engaged, shown.destination) == (notice, False, None)
    wait(world, 6)
    assert not navigation(world).notice


def test_docking_says_nothing_until_it_is_done():
    world, said = by_carrier(position=(-230, 70, 570)), set()
    travel(
        world, plot(world, "earth", Errand.DOCK), watch=lambda: said.add(navigation(world).notice)
    )
    assert said == {"", notices.DOCKED}
