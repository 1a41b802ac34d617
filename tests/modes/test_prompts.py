import pytest
from msgspec import structs

from vrgame.content.settings import Controls, MainHand
from vrgame.frame.device import Device, Kind, Make
from vrgame.frame.input import Button, FrameInput, Grasp, Hand, Handedness
from vrgame.maths.pose import Pose
from vrgame.modes.coach import Lesson
from vrgame.modes.controls.file import BindingsFile
from vrgame.modes.controls.layouts import Layouts
from vrgame.modes.intent import Intent
from vrgame.modes.prompts import Prompts
from vrgame.modes.seated import Seated

QUIET = FrameInput(time=0.0, views=())
STICK = Make(Kind.STICK, "Stick", 1, 4, 12, 1)


def using(*makes, hands=(), main=MainHand.RIGHT, own=None):
    prompts = Prompts(Layouts(own))
    devices = tuple(Device(make, pressed=frozenset({"any"})) for make in makes)
    prompts.presence.notice(structs.replace(QUIET, joysticks=devices, hands=hands), main)
    return prompts


def holding(grasp, sides=Handedness):
    return tuple(Hand(which, Pose(), grasp=grasp) for which in sides)


@pytest.mark.parametrize(
    ("prompts", "decoy", "fire"),
    [
        (using(), "V", "Left button"),
        (using(Make(Kind.GAMEPAD, "Xbox One")), "B", "RT"),
        (using(Make(Kind.GAMEPAD, "PS5 Controller")), "Circle", "R2"),
        (using(Make(Kind.GAMEPAD, "Nintendo Switch Pro")), "A", "ZR"),
        (using(STICK), "Button 6", "Button 1"),
        (using(hands=holding(Grasp.TOUCH)), "L grip + B", "R trigger"),
        (using(hands=holding(Grasp.TOUCH), main=MainHand.LEFT), "R grip + B", "L trigger"),
        (using(hands=holding(Grasp.INDEX)), "L grip + R B", "R trigger"),
        (using(hands=holding(Grasp.VIVE)), "L grip + R menu", "R trigger"),
        (using(hands=holding(Grasp.WMR, [Handedness.LEFT])), None, "L trigger"),
        (using(hands=holding(Grasp.SIMPLE)), None, "R select"),
        (using(hands=holding(Grasp.BARE)), None, "R pinch"),
    ],
)
def test_a_hint_names_the_control_on_the_device_in_use_or_is_not_given(prompts, decoy, fire):
    assert prompts.hint(Lesson.DECOY) == (f"{decoy} drops a decoy" if decoy else "")
    assert dict(prompts.main_controls())["Fire"] == fire


def test_hints_follow_the_bindings_across_a_stick_and_its_throttle():
    own = BindingsFile(joystick={"lever": {"boost": "button_100"}, "stick": {"boost": []}})
    prompts = using(STICK, Make(Kind.OTHER, "Lever", 1, 2, 128), own=own)
    assert prompts.hint(Lesson.BOOST) == "Hold Button 100 to boost"
    assert prompts.hint(Lesson.STEER) == "Steer with Axis 1, Axis 2"


def test_a_key_takes_the_prompts_back_and_so_does_unplugging():
    pad = Make(Kind.GAMEPAD, "Pad")
    struck = structs.replace(QUIET, joysticks=(Device(pad),), pressed=frozenset({Button.W}))
    for frame in (struck, QUIET):
        prompts = using(pad)
        prompts.presence.notice(frame, MainHand.RIGHT)
        assert prompts.hint(Lesson.THRUST) == "W flies forward"


def test_keys_are_shown_by_the_layouts_own_names():
    assert dict(Prompts(Layouts()).main_controls())["Move"] == "W A S D"
    french = Prompts(Layouts(), {"w": "Z", "a": "Q"}.get)
    assert dict(french.main_controls())["Move"] == "Z Q S D"


def test_another_way_of_flying_lends_the_coach_its_own_words_while_it_is_used():
    seat, lessons = Seated(), (Lesson.STEER, Lesson.BOOST, Lesson.DECOY)
    words = {Lesson.STEER: "Look where you would go", Lesson.BOOST: ""}
    seat.read(QUIET, Pose().orientation, Controls(), [Intent(words=words)])
    assert list(map(seat.hint, lessons)) == ["Look where you would go", "", "V drops a decoy"]
    seat.read(QUIET, Pose().orientation, Controls())
    assert seat.hint(Lesson.STEER) == "Move the mouse to steer"


@pytest.mark.parametrize(
    ("prompts", "pause"),
    [
        (using(), "Esc"),
        (using(Make(Kind.GAMEPAD, "Xbox One")), "Start"),
        (using(Make(Kind.GAMEPAD, "PS5 Controller")), "Options"),
        (using(STICK), "Button 7"),
        (using(hands=holding(Grasp.TOUCH), main=MainHand.LEFT), "L menu"),
        (using(hands=holding(Grasp.TOUCH, [Handedness.RIGHT])), "B"),
        (using(hands=holding(Grasp.INDEX, [Handedness.LEFT])), "L B"),
        (using(hands=holding(Grasp.BARE)), "Face a palm, pinch"),
    ],
)
def test_everyone_is_told_how_to_pause(prompts, pause):
    assert dict(prompts.main_controls())["Pause"] == pause


def test_empty_hands_are_told_of_gaze_flight_only_while_it_is_allowed():
    prompts, worn = Prompts(Layouts()), structs.replace(QUIET, tracked=True)
    prompts.presence.notice(worn, MainHand.RIGHT)
    assert "gaze" in prompts.hint(Lesson.THRUST)
    prompts.presence.notice(worn, MainHand.RIGHT, gaze_flies=False)
    assert prompts.hint(Lesson.THRUST) == "W flies forward"
