import numpy as np
import pytest

from tests.sim.arena import arena, fly, only, player, run, speed, spin
from tests.sim.outing import (
    gap_under,
    goes_on_alike,
    in_orbit,
    journey,
    landing,
    notice,
    operate,
    over,
    parked,
    spot,
    tilt,
    wait,
)
from vrgame.content.fields import FieldError
from vrgame.content.footing import Footing
from vrgame.frame.commands import Aid, Device, Toggle
from vrgame.frame.snapshot import NOBODY, TICK, TICK_RATE, Happening
from vrgame.sim.flight.attitude import GENTLE
from vrgame.sim.landing import refusals
from vrgame.sim.poses import pose_of

DOWN, UP = fly(move=(0, -1, 0)), fly(move=(0, 1, 0))


def above(place, altitude, **start):
    body, _, latitude, longitude = place
    return over(body, altitude, latitude, longitude, **start)


def least_gap(world):
    pose = pose_of(player(world))
    corners = world.expedition.undercarriage.chassis.corners.tolist()
    return min(gap_under(world, pose.apply(corner)) for corner in corners)


def soles(world):
    """How far above the ground each is."""
    struts, pose = world.expedition.undercarriage.chassis.struts, pose_of(player(world))
    legs = zip(struts, landing(world).legs, strict=True)
    return [gap_under(world, pose.apply(strut.sole(1.0, pressed))) for strut, pressed in legs]


@pytest.mark.parametrize("body", ["earth", "mimas"])
def test_a_newcomer_who_only_holds_down_lands_softly_and_settles_to_the_slope(body):
    world = above(spot(body, 8, 12), 150)
    hull, touchdowns, spins = player(world)["hull"], [], []

    def rests():
        touchdowns.append(landing(world).touchdown)
        spins.append(spin(player(world)))
        assert not len(only(world.snapshot().events, Happening.COLLISION))
        return landing(world).resting

    assert wait(world, 25, DOWN, until=rests)
    assert 1.0 < max(touchdowns) < 2.5 and np.count_nonzero(touchdowns) == 1
    assert 6 < tilt(world) < 14 and max(spins) <= np.degrees(GENTLE) + 0.01
    assert soles(world) == pytest.approx([0] * 4, abs=0.02)
    assert player(world)["hull"] == hull and not player(world)["thrust"].any()


@pytest.mark.parametrize(("body", "gravity"), [("earth", 9.82), ("mars", 3.72), ("moon", 1.62)])
def test_the_legs_are_pressed_in_by_the_local_gravity(body, gravity):
    legs = landing(parked(*spot(body))).legs
    # Uneven ground presses one diagonal in farther.
    assert min(legs[0] + legs[3], legs[1] + legs[2]) / 2 == pytest.approx(gravity / 49, rel=0.1)


def test_parked_on_a_slope_for_ten_minutes_it_neither_creeps_nor_sinks_nor_jitters():
    world = parked(*spot("mars", 15, 20))

    def seen():
        return player(world).tobytes(), landing(world), world.snapshot().sky.level_from_body

    wait(world, 0.1)
    first = seen()
    assert tilt(world) > 12 and speed(player(world)) == 0.0
    for _ in range(TICK_RATE):
        world.step(())
        assert seen() == first
    for _ in range(600):
        wait(world, 1)
        assert seen() == first


def test_it_leaves_the_ground_only_by_rising_and_the_gear_goes_up_by_itself():
    world = parked(*spot("earth"))
    start = player(world)["position"].copy()
    wait(world, 0.5, fly(move=(1, 0, -1), turn=(1, 1, 0), boost=True))
    assert player(world)["position"] == pytest.approx(start) and notice(world) == refusals.RISE
    wait(world, 0.1, operate(Device.GEAR))
    assert landing(world).gear == 1.0 and notice(world) == refusals.GEAR_IN_USE
    wait(world, 1, UP)
    assert not (landing(world).resting or any(landing(world).legs))
    assert wait(world, 8, until=lambda: landing(world).gear == 0.0)


def test_the_gear_takes_two_seconds_by_hand():
    world = in_orbit()
    wait(world, 1, operate(Device.GEAR))
    assert landing(world).gear == pytest.approx(0.5)
    wait(world, 2)
    assert landing(world).gear == 1.0 and not landing(world).resting


