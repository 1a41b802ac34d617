import pytest

from vrgame.content.workshop.catalogue import load_catalogue
from vrgame.content.workshop.design import Design
from vrgame.frame.device import Device, Kind, Make
from vrgame.maths.kernels import joined
from vrgame.maths.pose import Pose
from vrgame.modes.bindings import Context
from vrgame.modes.building.remote import Remote
from vrgame.modes.controls.devices import GAMEPAD, KEYBOARD, ONE_CONTROLLER
from vrgame.modes.controls.layouts import Layouts
from vrgame.modes.controls.reader import Reader
from vrgame.modes.prompts import Prompts

THROTTLE = Make(Kind.OTHER, "Quadrant")


def motors(*each):
    parts = joined([load_catalogue().new_part("motor", Pose()) for _ in each])
    for part, fields in zip(parts, each, strict=True):
        for name, value in fields.items():
            part[name] = value
    return Design(parts)


def keys(*held):
    return Device(KEYBOARD, frozenset(held), frozenset(held))


def sent(remote, design, *devices):
    """None if there is nothing new to say."""
    remote.read(devices, design)
    works = remote.commands(0)
    return dict(zip(works[0].parts, works[0].signals, strict=True)) if works else None


def test_keys_buttons_and_axes_work_their_parts_and_only_changes_are_sent():
    remote = Remote()
    design = motors(
        {"plus": "keyboard:up", "minus": "keyboard:down"},
        {"minus": "gamepad:right_trigger.plus"},
        {"plus": "joystick:axis_3.rising"},
        {"plus": "controllers:right_primary"},
    )
    assert sent(remote, design) is None
    assert sent(remote, design, keys("down")) == {0: -1}
    assert sent(remote, design, keys("down")) is None
    assert sent(remote, design, Device(GAMEPAD, axes={"right_trigger": 1})) == {1: -1}
    half = sent(remote, design, Device(THROTTLE, axes={"axis_3": 0.0}))
    assert half == {2: pytest.approx(0.5, abs=0.03)}
    assert sent(remote, design, Device(ONE_CONTROLLER, frozenset({"right_primary"}))) == {3: 1}
    assert sent(remote, design) == {}


def test_a_latch_holds_through_an_edit_until_the_next_press():
    remote, latch = Remote(), {"plus": "keyboard:j", "minus": "keyboard:k", "latches": 1}
    design, edited = motors(latch), motors(latch, {})
    presses = (), "j", (), "k", (), "k"
    assert [sent(remote, design, keys(*each)) for each in presses] == [
        *(None, {0: 1}, None, {0: -1}, None, {})
    ]
    assert sent(remote, design, keys("j")) == {0: 1}
    assert sent(remote, edited, keys("j")) is None and sent(remote, edited) is None
    assert sent(remote, Design()) == {}


@pytest.mark.parametrize("text", [b"up", b"keyboard:", b"keyboard:escape", b"pad:a", b"\xff:\xfe"])
def test_what_names_no_control_does_nothing(text):
    assert sent(Remote(), motors({"plus": text}), keys("up", "escape", "a")) is None


@pytest.mark.parametrize(
    ("caps", "undo", "redo"),
    [({}, "z", "y"), ({"y": "Z", "z": "Y"}, "y", "z"), ({"w": "Z", "z": "W", "y": "Y"}, "w", "y")],
)
def test_undo_and_redo_go_by_the_letters_on_the_keys(caps, undo, redo):
    reader = Reader(Prompts(Layouts(), caps.get).layouts, Context.BUILD)
    for key, action in (undo, "undo"), (redo, "redo"):
        reading = reader.sense([keys("control", key)], 0.0)
        assert (reading.struck, reading.amounts) == ([action], {})
