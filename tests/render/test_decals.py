"""Scars, as they are drawn."""

from dataclasses import replace

import numpy as np
import pytest

from tests.render.props import Prop, centre, looking, scene, sky, thing
from vrgame.frame.scene import DECAL, MOST_DECALS, Scar, Style
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import facing

COLD = 600.0
WALL = thing(Prop.CUBE, (0, 0, -7), 10, paint=0.2)


def decal(at=(0, 0, -2), normal=(0, 0, 1), age=COLD, scar=Scar.HOLE, radius=0.8, **fields):
    row = np.zeros(1, DECAL)
    row["position"], row["normal"], row["along"] = at, normal, np.cross(normal, (0.6, 0.8, 0))
    row["radius"], row["age"], row["scar"], row["heat"] = radius, age, scar, 1
    row["along"] /= np.linalg.norm(row["along"])
    for field, value in fields.items():
        row[field] = value
    return row


def sunlit(*decals, things=(WALL,), **rest):
    table = np.concatenate([np.zeros(0, DECAL), *decals])
    return scene(*things, decals=table, **{"sky": sky((1, 1, 1)), **rest})


@pytest.mark.parametrize("scar", Scar)
def test_a_scar_marks_its_own_place_and_goes_with_its_row(shoot, scar):
    change = abs(shoot(sunlit(decal(scar=scar)), bloom=0) - shoot(sunlit(), bloom=0)).max(axis=2)
    assert change[36:60, 36:60].mean() > 20
    change[13:83, 13:83] = 0
    assert change.max() <= 1


def test_a_scar_glows_yellow_then_red_then_not_at_all(shoot):
    hot, warm, cold = (
        shoot(sunlit(decal(age=age), sky=None)).reshape(-1, 3).max(axis=0) for age in (0, 3, COLD)
    )
    assert hot[0] > 220 and hot[1] > 150
    assert warm[0] > 2 * warm[1] and warm[0] > cold[0] + 60


def test_the_player_can_turn_scars_down_or_off(shoot):
    clean = shoot(sunlit())
    full, half, off = (shoot(sunlit(decal()), decals=share) for share in (1, 0.5, 0))
    assert centre(full)[1] + 20 < centre(half)[1] < centre(clean)[1] - 20
    assert abs(off - clean).max() <= 1


def test_a_scar_keeps_off_other_ships_and_the_far_side_of_its_own(shoot):
    clean = shoot(sunlit())
    for stray in (decal(number=5), decal(style=Style.CABIN), decal((0, 0, -2.1), (0, 0, -1))):
        assert abs(shoot(sunlit(stray)) - clean).max() <= 1


@pytest.mark.parametrize("way", [(1, 0, 0), (0, -1, 0.1), (1, 1, 1), (-1, 0.2, 1)])
def test_the_last_of_a_full_table_is_found_in_any_direction_by_both_eyes(shoot, way):
    way = np.array(way) / np.linalg.norm(way)
    wall = thing(Prop.CUBE, 7 * way, 10, facing(tuple(way)), paint=0.2)
    others = [decal(-50 * way)] * (MOST_DECALS - 1)
    shown = sunlit(*others, decal(2 * way, -way, scar=Scar.WOUND), things=[wall], sky=sky(-way))
    eyes = tuple(looking(tuple(2 * way), (x, 0.0, 0.0)) for x in (-0.03, 0.03))
    for picture in shoot(replace(shown, views=eyes), (48, 48)):
        assert np.median(picture[18:30, 18:30]) < 0.5 * np.median(picture[:4])


def test_a_rebase_moves_no_scar(shoot):
    before, shift = sunlit(decal()), (700.0, -40.0, 300.0)
    after = replace(
        before,
        origin=tuple(-np.array(shift)),
        local_from_seat=Pose(shift),
        instances=before.instances.copy(),
    )
    after.instances["position"] += shift
    assert abs(shoot(before) - shoot(after, cut=False)).max() <= 2


def test_a_blow_cracks_the_canopy(shoot):
    pane = [thing(Prop.PANE, (0, 0, -0.5), style=Style.CABIN)]
    star = decal((0, 0, -0.495), radius=0.2, style=Style.CABIN)
    cracks = (shoot(sunlit(star, things=pane)) - shoot(sunlit(things=pane)))[..., 1] > 15
    assert cracks[47:49, 47:49].all()
    assert 0.01 < cracks.mean() < 0.2
