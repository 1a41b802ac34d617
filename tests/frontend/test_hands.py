"""Controllers' grips and fingers, bare hands and eye gaze, on a scripted runtime."""

import math
import random

import pytest

from tests.frontend.scripted import (
    EYES,
    GAZE_PROFILE,
    GESTURES,
    JOINTS,
    WHOLLY_VALID,
    Result,
    State,
    same,
    step,
    xr,
)
from vrgame.frame.feedback import Feedback, Pulse
from vrgame.frame.grip import GRIP_FROM_FIST, fingertip_of
from vrgame.frame.input import Button, Grasp, Handedness
from vrgame.frontend.controllers import CONTROLS, Control
from vrgame.frontend.openxr.profiles import PROFILES
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees, rotate
from vrgame.maths.vector import FORWARD, UP, angle_between

LEFT, RIGHT = Handedness
TRACKING = Feedback(track_eyes=True, track_hands=True)
PALM_DOWN = Pose((0.17, -0.2, -0.35))
PALM_TO_FACE = Pose((0.0, -0.05, -0.35), from_degrees((90, 180, 0)))
VALID_BUT_UNTRACKED = 0b0011


def name_of(grasp):
    return PROFILES[grasp].path.split("/", 2)[2]


def skeleton(palm=PALM_DOWN, fist=0.0, pinch=False):
    """Each joint of the last three fingers bends by `fist` of a right angle."""
    fingers = []
    for across, bend in ((-0.025, 0.0), (0.0, fist), (0.02, fist), (0.04, fist)):
        finger = [palm @ Pose((across, 0.0, 0.03))]
        for bone in (0.07, 0.04, 0.025, 0.02):
            finger.append(finger[-1] @ Pose((0.0, 0.0, -bone), from_degrees((-90 * bend, 0, 0))))
        fingers += finger
    thumb = [palm @ Pose((-0.07, 0.0, -0.02 * bone)) for bone in range(4)]
    if pinch:
        thumb[-1] = fingers[4] @ Pose((0.0, -0.012, 0.0))
    return [palm, palm @ Pose((0.0, 0.0, 0.05)), *thumb, *fingers]


@pytest.fixture
def track(script, wear):
    """Opens a headset that tracks, and gives what plays some frames and returns the last."""

    def start(*extensions):
        script.extensions += extensions or [EYES, JOINTS, GESTURES]
        headset = wear()
        step(headset, TRACKING)
        return lambda frames=1, asked=TRACKING: [step(headset, asked) for _ in range(frames)][-1]

    return start


@pytest.mark.parametrize("grasp", [grasp for grasp in Grasp if grasp is not Grasp.BARE])
def test_each_controller_is_bound_to_just_what_the_simulator_gives_it(grasp):
    for hand in Handedness:
        bound = {one.action for one in PROFILES[grasp].bindings if hand in one.hands}
        assert bound & set(Control) == CONTROLS[grasp]


def test_a_hand_follows_a_change_of_controller_with_its_grip_and_fingertip(script, wear):
    headset = wear()
    script.aims[LEFT] = aim = Pose((-0.2, -0.3, -0.3), from_degrees((10, 20, 30)))
    for tilt, grasp in enumerate([Grasp.INDEX, Grasp.VIVE, Grasp.WMR, Grasp.SIMPLE, Grasp.TOUCH]):
        script.profile = name_of(grasp)
        script.from_aim["grip"] = grip = Pose((0.0, 0.0, 0.1), from_degrees((40 + tilt, 0, 0)))
        script.send(xr.EventDataInteractionProfileChanged())
        hand = step(headset).hands[0]
        assert hand.grasp is grasp and same(hand.seat_from_grip, aim @ grip)
        assert hand.fingertip == pytest.approx(fingertip_of(LEFT, aim @ grip), abs=1e-5)


def test_fingers_lie_on_what_they_touch_and_close_as_they_press(script, wear):
    headset = wear()
    lifted = step(headset).hands[1].curls
    script.inputs = {"right/input/trigger/touch": 1.0, "right/input/b/touch": 1.0}
    resting = step(headset).hands[1].curls
    script.inputs |= {"right/input/trigger/value": 0.3, "right/input/squeeze/value": 1.0}
    frame = step(headset)
    pressing = frame.hands[1].curls
    assert lifted[:2] == (0, 0) and 0 < resting[0] == pressing[0]
    assert 0 < resting[1] < pressing[1] < 1 and pressing[2:] == (1, 1, 1)
    assert frame.held == {Button.RIGHT_GRIP} and frame.hands[0].curls == lifted