def test_a_pilot_who_raises_the_gear_near_the_ground_is_obeyed():
    world = above(spot("moon"), 30)
    wait(world, 1)
    wait(world, 2, operate(Device.GEAR))
    assert landing(world).gear == 0.0
    wait(world, 8, fly(move=(0, -0.1, 0)))
    assert not landing(world).resting and -0.01 < least_gap(world) < 0.1


@pytest.mark.parametrize(
    ("place", "why"),
    [
        (lambda: spot("earth", wet=True), refusals.NO_GROUND),
        (lambda: spot("mimas", 30, 40), refusals.TOO_STEEP),
    ],
)
def test_it_hovers_over_a_sea_or_a_cliff_and_says_why(place, why):
    world = above(place(), 25)
    events = run(world, 8, DOWN)
    assert not landing(world).resting and notice(world) == why
    assert not len(only(events, Happening.COLLISION)) and speed(player(world)) < 0.5
    assert not landing(parked(*place())).resting


@pytest.mark.parametrize("velocity", [(0, -30, 0), (250, -120, 0), (0, -2000, -2000)])
def test_a_hull_that_hits_the_ground_never_passes_it_and_is_hurt(velocity):
    world = above(spot("moon"), 20, armour=1000)
    ship = player(world)
    whole, ship["velocity"], crashes = ship["hull"] + ship["shield"], velocity, []
    for tick in range(TICK_RATE):
        world.step([Toggle(0, 0, Aid.DRIFT)] * (tick == 0))
        crashes += only(world.snapshot().events, Happening.COLLISION).tolist()
        assert least_gap(world) > -0.01
    assert crashes and ship["hull"] + ship["shield"] < whole


def test_a_dive_into_the_ground_kills():
    world = above(spot("moon"), 20, armour=1)
    player(world)["velocity"] = 0, -260, 0
    events = run(world, 0.5, Toggle(0, 0, Aid.DRIFT))
    crash = only(events, Happening.COLLISION)[0]
    assert crash["size"] == pytest.approx(260, rel=0.05) and crash["other"] == NOBODY
    assert gap_under(world, crash["position"]) == pytest.approx(0, abs=2)
    assert len(only(events, Happening.DEATH)) == 1 and not world.player_flies


def test_the_legs_take_a_drop_that_would_dent_the_hull():
    world = above(spot("earth"), 12)
    wait(world, 2.1)
    ship = player(world)
    ship["position"][1] -= min(soles(world)) - 0.5
    whole, ship["velocity"] = ship["hull"] + ship["shield"], (3, -4, 0)
    events = run(world, 5, Toggle(0, 0, Aid.DRIFT))
    assert landing(world).resting and not len(only(events, Happening.COLLISION))
    assert ship["hull"] + ship["shield"] == whole


@pytest.mark.parametrize("altitude", [0, 3000])
def test_a_level_can_start_on_the_ground(altitude):
    world = above(spot("mars"), altitude, landed=True)
    assert journey(world).landing.resting and landing(world).footing in (Footing.ROCK, Footing.SAND)
    wait(world, TICK * 2)
    assert soles(world) == pytest.approx([0] * 4, abs=0.02)
    assert journey(world).navigation.altitude == pytest.approx(2.4, abs=0.5)


@pytest.mark.parametrize(
    ("level", "cause"),
    [
        ({"place": {"altitude": 0}}, "expedition"),
        ({"kind": "expedition"}, "altitude under 20000"),
        ({"kind": "expedition", "place": {"body": "saturn", "altitude": 0}}, "no ground"),
    ],
)
def test_a_level_that_cannot_start_on_the_ground_says_why(level, cause):
    with pytest.raises(FieldError, match=cause):
        arena(player={"landed": True}, **level)


def test_a_ship_with_no_gear_sits_down_on_its_belly():
    world = above(spot("moon"), 20, ship="fighter")
    assert wait(world, 15, DOWN, until=lambda: landing(world).resting)
    assert landing(world).legs == () and 0 < least_gap(world) < 0.6


def test_a_landing_goes_on_alike_from_a_capture_at_any_stage():
    place = spot("mars", 8, 12)
    world = above(place, 12)
    assert goes_on_alike(world, lambda: above(place, 12), DOWN)
    assert wait(world, 10, until=lambda: landing(world).touchdown)
    assert goes_on_alike(world, lambda: above(place, 12), seconds=0.5)
    assert wait(world, 10, until=lambda: landing(world).resting)
    assert goes_on_alike(world, lambda: above(place, 12), UP)
