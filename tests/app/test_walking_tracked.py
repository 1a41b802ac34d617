"""On foot in a headset, through the whole game."""

import math

import pytest

from tests.app.arms import LEFT, RIGHT, hand, pointing
from tests.app.novice import RATE
from tests.app.walkers import (
    BEYOND_RAMP,
    DECK,
    ORBITING,
    Stroller,
    across,
    aimed,
    button,
    feet,
    head_at,
    in_room,
    journey,
    operate,
    parked,
    seen,
    stand,
)
from vrgame.content.decks import Job
from vrgame.frame.commands import Device
from vrgame.frame.input import Button, Hand
from vrgame.frame.snapshot import NOBODY
from vrgame.frame.sound import Sound
from vrgame.maths.vector import FORWARD, add, angle_between, lerp
from vrgame.ui.instruments.boots import ARROWS, PAUSE
from vrgame.ui.quads import as_table

pytestmark = pytest.mark.usefixtures("unlit")


def both(left=(0.0, 0.0), right=(0.0, 0.0)):
    return hand(LEFT, stick=left), hand(RIGHT, stick=right)


def worn(head=None, hands=None):
    return {"tracked": True, "head": head or head_at(), "hands": hands or both()}


def darkness(player):
    sortie = player.game.sortie
    frame = player.frontend.begin_frame()
    return sortie.scene(
        frame, sortie.instruments(frame), player.game.settings.comfort, 0, True
    ).fade


def amble(player, start, end, seconds=1.0, **angles):
    """Move the head through the room, and say how far the world ever slipped against it."""
    slip, ship_from_room = 0.0, seen(player) @ player.frontend.begin_frame().head.inverse()
    for n in range(1, round(seconds * RATE) + 1):
        head = head_at(*lerp(start, end, n / round(seconds * RATE)), **angles)
        player.wait(0, rate=RATE, **worn(head))
        slip = max(slip, math.dist(seen(player).position, ship_from_room.apply(head.position)))
    return slip


def test_standing_up_is_a_cut_in_the_dark(play):
    player = play(ORBITING)
    player.wait(0.1, **worn())
    seat, shown = seen(player).position, []
    player.press(Button.F, **worn())
    for _ in range(45):
        player.wait(0, **worn())
        shown.append((math.dist(seen(player).position, seat), darkness(player)))
    standing = shown[-1][0]
    assert all(away < 1e-6 or away == pytest.approx(standing) for away, _ in shown)
    assert next(dark for away, dark in shown if away > 1) == 1
    assert shown[-1][1] == 0


def test_steps_in_the_room_carry_the_body_but_a_wall_only_darkens_the_view(play):
    player = stand(play(ORBITING), **worn())
    assert amble(player, (0, 0, 0), (1.2, 0, 0)) < 1e-3
    assert feet(player)[0] == pytest.approx(1.2, abs=0.02)
    assert darkness(player) == 0
    assert amble(player, (1.2, 0, 0), (2.8, 0, 0)) < 1e-3
    assert feet(player)[0] < 2.2
    assert darkness(player) == 1
    assert amble(player, (2.8, 0, 0), (1.0, 0, 0)) < 1e-3
    assert darkness(player) == 0


def test_one_who_sits_down_far_across_the_room_is_recentred_and_one_who_has_not_moved_is_not(play):
    for aside in (0.0, 0.6):
        player = stand(play(ORBITING), **worn())
        amble(player, (0, 0, 0), (aside, 0, 0))
        operate(player, Device.SEAT)
        player.wait(1, rate=RATE, **worn(head_at(aside)))
        assert sum(each.recentre for each in player.frontend.feedback) == bool(aside)


@pytest.mark.parametrize(("turning", "degrees"), [("snap_30", 30), ("snap_45", 45)])
def test_a_flick_turns_once_about_the_eyes(play, turning, degrees):
    head = head_at(0.3, 0.0, 0.2, yaw=50)
    player = stand(play(ORBITING, f"controls.turning={turning}"), **worn(head))
    before = seen(player)
    player.wait(0.3, **worn(head, both(right=(1.0, 0.0))))
    assert math.dist(seen(player).position, before.position) < 1e-3
    assert angle_between(seen(player).forward, before.forward) == pytest.approx(
        math.radians(degrees)
    )


def test_the_eyes_are_at_one_height_from_a_chair_or_from_the_floor_and_a_real_crouch_counts(play):
    player = stand(play(ORBITING), **worn())
    seated = seen(player).position[1]
    assert seated - feet(player)[1] == pytest.approx(1.65, abs=0.01)
    amble(player, (0, 0, 0), (0, 0.45, 0))
    player.wait(1.5, rate=RATE, **worn(head_at(y=0.45)))
    assert seen(player).position[1] == pytest.approx(seated, abs=0.02)
    assert amble(player, (0, 0.45, 0), (0, -0.15, 0)) < 1e-3
    assert journey(player).walker.eye < 1.2


def test_one_controller_walks_and_turns_and_the_view_narrows_without_bobbing(play):
    back = head_at(yaw=180)
    player = stand(play(ORBITING), **worn(back, (hand(RIGHT),)))
    before = seen(player)
    player.wait(0.5, **worn(back, (hand(RIGHT, stick=(0.1, 1.0)),)))
    assert feet(player)[2] > DECK.stand[2] + 0.8
    assert seen(player).position[1] == pytest.approx(before.position[1], abs=1e-4)
    assert angle_between(seen(player).forward, before.forward) < 1e-6
    assert player.game.sortie.activity.discomfort(player.game.sortie.shown) > 0.3
    player.wait(0.1, **worn(back, (hand(RIGHT, stick=(1.0, 0.1)),)))
    assert angle_between(seen(player).forward, before.forward) > 0.5


