"""What the rounds add up to, and the targets that it is held to."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from statistics import mean

import numpy as np

from benchmarks.battle import Battle
from benchmarks.turn import Turn

OURS = "ours"
FURBALL = "furball"
SCENES = {500: "battle-500", 2000: "battle-2000", 5000: "battle-5000"}

LARGE_SHARES = {"tuned": 1 / 2, "plain": 1 / 10}
"""The most of each peer's time that our frame may take. In the least scene it must only win."""
STEADINESS = 1.5
GROWTH = 12.0
FURBALL_MS = 11.0


@dataclass(frozen=True)
class Figures:
    median_ms: float
    p99_ms: float
    hits: int


@dataclass(frozen=True)
class Result:
    """Of one scene. The numbers of things are means over the rounds; GL calls are our most."""

    ships: int
    asteroids: int
    bolts: int
    gl_calls: int
    figures: dict[str, Figures]

    def share_of(self, peer: str) -> float:
        return self.figures[OURS].median_ms / self.figures[peer].median_ms


class Heat:
    """Gathers the rounds of one scene."""

    def __init__(self) -> None:
        self._sizes: list[tuple[int, int, int]] = []
        self._turns: dict[str, list[Turn]] = defaultdict(list)
        self._gl_calls = 0

    def add(self, battle: Battle, turns: Mapping[str, Turn], gl_calls: int) -> None:
        self._sizes.append((len(battle.ships), len(battle.rocks), len(battle.bolts)))
        self._gl_calls = max(self._gl_calls, gl_calls)
        for name, turn in turns.items():
            self._turns[name].append(turn)

    def result(self) -> Result:
        ships, rocks, bolts = (round(mean(each)) for each in zip(*self._sizes, strict=True))
        figures = {name: _figures(turns) for name, turns in self._turns.items()}
        return Result(ships, rocks, bolts, self._gl_calls, figures)


@dataclass(frozen=True)
class Target:
    claim: str
    measured: float
    met: bool


def targets(results: Mapping[str, Result]) -> Iterator[Target]:
    """Those that the scenes which were run can settle."""
    least, most = SCENES[min(SCENES)], SCENES[max(SCENES)]
    battles = {scene: result for scene, result in results.items() if scene != FURBALL}
    for scene, result in battles.items():
        for peer, limit in LARGE_SHARES.items():
            share = result.share_of(peer)
            if scene == least:
                yield Target(f"{scene}: ours / {peer} is under 1", share, share < 1)
            else:
                yield _at_most(f"{scene}: ours / {peer}", share, limit)
    ours = {scene: result.figures[OURS] for scene, result in results.items()}
    for scene, figures in ours.items():
        yield _at_most(f"{scene}: p99 / median", figures.p99_ms / figures.median_ms, STEADINESS)
    if least in ours and most in ours:
        yield _at_most(f"{most} / {least}", ours[most].median_ms / ours[least].median_ms, GROWTH)
    if len(battles) > 1:
        calls = [result.gl_calls for result in battles.values()]
        spread = max(calls) - min(calls)
        yield Target("GL calls differ between sizes by 0", spread, spread == 0)
    if FURBALL in ours:
        yield _at_most(f"{FURBALL}: p99 in ms", ours[FURBALL].p99_ms, FURBALL_MS)


def _at_most(what: str, measured: float, limit: float) -> Target:
    return Target(f"{what} is at most {limit:g}", measured, measured <= limit)


def _figures(turns: list[Turn]) -> Figures:
    frames_ms = [ms for turn in turns for ms in turn.frames_ms]
    median, p99 = np.percentile(frames_ms, (50, 99)).round(3).tolist()
    return Figures(median, p99, sum(turn.hits for turn in turns))
