import math

import numpy as np
import pytest

from tests.sim.arena import (
    add_plate,
    arena,
    configure,
    fly,
    group,
    mounts_of,
    only,
    parts_of,
    player,
    run,
    shooting_range,
    speed,
    ticks,
    write_mod,
)
from vrgame.content.hulls import centre_of, sweep
from vrgame.frame.snapshot import NOBODY, TICK, Happening
from vrgame.maths.rays import MISS, lead
from vrgame.maths.vector import FORWARD, angle_between, unit, vec
from vrgame.sim.weapons.damage import harm

HITS = (Happening.SHIELD_HIT, Happening.HULL_HIT)


def crossing_target(*settings):
    """How many bolts land on a raider that crosses at 100 m/s, with the sight held on it."""
    world = shooting_range(group("a", position=(-50, 0, -400)))
    target = world.state.ships[1]
    target["velocity"], target["hull"] = (100, 0, 0), 1e6
    world.step(settings)
    aimed = (run(world, TICK, fly(aim=unit(target["position"]), fire=True)) for _ in range(70))
    return sum(len(only(events, *HITS)) for events in aimed)


def test_auto_aim_leads_a_target_that_the_pilot_only_points_at():
    assert crossing_target() >= 6
    assert crossing_target(configure(auto_aim=0.0)) == 0


@pytest.mark.parametrize(("strength", "helped"), [(0.3, False), (0.7, True)])
def test_the_strength_of_auto_aim_is_the_width_of_its_cone(strength, helped):
    world = shooting_range(group("a", position=(400 * math.tan(math.radians(4)), 0, -400)))
    events = run(world, 1, configure(auto_aim=strength), fly(fire=True))
    assert (len(only(events, *HITS)) > 0) == helped


def test_guns_follow_the_aim_as_far_as_their_gimbal_and_fixed_guns_do_not():
    world = arena()
    gimbal = world.fleet.tables.kinds[0]["gimbal"]
    shots = run(world, 0.5, fly(aim=(1, 0, 0), fire=True))
    assert angle_between(player(world)["aim"], FORWARD) == pytest.approx(gimbal)
    assert [angle_between(n, FORWARD) for n in shots["normal"]] == pytest.approx(
        [gimbal] * 5, abs=0.02
    )
    shots = run(world, 0.5, configure(fixed_guns=True))
    assert max(angle_between(n, FORWARD) for n in shots["normal"]) < 0.01


def test_a_shot_at_the_lead_marker_hits_whatever_the_shooters_own_velocity():
    world = shooting_range(group("a", position=(0, 0, -600)))
    world.state.systems[0]["drifting"] = True
    player(world)["velocity"], world.state.ships[1]["velocity"] = (-120, 40, 0), (60, 0, 20)
    aim = unit(lead((0, 0, -600), (180, -40, 20), world.fleet.tables.kinds[0]["bolt_speed"]))
    run(world, TICK, configure(auto_aim=0.0), fly(aim=aim, fire=True))
    assert len(only(run(world, 1, fly()), *HITS)) == 1


def test_held_guns_overheat_and_cool_but_bursts_do_not():
    world = arena()
    snapshots = list(ticks(world, 12, fly(fire=True)))
    hot = [bool(s.ships[0]["overheated"]) for s in snapshots]
    start = hot.index(True)
    end = hot.index(False, start)
    assert 4 < start * TICK < 8
    assert 1 < (end - start) * TICK < 3
    assert not any(len(s.events) for s in snapshots[start + 1 : end])
    run(world, 4, fly())
    for burst in range(40):
        assert not any(s.ships[0]["overheated"] for s in ticks(world, 1, fly(fire=burst % 2 == 0)))


def test_the_shield_falls_then_the_hull_then_the_ship_and_the_kill_is_counted():
    world = shooting_range(group("a"))
    victim = world.state.ships[1]["handle"]
    events = only(run(world, 3, fly(fire=True)), *HITS, Happening.DEATH)
    assert list(dict.fromkeys(events["what"])) == [*HITS, Happening.DEATH]
    assert set(events["ship"]) == {victim}
    assert set(events["other"]) == {player(world)["handle"]}
    assert world.snapshot().player.kills == 1
    assert world.state.ships[1]["handle"] == NOBODY


def test_a_shield_recharges_only_after_a_quiet_spell():
    world = arena(player={"armour": 2})
    full = player(world)["shield"]
    harm(world.state, 0, NOBODY, 50.0, NOBODY)
    run(world, 2)
    assert player(world)["shield"] == full - 25
    run(world, 10)
    assert player(world)["shield"] == full


