import math
from itertools import pairwise

import pytest
from pytest import approx

from tests.content.workshop.shipwright import built
from vrgame.content.level import load_level
from vrgame.content.workshop.catalogue import load_catalogue
from vrgame.frame.commands import Sit
from vrgame.frame.input import Button
from vrgame.frame.view import View
from vrgame.frame.works import STILL
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees, pitch_and_yaw
from vrgame.maths.vector import angle_between
from vrgame.present.constructions.bodies import local_from_yard
from vrgame.present.riding.rider import FASTEST

pytestmark = pytest.mark.usefixtures("unlit")


def seated(play, design, *settings):
    """Facing across the hangar, in a construction that is still frozen."""
    player = play(load_level("workshop"), "driving.chase=false", *settings)
    sortie = player.game.sortie
    seat = int(
        sortie.building.bench.editor.spawn(design, Pose((0, 0, 1), from_degrees((0, 90, 0))))[0]
    )
    player.wait(0.1)
    sortie.session.tick([Sit(0, player.latest.tick, seat)])
    player.wait(1, rate=20)
    assert sortie.activity is sortie.riding
    return player, seat


def eyes(player):
    shown = player.game.sortie.shown
    return local_from_yard(shown, player.latest.journey.works).inverse() @ shown.level_from_seat


def test_the_pilot_lifts_off_steers_by_mouse_lands_and_steps_out_facing_the_same_way(play):
    player, seat = seated(play, built())
    works = player.latest.journey.works
    eye = load_catalogue().stock[works.design.parts["stock"][seat]].eye
    assert eyes(player).position == approx(works.pose(seat).apply(eye), abs=1e-3)
    ship = player.ship("position")

    player.wait(0.6, Button.SPACE, rate=20)
    player.wait(1, rate=20)
    assert player.latest.journey.works.aloft and eyes(player).position[1] > 2.5
    player.wait(0, mouse_motion=(-250, 0))
    player.wait(1, rate=20)
    heading = pitch_and_yaw(eyes(player).forward)[1]
    assert math.degrees(heading) == approx(105, abs=1.5)
    player.wait(2, Button.CONTROL, rate=20)
    assert not player.latest.journey.works.aloft and player.ship("position") == approx(
        ship, abs=0.1
    )

    player.press(Button.F)
    player.wait(1, rate=20)
    works, stood = player.latest.journey.works, eyes(player)
    assert works.seat == STILL and player.game.sortie.activity is not player.game.sortie.riding
    assert 0.8 < math.dist(stood.position[::2], works.pose(seat).position[::2]) < 3
    assert pitch_and_yaw(stood.forward)[1] == approx(heading, abs=0.05)


def test_on_the_ground_the_mouse_looks_round_and_the_pause_menu_gets_one_out(play, scenes):
    player, _ = seated(play, built())
    player.wait(0, mouse_motion=(500, 0))
    player.wait(1, rate=20)
    assert math.degrees(pitch_and_yaw(scenes[-1].views[0].seat_from_eye.forward)[1]) == approx(
        -30, abs=1
    )
    assert math.degrees(pitch_and_yaw(eyes(player).forward)[1]) == approx(90)
    player.press(Button.ESCAPE)
    player.click("Get out of the seat")
    player.wait(0.1)
    assert player.latest.journey.works.seat == STILL


def test_between_ticks_the_eyes_move_evenly(play):
    player, _ = seated(play, built())
    player.wait(0.9, Button.SPACE, rate=20)
    heights = []
    for _ in range(12):
        player.wait(0, Button.SPACE, rate=144)
        heights.append(eyes(player).position[1])
    steps = [b - a for a, b in pairwise(heights)]
    assert min(steps) > 0.03 and max(steps) < 1.1 * min(steps)


def test_in_a_headset_the_head_is_left_alone_and_a_whirling_seat_fades_out(play, scenes):
    player, seat = seated(play, built())
    head, editor = (
        Pose((0.1, 0, 0), from_degrees((0, 20, 0))),
        player.game.sortie.building.bench.editor,
    )
    tracked = {"tracked": True, "head": head, "views": (View(head, scenes[-1].views[0].frustum),)}
    player.wait(0.6, Button.SPACE, rate=20, **tracked)
    assert scenes[-1].views[0].seat_from_eye == head and scenes[-1].fade == 0
    editor.set_idle([seat + 3], 0.3)
    before = eyes(player).forward
    for _ in range(8):
        player.wait(0, rate=20, **tracked)
        assert angle_between(before, before := eyes(player).forward) < 1.3 * FASTEST / 20
    assert max(scene.fade for scene in scenes) == 1
