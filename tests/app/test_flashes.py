"""Nothing large flashes more than three times a second, counted in the pictures of a fight."""

from contextlib import closing

import numpy as np
import pytest

from tests.app.flashes import large_flashes, luminance
from tests.app.rig import LOW, Scripted, group, level
from vrgame.app.display import Display
from vrgame.content.settings import Settings
from vrgame.frame.input import Button
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees

RATE = 60
PIXELS_A_DEGREE = 2.3
"""With a field of view of 40°. Coarser pixels would widen the bolts."""
AMBUSH = level(
    "[place]\nhour = 23",
    group("frigate", "frigate", "enemy", (0, -60, -300), "rotation = [0, 90, 0]"),
    group("flight", "fighter", "enemy", (0, 0, -900), "rotation = [0, 180, 0]\ncount = 3"),
)
"""At night, when the eye is wide open, with bolts passing and striking many times a second."""


class Filmed(Scripted):
    """Looks at the guns and the dashboard."""

    def __init__(self):
        super().__init__(128, 96)
        self.head, self.filming = Pose(orientation=from_degrees((-13, 0, 0))), False

    def surface(self):
        return self._canvas.surface if self.filming else None


@pytest.fixture(scope="module")
def display():
    with closing(Display(Filmed(), Settings(graphics=LOW))) as display:
        yield display


def film(play, *overrides):
    """A second of the ambush, with the trigger held."""
    player, pictures = play(AMBUSH, "graphics.field_of_view=40", *overrides), []
    player.wait(2.5)
    player.frontend.filming = True
    for _ in range(RATE + 3):
        player.wait(0, Button.MOUSE_LEFT)
        pictures.append(player.frontend.picture())
    player.frontend.filming = False
    return luminance(pictures[3:])


def dashboard(levels):
    """How its mean luminance runs."""
    return levels[:, 66:].mean((1, 2))


def test_the_count_finds_a_large_strobe_but_not_a_small_or_a_faint_one():
    def counted(degrees, depth):
        levels, side = np.zeros((RATE, 40, 40)), round(degrees * PIXELS_A_DEGREE)
        levels[5::10, :side, :side] = depth
        return large_flashes(levels, RATE, PIXELS_A_DEGREE)

    assert (counted(6, 0.5), counted(4, 0.5), counted(6, 0.08)) == (6, 0, 0)


def test_fire_lights_the_cabin_without_strobing_and_with_flicker_off_does_not_light_it(play):
    usual, steady = film(play), film(play, "comfort.flicker=false")
    assert large_flashes(usual, RATE, PIXELS_A_DEGREE) <= 3
    assert large_flashes(steady, RATE, PIXELS_A_DEGREE) <= 3
    assert np.ptp(dashboard(steady)) < 0.01
    assert dashboard(usual).max() > dashboard(steady).max() + 0.03
