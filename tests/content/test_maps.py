import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from vrgame.content.footing import Footing
from vrgame.content.landscaping.checking import read_map
from vrgame.content.landscaping.mapfile import TreeKind
from vrgame.content.level import load_level
from vrgame.content.place import Place
from vrgame.content.system import load_system
from vrgame.content.terrain.relief import clearance, map_on, natural_relief, relief_of, sampled
from vrgame.content.terrain.rocks import rocks_near
from vrgame.errors import BadInputError
from vrgame.maths.vector import unit

FLAT = "ground = [{ at = [0, 0], size = [50, 50], level = 0 }]\n"
ROAD = "[paths.road]\nwidth = 8\npoints = [[0, 0], [0, -90]]\n"


def laid(name):
    place = load_level(name).level.place
    return map_on(place.worlds, place.row)


@pytest.fixture(scope="module")
def maps():
    return {name: laid(name) for name in ("proving-ground", "island", "race-track")}


def test_a_map_changes_no_other_world_and_no_ground_beyond_it():
    place = load_level("proving-ground").level.place
    plain, moon = load_system("sol"), place.worlds.names.index("moon")
    assert relief_of(place.worlds, moon) == relief_of(plain, moon)
    assert relief_of(plain, place.row) == natural_relief(plain, place.row)
    desert, natural = laid("proving-ground"), relief_of(plain, place.row)
    for spot, same in ((0, 0, -500), False), ((4000, 0, 0), True), ((0, -12.7e6, 0), True):
        up = unit(desert.body_from_map.apply(spot))
        assert (sampled(desert.seen, up, 0.5, 0.1) == sampled(natural, up, 0.5, 0.1)) == same


@given(st.floats(-12, 12), st.floats(-1500, 40))
def test_the_straight_is_exactly_flat_and_has_no_rocks(maps, x, z):
    desert = maps["proving-ground"]
    point = desert.body_from_map.apply((x, 0.0, z))
    assert abs(clearance(desert.solid, point)) < 1e-6
    assert not len(rocks_near(desert.solid, point, 5.0, 0.1))


def test_the_proving_ground_has_its_slopes_and_every_footing(maps):
    slopes = maps["proving-ground"].survey([[-117, 36], [-129, 10], [-133, -16]])["slope"]
    assert np.degrees(np.arctan(np.hypot(*slopes.T))) == pytest.approx([10, 20, 30], abs=0.01)
    found = maps["proving-ground"].survey([[0, -300], [60, -600], [300, 110], [210, -350]])
    assert list(found["footing"]) == [Footing.ROAD, Footing.ROCK, Footing.SAND, Footing.ICE]


@pytest.mark.parametrize("offset", [-6.0, 0.0, 6.0])
def test_the_circuit_is_road_all_round_at_its_paths_height_and_bank(maps, offset):
    track = maps["race-track"]
    circuit = track.paths["circuit"]
    points, _, banks = circuit.at(np.arange(0.0, circuit.length, 0.7), offset)
    ground = track.survey(points[:, ::2])
    assert 950 < circuit.length < 1200
    assert math.degrees(math.atan(banks.max())) == pytest.approx(16, abs=0.2)
    assert (ground["footing"] == Footing.ROAD).all()
    assert np.abs(ground["height"] - points[:, 1]).max() < 0.01
    assert np.abs(np.diff(ground["height"], 2)).max() < 0.01


def test_the_stencil_draws_the_road_where_wheels_find_it(maps):
    track = maps["race-track"]
    texels, corner, size = track.stencil()
    cells = np.random.default_rng(0).integers(0, texels.shape[1::-1], (4000, 2))
    spots = corner + (cells + 0.5) * size / texels.shape[1::-1]
    outside = texels[cells[:, 1], cells[:, 0], 1:3].min(axis=1)
    is_road, is_plain = track.survey(spots)["footing"] == Footing.ROAD, np.abs(outside) > 0.05
    assert is_road.sum() > 200
    assert (is_road == (outside < 0))[is_plain].all()


def test_the_islands_sea_has_a_bed_to_wade_on(maps):
    island = maps["island"]
    afloat = island.body_from_map.apply((0.0, island.sea_level, 150.0))
    assert clearance(island.seen, afloat) == pytest.approx(0.0, abs=0.01)
    assert clearance(island.solid, afloat) == pytest.approx(1.0, abs=0.01)
    assert clearance(island.drained, afloat) > 1.5
    shore = [[side * 132, along] for side in (-1, 1) for along in range(-130, 91, 10)]
    assert (island.survey(shore)["footing"] == Footing.WATER).all()


def test_no_path_of_the_island_is_too_steep_or_has_a_trunk_on_it(maps):
    island = maps["island"]
    trees = island.standing.trees
    assert set(trees["kind"]) == set(TreeKind)
    for path in island.paths.values():
        assert path.distances(trees["position"][:, ::2]).min() > path.width / 2
        assert np.hypot(*island.survey(path.points[:, ::2])["slope"].T).max() < 0.3


def test_a_mod_adds_a_map_to_any_world(home):
    (folder := home / "mods" / "mine" / "maps").mkdir(parents=True)
    (folder / "mound.toml").write_text(
        "format = 1\nground = [{ at = [0, 0], size = [90, 90], level = 0 },\n"
        "{ at = [20, 0], edge = 10, rise = 3 }]"
    )
    place = Place(body="moon", altitude=0, map="mound")
    heights = map_on(place.worlds, place.row).survey([[0, 0], [20, 0], [25, 0]])["height"]
    assert heights == pytest.approx([0, 3, 1.5], abs=1e-6)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("ground = [{ level = 0 }]", "exactly one of 'at' and 'along'"),
        ('ground = [{ along = "raod" }]\n' + ROAD, "did you mean 'road'"),
        ('ground = [{ at = [0, 0], cover = "moss" }]', "unknown cover"),
        ("ground = [{ at = [0, 0], repeat = [9, 2000, 0] }]", "3000 m"),
        (FLAT + ROAD.replace("-90", "0"), "within 2 m"),
        (FLAT + ROAD.replace("[0, -90]", "[0, -2900], [90, 2900], [0, -2900], [0, 0]"), "16 km"),
        (FLAT + 'things = [{ model = "nothing", at = [0, 0] }]', "unknown model"),
        (FLAT + "scatter = [{ at = [0, 0], size = [9, 9], count = 3 }]", "'trees' and 'models'"),
    ],
)
def test_a_bad_map_is_refused_with_its_fault(tmp_path, text, fault):
    (path := tmp_path / "bad.toml").write_text(f"format = 1\n{text}")
    with pytest.raises(BadInputError, match=rf"bad\.toml:\d.*{fault}"):
        read_map(path)
