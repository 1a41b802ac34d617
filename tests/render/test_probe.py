import numpy as np
import pytest
from msgspec import structs

from tests.render.props import EARTH, NIGHT, Prop, centre, looking, scene, sky, thing
from vrgame.content.look import load_look
from vrgame.frame.scene import Style
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees, rotate

NOON = sky((0, 1, 0), EARTH, from_degrees((-110, 0, 0)))
SIZE = (16, 16)


def cabin(turn):
    """A white wall ahead and a floor, with nothing else between the seat and the sky."""
    parts = [((0, 0, -1.5), 1), ((0, -3.3, 0), 6)]
    return [thing(Prop.CUBE, rotate(turn, at), size, turn, Style.CABIN, 0.5) for at, size in parts]


def ahead(shoot, *things, cut=True, **rest):
    seen = scene(*things, view=looking(degrees=10), **rest)
    return centre(shoot(seen, SIZE, cut=cut, reflections=1, bloom=0))


@pytest.mark.parametrize("reflections", [0, 1])
@pytest.mark.parametrize("prop", [Prop.CUBE, Prop.MIRROR])
def test_white_hulls_vanish_in_an_even_light(shoot, prop, reflections):
    look = load_look()
    look = structs.replace(look, light=structs.replace(look.light, ambient=(6.0, 6.0, 6.0)))
    hull = thing(prop, (0, 0, -3), 1.5, from_degrees((30, 40, 0)), paint=1)
    beside = thing(Prop.CUBE, (5, 0, 0), 6, paint=1)
    furnace = thing(Prop.LAMP, (0, 0, -200), 400, glow=6)
    seen = scene(hull, beside, furnace, sky=NIGHT)
    picture = shoot(seen, (48, 48), look=look, reflections=reflections, bloom=0)
    assert picture.min() > 100 and np.abs(picture - picture[0, 0]).max() <= 5


@pytest.mark.parametrize("style", [Style.SOLID, Style.CABIN])
def test_a_sunlit_red_wall_bleeds_on_a_white_one(shoot, style):
    white = thing(Prop.CUBE, (0, 0, -3), 2, style=style, paint=0.8)
    red = thing(Prop.CUBE, (-4, 0, 1), 6, style=style, paint=(0.8, 0.02, 0.02))
    side_lit = sky((1, 0, -0.05))
    bled, alone = ahead(shoot, white, red, sky=side_lit), ahead(shoot, white, sky=side_lit)
    assert bled[0] > bled[1] + 40 and abs(alone[0] - alone[1]) < 10


def test_gloss_says_how_sharply_a_hull_mirrors_its_neighbour(shoot):
    def contrast(prop):
        behind = thing(Prop.LAMP, (2.2, 0, 4), 4, from_degrees((0, 180, 0)), glow=(20, 0, 0))
        seen = scene(thing(prop, (0, 0, -6), 10, paint=0.8), behind, view=looking(degrees=40))
        reds = shoot(seen, SIZE, reflections=1, bloom=0)[8, :, 0]
        return reds[-1] - reds[0], reds[0]

    (sharp, _), (blurred, glow) = contrast(Prop.MIRROR), contrast(Prop.CUBE)
    assert sharp > 120 and abs(blurred) < 15 and glow > 40


def test_earthshine_tints_a_cabin_and_a_hull_in_the_way_darkens_it(shoot):
    nose_up = from_degrees((90, 0, 0))
    given = {"sky": NOON, "local_from_seat": Pose(orientation=nose_up)}
    open_sky = ahead(shoot, *cabin(nose_up), **given)
    cruiser = thing(Prop.CUBE, (0, -330, 0), 600, paint=0.02)
    hidden = ahead(shoot, *cabin(nose_up), cruiser, **given)
    assert open_sky[2] > open_sky[0] + 15 and open_sky[2] > hidden[2] + 50


def test_earthshine_does_not_lag_a_turn(shoot):
    def after(angles, cut):
        turn = from_degrees(angles)
        wall = cabin(turn)[0]
        return ahead(shoot, wall, sky=NOON, local_from_seat=Pose(orientation=turn), cut=cut)

    settled = after((80, 30, 0), cut=True)
    before = after((10, 0, 0), cut=True)
    assert np.abs(after((80, 30, 0), cut=False) - settled).max() < 3 < settled[2] - before[2]


def test_a_change_fades_in_over_some_frames_and_then_holds(shoot):
    """The room is white and shut, so any light that fed on itself would go on growing."""
    places = np.vstack([np.eye(3), -np.eye(3)]) * 4
    room = [thing(Prop.CUBE, at, 6, style=Style.CABIN, paint=1) for at in places]
    panel = thing(Prop.LAMP, (0, 0, 0.9), 1, from_degrees((0, 180, 0)), Style.CABIN, glow=6)
    at_once, dark = ahead(shoot, *room, panel)[1], ahead(shoot, *room)[1]
    steps = [ahead(shoot, *room, panel, cut=False, time=i / 15)[1] for i in range(1, 14)]
    assert at_once > dark + 60 and np.diff(steps).min() >= 0
    assert sum(dark + 5 < step < at_once - 5 for step in steps) >= 3
    assert steps[-1] == pytest.approx(at_once, abs=1.5)


def test_a_far_hull_has_only_sky_and_planet(shoot):
    lit = thing(Prop.LAMP, (0, 0, 3), 9, from_degrees((0, 180, 0)), glow=20)
    far = scene(thing(Prop.CUBE, (0, 0, -700), 1000), lit, sky=NOON)
    assert (shoot(far, SIZE, reflections=1) == shoot(far, SIZE)).all()
