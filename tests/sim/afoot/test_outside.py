"""Down the ramp, over a world, and back."""

import math
from itertools import pairwise

import numpy as np
import pytest

from tests.sim.arena import fly, player
from tests.sim.outing import (
    beyond_ramp,
    feet_in_level,
    feet_in_ship,
    gap_under,
    go,
    goes_on_alike,
    journey,
    landing,
    notice,
    operate,
    over,
    parked,
    put,
    spot,
    step_outside,
    wait,
    walk,
    walker,
    way_out,
)
from vrgame.content.decks import deck_of
from vrgame.content.footing import Footing
from vrgame.content.sites import sites_on
from vrgame.content.terrain import rocks
from vrgame.content.terrain.lattice import Square, up_at
from vrgame.frame.commands import Destination, Device, Pace, Plot, Teleport
from vrgame.frame.snapshot import NOBODY, TICK
from vrgame.maths.kernels import compiled_count
from vrgame.maths.quaternion import rotate
from vrgame.maths.vector import along, length, perpendicular, scale, sub, unit
from vrgame.sim.afoot import patches
from vrgame.sim.afoot.wanderer import Where
from vrgame.sim.landing import refusals
from vrgame.sim.poses import pose_of

SEAT, RAMP, AIRLOCK = map(operate, (Device.SEAT, Device.RAMP, Device.AIRLOCK))
RISE = fly(move=(0, 1, 0))
TO_AIRLOCK = ((0, 0, -6.5), (0, 0, -2.9), (3, 0, -2.9))


def ground_of(world):
    return world.expedition.undercarriage.floor


def put_on_ground(world, point):
    """Under or over a point in the body's axes."""
    feet = along(point, unit(point), -ground_of(world).gap(point))
    put(world, feet, Where.OUTSIDE)
    return feet


def feet_on_body(world):
    return ground_of(world).level_from_floor().inverse().apply(walker(world).feet)


def heading(world, way):
    return walk(rotate(ground_of(world).level_from_floor().orientation, unit(way)), Pace.SPRINT)


@pytest.mark.parametrize("place", [("earth",), ("mars", 10, 14), ("mimas",)])
def test_the_way_down_the_ramp_and_back_has_no_jump_in_it(place):
    world, seen = parked(*spot(*place)), []

    def watch():
        seen.append((feet_in_level(world), walker(world)))

    step_outside(world)
    outside = walker(world)
    assert outside.aboard == NOBODY == outside.room and outside.footing >= Footing.ROCK
    assert gap_under(world, outside.feet) == pytest.approx(0, abs=0.04)
    assert go(world, way_out()[-1], pace=Pace.WALK, watch=watch)
    assert go(world, beyond_ramp(), pace=Pace.WALK, watch=watch)
    crossings = [(a, b) for a, b in pairwise(seen) if a[1].aboard != b[1].aboard]
    assert len(crossings) == 2 and all(each.grounded for _, each in seen)
    for (here, before), (there, after) in crossings:
        assert math.dist(here[::2], there[::2]) < 0.07 and abs(here[1] - there[1]) < 0.15
        assert length(after.velocity) == pytest.approx(length(before.velocity), abs=0.1)
    assert go(world, *reversed(way_out()))
    wait(world, 0.1, SEAT)
    assert walker(world) is None


def test_no_kernel_compiles_between_the_sky_and_a_walk_outside():
    body, _, *place = spot("mars")
    world = over(body, 8, *place)
    wait(world, 2 * TICK, fly(move=(0, -1, 0)))
    compiled = compiled_count()
    assert wait(world, 15, until=lambda: landing(world).resting)
    step_outside(world)
    assert compiled_count() == compiled


def test_the_ramp_stops_where_its_tip_meets_the_ground():
    world, ramp = parked(*spot("mars", 5, 9)), deck_of("wayfarer").ramp
    wait(world, 3, RAMP)
    rise, long = math.radians(ramp.shut) - journey(world).hatches.ramp, ramp.box[2]
    tip = along(ramp.hinge, (0, math.sin(rise), math.cos(rise)), long)
    assert gap_under(world, pose_of(player(world)).apply(tip)) == pytest.approx(0.1, abs=0.03)


def test_the_ramp_neither_shuts_under_a_walker_nor_comes_down_on_one():
    world = step_outside(parked(*spot("moon")))
    go(world, beyond_ramp(3))
    wait(world, 0.5, RAMP)
    down = journey(world).hatches.ramp
    assert notice(world) == refusals.ON_THE_RAMP and down > 1
    go(world, beyond_ramp())
    wait(world, 3, RAMP)
    assert journey(world).hatches.ramp == 0.0
    assert go(world, beyond_ramp(4))
    stood = walker(world).feet
    wait(world, 3, RAMP)
    assert 0.5 < journey(world).hatches.ramp < down - 0.2 and walker(world).feet == stood
    go(world, beyond_ramp())
    wait(world, 1)
    assert journey(world).hatches.ramp == pytest.approx(down)


def test_the_airlock_never_has_both_doors_open_and_leads_down_its_stair_and_back():
    world = parked(*spot("earth"))
    names = [door.name for door in deck_of("wayfarer").door]

    def watch():
        doors = journey(world).hatches.doors
        assert not (doors[names.index("inner")] and doors[names.index("outer")])

    wait(world, 0.1, SEAT)
    assert go(world, *way_out()[:5], *TO_AIRLOCK[:2], (1.7, 0, -2.9))
    wait(world, 1, AIRLOCK, until=watch)
    assert not go(world, TO_AIRLOCK[1], watch=watch, patience=1)
    assert go(world, (11, 0, -2.9), watch=watch) and walker(world).aboard == NOBODY
    assert go(world, TO_AIRLOCK[-1], watch=watch) and walker(world).room != NOBODY
    wait(world, TICK, AIRLOCK)
    assert go(world, TO_AIRLOCK[1], watch=watch)