def test_fire_passes_through_a_wingman_and_stops_harmlessly_on_the_carrier():
    world = shooting_range(
        group("wing", "fighter", (0, 0, -60), side="friendly"),
        group("home", "carrier", (0, 0, -600), side="friendly"),
    )
    before = world.state.ships[["hull", "shield"]].tolist()
    hits = only(run(world, 2, fly(fire=True)), *HITS)
    assert set(hits["ship"]) == {world.state.ships[2]["handle"]}
    assert world.state.ships[["hull", "shield"]].tolist() == before


@pytest.mark.parametrize("distance", [300.0, 311.0, 322.5])
def test_a_bolt_at_2_km_a_second_hits_a_10_cm_plate(home, distance):
    add_plate(home)
    world = shooting_range(group("wall", "plate", (0, 0, -distance)))
    run(world, TICK, fly(fire=True))
    world.state.bolts[0]["velocity"] = (0, 0, -2000)
    (hit,) = only(run(world, 1, fly()), *HITS)
    assert hit["position"][2] == pytest.approx(0.05 - distance)
    assert hit["normal"] == pytest.approx((0, 0, 1))


def test_a_turret_tracks_and_leads_a_passing_ship():
    world = shooting_range(group("f", "frigate", (0, -300, -300), skill=1.0, rotation=[0, 0, 0]))
    world.state.systems[0]["drifting"], player(world)["velocity"] = True, (25, 0, 0)
    events = run(world, 8)
    assert len(only(events, *HITS)) > 0.5 * len(only(events, Happening.SHOT)) > 5


@pytest.mark.parametrize("ship", ["frigate", "carrier", "bomber"])
def test_turrets_keep_to_their_arcs_and_never_fire_through_their_own_hull(ship):
    world = shooting_range(
        group("f", ship, (0, 0, 0), rotation=[0, 0, 0]), player={"position": [0, 0, 400]}
    )
    mounts, parts, state = mounts_of(world, 1), parts_of(world, 1), world.state
    turrets, shots = mounts["slew"] > 0, 0
    for tick in range(3000):
        around, up = tick * 0.006, 0.6 * math.sin(tick * 0.0043)
        player(world)["position"] = 400 * np.array(unit((math.sin(around), up, math.cos(around))))
        player(world)["shield"], before = 100, parts["pitch"].copy()
        for shot in only(run(world, TICK), Happening.SHOT):
            shots += 1
            path = vec(shot["position"]), vec(shot["normal"])
            blocked = sweep(state.fleet, state.ships[1], state.parts, *path, -0.5, shot["part"])
            assert blocked[0] == MISS
        low, high = mounts["elevation"][turrets].T
        assert ((low <= parts["pitch"][turrets]) & (parts["pitch"][turrets] <= high)).all()
        assert (abs(parts["pitch"] - before) <= mounts["slew"] * TICK + 1e-9).all()
    assert shots > 20


def test_a_turret_can_be_shot_off_and_then_is_silent():
    world = shooting_range(group("f", "frigate", (0, -130, -400), rotation=[0, 90, 0]))
    part = int(player(world)["target_part"])
    aim = unit(centre_of(world.state.fleet, world.state.ships[1], part))
    lost = only(run(world, 5, fly(aim=aim, fire=True)), Happening.PART_LOST)
    assert lost["part"][0] == part
    assert player(world)["target_part"] not in (part, NOBODY)
    shots = only(run(world, 4, fly()), Happening.SHOT)
    assert len(shots) > 0
    assert part not in shots["part"]


def test_a_frigate_with_no_engines_drifts():
    world = arena(group("f", "frigate", (0, 0, -5000), route=[[0, 0, -5200], [3000, 0, -5200]]))
    run(world, 1)
    for index, mount in enumerate(mounts_of(world, 1)):
        if mount["force"] and mount["health"]:
            harm(world.state, 1, index, mount["health"], NOBODY)
    frigate = world.state.ships[1]
    before = frigate["velocity"].copy()
    run(world, 20)
    assert speed(frigate) > 5
    assert frigate["velocity"] == pytest.approx(before)
    assert not frigate["thrust"].any()


def test_the_bolt_table_holds_the_fastest_gun_with_the_longest_range(home):
    write_mod(
        home,
        {
            "parts/hose": 'title = "Hose"\nmass = 1\n'
            "gun = { damage = 1, speed = 100, rate = 60, range = 2000 }",
            "ships/hose": 'title = "Hose"\nrole = "fighter"\npart = [{ id = "a", part = "hose", '
            'mirror = true }, { id = "b", part = "fighter-seat" }]',
        },
    )
    world = arena(player={"ship": "hose"})
    most = 0
    world.step([fly(fire=True)])
    for _ in range(1300):
        world.step(())
        most = max(most, world.state.clock[0]["bolts"])
    assert 2400 <= most <= len(world.state.bolts)
