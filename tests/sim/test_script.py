from tests.sim.arena import arena, group, mounts_of, only, run, shooting_range, ticks
from vrgame.frame.snapshot import NOBODY, TICK, Happening, Outcome
from vrgame.sim.weapons.damage import harm

FAR = (0, 0, -9000)


def kill(world, row):
    harm(world.state, row, NOBODY, 1e9, NOBODY)
    run(world, 0.25)


def flying(world):
    return list(world.state.ships["handle"] != NOBODY)


def test_a_wave_arrives_on_its_delay_after_the_last_is_thinned():
    when = {"destroyed": "a", "left": 1, "delay": 2}
    world = shooting_range(group("a", count=2), group("b", position=FAR, when=when))
    run(world, 5)
    kill(world, 1)
    assert len(run(world, 1.5)) == 0
    (arrival,) = run(world, 1)
    assert (arrival["what"], arrival["ship"]) == (Happening.ARRIVAL, world.state.ships[3]["handle"])


def test_a_wave_comes_at_its_latest_time_whatever_has_happened():
    world = shooting_range(
        group("a"), group("b", position=FAR, when={"destroyed": "a", "latest": 3})
    )
    assert list(only(run(world, 5), Happening.ARRIVAL)["tick"]) == [180]


def test_a_group_that_has_yet_to_arrive_is_not_counted_as_destroyed():
    world = shooting_range(
        group("a"),
        group("b", position=FAR, when={"delay": 5}),
        objective=[{"destroy": "a"}, {"destroy": "b", "text": "Get b"}],
    )
    kill(world, 1)
    assert [goal.outcome for goal in world.snapshot().goals] == [Outcome.WON]
    run(world, 10)
    assert [goal.text for goal in world.snapshot().goals] == ["Get b"]
    assert world.outcome is Outcome.RUNNING
    kill(world, 2)
    assert world.outcome is Outcome.WON


def test_turrets_and_engines_are_counted_off_and_the_frigate_need_not_die():
    world = shooting_range(
        group("f", "frigate", FAR), objective=[{"disarm": "f"}, {"disable": "f"}]
    )
    assert [(goal.done, goal.total) for goal in world.snapshot().goals] == [(0, 6), (0, 3)]
    for index, mount in enumerate(mounts_of(world, 1)):
        if mount["health"]:
            assert world.outcome is Outcome.RUNNING
            harm(world.state, 1, index, mount["health"], NOBODY)
            run(world, 0.25)
    assert [(goal.done, goal.total) for goal in world.snapshot().goals] == [(6, 6), (3, 3)]
    assert world.outcome is Outcome.WON
    assert flying(world) == [True, True]


def test_losing_what_is_protected_loses_and_the_outcome_stays_while_the_world_goes_on():
    world = shooting_range(
        group("home", "carrier", FAR, side="friendly", title="Meridian"),
        group("a"),
        objective=[{"protect": "home"}, {"destroy": "a"}],
    )
    kill(world, 1)
    kill(world, 2)
    snapshot = world.snapshot()
    assert (snapshot.outcome, snapshot.verdict) == (Outcome.LOST, "Meridian was destroyed")
    assert snapshot.tick == 30


def test_the_players_death_loses():
    world = arena()
    kill(world, 0)
    assert world.outcome is Outcome.LOST


def test_a_ship_that_departs_is_safe_if_protected_and_has_got_away_if_hunted():
    trader = group("t", "freighter", side="neutral", route=[[0, 0, -700]], depart=True)
    for task, outcome in (("protect", Outcome.WON), ("destroy", Outcome.LOST)):
        world = arena(trader, objective=[{task: "t"}])
        assert list(run(world, 8)["what"]) == [Happening.DEPARTURE]
        assert world.outcome is outcome


def test_radio_lines_wait_their_turn_and_the_dead_say_nothing():
    world = shooting_range(
        group("wing", "fighter", side="friendly"),
        radio=[
            {"text": "One"},
            {"text": "Unsaid", "speaker": "wing"},
            {"text": "Two", "when": {"damaged": "wing"}},
        ],
    )
    kill(world, 1)
    heard = dict.fromkeys(snapshot.message for snapshot in ticks(world, 15))
    assert [(m.text, m.tick * TICK) for m in heard] == [("One", 0), ("Two", 4)]
