from functools import cache

import msgspec
import pytest

from tests.sim.survey import Idle, Novice, play
from vrgame.content.level import load_level
from vrgame.frame.snapshot import Outcome
from vrgame.sim.autopilot import Autopilot


@cache
def runs(pilot_class, seeds):
    return [play(load_level("first-contact").level, seed, pilot_class) for seed in range(seeds)]


def wins(pilot_class, seeds=10):
    return [notes for notes in runs(pilot_class, seeds) if notes.outcome is Outcome.WON]


def flown():
    return runs(Autopilot, 10)


def test_the_autopilot_wins_eight_seeds_of_ten_in_five_to_eight_minutes():
    assert sum(300 <= notes.seconds <= 480 for notes in wins(Autopilot)) >= 8


def test_an_idle_player_always_loses_though_the_wingmen_score():
    assert {notes.outcome for notes in runs(Idle, 10)} == {Outcome.LOST}
    assert sum(notes.wingman_kills for notes in runs(Idle, 10)) >= 10


def test_wingmen_score_but_leave_most_kills_to_the_player():
    assert min(notes.wingman_kills for notes in wins(Autopilot)) > 0
    assert 1.5 * sum(n.wingman_kills for n in flown()) < sum(n.player_kills for n in flown())


def test_the_carrier_is_lost_without_the_player_even_if_nothing_distracts_its_defence():
    level = load_level("first-contact").level
    absent = msgspec.structs.replace(level.player, position=(0.0, 90_000.0, 0.0))
    groups = tuple(
        msgspec.structs.replace(group, escort="carrier") if group.escort == "player" else group
        for group in level.group
    )
    place = msgspec.structs.replace(level.place, radius=None)
    level = msgspec.structs.replace(level, player=absent, group=groups, place=place)
    assert play(level, 0, Idle).outcome is Outcome.LOST


def test_enemies_get_on_the_players_tail():
    assert sum(notes.tailed >= 2 for notes in flown()) >= 7


def test_no_duel_circles_for_twenty_seconds():
    assert 0 < max(notes.longest_circle for notes in flown() + runs(Idle, 10)) < 20


def test_under_two_percent_of_deaths_are_collisions():
    everything = flown() + runs(Idle, 10)
    assert sum(n.collision_deaths for n in everything) < 0.02 * sum(n.deaths for n in everything)


def test_the_player_travels_kilometres_and_freighters_pass_through():
    assert min(notes.rebases for notes in flown()) >= 10
    assert min(notes.departures for notes in flown()) >= 2


def test_a_novice_has_a_kill_within_a_minute_and_mostly_wins():
    assert max(notes.first_kill for notes in flown() + runs(Novice, 4)) < 60
    assert len(wins(Novice, 4)) >= 3


@pytest.mark.parametrize("seed", range(3))
def test_the_autopilot_wins_the_picket(seed):
    assert play(load_level("picket").level, seed, Autopilot, 240).outcome is Outcome.WON