def test_the_ship_does_not_leave_without_its_pilot_and_shuts_its_hatches_before_it_does():
    world = step_outside(parked(*spot("moon")))
    wait(world, 1, RISE, Plot(0, 0, Destination(1), True))
    world.state.controls[0]["move"] = 0, 1, 0
    wait(world, 1)
    assert landing(world).resting and notice(world) == refusals.LEFT_BEHIND
    world.state.controls[0]["move"] = 0
    go(world, *reversed(way_out()))
    wait(world, 1, SEAT, RISE)
    assert landing(world).resting and notice(world) == refusals.SHUTTING
    assert wait(world, 2, until=lambda: not landing(world).resting)
    assert journey(world).hatches.ramp == 0.0


def test_asking_twice_for_the_seat_fetches_a_walker_aboard():
    world = step_outside(parked(*spot("moon")))
    wait(world, 3.5, SEAT)
    wait(world, 0.5, SEAT)
    assert walker(world).aboard == NOBODY and notice(world) == refusals.FETCH
    wait(world, TICK, SEAT)
    assert walker(world).room == 0


def test_the_hull_and_the_legs_are_solid_from_outside():
    world = step_outside(parked(*spot("earth")))
    leg = world.expedition.undercarriage.chassis.struts[-1].sole(1.0)
    go(world, (-12, 0, 24), (-12, 0, leg[2]))
    assert not go(world, leg, patience=2)
    assert go(world, (-12, 0, leg[2]), (-12, 0, 2)) and not go(world, (0, 0, 2), patience=3)
    assert walker(world).aboard == NOBODY and feet_in_ship(world)[0] < -2


def test_a_large_rock_and_a_site_are_solid():
    world = step_outside(parked(*spot("mars")))
    ground = ground_of(world)
    near = rocks.rocks_near(ground.relief, feet_on_body(world), 900, 1.2)
    site = next(s for s in sites_on(world.expedition.navigator.system, ground.body) if s.kind.solid)
    middle = max(site.kind.solid, key=lambda solid: min(solid.box)).at
    for centre, off in ((near[0]["position"].tolist(), 4), (site.body_from_site.apply(middle), 9)):
        aside = perpendicular(unit(centre))
        put_on_ground(world, along(centre, aside, off))
        height = world.expedition.navigator.sky.level_from_body.apply(centre)
        gaps = []
        for _ in range(120):
            wait(world, TICK, heading(world, sub(centre, feet_on_body(world))))
            chest = along(walker(world).feet, walker(world).up, 0.6)
            gaps.append(math.dist(chest, height))
        assert 0.7 < min(gaps) < off - 0.5


def test_a_kilometre_over_the_corner_of_three_faces_is_walked_on_the_true_ground(monkeypatch):
    world = step_outside(parked(*spot("venus")))
    corner = scale(up_at(Square(0, 0, 0, 0), 0.0, 0.0), ground_of(world).relief.radius)
    way = perpendicular(unit(corner))
    start, built, survey = put_on_ground(world, along(corner, way, -500)), [], patches._survey
    wait(world, 1)
    monkeypatch.setattr(patches, "_survey", lambda *a: (built.append(world.tick), survey(*a))[1])
    gaps = []
    for _ in range(160):
        wait(world, 1, heading(world, way))
        gaps.append(gap_under(world, walker(world).feet) if walker(world).grounded else 0.0)
    assert math.dist(start, feet_on_body(world)) > 900 and np.abs(gaps).max() < 0.1
    assert np.count_nonzero(np.diff(built) == 0) < 0.1 * len(built)


def test_gravity_outside_is_the_worlds_and_aboard_is_the_earths():
    world = parked(*spot("moon"))

    def airtime():
        start = world.tick
        assert wait(world, 9, walk(jump=True), until=lambda: walker(world).landed)
        return (world.tick - start) * TICK

    wait(world, 0.1, SEAT)
    assert airtime() == pytest.approx(0.65, abs=0.05)
    wait(world, 0.1, SEAT)
    step_outside(world)
    assert airtime() == pytest.approx(2 * 3.2 / 1.62, abs=0.1)


def test_a_teleport_leads_from_the_ramp_to_the_ground_and_back():
    world = step_outside(parked(*spot("mars")))
    go(world, beyond_ramp(2))
    for speed, aboard in ((6, NOBODY), (-6, player(world)["handle"])):
        throw = (0, 1.2, 0), (0, 3, speed)
        assert world.expedition.crewman.aim(*throw).valid
        wait(world, 0.2, Teleport(0, 0, *throw))
        assert walker(world).aboard == aboard and walker(world).grounded


def test_a_walk_goes_on_alike_from_a_capture_on_the_ramp_or_far_out():
    place = spot("mars", 5, 9)
    world = parked(*place)
    wait(world, 1, SEAT, RAMP)
    assert goes_on_alike(world, lambda: parked(*place))
    go(world, *way_out(), beyond_ramp(2))
    assert goes_on_alike(world, lambda: parked(*place), walk((0, 0, 1)), seconds=4)
    wait(world, 0.3, walk((0, 0, 1), jump=True))
    assert goes_on_alike(world, lambda: parked(*place), seconds=3)
