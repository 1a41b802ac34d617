import pytest
from pytest import approx

from vrgame.content import reading
from vrgame.content.settings import Controls
from vrgame.frame.commands import Steer
from vrgame.frame.device import Device, Kind, Make
from vrgame.frame.input import Button, FrameInput, Hand, Handedness
from vrgame.maths.pose import Pose
from vrgame.modes.bindings import Context
from vrgame.modes.controls.devices import GAMEPAD
from vrgame.modes.controls.file import BindingsFile
from vrgame.modes.controls.layouts import Layouts
from vrgame.modes.driving.driver import Driver

WHEEL = Make(Kind.WHEEL, "Rally", axes=4, buttons=12)


class Seat:
    def __init__(self, bindings=""):
        layouts = Layouts(reading.parse(bindings, BindingsFile, "bindings"))
        self.driver, self.held = Driver(layouts, Steer(0, 0, parking=True), Context.DRIVE), set()

    def hold(self, seconds, *held, rate=60, **given):
        for _ in range(max(round(seconds * rate), 1)):
            pressed, self.held = frozenset(held) - self.held, frozenset(held)
            frame = FrameInput(time=0.0, views=(), held=self.held, pressed=pressed, **given)
            self.driver.read(frame, Controls(), 1 / rate)
        return self.driver.steer(0, False)


@pytest.mark.parametrize("rate", [30, 144])
def test_a_tap_is_a_small_turn_a_hold_is_full_lock_and_it_centres_sooner(rate):
    seat = Seat()
    assert seat.hold(0.1, Button.D, rate=rate).steering == approx(0.3, abs=0.02)
    assert seat.hold(0.4, Button.D, rate=rate).steering == 1
    assert seat.hold(0.2, rate=rate).steering == 0
    assert seat.hold(0.4, Button.LEFT, rate=rate).steering == -1


def test_the_throttle_passes_through_nought_on_its_way_to_braking():
    seat = Seat()
    assert seat.hold(0.3, Button.W).throttle == 1
    assert [seat.hold(time, Button.S).throttle for time in (0, 0.3)] == [0, -1]


def test_driving_off_frees_the_parking_brake_but_a_throttle_already_down_does_not():
    seat = Seat()
    assert seat.hold(0.2, Button.A).parking and not seat.hold(0.1, Button.W).parking
    assert seat.hold(0.5, Button.W, Button.Q).parking and seat.hold(0.1).parking
    assert not seat.hold(0.1, Button.S).parking


def test_the_lock_stays_and_the_jump_the_clutch_and_the_brake_last_while_held():
    seat = Seat()
    held = seat.hold(0.1, Button.V, Button.X, Button.C, Button.Z)
    assert held.lock and held.jump and held.clutch and held.brake == 1
    assert seat.hold(0.1) == Steer(0, 0, parking=True, lock=True)


def test_a_gamepads_stick_only_steers_and_its_triggers_are_pedals():
    seat = Seat()
    steer = seat.hold(0.2, joysticks=(Device(GAMEPAD, axes={"left_x": 0.6, "left_y": -0.8}),))
    assert steer.steering == approx(0.6) and steer.throttle == 0
    pressed = Device(GAMEPAD, axes={"right_trigger": 0.5})
    assert 0.3 < seat.hold(0, joysticks=(pressed,)).throttle < 0.5


@pytest.mark.parametrize("which", Handedness)
def test_either_controller_alone_drives_and_steers(which):
    steer = Seat().hold(0.3, hands=(Hand(which, Pose(), (-0.7, 0.7)),))
    assert steer.steering < -0.6 and steer.throttle > 0.6


def test_keys_and_pedals_that_were_bound_for_flying_drive_too():
    seat = Seat('[keyboard]\nthrust = "k / i"\n[wheel]\nthrust = "axis_3.falling"')
    assert seat.hold(0.3, Button.I).throttle == 1
    pedals = Device(WHEEL, axes={"axis_1": 0.03, "axis_3": 0.0})
    steer = seat.hold(0.1, joysticks=(pedals,))
    assert steer.throttle == approx(0.5, abs=0.03) and steer.steering == approx(0.02, abs=0.002)


def test_a_pedal_brakes_as_hard_as_it_is_pressed():
    seat = Seat('[wheel]\nbrake = "axis_4.falling"')
    pressed = [Device(WHEEL, axes={"axis_4": at}) for at in (1.0, 0.4, -1.0)]
    assert [seat.hold(0, joysticks=(each,)).brake for each in pressed] == approx([0, 0.26, 1], 0.02)
