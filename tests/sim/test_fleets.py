import numpy as np
import pytest
from msgspec.structs import replace

from tests.sim.arena import arena, group, mounts_of, nose, only, run, shooting_range, ticks
from tests.sim.survey import play
from vrgame.content.level import Difficulty, load_level
from vrgame.content.skirmish import Skirmish, skirmish_level
from vrgame.frame.commands import Fly, Target
from vrgame.frame.snapshot import NOBODY, SLOTS, Happening, Outcome
from vrgame.maths.quaternion import rotate
from vrgame.maths.vector import RIGHT, ZERO, unit
from vrgame.sim.autopilot import Autopilot
from vrgame.sim.weapons.damage import harm
from vrgame.sim.world import World

FAR_AWAY = {"position": [0, 90_000, 0]}


class Gunner(Autopilot):
    """Turns to its foe, aims and fires as well as the autopilot does, and never moves."""

    def commands(self):
        sent = [c for c in super().commands() if isinstance(c, Fly | Target)]
        return [replace(c, move=ZERO, boost=False) if isinstance(c, Fly) else c for c in sent]


def outcomes(pilot_class, difficulty):
    level = skirmish_level(Skirmish(friends=4, enemies=4, asteroids=0, difficulty=difficulty)).level
    return [play(level, seed, pilot_class, 240).outcome for seed in range(10)]


def test_on_hard_a_pilot_who_only_aims_and_fires_loses_eight_seeds_of_ten():
    assert outcomes(Gunner, Difficulty.HARD).count(Outcome.LOST) >= 8


def test_the_autopilot_wins_a_skirmish_on_normal():
    assert outcomes(Autopilot, Difficulty.NORMAL).count(Outcome.WON) >= 8


@pytest.mark.parametrize("ships", [12, 30])
def test_no_friend_rams_a_player_who_waits_at_the_start_of_a_skirmish(ships):
    world = World(skirmish_level(Skirmish(friends=ships, enemies=ships)).level, 1)
    start = world.state.ships["position"][0].copy()
    run(world, 4)
    assert world.state.ships["position"][0] == pytest.approx(start, abs=0.1)


def test_cruisers_turn_side_on_and_trade_fire_while_a_corvette_screens():
    world = arena(
        group("a", "cruiser", (0, 0, 1400), side="friendly", attack=["b"]),
        group("b", "cruiser", (0, -1100, -1200), attack=["a"], rotation=[0, 180, 0]),
        group("screen", "corvette", (0, 200, 800), side="friendly", escort="a"),
        player=FAR_AWAY,
        attrition=0.1,
    )
    hits = only(run(world, 70), Happening.SHIELD_HIT, Happening.HULL_HIT)
    a, b, screen = world.state.ships[1:4]
    bearing = unit(b["position"] - a["position"])
    assert max(abs(nose(a) @ bearing), abs(nose(b) @ bearing)) < 0.35
    assert abs(np.array(rotate(a["orientation"], RIGHT)) @ bearing) > 0.95, "it heels to bear"
    assert min(np.count_nonzero(hits["other"] == ship["handle"]) for ship in (a, b)) > 10
    assert (screen["position"] - a["position"]) @ bearing > 400


def test_a_cruisers_shield_falls_with_its_generators_which_it_does_not_cover():
    world = shooting_range(group("a", "cruiser", (0, 0, -9000)))
    cruiser, shields = world.state.ships[1], []
    whole = cruiser["shield"]
    for mount in np.flatnonzero(mounts_of(world, 1)["generator"]):
        harm(world.state, 1, mount, mounts_of(world, 1)[mount]["health"], NOBODY)
        run(world, 8)
        shields.append(cruiser["shield"] / whole)
    assert shields == [0.5, 0.0]


def carrier_and_wing():
    return arena(
        group("c", "carrier", (0, 0, 0), rotation=[0, 90, 0]),
        group("wing", count=8, hangar="c"),
        player=FAR_AWAY,
        objective=[{"destroy": "wing"}],
    )


def test_a_carrier_launches_its_wing_one_by_one_and_clear_of_its_hull():
    world = carrier_and_wing()
    out = [np.count_nonzero(s.ships["handle"][2:] != NOBODY) for s in ticks(world, 7)]
    assert (out[0], max(np.diff(out)), out[-1]) == (1, 1, 8)
    assert world.state.ships["position"][2:, 0].max() < -200
    assert np.all(world.state.systems["hit_at"][2:] < 0), "none has touched anything"


def test_what_is_still_aboard_is_lost_with_the_carrier():
    world = carrier_and_wing()
    run(world, 1)
    assert world.snapshot().goals[0].done == 0
    harm(world.state, 1, NOBODY, 1e9, NOBODY)
    run(world, 3)
    assert world.snapshot().goals[0].done == 6


def test_each_class_picks_the_foe_that_its_job_names():
    world = arena(
        group("i", "interceptor", (-50, 0, 0), side="friendly"),
        group("f", "fighter", (50, 0, 0), side="friendly"),
        group("b", "bomber", (0, 80, 0), side="friendly"),
        group("raider", position=(0, 0, -3000)),
        group("bomber", "bomber", (0, 0, -4500)),
        group("corvette", "corvette", (900, 0, -4000)),
        group("cruiser", "cruiser", (-900, 0, -6000)),
        player=FAR_AWAY,
    )
    run(world, 1)
    assert list(world.state.ships["target"][1:4] % SLOTS) == [5, 4, 7]


@pytest.fixture(scope="module")
def armada():
    world = World(load_level("armada").level, 0)
    bolts = [len(snapshot.bolts) for snapshot in ticks(world, 16)]
    return world, bolts


def test_the_armada_is_in_the_thick_of_it_within_fifteen_seconds(armada):
    world, bolts = armada
    assert list(np.bincount(world.state.ships["side"])) == [1000, 1000, 1000]
    assert np.mean(bolts[-6 * 60 :]) > 1800


def test_a_squadron_takes_on_one_squadron(armada):
    world, _ = armada
    rows = world.roster.rows[world.roster.index["enemy-bombers"]]
    targets = world.state.ships["target"][rows][:110].reshape(-1, 5)
    assert np.mean(targets == targets[:, :1]) > 0.8
    assert len(set(targets[:, 0])) > 3


def test_a_small_and_level_share_of_a_crowd_thinks_in_each_tick(armada):
    world, _ = armada
    pilots = world.crew.pilots
    due = [np.count_nonzero((t + 7 * pilots["row"]) % pilots["pace"] == 0) for t in range(8)]
    assert max(due) < min(1.25 * min(due), len(pilots) / 4)
    hunted = world.state.ships["target"][1:]
    counts = np.bincount(hunted[hunted != NOBODY] % SLOTS, minlength=len(world.state.ships))
    assert list(world.state.systems["hunters"]) == list(counts)
