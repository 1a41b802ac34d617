"""What is drawn of the Wayfarer, from where, as its hatches and gear move."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.sim.outing import over, parked
from vrgame.content.decks import deck_of
from vrgame.content.fleet import assemble, compile_fleet
from vrgame.content.look import load_look
from vrgame.content.particles import load_library
from vrgame.content.system import load_system
from vrgame.content.terrain.relief import clearance, relief_of
from vrgame.frame.afoot import Hatches
from vrgame.frame.journey import Journey
from vrgame.frame.landing import Landing
from vrgame.frame.moment import Moment
from vrgame.frame.scene import Shape, Style
from vrgame.maths.origin import FloatingOrigin
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees, rotate
from vrgame.maths.vector import add
from vrgame.present.decks import OPEN, READY, Decks, blended
from vrgame.present.effects.cues import BEAT, CUES, blank_emissions
from vrgame.present.effects.director import Effects
from vrgame.present.effects.downwash import Downwash

DECK, SHIP = deck_of("wayfarer"), assemble("wayfarer")
NAMES = list(dict.fromkeys([*DECK.models, "wayfarer-strut"]))
DECKS = Decks(DECK, SHIP, {name: index for index, name in enumerate(NAMES)}, load_look())
IN_PASSAGE, IN_BAY, FAR_ASTERN = (0.0, 1.65, -3.0), (0.0, 1.1, 10.0), (0.0, 0.0, 60.0)
UNMOVED, STOWED = Pose(), Landing()


def shown(eye, doors=(), ramp=0.0, landing=STOWED, pose=UNMOVED, glazed=False):
    hatches = Hatches(tuple(float(door.name in doors) for door in DECK.door), math.radians(ramp))
    rows, lights = DECKS.placed(pose, eye, Journey(landing=landing, hatches=hatches), 0.0, glazed)
    return rows.copy(), lights.copy()


def rooms(*where, **more):
    models = shown(*where, **more)[0]["model"]
    return {room.name for room in DECK.room if NAMES.index(room.model) in models}


def rows_of(model, *where, **more):
    rows = shown(*where, **more)[0]
    return rows[rows["model"] == NAMES.index(model)]


def test_only_the_rooms_that_open_doors_lead_to_are_drawn():
    assert rooms(IN_PASSAGE) == rooms(IN_PASSAGE, {"bay", "cockpit"}) == {"passage"}
    assert rooms(IN_PASSAGE, {"engine", "bay"}) == {"passage", "engine", "bay"}
    assert rooms(IN_BAY, {"outer"}, ramp=77) == {"bay"}


def test_from_outside_the_bay_shows_up_the_open_ramp_and_the_flight_deck_through_its_glass():
    assert rooms(FAR_ASTERN) == {"cockpit"}
    assert rooms(FAR_ASTERN, ramp=77) == {"cockpit", "bay"}
    assert rooms(FAR_ASTERN, ramp=77, glazed=True) == {"bay"}
    assert "quarters" in rooms((-8.0, 0.0, -3.0))


@given(st.floats(-15.5, 15.0))
def test_an_eye_anywhere_along_the_deck_has_a_lit_room_round_it(z):
    rows, lights = shown((0.0, 1.5, z))
    assert (rows["style"] == Style.CABIN).any() and len(lights)


def test_a_door_slides_by_its_own_length_and_its_button_says_so():
    leaves = [rows_of("deck-outer-door", (3.0, 1.6, -3.0), doors)[0] for doors in ((), {"outer"})]
    assert leaves[1]["position"] - leaves[0]["position"] == pytest.approx((0, 0, -1.22))
    for doors, lamp in (((), READY), ({"outer"}, OPEN)):
        buttons = rows_of("deck-button", (3.0, 1.6, -3.0), doors)
        assert buttons[buttons["style"] == Style.CABIN]["glow"].tolist() == [pytest.approx(lamp)]


def test_doors_move_between_ticks():
    shut, ajar = Journey(hatches=Hatches((0.0, 1.0))), Journey(hatches=Hatches((0.2, 1.0), 0.1))
    assert blended(shut, ajar, 0.25).hatches == Hatches((0.05, 1.0), 0.025)


@pytest.mark.parametrize(("swung", "above"), [(0, 55), (77, -22)])
def test_the_ramp_swings_down_from_shut(swung, above):
    (ramp,) = rows_of("wayfarer-ramp", IN_BAY, ramp=swung)
    assert math.degrees(math.asin(rotate(ramp["orientation"], (0, 0, 1))[1])) == pytest.approx(
        above
    )


def test_legs_come_down_with_the_gear_and_each_is_pressed_in_by_its_load():
    def soles(**landing):
        return rows_of("wayfarer-strut", FAR_ASTERN, landing=Landing(**landing))["position"][:, 1]

    assert soles() == pytest.approx([-0.7] * 4)
    assert soles(gear=1.0, legs=(0.0, 0.1, 0.2, 0.5)) == pytest.approx([-2.5, -2.4, -2.3, -2.0])
    assert not len(rows_of("wayfarer-stair", FAR_ASTERN))


def test_rooms_and_lamps_go_with_the_ship():
    pose = Pose((100.0, -20.0, 7.0), from_degrees((30, 70, -110)))
    for still, moved in zip(shown(IN_BAY), shown(IN_BAY, pose=pose), strict=True):
        expected = [pose.apply(at.tolist()) for at in still["position"]]
        assert moved["position"] == pytest.approx(np.array(expected), abs=1e-4)


def dust(world):
    emissions = blank_emissions(load_library(CUES))
    downwash = Downwash(load_system("sol"), SHIP, lambda: emissions)
    for tick in range(3 * BEAT):
        world.step(())
        if tick >= 2 * BEAT:
            downwash.notice(world.snapshot())
    return emissions.log[: emissions.written[0]], world.state.ships[0]["position"]


def test_each_lift_thruster_raises_red_dust_from_the_ground_of_mars_while_it_hovers_low():
    raised, ship = dust(world := over("mars", 8))
    sky = world.snapshot().sky
    relief, body_from_level = relief_of(load_system("sol"), sky.near), sky.level_from_body.inverse()
    aloft = [clearance(relief, body_from_level.apply(at)) for at in raised["position"].tolist()]
    assert aloft == pytest.approx([0] * 4, abs=1)
    assert np.linalg.norm(raised["position"] - ship, axis=1).max() < 25
    assert (raised["tint"][:, 0] > 1.3 * raised["tint"][:, 2]).all()
    assert not len(dust(over("mars", 45))[0]) and not len(dust(parked("mars"))[0])


def test_a_parked_ships_engines_are_cold():
    def glows(world):
        world.step(())
        latest = world.snapshot()
        effects = Effects(compile_fleet(("wayfarer",)), load_look(), FloatingOrigin(1000.0))
        astern = Pose(add(latest.ships[0]["position"].tolist(), (0.0, 0.0, 40.0)))
        moment = Moment(0.0, 0.0, latest, latest.ships, latest.parts, 0, astern)
        return (effects.show(moment).sprites["shape"] == Shape.GLOW).any()

    assert glows(over("mars", 45)) and not glows(parked("mars"))
