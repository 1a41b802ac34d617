"""The life cycle, poses and controllers of a headset, on a scripted runtime."""

import ctypes
import math
from contextlib import closing
from types import SimpleNamespace

import pytest

from tests.frontend.scripted import (
    FIELD_OF_VIEW,
    ONLY_TURNED,
    PROFILES,
    QUIET,
    TO_FOCUS,
    TO_IDLE,
    WHOLLY_VALID,
    flat,
    same,
    step,
    xr,
)
from vrgame.content.settings import Controls, Graphics, MainHand
from vrgame.errors import UnavailableError
from vrgame.frame.feedback import Feedback, Pulse
from vrgame.frame.input import Button, Handedness
from vrgame.frontend import vr
from vrgame.frontend.desk import DeskInput
from vrgame.frontend.interface import Mode
from vrgame.frontend.openxr.headset import Headset
from vrgame.frontend.openxr.swapchains import ColourFormat, DepthFormat
from vrgame.maths.frustum import NEAR
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees
from vrgame.maths.vector import angle_between
from vrgame.modes.seated import Seated

LEFT, RIGHT = Handedness
Result, State = xr.Result, xr.SessionState
TRIGGER = "right/input/trigger/value"


@pytest.mark.parametrize(
    ("call", "result", "words"),
    [
        ("xrEnumerateInstanceExtensionProperties", Result.ERROR_RUNTIME_UNAVAILABLE, "no OpenXR"),
        ("xrCreateInstance", Result.ERROR_RUNTIME_FAILURE, "does not answer.*start"),
        ("xrGetSystem", Result.ERROR_FORM_FACTOR_UNAVAILABLE, "no headset.*plug"),
        ("xrCreateSession", Result.ERROR_GRAPHICS_DEVICE_INVALID, "refuses.*graphics card"),
        ("xrCreateSwapchain", Result.ERROR_OUT_OF_MEMORY, "XR_ERROR_OUT_OF_MEMORY"),
    ],
)
def test_a_runtime_that_cannot_serve_gives_the_cause_and_leaves_nothing_open(
    script, wear, monkeypatch, call, result, words
):
    monkeypatch.delenv("XR_RUNTIME_JSON", raising=False)
    script.answers[call] = result
    with pytest.raises(UnavailableError, match=words):
        wear()
    assert ("xrDestroyInstance" in script.calls) == ("xrGetSystem" in script.calls)


def test_a_runtime_without_opengl_is_refused(script, wear):
    script.extensions = ["XR_KHR_D3D11_enable"]
    with pytest.raises(UnavailableError, match="lacks OpenGL"):
        wear()


def test_a_wayland_window_that_the_runtime_cannot_take_is_refused_with_the_cure(script):
    with pytest.raises(UnavailableError, match="install Xwayland"):
        Headset(xr.GraphicsBindingEGLMNDX(), lambda: None)


