"""How wheels are drawn and heard, and what they leave behind them."""

import math
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from tests.present.yards import CATALOGUE, body, part, works
from vrgame.content.footing import Footing
from vrgame.content.look import load_look
from vrgame.content.particles import load_library
from vrgame.content.props import workshop_models
from vrgame.content.system import load_system
from vrgame.content.workshop.suspension import ARM, COIL, Limb
from vrgame.frame.building import Ghosts, Markup
from vrgame.frame.journey import Journey
from vrgame.frame.navigation import Navigation
from vrgame.frame.sky import Sky
from vrgame.frame.snapshot import TICK
from vrgame.frame.sound import CUE, ONCE, Path, Sound
from vrgame.frame.tracks import MOST_TRACKS
from vrgame.frame.works import WHEEL
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import IDENTITY, from_degrees, rotate
from vrgame.maths.vector import UP, ZERO
from vrgame.present.constructions.layer import Constructions
from vrgame.present.effects.cues import CUES, Cue, blank_emissions
from vrgame.present.rovers.layer import Trails
from vrgame.present.sounds.wheels import Wheels

MODELS = {name: index for index, name in enumerate(workshop_models())}
ON_THE_RIGHT = from_degrees((0, 0, -90))
UNIT = works(part("road-wheel", turn=ON_THE_RIGHT), part("seat"), body_of=[0, 0], bodies=body())
SYSTEM = load_system("sol")
EARTH = SYSTEM.names.index("earth")
FLOOR = Pose((0.0, SYSTEM.bodies[EARTH].radius, 0.0))


def rolling(at=ZERO, **fields):
    row = np.zeros(1, WHEEL)
    usual = {"point": at, "normal": UP, "up": (-1, 0, 0), "load": 1000, "footing": Footing.SAND}
    for field, value in (usual | fields).items():
        row[field] = value
    moving = body(centre=at, velocity=(0, 0, -row["speed"][0]))
    return replace(UNIT, wheels=row, bodies=moving, floor_from_yard=FLOOR)


def moment(yard, tick, air=1.2, ear=ZERO):
    sky = Sky(ZERO, IDENTITY, FLOOR.inverse(), EARTH)
    journey = Journey(navigation=Navigation(air=air), works=yard)
    snapshot = SimpleNamespace(tick=tick, journey=journey, sky=sky)
    return SimpleNamespace(snapshot=snapshot, sky=sky, time=tick * TICK, level_from_seat=Pose(ear))


@pytest.fixture
def layer():
    return Constructions(CATALOGUE, MODELS, load_look())


def tip(row, reach):
    return row["position"] + rotate(row["orientation"], reach * row["ratio"][:3])


def test_the_arms_and_the_coil_follow_the_hub_and_the_mount_stays(layer):
    rest, raised = (layer.placed(rolling(travel=t), Pose()).built.copy() for t in (0, 0.2))
    assert raised["position"][Limb.TYRE] == pytest.approx((0.15, 0.2, 0))
    assert raised[Limb.MOUNT] == rest[Limb.MOUNT]
    for arm in Limb.UPPER_ARM, Limb.LOWER_ARM:
        moved = tip(raised[arm], np.array((ARM, 0, 0))) - tip(rest[arm], np.array((ARM, 0, 0)))
        assert moved == pytest.approx((0, 0.2, 0), abs=1e-6)
    tops = [tip(rows[Limb.COIL], np.array((0, COIL, 0))) for rows in (rest, raised)]
    assert tops[0] == pytest.approx(tops[1], abs=1e-6)
    assert raised["ratio"][Limb.COIL, 1] < 0.85 * rest["ratio"][Limb.COIL, 1]


