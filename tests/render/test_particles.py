from dataclasses import replace

import numpy as np
import pytest

from tests.render.props import Prop, centre, lamp, looking, scene, sky, thing
from vrgame.content.particles import MAX_COUNT, Effect, Form, Layer, compile_library
from vrgame.content.settings import Preset
from vrgame.frame.emissions import EMISSION, Emissions
from vrgame.frame.scene import SPRITE, Shape
from vrgame.maths.pose import Pose

AHEAD = (0.0, 0.0, -20.0)
BOTH = pytest.mark.parametrize("preset", [Preset.LOW, Preset.HIGH])
GREEN = (0.0, 30.0, 0.0)


def layer(form=Form.GLOW, radius=1.0, **keys):
    """It keeps its size and strength for ten seconds, however far off."""
    usual = {"life": (10.0, 10.0), "fade": 0.0, "detail": 0.0, "cone": (0.0, 0.0)}
    return Layer(form, radius=(radius, radius), **usual | keys)


def emitted(*effects, **fields):
    """Each effect, a layer or a list of them, is set off once. Fields may differ between them."""
    log = np.zeros(len(effects), EMISSION)
    usual = {"position": AHEAD, "size": 1.0, "axis": (0, 1, 0), "tint": 1.0, "lit": 1.0}
    for name, value in (usual | fields).items():
        log[name] = value
    log["effect"] = log["seed"] = range(len(log))
    layers = [tuple(each) if isinstance(each, list) else (each,) for each in effects]
    library = compile_library([Effect(1, each) for each in layers])
    return Emissions(*library, log, np.array([len(log)]))


def puff(radius=4.0, **keys):
    return layer(Form.SMOKE, radius, colour=(0.5, 0.5, 0.5), cooled=(0.0, 0.0), **keys)


def place_of(picture, metres=20.0):
    """Of the green light in a view of 60 degrees: metres right and up, that far ahead."""
    green = np.maximum(picture[..., 1] - picture[..., 0] - 40, 0)
    row, column = ((green * along).sum() / green.sum() for along in np.indices(green.shape))
    return np.array([column - 47.5, 47.5 - row]) / 48 * metres * np.tan(np.radians(30))


def film(shoot, still, seconds, step=0.05, **options):
    """The last of a run of frames."""
    for frame in range(round(seconds / step) + 1):
        picture = shoot(replace(still, clock=frame * step), cut=frame == 0, **options)
    return picture


def test_two_hundred_thousand_live_and_move_at_once(shoot, renderers):
    cloud = {"count": MAX_COUNT, "start": (0.0, 2.0), "speed": (0.0, 4.0), "cone": (0.0, 180.0)}
    dust = layer(Form.SPARK, 1e-3, colour=(3.0, 3.0, 3.0), **cloud)
    corners = [(x, y, -20) for x in (-6, 6) for y in (-6, 6)]
    still = scene(emissions=emitted(*[dust] * 4, position=corners))
    first = shoot(still, preset=Preset.MEDIUM)
    later = shoot(replace(still, clock=0.25), preset=Preset.MEDIUM, cut=False)
    corners_drawn = renderers(Preset.MEDIUM)._stage.pool.books.read(np.dtype("u4"))[0]
    assert corners_drawn == 6 * 200_000
    before, after = ((p[..., 0] > 40).reshape(2, 48, 2, 48).sum((1, 3)) for p in (first, later))
    assert before.min() > 100 and (after > 1.2 * before).all() and np.ptp(after) < 0.1 * after.min()


@BOTH
def test_smoke_is_black_in_the_dark_and_shaded_in_the_sun(shoot, preset):
    smoke = emitted(puff())
    glowing = thing(Prop.LAMP, (0, 0, -200), 400.0, glow=8.0)
    assert centre(shoot(scene(glowing), preset=preset)).min() > 120
    dark = shoot(scene(glowing, emissions=emitted([puff()] * 3)), preset=preset, bloom=0)
    assert centre(dark).max() < 15
    for side in (1, -1):
        sunlit = shoot(scene(emissions=smoke, sky=sky((side, 0, 0))), preset=preset)[42:54, ::side]
        assert sunlit[:, 52:58].mean() > max(1.3 * sunlit[:, 38:44].mean(), 90)


