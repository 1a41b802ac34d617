import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vrgame.content.system import load_system
from vrgame.content.terrain.lattice import FACES, Square, place_on, up_at
from vrgame.content.terrain.relief import FOOTSTEP, clearance, height, relief_of
from vrgame.content.terrain.rocks import rocks_near
from vrgame.content.terrain.stones import COARSE, carve
from vrgame.maths.globe import direction_of
from vrgame.maths.vector import along, perpendicular, scale, unit

SHARE = st.floats(0, 1)
CORNER, EDGE = unit((1.0, 1.0, 1.0)), unit((1.0, 0.2, -1.0))


def world(name):
    system = load_system("sol")
    return relief_of(system, system.names.index(name))


def ground(relief, up):
    return scale(up, relief.radius + height(relief, up, FOOTSTEP))


@given(st.integers(0, FACES - 1), SHARE, SHARE)
def test_a_place_on_a_face_leads_back_to_itself(face, across, down):
    up = up_at(Square(face, 0, 0, 0), across, down)
    assert place_on(face, up) == pytest.approx((across, down), abs=1e-12)


@settings(max_examples=25, deadline=None)
@given(st.sampled_from([CORNER, EDGE, (0.0, 1.0, 0.0), unit((0.3, -0.2, 0.9))]), st.floats(-9, 9))
def test_the_same_rocks_are_found_from_anywhere_near_even_where_faces_meet(up, aside):
    moon = world("moon")
    here = ground(moon, up)
    there = along(here, perpendicular(up), aside)
    wide, narrow = rocks_near(moon, here, 25.0, 0.0), rocks_near(moon, there, 15.0, 0.1)
    within = (np.linalg.norm(wide["position"] - there, axis=1) <= 15) & (wide["radius"] >= 0.1)
    assert len(narrow) > 0 and sorted(narrow["seed"]) == sorted(wide["seed"][within])


def test_rocks_are_bedded_in_the_ground_and_the_small_are_the_most():
    mars = world("mars")
    rocks = rocks_near(mars, ground(mars, CORNER), 90.0, 0.0)
    for rock in rocks[:: len(rocks) // 200]:
        assert abs(clearance(mars, tuple(rock["position"]))) < 0.3 * rock["radius"]
    counts = np.histogram(rocks["radius"], [0, 0.1, 0.2, 0.4, 4])[0]
    assert counts[-1] > 0 and (np.diff(counts) < 0).all()


def test_no_rock_lies_on_the_sea():
    earth, pacific = world("earth"), direction_of(0.0, math.radians(-140))
    assert len(rocks_near(earth, ground(earth, pacific), 100.0, 0.0)) == 0


def test_a_rocks_fine_mesh_melts_into_just_its_coarse_one():
    corners, forms = carve()

    def volumes(places, faces):
        a, b, c = np.moveaxis(places[:, faces, :3], 2, 0)
        return (np.cross(a, b) * c).sum(axis=(1, 2)) / 6

    coarse = volumes(corners["place"], forms[COARSE])
    assert volumes(corners["coarse_place"], forms[-1]) == pytest.approx(coarse, rel=1e-4)
    assert (coarse > 1.5).all()
