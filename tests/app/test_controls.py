"""From keys, mouse and controllers, through the real loop, to what the ship does."""

import math

import pytest

from tests.app.rig import group, level
from tests.render.props import looking
from vrgame.content.skirmish import Skirmish, skirmish_level
from vrgame.frame.commands import Bus, Duty
from vrgame.frame.device import Kind
from vrgame.frame.input import Button, FrameInput, Grasp, Hand, Handedness
from vrgame.frame.snapshot import row_of
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees, pitch_and_yaw, rotate
from vrgame.maths.vector import FORWARD, RIGHT, angle_between, length, unit
from vrgame.present.presenter import Overlay

EMPTY = level()


def hands(left=(0.0, 0.0), right=(0.0, 0.0)):
    return Hand(Handedness.LEFT, Pose(), left), Hand(Handedness.RIGHT, Pose(), right)


def nose(player):
    """Degrees up and left."""
    forward = rotate(player.report["orientation"], FORWARD)
    return tuple(math.degrees(angle) for angle in pitch_and_yaw(forward))


@pytest.mark.parametrize(
    ("key", "direction"),
    [
        (Button.W, (0, 0, -1)),
        (Button.S, (0, 0, 1)),
        (Button.A, (-1, 0, 0)),
        (Button.D, (1, 0, 0)),
        (Button.SPACE, (0, 1, 0)),
        (Button.CONTROL, (0, -1, 0)),
    ],
)
def test_keys_move_as_on_foot(play, key, direction):
    player = play(EMPTY)
    player.wait(1, key)
    assert length(player.report["position"]) > 5
    assert unit(player.report["position"]) == pytest.approx(direction, abs=1e-3)


def test_w_reaches_cruise_in_about_three_seconds_and_shift_doubles_it(play):
    player = play(EMPTY)
    player.wait(3.3, Button.W)
    assert length(player.ship("velocity")) == pytest.approx(150, abs=3)
    player.wait(3, Button.W, Button.SHIFT)
    assert length(player.ship("velocity")) == pytest.approx(300, abs=10)


@pytest.mark.parametrize(("setting", "up"), [("false", 6), ("true", -6)])
def test_the_nose_comes_to_the_cursor_without_swinging_past(play, setting, up):
    player = play(EMPTY, f"controls.invert_pitch={setting}")
    player.wait(0, mouse_motion=(200.0, -100.0))
    furthest = 0
    for _ in range(120):
        player.wait(0)
        furthest = min(furthest, nose(player)[1])
    assert nose(player) == pytest.approx((up, -12), abs=0.5)
    assert furthest > -13


def test_shift_alone_boosts_ahead_but_never_against_the_reverse_key(play):
    for keys, sign in (([Button.SHIFT], -1), ([Button.SHIFT, Button.S], 1)):
        player = play(EMPTY)
        player.wait(1, *keys)
        assert sign * player.report["position"][2] > 5


def test_sensitivity_scales_the_mouse(play):
    player = play(EMPTY, "controls.mouse_sensitivity=2")
    player.wait(0, mouse_motion=(100.0, 0.0))
    player.wait(2)
    assert nose(player)[1] == pytest.approx(-12, abs=0.5)


def test_the_guns_follow_the_cursor_before_the_nose_does(play):
    player = play(EMPTY)
    player.wait(0, mouse_motion=(-200.0, 0.0))
    player.wait(0.1)
    guns = rotate(player.report["orientation"], player.ship("aim"))
    assert math.degrees(pitch_and_yaw(guns)[1]) == pytest.approx(12, abs=1.5)
    assert nose(player)[1] < 5


def test_the_guns_follow_a_tracked_head_within_their_gimbal_unless_fixed(play):
    player = play(EMPTY)
    for yaw in (10, 80):
        head = Pose(orientation=from_degrees((0, yaw, 0)))
        player.wait(1, tracked=True, head=head)
        gimbal = player.game.sortie.session.world.fleet.tables.kinds[0]["gimbal"]
        swing = angle_between(player.ship("aim"), FORWARD)
        assert swing == pytest.approx(min(math.radians(yaw), gimbal), abs=0.01)
    assert nose(player) == (0, 0)
    fixed = play(EMPTY, "controls.fixed_guns=true")
    fixed.wait(1, tracked=True, head=head)
    assert fixed.ship("aim") == pytest.approx(FORWARD)


def test_thumbsticks_and_triggers_fly_and_fire(play):
    player = play(EMPTY)
    player.wait(1, Button.RIGHT_TRIGGER, hands=hands(left=(0.0, 1.0), right=(1.0, 0.0)))
    assert player.report["position"][2] < -10 and nose(player)[1] < -20
    assert player.report["shots"] > 3
    felt = {pulse.hand for feedback in player.frontend.feedback for pulse in feedback.pulses}
    assert felt == {Handedness.RIGHT}


def test_a_stick_that_rests_off_centre_moves_nothing(play):
    player = play(EMPTY)
    player.wait(1, hands=hands(left=(0.1, 0.1), right=(-0.1, 0.1)))
    assert player.report["position"] == (0, 0, 0) and nose(player) == (0, 0)


