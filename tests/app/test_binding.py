"""The pages on which controls are bound."""

import pytest

from tests.app.crawl import Sight
from tests.app.desk import EMPTY, fly_on, glide, levers, open_action, seated, tap
from tests.frontend.virtual import Virtual, VirtualPad
from vrgame.app.menus.binder import Binder
from vrgame.app.menus.listening import PATIENCE
from vrgame.frame.input import Button, Hand, Handedness
from vrgame.maths.pose import Pose
from vrgame.modes.controls.file import bindings_path

KEYS = "Keyboard and mouse"


def bind(player, action, *keys, how="Bind"):
    open_action(player, KEYS, action)
    player.click(how)
    for key in keys:
        player.press(key)


def flown(player, *held, **given):
    fly_on(player)
    player.wait(0, *held, **given)
    return player.game.sortie.piloting.seat.levers


def test_a_pair_of_keys_binds_to_an_axis_and_is_kept(play):
    bind(play(EMPTY), "Thrust", Button.K, Button.MOUSE_BACK)
    assert bindings_path().read_text() == 'format = 1\n\n[keyboard]\nthrust = "mouse_back / k"\n'
    player = play(EMPTY)
    ahead = [-flown(player, key).move[2] for key in (Button.K, Button.MOUSE_BACK, Button.W)]
    assert ahead == [1, -1, 0]


def test_keys_set_a_throttle_that_stays(play):
    bind(player := play(EMPTY), "Throttle", Button.PAGE_UP, Button.PAGE_DOWN)
    fly_on(player)
    player.wait(1, Button.PAGE_UP, rate=10)
    player.wait(0.5, Button.PAGE_DOWN, rate=10)
    assert levers(player).move[2] == pytest.approx(-0.3, abs=0.01)


def test_a_key_held_with_another_binds_as_a_chord_which_hides_the_plain_meaning(play):
    bind(player := play(EMPTY), "Fire", how="Add another")
    player.wait(0, Button.K)
    player.wait(0, Button.K, Button.W)
    assert "Left button, K + W" in player.game.menu.page.subtitle
    both, plain = flown(player, Button.K, Button.W), flown(player, Button.W)
    assert (both.fire, both.move[2], plain.fire, plain.move[2]) == (True, 0, False, -1)


@pytest.mark.parametrize(
    ("answer", "fires", "ahead"), [("Move it here", 1, 0), ("Keep both", 1, 1), ("Back", 0, 1)]
)
def test_a_conflict_is_shown_and_resolved(play, answer, fires, ahead):
    bind(player := play(EMPTY), "Fire", Button.W)
    assert player.game.menu.page.subtitle == "Also bound to: Thrust."
    player.click(answer)
    assert player.game.menu.page.alarming == (answer == "Keep both")
    after = flown(player, Button.W)
    assert (after.fire, -after.move[2], flown(player, Button.S).move[2]) == (fires, ahead, 1)


def test_a_key_that_the_simulator_keeps_is_a_conflict_there(play, monkeypatch):
    player = play(EMPTY)
    monkeypatch.setattr(player.game, "simulating", lambda: True)
    bind(player, "Fire", Button.H)
    assert "simulator" in player.game.menu.page.subtitle


def test_an_action_is_cleared_and_a_device_reset(play):
    open_action(player := play(EMPTY), KEYS, "Boost")
    player.click("Clear")
    assert not flown(player, Button.SHIFT).boost
    open_action(player, KEYS)
    player.click("Reset")
    player.click("Reset all")
    assert flown(player, Button.SHIFT).boost and "boost" not in bindings_path().read_text()


def test_no_binding_locks_the_player_out_of_the_menu(play, plug):
    pad = plug(VirtualPad())
    open_action(player := seated(play), KEYS, "Pause")
    player.click("Clear")
    for cancel in (
        lambda: player.press(Button.ESCAPE),
        lambda: tap(player, pad, "start"),
        lambda: player.wait(PATIENCE + 2, rate=1),
    ):
        player.click("Bind")
        cancel()
        assert "Nothing is bound" in player.game.menu.page.subtitle
    fly_on(player)
    player.press(Button.P)
    assert player.title is None
    player.press(Button.ESCAPE)
    assert player.title == "Paused"


def test_jitter_and_what_was_already_held_are_not_bound(play, plug):
    stick = plug(Virtual("Side Throttle", axes=3))
    open_action(player := seated(play), "Side Throttle", "Roll")
    glide(player, stick, 1, 0, 1)
    stick.button(5, True)
    player.click("Bind")
    stick.button(5, False)
    glide(player, stick, 1, 1, 0)
    glide(player, stick, 2, 0, 0.2)
    assert player.title == "Roll right"
    glide(player, stick, 3, 0, -1)
    fly_on(player)
    assert levers(player).turn[2] == pytest.approx(-1, abs=1e-3)
    assert 'roll = "-axis_3"' in bindings_path().read_text()


def test_half_an_axis_presses_once_for_each_push(play, plug):
    stick = plug(Virtual("Side Throttle"))
    open_action(player := seated(play), "Side Throttle", "Power")
    player.click("Bind")
    glide(player, stick, 1, 0, -1)
    glide(player, stick, 1, -1, 0)
    fly_on(player)
    for end in (-1, 1, -1):
        glide(player, stick, 1, 0, end)
        glide(player, stick, 1, end, 0)
    assert player.latest.player.bus == 2


def test_an_axis_is_shaped_under_a_live_reading_that_does_not_work_the_menu(play, plug):
    pad = plug(VirtualPad())
    open_action(player := seated(play), "Gamepad", "Slide")
    player.click("Dead zone", 0.11)
    player.click("Curve", 0.3)
    player.click("Invert")
    player.click("Curve", 0.98)
    player.click("Curve", 0.02)
    pad.set(left_x=0.7)
    player.wait(0.6)
    assert player.game.menu.page.gauge == -0.7
    assert "dead_zone = 0.0, curve = 1.0, invert = true" in bindings_path().read_text()
    fly_on(player)
    assert levers(player).move[0] == pytest.approx(-0.7, abs=1e-3)


def test_a_hand_controllers_button_binds(play):
    hands = tuple(Hand(which, Pose((0.0, -1.0, 0.0))) for which in Handedness)
    open_action(player := play(EMPTY), "Controllers", "Boost")
    player.click("Bind")
    player.press(Button.RIGHT_PRIMARY, hands=hands)
    player.click("Move it here")
    assert flown(player, Button.RIGHT_PRIMARY, hands=hands).boost


def test_a_long_name_and_a_hat_fit_their_buttons_in_russian(play, plug):
    plug(Virtual("Logitech G29 Driving Force Racing Wheel"))
    player = seated(play, "interface.language=ru")
    menu = player.game.menu
    menu.show(Binder(menu, player.game.prompts, frozenset()).page)
    for _ in range(2):
        assert Sight(menu.layout, menu.draw()).faults() == []
        menu.page.widgets[-1].choose()


def test_the_faults_of_the_file_are_shown_once_before_the_menu(play, home):
    home.mkdir()
    bindings_path().write_text('[keyboard]\nfire = "spcae"\nboost = "k"\n')
    player = play(EMPTY)
    player.game.open_main_menu()
    assert player.game.menu.page.subtitle == (
        "bindings.toml:2: keyboard.fire: unknown control 'spcae'; did you mean 'space'? (ignored)"
    )
    player.game.open_main_menu()
    assert player.title == "Perigee"
    after = flown(player, Button.K, Button.MOUSE_LEFT)
    assert after.boost and after.fire
