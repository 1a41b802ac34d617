"""The character controller alone, among boxes. Each course is also run on its side."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from vrgame.frame.commands import Pace
from vrgame.frame.snapshot import TICK, TICK_RATE
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees, rotate, unrotate
from vrgame.maths.vector import FORWARD, UP, ZERO, length
from vrgame.sim.afoot.arcs import REACH, throw
from vrgame.sim.afoot.character import SPEEDS, Intent, advance
from vrgame.sim.afoot.stance import CROUCHING, RADIUS, STANDING, Stance, Surroundings, moved
from vrgame.sim.contact.rapier.scenery import Fixture, Scenery
from vrgame.sim.contact.rapier.shapes import box

EARTH, MOON, MIMAS = 9.81, 1.62, 0.064
ASKEW = Pose((3e6, -4e6, 2e6), from_degrees((130, 40, -70)))
"""As far from the origin as a planet's ground, with an up that is along no axis."""


def block(size, at, turn=ZERO, tag=0):
    return Fixture(box(size), Pose(at, from_degrees(turn)), tag)


def floor():
    return block((80, 1, 80), (0, -0.5, 0))


def wall(z=-3.0, thick=0.02):
    return block((80, 20, thick), (0, 0, z - thick / 2))


def slope(degrees):
    """It rises towards -Z from z = -2."""
    turn = from_degrees((degrees, 0, 0))
    return Fixture(box((40, 1, 40)), Pose((0, 0, -2), turn) @ Pose((0, -0.5, -19)), 1)


class Course:
    def __init__(self, place, *fixtures, gravity=EARTH, feet=ZERO):
        placed = [Fixture(shape, place @ pose, tag) for shape, pose, tag in fixtures]
        up = rotate(place.orientation, UP)
        self.around = Surroundings(Scenery(place.position, placed), up, gravity)
        self._place, self._stance = place, Stance(place.apply(feet))

    @property
    def now(self):
        return moved(self._stance, self._place.inverse())

    def go(self, seconds, move=ZERO, pace=Pace.RUN, jump=False, step=ZERO):
        """Every stance on the way. It jumps and steps in the first tick."""
        turn, trail = self._place.orientation, []
        for tick in range(max(round(seconds * TICK_RATE), 1)):
            once = (jump, rotate(turn, step)) if tick == 0 else ()
            intent = Intent(rotate(turn, move), pace, *once)
            self._stance = advance(self._stance, intent, self.around)
            trail.append(self.now)
        return trail

    def throw(self, velocity, start=(0, 1.2, 0)):
        turn = self._place.orientation
        arc = throw(self._stance, rotate(turn, start), rotate(turn, velocity), self.around)
        return self._place.inverse().apply(arc.points[-1]), arc.valid

    def bar(self, is_barred):
        inverse = self._place.inverse()
        self.around = self.around._replace(bears=lambda p: not is_barred(inverse.apply(p)))


@pytest.fixture(params=[Pose(), ASKEW], ids=["upright", "askew"])
def course(request):
    return lambda *fixtures, **more: Course(request.param, floor(), *fixtures, **more)


@pytest.mark.parametrize("pace", Pace)
def test_each_pace_is_reached_and_lost_within_a_quarter_of_a_second(course, pace):
    flat = course()
    flat.go(0.25, FORWARD, pace)
    assert length(flat.now.velocity) == pytest.approx(SPEEDS[pace])
    flat.go(0.25, pace=pace)
    rest = flat.go(1, pace=pace)
    assert rest[0] == rest[-1] and rest[0].velocity == ZERO


def test_a_wall_stops_a_sprint_and_a_slanting_run_slides_along_it(course):
    walled = course(wall())
    walled.go(2, FORWARD, Pace.SPRINT)
    assert walled.now.feet[2] == pytest.approx(-3 + RADIUS, abs=0.02)
    assert length(walled.now.velocity) < 0.05
    walled.go(2, (0.6, 0, -0.8))
    assert walled.now.feet[0] > 4 and walled.now.feet[2] > -3 + RADIUS


