"""Kept out of `tests/`, since only the `peers` extra brings Panda3D: run `pytest benchmarks`."""

from dataclasses import replace

import numpy as np
import pytest

from benchmarks import peers
from benchmarks.battle import BOLT_SIZE, Battle, Floats, headings
from benchmarks.evidence import Evidence, lacking
from benchmarks.plain import Plain
from benchmarks.results import FURBALL, Figures, Result, targets
from benchmarks.tuned import Tuned


@pytest.fixture(scope="module")
def brawl() -> Battle:
    random = np.random.default_rng(0)

    def scattered(count: int, size: float) -> Floats:
        turns = random.normal(size=(count, 4))
        turns /= np.linalg.norm(turns, axis=1, keepdims=True)
        places = random.uniform(-100, 100, (count, 3))
        places[0] = 0.0
        return np.column_stack([turns, places, np.full(count, size)]).astype(np.float32)

    ships, rocks, bolts = scattered(200, 7.0), scattered(20, 12.0)[1:], scattered(200, BOLT_SIZE)
    spins = random.normal(0.0, 0.4, (200, 3)).astype(np.float32)
    speeds, lives = np.full(200, 900, np.float32), np.linspace(0, 2, 200, dtype=np.float32)
    return Battle(ships, headings(ships) * 100, spins, rocks, bolts, speeds, lives)


@pytest.fixture(scope="module")
def seen(brawl: Battle) -> list[Evidence]:
    return [peers.witness(kind, brawl) for kind in (Tuned, Plain)]


def test_each_peer_passes_its_verification(seen: list[Evidence]) -> None:
    assert [lacking(each.counts()) for each in seen] == [[], []]


def test_the_peers_fight_the_same_battle(seen: list[Evidence]) -> None:
    tuned, plain = seen
    shown = tuned.first.any(axis=2), plain.first.any(axis=2)
    assert (shown[0] & shown[1]).sum() > 0.9 * (shown[0] | shown[1]).sum()
    assert 0.5 < tuned.contacts / plain.contacts < 2


@pytest.mark.parametrize("kind", [Tuned, Plain])
def test_only_bolts_that_are_aimed_at_something_hit(kind: peers.Peer) -> None:
    def row(count: int, y: float, z: float, size: float) -> Floats:
        return np.array([(0, 0, 0, 1, 50 * i, y, z, size) for i in range(count)], np.float32)

    bolts = np.concatenate([row(9, 0, 85, BOLT_SIZE), row(9, 100, 85, BOLT_SIZE)])
    still, speeds = np.zeros((5, 3), np.float32), np.full(18, 900, np.float32)
    battle = Battle(row(5, 0, 0, 7), still, still, row(3, 100, 0, 12), bolts, speeds, speeds)
    assert peers.take_turn(kind, battle, 5).hits == 5 + 3


def test_a_peer_that_only_draws_fails(brawl: Battle, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(Tuned, "frame", lambda peer: peer.stage.draw())
    assert lacking(peers.witness(Tuned, brawl).counts()) == [
        "pixels that moved",
        "hits",
        "contacts",
    ]


def test_a_peer_that_shows_one_eye_twice_or_no_shadows_fails(seen: list[Evidence]) -> None:
    twice = np.tile(np.hsplit(seen[0].first, 2)[0], (1, 2, 1))
    counts = replace(seen[0], first=twice, without_shadows=twice).counts()
    assert lacking(counts) == ["pixels that differ between the eyes", "pixels in shadow"]


def test_each_target_is_judged_by_its_own_limit() -> None:
    def result(calls: int, p99: float, **medians: float) -> Result:
        figures = {name: Figures(ms, ms * p99, 0) for name, ms in medians.items()}
        return Result(0, 0, 0, calls, figures)

    results = {
        "battle-500": result(90, 1.4, ours=1.0, tuned=1.1, plain=1.0),
        "battle-2000": result(90, 1.6, ours=2.0, tuned=4.0, plain=19.0),
        "battle-5000": result(91, 1.4, ours=12.5, tuned=24.0, plain=126.0),
        FURBALL: result(99, 1.4, ours=8.0),
    }
    assert [target.claim for target in targets(results) if not target.met] == [
        "battle-500: ours / plain is under 1",
        "battle-2000: ours / plain is at most 0.1",
        "battle-5000: ours / tuned is at most 0.5",
        "battle-2000: p99 / median is at most 1.5",
        "battle-5000 / battle-500 is at most 12",
        "GL calls differ between sizes by 0",
        "furball: p99 in ms is at most 11",
    ]
