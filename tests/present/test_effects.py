from contextlib import closing

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.present.theatre import Theatre
from tests.render.props import BARE
from vrgame.content.fields import Side
from vrgame.content.likeness import drawn_models
from vrgame.content.place import Place
from vrgame.content.settings import Preset
from vrgame.frame.scene import Shape
from vrgame.frame.snapshot import TICK, Happening
from vrgame.gpu.canvas import Canvas
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees, rotate
from vrgame.maths.vector import FORWARD, ZERO, cross, vec
from vrgame.present.effects.canvas import MAX_LIGHTS, MAX_SPRITES
from vrgame.present.effects.cues import Cue
from vrgame.present.effects.motes import CLEARANCE
from vrgame.present.effects.plumes import throttle_of
from vrgame.render.renderer import Renderer

AXES = [vec(sign * axis) for axis in np.eye(3) for sign in (1, -1)]


@pytest.fixture
def theatre():
    return Theatre()


def sprites_of(theatre, shape):
    sprites = theatre.shown().sprites
    return sprites[sprites["shape"] == shape]


def mounts_of(theatre, ship):
    kind = theatre.fleet.tables.kinds[ship["kind"]]
    return theatre.fleet.tables.mounts[kind["first_mount"] :][: kind["mounts"]]


def battle(theatre):
    """One of everything, in full swing."""
    theatre.ship("fighter", (0, 0, -30), thrust=(1, 0, -1), velocity=(0, 0, -20), hull=1)
    theatre.bolt((5, 0, -50), (0, 0, -100))
    for row, what in enumerate(Happening):
        if what is not Happening.PART_LOST:
            ship = theatre.ship("raider", (30 * row - 90, 0, -150), velocity=(9, 0, 0))
            theatre.happen(what, ship, normal=(0, 0, 1))
    theatre.run(3 * TICK)


@pytest.mark.parametrize("wanted", AXES)
def test_the_thrusters_that_fire_push_and_turn_the_fighter_the_way_it_asks(theatre, wanted):
    mounts = mounts_of(theatre, theatre.ship("fighter", ZERO))
    jets = [(vec(m["position"]), rotate(m["orientation"], FORWARD)) for m in mounts if m["nozzle"]]
    pushes = [push for at, push in jets if throttle_of(at, push, wanted, ZERO) > 0]
    turns = [cross(at, push) for at, push in jets if throttle_of(at, push, ZERO, wanted) > 0]
    for given_by_each in (pushes, turns):
        assert given_by_each and all(np.dot(each, wanted) > 0 for each in given_by_each)
    assert not any(throttle_of(at, push, ZERO, ZERO) for at, push in jets)


def test_yawing_left_fires_the_nose_jet_on_the_right(theatre):
    theatre.ship("fighter", (0, 0, -20), torque=(0, 1, 0))
    plumes = sprites_of(theatre, Shape.PLUME)
    (nose,) = plumes[plumes["position"][:, 2] < -23]
    assert nose["position"][0] > 0 and nose["stretch"][0] > 0


def test_a_plume_grows_with_thrust_and_boost_and_goes_out_with_its_engine(theatre):
    ship, lengths = theatre.ship("frigate", (0, 0, -500)), []
    for thrust in (0, 1, 2):
        ship["thrust"] = (0, 0, -thrust)
        lengths.append(sprites_of(theatre, Shape.PLUME)["stretch"][:, 2].max())
    assert lengths[0] < 0.5 * lengths[1] and lengths[1] < 0.8 * lengths[2]
    theatre.parts["health"] = 0.0
    assert len(sprites_of(theatre, Shape.PLUME)) == 0
    theatre.run(0.2)
    assert len(theatre.emitted(Cue.FIRE)) > 0


def test_a_bolt_has_its_sides_colour_trails_its_own_path_and_casts_light(theatre):
    theatre.bolt((0, 0, -50), (200, 0, -1000), drift=(200, 0, 0))
    theatre.bolt((0, 0, -50), (0, 0, 1000), Side.ENEMY)
    theatre.run(TICK)
    friendly, enemy = sprites_of(theatre, Shape.BOLT)
    assert friendly["colour"].argmax() == 0 and enemy["colour"].argmax() == 2
    assert friendly["stretch"][0] == 0 and friendly["stretch"][2] > 0 > enemy["stretch"][2]
    assert theatre.shown().lights["colour"].argmax(axis=1).tolist() == [0, 2]


def test_a_shield_flash_rides_with_its_ship(theatre):
    ship = theatre.ship("fighter", (0, 0, -50))
    theatre.happen(Happening.SHIELD_HIT, ship, position=(0, 0, -56), size=7)
    theatre.run(TICK)
    ship["position"], ship["orientation"] = (100, 0, -50), from_degrees((0, 90, 0))
    (flash,) = sprites_of(theatre, Shape.SHIELD)
    assert flash["position"] == pytest.approx((94, 0, -50), abs=1)


def test_a_hail_of_hits_flashes_fully_at_most_three_times_a_second(theatre):
    ship, flashes = theatre.ship("fighter", (0, 0, -50)), []
    for _ in range(60):
        theatre.happen(Happening.SHIELD_HIT, ship, size=7)
        theatre.run(2 * TICK)
        flashes.append(sprites_of(theatre, Shape.SHIELD)["colour"][-1].max())
    assert 5 <= (np.array(flashes) > 0.5 * max(flashes)).sum() <= 6


