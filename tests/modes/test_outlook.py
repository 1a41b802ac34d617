"""A tracked head on foot is carried, and never moved."""

import math
from types import SimpleNamespace

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from vrgame.frame.afoot import Walker
from vrgame.frame.input import FrameInput
from vrgame.frame.snapshot import NOBODY
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import IDENTITY, from_angles
from vrgame.maths.vector import ZERO, add, scale
from vrgame.modes.afoot.outlook import Outlook

OPEN_GROUND = SimpleNamespace(clear=lambda *_: 1.0)
strides, angles, shares = st.floats(-0.15, 0.15), st.floats(-3, 3), st.floats(0, 1)


@given(st.lists(st.tuples(strides, strides, angles, angles, shares, shares), max_size=8))
def test_no_turn_and_no_share_of_a_step_that_a_wall_allows_moves_the_eyes(moves):
    outlook, place, feet = Outlook(Walker(NOBODY, ZERO), IDENTITY, OPEN_GROUND), ZERO, ZERO
    outlook.view(FrameInput(time=0.0, views=(), tracked=True), flying=True)
    for x, z, yaw, turn, allowed, share in moves:
        place = add(place, (x, 0.0, z))
        head = Pose(place, from_angles(0.0, yaw, 0.0))
        seen = outlook.view(FrameInput(time=0.0, views=(), head=head, tracked=True), flying=True)
        before = (outlook.walker_from_seat(1.0) @ seen.head).position
        outlook.turn(turn)
        stepped = scale(outlook.step(), allowed)
        feet = add(feet, stepped)
        outlook.notice(Walker(NOBODY, feet, stepped=stepped), np.zeros(0))
        assert math.dist((outlook.walker_from_seat(share) @ seen.head).position, before) < 1e-9
