from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from msgspec import structs

from tests.app.rig import group, level
from vrgame.app.plan import Pilot, Plan
from vrgame.app.session import Session
from vrgame.content.fields import Side
from vrgame.content.level import load_level
from vrgame.content.sounds.signals import SAMPLE_RATE
from vrgame.content.speech.topics import WARNINGS, Topic
from vrgame.frame.commands import Duty
from vrgame.frame.snapshot import (
    EVENT,
    NOBODY,
    ORDNANCE,
    TICK,
    Boundary,
    Happening,
    Message,
    Outcome,
)
from vrgame.present.speech.director import Director
from vrgame.sim.wingmen import ANSWERS
from vrgame.sim.world import World

LONG = "Our jump drive is cold, Lead. Your flight is all we have."
SHORT = "Its guns are silent."


class Stage:
    """A real level's first snapshot, altered and shown to the director tick after tick."""

    def __init__(self, *wingmen):
        wing = [
            group(name, "fighter", "friendly", (40 * n, 30, 0), 'escort = "player"')
            for n, name in enumerate(wingmen)
        ]
        loaded = level(*wing, group("foe", "raider", "enemy", (0, 0, -900)))
        world = World(loaded.level, 0)
        first, self.kinds = world.snapshot(), world.fleet.tables.kinds
        self.now = replace(first, events=first.events[:0])
        self.own, *self.wing, self.foe = self.now.ships
        self.director, self.turns = Director(loaded.level, self.kinds, self.now), []

    def wait(self, seconds, **changes):
        """The lines that began, or were taken up again."""
        self.now, before = replace(self.now, **changes), len(self.turns)
        for _ in range(max(round(seconds / TICK), 1)):
            was, self.now = self.director.speech, replace(self.now, tick=self.now.tick + 1)
            self.director.notice(self.now)
            if (speech := self.director.speech) and speech.line is not (was and was.line):
                self.turns.append((self.now.tick * TICK, speech))
        return [speech.line for _, speech in self.turns[before:]]

    def topics(self, seconds, **changes):
        return [line.topic for line in self.wait(seconds, **changes)]

    def happen(self, what, ship, other=None, **fields):
        event = np.zeros(1, EVENT)
        event["what"], event["other"] = what, other["handle"] if other else NOBODY
        event[["ship", "kind", "side"]] = ship[["handle", "kind", "side"]]
        for name, value in fields.items():
            event[name] = value
        self.wait(2 * TICK)
        self.wait(0, events=event)
        self.now = replace(self.now, events=event[:0])
        if what is Happening.DEATH and ship["side"] == Side.FRIENDLY:
            ship["handle"] = NOBODY

    def say(self, text, speaker="Meridian", seconds=0):
        return self.wait(seconds, message=Message(self.now.tick, speaker, text))

    def missile(self):
        ordnance = np.zeros(1, ORDNANCE)
        ordnance["target"] = self.own["handle"]
        return ordnance


@pytest.fixture
def stage():
    return Stage("kestrel", "osprey", "wren")


def test_a_whole_mission_is_voiced_with_no_line_cut_short_or_heard_twice_in_three_minutes():
    loaded = load_level("first-contact")
    session = Session(loaded, Plan(pilot=Pilot.AUTO), 1000.0)
    director = Director(loaded.level, session.world.fleet.tables.kinds, session.latest)
    starts, lasted, messages = {}, {}, {}
    while not session.decided:
        session.tick()
        director.notice(session.latest)
        messages[session.latest.message] = None
        if speech := director.speech:
            starts.setdefault(speech.line, session.latest.tick * TICK)
            lasted[speech.line] = speech.seconds
    radio = [line for line in starts if line.topic not in WARNINGS]
    script = [line for line in radio if line.topic is None]
    assert len(script) > 12 and len({line.topic for line in radio}) > 3
    assert len(radio) < session.latest.tick * TICK / 8
    assert [line.text for line in script] == [m.text for m in messages if m][: len(script)]
    for line in script[:-1]:
        assert lasted[line] == pytest.approx(len(line.samples) / SAMPLE_RATE, abs=2 * TICK)
    for text in {line.text for line in radio}:
        times = [starts[line] for line in radio if line.text == text]
        assert all(later - sooner >= 180 for sooner, later in pairwise(times))


def test_endless_orders_use_every_answer_and_none_twice_in_three_minutes(stage):
    for _ in range(42):
        stage.say(ANSWERS[Duty.FORM_UP], "Kestrel", 5)
    texts = [speech.line.text for _, speech in stage.turns]
    assert len(set(texts[:9])) == 9 < len(texts) and stage.turns[9][0] > 180


@pytest.mark.parametrize(
    ("field", "value", "topic"),
    [
        ("shield", 0.0, Topic.SHIELD_DOWN),
        ("shield", 0.2, Topic.SHIELD_LOW),
        ("hull", 0.4, Topic.HULL_DAMAGED),
        ("boost", 0.0, Topic.ENERGY_LOW),
        ("overheated", 1, Topic.OVERHEATED),
    ],
)
def test_a_standing_warning_is_given_once(stage, field, value, topic):
    stage.own[field] = (stage.own[field] or 1) * value
    assert stage.topics(70) == [topic]