def test_steamvr_on_linux_gives_the_context_back_and_is_not_left_to_hang(script, monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    script.name = "SteamVR/OpenXR"
    with closing(Headset(None, lambda: script.calls.append("make current"))) as headset:
        script.enter(*TO_FOCUS)
        step(headset)
    assert script.calls[script.calls.index("xrEndFrame") + 1] == "make current"
    assert "xrDestroyInstance" not in script.calls


def test_a_session_that_is_stopped_and_readied_again_resumes(script, wear):
    headset = wear([State.IDLE])
    assert (step(headset).focused, script.frames) == (False, [])
    for _ in range(2):
        script.enter(*TO_FOCUS)
        assert step(headset).focused
        assert len(script.frames.pop()) == 2
        script.enter(*TO_IDLE)
        assert (step(headset).focused, script.frames) == (False, [])
    script.enter(State.EXITING)
    assert step(headset).closing


def test_the_systems_menu_takes_the_hands_away_while_frames_go_on(script, wear):
    headset = wear()
    script.inputs[TRIGGER] = 1.0
    assert step(headset).held == {Button.RIGHT_TRIGGER}
    script.enter(State.VISIBLE)
    frame = step(headset, Feedback(pulses=(Pulse(RIGHT, 1.0, 0.1),)))
    assert (frame.focused, frame.hands, frame.held, script.vibrations) == (False, (), set(), [])
    assert [len(views) for views in script.frames] == [2, 2, 2]
    script.enter(State.FOCUSED)
    frame = step(headset)
    assert (len(frame.hands), frame.held) == (2, set()), "the click that closed it must not fire"


def test_taking_the_headset_off_is_noticed_even_if_the_focus_stays(script, wear):
    headset = wear()
    script.send(xr.EventDataUserPresenceChangedEXT(is_user_present=False))
    assert [step(headset).focused for _ in range(2)] == [False, True]


def test_an_event_from_a_newer_runtime_is_passed_over(script, wear):
    headset = wear()
    event = xr.EventDataBuffer()
    event._type = 1_999_999_000
    script.send(event)
    assert step(headset).focused


def test_a_frame_that_is_not_drawn_is_still_ended(script, wear):
    script.flags = 0
    headset = wear()
    script.flags, script.should_render = WHOLLY_VALID, False
    step(headset)
    script.should_render, script.answers["xrWaitSwapchainImage"] = True, Result.TIMEOUT_EXPIRED
    step(headset)
    script.answers.clear()
    step(headset)
    assert [len(views) for views in script.frames] == [0, 0, 0, 2]


def test_a_lost_head_keeps_its_last_pose_and_a_lost_room_still_lets_it_turn(script, wear):
    headset = wear()
    script.head = good = Pose((0.1, 0.2, 0.3), from_degrees((10, 20, 0)))
    before = step(headset)
    script.head = Pose((5.0, 5.0, 5.0), from_degrees((0, -60, 0)))
    script.flags = 0
    assert step(headset).views == before.views
    assert bytes(script.frames[-1][0].pose) == bytes(script.frames[-2][0].pose)
    script.flags = ONLY_TURNED
    frame, turned = step(headset), Pose(good.position, script.head.orientation)
    assert same(frame.head, turned)
    assert same(frame.views[1].seat_from_eye, turned @ Pose((0.03, 0.0, 0.0)))


def test_canted_asymmetric_eyes_reach_the_game_and_the_compositor_unchanged(script, wear):
    script.cant = 10.0
    frame = step(wear())
    left, right = frame.views
    assert same(frame.head, Pose())
    assert angle_between(left.seat_from_eye.forward, right.seat_from_eye.forward) == pytest.approx(
        math.radians(20)
    )
    assert (left.frustum.left, right.frustum.right) == pytest.approx((-1.26016, 1.26016), abs=1e-4)
    shown = script.frames[-1][0]
    fov = shown.fov
    assert (fov.angle_left, fov.angle_right, fov.angle_up, fov.angle_down) == pytest.approx(
        FIELD_OF_VIEW
    )
    assert (*shown.pose.position, *shown.pose.orientation) == flat(left.seat_from_eye)


def test_the_seat_is_fixed_at_the_first_focus_and_not_at_later_ones(script, wear):
    script.head = Pose((2.0, 0.7, 1.0), from_degrees((-80, 120, 0)))
    headset = wear(TO_FOCUS[:-1])
    script.head = worn = Pose((0.0, 1.2, 0.0), from_degrees((0, 30, 0)))
    script.enter(State.FOCUSED)
    assert same(step(headset).head, Pose())
    script.head = worn @ Pose((0.2, 0.0, 0.0))
    for state in (State.VISIBLE, State.FOCUSED):
        script.enter(state)
        assert same(step(headset).head, Pose((0.2, 0.0, 0.0)))


def test_the_runtimes_recentring_takes_effect_at_the_time_it_names(script, wear):
    headset = wear()
    script.head = Pose((0.0, 0.6, 0.0), from_degrees((-25, 50, 10)))
    script.send(
        xr.EventDataReferenceSpaceChangePending(
            reference_space_type=xr.ReferenceSpaceType.LOCAL,
            change_time=script.time + 2 * script.period,
        )
    )
    assert same(step(headset).head, script.head)
    assert same(step(headset).head, Pose(orientation=from_degrees((-25, 0, 10))))


@pytest.mark.parametrize("period", [0, 10**9 // 72, 10**9 // 144, 10 * 10**9])
def test_time_is_the_predicted_display_time_whatever_it_does(script, wear, period):
    headset = wear()
    script.period = period
    first, second = step(headset), step(headset)
    assert second.time - first.time == pytest.approx(period / 1e9)


@pytest.mark.parametrize(
    ("offered", "chosen"),
    [
        (
            "RGBA8 DEPTH_COMPONENT16 DEPTH_COMPONENT32F SRGB8_ALPHA8",
            "SRGB8_ALPHA8 DEPTH_COMPONENT32F",
        ),
        ("RGBA8 RGBA16F DEPTH24_STENCIL8", "RGBA16F DEPTH24_STENCIL8"),
        ("RGBA8", "RGBA8"),
    ],
)
def test_formats_are_chosen_by_merit_and_the_surface_says_how_it_is_read(
    script, wear, offered, chosen
):
    formats = {**ColourFormat.__members__, **DepthFormat.__members__}
    script.formats = [formats[name] for name in offered.split()]
    headset = wear()
    assert list(script.swapchains.values()) == [formats[name] for name in chosen.split()]
    headset.begin_frame()
    surface = headset.surface()
    assert (surface.srgb, surface.linear) == ("SRGB" in chosen, "SRGB" not in chosen)
    assert bool(surface.depth) == bool(script.frames[0][0].next) == ("DEPTH" in chosen)


def test_depth_is_submitted_reversed(script, wear):
    wear()
    chained = ctypes.cast(script.frames[0][1].next, ctypes.POINTER(xr.CompositionLayerDepthInfoKHR))
    depth = chained.contents
    assert (depth.near_z, depth.far_z) == (math.inf, pytest.approx(NEAR))
    assert depth.sub_image.image_array_index == 1


@pytest.mark.parametrize(
    "lack",
    [
        {"extensions": ["XR_KHR_opengl_enable"]},
        {"refused_formats": {DepthFormat.DEPTH_COMPONENT32F}},
    ],
)
def test_no_depth_goes_to_a_runtime_that_cannot_take_it(script, wear, lack):
    vars(script).update(lack)
    wear()
    assert (len(script.swapchains), script.frames[0][0].next) == (1, None)


@pytest.mark.parametrize(
    ("profile", "stick", "trigger", "menu"),
    [
        ("oculus/touch_controller", "thumbstick", "trigger/value", "menu/click"),
        ("valve/index_controller", "thumbstick", "trigger/value", "b/click"),
        ("htc/vive_controller", "trackpad", "trigger/value", "menu/click"),
        ("microsoft/motion_controller", "thumbstick", "trigger/value", "menu/click"),
        ("khr/simple_controller", None, "select/click", "menu/click"),
    ],
)
def test_each_controller_can_fly_fire_and_open_the_menu_though_others_are_refused(
    script, wear, profile, stick, trigger, menu
):
    script.profile, script.unknown_profiles = profile, set(PROFILES) - {profile}
    headset = wear()
    frame = step(headset)
    seat = Seated()
    seat.read(frame, Pose().orientation, Controls())
    assert seat.levers.turn == (0, 0, 0)
    script.inputs = {f"{side}/input/{trigger}": 1.0 for side in ("left", "right")}
    script.inputs[f"left/input/{menu}"] = 1.0
    if stick:
        script.inputs[f"right/input/{stick}"] = (0.7, 0.7)
    else:
        script.aims[RIGHT] = Pose(orientation=from_degrees((30, -30, 0)))
    frame = step(headset)
    seat.read(frame, Pose().orientation, Controls())
    levers = seat.levers
    assert levers.fire and levers.boost and seat.pauses(frame, MainHand.RIGHT)
    assert levers.turn[0] > 0.5 and levers.turn[1] < -0.5


def test_a_trigger_that_trembles_about_its_threshold_presses_once(script, wear):
    headset, presses = wear(), 0
    for script.inputs[TRIGGER] in (0.5, 0.6, 0.5, 0.6, 0.4, 0.6):
        presses += len(step(headset).pressed)
    assert presses == 1
    script.inputs[TRIGGER] = 0.2
    assert not step(headset).held


def test_a_controller_that_sleeps_stops_firing_and_the_other_can_open_the_menu(script, wear):
    headset = wear()
    script.inputs["left/input/trigger/value"] = 1.0
    assert step(headset).held
    del script.aims[LEFT]
    frame = step(headset, Feedback(pulses=(Pulse(LEFT, 2.0, 0.25),)))
    assert ([hand.which for hand in frame.hands], frame.held) == ([RIGHT], set())
    assert script.vibrations == [(RIGHT, 1.0, 250_000_000)]
    script.inputs["right/input/b/click"] = 1.0
    assert step(headset).pressed == {Button.MENU}


def test_a_pulse_goes_to_the_hand_that_it_names(script, wear):
    step(wear(), Feedback(pulses=(Pulse(LEFT, 0.5, 0.02),)))
    assert script.vibrations == [(LEFT, 0.5, 20_000_000)]


def test_a_hand_in_the_lap_out_of_the_cameras_sight_still_steers(script, wear):
    headset = wear()
    seen = step(headset).hands[1].seat_from_aim
    script.aim_flags, script.aims[RIGHT] = 0, Pose((math.nan, 0.0, 0.0))
    script.inputs["right/input/thumbstick"] = (1.0, math.nan)
    hand = step(headset).hands[1]
    assert (hand.seat_from_aim, hand.stick) == (seen, (1.0, 0.0))


class Mirror:
    """A window that counts its swaps."""

    def __init__(self):
        self.showing, self.closing, self.pixels = True, False, (64, 36)
        self.swaps, self.vsync = 0, True
        self.screen = SimpleNamespace(show=lambda *_: None)
        self.make_current = self.idle = self.close = lambda: None
        self.set_full_screen = lambda _: None

    def swap(self):
        self.swaps += 1

    def set_vsync(self, vsync):
        self.vsync = vsync


@pytest.fixture
def mirrored(script, monkeypatch):
    monkeypatch.setattr(vr, "graphics_binding", lambda: None)
    nothing = frozenset()
    unfocused = DeskInput(nothing, nothing, (0.0, 0.0), None, False)
    window, desk = Mirror(), SimpleNamespace(poll=lambda: unfocused, capture=lambda _: None)
    with closing(vr.Vr(window, desk, Graphics(vsync=True))) as frontend:
        script.enter(*TO_FOCUS)
        yield frontend, window


def test_the_mirror_never_waits_for_a_monitor_nor_decides_the_focus(script, mirrored):
    frontend, window = mirrored
    assert all(step(frontend).focused for _ in range(90))
    frontend.apply(Graphics(vsync=True))
    assert (window.swaps, window.vsync) == (30, False)
    window.showing = False
    step(frontend), step(frontend), step(frontend)
    assert (window.swaps, len(script.frames)) == (30, 93)


@pytest.mark.parametrize(
    "how",
    [
        *("xrPollEvent", "xrWaitFrame", "xrLocateViews", "xrSyncActions"),
        *("xrAcquireSwapchainImage", "xrReleaseSwapchainImage", "xrEndFrame"),
        xr.EventDataInstanceLossPending(),
        xr.EventDataSessionStateChanged(state=State.LOSS_PENDING),
    ],
    ids=lambda how: how if isinstance(how, str) else type(how).__name__,
)
def test_however_the_runtime_is_lost_play_goes_on_flat(script, mirrored, capsys, how):
    frontend, window = mirrored
    step(frontend)
    if isinstance(how, str):
        script.answers = dict.fromkeys([how, "xrDestroySession"], Result.ERROR_SESSION_LOST)
    else:
        script.send(how)
    assert sum(step(frontend).interrupted for _ in range(4)) == 1
    assert (frontend.mode, window.vsync) == (Mode.FLAT, True)
    assert script.calls[-1] == "xrDestroyInstance"
    assert capsys.readouterr().err.count("\n") == 1


def surface_of(headset):
    headset.begin_frame()
    surface = headset.surface()
    headset.end_frame(QUIET)
    return surface


def test_the_surface_has_each_eyes_mask_as_the_runtime_last_gave_it(script, wear):
    script.extensions.append("XR_KHR_visibility_mask")
    headset, triangle = wear(), [[-1, -1], [-0.5, -1], [-1, -0.25]]
    script.masks[1] = triangle
    assert surface_of(headset).hidden is None
    script.send(xr.EventDataVisibilityMaskChangedKHR(view_index=1))
    hidden = surface_of(headset).hidden
    assert hidden["tangents"].tolist() == triangle and set(hidden["view"]) == {1}
    script.answers["xrGetVisibilityMaskKHR"] = Result.ERROR_RUNTIME_FAILURE
    script.send(xr.EventDataVisibilityMaskChangedKHR(view_index=1))
    assert surface_of(headset).hidden is None


def test_a_frame_is_allowed_the_displays_period_even_while_the_runtime_halves_the_rate(
    script, wear
):
    headset = wear()
    for given, allowed in ((90, 90), (45, 90), (120, 120), (72, 72)):
        script.period = round(1e9 / given)
        assert surface_of(headset).period == pytest.approx(1 / allowed)
