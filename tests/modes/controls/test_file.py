import pytest
from msgspec import structs

from vrgame.app.check import check
from vrgame.errors import BadInputError
from vrgame.frame.device import Device, Kind, Make
from vrgame.modes.bindings import ACTIONS, FLIGHT, Context
from vrgame.modes.controls.devices import CONTROLLERS, GAMEPAD, KEYBOARD
from vrgame.modes.controls.file import bindings_path
from vrgame.modes.controls.layouts import Layouts
from vrgame.modes.controls.notation import parse_route, spell_route
from vrgame.modes.controls.reader import Reader

STICK = Make(Kind.STICK, 'Ручка "T.16000M"', 1, 4, 16, 1)


@pytest.fixture
def write(home):
    home.mkdir()
    return lambda text: bindings_path().write_text(text, encoding="utf-8")


@pytest.mark.parametrize(
    "text",
    [
        *("axis_2", "-axis_2", "button_9 + -axis_1", "axis_3.falling", "axis_1.minus"),
        *("axis_1.rising / axis_2.rising", "button_128 /", "button_2 + hat_2_down / hat_2_up"),
    ],
)
def test_a_route_is_written_as_it_is_read(text):
    assert spell_route(parse_route(f" {text.upper()} ", Kind.STICK, "yaw")) == text


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('fier = "a"', "unknown action 'fier'; did you mean 'fire'?"),
        ('fire = "axis_1"', "unknown control 'axis_1'"),
        ('fire = "start"', "cannot be bound"),
        ('fire = "a / b"', "a pair works only an analogue action"),
        ('fire = ""', "names no control"),
        ('fire = "a.plus"', "is a button"),
        ('yaw = "left_x.half"', "unknown part of an axis"),
        ('yaw = "left_y + left_x"', "a chord begins with a button"),
        ('pause = "left_trigger"', "only a button"),
        ("yaw = { dead_zone = 1 }", "<= 0.9"),
        ("yaw = { curve = nan }", "finite"),
        ("fire = 3", "expected"),
        ('fire = ["a", "b", "x", "y", "back"]', "length <= 4"),
    ],
)
def test_a_wrong_line_is_named_and_loses_no_other(write, line, cause):
    write(f'[gamepad]\n{line}\nboost = "x"\n')
    with pytest.raises(BadInputError, match=r"bindings.toml:2: gamepad\.") as refusal:
        check(bindings_path())
    assert cause in str(refusal.value)
    layouts = Layouts.load()
    assert len(layouts.faults) == 1
    usual = layouts.defaults(GAMEPAD)
    assert [name for name, each in layouts.of(GAMEPAD).items() if each != usual[name]] == ["boost"]


def test_a_damaged_file_is_kept_aside_and_a_newer_one_refused(write, home):
    write("[keyboard\n")
    assert "bindings-damaged-1.toml" in Layouts.load().faults[0]
    assert (home / "bindings-damaged-1.toml").read_text() == "[keyboard\n"
    write("format = 2\n")
    with pytest.raises(BadInputError, match="format 1, not 2"):
        Layouts.load()


def test_a_joystick_is_added_to_tables_that_are_written_on_one_line(write):
    write('joystick = { other = { fire = "button_9" } }\n')
    layouts = Layouts.load()
    layouts.change(STICK, {"yaw": structs.replace(layouts.of(STICK)["yaw"], invert=True)})
    again = Layouts.load()
    assert again.of(STICK)["yaw"].invert and again.of(Make(Kind.OTHER, "Other"))["fire"].routes


def test_saving_keeps_comments_and_any_name_of_a_joystick(write):
    write('# Mine.\n[Keyboard]\nFire = "J"  # A sore thumb.\n')
    layouts = Layouts.load()
    layouts.change(STICK, {"yaw": structs.replace(layouts.of(STICK)["yaw"], invert=True)})
    assert check(bindings_path()) == "bindings"
    assert "# A sore thumb." in bindings_path().read_text(encoding="utf-8")
    again = Layouts.load()
    assert again.of(STICK)["yaw"].invert and again.of(KEYBOARD) == layouts.of(KEYBOARD)


@pytest.mark.parametrize("make", [KEYBOARD, CONTROLLERS, GAMEPAD, STICK])
@pytest.mark.parametrize("context", Context)
def test_no_layout_that_the_game_comes_with_gives_one_control_two_actions_at_once(make, context):
    routes = [r for binding in Layouts().live(make, context).values() for r in binding.routes]
    works = [(route.chord, source) for route in routes for source in route.sources]
    assert len(set(works)) == len(works) > (15 if context in FLIGHT else 8)


def test_a_gamepad_can_do_all_that_the_keyboard_can():
    keys, pad = Layouts().of(KEYBOARD), Layouts().of(GAMEPAD)
    lacking = [name for name in ACTIONS if keys[name].routes and not pad[name].routes]
    assert lacking == ["pause", "cursor"]


def test_a_key_has_one_meaning_in_a_battle_another_on_a_voyage_and_a_third_on_foot():
    layouts, pressed = Layouts(), Device(KEYBOARD, frozenset("f"), frozenset("f"))
    meanings = [Reader(layouts, context).sense([pressed], 0.0).struck for context in Context]
    assert meanings == [
        ["attacker"],
        ["stand_up"],
        ["use"],
        ["tip_part"],
        ["stand_up"],
        ["stand_up"],
    ]
    (route,) = layouts.of(KEYBOARD)["boost"].routes
    assert layouts.rivals(KEYBOARD, "warp", route) == ["boost"]
    assert layouts.rivals(KEYBOARD, "jump", route) == ["sprint"]
