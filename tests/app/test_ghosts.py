import math
import zlib

import msgspec
import numpy as np
import pytest
from pytest import approx

from tests.sim.racing.circuits import CORNERS, Outing, course
from vrgame.app.ghosts import UNREAD, UNWRITTEN, GhostFile
from vrgame.replay.ghosts import GHOST, Tracer


def ghosts_of(speed, joins_at=0.0):
    tracer, made = Tracer(), []

    def watch(works, racing):
        if racing.laps or racing.clock >= joins_at:
            made.append(tracer.notice(works, racing))

    Outing(speed, watch).lap().slide(*CORNERS[1:], CORNERS[0], (0, -9))
    return list(filter(None, made))


@pytest.fixture(scope="module")
def fast():
    return ghosts_of(200)[0]


@pytest.fixture(scope="module")
def slow():
    return ghosts_of(150)[0]


def kept(*ghosts, level="ring"):
    file = GhostFile(level, course())
    for ghost in ghosts:
        file.keep(ghost)
    file.finish()
    return file


def test_a_ghost_is_the_rover_alone_where_it_was_at_each_time_of_the_lap(home, fast):
    ghost = kept(fast).load()
    assert ghost.splits == fast.splits and len(ghost.parts) == 2
    assert ghost.parts["position"] == approx(np.array([(0, -0.65, 0), (0, 0, 0)]), abs=1e-3)
    assert ghost.pose(0.11).position == approx((0, 0.75, -22), abs=0.01)
    assert math.dist(ghost.pose(ghost.splits[-1]).position[::2], CORNERS[0]) < 0.01
    assert ghost.pose(ghost.splits[-1] + 0.1) is None


def test_a_lap_that_was_not_seen_from_its_start_leaves_none():
    assert len(ghosts_of(200)) == 2 and len(ghosts_of(200, joins_at=0.5)) == 1


def test_only_a_faster_lap_takes_its_place(home, fast, slow):
    assert kept(slow).load().splits == slow.splits
    assert kept(fast, slow).load().splits == fast.splits


def test_a_track_that_has_changed_has_no_ghost_and_the_old_one_stays(home, fast):
    old, changed = kept(fast), GhostFile("ring", course(b"a new hill"))
    assert changed.load() is None and not changed.fault and old.load()


def test_any_level_name_makes_a_file_in_the_ghosts_folder(home, fast):
    file = kept(fast, level="../Nürburg: ring?")
    assert file.path.parent == home / "ghosts" and file.load()


def rewritten(**fields):
    def rewrite(data):
        head = len(GHOST.mark) + 1
        file = msgspec.msgpack.decode(zlib.decompress(data[head:])) | fields
        return data[:head] + zlib.compress(msgspec.msgpack.encode(file))

    return rewrite


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[:-9],
        lambda data: data.replace(GHOST.mark + b"\1", GHOST.mark + b"\2"),
        rewritten(trail=np.full(24, np.nan, "<f4").tobytes()),
        rewritten(trail=b"abc"),
        rewritten(splits=[1.0, 2.0, 3.0]),
        rewritten(rover="{}"),
    ],
)
def test_a_damaged_one_is_reported_and_outlasts_the_next_lap(home, fast, slow, damage, capsys):
    file = kept(fast)
    file.path.write_bytes(damaged := damage(file.path.read_bytes()))
    assert file.load() is None and file.fault == UNREAD
    assert str(file.path) in capsys.readouterr().err
    assert kept(slow).load().splits == slow.splits
    assert file.path.with_suffix(".unread-1").read_bytes() == damaged


def test_a_folder_that_cannot_be_made_is_reported(home, fast):
    home.mkdir(exist_ok=True)
    (home / "ghosts").touch()
    assert kept(fast).fault == UNWRITTEN
