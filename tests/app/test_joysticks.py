"""From SDL's virtual joysticks, through the real loop, to what the ship does."""

import pytest

from tests.app.desk import fly_on, glide, levers, open_action, seated, tap
from tests.frontend.virtual import Virtual, VirtualPad
from vrgame.app import doctor
from vrgame.content.skirmish import Skirmish, skirmish_level
from vrgame.frame.commands import Bus, Duty
from vrgame.frame.input import Button
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import facing
from vrgame.modes.levers import Levers

AT_REST = Levers()


def bind_axis(player, device, action, joystick, axis, start, end):
    open_action(player, device, action)
    player.click("Bind")
    glide(player, joystick, axis, start, end)
    glide(player, joystick, axis, end, start)


def test_a_gamepad_flies_with_no_setting_up(play, plug):
    pad = plug(VirtualPad())
    player = seated(play)
    pad.set(left_x=0.1, right_y=-0.1)
    assert levers(player) == AT_REST
    pad.set(left_x=0, left_y=1, right_x=1, right_y=0, left_trigger=1, right_trigger=1)
    assert levers(player) == Levers((0, 0, -1), (0, -1, 0), boost=True, fire=True)
    pad.set(left_bumper=True, left_trigger=0, right_trigger=0)
    assert levers(player) == Levers((0, 0, -1), (0, 0, -1))
    pad.set(left_bumper=False, right_stick=True)
    assert levers(player) == Levers((0, 0, -1), look=(1, 0))


def test_a_gamepads_buttons_and_chords_give_orders_and_start_pauses(play, plug):
    pad = plug(VirtualPad())
    player = seated(play, loaded=skirmish_level(Skirmish(asteroids=0)))
    decoys = player.latest.player.decoys
    for buttons in (["b"], ["dpad_right"], ["left_bumper", "dpad_down"]):
        tap(player, pad, *buttons)
    now = player.latest.player
    assert (now.decoys, now.bus, now.duty) == (decoys - 1, Bus.SHIELDS, Duty.FORM_UP)
    tap(player, pad, "start")
    assert player.title == "Paused"
    tap(player, pad, "b")
    assert (player.title, player.latest.player.decoys) == (None, decoys - 1)


@pytest.mark.parametrize(("setting", "felt"), [(1, True), (0, False)])
def test_only_the_gamepad_in_hand_rumbles(play, plug, setting, felt):
    idle, pad = plug(VirtualPad()), plug(VirtualPad())
    player = seated(play, f"controls.rumble={setting}")
    player.wait(0.2, Button.MOUSE_LEFT)
    assert not pad.rumbles
    pad.set(right_trigger=1)
    player.wait(0.3)
    assert any(high > 0.1 for _, high in pad.rumbles) == felt
    assert not any(map(any, idle.rumbles))


def test_an_unknown_stick_steers_throttles_and_fires(play, plug):
    stick = plug(Virtual("Nameless 3D", rests=(0, 0, 0, 1)))
    player = seated(play)
    for axis, start, end in ((1, 0, -1), (2, 0, 1), (3, 0, 1), (4, 1, -1)):
        glide(player, stick, axis, start, end)
    stick.button(1, True)
    flown = levers(player)
    assert (*flown.move, *flown.turn) == pytest.approx((0, 0, -1, 1, 1, -1), abs=1e-3)
    assert flown.fire


@pytest.mark.parametrize("name", ["Stick\udcae", '{0} "[x].\\ \x1b\u30b2'], ids=["latin", "odd"])
def test_a_stick_of_any_name_flies_and_is_listed(play, plug, name):
    stick = plug(Virtual(name))
    player = seated(play)
    stick.button(1, True)
    assert levers(player).fire
    player.game.open_main_menu()
    for label in ("Controls", "Back", "Options", "Bindings"):
        player.click(label)
    assert len(player.game.menu.page.widgets) == 4


def test_a_sticks_hat_and_trigger_work_the_menu_and_the_trigger_does_not_then_fire(play, plug):
    stick = plug(Virtual("Nameless 3D"))
    player = seated(play)
    stick.button(7, True)
    player.wait(0)
    for act in (lambda: stick.hat("down"), lambda: stick.button(1, True)):
        act()
        player.wait(0)
    assert player.title == "Controls"
    stick.hat("centre")
    for button in (2, 2):
        stick.button(button, True)
        player.wait(0)
        stick.button(button, False)
        player.wait(0)
    assert (player.title, levers(player).fire) == (None, False)


def test_nothing_moves_at_rest(play, plug):
    pedals = plug(Virtual("T-Rudder", axes=3, buttons=0, hats=0, rests=(-1, -1, 0)))
    # It looks like a stick, but its third axis is a lever that reads 0 until it is touched.
    throttle = plug(Virtual("Unheard-of", buttons=128, rests=(-1, 1, 0, -1)))
    throttle.button(1, True)
    player = seated(play)
    assert levers(player) == AT_REST
    throttle.axis(3, -1)
    throttle.axis(4, -0.99)
    assert levers(player) == AT_REST
    for joystick, axis, rest in ((pedals, 1, -1), (throttle, 1, -1), (throttle, 3, -1)):
        glide(player, joystick, axis, rest, -rest)
        glide(player, joystick, axis, -rest, rest)
    assert levers(player) == AT_REST


