"""The Wayfarer's deck: what is drawn agrees with what is walked on, and with the hull."""

from functools import cache

import numpy as np
import pytest

from tests.content.test_ship_models import cast, directions, from_the_seat, grid, outside
from vrgame.app.check import check
from vrgame.content.decks import deck_of
from vrgame.content.fields import Shelf
from vrgame.content.library import find
from vrgame.content.models import load_model
from vrgame.errors import BadInputError
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees, rotate
from vrgame.sim.afoot.interior import fixtures_of

DECK = deck_of("wayfarer")
ROOMS = {room.name: room for room in DECK.room}
STANDS = {
    "cockpit": (0.3, 2.0, -14.1),
    "chart": (1.5, 1.65, -8.1),
    "passage": (0.1, 1.65, -3.7),
    "quarters": (-2.7, 1.65, -3.1),
    "airlock": (2.9, 1.65, -2.8),
    "engine": (1.85, 1.65, 2.7),
    "bay": (0.1, 1.1, 10.4),
}
"""An eye in each room."""
each_room = pytest.mark.parametrize("name", ROOMS)


def axes(pose):
    return np.array([rotate(pose.orientation, axis) for axis in np.eye(3)])


def triangles(model, pose, which="solid"):
    built = load_model(model)
    points = built.vertices["position"][getattr(built, which)].reshape(-1, 3, 3).astype(float)
    return points @ axes(pose) + pose.position


@cache
def drawn(name, which="solid"):
    """A room, with every door and the ramp shut."""
    shut = [(door.model, Pose(door.at, from_degrees(door.turn))) for door in DECK.door]
    shut.append((DECK.ramp.model, Pose(DECK.ramp.hinge, from_degrees((-DECK.ramp.shut, 0, 0)))))
    placed = [(ROOMS[name].model, Pose(ROOMS[name].at)), *shut]
    return np.concatenate([triangles(model, pose, which) for model, pose in placed])


@cache
def boxes():
    sizes = [solid.box for solid in DECK.solid for _ in range(1 + solid.mirror)]
    found = [
        (pose, size) for (_, pose, _), size in zip(fixtures_of(DECK.solid), sizes, strict=True)
    ]
    found += [(Pose(door.at, from_degrees(door.turn)), door.box) for door in DECK.door]
    return [(np.array(pose.position), axes(pose), np.array(size) / 2) for pose, size in found]


def felt(start, paths):
    """For each path from `start`: how far along it the first solid or shut door is."""
    entries = []
    for middle, turn, half in boxes():
        at, rate = turn @ (start - middle), np.array(paths) @ turn.T + 1e-12
        near, far = np.sort([(-half - at) / rate, (half - at) / rate], axis=0)
        enter = near.max(axis=1)
        entries.append(np.where((enter > 0) & (enter <= far.min(axis=1)), enter, np.inf))
    return np.min(entries, axis=0)


def along_the_way_out(step):
    for start, end in zip(DECK.way_out, DECK.way_out[1:], strict=False):
        yield from np.linspace(start, end, int(np.linalg.norm(np.subtract(end, start)) / step) + 2)


def room_round(point):
    gaps = {n: (abs(point - r.at) - np.divide(r.box, 2)).max() for n, r in ROOMS.items()}
    return min(gaps, key=gaps.get)


@each_room
def test_what_is_felt_in_a_room_is_where_it_is_seen(name):
    eye, paths = np.array(STANDS[name]), directions(200)
    paths = paths[paths[:, 1] < 0.15]
    surfaces = np.concatenate([drawn(name), drawn(name, "glass")])
    misses = cast(surfaces, eye, paths)[0] - felt(eye, paths)
    # A rail is felt as a wall, and a shelf of small things as one box.
    assert np.median(abs(misses)) < 0.06
    assert (misses > 0.35).mean() < 0.3 and (misses < -0.35).mean() < 0.08


def test_the_feet_are_on_the_drawn_floor_all_the_way_out():
    for point in along_the_way_out(1.1):
        knee, down = np.add(point, (0.013, 0.6, -0.017)), [(0, -1, 0)]
        seen = cast(drawn(room_round(knee)), knee, down)[0]
        assert seen == pytest.approx(felt(knee, down), abs=0.025), point


def test_the_way_out_has_room_for_a_walker():
    ring = [(np.cos(angle), 0, np.sin(angle)) for angle in np.arange(0.1, 6.28, 0.4)]
    for point in along_the_way_out(0.5):
        if min(abs(point[2] - door.at[2]) for door in DECK.door if not door.turn[1]) > 0.45:
            assert (
                min(felt(np.add(point, (0, high, 0)), ring).min() for high in (0.7, 1.7)) > 0.35
            ), point
            assert felt(np.add(point, (0, 0.7, 0)), [(0, 1, 0)]) > 1.4, point


@each_room
def test_a_room_is_closed_but_for_glass_that_looks_clean_through_the_hull(name):
    eye, paths = np.array(STANDS[name]), directions(260)
    hull = outside("wayfarer", lambda part: not part.seat)
    panes = drawn(name, "glass").mean(axis=1)
    paths = np.concatenate([paths, (panes - eye)[:: len(panes) // 30]])
    wall, glass = cast(drawn(name), eye, paths)[0], cast(drawn(name, "glass"), eye, paths)[0]
    assert np.isfinite(np.minimum(wall, glass)).all()
    beyond = cast(hull, eye, paths)[0]
    assert (beyond > np.minimum(wall, glass) + 1e-3).all(), "the hull pokes into the room"
    assert np.isinf(beyond[np.isinf(wall)]).mean() > 0.4, "its windows look at the hull"


def test_the_bay_has_room_for_a_rover():
    starts = grid((-2.24, 2.24), (-0.45, 2.46), 7.25)[::4]
    for start in starts:
        assert min(cast(drawn("bay"), start, [(0, 0, 1)])[0], felt(start, [(0, 0, 1)])) > 7.8, start


def test_the_pilot_sees_ahead_and_down_past_the_dashboard():
    ship, seat = from_the_seat("wayfarer"), (0, 1.46, -15.9)
    ship = np.concatenate([ship, drawn("cockpit") - seat])
    assert np.isinf(cast(ship, np.zeros(3), grid((-0.4, 0.4), (-0.33, 0.33), -1))[0]).all()
    below = grid((0.9, 2.5), (-0.6, -0.1), -1)
    assert np.isinf(cast(ship, np.zeros(3), below)[0]).mean() > 0.5


def test_each_room_and_the_hull_keep_to_their_triangle_budgets():
    assert max(len(load_model(room.model).solid) // 3 for room in DECK.room) < 12_000
    assert len(outside("wayfarer")) < 20_000


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('name = "quarters"\n', 'name = "chart"\n', r"room\[4\].name: 'chart' is given twice"),
        ("stand = [0,", "stand = [9,", "stand: it is in no room"),
        ("at = [0, 1.35, -8.6]", "at = [0, 9, -8.6]", r"room\[2\].lamp\[1\]: it is outside"),
        ('"wayfarer-bay"', '"wayfarer-bey"', "wayfarer-bay"),
        ("lowest = -42", "lowest = 60", "'lowest' must be under 'shut'"),
        ("daylight = 0.45", "daylight = 45", "daylight: expected a number <= 1"),
    ],
)
def test_a_faulty_deck_is_refused_with_its_place_and_cause(tmp_path, old, new, said):
    path = tmp_path / "decks" / "mine.toml"
    path.parent.mkdir()
    path.write_text(find(Shelf.DECK, "wayfarer").read_text().replace(old, new, 1))
    with pytest.raises(BadInputError, match=said):
        check(path)