def test_a_teleport_lands_short_of_a_shut_door_and_a_hand_through_a_wall_throws_nothing(play):
    player = stand(play(ORBITING, "controls.movement=teleport"), **worn())

    def throw(target, reach=-0.2):
        aim = aimed((reach, -0.4, 0.0), in_room(player, target))
        start = feet(player)
        player.wait(0.2, **worn(hands=(Hand(LEFT, aim, (0.0, 1.0)), hand(RIGHT))))
        arc = player.game.sortie.activity.legs.teleporter.arc
        assert across(feet(player), start) < 1e-3
        player.wait(0.05, **worn())
        return arc

    assert not throw((4.0, 0.0, DECK.stand[2]), reach=2.5).valid
    assert across(feet(player), DECK.stand) < 1e-3
    arc = throw(add(DECK.stand, (0.0, 1.2, 3.0)))
    assert arc.valid and across(feet(player), arc.points[-1]) < 0.01 < across(
        feet(player), DECK.stand
    )
    assert darkness(player) > 0.5


@pytest.mark.parametrize("by", ["ray", "fingertip"])
def test_a_button_answers_a_hand_with_a_click_and_a_pulse(play, by):
    player = stand(play(ORBITING), **worn())
    place = in_room(player, button(Job.SIT))
    if by == "ray":
        hands = hand(LEFT), Hand(RIGHT, aimed((0.2, -0.3, -0.1), place))
        player.wait(0.1, **worn(hands=hands))
        player.press(Button.RIGHT_TRIGGER, **worn(hands=hands))
    else:
        for depth in (0.08, 0.06, 0.02, 0.02):
            player.wait(0, **worn(hands=(hand(LEFT), pointing(RIGHT, add(place, (0, 0, depth))))))
            clicked = Sound.BUTTON in player.frontend.feedback[-1].sound.flight.cues["sound"]
            if clicked:
                break
        assert clicked
    assert journey(player).walker is None
    pulses = [pulse for each in player.frontend.feedback[-3:] for pulse in each.pulses]
    assert any(pulse.hand is RIGHT and pulse.strength > 0.5 for pulse in pulses)


def test_the_pause_menu_opens_in_front_wherever_one_has_walked_and_turned(play):
    player = stand(play(ORBITING), **worn())
    amble(player, (0, 0, 0), (1.0, 0, 0.5), yaw=130, pitch=-30)
    head = head_at(1.0, 0, 0.5, yaw=130)
    before = seen(player).position
    player.press(Button.MENU, **worn(head))
    assert math.dist(seen(player).position, before) < 1e-3
    seat_from_head = player.game.sortie.shown.seat_from_ship @ seen(player)
    place = seat_from_head.inverse().apply(player.game.menu.place_of("Resume"))
    assert angle_between(place, FORWARD) < math.radians(25)


def test_a_look_at_the_feet_starts_and_stops_a_walk_and_they_show_which(play):
    stroller = Stroller(player := play(ORBITING))
    stroller.stand_up()
    stroller.face(DECK.way_out[1])

    def opacity():
        sortie = player.game.sortie
        frame = sortie.view(
            player.frontend.begin_frame(), player.game.settings.graphics.camera, True
        )
        quads = as_table(sortie.instruments(frame).quads)
        return quads["colour"][(quads["centre"][:, 1] < -1.5), 3].max()

    stroller.stare((0, -0.5, -1), 0.1)
    standing = opacity()
    stroller.glance_at_feet()
    stroller.stare(stroller.look, 1)
    assert stroller.gazing.walking and opacity() > 2 * standing
    stroller.stare(FORWARD, 0.3)
    assert across(feet(player), DECK.stand) > 0.2
    stroller.glance_at_feet()
    stopped = feet(player)
    stroller.stare(FORWARD, 0.5)
    assert across(feet(player), stopped) < 0.05
    stroller.rest_on(ARROWS[PAUSE], 1.1)
    assert player.title == "Paused"


def test_a_seated_player_with_only_a_gaze_goes_down_the_ramp_and_comes_back_to_the_seat(play):
    stroller = Stroller(player := play(parked()))
    stroller.stand_up()
    stroller.go(*DECK.way_out[1:6])
    options = button(Job.OPTIONS)
    stroller.go((options[0] + 0.3, 0, options[2] - 1.8))
    stroller.approach(options)
    assert 0.6 < across(feet(player), options) < 1.0
    stroller.dwell(options)
    assert player.title == "Options"
    stroller.rest_on(player.game.menu.place_of("Close"), 1.1)
    assert player.title is None

    stroller.go(*DECK.way_out[5:-1])
    stroller.approach(button(Job.RAMP))
    assert 0.6 < across(feet(player), button(Job.RAMP)) < 1.0
    stroller.dwell(button(Job.RAMP))
    player.wait(4, rate=5, tracked=True)
    stroller.go((0, 0, 14.6), BEYOND_RAMP)
    assert journey(player).walker.aboard == NOBODY
    stroller.go(*DECK.way_out[:0:-1])
    stroller.approach(button(Job.SIT))
    stroller.dwell(button(Job.SIT))
    assert journey(player).walker is None
