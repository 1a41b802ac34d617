"""Gears engage by where they are."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vrgame.content.workshop.catalogue import load_catalogue
from vrgame.content.workshop.design import ATTACHMENT, Design
from vrgame.content.workshop.gearing import bite, clash, gears_of, meshes_of, pairs_among
from vrgame.content.workshop.meshing import interleaved, meshing_pose
from vrgame.content.workshop.stock import Joint
from vrgame.maths.kernels import Table, joined
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees
from vrgame.maths.vector import ZERO, Vec

CATALOGUE = load_catalogue()
MATES = ["gear-08", "gear-40", "bevel-16", "worm", "rack"]
POINTS = st.tuples(*[st.floats(-1, 1)] * 3)
ANGLES = st.tuples(*[st.floats(-180, 180)] * 3)


def part(name: str, at: Vec = ZERO, turn: Vec = ZERO) -> Table:
    return CATALOGUE.new_part(name, Pose(at, from_degrees(turn)))


@pytest.mark.parametrize(
    ("name", "at", "turn", "engages"),
    [
        ("gear-08", (0.2, 0.0, 0.0), ZERO, True),
        ("gear-08", (0.2, 0.025, 0.0), (180.0, 0.0, 0.0), True),
        ("gear-08", (0.2, 0.05, 0.0), ZERO, False),
        ("gear-08", (0.225, 0.0, 0.0), ZERO, False),
        ("gear-08", (0.175, 0.0, 0.0), ZERO, False),
        ("gear-08", (0.2, 0.0, 0.0), (90.0, 0.0, 0.0), False),
        ("worm", (0.2, 0.0, 0.0), (90.0, 0.0, 0.0), True),
        ("worm", (0.2, 0.0, 0.0), ZERO, False),
        ("rack", (0.3, 0.0, -0.175), (0.0, 0.0, 90.0), True),
        ("rack", (0.6, 0.0, -0.175), (0.0, 0.0, 90.0), False),
        ("rack", (0.3, 0.0, 0.175), (0.0, 0.0, 90.0), False),
    ],
)
def test_a_gear_engages_only_where_its_teeth_reach(
    name: str, at: Vec, turn: Vec, engages: bool
) -> None:
    gears = gears_of(CATALOGUE, joined([part("gear-24"), part(name, at, turn)]))
    assert len(pairs_among(gears)) == engages


@settings(max_examples=60)
@given(st.sampled_from(MATES), st.sampled_from(MATES), POINTS, ANGLES, ANGLES)
def test_a_gear_put_in_mesh_engages_with_its_teeth_in_the_gaps(
    name: str, mate: str, at: Vec, turn: Vec, lie: Vec
) -> None:
    fixed = part(mate, ZERO, lie)
    pose = meshing_pose(CATALOGUE, part(name, at, turn)[0], fixed[0])
    assert (pose is not None) == ("gear" in name + mate or name == mate == "bevel-16")
    if pose is not None:
        a, b = gears_of(CATALOGUE, joined([fixed, CATALOGUE.new_part(name, pose)]))
        assert bite(a, b).engaged
        assert clash(a, b, bite(a, b)) == pytest.approx(0, abs=1e-6)


def test_tooth_against_tooth_is_turned_by_half_of_one() -> None:
    pose = interleaved(CATALOGUE, part("gear-08", (0.2, 0.0, 0.0))[0], part("gear-24")[0])
    assert pose is not None
    assert abs(pose.orientation[1]) == pytest.approx(from_degrees((0, 22.5, 0))[1])


@pytest.mark.parametrize(("joint", "count"), [(None, 0), (Joint.FIXED, 0), (Joint.ROTARY, 1)])
def test_gears_engage_within_a_construction_if_they_can_move(
    joint: Joint | None, count: int
) -> None:
    attachments = np.zeros(int(joint is not None), ATTACHMENT)
    attachments["state"], attachments["joint"], attachments["parts"] = 1, joint or 0, (0, 1)
    design = Design(joined([part("gear-24"), part("gear-08", (0.2, 0.0, 0.0))]), attachments)
    assert len(meshes_of(CATALOGUE, design)) == count
