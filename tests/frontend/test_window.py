"""Flat and the simulator in a real window, driven by real key and mouse events."""

import math
import subprocess

import pytest

from lab.waiting import wait_for
from tests.frontend.probe import HALF_LIGHT, probing
from vrgame.frame.feedback import Feedback
from vrgame.frame.input import Button, Handedness
from vrgame.frontend.eyes import RESTING_PITCH
from vrgame.frontend.interface import Mode
from vrgame.maths.quaternion import pitch_and_yaw
from vrgame.maths.vector import length
from vrgame.ui.layout import main_sheet

pytestmark = pytest.mark.window
CAPTURE = Feedback(capture_mouse=True)


def opened(mode, desktop, folder):
    desktop.xdotool("mousemove", 100, 100)
    with probing(mode, desktop.environment(), folder) as probe:
        probe.step()
        yield probe
        assert not probe.last.imported_xr
        assert (probe.finish(), probe.said) == (0, "")


@pytest.fixture
def flat(desktop, tmp_path):
    yield from opened(Mode.FLAT, desktop, tmp_path)


@pytest.fixture
def sim(desktop, tmp_path):
    yield from opened(Mode.SIM, desktop, tmp_path)


def yaw_of(frame):
    return pitch_and_yaw(frame.head.forward)[1]


def aspect_of(view):
    return (view.frustum.right - view.frustum.left) / (view.frustum.up - view.frustum.down)


def look_round(probe, desktop, right):
    desktop.xdotool("keydown", "alt")
    probe.step(), probe.step(), probe.step()
    desktop.xdotool("mousemove_relative", "--", right, 0)
    return probe.until(lambda frame: abs(yaw_of(frame)) > 0.1)


def test_flat_rests_looking_down_and_shows_its_picture_upright(flat, desktop):
    frame = flat.step()
    assert (len(frame.views), frame.tracked, frame.focused) == (1, False, True)
    assert pitch_and_yaw(frame.head.forward) == pytest.approx((RESTING_PITCH, 0))
    wait_for(lambda: flat.step() and desktop.picture().getpixel((160, 10)) == (255, 0, 0), "red")
    assert desktop.picture().getpixel((160, 170)) == pytest.approx((HALF_LIGHT,) * 3, abs=1)


def test_presses_are_neither_lost_nor_repeated_nor_left_held(flat, desktop):
    desktop.xdotool("key", "t", "click", 1)
    frame = flat.until(lambda frame: frame.pressed)
    assert (frame.pressed, frame.held) == ({Button.T, Button.MOUSE_LEFT}, set())
    desktop.xdotool("keydown", "w")
    assert flat.until(lambda frame: frame.held).pressed == {Button.W}
    assert (flat.step().held, flat.step().pressed) == ({Button.W}, set())


def test_losing_the_focus_releases_the_keys(flat, desktop):
    desktop.xdotool("keydown", "w")
    flat.until(lambda frame: frame.held)
    root = desktop.xdotool("search", "--maxdepth", 0, "--name", "").strip()
    desktop.xdotool("windowfocus", root)
    assert flat.until(lambda frame: not frame.focused).held == set()
    desktop.xdotool("keyup", "w", "windowfocus", desktop.window("Perigee"))
    flat.until(lambda frame: frame.focused)


@pytest.mark.parametrize("layout", ["fr", "ru"])
def test_movement_keys_keep_their_places_on_any_keyboard(layout, desktop, tmp_path):
    subprocess.run(["setxkbmap", layout], env=desktop.environment(), check=True)
    with probing(Mode.FLAT, desktop.environment(), tmp_path) as probe:
        probe.step()
        second_in_top_row, first_in_home_row = 25, 38
        desktop.xdotool("key", second_in_top_row, first_in_home_row)
        assert probe.until(lambda frame: frame.pressed).pressed == {Button.W, Button.A}


def test_the_mouse_is_a_ray_when_free_and_counts_when_captured(flat, desktop):
    desktop.xdotool("mousemove", 240, 45)
    frame = flat.step()
    spot = frame.head.inverse().apply(frame.mouse_ray.forward)
    assert frame.views[0].frustum.project(spot) == pytest.approx((0.75, 0.25))
    desktop.xdotool("mousemove", 700, 500)
    assert flat.step().mouse_ray is None
    flat.feedback = CAPTURE
    assert [flat.step().mouse_motion for _ in range(5)] == [(0, 0)] * 5
    desktop.xdotool("mousemove_relative", "--", 30, -20)
    frame = flat.until(lambda frame: any(frame.mouse_motion))
    assert (frame.mouse_motion, frame.mouse_ray) == ((30, -20), None)


