"""Effects in a fleet battle: what is far, what is too many, and what fleets fire."""

import numpy as np
import pytest

from tests.present.theatre import Theatre
from vrgame.content.fields import Side
from vrgame.frame.scene import Shape
from vrgame.frame.snapshot import BOLT, TICK, Happening, Munition
from vrgame.frame.view import View
from vrgame.maths.frustum import Frustum
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees, rotate, unrotate
from vrgame.maths.vector import ZERO
from vrgame.present.effects.canvas import MAX_SPRITES
from vrgame.present.effects.cues import Cue
from vrgame.present.effects.sight import BUDGET


@pytest.fixture
def theatre():
    return Theatre()


def sprites_of(theatre, *shapes):
    sprites = theatre.shown().sprites
    return sprites[np.isin(sprites["shape"], shapes)]


def scatter_bolts(theatre, count, metres):
    theatre.bolts = np.zeros(count, BOLT)
    theatre.bolts["position"] = np.random.default_rng(1).uniform(-metres, metres, (count, 3))
    theatre.bolts["age"], theatre.bolts["life"], theatre.bolts["damage"] = 0.5, 9.0, 7.0
    theatre.run(TICK)


def test_a_receding_ships_engines_become_one_glow_with_no_jump_in_brightness(theatre):
    ship, glows = theatre.ship("raider", ZERO, thrust=(0, 0, -1)), []
    for metres in range(400, 2000, 10):
        ship["position"] = (0, 0, -metres)
        glows.append(sprites_of(theatre, Shape.GLOW)["colour"].sum())
    assert len(sprites_of(theatre, Shape.GLOW, Shape.PLUME)) == 1
    assert np.abs(np.diff(glows)).max() < 0.05 * min(glows)


def test_far_off_a_light_bolt_dims_and_a_heavy_one_stands_out(theatre):
    for metres, damage in ((1000, 7), (30_000, 7), (30_000, 110)):
        theatre.bolt((0, 0, -metres), (900, 0, 0), damage=damage)
    theatre.run(TICK)
    bolts = sprites_of(theatre, Shape.BOLT)
    light, near, heavy = bolts[np.lexsort((bolts["position"][:, 2], bolts["radius"]))]
    assert 3 * light["colour"][0] < near["colour"][0] == heavy["colour"][0]
    assert abs(heavy["stretch"][0]) > 2 * abs(light["stretch"][0])


@pytest.mark.parametrize("turn", [(0, 0, 0), (30, 140, 20)])
def test_all_that_either_eye_sees_is_kept_and_most_of_the_rest_is_left_out(theatre, turn):
    scatter_bolts(theatre, 4000, 4000)
    theatre.seat = Pose(ZERO, from_degrees((10, -50, 0)))
    heads = [Pose(ZERO, from_degrees(turn)) @ Pose(ZERO, from_degrees((0, y, 0))) for y in (8, -8)]
    views = [View(head, Frustum(-1.3, 0.9, -1.1, 1.0)) for head in heads]
    sprites = theatre.effects.show(theatre.moment(), True, views).sprites
    kept = {row.tobytes() for row in sprites["position"][sprites["shape"] == Shape.BOLT]}
    places = theatre.bolts["position"]
    for head in heads:
        x, y, z = unrotate((theatre.seat @ head).orientation, places.T)
        seen = (1.3 * z < x) & (x < -0.9 * z) & (1.1 * z < y) & (y < -z)
        assert seen.sum() > 300 and all(p.tobytes() in kept for p in places[seen].astype("f4"))
    assert len(kept) < 2000


def test_a_furball_overflows_no_table_and_settles_to_its_budget(theatre):
    scatter_bolts(theatre, 12_000, 280)
    theatre.bolts["position"][:, 2] -= 320
    theatre.bolt((3, 0, -20), ZERO)
    theatre.run(TICK)
    first = theatre.shown()
    near = first.sprites[first.far :]
    assert len(near) < MAX_SPRITES and [3, 0, -20] in near["position"].tolist()
    counts = [len(shown.sprites) - shown.far for shown in (theatre.shown() for _ in range(300))]
    assert counts[-1] < 1.5 * BUDGET


def test_a_trail_follows_a_curve_unbroken_and_ends_with_its_missile(theatre):
    theatre.launch(Munition.MISSILE, (0, 0, -100), (200, 0, 0))
    for _ in range(60):
        turned = rotate(from_degrees((0, 1.5, 0)), theatre.ordnance["velocity"][0])
        theatre.ordnance["velocity"] = turned
        theatre.run(TICK)
    assert theatre.fleet.model_names[theatre.shown().instances["model"][0]] == "missile"
    theatre.ordnance = theatre.ordnance[:0]
    theatre.run(1.0)
    trail = theatre.emitted(Cue.TRAIL_MISSILE)
    ends = trail["position"] + trail["velocity"] * trail["span"][:, None]
    assert trail["span"].sum() == pytest.approx(1.0)
    assert np.linalg.norm(trail["position"][1:] - ends[:-1], axis=1).max() < 1.0


def test_a_torpedo_glows_larger_than_a_missile_in_its_sides_colour(theatre):
    for what in (Munition.MISSILE, Munition.TORPEDO):
        theatre.launch(what, (0, 0, -800), (50, 0, 0), Side.ENEMY)
    theatre.run(0.5)
    missile, torpedo = sprites_of(theatre, Shape.GLOW)
    assert torpedo["radius"] > 2 * missile["radius"] and torpedo["colour"].argmax() == 2


def test_a_struck_rock_gives_dust_and_chips_and_never_burns(theatre):
    rock = theatre.ship("asteroid-medium", (0, 0, -150), side=Side.NEUTRAL, hull=0.01)
    theatre.happen(Happening.HULL_HIT, rock, size=7)
    theatre.run(0.5)
    chips = theatre.shown().instances
    assert {theatre.fleet.model_names[model] for model in chips["model"]} == {"asteroid-medium"}
    assert chips["scale"].max() < 0.1 and len(sprites_of(theatre, Shape.PLUME)) == 0
    assert theatre.emitted(*Cue)["effect"].tolist() == [Cue.IMPACT_ROCK]


def test_a_dead_cruiser_holds_together_through_its_chain_then_parts_slowly_burning(theatre):
    ship = theatre.ship("cruiser", (0, 0, -1200))
    kind, spreads = theatre.fleet.tables.kinds[ship["kind"]], []
    theatre.happen(Happening.DEATH, ship)
    for seconds in (3, 6, 6):
        theatre.run(seconds)
        pieces = theatre.shown().instances
        sections = pieces[np.isin(pieces["model"], kind["section_model"][: kind["sections"]])]
        assert len(sections) == 4
        spreads.append(np.ptp(sections["position"], axis=0).max())
    assert spreads[0] < 1e-6 and 20 < spreads[1] < spreads[2] < kind["radius"]
    assert len({turn.tobytes() for turn in sections["orientation"]}) == 4
    (flash,) = theatre.emitted(Cue.BREAK_UP)
    assert flash["size"] == pytest.approx(kind["radius"]) and 3 < flash["start"] < 6
    fires = theatre.emitted(Cue.FIRE_HULK)
    assert len(set(fires["seed"])) == 6 and fires["start"].min() >= flash["start"]
