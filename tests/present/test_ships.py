import numpy as np
import pytest
from msgspec.structs import replace

from tests.present.theatre import Theatre
from vrgame.content.likeness import drawn_models
from vrgame.content.look import load_look
from vrgame.frame.snapshot import NOBODY, TICK
from vrgame.maths.quaternion import from_degrees, rotate
from vrgame.maths.vector import ZERO
from vrgame.present.moment import BlendedShips
from vrgame.present.ships import ShipLayout


def laid_out(theatre):
    return ShipLayout(theatre.fleet, load_look()).ships(theatre.moment(), ZERO)


def points(instances, models):
    turned = []
    for instance in instances:
        turn = np.array([rotate(instance["orientation"], axis) for axis in np.eye(3)])
        turned.append(models[instance["model"]].vertices["position"] @ turn + instance["position"])
    return np.concatenate(turned)


@pytest.mark.parametrize("name", ["fighter", "frigate"])
def test_a_far_ship_is_one_instance_with_each_vertex_where_its_parts_have_it(name):
    theatre = Theatre()
    ship, models = theatre.ship(name, ZERO, from_degrees((20, 50, 10))), drawn_models(theatre.fleet)
    near = laid_out(theatre)
    ship["position"] = (0, 0, -30_000)
    far = laid_out(theatre)
    assert len(near) > 1 and len(far) == 1
    assert np.abs(points(far, models) - ship["position"] - points(near, models)).max() < 1e-3


def test_without_likenesses_a_ship_is_its_parts_however_far_off():
    theatre = Theatre()
    ship, layout = theatre.ship("frigate", ZERO), ShipLayout(theatre.fleet, load_look())
    near = laid_out(theatre)["model"].tolist()
    ship["position"] = (0, 0, -30_000)
    layout.use_likenesses(False)
    assert layout.ships(theatre.moment(), ZERO)["model"].tolist() == near


def test_a_lost_part_does_not_grow_back_while_it_could_be_seen():
    theatre = Theatre()
    ship = theatre.ship("frigate", (0, 0, -8000))
    assert len(laid_out(theatre)) == 1
    theatre.parts["health"] = 0.0
    far = laid_out(theatre)["model"].tolist()
    ship["position"] = (0, 0, -100)
    assert far == laid_out(theatre)["model"].tolist()


def test_a_turret_swings_between_ticks():
    theatre = Theatre()
    theatre.ship("frigate", (0, 0, -100))
    layout, before = ShipLayout(theatre.fleet, load_look()), theatre.parts.copy()
    theatre.parts["yaw"] = 0.2
    halfway = layout.ships(replace(theatre.moment(), lag=TICK / 2), ZERO, before)
    theatre.parts["yaw"] = 0.1
    assert halfway["orientation"] == pytest.approx(laid_out(theatre)["orientation"], abs=1e-6)


def test_a_close_crowd_of_ships_that_share_their_rows_of_parts_is_all_laid_out():
    theatre = Theatre()
    theatre.ship("fighter", (0, 0, -20))
    alone = len(laid_out(theatre))
    for place in range(1, 12):
        theatre.ship("fighter", (10 * place, 0, -20))
    theatre.ships["first_part"], theatre.parts = 0, theatre.parts[:32]
    assert len(laid_out(theatre)) == 12 * alone


def test_a_rock_tumbles_between_ticks_and_is_worn_away_like_any_ship():
    theatre = Theatre()
    theatre.ship("fighter", ZERO)
    theatre.ship("asteroid-medium", (0, 0, -200))
    before, after = theatre.ships[:2].copy(), theatre.ships[:2].copy()
    blended = BlendedShips(theatre.fleet.tables, before)
    after["orientation"], after["hull"] = from_degrees((0, 2, 0)), 5.0
    halfway = blended.between(before, after, 0.5)
    assert blended.rocks == 1 and halfway["hull"].tolist() == [5.0, 5.0]
    assert np.allclose(halfway["orientation"], from_degrees((0, 1, 0)))
    after["handle"][1] = NOBODY
    assert blended.between(before, after, 0.5)[1]["handle"] == NOBODY