def test_a_hull_shadows_smoke_and_a_lamp_lights_it(shoot):
    still = scene(emissions=emitted(puff()), sky=sky((0, 1, 0)))
    shaded = replace(still, instances=thing(Prop.SLAB, (0, 40, -20), 30.0))
    assert centre(shoot(shaded)).max() < 0.5 * centre(shoot(still)).min()
    red, green, _ = centre(shoot(replace(shaded, lights=lamp((0, 0, -12), (90, 0, 0), 8, 40))))
    assert red > green + 60


def test_smoke_sinks_softly_into_a_wall(shoot):
    wall = thing(Prop.LAMP, AHEAD, 40.0, glow=8.0)
    seen = [
        centre(shoot(scene(wall, emissions=emitted(puff(), position=(0, 0, -20 - depth)))))[0]
        for depth in (-2, 0.5, 1.3, 2.2, 5)
    ]
    assert (np.diff(seen) > 8).all()


@BOTH
def test_gravity_pulls_by_weight_in_small_steps_as_in_one(shoot, preset):
    falling = layer(colour=GREEN, weight=1.0, speed=(4.0, 4.0))
    still = scene(emissions=emitted(falling, axis=(1, 0, 0)))
    stepped, cut = film(shoot, still, 1.0, 0.2, preset=preset), replace(still, clock=1.0)
    assert place_of(stepped) == pytest.approx((4.0, -4.9), abs=0.2)
    assert np.abs(shoot(cut, preset=preset) - stepped).max() <= 2


def test_a_particle_keeps_its_share_of_its_emitters_velocity_and_drag_takes_its_own(shoot):
    thrown = layer(colour=GREEN, speed=(10.0, 10.0), drag=2.0, inherit=0.5)
    picture = shoot(scene(emissions=emitted(thrown, velocity=(-4, 0, 0)), clock=3.0))
    assert place_of(picture) == pytest.approx((-6.0, 5.0), abs=0.2)


@BOTH
def test_a_spark_bounces_off_a_floor_in_both_eyes(shoot, preset):
    eyes = tuple(looking((x, 0, -1), (x, 0, 0)) for x in (-0.03, 0.03))
    floor = thing(Prop.SLAB, (0, -5, -20), 20.0)

    def fall(bounce):
        spark = layer(colour=GREEN, speed=(20.0, 20.0), bounce=bounce)
        still = scene(floor, emissions=emitted(spark, axis=(0, -1, 0)), views=eyes)
        return film(shoot, still, 0.55, preset=preset)

    for eye in fall(0.5):
        assert place_of(eye) == pytest.approx((0.0, -1.8), abs=0.4)
    assert place_of(fall(0.0)[0])[1] < -9


@BOTH
def test_a_particle_behind_the_viewer_lights_a_hull_until_it_dies(shoot, preset):
    flare = layer(light=(0.0, 200.0, 0.0), reach=120.0, life=(0.5, 0.5))
    still = scene(thing(Prop.CUBE, AHEAD, 6.0), emissions=emitted(flare, position=(0, 0, 5)))
    red, green, _ = centre(shoot(still, preset=preset))
    assert green > red + 60
    assert centre(film(shoot, still, 0.8, 0.2, preset=preset))[1] < 15
    assert centre(shoot(still, preset=preset, particles=0))[1] < 15


def test_a_brief_light_is_dimmed_only_where_it_would_strobe_the_seat(shoot):
    def lit(seconds, place):
        flare = layer(light=(0.0, 200.0, 0.0), reach=60.0, life=(seconds, seconds))
        hull = thing(Prop.CUBE, np.add(place, (0, 0, -12)), 6.0)
        return centre(shoot(scene(hull, emissions=emitted(flare, position=place))))[1]

    assert lit(0.3, (0, 0, 2)) < lit(0.5, (0, 0, 2)) - 60
    assert lit(0.3, (0, 0, -62)) == lit(0.5, (0, 0, -62))


