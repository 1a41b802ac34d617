"""What recipes build, and how bad ones are refused."""

import math
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from vrgame import folders
from vrgame.content.mesh import NO_EDGE, Pattern, Tint
from vrgame.content.modelling.book import Book
from vrgame.content.modelling.build import build_model
from vrgame.content.models import check_model
from vrgame.errors import BadInputError

CUBE = "box = [2, 2, 2]"


@pytest.fixture
def write(tmp_path):
    def write(*shapes, more=""):
        path = tmp_path / "thing.toml"
        rows = ", ".join(f"{{ {shape} }}" for shape in shapes)
        path.write_text(f"format = 1\nshapes = [{rows}]\n{more}", encoding="utf-8")
        return path

    return write


@pytest.fixture
def build(write):
    return lambda *shapes, more="": build_model(Book(write(*shapes, more=more)))


def corners(model):
    return model.vertices["position"][model.solid].reshape(-1, 3, 3).astype(float)


def volume(triangles):
    return np.linalg.det(triangles).sum() / 6


def is_closed(model):
    edges = Counter(
        (tuple(face[i - 1]), tuple(face[i])) for face in corners(model).round(5) for i in range(3)
    )
    return all(edges[b, a] == count for (a, b), count in edges.items())


@pytest.mark.parametrize(
    ("shape", "expected"),
    [
        ("box = [1, 2, 3]", 6),
        ("box = [2, 3, 2], taper = [0.5, 0.5]", 7),
        ("wrap = [[1, 0, 0], [0, 1, 0], [0, 0, 1], [0, 0, 0]], both = true", 1 / 3),
        ("loft = [[0, 1, 0, 1], [3, 1, 0, 2]], outline = [[1, 0], [1, 1]]", 9),
        ("prism = [[0, 0], [2, 0], [2, 1], [1, 1], [1, 2], [0, 2]], size = 2", 6),
        ("prism = [[0, 0], [0, 2], [1, 0]], size = 2, axis = 'x'", 2),
        ("lathe = [[1, 0], [1, 2]], sides = 64", math.tau),
        ("lathe = [[1, 0], [2, 0], [2, 1], [1, 1]], sides = 64, axis = 'z'", 3 * math.pi),
        ("pipe = [[0, 0, 0], [2, 0, 0], [2, 3, 0], [2, 3, 1]], section = [0.5, 0.2]", 0.6),
        (f"{CUBE}, bevel = 0.1", 8 - 12 * 2 * 0.1**2 / 2),
        ("prism = [[1, -1], [1, 1]], both = true, size = 2, bevel = 0.1", 7.9),
        (f"{CUBE}, scale = 0.5, at = [2, 0, 0], turn = [10, 20, 30], mirror = 'xz'", 4),
        (f"{CUBE}, at = [9, 0, 0], around = 3, repeat = [[2, 0, 5, 0]]", 48),
    ],
)
def test_each_form_is_closed_faces_outwards_and_has_its_volume(build, shape, expected):
    model = build(shape, more="triangles = 800")
    triangles = corners(model)
    spans = np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])
    normals = model.vertices["normal"][model.solid].reshape(-1, 3, 3)
    assert is_closed(model)
    assert volume(triangles) == pytest.approx(expected, rel=0.003)
    assert (np.einsum("ijk,ik->ij", normals, spans) > 0).all()


def test_a_cut_leaves_faces_of_its_own_material(build):
    model = build(CUBE, "box = [1, 1, 9], do = 'cut', material = 'trim'")
    lining = model.vertices[model.vertices["colour"][:, 3] == Tint.TRIM]
    assert volume(corners(model)) == pytest.approx(6)
    assert abs(lining["position"]).max(axis=0) == pytest.approx((0.5, 0.5, 1))


def test_paint_colours_only_the_tagged_shape_and_adds_no_volume(build):
    model = build(
        f"{CUBE}, tag = 'a'",
        f"{CUBE}, at = [5, 0, 0]",
        "box = [20, 0.5, 9], do = 'paint', tag = 'a', material = 'trim'",
    )
    stripe = model.vertices[model.vertices["colour"][:, 3] == Tint.TRIM]
    assert volume(corners(model)) == pytest.approx(16)
    assert abs(stripe["position"]).max(axis=0) == pytest.approx((1, 0.25, 1))


def test_a_group_takes_the_material_that_it_is_used_with(build):
    model = build("use = 'pane', material = 'glass'", more=f"groups.pane = [{{ {CUBE} }}]")
    assert (len(model.solid), len(model.glass)) == (0, 36)