@pytest.mark.parametrize(("height", "is_climbed"), [(0.1, True), (0.34, True), (0.45, False)])
def test_a_step_is_climbed_at_full_speed_unless_it_is_too_high(course, height, is_climbed):
    stepped = course(block((9, height, 20), (0, height / 2, -12), tag=7))
    trail = stepped.go(2, FORWARD)
    assert not any(stance.aloft for stance in trail)
    assert stepped.now.feet[1] == pytest.approx(height * is_climbed, abs=0.01)
    assert (stepped.now.feet[2] < -7.5, stepped.now.tag == 7) == (is_climbed, is_climbed)


def test_stairs_are_sprinted_up_and_down_without_leaving_them(course):
    treads = [block((3, 0.2, 9), (0, 0.1 + 0.2 * n, -6 - 0.27 * n)) for n in range(10)]
    stairs = course(*treads)
    up = stairs.go(1.2, FORWARD, Pace.SPRINT)
    down = stairs.go(2, (0, 0, 1), Pace.SPRINT)
    assert (up[-1].feet[1], down[-1].feet[1]) == pytest.approx((2, 0), abs=0.01)
    assert not any(stance.aloft for stance in up + down)


def test_a_step_under_a_low_roof_is_not_climbed(course):
    tight = course(block((9, 0.3, 9), (0, 0.15, -6.5)), block((9, 1, 30), (0, 2.4, -6)))
    assert tight.go(2, FORWARD)[-1].feet[1:] == pytest.approx((0, -2), abs=0.1)


def test_a_crack_is_walked_over_and_a_ledge_is_fallen_from(course):
    slabs = [block((9, 3, 4), (0, 1.5, z)) for z in (0, -4.3)]
    trail = course(*slabs, feet=(0, 3, 0)).go(5, FORWARD, Pace.WALK)
    assert not any(stance.aloft for stance in trail if stance.feet[2] > -6.3)
    assert max(stance.landed for stance in trail) == pytest.approx(math.sqrt(6 * EARTH), rel=0.1)
    assert trail[-1].feet[1] == pytest.approx(0, abs=0.01)


@pytest.mark.parametrize("gravity", [EARTH, MIMAS])
def test_a_slope_of_40_degrees_is_climbed_stood_on_and_run_down(course, gravity):
    hill = course(slope(40), gravity=gravity)
    trail = hill.go(3, FORWARD) + hill.go(0.3)
    assert hill.now.feet[1] > 7
    assert hill.now.feet == hill.go(2)[-1].feet
    trail += hill.go(2, (0, 0, 1), Pace.SPRINT)
    assert not any(stance.aloft for stance in trail)


@pytest.mark.parametrize("degrees", [50, 70])
def test_a_steeper_slope_is_not_climbed_even_by_jumping(course, degrees):
    cliff = course(slope(degrees))
    trail = [s for _ in range(20) for s in cliff.go(0.3, FORWARD, Pace.SPRINT, jump=True)]
    assert max(stance.feet[1] for stance in trail) < 1.0


@pytest.mark.parametrize("gravity", [EARTH, MIMAS])
def test_whoever_is_put_on_one_slides_to_its_foot(course, gravity):
    cliff = course(slope(55), feet=(0, 5, -2 - 5 / math.tan(math.radians(55))), gravity=gravity)
    cliff.go(8, FORWARD)
    assert (cliff.now.feet[1], cliff.now.aloft) == pytest.approx((0, 0), abs=0.01)


def test_a_gully_between_steep_slopes_can_be_jumped_out_of(course):
    sides = [block((8, 0.2, 4), (0, 5, z), (-120 * z, 0, 0)) for z in (-0.5, 0.5)]
    gully = course(*sides, feet=(0, 6, 0))
    stuck = gully.go(3)[-1]
    assert stuck.aloft and stuck.feet[1] > 3
    assert gully.go(0.3, jump=True)[-1].feet[1] > stuck.feet[1] + 0.3


@pytest.mark.parametrize(
    ("gravity", "height", "seconds"), [(EARTH, 0.5, 0.65), (MOON, 3.1, 3.95), (MIMAS, 9.1, 7.3)]
)
def test_a_jump_follows_gravity_but_always_comes_down(course, gravity, height, seconds):
    trail = course(gravity=gravity).go(8, jump=True)
    assert max(stance.feet[1] for stance in trail) == pytest.approx(height, rel=0.05)
    assert sum(bool(stance.aloft) for stance in trail) * TICK == pytest.approx(seconds, rel=0.06)
    assert sum(bool(stance.landed) for stance in trail) == 1