def cloud(seconds=0.5, **rest):
    scatter = {"count": 300, "speed": (2.0, 20.0), "cone": (0.0, 180.0), "life": (0.6, 2.0)}
    layers = [layer(Form.FIRE, 6.0, **scatter), puff(**scatter)]
    fire = emitted(layers, position=(0, 0, -480), size=4.0)
    return scene(emissions=fire, clock=seconds, sky=sky((0, 1, 0)), **rest)


def test_both_eyes_see_the_same_fire(shoot):
    left, right = shoot(cloud(views=tuple(looking((x, 0, -1), (x, 0, 0)) for x in (-0.03, 0.03))))
    assert left.max() > 200 and np.abs(left - right).max() <= 12


def test_a_rebase_moves_no_pixel_and_a_pause_stops_them(shoot):
    still = cloud()
    first = shoot(still)
    moved = {"origin": (900.0, 0.0, 0.0), "local_from_seat": Pose((-900.0, 0.0, 0.0))}
    assert np.abs(shoot(replace(still, time=0.2, **moved), cut=False) - first).max() <= 1
    assert np.abs(shoot(replace(still, clock=0.7, **moved), cut=False) - first).max() > 50


def test_the_living_keep_their_order_as_others_die(shoot):
    assert np.abs(film(shoot, cloud(), 1.25, 0.25) - shoot(cloud(1.25))).max() <= 2


def test_near_smoke_hides_a_far_glow_that_was_born_later(shoot):
    places = [AHEAD, (0, 0, -200)]
    glow = layer(radius=10.0, colour=GREEN)
    assert centre(shoot(scene(emissions=emitted([puff()] * 3, glow, position=places))))[1] < 30
    assert centre(shoot(scene(emissions=emitted(glow, position=places[1]))))[1] > 150


def test_smoke_hides_far_sprites_but_not_near_ones(shoot):
    glow = np.array([((0, 0, -100), 5.0, (0, 0, 0), Shape.GLOW, GREEN, 0, 0)], SPRITE)
    still = scene(emissions=emitted([puff()] * 3), sprites=glow)
    assert centre(shoot(replace(still, far_sprites=1)))[1] < 30 < 150 < centre(shoot(still))[1]


def test_a_flood_of_far_effects_leaves_room_for_a_near_one(shoot):
    far, near = layer(count=16, colour=(0.0, 0.0, 0.0)), layer(colour=GREEN)
    places = [(0, 0, -900)] * 600 + [AHEAD]
    flood = scene(emissions=emitted(*[far] * 600, near, position=places))
    assert centre(shoot(flood, preset=Preset.LOW))[1] > 150


def test_the_players_share_thins_them(shoot):
    sparks = layer(Form.SPARK, 0.1, count=120, start=(2.0, 10.0), cone=(0.0, 180.0))
    still = scene(emissions=emitted(sparks))
    full, third, none = ((shoot(still, particles=s)[..., 0] > 90).sum() for s in (1, 0.33, 0))
    assert 0.2 * full < third < 0.5 * full and none == 0


@pytest.mark.parametrize("form", Form)
def test_every_form_fades_out_within_its_quad_and_never_enters_the_cabin(shoot, form):
    def shown(metres):
        one = emitted(layer(form, metres / 30), position=(0, 0, -metres), axis=(0, 0, 1))
        still = scene(emissions=one, view=looking(degrees=4), lights=lamp((0, 0, 0), 9, 50, 99))
        return shoot(still, preset=Preset.LOW).max(axis=2)

    picture = shown(30.0)
    assert picture.max() > 100
    assert picture[np.hypot(*(np.indices(picture.shape) - 47.5)) > 45.8].max() == 0
    assert shown(1.2).max() == 0
