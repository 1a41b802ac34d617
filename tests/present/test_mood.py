"""The music's mood, on the real world."""

from dataclasses import replace
from itertools import groupby

import pytest

from vrgame.app.plan import Pilot, Plan
from vrgame.app.session import Session
from vrgame.content.level import load_level
from vrgame.content.music.mood import Mood
from vrgame.frame.music import Music
from vrgame.frame.snapshot import TICK_RATE, Outcome
from vrgame.present.mood import Moods


def begin(level, pilot=Pilot.AUTO):
    session = Session(load_level(level), Plan(pilot=pilot), 1000.0)
    return session, Moods(session.latest)


def spells(level, seconds, pilot=Pilot.AUTO):
    """Each mood in turn, with its seconds."""
    (session, moods), felt = begin(level, pilot), []
    while not session.decided and len(felt) < seconds * TICK_RATE:
        session.tick()
        moods.notice(session.latest)
        felt.append(moods.mood)
    return [(mood, len(list(ticks)) / TICK_RATE) for mood, ticks in groupby(felt)]


def test_the_mission_rises_from_calm_to_battle_falls_between_fights_and_never_flaps():
    felt = spells("first-contact", 160)
    moods = [mood for mood, _ in felt]
    assert moods[:3] == [Mood.CALM, Mood.TENSION, Mood.BATTLE]
    assert moods.count(Mood.BATTLE) > 1
    assert all(seconds >= 3 for _, seconds in felt[:-1])


def test_a_won_fight_ends_in_victory():
    assert [mood for mood, _ in spells("picket", 120)][-2:] == [Mood.BATTLE, Mood.VICTORY]


def test_a_pilot_who_never_fires_is_in_battle_when_fired_on():
    assert Mood.BATTLE in dict(spells("picket", 60, Pilot.IDLE))


def test_a_pause_lowers_the_music_and_the_main_menu_does_not():
    session, moods = begin("first-contact")
    assert moods.music(flying=False) == Music(Mood.CALM, lowered=False)
    session.tick()
    moods.notice(session.latest)
    assert moods.music(flying=False).lowered and not moods.music(flying=True).lowered


@pytest.mark.parametrize(
    ("outcome", "mood"), [(Outcome.WON, Mood.VICTORY), (Outcome.LOST, Mood.DEFEAT)]
)
def test_the_debrief_keeps_the_ending_at_full_volume(outcome, mood):
    session, moods = begin("picket")
    moods.notice(replace(session.latest, outcome=outcome))
    assert moods.music(flying=False) == Music(mood, lowered=False)
