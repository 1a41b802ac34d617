"""On foot at a desk, through the whole game."""

import math
from itertools import pairwise

import numpy as np
import pytest

from tests.app.walkers import (
    BEYOND_RAMP,
    DECK,
    ORBITING,
    across,
    button,
    feet,
    journey,
    look_at,
    operate,
    parked,
    run,
    seen,
    stand,
)
from vrgame.app.plan import Pilot
from vrgame.content.decks import Job
from vrgame.frame.commands import Device, Walk
from vrgame.frame.input import Button
from vrgame.frame.snapshot import NOBODY
from vrgame.maths.quaternion import rotate
from vrgame.maths.vector import UP, angle_between, length, sub

pytestmark = pytest.mark.usefixtures("unlit")


def eyes(player, seconds, *held):
    def one():
        player.wait(0, *held)
        return seen(player).position

    return np.array([one() for _ in range(round(seconds * 60))])


def test_standing_up_and_sitting_down_glide_and_the_flight_keys_then_walk(play):
    player = play(ORBITING)
    seat = seen(player).position
    player.press(Button.F)
    path = eyes(player, 1)
    assert math.dist(path[0], seat) < 0.05 < 1 < math.dist(path[-1], seat)
    assert np.linalg.norm(np.diff(path, axis=0), axis=1).max() < 0.06
    player.wait(0.2, Button.S)
    assert feet(player)[2] > DECK.stand[2] + 0.3
    assert length(player.ship("velocity")) < 1e-6
    player.wait(0.2)
    player.press(Button.F)
    assert math.dist(eyes(player, 1)[-1], seat) < 1e-6
    assert journey(player).walker is None


def test_the_mouse_turns_the_view_in_the_same_frame_with_no_tick(play):
    player = stand(play(ORBITING))
    before, tick = seen(player).forward, player.latest.tick
    player.wait(0, rate=10_000, mouse_motion=(300.0, 0.0))
    assert player.latest.tick == tick
    assert seen(player).forward[0] > before[0] + 0.3
    player.wait(0, mouse_motion=(0.0, 1e5))
    assert -1 < seen(player).forward[1] < -0.99


def test_each_pace_is_faster_than_the_last_and_a_crouch_and_a_jump_move_the_eyes(play):
    player = stand(play(ORBITING))
    run(player, *DECK.way_out[:6])
    look_at(player, (0.0, 1.6, 10.0))
    speeds = []
    for held in ((Button.C,), (Button.Z,), (), (Button.SHIFT,)):
        player.wait(0.3, Button.W, *held)
        speeds.append(length(journey(player).walker.velocity))
    assert all(slow + 0.5 < fast for slow, fast in pairwise(speeds))
    level = eyes(player, 0.5)[-1, 1]
    assert eyes(player, 0.5, Button.C)[-1, 1] < level - 0.5
    player.wait(0.5)
    leap = eyes(player, 1.5, Button.SPACE)[:, 1] - level
    assert leap.max() > 0.4 and leap.min() < -0.02 and abs(leap[-1]) < 0.005


@pytest.mark.parametrize("bobs", [True, False])
def test_the_head_bobs_unless_it_is_told_not_to(play, bobs):
    player = stand(play(ORBITING, f"controls.head_bob={bobs}"))
    run(player, *DECK.way_out[:6])
    look_at(player, (0.0, 1.6, 10.0))
    assert (np.ptp(eyes(player, 1, Button.W)[:, 1]) > 0.02) == bobs


def test_a_walk_down_the_ramp_and_back_never_jerks_the_view(play):
    player, poses = stand(play(parked(), "controls.head_bob=false")), []

    def watch():
        poses.append(seen(player))

    run(player, *DECK.way_out[:-1], (2.2, 0, 13.5), watch=watch)
    look_at(player, button(Job.RAMP))
    player.press(Button.E)
    player.wait(5, rate=10)
    run(player, (0, 0, 14), BEYOND_RAMP, watch=watch)
    assert journey(player).walker.aboard == NOBODY
    level_from_eye = player.game.sortie.shown.level_from_seat
    assert abs(rotate(level_from_eye.orientation, (1, 0, 0))[1]) < 1e-3
    run(player, (0, 0, 14), watch=watch)
    assert journey(player).walker.aboard == player.latest.player.ship
    run(player, BEYOND_RAMP)
    player.press(Button.ESCAPE)
    player.click("Back to the ship")
    player.wait(0.1)
    assert across(seen(player).position, DECK.stand) < 0.1
    for one, other in pairwise(poses):
        if across(one.position, other.position) < 0.2:
            assert abs(sub(one.position, other.position)[1]) < 0.13
            rolls = (angle_between(rotate(p.orientation, (1, 0, 0)), UP) for p in (one, other))
            assert abs(next(rolls) - next(rolls)) < math.radians(2)


def test_the_panel_in_the_chart_room_opens_the_options_and_the_view_stays_put(play):
    player, panel = stand(play(ORBITING)), button(Job.OPTIONS)
    run(player, *DECK.way_out[:6], (panel[0], 0, panel[2] - 1))
    look_at(player, panel)
    player.wait(0.3)
    before = seen(player)
    player.press(Button.MOUSE_LEFT)
    assert player.title == "Options"
    assert angle_between(seen(player).forward, before.forward) < 1e-6
    player.click("Close")
    player.wait(0.1)
    assert player.title is None


def test_a_button_cannot_be_used_through_a_wall(play):
    player, panel = stand(play(ORBITING)), button(Job.OPTIONS)
    run(player, *DECK.way_out[:6], (0, 0, panel[2] + 1))
    look_at(player, panel)
    player.press(Button.E)
    assert player.title is None


def test_a_pilot_climbs_out_of_a_ship_with_no_deck_and_in_again(play):
    player = stand(play(parked(ship="fighter")))
    assert journey(player).walker.aboard == NOBODY
    look_at(player, player.game.sortie.activity.buttons.plates[0].panel.centre)
    player.press(Button.E)
    assert journey(player).walker is None


def test_a_newcomer_is_told_a_line_at_a_time_how_to_get_outside_and_nothing_of_combat(play):
    player = play(parked())

    def hint():
        player.wait(0.4)
        return player.game.sortie._coach.hint

    assert hint() == "F to stand up and go outside"
    stand(player)
    assert hint() == "Walk with W A S D"
    player.wait(0.1, Button.S)
    assert hint() == "R lowers the ramp, at the back of the ship"
    player = play(ORBITING)
    assert hint() == "V scans this world"
    player.press(Button.V)
    player.wait(4, rate=10)
    assert hint() == "M opens the map"


def test_an_autopilot_s_view_turns_gently_to_where_it_walks(play):
    player = play(ORBITING, pilot=Pilot.IDLE)
    operate(player, Device.SEAT)
    player.wait(1, rate=10)
    player.game.sortie.session.tick([Walk(0, player.latest.tick, (0.0, 0.0, 1.0))])
    looks = []
    for _ in range(90):
        player.wait(0, rate=30)
        looks.append(seen(player).forward)
    assert looks[0][2] < -0.9 and looks[-1][2] > 0.9
    assert max(angle_between(*pair) for pair in pairwise(looks)) < math.radians(4)
