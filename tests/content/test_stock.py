"""The workshop's catalogue: its figures, its models, and the faults of a mod's files."""

import numpy as np
import pytest

from tests.sim.arena import write_mod
from vrgame.app.check import check
from vrgame.app.translating.sources import data_texts
from vrgame.content.models import load_model
from vrgame.content.workshop.catalogue import load_catalogue
from vrgame.content.workshop.shaping import welded
from vrgame.content.workshop.stock import Cut, Job, Joint
from vrgame.errors import BadInputError
from vrgame.maths.pose import Pose

GRID = 0.025
PROUD = {"stock-drum": 0.03, "stock-ball-joint": 0.03}
"""How far their flanges and ball stand out of their boxes."""
PART = 'title = "Odd"\nabout = "Odder."\ncategory = "power"\nmodel = "stock-block"\n'
CUBE = "size = [0.2, 0.2, 0.2]\n"
MATERIAL = 'title = "Cork"\nfriction = 1\nbounce = 0\ntoughness = 1\nroughness = 1\n'


def slider(least=1, most=9, default=5):
    figures = f"least = {least}, most = {most}, default = {default}"
    return f'{{ name = "torque", title = "Twist", unit = "N·m", {figures} }}'


def points(stock):
    model = load_model(stock.model)
    if stock.wheel:
        catalogue = load_catalogue()
        name = catalogue.names[catalogue.stock.index(stock)]
        model = welded(catalogue, catalogue.new_part(name, Pose()))
    return model.vertices["position"][model.solid].astype(float)


def test_the_catalogue_has_every_job_joint_and_cut_of_gear():
    stock = load_catalogue().stock
    assert len(stock) >= 40
    assert {each.job for each in stock} == set(Job)
    assert {socket.joint for each in stock for socket in each.socket} == set(Joint)
    assert {each.gear.cut for each in stock if each.gear} == set(Cut)


def test_sizes_and_sockets_are_on_the_grid():
    for stock in load_catalogue().stock:
        places = [np.multiply(socket.at, stock.size) for socket in stock.socket]
        steps = np.array([stock.size, stock.least or stock.size, *places]) / GRID
        assert steps == pytest.approx(steps.round(), abs=1e-3), stock.title


def test_a_model_keeps_to_its_box_and_to_few_triangles():
    for stock in load_catalogue().stock:
        corners, half = points(stock), np.array(stock.size) / 2
        proud = PROUD.get(stock.model, stock.gear.module if stock.gear else 0.007)
        assert (abs(corners).max(axis=0) <= half + proud).all(), stock.title
        assert stock.moving or (np.ptp(corners, axis=0) > 1.8 * half).all(), stock.title
        assert len(corners) / 3 <= (600 if stock.least else 4500 if stock.wheel else 2000), (
            stock.title
        )


def test_a_round_gear_shows_as_many_teeth_as_it_has_with_one_on_x():
    for stock in load_catalogue().stock:
        if stock.gear and stock.gear.cut in (Cut.SPUR, Cut.BEVEL):
            x, _, z = points(stock).T
            tips = np.hypot(x, z) > np.hypot(x, z).max() - 1e-3
            places = np.arctan2(z[tips], x[tips]) * stock.gear.teeth / (2 * np.pi)
            assert abs(places - places.round()).max() < 0.2, stock.title
            assert len(set(places.round() % stock.gear.teeth)) == stock.gear.teeth, stock.title


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f'job = "motor"\nslider = [{slider()}]', r":7: job: a motor needs a slider named 'speed'"),
        (f"slider = [{slider(default=10)}]", r"slider\[1\]: 'default' must be from 1 to 9"),
        (f"slider = [{slider(least=9)}]", "'least' must be less than 'most'"),
        (f"slider = [{slider(least=-1)}]", r"slider\[1\]\.least: expected a number >= 0"),
        (f"slider = [{slider()}, {slider()}]", r"slider\[2\]\.name: another slider"),
        ("most = [1, 1, 1]", "give both 'least' and 'most'"),
        ("least = [0.1, 0.3, 0.1]\nmost = [1, 1, 1]", r"size\[2\]: 0.2 is not from .* 0.3 to 1"),
        ('gear = { cut = "spur", teeth = 8 }', "times its module, which is 0.1"),
        ('least = [0.1, 0.1, 0.1]\nmost = [1, 1, 1]\ngear = { cut = "rack" }', "cannot be resized"),
        ('job = "gun"', r"a \[gun\] table"),
        ('material = "stele"', "steel"),
    ],
)
def test_check_names_the_fault_in_a_part(home, text, cause):
    write_mod(home, {"workshop/parts/odd": PART + CUBE + text})
    with pytest.raises(BadInputError, match=cause):
        check(home / "mods/test/workshop/parts/odd.toml")


def test_check_refuses_a_material_that_weighs_nothing(home):
    write_mod(home, {"workshop/materials/cork": MATERIAL + "colour = [1, 1, 1]\ndensity = 0"})
    with pytest.raises(BadInputError, match="density: expected a number >= 10"):
        check(home / "mods/test/workshop/materials/cork.toml")


def test_a_mod_adds_a_part_of_its_own_material_and_their_words_are_gathered(home):
    files = {
        "workshop/materials/cork": MATERIAL + "colour = [0.4, 0.3, 0.2]\ndensity = 250",
        "workshop/parts/odd": f'{PART}{CUBE}material = "cork"\nslider = [{slider()}]',
    }
    write_mod(home, files)
    mod, catalogue = home / "mods/test", load_catalogue()
    assert [check(mod / f"{name}.toml") for name in files] == ["material", "stock"]
    assert catalogue.masses(catalogue.new_part("odd", Pose())) == pytest.approx([2.0])
    words = {source.key[1] for source in data_texts(mod, mod)}
    assert words == {"Cork", "Odd", "Odder.", "Twist", "N·m"}
