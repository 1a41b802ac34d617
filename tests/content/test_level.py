import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.sim.survey import play
from vrgame import folders
from vrgame.content import reading
from vrgame.content.fields import Shelf
from vrgame.content.level import Kind, Level, load_level
from vrgame.content.library import files_on
from vrgame.errors import BadInputError
from vrgame.frame.snapshot import Outcome
from vrgame.sim.autopilot import Autopilot

SHORTEST = """format = 1
title = "Picket"

[place]
body = "earth"
altitude = 400_000
radius = 8_000

[player]
ship = "fighter"

[[group]]
name = "raiders"
ship = "fighter"
side = "enemy"
count = 4
position = [0, 0, -2500]
spread = 300

[[objective]]
destroy = "raiders"
"""
SECOND = '[[group]]\nname = "more"\nship = "raider"\n'


def parse(text):
    return reading.parse(text, Level, "mine.toml")


def refusal(text):
    with pytest.raises(BadInputError) as caught:
        parse(text)
    assert "\n" not in str(caught.value)
    return str(caught.value)


def test_a_level_of_twenty_lines_is_a_mission_that_can_be_won():
    level = parse(SHORTEST)
    assert (level.kind, level.briefing, level.ship_names) == (Kind.MISSION, "", ("fighter",))
    outcomes = [play(level, seed, Autopilot, 300).outcome for seed in range(5)]
    assert outcomes.count(Outcome.WON) >= 4


def test_every_shipped_level_is_valid():
    assert {load_level(name).name for name in files_on(Shelf.LEVEL)} >= {"first-contact", "picket"}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "spread",
            "sprad",
            "mine.toml:18: group[1].sprad: unknown key 'sprad'; did you mean 'spread'?",
        ),
        (
            '"fighter"\nside',
            '"figter"\nside',
            "14: group[1].ship: unknown ship 'figter'; did you mean 'fighter'?",
        ),
        ("-2500", "nan", "17: group[1].position[3]: expected a finite number"),
        ("-2500", "1e300", "17: group[1].position[3]: expected a number <="),
        ("count = 4", "count = -4", "16: group[1].count: expected a whole number >= 1"),
        (
            "count = 4",
            "count = 1_000_000_000",
            "16: group[1].count: expected a whole number <= 10000",
        ),
        (
            'destroy = "raiders"',
            'destroy = "raders"',
            "21: objective[1].destroy: unknown group 'raders'; did you mean 'raiders'?",
        ),
        ('destroy = "raiders"', 'text = "?"', "objective[1]: give exactly one of"),
        ("destroy =", "disarm =", "a 'fighter' has no turret that can be shot off"),
        ('"enemy"', '"friendly"', "'raiders' is friendly"),
        ('"fighter"', '"carrier"', "10: player.ship: a 'carrier' has no seat"),
        ('name = "raiders"', 'name = "player"', "the name 'player' is taken"),
        ("spread = 300", "depart = true", "'depart' needs a 'route'"),
        ("spread = 300", 'escort = "raiders"', "18: group[1].escort: unknown group"),
        ("spread = 300", 'attack = ["raiders"]', "is on the same side"),
        ("spread = 300", 'when = { destroyed = "raiders" }', "18: group[1].when: it waits for"),
        (
            "spread = 300",
            'when = { completed = "x" }',
            "group[1].when.completed: unknown objective",
        ),
        (
            "spread = 300",
            'when = { arrived = "a", damaged = "b" }',
            "only one of arrived and damaged",
        ),
    ],
)
def test_a_fault_is_one_line_with_its_file_place_and_cause(old, new, message):
    assert message in refusal(SHORTEST.replace(old, new, 1))


def test_names_are_unique_and_views_and_speakers_name_real_groups():
    assert "group[3].name" in refusal(SHORTEST + SECOND + SECOND)
    assert "radio[1].speaker" in refusal(SHORTEST + '[[radio]]\ntext = "Hi"\nspeaker = "x"')
    view = '[[view]]\nname = "v"\nposition = [1, 2, 3]\ngroup = "x"'
    assert "view[1].group" in refusal(SHORTEST + view)


def test_ten_thousand_ships_are_allowed_but_the_total_is_limited():
    large = SHORTEST.replace("count = 4", "count = 10_000")
    assert parse(large).group[0].count == 10_000
    assert "group[2].count: a level holds at most 20000" in refusal(
        large + SECOND + "count = 10_000"
    )


def test_a_loop_of_waits_is_allowed_only_with_a_latest_time():
    first = SHORTEST.replace("spread = 300", 'when = { arrived = "more" }')
    assert "waits for" in refusal(first + SECOND + 'when = { arrived = "raiders" }')
    assert parse(first + SECOND + 'when = { arrived = "raiders", latest = 9 }').group[1].when


@given(st.integers(0, len(SHORTEST)), st.integers(0, 12), st.text('"[]{}=.,-e019 \nax', max_size=4))
def test_no_slip_of_the_keys_gets_anything_but_a_level_or_one_line(start, cut, typed):
    try:
        assert parse(SHORTEST[:start] + typed + SHORTEST[start + cut :]).format == 1
    except BadInputError as error:
        assert str(error).startswith("mine.toml")
        assert "\n" not in str(error)


def test_a_level_is_found_by_name_or_path_and_a_wrong_name_gets_the_nearest(tmp_path):
    path = tmp_path / "Моя миссия.toml"
    path.write_text(SHORTEST)
    assert (load_level(str(path)).name, load_level(str(path)).text) == ("моя миссия", SHORTEST)
    assert load_level("First-Contact").name == "first-contact"
    with pytest.raises(BadInputError, match="did you mean 'first-contact'"):
        load_level("first-contakt")
    for missing in (tmp_path / "no.toml", tmp_path, "x" * 5000, ""):
        with pytest.raises(BadInputError):
            load_level(str(missing))


def test_reading_a_level_needs_neither_models_nor_the_simulation():
    code = (
        "import sys, vrgame.content.level as l; l.load_level('first-contact'); print(*sys.modules)"
    )
    command = [sys.executable, "-c", code]
    done = subprocess.run(command, capture_output=True, check=True, cwd=folders.PACKAGE.parent)
    assert not {b"manifold3d", b"rapier3d", b"vrgame.sim"} & set(done.stdout.split())