def test_a_wheel_steers_travels_and_turns_between_ticks(layer):
    before, after = rolling(), rolling(travel=0.1, steer=0.4, turn=0.6, rate=0.6 / TICK)
    halfway = layer.placed(after, Pose(), before=before, lag=TICK / 2).built[Limb.TYRE].copy()
    there = layer.placed(rolling(travel=0.05, steer=0.2, turn=0.3), Pose()).built[Limb.TYRE]
    for field in "position", "orientation":
        assert halfway[field] == pytest.approx(there[field], abs=1e-6)
    axle = rotate(there["orientation"], UP)
    assert axle == pytest.approx((math.cos(0.2), 0, -math.sin(0.2)), abs=1e-6)


@pytest.mark.parametrize("turn", [(0, 0, -90), (0, 0, 90), (0, 90, 90), (90, 0, 0), (180, 0, 90)])
def test_a_ghost_has_its_spring_on_top_however_it_is_turned(layer, turn):
    ghosts = Ghosts(part("trail-wheel", turn=from_degrees(turn)))
    rows = layer.placed(works(), Pose(), Markup(ghosts=(ghosts,))).built
    assert rotate(rows["orientation"][Limb.MOUNT], UP) == pytest.approx(UP, abs=1e-6)


def test_a_disc_glows_after_hard_braking_but_not_when_parked_and_cools(layer):
    def glows(seconds, **how):
        for _ in range(round(seconds / TICK)):
            layer.notice(moment(yard := rolling(**how), 0).snapshot)
        return MODELS["wheel-heat"] in layer.placed(yard, Pose()).built["model"]

    assert not glows(1, braking=1)
    assert glows(0.5, braking=1, speed=25)
    assert not glows(6, speed=25)


class Trail:
    def __init__(self, path, air=1.2, **how):
        self.emissions = blank_emissions(load_library(CUES))
        self._layer = Trails(SYSTEM, CATALOGUE, lambda: self.emissions)
        for tick, at in enumerate(path, 1):
            self._last = moment(replace(rolling(at, **how), seat=1), tick, air)
            self._layer.notice(self._last.snapshot)
        self.dust = self.emissions.log[: self.emissions.written[0]]

    def tracks(self, origin=ZERO):
        viewing = SimpleNamespace(origin=Pose(origin), local_from_seat=Pose())
        return (shown := self._layer.shown(self._last, viewing)) and shown.tracks


def straight(ticks=40):
    return [(0.0, 0.0, -0.2 * tick) for tick in range(ticks)]


def test_a_track_is_unbroken_keeps_to_a_bend_and_is_as_wide_as_its_tyre():
    bend = [(5 * math.cos(tick / 50), 0.0, 5 * math.sin(tick / 50)) for tick in range(100)]
    rows = Trail(bend).tracks().rows
    assert 5 < len(rows) < 20
    for field in "ends", "sides":
        assert rows[field][1:, 0] == pytest.approx(rows[field][:-1, 1], abs=1e-5)
    assert np.linalg.norm(rows["ends"][..., :3].mean(axis=1), axis=1).min() > 5 - 0.025
    assert np.linalg.norm(rows["sides"][..., :3], axis=2) == pytest.approx(0.15)


def test_a_track_is_deep_in_sand_faint_on_rock_and_on_a_road_only_a_skid():
    def marks(footing, slip=0):
        tracks = Trail(straight(), footing=footing, slip=slip).tracks()
        return tracks and tracks.rows["marks"][-1, 1]

    assert marks(Footing.SAND)[0] > 4 * marks(Footing.ROCK)[0] > 0
    assert marks(Footing.ROAD) is None
    assert marks(Footing.ROAD, 10).tolist() == [0, 0, 1, 0]


def test_a_wheel_that_is_aloft_or_is_carried_off_leaves_nothing():
    aloft = Trail(straight(), load=0, speed=20)
    assert aloft.tracks() is None and not len(aloft.dust)
    moved = Trail([*straight(), *((x + 50, y, z) for x, y, z in straight())])
    assert not np.ptp(moved.tracks().rows["ends"][..., 0], axis=1).any()


