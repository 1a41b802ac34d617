import pytest
from pytest import approx

from vrgame.content import reading
from vrgame.content.level import Level
from vrgame.content.racing.course import course_of
from vrgame.content.racing.route import Route
from vrgame.errors import BadInputError

GATES = "gates = [[0, 0], [0, -60], [60, -60], [60, 60], [0, 60]]"
MAP = 'map = "race-track"'


def parse(race, place="", player="landed = true\nstand = [0, 9]", more=""):
    text = f"""format = 1\ntitle = "Race"\nkind = "workshop"\n[place]\naltitude = 0\n{place}
        [player]\nship = "wayfarer"\n{player}\n{race and "[race]"}\n{race}\n{more}"""
    return reading.parse(text, Level, "mine.toml")


def test_listed_gates_stand_where_they_are_put_and_face_along_the_course():
    course = course_of(parse(GATES))
    assert [gate.spot for gate in course.gates] == [0, -60j, 60 - 60j, 60 + 60j, 60j]
    assert course.gates[0].heading == approx(0, abs=0.03) and course.gates[1].heading < -0.5


def test_checkpoints_are_spread_evenly_along_a_path():
    course = course_of(parse('path = "circuit"\ncheckpoints = 5', MAP))
    marks = [course.route.nearest(gate.spot) / course.route.length for gate in course.gates]
    assert marks == approx([0, 0.2, 0.4, 0.6, 0.8], abs=0.002)


def test_laps_can_be_compared_until_the_gates_or_the_ground_change():
    digest = course_of(parse(GATES)).digest
    assert course_of(parse(f"{GATES}\nlaps = 9", "hour = 3")).digest == digest
    others = parse(GATES.replace("-60]", "-61]")), parse(GATES, MAP), parse(GATES, 'body = "mars"')
    assert len({digest, *(course_of(each).digest for each in others)}) == 4


SEATED = '[[construction]]\nblueprint = "gearbox"\nseated = true'


@pytest.mark.parametrize(
    ("level", "cause"),
    [
        (["laps = 2"], "either 'path' or 'gates'"),
        (['path = "circuit"'], "needs a 'map'"),
        (['path = "circiut"', MAP], "'circuit'"),
        (['path = "beach"', 'map = "island"'], "is not closed"),
        (['path = "loop"\ncheckpoints = 48', 'map = "island"'], "under 12 m apart"),
        (["gates = [[0, 0], [0, 0], [50, 0]]"], "under 12 m apart"),
        (["gates = [[0, 0], [50, 0]]"], "race.gates"),
        ([f"gates = {[[-2000, 0], [2000, 0], [0, 2000]] * 3}"], "at most 20 km"),
        ([f"{GATES}\nlaps = 0"], "race.laps"),
        ([GATES, "", ""], "'landed'"),
        (["", "", "", "[[objective]]\nrace = true"], "has no [race]"),
        ([GATES, "", "landed = true", SEATED], "has no seat"),
        ([GATES, "", "landed = true", SEATED.replace("gearbox", "buggy")], "frozen = false"),
    ],
)
def test_a_race_that_cannot_be_run_is_refused_in_one_line(level, cause):
    with pytest.raises(BadInputError) as caught:
        parse(*level)
    assert cause in str(caught.value) and "\n" not in str(caught.value)


def test_a_closed_route_goes_round_again_and_an_open_one_ends():
    corners = (0, 0), (10, 0), (10, 10), (0, 10)
    closed, open_ = Route(corners, closed=True), Route(corners)
    assert closed.at(52.5) == approx(10 + 2.5j) and open_.at(52.5) == approx(10j)
    assert closed.nearest(1 - 1j, 35, 45) == 41 and open_.nearest(1 - 1j, 25, 45) == 29