def test_a_bare_hand_pinches_to_fire_and_clenches_to_grip_and_can_do_both(script, track):
    script.aims, script.joints[RIGHT] = {}, skeleton(fist=0.25)
    play = track(JOINTS)
    frame = play()
    (hand,) = frame.hands
    assert (hand.grasp, hand.stick, frame.held) == (Grasp.BARE, (0, 0), set())
    assert hand.fingertip == pytest.approx(script.joints[RIGHT][10].position)
    assert hand.curls == pytest.approx((0, 0, 0.3, 0.3, 0.3), abs=1e-3)
    assert angle_between(hand.seat_from_aim.forward, FORWARD) < 0.1
    script.joints[RIGHT] = skeleton(fist=0.25, pinch=True)
    frame = play(asked=Feedback(track_hands=True, pulses=(Pulse(RIGHT, 1.0, 0.1),)))
    assert (frame.pressed, script.vibrations) == ({Button.RIGHT_TRIGGER}, [])
    assert same(frame.hands[0].seat_from_aim, hand.seat_from_aim), "a pinch must not move the ray"
    script.joints[RIGHT] = skeleton(fist=0.9, pinch=True)
    assert play().held == {Button.RIGHT_TRIGGER, Button.RIGHT_GRIP}
    script.joints[LEFT] = skeleton(fist=0.9)
    assert play().held == {Button.RIGHT_TRIGGER, Button.RIGHT_GRIP}, "only the newcomer waits"
    script.joints[RIGHT] = skeleton(Pose((math.nan, 0.0, 0.0)), pinch=True)
    frame = play()
    assert ([hand.which for hand in frame.hands], frame.held) == ([LEFT], set())


@pytest.mark.parametrize(("which", "roll"), [(LEFT, 90), (RIGHT, -90)])
def test_a_bare_hand_held_thumb_up_has_the_grip_of_a_level_fist(script, track, which, roll):
    script.aims = {}
    script.joints[which] = skeleton(Pose(PALM_DOWN.position, from_degrees((0, 0, roll))))
    fist = track(JOINTS)().hands[0].seat_from_grip @ GRIP_FROM_FIST
    assert (*fist.forward, *rotate(fist.orientation, UP)) == pytest.approx(
        (*FORWARD, *UP), abs=1e-5
    )


@pytest.mark.parametrize("which", Handedness)
def test_a_pinch_begun_with_the_palm_to_the_face_opens_the_menu_and_never_fires(
    script, track, which
):
    script.aims, script.joints[which] = {}, skeleton(PALM_TO_FACE)
    play, seen = track(JOINTS), []
    down, shown, trigger = PALM_DOWN, PALM_TO_FACE, Button[f"{which.name}_TRIGGER"]
    for palm, pinch in [(shown, 0), (shown, 1), (down, 1), (down, 0), (down, 1), (shown, 1)]:
        script.joints[which] = skeleton(palm, pinch=pinch)
        seen.append(play().held)
    assert seen == [set(), {Button.MENU}, {Button.MENU}, set(), {trigger}, {trigger}]


def test_a_bare_hands_ray_is_steadier_than_the_hand_and_keeps_up_with_a_sweep(script, track):
    script.aims, script.joints[RIGHT] = {}, skeleton()
    play, rays = track(JOINTS), []
    still = play().hands[0].seat_from_aim.forward
    for shift in [0.004, -0.004] * 10 + [0.1]:
        script.joints[RIGHT] = skeleton(Pose((shift, 0.0, 0.0)) @ PALM_DOWN)
        rays.append(math.degrees(angle_between(play().hands[0].seat_from_aim.forward, still)))
    assert max(rays[:-1]) < 0.1 and rays[-1] > 11