def test_the_boundary_is_warned_of_once_more_and_then_left_alone(stage):
    outside = structs.replace(stage.now.player, boundary=Boundary.WARNED)
    assert stage.topics(70, player=outside) == [Topic.BOUNDARY] * 2


def test_only_a_shield_that_was_lost_is_said_to_be_restored(stage):
    full, heard = stage.own["shield"], []
    for share in (0.5, 1, 0, 1):
        stage.own["shield"] = share * full
        heard += stage.topics(3)
    assert heard == [Topic.SHIELD_DOWN, Topic.SHIELD_RESTORED]


def test_warnings_that_come_together_are_all_given_whole_and_the_gravest_first(stage):
    stage.own["shield"], stage.own["hull"], stage.own["overheated"] = 0, 1, 1
    heard = stage.topics(0, ordnance=stage.missile())
    stage.own["overheated"] = 0
    heard += [line.topic for line in stage.say(SHORT, seconds=10)]
    assert heard == [Topic.MISSILE, Topic.HULL_CRITICAL, Topic.SHIELD_DOWN, Topic.OVERHEATED, None]
    for (start, speech), (following, _) in pairwise(stage.turns):
        assert following > start + len(speech.line.samples) / SAMPLE_RATE


def test_a_missile_cuts_in_on_the_script_which_then_goes_on(stage):
    (line,) = stage.say(LONG, seconds=2)
    assert stage.topics(0, ordnance=stage.missile()) == [Topic.MISSILE]
    assert stage.director.captions(True).radio is line
    assert stage.wait(8) == [line] and 1 < stage.turns[-1][1].seconds < 2


def test_scripted_lines_that_come_too_close_wait_for_each_other(stage):
    (first,) = stage.say(LONG, seconds=1)
    (second,) = stage.say(SHORT, seconds=10)
    assert second.text == SHORT and stage.turns[1][0] > len(first.samples) / SAMPLE_RATE


def test_chatter_gives_way_to_the_script_and_is_dropped_when_stale(stage):
    stage.happen(Happening.SHIELD_HIT, stage.wing[0], stage.foe)
    assert [line.text for line in stage.say(LONG, seconds=20)] == [LONG]
    stage.happen(Happening.SHIELD_HIT, stage.wing[0], stage.foe)
    assert stage.topics(0.5) == [Topic.UNDER_FIRE]
    assert [line.text for line in stage.say(SHORT)] == [SHORT]


def test_no_remark_takes_the_place_of_a_long_line_that_is_still_being_read(stage):
    stage.say("Nobody has recorded this. " * 7, seconds=10)
    stage.happen(Happening.SHIELD_HIT, stage.wing[0], stage.foe)
    assert stage.wait(4) == []


def test_the_wingman_who_is_hit_speaks_under_the_levels_name_and_each_has_a_voice_of_their_own():
    texts = []
    for index, name in enumerate(["Ivan", "Kestrel", "Mei"]):
        stage = Stage("ivan", "kestrel", "mei")
        stage.happen(Happening.SHIELD_HIT, stage.wing[index], stage.own)
        (line,) = stage.wait(1)
        assert (line.speaker, line.topic) == (name, Topic.FRIENDLY_FIRE)
        texts.append(line.text)
    assert len(set(texts)) == 3


def test_a_wingman_who_dies_is_cut_off_and_mourned_by_one_who_flies():
    stage = Stage("kestrel", "wren")
    stage.happen(Happening.HULL_HIT, stage.wing[0], stage.foe)
    assert stage.wait(0.5)[0].speaker == "Kestrel"
    dying = stage.wing[0].copy()
    stage.wing[0]["handle"] = NOBODY
    stage.happen(Happening.DEATH, dying, stage.foe)
    assert stage.director.speech is None
    assert [(line.speaker, line.topic) for line in stage.wait(9)] == [("Wren", Topic.WINGMAN_LOST)]
    stage.happen(Happening.DEATH, stage.wing[1], stage.foe)
    assert stage.wait(60, outcome=Outcome.WON) == []


def test_a_lull_is_remarked_on_only_with_no_enemy_near(stage):
    assert stage.topics(60) == []
    stage.foe["position"] = 0, 0, -5000
    assert stage.topics(60) == [Topic.LULL]


def test_arrivals_and_the_end_are_spoken_of(stage):
    stage.happen(Happening.ARRIVAL, stage.foe)
    assert stage.topics(9) == [Topic.ENEMIES_ARRIVE]
    stage.own["handle"] = NOBODY
    assert stage.topics(9, outcome=Outcome.LOST) == [Topic.YOU_ARE_LOST]


def test_a_caption_outlasts_its_line_and_one_with_no_recording_shows_even_if_unwanted(stage):
    (line,) = stage.say(SHORT, seconds=3)
    assert stage.director.speech is None and stage.director.captions(True).radio is line
    assert stage.director.captions(False).radio is None
    (line,) = stage.say("Nobody has recorded this.", seconds=1)
    assert line.samples is None and stage.director.captions(False).radio is line
    stage.wait(9)
    assert stage.director.captions(True).radio is None
