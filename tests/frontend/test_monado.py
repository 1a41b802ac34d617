"""The OpenXR frontend against a real runtime, with Khronos's validation layer watching."""

import math
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from lab.isolation import PORT
from tests.frontend.probe import HALF_LIGHT, probing
from vrgame.frame.feedback import Feedback, Pulse
from vrgame.frame.input import Button, Grasp, Handedness
from vrgame.frontend.interface import Mode
from vrgame.frontend.openxr.profiles import PROFILES
from vrgame.frontend.openxr.swapchains import ColourFormat
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees, pitch_and_yaw
from vrgame.maths.vector import length

pytestmark = [pytest.mark.window, pytest.mark.monado]
LEFT, RIGHT = Handedness
RECENTRE = Feedback(recentre=True)


@pytest.fixture
def headset(request, runtime, wearer, desktop, validation, tmp_path):
    """Worn by someone who stands away from the room's origin, facing its left wall."""
    wearer.move_head(Pose((1.0, 1.6, 2.0), from_degrees((0, 90, 0))))
    environment = desktop.environment() | runtime.environment | validation.environment
    # The desktop says that it is Wayland, as most do, and has an X server beside it.
    environment |= {"XDG_SESSION_TYPE": "wayland", "WAYLAND_DISPLAY": str(tmp_path / "wayland")}
    limits = getattr(request, "param", ())
    with probing(Mode.AUTO, environment, tmp_path, runtime.command(), limits) as probe:
        probe.until(lambda frame: frame.focused)
        assert probe.last.mode is Mode.VR, probe.said
        assert validation.is_loaded_in(probe.process.pid)
        yield probe
        assert probe.finish() == 0, probe.said
    assert validation.complaints() == []


def degrees(frame):
    return [math.degrees(angle) for angle in pitch_and_yaw(frame.head.forward)]


def in_the_seat(frame):
    return length(frame.head.position) < 1e-4 and abs(degrees(frame)[1]) < 0.01


def test_the_validation_layer_does_complain_of_a_fault(runtime, desktop, validation):
    fault = (
        "from vrgame.frontend.openxr.runtime import Runtime; import xr; "
        "xr.get_system(Runtime().instance, xr.SystemGetInfo(type=xr.StructureType.VIEW))"
    )
    environment = desktop.environment() | runtime.environment | validation.environment
    command = runtime.command(sys.executable, "-c", fault)
    subprocess.run(command, env=environment, capture_output=True, check=False, timeout=120)
    assert "XrSystemGetInfo" in validation.complaints()[0]


@pytest.mark.parametrize(
    ("headset", "has_depth"),
    [
        ((), True),
        ((ColourFormat.RGBA16F, 2), False),
        ((ColourFormat.RGBA8, 2), False),
        ((ColourFormat.SRGB8_ALPHA8, 1), False),
        ((ColourFormat.RGBA16F, 1), False),
    ],
    indirect=["headset"],
    ids=["srgb", "half-float", "linear-bytes", "srgb-unlayered", "half-float-unlayered"],
)
def test_each_eye_and_the_mirror_get_their_picture_at_the_same_brightness_in_any_format(
    headset, has_depth, runtime, desktop
):
    assert headset.last.has_depth == has_depth
    headset.until(lambda _: runtime.compositor.picture().getpixel((240, 60)) == (255, 0, 0))
    seen = runtime.compositor.picture()
    assert seen.getpixel((720, 60)) == (0, 0, 255)
    assert seen.getpixel((240, 400)) == pytest.approx((HALF_LIGHT,) * 3, abs=2)
    headset.until(lambda _: desktop.picture().getpixel((160, 5)) == (255, 0, 0))
    assert desktop.picture().getpixel((160, 170)) == pytest.approx((HALF_LIGHT,) * 3, abs=1)


def test_a_window_with_waylands_kind_of_context_reaches_the_headset(runtime, desktop, tmp_path):
    # Not under the validation layer, which Debian builds without EGL.
    environment = desktop.environment() | runtime.environment
    with probing(Mode.VR, environment, tmp_path, runtime.command(), ["egl"]) as probe:
        probe.until(lambda _: runtime.compositor.picture().getpixel((240, 60)) == (255, 0, 0))
        seen = runtime.compositor.picture()
        assert seen.getpixel((720, 400)) == pytest.approx((HALF_LIGHT,) * 3, abs=2)
        assert (probe.last.mode, probe.finish()) == (Mode.VR, 0)


def test_the_runtimes_mask_hides_the_rim_of_each_view_and_not_its_middle(headset):
    frame = headset.until(lambda _: headset.last.size)
    assert 1 / 200 < headset.last.period < 1 / 10
    for eye, view in enumerate(frame.views):
        corners = np.array([(x, y) for x, y, own in headset.last.hidden if own == eye])
        edges = view.frustum
        low, high = (edges.left, edges.down), (edges.right, edges.up)
        across = 2 * (corners - low) / np.subtract(high, low) - 1
        assert len(across) >= 3 and len(across) % 3 == 0
        assert np.abs(across).max() == pytest.approx(1, abs=0.01)
        assert np.linalg.norm(across, axis=1).min() > 0.7


def test_the_player_starts_in_the_seat_and_either_recentring_returns_there(
    headset, runtime, wearer
):
    assert in_the_seat(headset.step())
    for yaw, recentre in ((40, runtime.recentre), (-70, lambda: headset.step(RECENTRE))):
        wearer.move_head(Pose((yaw / 100, 1.1, 0.0), from_degrees((-20, yaw, 15))))
        headset.until(lambda frame: not in_the_seat(frame))
        recentre()
        frame = headset.until(in_the_seat)
        assert frame.head.orientation == pytest.approx(from_degrees((-20, 0, 15)), abs=1e-4)


