import numpy as np
import pytest

from tests.sim.arena import arena, fly, group, nose, only, player, run, speed, spin, ticks
from vrgame.frame.commands import Fly, Launch, Target
from vrgame.frame.snapshot import NOBODY, Happening, Outcome
from vrgame.maths.vector import FORWARD, angle_between
from vrgame.sim.autopilot import Autopilot
from vrgame.sim.weapons.damage import harm

FAR_AWAY = {"position": [0, 90_000, 0]}


def distance(ships, a, b):
    return float(np.linalg.norm(ships[a]["position"] - ships[b]["position"]))


@pytest.mark.parametrize("seed", range(4))
def test_a_raider_makes_passes_at_a_sitting_ship_and_never_rams_it(seed):
    world = arena(group("a", position=(0, 0, -1500)), seed=seed)
    player(world)["hull"] = 1e6
    gaps = np.array([distance(s.ships, 0, 1) for s in ticks(world, 80)])
    passes = np.count_nonzero((gaps[1:] < 250) & (gaps[:-1] >= 250))
    assert passes >= 4
    assert gaps.min() > 15
    assert world.state.systems[0]["attacker"] == world.state.ships[1]["handle"]


def test_a_raider_jinks_when_its_shield_is_hit_and_boosts_away_when_hurt():
    world = arena(group("a", position=(0, 0, -3000), rotation=[0, 180, 0]), place={"radius": 9000})
    raider = world.state.ships[1]
    run(world, 0.2)
    before = nose(raider)
    harm(world.state, 1, NOBODY, raider["shield"], NOBODY)
    run(world, 1.2)
    assert angle_between(nose(raider), before) > 0.3
    harm(world.state, 1, NOBODY, 0.7 * raider["hull"], NOBODY)
    assert (
        max(speed(s.ships[1]) for s in ticks(world, 4))
        > 1.3 * world.fleet.tables.kinds[1]["cruise"]
    )


def test_a_wingman_goes_for_the_foe_on_the_players_tail_before_a_nearer_one():
    world = arena(
        group("wing", "fighter", (60, 0, 0), side="friendly", escort="player"),
        group("tail", position=(0, 0, 600), attack=["player"]),
        group("idle", position=(500, 0, -100), attack=["far"], rotation=[0, -90, 0]),
        group("far", "freighter", (2500, 0, 0), side="neutral"),
    )
    run(world, 1.6)
    assert world.state.ships[1]["target"] == world.state.ships[2]["handle"]


def test_the_player_is_hunted_but_not_mobbed():
    world = arena(
        group("wing", "fighter", (0, 300, 0), side="friendly", count=3),
        group("a", position=(0, 0, -3000), count=6),
    )
    run(world, 3)
    hunters = np.count_nonzero(world.state.ships["target"] == player(world)["handle"])
    assert 1 <= hunters <= 2


def test_a_wingman_keeps_station_through_a_turn():
    world = arena(group("wing", "fighter", (30, 0, 20), side="friendly", escort="player"))
    run(world, 6, fly(move=(0, 0, -0.7), turn=(0, 0.3, 0)))
    run(world, 15, fly(move=(0, 0, -0.7)))
    assert distance(world.state.ships, 0, 1) == pytest.approx(36, abs=5)


@pytest.mark.parametrize("start", [(1200, 0, 0), (0, 1200, 0), (0, 0, 1200), (700, 10, -900)])
@pytest.mark.parametrize("ship", ["fighter", "bomber"])
def test_a_pilot_flies_round_a_carrier_that_lies_across_the_route(ship, start):
    route = [[-x for x in start]]
    world = arena(
        group("a", ship, start, side="friendly", route=route, depart=True),
        group("c", "carrier", (0, 0, 0), side="friendly"),
        player=FAR_AWAY,
    )
    assert list(run(world, 70)["what"]) == [Happening.DEPARTURE]


def test_two_pilots_on_one_line_pass_each_other():
    world = arena(
        group("a", "fighter", (0, 0, -900), side="friendly", route=[[0, 0, 900]]),
        group("b", "fighter", (0, 0, 900), side="friendly", route=[[0, 0, -900]]),
        player=FAR_AWAY,
    )
    assert min(distance(s.ships, 1, 2) for s in ticks(world, 25)) > 15
    assert world.state.ships[1]["position"] == pytest.approx((0, 0, 900), abs=70)
    assert speed(world.state.ships[1]) < 1


def test_bombers_wear_down_the_ship_that_they_are_sent_against():
    world = arena(
        group("c", "freighter", (0, 0, 0), side="neutral"),
        group("b", "bomber", (0, 0, -2000), count=3, attack=["c"], rotation=[0, 180, 0]),
        player=FAR_AWAY,
        objective=[{"protect": "c"}],
    )
    assert len(only(run(world, 90), Happening.COLLISION)) == 0
    assert world.outcome is Outcome.LOST


def test_a_frigate_closes_with_the_ship_it_is_sent_against_and_stops():
    world = arena(
        group("c", "freighter", (0, 0, 0), side="friendly"),
        group("f", "frigate", (0, 0, -1800), attack=["c"], rotation=[0, 180, 0]),
        player=FAR_AWAY,
    )
    world.state.ships[1]["hull"] = 1e6
    run(world, 80)
    assert 500 < distance(world.state.ships, 1, 2) < 900
    assert world.state.ships[1]["hull"] < 1e6


@pytest.mark.parametrize("position", [(0, 0, 900), (0, 900, 0), (0, -900, 0), (0, 0, 0)])
def test_the_autopilot_kills_a_target_straight_behind_above_below_or_on_top_of_it(position):
    world = arena(group("a", position=position), objective=[{"destroy": "a"}])
    pilot = Autopilot(world)
    while world.outcome is Outcome.RUNNING and world.tick < 90 * 60:
        world.step(pilot.commands())
    assert world.outcome is Outcome.WON
    for _ in range(600):
        world.step(pilot.commands())
    assert spin(player(world)) < 1, "with nobody left it comes to rest"
    assert speed(player(world)) < 1


def test_the_autopilot_only_sends_commands_and_keeps_the_hud_on_its_prey():
    world = arena(
        group("near", position=(0, 0, -900)),
        group("wanted", "frigate", (1500, 0, 0)),
        objective=[{"disarm": "wanted"}],
    )
    player(world)["target"] = world.state.ships[1]["handle"]
    pilot, sent = Autopilot(world), set()
    for _ in range(180):
        before = world.state_hash()
        commands = pilot.commands()
        assert world.state_hash() == before
        sent |= set(map(type, commands))
        world.step(commands)
    assert sent == {Fly, Target, Launch}
    assert player(world)["target"] == world.state.ships[2]["handle"]
    assert angle_between(nose(player(world)), FORWARD) > 1
