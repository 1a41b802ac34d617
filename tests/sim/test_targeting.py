from tests.sim.arena import arena, group, parts_of, player, run, shooting_range
from vrgame.frame.commands import Pick, Select, Target
from vrgame.frame.snapshot import NOBODY, SLOTS, TICK
from vrgame.maths.vector import FORWARD, unit
from vrgame.sim.weapons.damage import harm


def field(**more):
    return shooting_range(
        group("ahead", position=(0, 0, -2000)),
        group("beside-it", position=(200, 0, -2000)),
        group("behind", position=(0, 0, 1500)),
        group("trader", "freighter", (1000, 0, 0), side="neutral"),
        group("frigate", "frigate", (0, 4000, 0)),
        **more,
    )


def targeted(world):
    handle = player(world)["target"]
    return None if handle == NOBODY else world.level.group_names[handle % SLOTS - 1]


def press(world, pick, look=FORWARD):
    run(world, TICK, Target(0, 0, pick, look))
    return targeted(world)


def test_ahead_picks_what_the_pilot_looks_at_and_repeats_cycle():
    world = field()
    assert [press(world, Pick.AHEAD) for _ in range(3)] == ["ahead", "beside-it", "ahead"]
    assert press(world, Pick.AHEAD, unit((1, 0.1, 0))) == "trader"
    assert press(world, Pick.AHEAD, (0, -1, 0)) == "trader", "empty space keeps the target"


def test_nearest_goes_outwards_and_starts_again_after_a_pause():
    world = field()
    press(world, Pick.AHEAD)
    assert [press(world, Pick.NEAREST_ENEMY) for _ in range(3)] == ["behind", "ahead", "beside-it"]
    run(world, 3)
    assert press(world, Pick.NEAREST_ENEMY) == "behind"


def test_attacker_picks_who_is_shooting_rather_than_who_is_near():
    world = arena(
        group("hunter", position=(0, 0, 600), attack=["player"], skill=1.0),
        group("bystander", "freighter", (0, 0, -200)),
    )
    assert targeted(world) == "bystander"
    run(world, 2)
    assert press(world, Pick.ATTACKER) == "hunter"


def test_next_subsystem_finds_a_ship_that_has_some_and_visits_each():
    world, seen = field(), []
    for _ in range(10):
        assert press(world, Pick.NEXT_SUBSYSTEM) == "frigate"
        seen.append(player(world)["target_part"])
    assert len(set(seen)) == 9
    assert seen[0] == seen[-1]
    assert (parts_of(world, 5)["health"][seen] > 0).all()


def test_when_the_target_dies_the_next_is_one_that_an_objective_names():
    world = field(objective=[{"destroy": "ahead"}, {"destroy": "beside-it"}])
    assert targeted(world) == "ahead"
    harm(world.state, 1, NOBODY, 1e6, NOBODY)
    run(world, 0.25)
    assert targeted(world) == "beside-it"


def test_the_objective_is_what_must_be_destroyed_and_then_what_must_be_protected():
    world = field(objective=[{"protect": "trader"}, {"destroy": "frigate"}])
    press(world, Pick.AHEAD)
    assert [press(world, Pick.OBJECTIVE) for _ in range(3)] == ["frigate", "trader", "frigate"]


def test_a_ship_is_selected_by_its_handle_and_a_handle_of_nothing_keeps_the_target():
    world = field()
    trader, own = int(world.state.ships[4]["handle"]), int(player(world)["handle"])
    for handle in (trader, own, NOBODY, -7, SLOTS - 1, trader + SLOTS, 1 << 63):
        run(world, TICK, Select(0, 0, handle))
        assert targeted(world) == "trader"


def test_no_pick_fails_in_an_empty_sky():
    world = arena()
    assert [press(world, pick) for pick in Pick] == [None] * len(Pick)