def test_a_stick_that_was_held_over_at_launch_steers_once_it_has_been_let_go(play, plug):
    stick = plug(Virtual("Nameless 3D", rests=(1,)))
    player = seated(play)
    glide(player, stick, 1, 1, 0)
    player.wait(1.2, rate=5)
    glide(player, stick, 1, 0, -1)
    assert levers(player).turn[1] == pytest.approx(1, abs=1e-3)


@pytest.mark.parametrize("rests", [(-1, 1), ()], ids=["honest", "silent"])
def test_two_pedals_bind_to_one_action_and_rest_still(play, plug, rests):
    pedals = plug(Virtual("Pedals", axes=2, buttons=0, hats=0, rests=rests))
    player = seated(play)
    open_action(player, "Pedals", "Yaw")
    player.click("Bind")
    for axis, rest, asked in ((1, -1, "Turn right"), (2, 1, "Turn left")):
        assert player.title == asked
        pedals.axis(axis, rest)
        player.wait(0)
        glide(player, pedals, axis, rest, -rest)
        glide(player, pedals, axis, -rest, rest)
    fly_on(player)
    assert levers(player) == AT_REST
    pedals.axis(2, 0)
    assert levers(player).turn[1] == pytest.approx(0.47, abs=0.01)


def test_a_throttle_binds_end_to_end_and_its_128th_button_binds(play, plug):
    throttle = plug(Virtual("Big Throttle", buttons=128, rests=(0, 1)))
    player = seated(play)
    bind_axis(player, "Big Throttle", "Throttle", throttle, 2, 1, -1)
    open_action(player, "Big Throttle", "Boost")
    player.click("Bind")
    for down in (True, False):
        throttle.button(128, down)
        player.wait(0)
    fly_on(player)
    assert levers(player) == AT_REST
    throttle.axis(2, -1)
    throttle.button(128, True)
    assert levers(player).move[2] == pytest.approx(-1, abs=1e-3) and levers(player).boost


def test_identical_sticks_bind_apart_and_keep_their_bindings(play, plug):
    first, second = plug(Virtual("Twin")), plug(Virtual("Twin"))
    bind_axis(player := seated(play), "Twin #2", "Slide", second, 1, 0, 1)

    def pushed(stick):
        glide(player, stick, 1, 0, 1)
        flown = levers(player)
        glide(player, stick, 1, 1, 0)
        return round(flown.move[0]), round(flown.turn[1])

    player = seated(play)
    assert (pushed(first), pushed(second)) == ((0, -1), (1, 0))
    first.unplug()
    assert pushed(second) == (1, 0)
    first.plug()
    player.wait(0.1)
    assert (pushed(first), pushed(second)) == ((0, -1), (1, 0))
    open_action(player, "Twin")
    player.click("Swap twins")
    fly_on(player)
    assert (pushed(first), pushed(second)) == ((1, 0), (0, -1))


def test_a_stick_unplugged_in_mid_turn_goes_neutral_and_works_when_plugged_in(play, plug):
    stick = plug(Virtual("Nameless 3D"))
    player = seated(play)
    for _ in range(2):
        glide(player, stick, 1, 0, 1)
        stick.button(1, True)
        assert levers(player).turn[1] < -0.9 and levers(player).fire
        stick.unplug()
        assert levers(player) == AT_REST
        stick.plug()
        player.wait(0.5, rate=15)
        assert levers(player) == AT_REST


def test_a_gamepad_does_not_work_the_menu_of_a_window_in_the_background(play, plug):
    pad = plug(VirtualPad())
    player = seated(play)
    player.wait(0, focused=False)
    pad.set(a=True)
    player.wait(0.1, focused=False)
    assert player.title == "Paused"


def test_in_a_headset_a_resting_gaze_chooses_nothing_while_a_gamepad_is_in_use(play, plug):
    pad = plug(VirtualPad())
    tap(player := seated(play), pad, "start")
    for place in ((0.0, 1.0, -1.0), player.game.menu.place_of("Resume")):
        player.wait(1.5, rate=10, tracked=True, head=Pose(orientation=facing(place)))
    assert player.title == "Paused"


def test_beside_pedals_alone_which_cannot_work_a_menu_a_resting_gaze_still_does(play, plug):
    pedals = plug(Virtual("Pedals", axes=2, buttons=0, hats=0, rests=(-1, -1)))
    (player := seated(play)).press(Button.ESCAPE)
    glide(player, pedals, 1, -1, 1)
    assert player.game.prompts.presence.in_use.name == "Pedals"
    for place in ((0.0, 1.0, -1.0), player.game.menu.place_of("Resume")):
        player.wait(1.5, rate=10, tracked=True, head=Pose(orientation=facing(place)))
    assert player.title is None


def test_the_doctor_lists_what_is_plugged_in(sdl, plug, monkeypatch):
    plug(VirtualPad())
    plug(Virtual("Big Throttle", buttons=128))
    monkeypatch.setattr(sdl, "close", lambda: None)
    monkeypatch.setattr("vrgame.frontend.joysticks.sdl.Sdl", lambda: sdl)
    assert doctor._joysticks() == (
        "Pad (gamepad: axes 6, buttons 15, hats 0); "
        "Big Throttle (other: axes 4, buttons 128, hats 1)"
    )