def test_tracks_are_bounded_and_a_rebase_moves_none():
    trail = Trail([(0.0, 0.0, 0.5 * (tick % 2)) for tick in range(MOST_TRACKS + 9)])
    here, there = trail.tracks(), trail.tracks((4096.0, 0.0, 0.0))
    assert here.written > len(here.rows) == MOST_TRACKS
    assert np.subtract(here.local_from_yard.position, there.local_from_yard.position)[0] == 4096


@pytest.mark.parametrize(
    ("how", "cues"),
    [
        ({"speed": 1}, set()),
        ({"speed": 15}, {Cue.WHEEL_DUST}),
        ({"speed": 15, "air": 0}, {Cue.WHEEL_SPRAY}),
        ({"speed": 15, "wading": 0.2}, {Cue.WHEEL_SPLASH}),
        ({"speed": 15, "footing": Footing.GRASS}, {Cue.WHEEL_TURF}),
        ({"speed": 15, "footing": Footing.ROAD}, set()),
        ({"slip": 8, "footing": Footing.ROAD}, {Cue.WHEEL_SMOKE}),
        ({"slip": 8, "footing": Footing.ROAD, "air": 0}, set()),
    ],
)
def test_what_is_thrown_up_follows_the_ground_and_the_air(how, cues):
    assert set(Trail(straight(9), **how).dust["effect"]) == cues


def test_there_is_more_dust_for_speed_and_for_slip():
    hows = {"speed": 5}, {"speed": 15}, {"speed": 15, "slip": 6}
    slow, fast, sliding = (Trail(straight(9), **how).dust["size"][0] for how in hows)
    assert slow < fast < sliding


def heard(*yards, path=Path.AIR, **how):
    wheels, cues = Wheels(), np.zeros(64, CUE)
    for tick, yard in enumerate(yards, 1):
        count = wheels.cue(cues, yard, moment(yard, tick, **how), path, 0.0)
    return {Sound(cue["sound"]): cue for cue in cues[:count]}


@pytest.mark.parametrize("name", ["ROAD", "METAL", "ROCK", "SAND", "GRASS", "ICE", "WATER"])
def test_each_ground_has_its_own_sound_which_rises_with_speed(name):
    sound = Sound[f"ROLL_{name}"]
    slow, fast = (heard(rolling(footing=Footing[name], speed=v))[sound] for v in (4, -25))
    assert fast["gain"] > 2 * slow["gain"] and fast["pitch"] > slow["pitch"]
    assert not heard(rolling(footing=Footing[name], braking=1))


def test_a_motor_rises_with_speed_and_swells_with_load():
    hows = {"rate": 10}, {"rate": 80}, {"rate": 80, "effort": 1}
    slow, fast, strained = (heard(rolling(**how))[Sound.HUB_MOTOR] for how in hows)
    assert fast["pitch"] > 2 * slow["pitch"] and strained["gain"] > 2 * fast["gain"]


def test_a_blow_and_a_jump_sound_once_and_only_a_road_squeals():
    assert heard(rolling(), rolling(travel=0.05))[Sound.SPRING_THUMP]["holder"] == ONCE
    assert not heard(rolling(), rolling(travel=0.05), rolling(travel=0.05))
    assert set(heard(rolling(charge=1), rolling())) == {Sound.SPRING_LEAP}
    assert set(heard(rolling(slip=8))) == {Sound.SLIDE}
    assert set(heard(rolling(slip=8, footing=Footing.ROAD))) == {Sound.SKID}


def test_in_a_vacuum_only_a_rider_hears_the_wheels_and_there_is_no_wind():
    passing = rolling(speed=30)
    joined = replace(passing, seat=0)
    assert Sound.SLIPSTREAM in heard(joined) and Sound.SLIPSTREAM not in heard(passing)
    assert set(heard(joined, path=Path.CONTACT, air=0)) == {Sound.ROLL_SAND}
    assert not heard(passing, path=Path.CONTACT, air=0)
