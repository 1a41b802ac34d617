import cmath
import math

import pytest
from pytest import approx

from tests.workshop.rovers import Driver, rover
from vrgame.content.footing import Footing
from vrgame.content.racing.route import Route, flat
from vrgame.frame.commands import Recover
from vrgame.frame.snapshot import TICK_RATE
from vrgame.sim.chauffeur.chauffeur import Chauffeur
from vrgame.sim.chauffeur.pace import racing_line
from vrgame.sim.machines.plot import Flat

RING = [(each.real + 25, each.imag) for each in (cmath.rect(-25, n / 10) for n in range(63))]


def drive(driver, chauffeur, seconds):
    """Returns all that was sent."""
    sent = []
    for tick in range(seconds * TICK_RATE):
        sent += (commands := chauffeur.commands(driver.yard.works(), tick))
        assert all(map(driver.yard.takes, commands))
        driver.yard.step()
        if chauffeur.arrived:
            break
    return sent


@pytest.mark.parametrize("points", [[(0, 0), (0, -25), (20, -25)], [(0, 8), (0, 25)]])
def test_it_takes_a_corner_or_turns_round_and_parks_at_the_last_point(points):
    driver, chauffeur = Driver(rover()), Chauffeur(points)
    drive(driver, chauffeur, 15)
    assert chauffeur.arrived and math.dist(driver.place[::2], points[-1]) < 3
    assert driver.yard.works().controls.parking


@pytest.mark.parametrize(("gravity", "footing"), [(9.81, Footing.ROAD), (3.7, Footing.GRASS)])
def test_it_finds_out_how_fast_a_bend_can_be_taken_and_gets_over_a_spin(gravity, footing):
    driver = Driver(rover(), Flat(gravity, footing))
    chauffeur, rig = Chauffeur(RING, closed=True, top=70), driver.yard.rig
    drive(driver, chauffeur, 3)
    rig.push(0, (0, 0, 0), (0, 9 * rig.masses["inertia"][0, 1, 1], 0))
    drive(driver, chauffeur, 14)
    grip = {Footing.ROAD: 1.1, Footing.GRASS: 0.65}[footing] * gravity
    assert driver.speed > 0.75 * math.sqrt(25 * grip) and driver.yaw_rate < 0
    assert abs(flat(driver.place) - 25) == approx(25, abs=2)


def test_overturned_it_has_itself_righted_and_drives_on():
    driver, chauffeur = Driver(rover()), Chauffeur([(0, 0), (0, -15)])
    rig = driver.drive(0.1).yard.rig
    rig.push(0, (0, 4 * rig.masses["mass"][0], 0), (0, 0, 4.5 * rig.masses["inertia"][0, 2, 2]))
    sent = drive(driver, chauffeur, 15)
    assert chauffeur.arrived and sum(isinstance(each, Recover) for each in sent) == 1


def test_a_racing_line_bends_less_than_the_road_and_keeps_to_it():
    bends = [(25 + 25 * math.cos(n / 4), -80 - 25 * math.sin(n / 4)) for n in range(13)]
    road = Route([*bends, *((50 - x, -z) for x, z in bends)], closed=True)
    line = Route(racing_line(road, 4.0), closed=True)
    assert max(abs(road.spots - spot).min() for spot in line.spots) == approx(4, abs=0.6)
    assert (line.bends(6) ** 2).sum() < 0.95 * (road.bends(6) ** 2).sum()
