from dataclasses import replace

import numpy as np
import pytest

from tests.render.props import Prop, centre, looking, scene, sky, thing
from vrgame.content.settings import Preset
from vrgame.frame.scene import SPRITE, Shape
from vrgame.maths.pose import Pose

WHITE = (30.0, 30.0, 30.0)


def sprite(shape, position, radius=1.0, stretch=(0, 0, 0), colour=WHITE, age=0.2, seed=0.3):
    return np.array([(position, radius, stretch, shape, colour, age, seed)], SPRITE)


@pytest.mark.parametrize("shape", Shape)
def test_every_shape_fades_out_before_the_corners_of_its_quad(shoot, shape):
    row = sprite(shape, (0, 0, -30), 1.0, (0, 0, int(shape is Shape.SHIELD)))
    picture = shoot(scene(sprites=row, view=looking(degrees=4)), preset=Preset.LOW).max(axis=2)
    out = np.hypot(*(np.indices(picture.shape) - 47.5)) / 45.8
    assert picture.max() > 100 and picture[out > 1.0].max() == 0


@pytest.mark.parametrize("preset", [Preset.LOW, Preset.HIGH])
def test_a_hull_hides_a_sprite_behind_it_but_not_one_before_it(shoot, preset):
    wall = thing(Prop.CUBE, (0, 0, -20), 4.0)
    behind, before = (
        centre(shoot(scene(wall, sprites=sprite(Shape.GLOW, (0, 0, z))), preset=preset)).max()
        for z in (-30, -10)
    )
    assert behind < 10 and before > 200


@pytest.mark.parametrize("stretch", [(40, 0, 0), (0, 0, 40), (0, 0, -40)])
def test_a_bolt_at_a_kilometre_keeps_its_colour_against_black_and_white(shoot, stretch):
    bolt = sprite(Shape.BOLT, (0, 0, -1000), 0.7, stretch, (30, 10, 1.2), 0.0, 0.0)
    cloud = thing(Prop.LAMP, (0, 0, -2000), 3000.0, glow=22.0)
    for backdrop in ([], [cloud]):
        picture = shoot(scene(*backdrop, sprites=bolt, view=looking(degrees=12)))
        assert (picture[..., 0] - picture[..., 2] > 60).sum() >= 8


def test_a_flash_fades_rather_than_blinds_and_never_enters_the_cabin(shoot):
    assert shoot(scene(sprites=sprite(Shape.GLOW, (0, 0, -10), 30.0))).max() == 0
    assert shoot(scene(sprites=sprite(Shape.SPARK, (0, 0, -1), 0.05))).max() == 0
    passing = sprite(Shape.BOLT, (1.5, 0, -25), 0.8, (0, 0, 50), age=0.0)
    lit = (
        shoot(scene(sprites=passing, view=looking((1, 0, -1))), (256, 256)).max(axis=2) > 100
    ).mean()
    assert 0 < lit < 0.1


def test_both_eyes_see_the_same_flame_and_a_rebase_does_not_move_it(shoot):
    eyes = tuple(looking((x, 0, -1), (x, 0, 0)) for x in (-0.03, 0.03))
    burning = scene(sprites=sprite(Shape.PLUME, (0, 0, -200), 40.0), views=eyes, sky=sky((0, 1, 0)))
    left, right = shoot(burning)
    assert left.max() > 200 and np.abs(left - right).max() <= 12
    rebased = replace(
        burning,
        sprites=sprite(Shape.PLUME, (-900, 0, -200), 40.0),
        origin=(900.0, 0.0, 0.0),
        local_from_seat=Pose((-900.0, 0.0, 0.0)),
    )
    assert np.abs(shoot(rebased)[0] - left).max() <= 1
