"""Effects in a fleet battle: what is far, what is too many, and what fleets fire."""

import numpy as np
import pytest

from tests.present.theatre import Theatre
from vrgame.content.fields import Side
from vrgame.frame.input import View
from vrgame.frame.scene import Shape
from vrgame.frame.snapshot import BOLT, NOBODY, TICK, Happening, Munition
from vrgame.maths.frustum import Frustum
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees, rotate, unrotate
from vrgame.maths.vector import ZERO
from vrgame.present.effects import trails
from vrgame.present.effects.canvas import MAX_SPRITES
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


def test_a_far_kill_is_one_ball_of_fire_and_a_near_one_is_many():
    counts = []
    for metres in (100, 6000):
        theatre = Theatre()
        theatre.happen(Happening.DEATH, theatre.ship("raider", (0, 0, -metres)))
        theatre.run(0.5)
        counts.append(len(sprites_of(theatre, Shape.FIRE)))
    assert counts[0] > 30 and counts[1] == 1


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
    for _ in range(400):
        theatre.happen(
            Happening.BURST, theatre.ships[0], size=16, part=NOBODY, position=(0, 0, -250)
        )
    theatre.run(0.3)
    theatre.bolt((3, 0, -20), ZERO)
    theatre.run(TICK)
    first = theatre.shown().sprites
    assert len(first) < MAX_SPRITES and Shape.BOLT in first["shape"]
    counts = [len(theatre.shown().sprites) for _ in range(300)]
    assert counts[-1] < 1.5 * BUDGET


def test_a_trail_follows_a_curve_unbroken_through_a_rebase_and_outlives_its_missile(theatre):
    theatre.launch(Munition.MISSILE, (0, 0, -100), (200, 0, 0))
    for _ in range(60):
        theatre.ordnance["velocity"] = rotate(
            from_degrees((0, 1.5, 0)), theatre.ordnance["velocity"][0]
        )
        theatre.run(TICK)
    assert theatre.fleet.model_names[theatre.shown().instances["model"][0]] == "missile"
    end, theatre.ordnance = theatre.ordnance["position"][0], theatre.ordnance[:0]
    theatre.origin.follow((900.0, 0.0, -900.0))
    theatre.run(1.0)
    trail = sprites_of(theatre, Shape.TRAIL)[::-1]
    heads = trail["position"] + theatre.origin.position
    tails = heads + trail["stretch"]
    assert len(trail) > 10 and np.abs(tails[1:] - heads[:-1]).max() < 1e-3
    assert tails[0] == pytest.approx((0, 0, -100), abs=1e-3)
    assert heads[-1] == pytest.approx(end, abs=1e-3)
    theatre.run(trails.SECONDS)
    assert len(sprites_of(theatre, Shape.TRAIL)) == 0


def test_each_of_many_missiles_keeps_its_own_trail_however_the_table_is_ordered(theatre):
    for lane in range(300):
        theatre.launch(Munition.MISSILE, (lane, 0, -100), (0, 0, -200))
    for _ in range(20):
        theatre.ordnance = np.roll(theatre.ordnance, 7)
        theatre.run(TICK)
    stretches = sprites_of(theatre, Shape.TRAIL)["stretch"]
    assert not stretches[:, 0].any()
    assert stretches[:, 2].sum() == pytest.approx(300 * 200 * 20 * TICK, rel=1e-3)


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
    assert chips["scale"].max() < 0.1 and len(sprites_of(theatre, Shape.SMOKE)) > 3
    assert len(sprites_of(theatre, Shape.FIRE, Shape.PLUME)) == 0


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
    assert len(sprites_of(theatre, Shape.FIRE)) > 60
