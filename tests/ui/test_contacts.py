import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from vrgame.content.fields import Side
from vrgame.content.fleet import compile_fleet
from vrgame.frame.snapshot import NOBODY, SHIP
from vrgame.maths.quaternion import IDENTITY
from vrgame.maths.vector import FORWARD, ZERO
from vrgame.ui.contacts import MARKED, SHOWN, Contacts
from vrgame.ui.outlook import Outlook


def crowd(seed, count):
    random, ships = np.random.default_rng(seed), np.zeros(count, SHIP)
    ships["handle"], ships["side"] = np.arange(count), random.choice([0, 2], count)
    ships["position"][1:] = random.uniform(-3000, 3000, (count - 1, 3))
    return ships


def fresh():
    return Contacts(compile_fleet(("fighter", "asteroid-small")).tables)


def chosen(ships, target=NOBODY, contacts=None):
    return (contacts or fresh()).choose(ships, Outlook(ZERO, IDENTITY, ZERO, FORWARD, 0, target))


def test_a_few_ships_are_all_marked_but_never_a_rock_or_the_viewer():
    ships = crowd(0, 12)
    ships["kind"][5], ships["handle"][6] = 1, NOBODY
    contacts = chosen(ships)
    assert sorted(contacts["row"]) == [1, 2, 3, 4, 7, 8, 9, 10, 11]
    assert (contacts["marked"] == 1).all() and (contacts["shown"] == 1).all()


@given(st.integers(0, 1000))
def test_among_thousands_few_are_marked_and_the_target_and_nearest_enemy_always(seed):
    ships = crowd(seed, 2000)
    distances = np.linalg.norm(ships["position"], axis=1)
    ships["position"][7], ships["side"][7] = (0, 0, 60), Side.ENEMY
    contacts = chosen(ships, target=int(distances.argmax()))
    marked = contacts[contacts["marked"] > 0]
    assert len(contacts) == SHOWN and len(marked) <= MARKED
    assert {7, distances.argmax()} <= set(marked["row"][marked["marked"] == 1])


def test_no_bracket_pops_as_the_crowd_streams_past():
    ships, before, changes = crowd(1, 2000), None, 0
    for _ in range(400):
        ships["position"][1:, 2] += 2.5
        contacts, opacity = chosen(ships), np.zeros(len(ships))
        opacity[contacts["row"]] = contacts["marked"]
        if before is not None:
            assert np.abs(opacity - before).max() < 0.15
            changes += ((opacity > 0) != (before > 0)).sum()
        before = opacity
    assert changes > 20


def test_what_was_chosen_before_does_not_change_the_choice():
    ships, seasoned = crowd(2, 2000), fresh()
    for growth in (1.0, 1.01, 0.5, 3.0):
        ships["position"] *= growth
        assert chosen(ships, contacts=seasoned).tobytes() == chosen(ships).tobytes()