def test_one_controller_is_enough(play):
    player = play(EMPTY)
    player.wait(1, Button.LEFT_GRIP, Button.LEFT_TRIGGER, hands=hands(left=(0.0, 1.0))[:1])
    assert player.report["position"][2] < -10 and nose(player)[0] > 20
    assert player.report["shots"] > 3


def test_a_bare_hand_in_view_changes_nothing_for_one_controller_or_for_the_keys(play):
    player, bare = play(EMPTY), Hand(Handedness.RIGHT, Pose(), grasp=Grasp.BARE)
    presence = player.game.prompts.presence
    player.press(Button.T)
    player.wait(0, hands=(bare,))
    assert presence.in_use.kind is Kind.KEYBOARD
    both = hands(left=(0.0, 1.0))[0], bare
    player.wait(1, Button.LEFT_TRIGGER, Button.RIGHT_GRIP, hands=both)
    assert length(player.report["position"]) < 1 and nose(player)[0] > 20
    assert player.report["shots"] > 3 and presence.in_use.kind is Kind.ONE_CONTROLLER


@pytest.mark.parametrize(("stabilisers", "banked"), [("true", False), ("false", True)])
def test_a_roll_stays_only_with_the_stabilisers_off(play, stabilisers, banked):
    player = play(EMPTY, f"controls.stabilisers={stabilisers}")
    player.wait(0.6, Button.Q)
    player.wait(6)
    assert (rotate(player.report["orientation"], RIGHT)[1] > 0.05) == banked


def test_a_click_between_two_ticks_still_fires(play):
    player = play(EMPTY)
    player.wait(0, rate=1000, pressed=frozenset({Button.MOUSE_LEFT}))
    assert player.report["shots"] == 0
    player.wait(0.1, rate=1000)
    assert player.report["shots"] > 0


def test_one_press_targets_what_is_ahead_or_the_nearest_enemy(play):
    player = play(
        level(
            group("trader", "freighter", "neutral", (0, 0, -900)),
            group("raider", "raider", "enemy", (0, 0, 4000)),
        )
    )
    for key, title in ((Button.T, "Trader"), (Button.R, "Raider")):
        player.press(key)
        ships = player.latest.ships
        target = ships[row_of(ships, ships[player.game.sortie.moment.viewer]["target"])]
        assert player.latest.groups[target["group"]] == title


def test_a_held_throttle_keeps_the_speed(play):
    player = play(EMPTY)
    player.wait(1.5, Button.W)
    speed = length(player.ship("velocity"))
    player.press(Button.Z)
    player.wait(3)
    assert length(player.ship("velocity")) == pytest.approx(speed, abs=5)


def test_keys_launch_ordnance_divert_power_and_give_orders(play):
    player = play(skirmish_level(Skirmish(asteroids=0)))
    before = player.latest.player
    for key in (Button.MOUSE_RIGHT, Button.V, Button.DIGIT_3, Button.DIGIT_7):
        player.press(key)
    after = player.latest.player
    assert (after.warheads, after.decoys) == (before.warheads - 1, before.decoys - 1)
    assert (after.bus, after.duty) == (Bus.SHIELDS, Duty.FORM_UP)


def test_headlights_come_on_in_the_dark_and_their_switch_changes_nothing_but_the_picture(play):
    def spotlights(player):
        sortie = player.game.sortie
        frame = FrameInput(time=0.0, views=(looking(),))
        return (sortie.presenter.scene(sortie.moment, frame, Overlay()).lights["cone"] > 0).sum()

    def state_after(player, button):
        player.press(button)
        player.wait(0.2)
        return player.game.sortie.session.report()["state_hash"]

    untouched, day = state_after(play(EMPTY), Button.ENTER), play(EMPTY)
    assert spotlights(day) == 0
    assert state_after(day, Button.L) == untouched and spotlights(day) == 2
    day.wait(0, Button.LEFT_GRIP, Button.LEFT_PRIMARY, hands=hands())
    assert spotlights(day) == 0
    assert spotlights(play(level("[place]\nhour = 0.0"))) == 2


def test_the_left_grip_gives_a_controllers_buttons_second_meanings(play):
    player = play(skirmish_level(Skirmish(asteroids=0)))
    before = player.latest.player
    for button in (Button.RIGHT_SECONDARY, Button.RIGHT_PRIMARY, Button.RIGHT_STICK):
        player.wait(0, Button.LEFT_GRIP, button, hands=hands())
    after = player.latest.player
    assert (after.warheads, after.decoys) == (before.warheads, before.decoys - 1)
    assert (after.bus, after.duty) == (Bus.ENGINES, Duty.ATTACK_MY_TARGET)
    player.press(Button.RIGHT_SECONDARY, hands=hands())
    assert player.latest.player.warheads == before.warheads - 1


def test_the_players_bolts_scar_the_rock_that_they_strike(play):
    player = play(level(group("rock", "asteroid-large", "neutral", (0, 0, -250))))
    player.wait(0.6, Button.MOUSE_LEFT)
    sortie, frame = player.game.sortie, player.frontend.begin_frame()
    scars = sortie.presenter.scene(sortie.moment, frame, sortie.instruments(frame)).decals
    assert len(scars) and all(-250 < z < -150 for z in scars["position"][:, 2])
