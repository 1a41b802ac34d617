from tests.sim.arena import fly, group, shooting_range, ticks
from vrgame.frame.commands import Bus, Direct, Divert, Duty
from vrgame.modes.coach import SETTLED, Coach, Fighting, Lesson

FLYING = fly(move=(0.0, 0.0, -1.0), turn=(0.1, 0.0, 0.0), fire=True, boost=True)


def hint_after(world, coach, seconds, *shown):
    for snapshot in ticks(world, seconds):
        coach.watch((FLYING, *shown), snapshot)
    return coach.hint


def test_a_bomber_with_no_kill_is_told_how_to_launch_once_it_has_a_lock():
    world = shooting_range(group("a", "corvette", (0, 0, -1900)), player={"ship": "bomber"})
    coach = Coach(Fighting(world.fleet), str)
    assert hint_after(world, coach, 1) == ""
    assert hint_after(world, coach, 3) == str(Lesson.WARHEAD)


def test_power_and_then_wingmen_are_taught_after_a_few_kills_until_they_are_used():
    wingman = group("w", "fighter", (40, 0, 0), side="friendly", escort="player")
    world = shooting_range(wingman, group("a", position=(0, 0, -9000)))
    coach = Coach(Fighting(world.fleet), str)
    assert hint_after(world, coach, 1) == ""
    world.state.systems[0]["kills"] = SETTLED
    assert hint_after(world, coach, 1) == str(Lesson.POWER)
    assert hint_after(world, coach, 1, Divert(0, 0, Bus.ENGINES)) == str(Lesson.WINGMEN)
    assert hint_after(world, coach, 1, Direct(0, 0, Duty.FORM_UP)) == ""