def test_a_roof_cuts_a_jump_short(course):
    trail = course(block((9, 1, 9), (0, 2.5, 0)), gravity=MOON).go(1.5, jump=True)
    assert 0.15 < max(stance.feet[1] for stance in trail) < 0.2 and not trail[-1].aloft


def test_a_low_roof_is_passed_only_in_a_crouch_and_not_stood_up_under(course):
    duct = course(block((9, 2, 3), (0, 2.3, -3.5)))
    assert duct.go(1, FORWARD)[-1].feet[2] > -2
    duct.go(1.5, FORWARD, Pace.CROUCH)
    under = duct.go(0.5, FORWARD, Pace.SPRINT)[-1]
    assert CROUCHING <= under.height < 1.3
    assert length(under.velocity) == pytest.approx(SPEEDS[Pace.CROUCH])
    assert duct.go(2, FORWARD)[-1].height == STANDING


def test_a_step_in_the_room_is_cut_short_by_a_wall_and_adds_no_speed(course):
    walled = course(wall(-1.0))
    assert walled.go(0, step=(0.3, 5, 0))[-1].stepped == pytest.approx((0.3, 0, 0), abs=1e-4)
    after = walled.go(0, step=(0, 0, -1))[-1]
    assert after.stepped[2] == pytest.approx(RADIUS - 1, abs=0.02) and after.velocity == ZERO


def test_water_stops_a_run_a_jump_and_a_teleport(course):
    shore = course(gravity=MOON)
    shore.bar(lambda point: point[2] < -2)
    assert not shore.throw((0, 3, -6))[1]
    trail = shore.go(0.3, FORWARD) + shore.go(5, FORWARD, jump=True)
    assert -2 <= min(stance.feet[2] for stance in trail) < -1.8


def test_a_teleport_lands_on_a_floor_and_no_farther_than_its_reach(course):
    flat = course()
    end, is_valid = flat.throw((0, 2, -4))
    assert is_valid and end == pytest.approx((0, 0, -2.9), abs=0.1)
    end, is_valid = flat.throw((0, 9, -12))
    assert is_valid and REACH - 1 < -end[2] <= REACH


def test_a_teleport_passes_no_wall_even_from_a_hand_put_through_it(course):
    walled = course(wall(-0.5))
    assert not walled.throw((0, 2, -6))[1]
    assert not walled.throw((0, 2, -4), start=(0, 1.2, -0.8))[1]


def test_a_teleport_to_the_foot_of_a_wall_lands_just_short(course):
    end, is_valid = course(wall(-3.05)).throw((0, 2, -4))
    assert is_valid and -3.05 + RADIUS <= end[2] < -2.4


@pytest.mark.parametrize("obstacle", [lambda: slope(50), lambda: block((9, 1, 4), (0, 2.1, -4))])
def test_a_teleport_does_not_land_where_nobody_can_stand(course, obstacle):
    assert not course(obstacle()).throw((0, 1, -6), start=(0, 1, 0))[1]


_SHARE = st.floats(-1, 1)
_FLAT = st.tuples(_SHARE, st.just(0.0), _SHARE)


@given(
    st.lists(st.tuples(_FLAT, st.sampled_from(Pace), st.booleans(), _FLAT), max_size=10),
    st.floats(5, 120),
    st.sampled_from([EARTH, MIMAS]),
)
def test_nothing_squeezes_a_character_out_of_a_thin_walled_wedge(orders, degrees, gravity):
    turns = [from_degrees((0, side * degrees / 2, 0)) for side in (-1, 1)]
    walls = [Fixture(box((0.02, 20, 60)), Pose(ZERO, turn), 0) for turn in turns]
    roof = block((80, 0.02, 80), (0, 2.0, 0), (-3, 0, 0))
    start = (0, 0, max(0.4 / math.sin(math.radians(degrees / 2)), 1))
    wedge = Course(ASKEW, floor(), roof, *walls, gravity=gravity, feet=start)
    for (x, _, z), pace, jump, step in orders:
        for stance in wedge.go(0.2, (0.6 * x, 0, 0.4 * z - 0.4), pace, jump, step):
            gaps = [unrotate(turn, stance.feet)[0] for turn in turns]
            assert min(gaps[0], -gaps[1]) > RADIUS - 0.02 and -0.01 < stance.feet[1] < 2
