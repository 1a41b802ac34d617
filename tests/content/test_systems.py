from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from vrgame.app.check import check
from vrgame.content.bodies import Character
from vrgame.content.family import check_family
from vrgame.content.fields import Shelf
from vrgame.content.genesis import generate
from vrgame.content.library import find
from vrgame.content.system import load_system
from vrgame.content.terrain.cover import cover
from vrgame.content.terrain.globes import globe_map, has_map
from vrgame.content.terrain.relief import FOOTSTEP, relief_of
from vrgame.errors import BadInputError
from vrgame.maths.globe import direction_of

MARS_ALONE = 'bodies = ["sun", "mars", "saturn"]\n'


@pytest.fixture
def write(home):
    def write(name, text):
        path = home / "mods" / "mine" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text if text.startswith(("format", "#")) else "format = 1\n" + text)
        return path

    return write


def altered(shelf, name, old, new):
    text = (find(Shelf.SYSTEM, "sol").parents[1] / shelf / f"{name}.toml").read_text()
    assert old in text
    return text.replace(old, new, 1)


def refusal(path):
    with pytest.raises(BadInputError) as caught:
        check(path)
    assert str(path) in str(caught.value) and "\n" not in str(caught.value)
    return str(caught.value)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('bodies = ["earth", "sun"]', ":2: bodies[1]: 'earth' is not a star"),
        ('bodies = ["sun", "moon", "earth"]', "'moon' must come after 'earth'"),
        (
            'bodies = ["sun", "mars", "moon"]',
            "bodies[3]: 'moon' goes round an unknown body 'earth'",
        ),
        ('bodies = ["sun", "mars", "mars"]', "listed twice"),
        ('bodies = ["sun", "marz"]', "did you mean 'mars'"),
        ('bodies = ["sun"]', "at least one planet"),
        (MARS_ALONE + "seed = 1", "not both"),
        (MARS_ALONE + '[pictures]\nmart = "a.png"', "did you mean 'mars'"),
        (MARS_ALONE + '[pictures]\nmars = "a.png"', "a.png: No such file"),
        (MARS_ALONE + '[pictures]\nmars = "maps/a.png"', "beside this one"),
        (MARS_ALONE + '[pictures]\nmars = "new.toml"', "not a whole PNG or JPEG"),
    ],
)
def test_a_system_that_cannot_be_is_refused_in_one_line(write, text, said):
    assert said in refusal(write("systems/new.toml", text))


@pytest.mark.parametrize(
    ("like", "old", "new", "said"),
    [
        ("sun", "Sun", "Twin", "is a second star"),
        ("moon", "384_400_000", "7_000_000", "would hit 'earth'"),
        ("moon", "384_400_000", "3e9", "holds nothing past"),
        ("moon", "year = 2_", "year = ", "where gravity gives 2,3"),
        ("moon", '"earth"', '"other"', "goes round itself"),
        ("neptune", '"sun"', '"earth"', "heavier than 'earth'"),
    ],
)
def test_a_body_that_does_not_fit_its_system_is_refused(write, like, old, new, said):
    path = write("systems/new.toml", 'bodies = ["sun", "earth", "other"]')
    path.parents[1].joinpath("bodies").mkdir()
    write("bodies/other.toml", altered("bodies", like, old, new))
    assert said in refusal(path)


