"""The rule of paths, for any bodies of air and any solids."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from vrgame.frame.sound import Path
from vrgame.present.sounds.paths import ADRIFT, VACUUM, path_between

NAMES = st.integers(0, 5)
AIRS, SOLIDS = NAMES | st.just(VACUUM), NAMES | st.just(ADRIFT)
TOUCHED = st.lists(SOLIDS, max_size=6)


def path(air, solid, ear_air, touched):
    return Path(path_between(air, solid, ear_air, np.array(touched, int)))


@given(NAMES, SOLIDS, TOUCHED)
def test_shared_air_carries_everything_in_it(air, solid, touched):
    assert path(air, solid, air, touched) is Path.AIR


@given(AIRS, SOLIDS, TOUCHED)
def test_vacuum_at_either_end_leaves_only_contact(air, solid, touched):
    expected = Path.CONTACT if solid in set(touched) - {ADRIFT} else Path.NONE
    assert path(VACUUM, solid, air, touched) is path(air, solid, VACUUM, touched) is expected


@given(NAMES, NAMES)
def test_the_next_room_is_heard_only_through_the_floor(air, floor):
    assert path(air, floor, air + 1, [floor]) is Path.CONTACT
    assert path(air, floor, air + 1, [floor + 1]) is Path.NONE


@given(AIRS, SOLIDS, AIRS, TOUCHED, SOLIDS)
def test_touching_one_more_thing_silences_nothing(air, solid, ear_air, touched, more):
    assert path(air, solid, ear_air, [more, *touched]) <= path(air, solid, ear_air, touched)


@given(AIRS, SOLIDS, AIRS, SOLIDS)
def test_two_people_hear_each_other_alike(air, floor, other_air, other_floor):
    assert path(air, floor, other_air, [other_floor]) is path(other_air, other_floor, air, [floor])