def test_mirrored_text_reads_the_same_from_either_side(build):
    model = build("text = 'L', at = [1, 0, 0], turn = [0, 90, 0], mirror = 'x'")
    for side in (1, -1):
        ink = model.vertices[model.vertices["normal"][:, 0] * side > 0.9]["position"]
        rightwards = -side * ink[:, 2]
        assert np.ptp(ink[:, 1]) == pytest.approx(1, abs=0.02)
        assert (rightwards[ink[:, 1] > 0] < 0).all(), "an L's stem is on the reader's left"


def test_a_corner_is_baked_darker_than_the_open_floor(build):
    model = build("box = [12, 1, 12]", "box = [1, 4, 12], at = [0, 2, 0]", more="triangles = 3000")
    floor = model.vertices[(model.vertices["position"][:, 1] == 0.5)]
    floor = floor[floor["normal"][:, 1] > 0.9]
    away, light = abs(floor["position"][:, 0]), floor["baked"][:, 0] / 255
    assert len(model.solid) // 3 <= 3000
    assert light[(away > 0.5) & (away < 0.8)].mean() < 0.8
    assert light[away > 4].min() > 0.95


def test_vertices_know_how_far_their_facets_edges_are(build):
    model = build("box = [4, 2, 1], bevel = 0.1", more="triangles = 300")
    front = model.vertices[(model.vertices["position"][:, 2] > 0.499)]
    front = front[front["edges"].any(axis=1)]
    x, y, _ = front["position"].T
    expected = np.column_stack([x + 1.9, 1.9 - x, y + 0.9, 0.9 - y])
    assert len(front) > 4
    assert front["edges"] == pytest.approx(expected, abs=1e-5)


def test_a_round_form_is_smooth_and_has_no_edges_along_its_side(build):
    side = build("lathe = [[1, 0], [1, 2]], sides = 16").vertices
    side = side[abs(side["normal"][:, 1]) < 0.5]
    assert side["normal"][:, ::2] == pytest.approx(side["position"][:, ::2], abs=1e-5)
    assert (side["edges"][:, :2] == NO_EDGE).all()


def test_a_rock_is_closed_and_its_seed_decides_its_shape(build):
    one, again, other = (build(f"rock = [4, 4, 4], faces = 72, seed = {n}") for n in (1, 1, 2))
    assert is_closed(one)
    assert 0.3 < volume(corners(one)) / (4 / 3 * math.pi * 2**3) < 1.1
    assert np.array_equal(corners(one), corners(again))
    assert volume(corners(one)) != pytest.approx(volume(corners(other)))


def test_a_torn_model_keeps_one_length_and_glows_only_at_the_tear(build):
    beam, beyond = "box = [4, 4, 40], collide = true", f"{CUBE}, at = [0, 0, 30]"
    model = build(beam, beyond, 'text = "AFT", at = [0, 3, 15]', more="torn = [-100, 5]")
    z, hot = model.vertices["position"][:, 2], model.vertices["finish"][:, 3] == Pattern.EMBERS
    assert is_closed(model)
    assert z.min() == -20 and z.max() < 7
    assert abs(z[hot] - 5).max() < 2
    assert model.pieces[0].points[:, 2].max() == pytest.approx(5)


@pytest.mark.parametrize("torn", ["[50, 60]", "[0.999, 1.001]", "[-1, 1]"])
def test_a_tear_that_misses_or_grazes_a_model_does_no_harm(build, torn):
    assert is_closed(build(f"{CUBE}, collide = true", more=f"torn = {torn}"))


def test_a_tear_must_run_forwards(write):
    with pytest.raises(BadInputError, match="lesser z"):
        check_model(write(CUBE, more="torn = [5, -5]"))


def test_a_piece_ignores_bevels_and_may_be_unseen(build):
    model = build(f"{CUBE}, bevel = 0.1, collide = true", f"{CUBE}, at = [9, 0, 0], do = 'collide'")
    assert [len(piece.planes) for piece in model.pieces] == [6, 6]
    assert model.pieces[0].planes[:, 3] == pytest.approx(1)
    assert model.vertices["position"].max() == pytest.approx(1)


