"""Pictures from inside the Wayfarer, through the real presenter and renderer."""

from contextlib import closing

import numpy as np

from tests.render.props import centre
from vrgame.app.pictures import Studio
from vrgame.app.plan import Pilot, Plan
from vrgame.content.level import load_level
from vrgame.content.settings import Settings, changed
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees
from vrgame.maths.vector import sub

SEAT = (0.0, 1.46, -15.9)


def test_the_window_of_the_quarters_shows_earth_below_and_space_above_in_a_warm_lit_wall():
    settings = changed(Settings(), "graphics.preset", "low")
    with closing(Studio(load_level("expedition"), settings, (96, 96), stereo=False)) as studio:
        sortie = studio.sortie(Plan(pilot=Pilot.IDLE))

        def seen(eye, pitch):
            head = Pose(sub(eye, SEAT), from_degrees((pitch, 90, 0)))
            return centre(np.asarray(studio.picture(sortie, head), float))

        earth, space = seen((-4.3, 1.7, -1.6), -35), seen((-4.3, 1.3, -1.6), 20)
        wall = seen((-3.0, 1.6, -2.9), 0)
    assert earth.max() > 90 and space.max() < 40
    assert wall[0] > 60 and wall[0] > wall[2] + 15