@pytest.mark.parametrize(
    ("shelf", "like", "old", "new", "said"),
    [
        ("bodies", "saturn", "inner = 74_", "inner = 7_", "rings: they run from"),
        ("bodies", "saturn", 'atmosphere = "saturn"', "", "a giant needs one with bands"),
        ("bodies", "mars", 'atmosphere = "mars"', 'atmosphere = "saturn"', "only a giant's"),
        ("bodies", "mars", '"desert"', '"star"', "orbit: a star has none"),
        ("bodies", "mars", "3_389_500", "3_389.5", "radius: from 50,000 to"),
        ("bodies", "mars", "e23", "e26", "mass: makes it"),
        ("surfaces", "moon", 'ground = "mantle"', 'ground = "mantel"', "did you mean 'mantle'"),
        ("surfaces", "moon", "count = 24", "count = 250", "the limit is 255"),
        ("surfaces", "moon", "height = 4500", "count = 2", "with no 'at'"),
        ("surfaces", "moon", 'name = "massif"', 'name = "mare"', "given twice"),
    ],
)
def test_a_faulty_body_or_surface_is_refused(write, shelf, like, old, new, said):
    assert said in refusal(write(f"{shelf}/other.toml", altered(shelf, like, old, new)))


def test_a_year_that_is_left_out_follows_from_the_masses(write):
    write("bodies/mars.toml", "#\n" + altered("bodies", "mars", "year =", "# year ="))
    sol = load_system("sol")
    assert sol.bodies[sol.names.index("mars")].orbit.year / 86_400 == pytest.approx(687, abs=0.2)


@settings(max_examples=25)
@given(st.integers(0, 2**31))
def test_any_seed_makes_a_sound_system_with_a_sea_and_lava_in_it(seed):
    bodies = generate(seed)
    check_family(bodies)
    assert len({body.title for body in bodies.values()}) == len(bodies)
    assert bodies["planet-1"].character is Character.LAVA
    home = bodies["planet-3"]
    assert home.character is Character.OCEAN and "planet-3a" in bodies
    assert 0.8 < bodies["star"].light.luminosity / (home.orbit.distance / 1.496e11) ** 2 < 1.1
    for name, parent in bodies.items():
        orbits = [b.orbit for b in bodies.values() if b.orbit and b.orbit.around == name]
        spans = [
            (o.distance * (1 - o.eccentricity), o.distance * (1 + o.eccentricity)) for o in orbits
        ]
        spans.insert(0, (0, parent.rings.outer if parent.rings else parent.radius))
        assert all(inner[1] < outer[0] for inner, outer in pairwise(spans))


def test_a_seed_always_makes_the_same_system_and_another_a_different_one(write):
    write("systems/new.toml", "seed = 7")
    system = load_system("new")
    assert system.title == system.bodies[0].title == generate(7)["star"].title
    assert generate(7) == generate(7) != generate(8)


def test_a_picture_colours_both_a_worlds_globe_and_its_ground(write):
    path = write("systems/new.toml", MARS_ALONE + '[pictures]\nMars = "a.png"\nsaturn = "a.png"')
    picture = Image.new("RGB", (128, 64), (20, 30, 200))
    picture.paste((20, 200, 30), (64, 0, 128, 32))
    picture.save(path.with_name("a.png"))
    assert check(path) == "system"
    system = load_system("new")
    assert [has_map(system, body) for body in range(3)] == [False, True, True]
    for body in (1, 2):
        ground = globe_map(system, body, 64)["ground"].astype(int)
        assert ground[8, 48, :3] == pytest.approx((20, 200, 30), abs=12)
        assert ground[24, 48, :3] == pytest.approx((20, 30, 200), abs=12)
    for longitude, strongest in ((1.5, 1), (-1.5, 2)):
        here = cover(relief_of(system, 1), direction_of(0.7, longitude), 0.0, 0.0, FOOTSTEP)
        assert np.argmax(here.albedo) == strongest


def test_a_picture_of_the_wrong_shape_or_cut_short_is_refused(write):
    path = write("systems/new.toml", MARS_ALONE + '[pictures]\nmars = "a.png"')
    picture = path.with_name("a.png")
    Image.new("RGB", (64, 64)).save(picture)
    assert "64x64, but a map is twice as wide" in refusal(path)
    Image.effect_noise((128, 64), 50).save(picture)
    picture.write_bytes(picture.read_bytes()[:2000])
    with pytest.raises(BadInputError, match="not a whole PNG"):
        check(path)
