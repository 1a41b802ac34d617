import math

import pytest

from vrgame.app.check import check
from vrgame.content.headsets import Controllers, load_headset, readable_headsets
from vrgame.content.settings import load_settings
from vrgame.errors import BadInputError
from vrgame.frame.input import Grasp
from vrgame.frontend.eyes import Optics
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import pitch_and_yaw, rotate

VISOR = 'format = 1\ntitle = "Visor"\nfield = { outer = 50, inner = 45, down = 45, up = 40 }\n'


@pytest.mark.parametrize(
    ("name", "degrees"),
    [("quest-2", 104), ("quest-3", 108), ("vive", 108.8), ("reverb-g2", 98.8), ("pimax-5k", 140.3)],
)
def test_both_eyes_together_see_as_wide_as_the_database_says(name, degrees):
    left, right = Optics.of(load_headset(name)).views(Pose())
    edges = [
        pitch_and_yaw(rotate(view.seat_from_eye.orientation, view.frustum.direction(x, 0.5)))[1]
        for view, x in ((left, 0), (right, 1))
    ]
    assert math.degrees(edges[0] - edges[1]) == pytest.approx(degrees, abs=0.2)


def test_a_profile_can_name_every_kind_of_controller():
    assert [each.name for each in Controllers] == [each.name for each in Grasp]


def test_a_mod_adds_a_headset_and_a_faulty_one_is_named_and_not_offered(home):
    folder = home / "mods/mine/headsets"
    folder.mkdir(parents=True)
    (folder / "visor.toml").write_text(VISOR)
    (folder / "wide.toml").write_text(VISOR + "cant = 45\n")
    assert load_settings(["simulator.headset=Visor"]).simulator.headset == "visor"
    assert check(folder / "visor.toml") == "headset"
    assert {"visor", "wide", "index"} & readable_headsets().keys() == {"visor", "index"}
    with pytest.raises(BadInputError, match=r"wide.toml:4: cant: expected a number <= 30"):
        check(folder / "wide.toml")
