import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vrgame.content import reading
from vrgame.content.bodies import load_body
from vrgame.content.fields import Side
from vrgame.content.level import Difficulty, Level
from vrgame.content.skirmish import FLYABLE, MAX_SIDE, Skirmish, Theatre, skirmish_level
from vrgame.errors import BadInputError

SIDES = st.integers(1, 60) | st.integers(1, MAX_SIDE)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(
    st.builds(
        Skirmish,
        st.sampled_from(FLYABLE),
        SIDES,
        SIDES,
        st.integers(0, 3000),
        st.sampled_from(Theatre),
        st.sampled_from(Difficulty),
        st.none() | st.just(300.0),
    )
)
def test_a_skirmish_has_just_the_ships_and_rocks_asked_for_and_something_to_win(skirmish):
    level = skirmish_level(skirmish).level
    enemies = sum(group.count for group in level.group if group.side is Side.ENEMY)
    assert (enemies, level.difficulty) == (skirmish.enemies, skirmish.difficulty)
    assert sum(group.count for group in level.group) - enemies + 1 == skirmish.friends
    assert sum(group.count for group in level.rocks) == skirmish.asteroids
    assert any(not objective.protect for objective in level.objective)


@pytest.mark.parametrize("theatre", Theatre)
def test_the_planet_lies_just_below_the_nose_wherever_a_skirmish_starts(theatre):
    level = skirmish_level(Skirmish(place=theatre)).level
    radius = load_body(level.place.body).radius
    from_nadir = 90 + level.player.rotation[0]
    limb = math.degrees(math.asin(radius / (radius + level.place.altitude)))
    assert 0 < from_nadir - limb < 4


@pytest.mark.parametrize(
    ("choice", "words"),
    [
        ({"ship": "figter"}, "did you mean 'fighter'"),
        ({"friends": 0}, "friends: expected 1 to 2500, got 0"),
        ({"enemies": 2501}, "enemies"),
        ({"asteroids": -1}, "asteroids"),
        ({"radius": float("nan")}, "radius"),
    ],
)
def test_a_skirmish_past_its_limits_is_refused(choice, words):
    with pytest.raises(BadInputError, match=words):
        Skirmish(**choice)


@pytest.mark.parametrize(
    ("carrier", "wing", "words"),
    [
        ('ship = "frigate"', 'ship = "raider"', "has no hangar"),
        ('ship = "carrier"', 'ship = "frigate"', "too large"),
        ('ship = "carrier"\nside = "friendly"', 'ship = "raider"', "another side"),
        ('ship = "carrier"', 'ship = "raider"\nspread = [1, 2]', "spread"),
    ],
)
def test_a_wing_that_cannot_be_launched_is_refused(carrier, wing, words):
    text = f'format = 1\ntitle = "T"\n[[group]]\nname = "c"\n{carrier}\n'
    text += f'[[group]]\nname = "w"\nhangar = "c"\n{wing}\n'
    with pytest.raises(BadInputError, match=words):
        reading.parse(text, Level, "mine.toml")
