from dataclasses import replace

import pytest

from vrgame.content.look import load_look
from vrgame.frame.input import Button, FrameInput, Hand, Handedness
from vrgame.frame.sound import Sound
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import facing
from vrgame.maths.vector import ZERO, sub
from vrgame.ui.menu import Menu
from vrgame.ui.page import PANEL, Choice, Page
from vrgame.ui.palette import Palette

SKY = Pose(orientation=facing((0.0, 1.0, -1.0)))


class Desk:
    """A menu of three buttons, and a list of those chosen."""

    def __init__(self):
        self.chosen, self.seconds = [], 0.0
        choices = tuple(Choice(name, lambda name=name: self.chosen.append(name)) for name in "abc")
        self.page = Page("Test", choices, back=lambda: self.chosen.append("back"))
        self.menu = Menu(Palette.of(load_look()))
        self.menu.show(self.page)

    def ray(self, index, start=ZERO):
        return Pose(start, facing(sub(PANEL.point(self.page.spot(index)), start)))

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
    for page in (desk.menu.page, None, None):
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
    desk.menu.show(replace(desk.page, title="Sudden", guard=0.5))
    desk.frames(0.45, mouse_ray=desk.ray(1), pressed=[Button.MOUSE_LEFT])
    assert desk.chosen == []
    desk.frames(0.1)
    desk.frames(0, mouse_ray=desk.ray(1), pressed=[Button.MOUSE_LEFT])
    assert desk.chosen == ["b"]