def test_a_runtimes_own_ray_and_gestures_serve_with_joints_or_without(script, track):
    script.profile, script.aims = name_of(Grasp.BARE), {RIGHT: PALM_DOWN}
    play = track()
    play()
    script.inputs = {"right/input/pinch_ext/value": 1.0, "right/input/grasp_ext/value": 1.0}
    script.from_aim["grip"] = grip = Pose((0.0, -0.05, 0.05))
    frame = play()
    (hand,) = frame.hands
    assert (hand.grasp, frame.held) == (Grasp.BARE, {Button.RIGHT_TRIGGER, Button.RIGHT_GRIP})
    assert hand.fingertip == pytest.approx((PALM_DOWN @ script.from_aim["poke_ext"]).position)
    assert same(hand.seat_from_grip, PALM_DOWN @ grip) and hand.curls[1:] == (1, 1, 1, 1)
    script.joints[RIGHT] = skeleton()
    frame = play()
    assert same(frame.hands[0].seat_from_aim, PALM_DOWN) and frame.hands[0].curls[1] == 0
    assert frame.held == {Button.RIGHT_TRIGGER}


def test_a_controller_comes_before_the_hand_that_holds_it(script, track):
    script.aims, script.joints = {LEFT: Pose()}, dict.fromkeys(Handedness, skeleton())
    assert [hand.grasp for hand in track()().hands] == [Grasp.TOUCH, Grasp.BARE]


def look(script, yaw, pitch=0.0):
    script.gaze = Pose(orientation=from_degrees((pitch, yaw, 0)))


def degrees_off(frame, yaw):
    wanted = Pose(orientation=from_degrees((0, yaw, 0))).forward
    return math.degrees(angle_between(frame.gaze.forward, wanted))


def test_a_gaze_is_steady_while_the_head_turns_and_follows_a_glance_in_two_frames(script, track):
    script.head = Pose((1.0, 1.5, 0.0), from_degrees((0, 90, 0)))
    play, noise, errors = track(), random.Random(1), []
    for turn in range(90):
        script.head = Pose((1.0, 1.5, 0.0), from_degrees((0, 90 + turn / 3, turn / 9)))
        look(script, 110 + noise.gauss(0, 0.7), noise.gauss(0, 0.7))
        errors.append(degrees_off(play(), 20))
    assert sum(errors[30:]) / 60 < 0.3, "the samples themselves are 0.9° off"
    look(script, 80)
    frame = play(2)
    assert degrees_off(frame, -10) < 1.5 and frame.eyes.position == frame.head.position


@pytest.mark.parametrize("shut", [0, VALID_BUT_UNTRACKED])
def test_a_blink_moves_nothing_and_eyes_that_stay_lost_give_way_to_the_head(script, track, shut):
    look(script, 20)
    play = track()
    play(3)
    for flags, pitch, frames in [(WHOLLY_VALID, -30, 1), (shut, -30, 25), (WHOLLY_VALID, -30, 1)]:
        script.gaze_flags = flags
        look(script, 20, pitch)
        assert degrees_off(play(frames), 20) < 0.01
    look(script, 20)
    assert max(degrees_off(play(), 20) for _ in range(4)) < 0.01
    script.gaze_flags = shut
    frame = play(40)
    assert (frame.eyes, frame.gaze) == (None, frame.head)


def test_eyes_and_hands_are_not_asked_for_once_switched_off_or_out_of_focus(script, track):
    script.profile, script.joints[LEFT] = name_of(Grasp.BARE), skeleton()
    play = track()
    frame = play(3)
    assert (bool(frame.eyes), len(frame.hands), script.synced_sets) == (True, 2, 2)
    play(asked=Feedback())
    script.calls.clear()
    frame = play()
    assert (frame.eyes, frame.hands, script.synced_sets) == (None, (), 1)
    assert "xrLocateHandJointsEXT" not in script.calls
    script.enter(State.VISIBLE)
    frame = play()
    assert (frame.eyes, frame.hands) == (None, ())


@pytest.mark.parametrize(
    ("lack", "eyes", "bare"),
    [
        ({"has_cameras": False}, False, False),
        ({"refused_extensions": {JOINTS}}, False, False),
        ({"unknown_profiles": {GAZE_PROFILE, "ext/hand_interaction_ext"}}, False, True),
        ({"answers": {"xrCreateHandTrackerEXT": Result.ERROR_FEATURE_UNSUPPORTED}}, True, False),
        ({"answers": {"xrLocateHandJointsEXT": Result.ERROR_RUNTIME_FAILURE}}, True, False),
    ],
)
def test_tracking_that_is_refused_spoils_nothing_else(script, track, lack, eyes, bare):
    vars(script).update(lack, aims={LEFT: Pose()}, joints={RIGHT: skeleton()})
    frame = track()(3)
    assert bool(frame.eyes) == eyes
    assert [hand.grasp for hand in frame.hands] == [Grasp.TOUCH] + [Grasp.BARE] * bare
