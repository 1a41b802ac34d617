import numpy as np
import pytest

from tests.sim.arena import arena, fly, group, player, run, shooting_range, speed
from vrgame.frame.commands import Bus, Direct, Divert, Duty
from vrgame.frame.snapshot import NOBODY
from vrgame.sim.weapons.damage import harm, remove
from vrgame.sim.wingmen import NO_MARK


def performance(bus):
    """Top speed, a bolt's damage, and the blows that the shield takes."""
    world = shooting_range()
    run(world, 6, Divert(0, 0, bus), fly(move=(0, 0, -1)))
    run(world, 0.1, fly(move=(0, 0, -1), fire=True))
    assert world.snapshot().player.bus is bus
    blows = 0
    while player(world)["shield"] > 0:
        harm(world.state, 0, NOBODY, 5.0, NOBODY)
        blows += 1
    return np.array([speed(player(world)), world.snapshot().bolts[0]["damage"], blows])


@pytest.mark.parametrize("bus", [Bus.ENGINES, Bus.WEAPONS, Bus.SHIELDS])
def test_power_to_one_system_is_taken_from_the_other_two(bus):
    ratios = performance(bus) / performance(Bus.BALANCED)
    assert ratios[bus - 1] > 1.25
    assert np.delete(ratios, bus - 1).max() < 0.9


def flight():
    world = arena(
        group("kestrel", "fighter", (40, 0, 0), side="friendly", escort="player"),
        group("near", position=(0, 0, -1200), attack=["far"]),
        group("far", "freighter", (0, 0, -9000), side="neutral"),
        group("marked", "frigate", (5000, 0, 0)),
    )
    player(world)["target"], player(world)["target_part"] = world.state.ships[4]["handle"], 4
    run(world, 1)
    assert world.state.ships[1]["target"] == world.state.ships[2]["handle"]
    return world


def test_a_wingman_attacks_the_very_part_that_the_player_has_marked_and_says_so():
    world = flight()
    run(world, 0.1, Direct(0, 0, Duty.ATTACK_MY_TARGET))
    wingman, snapshot = world.state.ships[1], world.snapshot()
    assert (wingman["target"], wingman["target_part"]) == (player(world)["target"], 4)
    assert (snapshot.message.speaker, snapshot.player.duty) == ("Kestrel", Duty.ATTACK_MY_TARGET)
    run(world, 0.1, Direct(0, 0, Duty.COVER_ME))
    assert wingman["target"] != player(world)["target"]


def test_a_wingman_breaks_off_to_form_up():
    world = flight()
    run(world, 3)
    run(world, 25, Direct(0, 0, Duty.FORM_UP))
    assert world.state.ships[1]["target"] == NOBODY
    assert world.state.ships[1]["position"] == pytest.approx((40, 0, 0), abs=15)


def test_a_wingman_will_not_attack_a_neutral_and_a_dead_one_does_not_answer():
    world = flight()
    player(world)["target"], player(world)["target_part"] = world.state.ships[3]["handle"], NOBODY
    run(world, 0.1, Direct(0, 0, Duty.ATTACK_MY_TARGET))
    assert (world.snapshot().message.text, world.snapshot().player.wingmen) == (NO_MARK, 1)
    assert world.state.ships[1]["target"] != player(world)["target"]
    remove(world.state, 1, 0)
    run(world, 0.1, Direct(0, 0, Duty.FORM_UP))
    assert (world.snapshot().message.text, world.snapshot().player.wingmen) == (NO_MARK, 0)