def test_controllers_keyboard_and_mouse_all_work_and_a_sleeping_hand_lets_go(
    headset, wearer, desktop
):
    wearer.move_hand(RIGHT, Pose((0.5, 1.4, 2.0), from_degrees((0, 90, 0))))
    wearer.work(LEFT, awake=True, stick_y=1.0)
    wearer.work(RIGHT, awake=True, stick_x=-0.5)
    left, right = headset.until(lambda frame: len(frame.hands) == 2).hands
    assert (left.stick, right.stick) == ((0, 1), (-0.5, 0))
    assert right.seat_from_aim.position == pytest.approx((0, -0.2, -0.5), abs=0.15)
    assert right.seat_from_aim.forward == pytest.approx((0, 0, -1), abs=1e-4)
    # Monado refuses a profile that has one wrong path.
    assert headset.last.accepted == [profile.path for profile in PROFILES.values()]
    assert (right.grasp, right.curls) == (Grasp.INDEX, (0, 0, 0, 0, 0))
    assert right.seat_from_grip.position == pytest.approx(right.seat_from_aim.position, abs=0.15)
    wearer.work(RIGHT, stick_touch=True, trigger_touch=True, handle=1.0)
    headset.until(lambda frame: min(frame.hands[1].curls) > 0.3 and not frame.held)
    wearer.work(LEFT, b=True, squeeze=1.0)
    wearer.work(RIGHT, trigger=1.0, a=True, stick_click=True)
    desktop.xdotool("mousemove", 100, 100, "keydown", "w")
    controls = {Button.MENU, Button.LEFT_GRIP, Button.RIGHT_PRIMARY, Button.RIGHT_STICK}
    frame = headset.until(lambda frame: frame.held == {*controls, Button.RIGHT_TRIGGER, Button.W})
    assert frame.mouse_ray
    headset.step(Feedback(pulses=(Pulse(RIGHT, 0.5, 0.05),)))
    wearer.work(RIGHT, awake=False)
    assert headset.until(lambda frame: len(frame.hands) == 1).held == {Button.W}


@pytest.mark.parametrize("headset", [("simple_controller",)], indirect=True)
def test_a_tracked_hand_that_is_passed_off_as_the_simple_controller_is_bare(headset, wearer):
    headset.feedback = Feedback(track_eyes=True, track_hands=True)
    wearer.move_hand(RIGHT, Pose((0.6, 1.4, 1.85), from_degrees((0, 90, 0))))
    wearer.work(LEFT, awake=False, joints=False)
    wearer.work(RIGHT, awake=True, joints=False)
    headset.until(lambda frame: [hand.grasp for hand in frame.hands] == [Grasp.SIMPLE])
    wearer.work(RIGHT, joints=True, thumb=0, index=0, middle=0, ring=0, little=0)
    frame = headset.until(lambda frame: frame.hands[0].grasp is Grasp.BARE)
    (flat,) = frame.hands
    assert max(flat.curls) < 0.25 and not frame.held
    assert flat.seat_from_aim.forward == pytest.approx((0, 0, -1), abs=0.1)
    assert 0.05 < flat.seat_from_aim.position[2] - flat.fingertip[2] < 0.12
    wearer.work(RIGHT, little=1.0, ring=1.0, middle=1.0, index=1.0, thumb=1.0)
    frame = headset.until(lambda frame: min(frame.hands[0].curls) > 0.9)
    assert frame.held == {Button.RIGHT_GRIP}, "a fist is no pinch"
    wearer.work(RIGHT, little=0.0, ring=0.0, middle=0.0, index=0.7, thumb=0.7)
    headset.until(lambda frame: frame.held == {Button.RIGHT_TRIGGER})
    headset.feedback = Feedback()
    headset.until(lambda frame: frame.hands[0].grasp is Grasp.SIMPLE)


def test_when_the_runtime_dies_the_same_window_goes_on_flat(headset, runtime, desktop):
    runtime.service.kill()
    frame = headset.until(lambda frame: frame.interrupted)
    assert (headset.last.mode, len(frame.views), frame.tracked) == (Mode.FLAT, 1, False)
    assert not any(headset.step().interrupted for _ in range(5))
    assert headset.last.size == (320, 180)
    # The flat picture's band reaches lower than the mirror's did.
    headset.until(lambda _: desktop.picture().getpixel((160, 55)) == (255, 0, 0))
    assert headset.said.count("Playing flat: the OpenXR runtime was lost") == 1


def test_the_doctor_names_the_headset_and_its_controllers(runtime, desktop):
    command = runtime.command(sys.executable, "-m", "vrgame", "doctor")
    environment = desktop.environment() | runtime.environment
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    assert "Remote HMD, 240x270 an eye" in done.stdout
    assert "no eye gaze, hand joints, hand gestures" in done.stdout
    assert "left valve/index_controller, right valve/index_controller" in done.stdout


def test_the_remote_driver_listens_only_in_a_network_of_its_own(runtime, wearer):
    service = Path(f"/proc/{runtime.service.pid}")
    assert (service / "ns/net").readlink() != Path("/proc/self/ns/net").readlink()
    assert f":{PORT:04X} " in (service / "net/tcp").read_text()
