import numpy as np
import pytest

from tests.render.props import CANTED, NIGHT, Prop, looking, pixel_of, scene, thing
from vrgame.content.settings import Preset


@pytest.fixture
def kept(shoot):
    """The share of each pixel's code that occlusion leaves."""

    def share(*things, size=96, preset=Preset.HIGH, **rest):
        seen = scene(*things, sky=NIGHT, **rest)
        on, off = (shoot(seen, (size, size), preset, occlusion=each)[..., 1] for each in (1, 0))
        return on / np.maximum(off, 1)

    return share


def wall(away):
    return thing(Prop.CUBE, (0, 0, -3 * away), 4 * away, paint=0.9)


def corner(away):
    """Its crease runs across the wall, 0.2 of `away` below the eye."""
    return wall(away), thing(Prop.CUBE, (0, -2.2 * away, 0), 4 * away, paint=0.9)


@pytest.mark.parametrize("away", [0.8, 300])
def test_a_corner_is_dark_in_a_cabin_and_on_a_capital_ship(kept, away):
    view = looking((0, -0.2, -1), degrees=30)
    rows = kept(*corner(away), view=view).mean(axis=1)
    assert rows[45:51].min() < 0.85 and rows[:8].min() > 0.97
    assert rows[46] < rows[42] < rows[30]


@pytest.mark.parametrize("at", [(0, 0, -1), (1.2, 0.3, -1)])
def test_a_flat_wall_is_untouched_even_round_what_floats_before_it(kept, at):
    floating = thing(Prop.CUBE, 0.5 * np.array(at), 0.1)
    assert kept(wall(1), floating, view=looking(at, degrees=20)).min() > 0.97


def test_both_eyes_find_the_same_smooth_shade(kept):
    shares = kept(*corner(1), views=CANTED, size=256)
    for height in (0.02, 0.05):
        line = [(x, height - 0.2, -1) for x in np.linspace(-0.3, 0.3, 30)]
        left, right = (
            np.array([share[pixel_of(point, view, 256)] for point in line])
            for share, view in zip(shares, CANTED, strict=True)
        )
        assert left.mean() < 0.93 and left.mean() == pytest.approx(right.mean(), abs=0.015)
        assert max(left.std(), right.std()) < 0.025
