import math

import pytest
from pytest import approx

from tests.app.ruler import text_faults
from tests.app.test_riding import eyes
from tests.workshop.rovers import PLATE, SEAT, rover
from vrgame.content.level import load_level
from vrgame.frame.commands import Assists, Shove, Sit
from vrgame.frame.input import Button, FrameInput, Hand, Handedness
from vrgame.frame.works import STILL
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import facing, from_degrees, pitch_and_yaw, rotate
from vrgame.maths.vector import RIGHT, UP, ZERO, dot, vec

pytestmark = pytest.mark.usefixtures("unlit")
QUICK = {"rate": 10}
HEADSET = {"rate": 10, "tracked": True}


def driver(play, sketch, *settings, **given):
    """In the hangar, facing -Z, and still frozen."""
    player = play(load_level("workshop"), *settings)
    design = sketch.design(frozen=True)
    design.parts["size"][PLATE, 1] = 0.05  # The thinnest that a builder can make.
    player.game.sortie.building.bench.editor.spawn(design, Pose((0, 0.02, 1)))
    player.wait(0.1)
    player.game.sortie.session.tick([Sit(0, player.latest.tick, SEAT)])
    player.wait(0.8, **QUICK | given)
    return player


def works(player):
    return player.latest.journey.works


def seat(player):
    return works(player).pose(SEAT)


def heading(pose):
    return math.degrees(pitch_and_yaw(pose.forward)[1])


def speed(player):
    return dot(vec(works(player).bodies["velocity"][0]), seat(player).forward)


def test_keys_drive_it_the_camera_keeps_behind_and_jump_gets_out(play):
    player = driver(play, rover(), "driving.poise=false")
    assert works(player).assists == Assists.ALL & ~Assists.POISE
    player.wait(0.8, Button.W, Button.A, **QUICK)
    assert speed(player) > 1 and heading(seat(player)) > 5
    player.wait(1.2, Button.S, **QUICK)
    assert speed(player) == approx(0, abs=0.05)
    before = eyes(player)
    x, y, z = seat(player).inverse().apply(before.position)
    assert abs(x) < 0.1 and 1 < y < 2.5 and 3 < z < 7
    player.wait(0, mouse_motion=(400, 200))
    assert heading(eyes(player)) == approx(heading(before), abs=0.1)
    assert eyes(player).position[1] > before.position[1] + 0.5

    player.press(Button.B)
    assert math.dist(eyes(player).position, seat(player).position) < 0.6
    assert not player.game.settings.driving.chase
    player.press(Button.SPACE)
    player.wait(0.1)
    assert works(player).seat == STILL and player.latest.journey.walker.grounded


def test_with_wheels_and_thrusters_it_drives_and_the_same_key_then_lifts_it(play):
    sketch = rover()
    sketch.add("thruster-large", (0, 0.8, 1.1), on=PLATE)
    sketch.add("gyroscope", (0, 0.5, -0.8), on=PLATE)
    player = driver(play, sketch)
    player.wait(0.6, Button.W, Button.D, **QUICK)
    assert speed(player) > 1 and heading(seat(player)) < -2 and not works(player).aloft
    player.wait(0.7, Button.SPACE, **QUICK)
    assert works(player).aloft and works(player).seat == SEAT
    assert not works(player).wheels["load"].any()


def test_in_a_headset_a_flip_leaves_the_horizon_level_and_righting_is_a_cut(play, scenes):
    player = driver(play, rover(), "driving.poise=false", tracked=True)
    player.wait(0.1, Button.W, **HEADSET)
    player.wait(0.2, **HEADSET)
    mass = player.game.sortie.session.world.expedition.yards.yard.rig.weight(0)
    player.game.sortie.session.tick([Shove(0, 0, PLATE, (0.6, 0, 0), (0, 4.5 * mass, 0))])
    lowest = 1.0
    for _ in range(6):
        player.wait(0, **HEADSET)
        lowest = min(lowest, rotate(seat(player).orientation, UP)[1])
        assert rotate(eyes(player).orientation, UP) == approx(UP, abs=1e-3)
        assert rotate(eyes(player).orientation, RIGHT)[0] > 0.9
    assert lowest < 0 and scenes[-1].fade == 0
    player.press(Button.ESCAPE)
    player.click("Right my rover")
    player.wait(0, **HEADSET)
    assert rotate(seat(player).orientation, UP)[1] > 0.99 and scenes[-1].fade == 1
    player.wait(0.5, **HEADSET)
    assert scenes[-1].fade == 0


def test_the_gaze_alone_drives_steers_and_opens_the_menu(play):
    player = driver(play, rover(), "interface.text_size=1.2", tracked=True)
    sortie = player.game.sortie

    def rest_on(label):
        menu = sortie.riding.driving.console.board.menu
        player.wait(1.3, head=Pose(ZERO, facing(menu.place_of(label, 0.5))), **HEADSET)

    assert not text_faults(sortie.instruments(FrameInput(time=0.0, views=())).quads)
    rest_on("Slow")
    player.wait(1, head=Pose(ZERO, from_degrees((0, -15, 0))), **HEADSET)
    assert 1 < speed(player) < 4.2 and heading(seat(player)) < -5
    rest_on("Menu")
    assert player.title == "Paused"


def test_one_hand_on_the_rim_steers_and_its_trigger_drives(play):
    sketch = rover()
    wheel = sketch.add("steering-wheel", (0, 1.0, -0.45), on=PLATE)
    player = driver(play, sketch, tracked=True)
    hub = eyes(player).inverse() @ works(player).pose(wheel) @ Pose((0, 0, 0.08))

    def hand(x, y):
        fist = Pose(hub.apply((x, y, 0)))
        return {"hands": (Hand(Handedness.RIGHT, fist, seat_from_grip=fist),), **HEADSET}

    player.wait(0.1, Button.RIGHT_GRIP, **hand(0.16, 0))
    player.wait(0.8, Button.RIGHT_GRIP, Button.RIGHT_TRIGGER, **hand(0.08, 0.14))
    assert works(player).controls.steering == approx(-0.6, abs=0.02)
    assert speed(player) > 1 and heading(seat(player)) > 3
    glove = player.game.sortie.activity.handling.on_rim[1]
    assert math.dist(glove.position, hub.apply((0.08, 0.14, 0))) < 0.06
    assert any(each.pulses for each in player.frontend.feedback)
    assert not text_faults(player.game.sortie.instruments(FrameInput(time=0.0, views=())).quads)
