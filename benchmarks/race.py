"""Runs the contenders in processes of their own, one at a time."""

import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from multiprocessing import get_context

from benchmarks import ours, peers
from benchmarks.results import FURBALL, OURS, Heat
from benchmarks.turn import choose_driver
from vrgame.errors import UnavailableError


def verify() -> dict[str, dict[str, int]]:
    """Each contender's counts of evidence, from the scene in which most collides."""
    _say("Verifying, with real rasterising.")
    ours.fill_cache(FURBALL)
    with _process(rasterising=True) as process:
        seen, battle = process.submit(ours.witness, FURBALL).result()
    counts = {OURS: seen.counts()}
    for name, kind in peers.PEERS.items():
        with _process(rasterising=True) as process:
            counts[name] = process.submit(peers.witness, kind, battle).result().counts()
    return counts


def race(scenes: Sequence[str], rounds: int, frames: int) -> dict[str, Heat]:
    """Each round visits every scene, so that drift in the machine bends no ratio."""
    heats = {scene: Heat() for scene in scenes}
    for scene in scenes:
        ours.fill_cache(scene)
    with ExitStack() as stack:
        names = [*scenes, *peers.PEERS]
        processes = {name: stack.enter_context(_process(rasterising=False)) for name in names}
        for number in range(rounds):
            _say(f"Round {number + 1} of {rounds}.")
            for scene, heat in heats.items():
                turn, battle = processes[scene].submit(ours.take_turn, scene, frames).result()
                turns = {OURS: turn}
                for name, kind in ({} if scene == FURBALL else peers.PEERS).items():
                    timing = processes[name].submit(peers.take_turn, kind, battle, frames)
                    turns[name] = timing.result()
                if drawing := {turn.renderer for turn in turns.values()} - {"NOOP"}:
                    raise UnavailableError(f"{drawing.pop()} ignores GALLIUM_NOOP; use Mesa")
                heat.add(battle, turns, processes[scene].submit(ours.gl_calls, scene).result())
    return heats


def _process(rasterising: bool) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, get_context("spawn"), choose_driver, (rasterising,))


def _say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
