import numpy as np
import pytest

from tests.sim.arena import arena, fly, group, only, player, run, shooting_range, ticks
from vrgame.frame.commands import Launch, Store
from vrgame.frame.encoding import encode_snapshot
from vrgame.frame.snapshot import NOBODY, Happening, Munition

WARHEAD, DECOY = Launch(0, 0, Store.WARHEAD), Launch(0, 0, Store.DECOY)
HITS = (Happening.SHIELD_HIT, Happening.HULL_HIT)
FAR_AWAY = {"position": [0, 90_000, 0]}


def lock(world):
    return world.snapshot().player.lock


def test_a_lock_builds_on_a_target_ahead_and_is_lost_when_it_slips_aside():
    world = shooting_range(group("a", position=(0, 0, -900)))
    run(world, 0.7)
    assert lock(world) == pytest.approx(0.5, abs=0.05)
    run(world, 1)
    assert lock(world) == 1.0
    world.state.ships[1]["position"] = (900, 0, -900)
    run(world, 0.8)
    assert lock(world) == 0.0


@pytest.mark.parametrize(
    ("ship", "position"), [("fighter", (0, 0, -2500)), ("bomber", (0, 0, -900))]
)
def test_nothing_locks_beyond_its_range_and_no_torpedo_on_a_small_craft(ship, position):
    world = shooting_range(group("a", position=position), player={"ship": ship})
    run(world, 4)
    assert lock(world) == 0.0


@pytest.mark.parametrize(("wait", "deaths"), [(1.5, 1), (0.1, 0)])
def test_a_missile_kills_a_crossing_raider_only_if_it_was_locked(wait, deaths):
    world = shooting_range(group("a", position=(-200, 0, -900)))
    world.state.ships[1]["velocity"] = (110, 0, 0)
    run(world, wait)
    events = run(world, 7, WARHEAD)
    assert len(only(events, Happening.DEATH)) == deaths == world.snapshot().player.kills
    assert list(only(events, Happening.LAUNCH)["size"]) == [Munition.MISSILE]
    assert len(only(events, Happening.BURST)) == 1
    assert len(world.snapshot().ordnance) == 0


def test_a_rack_fires_no_faster_than_it_reloads_and_runs_out():
    world = shooting_range()
    carried = world.snapshot().player.warheads
    launches = [len(only(run(world, 0.5, WARHEAD), Happening.LAUNCH)) for _ in range(30)]
    assert launches[:4] == [1, 0, 0, 1]
    assert sum(launches) == carried > 0
    assert world.snapshot().player.warheads == 0


def missile_hits(seed, *answer):
    world = shooting_range(
        group("a", position=(0, 0, 1300), rotation=[0, 0, 0], ordnance=True), seed=seed
    )
    world.state.ships[1]["target"] = player(world)["handle"]
    run(world, 1.8, fly(move=(0, 0, -0.5)))
    world.arsenal.racks[1]["launch"] = True
    run(world, 2.5)
    assert list(world.snapshot().ordnance["target"]) == [player(world)["handle"]]
    return len(only(run(world, 5, *answer), *HITS))


def test_a_decoy_draws_off_most_missiles_but_not_all():
    assert sum(missile_hits(seed) for seed in range(3)) == 3
    assert 0 < sum(missile_hits(seed, DECOY) for seed in range(20)) <= 8


def torpedo_run(*defenders, gunfire=False):
    """A bomber sends one torpedo at a freighter; the player lies in its way, off to one side."""
    world = shooting_range(
        group("b", "bomber", (0, 0, -1800), rotation=[0, 180, 0], ordnance=True),
        group("c", "freighter", (0, 0, 150), side="friendly"),
        *defenders,
        player={"position": [3, -3, 0]} if gunfire else FAR_AWAY,
    )
    world.state.ships[1]["target"] = world.state.ships[2]["handle"]
    world.state.systems[1]["armour"] = 1e9
    run(world, 2.8)
    world.arsenal.racks[1]["launch"] = True
    run(world, 8)
    events = run(world, 9, fly(fire=gunfire))
    bursts = only(events, Happening.BURST)
    return world, bursts[bursts["ship"] == world.state.ships[1]["handle"]]


def test_one_torpedo_sinks_a_freighter():
    world, bursts = torpedo_run()
    assert list(bursts["other"]) == [NOBODY]
    assert world.state.ships[2]["handle"] == NOBODY


def test_the_player_can_shoot_a_torpedo_down():
    world, bursts = torpedo_run(gunfire=True)
    assert list(bursts["other"]) == [player(world)["handle"]]
    assert world.state.ships[2]["handle"] != NOBODY


def test_a_corvettes_flak_stops_a_torpedo():
    world, bursts = torpedo_run(group("screen", "corvette", (0, -120, -300), side="friendly"))
    assert list(bursts["other"]) == [world.state.ships[3]["handle"]]
    assert world.state.ships[2]["handle"] != NOBODY


def test_flak_harms_a_foe_near_its_bursts_and_no_friend():
    world = shooting_range(
        group("screen", "corvette", (0, 0, 0), side="friendly"),
        group("foe", "bomber", (0, 500, 0)),
        group("friend", "fighter", (16, 500, 0), side="friendly"),
        player=FAR_AWAY,
    )
    world.state.turrets["ready"] = 1 << 30
    events = run(world, 8)
    assert len(only(events, Happening.BURST)) > 3
    assert set(only(events, *HITS)["ship"]) == {world.state.ships[2]["handle"]}


def test_an_interceptor_hunts_down_a_torpedo():
    world = arena(
        group("b", "bomber", (0, 0, -2000), rotation=[0, 180, 0], ordnance=True, attack=["c"]),
        group("c", "freighter", (0, 0, 0), side="friendly"),
        group("i", "interceptor", (150, 0, -100), side="friendly", skill=0.8),
        player=FAR_AWAY,
    )
    world.state.systems[1]["armour"], world.crew.pilots[0]["next_launch"] = 1e9, 0
    assert world.state.ships[3]["handle"] in only(run(world, 18), Happening.BURST)["other"]


def melee(seed, ordnance=True):
    return arena(
        group("a", count=8, spread=400, position=(0, 0, -1500), ordnance=ordnance, skill=0.6),
        group("b", "fighter", count=8, spread=400, side="friendly", ordnance=ordnance),
        group("c", "corvette", (0, -600, 0), side="friendly"),
        player=FAR_AWAY,
        attrition=0.1,
        seed=seed,
    )


def test_pilots_launch_missiles_drop_decoys_and_shift_power_only_if_the_level_arms_them():
    world, buses = melee(0), set()
    launched = set()
    for snapshot in ticks(world, 30):
        launched |= set(snapshot.ordnance["what"])
        buses |= set(world.state.systems["bus"])
    assert launched == {Munition.MISSILE, Munition.DECOY}
    assert len(buses) > 1
    assert len(only(run(melee(0, ordnance=False), 30), Happening.LAUNCH)) == 0


def test_a_capture_restores_with_ordnance_in_flight():
    world, other = melee(1), melee(2)
    next(s for s in ticks(world, 30) if np.any(s.ordnance["target"] != NOBODY))
    other.restore(world.capture())
    assert encode_snapshot(other.snapshot()) == encode_snapshot(world.snapshot())
    assert run(world, 8).tobytes() == run(other, 8).tobytes()
    assert other.state_hash() == world.state_hash()
