"""Where blows leave their scars, and which are kept."""

from dataclasses import replace

import numpy as np
import pytest

from tests.present.theatre import CLASSES, Theatre
from vrgame.content.hulls import strike
from vrgame.content.likeness import drawn_models
from vrgame.content.modelling.nearness import nearest
from vrgame.content.modelling.occlusion import plant
from vrgame.frame.scene import MOST_DECALS, Scar, Style
from vrgame.frame.snapshot import NOBODY, TICK, Happening, Player
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees, rotate
from vrgame.present.decals import MOST_A_TICK, MOST_EACH, Decals


class Range(Theatre):
    """The player flies the first ship."""

    def __init__(self):
        super().__init__()
        self.decals, self.me = Decals(self.fleet, 0), self.ship("fighter", (0, 0, 40))

    def blow(self, what, ship, **fields):
        usual = {"other": self.me["handle"], "part": NOBODY, "tick": self.tick + 1}
        self.happen(what, ship, **usual | fields)

    def shoot(self, ship, start, **fields):
        start = np.add(ship["position"], start)
        path = ship["position"] - start
        t, mount, normal = strike(self.fleet.tables, ship, self.parts, tuple(start), tuple(path))
        usual = {"position": start + t * path, "normal": normal, "part": mount, "size": 7}
        self.blow(Happening.HULL_HIT, ship, **usual | fields)

    def scars(self):
        self.run(TICK)
        self.decals.notice(replace(self.latest, player=Player(int(self.me["handle"]))))
        return self.decals.show(self.moment()).copy()


@pytest.fixture
def stage():
    return Range()


def round_about(count, radius):
    ways = np.random.default_rng(0).normal(size=(count, 3))
    return radius * ways / np.linalg.norm(ways, axis=1, keepdims=True)


@pytest.mark.parametrize("name", ["fighter", "frigate", "asteroid-medium"])
def test_a_hit_on_a_collision_shape_is_marked_on_the_mesh(stage, name):
    ship = stage.ship(name, (0, 0, 0))
    for start in round_about(20, 500):
        stage.shoot(ship, start)
    scars = stage.scars()
    model = drawn_models(stage.fleet)[len(stage.fleet.model_names) + CLASSES.index(name)]
    tree = plant(model.vertices["position"][model.solid].reshape(-1, 3, 3))
    assert len(scars) >= 15
    marked = nearest(tree, scars["position"].astype(float))[1]
    assert marked.max() < 1e-3 < 0.05 < nearest(tree, stage.latest.events["position"])[1].max()


def test_a_scar_rides_its_ship_however_far_from_the_origin_and_goes_with_it(stage):
    ship = stage.ship("raider", (0, 0, 0), number=3)
    stage.shoot(ship, (0, 50, 0))
    (first,) = stage.scars()
    ship["orientation"] = turn = from_degrees((20, 70, 0))
    ship["position"], stage.seat = (1e9, 0, -30), Pose((1e9, 0.0, 0.0))
    (later,) = stage.scars()
    assert np.allclose(later["position"], np.add(rotate(turn, first["position"]), (0, 0, -30)))
    assert np.allclose(later["normal"], rotate(turn, first["normal"]), atol=1e-6)
    assert (later["age"], later["number"]) == (pytest.approx(TICK), 3)
    stage.happen(Happening.DEATH, ship)
    assert not len(stage.scars())


def test_each_kind_of_blow_leaves_its_own_scar_and_a_shield_none(stage):
    frigate, raider = stage.ship("frigate", (200, 0, 0)), stage.ship("raider", (0, 0, 0))
    stage.blow(Happening.SHIELD_HIT, raider, size=7)
    assert not len(stage.scars())
    stage.blow(Happening.BURST, stage.me, size=30)
    stage.blow(Happening.HULL_HIT, raider, size=20)
    stage.blow(Happening.PART_LOST, frigate, part=1, size=3)
    stage.blow(Happening.COLLISION, raider, position=(0, 0, 0), size=20, other=frigate["handle"])
    frigate["position"] = (0, -20, 0)
    left = sorted(stage.scars()["scar"])
    assert left == [Scar.SCORCH, Scar.WOUND, Scar.SCRAPE, Scar.SCRAPE]


def test_a_hit_on_the_players_canopy_cracks_the_cabins_glass(stage):
    seat = stage.fleet.tables.kinds[0]["seat"]
    eyes = stage.me["position"] + stage.fleet.tables.mounts[seat]["position"]
    stage.blow(Happening.HULL_HIT, stage.me, position=np.add(eyes, (0, 0, -1)), part=seat, size=7)
    (star,) = stage.scars()
    assert star["style"] == Style.CABIN
    assert np.linalg.norm(star["position"] - eyes) < 1.45


def test_a_second_hit_in_one_place_heats_the_first(stage):
    ship = stage.ship("raider", (0, 0, 0))
    for _ in range(3):
        stage.shoot(ship, (0, 50, 0))
        assert stage.scars()["age"].tolist() == [0]


def test_scars_are_limited_and_the_nearest_are_kept(stage):
    for number in range(8):
        ship = stage.ship("frigate", (0, 0, -30 * (8 - number)), number=number)
        for start in round_about(80, 500):
            stage.shoot(ship, start)
        counts = np.bincount(stage.scars()["number"].astype(int))
    assert (counts.sum(), counts[-1]) == (MOST_DECALS, MOST_EACH)
    assert counts[0] < MOST_EACH / 2


def test_the_fights_of_others_leave_few_scars_a_tick_and_far_ones_none(stage):
    near, far = stage.ship("frigate", (0, 0, -90)), stage.ship("frigate", (0, 0, -9000))
    for ship in (far, near):
        for start in round_about(9, 500):
            stage.shoot(ship, start, other=NOBODY)
    assert len(stage.scars()) == MOST_A_TICK
