"""Tyre tracks, as they are drawn."""

from dataclasses import replace

import numpy as np

from tests.render.props import Prop, scene, sky, thing
from vrgame.frame.tracks import LASTING, TRACK, Tracks
from vrgame.maths.pose import Pose

GROUND = scene(thing(Prop.CUBE, (0, -6, -4), 10, paint=0.3), sky=sky((1, 1, 1)))
"""Its top is a metre below the eye."""


def skidded(now=1.0, height=-1.0):
    row = np.zeros(1, TRACK)
    row["ends"] = (0, height, -1, 0), (0, height, -8, 0.5)
    row["sides"][..., 0], row["marks"][..., 2] = 0.3, 1
    return replace(GROUND, tracks=Tracks(row, 1, Pose(), now))


def test_a_skid_shows_on_ground_that_is_drawn_a_little_high_until_it_has_faded(roam):
    def darkened(tracked):
        return ((roam(GROUND) - roam(tracked)).min(axis=2) > 15).sum()

    flush = darkened(skidded())
    assert flush > 100
    assert darkened(skidded(height=-1.03)) > 0.9 * flush
    assert darkened(skidded(height=-1.5)) == darkened(skidded(now=LASTING + 1)) == 0
