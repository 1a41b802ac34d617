from dataclasses import fields

import numpy as np
import pytest

from tests.app.rig import group, level
from tests.sim.arena import fly, run
from vrgame.content.level import load_level
from vrgame.errors import BadInputError
from vrgame.frame.encoding import MARK, decode_snapshot, encode_snapshot
from vrgame.sim.world import World


def a_snapshot(seconds):
    world = World(load_level("picket").level, 0)
    run(world, seconds, fly(fire=True))
    return world.snapshot()


@pytest.mark.parametrize("seconds", [0, 61 / 60])
def test_a_snapshot_survives_being_bytes(seconds):
    snapshot = a_snapshot(seconds)
    decoded = decode_snapshot(encode_snapshot(snapshot))
    assert (len(decoded.events) > 0) == (seconds > 0)
    for field in fields(snapshot):
        assert np.all(getattr(decoded, field.name) == getattr(snapshot, field.name))


def test_so_does_a_goal_in_the_games_own_words():
    duel = level(group("foe", "raider", "enemy", (0, 0, -900)), '[[objective]]\ndestroy = "foe"')
    world = World(duel.level, 0)
    run(world, 0.5, fly())
    (goal,) = decode_snapshot(encode_snapshot(world.snapshot())).goals
    assert goal.text == "Destroy: Foe"


def test_foreign_newer_and_damaged_bytes_are_refused():
    data = encode_snapshot(a_snapshot(0))
    newer = MARK + b"\x63" + data[len(MARK) + 1 :]
    for bad, cause in ((b"", "not a snapshot"), (newer, "not 99"), (data[:-9], "damaged")):
        with pytest.raises(BadInputError, match=cause):
            decode_snapshot(bad)
