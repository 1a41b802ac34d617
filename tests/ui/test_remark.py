import numpy as np

from vrgame.content.look import load_look
from vrgame.frontend.eyes import RESTING_PITCH
from vrgame.ui.palette import Palette
from vrgame.ui.quads import as_table
from vrgame.ui.remark import draw_remark


def test_the_longest_fault_lies_between_the_horizon_and_the_top_of_a_narrow_flat_view():
    quads = as_table(draw_remark("a faulty file " * 50, True, Palette.of(load_look())))
    corners = np.concatenate([quads["centre"] + quads["up"], quads["centre"] - quads["up"]])
    pitches = np.arctan2(corners[:, 1], -corners[:, 2])
    assert 0 < pitches.min() < pitches.max() < RESTING_PITCH + np.radians(60 / 2)
