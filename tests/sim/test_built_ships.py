import math

import numpy as np
import pytest
from pytest import approx

from tests.content.workshop.shipwright import blueprint, built, giant, laden, worth_of
from vrgame.app.plan import Pilot, Plan
from vrgame.app.session import Session
from vrgame.content import reading
from vrgame.content.enclosures import enclose
from vrgame.content.hulls import strike
from vrgame.content.level import Level, load_level
from vrgame.content.library import look_again
from vrgame.content.skirmish import OWN_SHIP, Skirmish, skirmish_level, trial_level
from vrgame.content.workshop.blueprints import (
    blueprints,
    read_blueprint,
    spell_blueprint,
    write_blueprint,
)
from vrgame.errors import BadInputError
from vrgame.frame.commands import Fly
from vrgame.frame.snapshot import TICK_RATE, Outcome
from vrgame.maths.rays import MISS
from vrgame.replay.playback import replay
from vrgame.sim.autopilot import Autopilot
from vrgame.sim.world import World

HEAD = 'format = 1\ntitle = "Test"\n'
DUEL = '[player]\nship = "dart"\n[[group]]\nname = "foe"\nship = "Dart"\nposition = [0, 0, -900]\n'


def enclosed(design):
    return enclose(OWN_SHIP, spell_blueprint(blueprint(design)))


def alone(design):
    text = f'{HEAD}[player]\nship = "{OWN_SHIP}"\n{enclosed(design).text}'
    return World(reading.parse(text, Level, "test"), 0)


def flown(world, seconds, **controls):
    for _ in range(round(seconds * TICK_RATE)):
        world.step([Fly(0, world.tick, **controls)])
    return world.state.ships[0]


def fought(loaded, seed, seconds=300):
    world = World(loaded.level, seed)
    pilot = Autopilot(world)
    while world.outcome is Outcome.RUNNING and world.tick < seconds * TICK_RATE:
        world.step(pilot.commands())
    return world


@pytest.fixture
def dart(tmp_path, home):
    """Writes a design as the player's blueprint `dart`, and gives a level that names it."""

    def write(design, text=DUEL):
        write_blueprint(home / "blueprints" / "dart.blueprint", blueprint(design))
        (tmp_path / "duel.toml").write_text(HEAD + text)
        return str(tmp_path / "duel.toml")

    return write


@pytest.mark.parametrize("seed", range(3))
def test_the_autopilot_wins_a_skirmish_in_a_beginners_ship(seed):
    world = fought(trial_level(enclosed(built())), seed)
    assert world.outcome is Outcome.WON and world.state.systems[0]["kills"]


@pytest.mark.parametrize("name", ["kestrel", "bulldog"])
def test_it_wins_in_each_example_ship_whose_verdict_finds_no_flaw(name):
    design = read_blueprint(blueprints()[name]).design
    assert worth_of(design).verdict == "Ready to fly"
    world = fought(trial_level(enclosed(design)), 0)
    assert world.outcome is Outcome.WON and world.state.systems[0]["kills"]


def test_with_no_guns_it_loses():
    skirmish = Skirmish(friends=1, enemies=4, construction=enclosed(built("gun")))
    world = fought(skirmish_level(skirmish), 0)
    assert world.outcome is Outcome.LOST and not world.state.systems[0]["kills"]


def test_it_accelerates_as_its_verdict_says_and_one_thruster_stops_it_too():
    design = laden(built(), 1)
    world, worth = alone(design), worth_of(design)
    assert world.fleet.tables.kinds[0]["mass"] == approx(worth.mass)
    assert world.fleet.tables.kinds[0]["inertia"] == approx(worth.inertia)
    speed = -flown(world, 1, move=(0, 0, -1))["velocity"][2]
    assert speed == approx(worth.propulsion.ahead, rel=0.01) and speed < 60
    assert flown(world, 5)["velocity"] == approx((0, 0, 0), abs=0.01)


def test_a_thruster_to_the_right_veers_the_ship_left_and_a_boost_is_still_held():
    def spin(x, **controls):
        world = alone(built(thruster=("thruster", (x, 0.25, 0.6))))
        return math.degrees(flown(world, 1, move=(0, 0, -1), **controls)["spin"][1])

    assert abs(spin(0)) < 1 and 3 < spin(0.7) < spin(0.7, boost=True) < 15 and spin(-0.7) < -3


def test_a_side_thruster_slides_it_faster_that_way_only():
    def slide(design, way):
        return abs(flown(alone(design), 0.5, move=(way, 0, 0))["velocity"][0])

    design = laden(built(side=("thruster", (0, 0.25, 0), (0, 90, 0))), 1)
    assert slide(design, -1) > 1.5 * slide(design, 1)


def test_the_seat_sets_forward_and_bolts_leave_the_muzzle():
    turned = {"seat": ("seat", (0, 0.55, 0), (0, 90, 0)), "gun": ("gun", (-2, 1, 0), (0, 90, 0))}
    world = alone(design := built(**turned))
    flown(world, 1 / TICK_RATE, fire=True)
    half = design.parts["size"][4, 2] / 2
    muzzle = worth_of(design).design_from_ship.inverse().apply((-2 - half, 1, 0))
    assert world.state.bolts[0]["position"] == approx(muzzle) and muzzle[2] < -1
    assert world.state.bolts[0]["velocity"][2] < -500


def test_two_thousand_parts_are_a_few_mounts_to_a_battle_and_every_part_can_be_hit():
    world = alone(design := giant())
    state, ship_from_design = world.state, worth_of(design).design_from_ship.inverse()
    assert state.fleet.kinds[0]["mounts"] < 32 and state.fleet.kinds[0]["pieces"] < 20
    for place in design.parts["position"][::97]:
        start = np.add(ship_from_design.apply(place), (0, 9, 0))
        assert strike(state.fleet, state.ships[0], state.parts, start, (0, -9, 0))[0] <= 1
    assert strike(state.fleet, state.ships[0], state.parts, (0, 1, -3), (9, 0, 0))[0] == MISS


def test_a_recording_verifies_after_its_blueprint_is_changed_or_deleted(dart, tmp_path):
    path = tmp_path / "duel.replay"
    session = Session(load_level(dart(built())), Plan(pilot=Pilot.AUTO, record=path), 1000.0)
    while session.world.tick < 6 * TICK_RATE:
        session.tick()
    session.close()
    changed = load_level(dart(built(a=("armour", (0, 0.25, 0))))).level.fleet
    assert changed.tables.kinds[0]["mass"] > session.world.fleet.tables.kinds[0]["mass"]
    assert replay(path).state_hash() == session.world.state_hash()
    blueprints()["dart"].unlink()
    look_again()
    assert replay(path).state_hash() == session.world.state_hash()


@pytest.mark.parametrize(
    ("without", "text", "fault"),
    [
        (["battery"], DUEL, "4: player.ship: the blueprint 'dart' cannot fly: it needs a battery"),
        ([], DUEL.replace("Dart", "dartt"), "unknown ship 'dartt'; did you mean 'dart'"),
        ([], 'kind = "expedition"\n' + DUEL, "no warp drive or gear for an expedition"),
        ([], DUEL + '[[enclosure]]\nname = "dart"\npacked = "AAAA"', "copy of it is damaged"),
        ([], DUEL + '[[objective]]\ndisarm = "foe"', "has no turret that can be shot off"),
    ],
)
def test_a_level_is_told_why_its_blueprint_will_not_do(dart, without, text, fault):
    with pytest.raises(BadInputError, match=fault):
        load_level(dart(built(*without), text))
