import math
from contextlib import closing

import numpy as np
import pytest

from tests.render.props import EARTH, Prop, centre, daylight_under, lamp, looking, scene, sky, thing
from vrgame.content.look import load_look
from vrgame.frame.scene import Style
from vrgame.gpu import layout, programs
from vrgame.gpu.drawing import VertexArray
from vrgame.gpu.state import PLAIN
from vrgame.gpu.targets import Target
from vrgame.gpu.textures import Format, Texture
from vrgame.maths.quaternion import from_degrees
from vrgame.maths.vector import ZERO

COVER = "void main() { gl_Position = vec4(4 * ivec2(gl_VertexID & 1, gl_VertexID / 2) - 1, 0, 1); }"
FURNACE = """
#include "light/reflection.glsl"
out vec4 result;
void main() {
    float roughness = 0.4 + 0.15 * floor(gl_FragCoord.x);
    float facing = 0.3 + 0.175 * floor(gl_FragCoord.y);
    vec3 up = vec3(0, 0, 1), to_eye = vec3(sqrt(max(1.0 - facing * facing, 0.0)), 0, facing);
    Facet metal = facet_of(vec3(1), roughness, 1.0, up, to_eye);
    Facet paint = facet_of(vec3(1), roughness, 0.0, up, to_eye);
    vec2 sum = vec2(0);
    for (int i = 0; i < 8000; i++) {
        float z = (i + 0.5) / 8000.0, turn = 2.39996323 * i;
        vec3 to_light = vec3(sqrt(1.0 - z * z) * vec2(cos(turn), sin(turn)), z);
        sum += vec2(reflected(metal, to_light, 0.0).g, reflected(paint, to_light, 0.0).g);
    }
    result = vec4(0.5 * sum * 2.0 * PI / 8000.0, 0, 1);
}
"""


def test_a_white_surface_gives_back_the_light_it_gets(gl, tmp_path):
    (tmp_path / "a.vert").write_text(COVER)
    (tmp_path / "a.frag").write_text(FURNACE)
    files = (str(tmp_path / "a.vert"), str(tmp_path / "a.frag"))
    with (
        closing(programs.Program(files, layout.constants(PI=math.pi))) as program,
        closing(Texture(Format.RGBA8, 5, 5)) as texture,
        closing(Target(texture)) as target,
        closing(VertexArray()) as triangle,
    ):
        target.bind()
        program.use()
        PLAIN.apply()
        triangle.draw(3)
        returned = texture.read()[0, ..., :2] / 127.5
    assert returned.min() > 0.9 and returned.max() < 1.06, returned.T.round(2)


def test_earthshine_lights_a_belly_blue_by_day_and_not_by_night(shoot):
    def belly(sun):
        hull = thing(Prop.SLAB, (0, 5, 0), 20)
        over_the_atlantic = sky(sun, EARTH, from_degrees((-110, 0, 0)))
        return centre(shoot(scene(hull, sky=over_the_atlantic, view=looking((0, 1, 0)))))

    day, night = belly((0.3, 1, 0)), belly((0.1, -1, 0))
    assert day[2] > day[0] + 10 and day[2] > 2 * night[2] > 10


def test_polished_metal_mirrors_the_planet_and_paint_does_not(shoot):
    def contrast(prop):
        """Between the parts of an upright face that reflect the ground and the sky."""
        face = thing(prop, (0, 0, -6), 10, paint=0.8)
        picture = shoot(scene(face, sky=sky((0, 1, -0.3), EARTH), view=looking(degrees=90)))
        return picture[90, 48, 2] - picture[30, 48, 2]

    assert contrast(Prop.MIRROR) > 60 and abs(contrast(Prop.CUBE)) < 15


def test_a_cabin_is_readable_at_night(shoot):
    dash = thing(Prop.CUBE, (0, 0, -1), style=Style.CABIN, paint=0.2)
    assert centre(shoot(scene(dash, sky=sky((0, -1, 0), EARTH)))).min() > 10


def test_a_lamp_falls_off_with_distance_and_ends_at_its_reach(shoot):
    def wall_lit_from(distance):
        light = lamp((0, 0, distance - 10), (60, 60, 60), 1, 8)
        return centre(shoot(scene(thing(Prop.CUBE, (0, 0, -15), 10), lights=light)))[1]

    assert wall_lit_from(1) > wall_lit_from(2) > wall_lit_from(4) > wall_lit_from(8.01) == 0


@pytest.mark.parametrize("faint", [0, 511, 512, 900])
def test_the_lamp_that_matters_shines_however_many_there_are(shoot, faint):
    others = [lamp((500, 0, 0), (1, 1, 1), 1, 5)] * faint
    lights = np.concatenate([*others, lamp((0, 0, -8), (0, 90, 0), 2, 9)])
    shown = centre(shoot(scene(thing(Prop.CUBE, (0, 0, -15), 10), lights=lights), (16, 16)))
    assert shown[1] > 150 and shown[0] < 40


def test_a_spotlight_finds_a_hull_that_only_the_edge_of_its_cone_touches(shoot):
    hull, view = thing(Prop.CUBE, (3.0, 0, -10.5), 1), looking((2.6, 0, -10), degrees=1)
    spot = lamp(ZERO, (400, 400, 400), 10, 30, (0, 0, -1), half_angle=0.27)
    assert centre(shoot(scene(hull, lights=spot, view=view))).min() > 60


def test_a_canopy_is_nearly_clear_and_its_dirt_catches_the_sun(shoot):
    pane = thing(Prop.PANE, (0, 0, -0.7), 2, style=Style.CABIN)
    beyond = thing(Prop.LAMP, (0, 0, -50), 200, glow=8)
    assert np.abs(shoot(scene(beyond, pane)) - shoot(scene(beyond))).max() < 6

    def veil(sun):
        return (shoot(scene(pane, sky=sky(sun))) - shoot(scene(sky=sky(sun)))).mean()

    assert 40 > veil((0.9, 0, -1)) > 1.3 * veil((0.9, 0, 0.3)) > 0


def test_a_miniature_glows_in_its_colour_in_the_dark_and_shows_its_form(shoot):
    turn, amber = from_degrees((30, 40, 0)), (1.0, 0.42, 0.05)
    model = thing(Prop.CUBE, (0, 0, -0.6), 0.1, turn, Style.MINIATURE, amber)
    picture = shoot(scene(model, view=looking(degrees=20)))
    top, left, right = picture[28:34, 44:52], picture[52:58, 30:38], picture[52:58, 58:66]
    reds = sorted(face[..., 0].mean() for face in (top, left, right))
    assert reds[0] > 60 and reds[2] - reds[0] > 25
    assert all(
        face[..., 0].mean() > face[..., 1].mean() > face[..., 2].mean() for face in (top, left)
    )


def test_the_planet_puts_the_sun_out_through_red():
    def sun_light(degrees_below_level):
        angle = math.radians(degrees_below_level)
        seen = sky((0, -math.sin(angle), math.cos(angle)), EARTH)
        return daylight_under(seen).sun_light

    limb = math.degrees(math.acos(6371 / 6771))
    assert sun_light(limb - 2) == pytest.approx([load_look().light.sun] * 3)
    assert sun_light(limb)[0] > 2 * sun_light(limb)[2] > 0
    assert sun_light(limb + 2) == ZERO
