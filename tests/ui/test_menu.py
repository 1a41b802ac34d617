import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from vrgame.content.look import load_look
from vrgame.frame.input import Button, FrameInput, Hand, Handedness
from vrgame.frame.sound import Sound
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import facing
from vrgame.maths.vector import ZERO, add, sub
from vrgame.ui.layout import main_sheet
from vrgame.ui.menu import Menu
from vrgame.ui.page import Choice, Entry, Page, Slider, Stepper
from vrgame.ui.palette import Palette

SKY = Pose(orientation=facing((0.0, 1.0, -1.0)))


class Desk:
    """A menu of three buttons, and a list of those chosen."""

    def __init__(self):
        self.chosen, self.seconds = [], 0.0
        choices = tuple(Choice(name, lambda name=name: self.chosen.append(name)) for name in "abc")
        self.page = Page("Test", choices, leave=lambda: self.chosen.append("back"))
        self.menu = Menu(Palette.of(load_look()))
        self.menu.show(lambda: self.page)

    def ray(self, index, start=ZERO, along=0.5):
        label = index if isinstance(index, str) else self.page.widgets[index].label
        return Pose(start, facing(sub(self.menu.place_of(label, along), start)))

    def click(self, label, along=0.5):
        self.frames(0, mouse_ray=self.ray(label, along=along), pressed=[Button.MOUSE_LEFT])

    def keys(self, *keys):
        for key in keys:
            self.frames(0, pressed=[key])

    def with_slider(self):
        self.notch = 5

        def slide(notch):
            self.notch = notch

        self.menu.show(lambda: Page("Test", (Slider("s", slide, "x", self.notch, 10),)))

    def frames(self, seconds, dwells=True, pressed=(), **given):
        for _ in range(max(1, round(seconds * 100))):
            self.seconds += 0.01
            frame = FrameInput(time=self.seconds, views=(), pressed=frozenset(pressed), **given)
            self.menu.operate(frame, self.seconds, dwells)


@pytest.fixture
def desk():
    return Desk()


def test_the_mouse_chooses_what_it_clicks_on(desk):
    desk.frames(2, mouse_ray=desk.ray(1))
    desk.frames(0, mouse_ray=SKY, pressed=[Button.MOUSE_LEFT])
    assert desk.chosen == []
    desk.frames(0, mouse_ray=desk.ray(2), pressed=[Button.MOUSE_LEFT])
    assert desk.chosen == ["c"]


def test_reaching_a_button_and_choosing_it_each_sound_once(desk):
    heard = []
    desk.frames(0, mouse_ray=SKY)
    assert desk.menu.take_sound() is Sound.HOLOGRAM_ON
    for pressed in ([], [], [Button.MOUSE_LEFT], [], [Button.DOWN], [Button.ESCAPE]):
        desk.frames(0, mouse_ray=desk.ray(1), pressed=pressed)
        heard.append(desk.menu.take_sound())
    hover, click = Sound.MENU_HOVER, Sound.MENU_CLICK
    assert heard == [hover, None, click, None, hover, click]


def test_the_hologram_sounds_as_it_closes_but_not_from_page_to_page(desk):
    desk.menu.take_sound()
    heard = []
    for page in (lambda: desk.page, None, None):
        desk.menu.show(page)
        heard.append(desk.menu.take_sound())
    assert heard == [None, Sound.HOLOGRAM_OFF, None]


def test_a_controller_chooses_along_its_own_ray_and_feels_it(desk):
    hands = (
        Hand(Handedness.LEFT, desk.ray(1, (-0.2, -0.3, -0.3))),
        Hand(Handedness.RIGHT, desk.ray(0, (0.2, -0.3, -0.3))),
    )
    desk.frames(0, tracked=True, hands=hands, pressed=[Button.LEFT_TRIGGER])
    assert desk.chosen == ["b"]
    assert [pulse.hand for pulse in desk.menu.pulses] == [Handedness.LEFT]