@pytest.mark.parametrize(
    ("shape", "more", "message"),
    [
        ("bxo = [1, 1, 1]", "", r"shapes\[1\].bxo: unknown key 'bxo'; did you mean 'box'"),
        ("at = [0, 0, 0]", "", "exactly one of box"),
        (f"{CUBE}, text = 'A'", "", "exactly one of box"),
        (f"{CUBE}, sides = 5", "", "'sides' does nothing to a box"),
        ("box = [1, nan, 1]", "", "finite"),
        ("box = [1, -1, 1]", "", r"box\[2\]"),
        (f"{CUBE}, material = 'steal'", "", r"shapes\[1\]: unknown material.*mean 'steel'"),
        ("use = 'scerw'", "", "did you mean 'screw'"),
        (f"{CUBE}, do = 'cut', tag = 'wing'", "", "unknown tag 'wing'"),
        ("text = 'A', collide = true", "", "text is flat"),
        ("use = 'a'", "groups.a = [{ use = 'b' }]\ngroups.b = [{ use = 'a' }]", "uses itself"),
        (CUBE, "groups.spare = [{ use = 'nothing' }]", r"groups.spare\[1\]: unknown group"),
        (f"{CUBE}, around = 1_000_000_000", "", "<= 256"),
        ("use = 'a', around = 200", f"groups.a = [{{ {CUBE}, around = 200 }}]", "20000 shapes"),
        (
            "use = 'g0'",
            "\n".join(f"groups.g{i} = [{{ use = 'g{i + 1}' }}]" for i in range(99)),
            "nested deeper",
        ),
    ],
)
def test_a_bad_recipe_is_refused_in_one_line_without_being_built(write, shape, more, message):
    with pytest.raises(BadInputError, match=rf"^\S*thing.toml.*{message}.*$"):
        check_model(write(shape, more=more))


@pytest.mark.parametrize(
    ("shape", "message"),
    [
        ("wrap = [[0, 0, 0], [1, 0, 0], [0, 1, 0], [1, 1, 0]]", "no volume"),
        (f"{CUBE}, bevel = 5", "no volume"),
        ("pipe = [[0, 0, 0], [1, 0, 0], [0, 0, 0]]", "doubles back"),
        ("text = '\u8239'", "typeface has no"),
        ("use = 'palette', collide = true", "nothing solid"),
        (f"{CUBE}, around = 65, collide = true", "64 collision pieces"),
        (f"{CUBE}, bevel = 0.1, around = 100, repeat = [[100, 0, 3, 0]]", "200000 triangles"),
    ],
)
def test_a_shape_that_cannot_be_built_is_named(build, shape, message):
    with pytest.raises(BadInputError, match=rf"thing.toml: shapes\[2\]: .*{message}"):
        build(CUBE, shape)


def rows(width):
    numbers = st.sampled_from([0, 0.5, 1, 1, 2, 3, -1])
    return st.lists(st.lists(numbers, min_size=width, max_size=width), min_size=2, max_size=6)


ANY_SHAPE = st.builds(
    "{}, do = '{}', collide = {}".format,
    st.one_of(
        rows(2).map("lathe = {}".format),
        *(
            st.builds(f"{form} = {{}}, bevel = {{}}".format, rows(n), st.sampled_from([0, 0.1, 2]))
            for form, n in (("wrap", 3), ("loft", 4), ("prism", 2), ("pipe", 3))
        ),
    ),
    st.sampled_from(["add", "add", "cut", "paint"]),
    st.sampled_from(["true", "false"]),
)


@settings(max_examples=300, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(shape=ANY_SHAPE)
def test_any_numbers_give_a_sound_model_or_a_plain_refusal(build, shape):
    try:
        model = build(CUBE, shape, more="triangles = 200")
    except BadInputError as error:
        assert "shapes[2]" in str(error)
    else:
        assert is_closed(model)
        assert np.linalg.norm(model.vertices["normal"], axis=1) == pytest.approx(1, abs=1e-3)
        assert all(np.isfinite(piece.planes).all() for piece in model.pieces)


def test_the_cache_spares_the_builder_until_a_used_recipe_changes(home):
    models = home / "mods" / "mine" / "models"
    models.mkdir(parents=True)
    (models / "crate.toml").write_text("format = 1\nshapes = [{ use = ' Lid' }]")
    script = (
        "import sys; from vrgame.content.models import load_model;"
        "print(load_model('crate').pieces[0].points.max(), 'manifold3d' in sys.modules)"
    )

    def load(width):
        lid = f"format = 1\nshapes = [{{ box = [{width}, 1, 1], collide = true }}] # {home}"
        (models / "lid.toml").write_text(lid, encoding="utf-8")
        command = [sys.executable, "-c", script]
        return subprocess.check_output(command, cwd=folders.PACKAGE.parent, text=True).split()

    assert [load(2), load(2), load(4)] == [["1.0", "True"], ["1.0", "False"], ["2.0", "True"]]