def test_gunfire_lights_the_cabin_unless_flicker_is_off(theatre):
    theatre.viewer, ship = 0, theatre.ship("fighter", ZERO)
    theatre.player = int(ship["handle"])
    theatre.happen(Happening.SHOT, ship, position=(1, 0, -6), size=7)
    theatre.run(TICK)
    counts = [len(theatre.effects.show(theatre.moment(), on).lights) for on in (True, False)]
    assert counts[0] == counts[1] + 1 and theatre.emitted(Cue.MUZZLE)["lit"].tolist() == [0]


def test_a_kill_throws_the_ships_own_parts_and_is_then_forgotten(theatre):
    ship = theatre.ship("raider", (0, 0, -200))
    models = set(mounts_of(theatre, ship)["model"]) - {-1}
    theatre.happen(Happening.DEATH, ship)
    theatre.run(0.5)
    pieces = theatre.shown().instances
    assert set(pieces["model"]) > models and pieces["char"].min() > 0.5
    theatre.run(10)
    assert len(theatre.shown().instances) == 0


def test_a_dead_carrier_leaves_a_hulk_without_the_turrets_it_had_lost(theatre):
    ship = theatre.ship("carrier", (0, 0, -900))
    mounts = mounts_of(theatre, ship)
    theatre.parts["health"] = 0.0
    theatre.run(TICK)
    theatre.happen(Happening.DEATH, ship)
    theatre.run(TICK)
    assert not set(theatre.shown().instances["model"]) & set(mounts["barrel"])
    theatre.run(30)
    kind, pieces = theatre.fleet.tables.kinds[ship["kind"]], theatre.shown().instances
    sections = pieces[np.isin(pieces["model"], kind["section_model"][: kind["sections"]])]
    assert len(set(sections["model"])) == len(sections) == kind["sections"] > 1
    assert mounts[kind["sectioned"]]["model"] not in pieces["model"]
    assert (sections["scale"] == 1).all() and sections["char"].min() > 0.6
    assert sections["position"][:, 1].mean() < -300


def test_the_viewers_own_wreck_never_tumbles_through_the_seat(theatre):
    ship = theatre.ship("fighter", ZERO)
    hull = mounts_of(theatre, ship)[0]["model"]
    theatre.happen(Happening.DEATH, ship)
    for _ in range(30):
        theatre.run(0.1)
        assert hull not in theatre.shown().instances["model"]


def test_a_rebase_moves_no_effect(theatre):
    battle(theatre)
    before = [table.copy() for table in tables_of(theatre.shown())]
    theatre.origin.follow((700.0, -800.0, 900.0))
    assert theatre.origin.rebases == 1
    for old, new in zip(before, tables_of(theatre.shown()), strict=True):
        assert len(old) == len(new) > 0
        assert np.abs(new["position"] + theatre.origin.position - old["position"]).max() < 1e-3


def tables_of(shown):
    return shown.sprites, shown.lights, shown.instances


def test_effects_do_not_depend_on_how_often_they_were_shown():
    often, once = Theatre(), Theatre()
    for theatre in (often, once):
        battle(theatre)
    for _ in range(20):
        often.run(TICK)
        often.shown()
    once.run(20 * TICK)
    assert often.shown().sprites.tobytes() == once.shown().sprites.tobytes()
    assert often.emitted(*Cue).tobytes() == once.emitted(*Cue).tobytes()


@given(st.tuples(*[st.floats(-9000, 9000)] * 3), st.tuples(*[st.floats(-300, 300)] * 3))
def test_motes_surround_the_viewer_but_stay_out_of_the_cabin(at, velocity):
    theatre = Theatre()
    theatre.viewer, theatre.seat = 0, Pose(at)
    theatre.ship("fighter", at, velocity=velocity)
    motes = sprites_of(theatre, Shape.SPARK)
    assert len(motes) > 80
    for share in np.linspace(0, 1, 5):
        along = motes["position"] + share * motes["stretch"] - at
        assert np.linalg.norm(along, axis=1).min() > CLEARANCE


def test_a_flood_stays_in_bounds_and_keeps_the_nearest_lights_and_the_kill(theatre):
    ship = theatre.ship("raider", (0, 0, -3000))
    for away in range(3000, 0, -2):
        theatre.bolt((0, 0, -away), ZERO)
    for _ in range(3000):
        theatre.happen(Happening.SHOT, ship, size=7)
    theatre.happen(Happening.DEATH, ship)
    theatre.run(0.2)
    shown = theatre.shown()
    assert len(shown.sprites) <= MAX_SPRITES and len(shown.instances) > 0
    assert len(shown.lights) == MAX_LIGHTS
    assert set(range(-2, -300, -2)) <= set(shown.lights["position"][:, 2].round())


def test_a_passing_bolt_and_an_explosion_behind_the_viewer_light_the_hull_ahead(gl, theatre):
    theatre.ship("fighter", (0, 0, -14), from_degrees((0, 90, 0)))
    victim = theatre.ship("raider", (0, 0, 25))
    with closing(Renderer(Preset.LOW, BARE)) as renderer, closing(Canvas(64, 64, 1)) as canvas:
        list(renderer.load(drawn_models(theatre.fleet), Place()))

        def warmth():
            renderer.draw(theatre.scene(8.0), canvas.surface)
            red, _, blue = canvas.read()[0, 28:36].mean(axis=(0, 1))
            return red - blue

        calm = warmth()
        theatre.bolt((0, 4, -6), ZERO, Side.ENEMY)
        theatre.run(TICK)
        assert warmth() < calm - 15
        theatre.bolts = theatre.bolts[:0]
        theatre.happen(Happening.DEATH, victim)
        theatre.run(0.2)
        assert warmth() > calm + 15