def test_a_gaze_chooses_after_resting_for_nine_tenths_of_a_second(desk):
    desk.frames(0.1, tracked=True, head=SKY)
    desk.frames(0.88, tracked=True, head=desk.ray(1))
    assert desk.chosen == []
    desk.frames(0.05, tracked=True, head=desk.ray(1))
    assert desk.chosen == ["b"]
    desk.frames(3, tracked=True, head=desk.ray(1))
    assert desk.chosen == ["b"]


def test_a_button_that_appears_under_the_gaze_is_not_chosen(desk):
    desk.frames(3, tracked=True, head=desk.ray(0))
    assert desk.chosen == []


@pytest.mark.parametrize(
    "given", [{"dwells": False}, {"focused": False}, {"hands": (Hand(Handedness.RIGHT, SKY),)}]
)
def test_a_gaze_chooses_nothing_if_switched_off_unworn_or_outranked(desk, given):
    desk.frames(0.1, tracked=True, head=SKY, **given)
    desk.frames(3, tracked=True, head=desk.ray(1), **given)
    assert desk.chosen == []


def test_keys_step_round_choose_and_go_back(desk):
    for key in (Button.UP, Button.ENTER, Button.DOWN, Button.ENTER, Button.ESCAPE):
        desk.frames(0, pressed=[key])
    assert desk.chosen == ["c", "a", "back"]


def test_a_cursor_that_a_page_opens_under_does_not_change_what_enter_does(desk):
    desk.frames(0.5, mouse_ray=desk.ray(2))
    desk.frames(0, mouse_ray=desk.ray(2), pressed=[Button.ENTER])
    assert desk.chosen == ["a"]


def test_a_guarded_page_ignores_a_trigger_that_was_still_being_pulled(desk):
    desk.menu.show(lambda: replace(desk.page, title="Sudden", guard=0.5))
    desk.frames(0.45, mouse_ray=desk.ray(1), pressed=[Button.MOUSE_LEFT])
    assert desk.chosen == []
    desk.frames(0.1)
    desk.frames(0, mouse_ray=desk.ray(1), pressed=[Button.MOUSE_LEFT])
    assert desk.chosen == ["b"]


def test_a_fingertip_presses_once_by_passing_through_from_the_front(desk):
    def move(*heights):
        for height in heights:
            tip = add(desk.menu.place_of("b"), (0, 0, height))
            desk.frames(0, tracked=True, hands=(Hand(Handedness.LEFT, SKY, fingertip=tip),))

    move(-0.2, -0.03, -0.01, 0.002, -0.002)
    assert desk.chosen == [], "it came from behind"
    move(0.05, 0.02, -0.002)
    assert [pulse.hand for pulse in desk.menu.pulses] == [Handedness.LEFT]
    move(0.003, -0.003, 0.003, -0.02)
    assert desk.chosen == ["b"]
    move(0.02, -0.01)
    assert desk.chosen == ["b", "b"]


def test_a_slider_is_dragged_until_it_is_let_go_even_off_its_row(desk):
    desk.with_slider()
    held = frozenset({Button.MOUSE_LEFT})
    desk.click("s", along=0.25)
    assert desk.notch == 2
    desk.frames(0, mouse_ray=Pose(orientation=facing((0.35, 0.1, -0.6))), held=held)
    assert desk.notch == 10
    desk.frames(0, mouse_ray=desk.ray("s"))
    desk.frames(0, mouse_ray=desk.ray("s"), held=held)
    assert desk.notch == 10


def test_a_slider_steps_by_its_arrows_by_a_resting_gaze_and_by_a_held_key(desk):
    desk.with_slider()
    desk.click("s", along=0.98)
    assert desk.notch == 6
    desk.frames(0.1, tracked=True, head=SKY)
    desk.frames(2.4, tracked=True, head=desk.ray("s", along=0.02))
    assert desk.notch == 3
    desk.keys(Button.PAD_RIGHT)
    desk.frames(0.35, held=frozenset({Button.PAD_RIGHT}))
    assert desk.notch == 4
    desk.frames(2, held=frozenset({Button.PAD_RIGHT}))
    assert desk.notch == 10


