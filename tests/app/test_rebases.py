"""What is shown across a rebase, through the whole game."""

from dataclasses import replace

import numpy as np
import pytest

from tests.app.rig import group, level
from tests.app.walkers import ORBITING, feet, stand
from vrgame.frame.input import Button

pytestmark = pytest.mark.usefixtures("unlit")

CHUNKS = 100_000, 20
QUARRY = level(group("rock", "freighter", "enemy", (150, 60, -2500)))


def filmed(play, scenes, loaded, chunk_size, begin):
    """A second of frames, and the player."""
    player = play(loaded, f"space.chunk_size={chunk_size}")
    begin(player)
    frames = []
    for _ in range(45):
        player.wait(0, rate=45)
        scene = scenes[-1]  # Its tables are used again for the next.
        tables = {"instances": scene.instances.copy(), "holograms": scene.holograms.copy()}
        frames.append(replace(scene, **tables))
    assert (len({frame.origin for frame in frames}) > 1) == (chunk_size == min(CHUNKS))
    return frames, player


def test_a_rebase_moves_neither_a_target_s_marks_nor_the_lock(play, scenes):
    def lock(player):
        player.press(Button.T)
        player.wait(2, Button.W, rate=10)

    (still, one), (rebased, other) = (filmed(play, scenes, QUARRY, n, lock) for n in CHUNKS)
    assert other.latest.player == one.latest.player
    assert other.latest.ships["target"][0] == other.latest.ships["handle"][1]
    for a, b in zip(still, rebased, strict=True):
        assert b.holograms["centre"] == pytest.approx(a.holograms["centre"], abs=1e-4)


def test_a_rebase_moves_nothing_round_one_who_stands_in_a_flying_ship(play, scenes):
    def stand_under_way(player):
        player.press(Button.Z)
        player.wait(3, Button.W, rate=10)
        stand(player)

    def from_eye(scene):
        return scene.instances["position"] - np.array(scene.local_from_seat.position)

    (still, one), (rebased, other) = (
        filmed(play, scenes, ORBITING, n, stand_under_way) for n in CHUNKS
    )
    assert feet(other) == feet(one)
    for a, b in zip(still, rebased, strict=True):
        assert b.local_from_seat.orientation == a.local_from_seat.orientation
        assert from_eye(b) == pytest.approx(from_eye(a), abs=1e-3)