def test_flat_looks_all_the_way_behind_without_steering_and_eases_back(flat, desktop):
    flat.feedback = CAPTURE
    frame = look_round(flat, desktop, 2000)
    assert frame.mouse_motion == (0, 0)
    assert frame.head.forward[2] > 0.99
    desktop.xdotool("keyup", "alt")
    assert flat.until(lambda frame: frame.head.forward[2] < 0.99).head.forward[2] > -0.9
    flat.until(lambda frame: abs(yaw_of(frame)) < 1e-3)


def test_no_shape_of_window_stretches_the_picture(flat, desktop):
    window = desktop.window("Perigee")
    desktop.xdotool("windowsize", window, 640, 180)
    frame = flat.until(lambda _: flat.last.size == (640, 180))
    assert aspect_of(frame.views[0]) == pytest.approx(32 / 9)
    desktop.xdotool("windowsize", window, 1, 1)
    assert math.isfinite(aspect_of(flat.until(lambda _: flat.last.size is None).views[0]))
    desktop.xdotool("windowsize", window, 320, 180)
    flat.until(lambda _: flat.last.size == (320, 180))


def test_the_close_button_asks_the_game_to_end(flat, desktop):
    assert not flat.step().closing
    desktop.ask_to_close(desktop.window("Perigee"))
    flat.until(lambda frame: frame.closing)


def test_full_screen_fills_the_screen_and_comes_back(flat, desktop):
    desktop.xdotool("key", "F11")
    flat.until(lambda _: flat.last.size == (800, 600))
    desktop.xdotool("key", "F11")
    flat.until(lambda _: flat.last.size == (320, 180))


def test_the_simulator_shows_two_unstretched_eyes_side_by_side(sim, desktop):
    frame = sim.step()
    assert frame.tracked
    assert [aspect_of(view) for view in frame.views] == pytest.approx([160 / 180] * 2)
    wait_for(lambda: sim.step() and desktop.picture().getpixel((80, 10)) == (255, 0, 0), "red")
    assert desktop.picture().getpixel((240, 10)) == (0, 0, 255)


def test_the_simulated_head_stays_turned_and_leant_until_recentred(sim, desktop):
    turned = yaw_of(look_round(sim, desktop, -200))
    desktop.xdotool("keyup", "alt", "keydown", "o")
    frame = sim.until(lambda frame: frame.head.position[1] > 0.1)
    assert yaw_of(frame) == pytest.approx(turned) and turned > 0
    desktop.xdotool("keyup", "o")
    sim.step(Feedback(recentre=True))
    head = sim.step().head
    assert head.position == pytest.approx((0, 0, 0))
    assert pitch_and_yaw(head.forward) == pytest.approx((0, 0))


def test_the_simulated_hand_points_where_the_mouse_does_and_has_a_trigger(sim, desktop):
    desktop.xdotool("mousemove", 80, 90)
    mouse = sim.step().mouse_ray
    desktop.xdotool("key", "h", "mousedown", 1)
    frame = sim.until(lambda frame: frame.hands and frame.held)
    (hand,) = frame.hands
    assert (hand.which, frame.held) == (Handedness.RIGHT, {Button.RIGHT_TRIGGER})
    assert frame.mouse_ray is None
    menu = main_sheet().panel
    assert menu.hit(hand.seat_from_aim) == pytest.approx(menu.hit(mouse), abs=1e-6)


def test_the_simulated_head_leans_by_keys_that_the_ship_does_not_use(sim, desktop):
    desktop.xdotool("key", "h", "keydown", "l")
    assert sim.until(lambda frame: Button.L in frame.pressed).hands
    assert length(sim.step().head.position) == 0
    desktop.xdotool("keyup", "l", "keydown", "period")
    sim.until(lambda frame: frame.head.position[0] > 0.1)
    desktop.xdotool("keyup", "period")


def test_the_game_gets_none_of_the_simulators_keys_and_f1_lists_them(sim, desktop):
    desktop.xdotool("key", "i", "F1", "8")
    assert sim.until(lambda frame: frame.pressed).pressed == {Button.DIGIT_8}
    desktop.xdotool("key", "h")
    sim.until(lambda frame: frame.hands)
    desktop.xdotool("key", "8", "click", 4)
    frame = sim.until(lambda frame: frame.pressed)
    assert (frame.pressed, frame.typed, frame.scroll) == ({Button.RIGHT_PRIMARY}, "", 0)
    wait_for(lambda: sim.step() and max(desktop.picture().getpixel((1, 100))) < 30, "the list")