def test_going_back_returns_to_the_button_that_was_left(desk):
    inner = desk.menu.link("b", lambda: Page("Inner", desk.page.widgets))
    desk.menu.show(lambda: Page("Outer", (desk.page.widgets[0], inner)))
    desk.keys(Button.DOWN, Button.ENTER, Button.PAD_BACK, Button.PAD_ACCEPT)
    assert desk.menu.page.title == "Inner"
    desk.click("Back")
    assert desk.menu.page.title == "Outer"


def test_tabs_turn_by_pointer_and_by_shoulder_buttons(desk):
    opened = ["x"]

    def page():
        tabs = (Choice(n, lambda n=n: opened.append(n), lit=n == opened[-1]) for n in "xyz")
        return replace(desk.page, tabs=tuple(tabs))

    desk.menu.show(page)
    desk.click("z")
    desk.keys(Button.PAD_NEXT, Button.PAD_PREVIOUS, Button.PAD_PREVIOUS, Button.ENTER)
    assert opened == list("xzxzy") and desk.chosen == ["a"]


@given(st.integers(1, 60), st.booleans(), st.booleans())
def test_every_widget_of_a_list_is_on_one_leaf_and_none_overlap(count, tabbed, narrow):
    desk, seen = Desk(), []
    rows = tuple(Stepper(f"#{n}", print, "1") for n in range(count))
    desk.menu.show(lambda: desk.page)
    desk.menu.open(lambda: Page("List", rows, tabs=desk.page.widgets * tabbed, narrow=narrow))
    for _ in range(desk.menu.layout.leaves):
        layout = desk.menu.layout
        assert all(layout.slot_at(slot.spot) == n for n, slot in enumerate(layout.slots))
        assert len({slot.spot[1] for slot in layout.slots}) <= layout.sheet.rows
        reached, focus = set(), 0
        for _ in layout.slots:
            reached.add(layout.slots[focus := layout.below(focus, 1)].line)
        assert reached == {slot.line for slot in layout.slots}
        seen += [slot.widget for slot in layout.slots if slot.widget in rows]
        desk.frames(0, scroll=-1.0)
    assert tuple(seen) == rows


def test_text_is_typed_on_either_alphabet_by_pointer_gamepad_or_real_keys(desk):
    desk.menu.show(lambda: Page("Test", (Entry("Name", desk.chosen.append, "", 6),)))
    for label in ("Name", "W", "x", "Erase", "АБВ", "ё"):
        desk.click(label)
    desk.keys(Button.PAD_LEFT, Button.PAD_ACCEPT)
    desk.frames(0, typed="w\u4e2d", pressed=[Button.W])
    desk.frames(0, typed="12345")
    assert desk.chosen == []
    desk.keys(Button.ENTER)
    assert desk.chosen == ["Wёэw12"] and desk.menu.page.title == "Test"
    for label in ("Name", "Q", "Back"):
        desk.click(label)
    assert len(desk.chosen) == 1


def test_a_click_on_an_arrow_steps_once_however_long_the_pointer_stays(desk):
    desk.with_slider()
    desk.frames(0.1, mouse_ray=SKY)
    desk.click("s", along=0.98)
    desk.frames(3, mouse_ray=desk.ray("s", along=0.98))
    assert desk.notch == 6


def test_a_button_that_larger_text_moves_under_the_gaze_is_not_chosen(desk):
    desk.frames(0.1, tracked=True, head=SKY)
    head = desk.ray("c")
    desk.frames(0.1, tracked=True, head=head)
    desk.menu.sheet = main_sheet(1.4)
    desk.menu.refresh()
    desk.frames(3, tracked=True, head=head)
    assert desk.chosen == []
    desk.frames(0, mouse_ray=head, pressed=[Button.MOUSE_LEFT])
    assert desk.chosen == ["b"]
