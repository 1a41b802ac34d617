"""Times a peer, or gathers its evidence. Each call builds the peer anew from a battle."""

import gc
import time
from contextlib import closing

from benchmarks import evidence
from benchmarks.battle import Battle
from benchmarks.plain import Plain
from benchmarks.tuned import Tuned
from benchmarks.turn import SETTLING, Turn

Peer = type[Tuned] | type[Plain]
PEERS: dict[str, Peer] = {"tuned": Tuned, "plain": Plain}
WITNESSED = 30
"""Frames for which hits and contacts are counted, between the first picture and the second."""


def take_turn(kind: Peer, battle: Battle, frames: int) -> Turn:
    peer = kind(battle)
    with closing(peer.stage):
        gc.freeze()  # As the game does once it has loaded.
        for _ in range(SETTLING):
            peer.frame()
        peer.hits, frames_ms = 0, []
        for _ in range(frames):
            start = time.process_time()
            peer.frame()
            frames_ms.append((time.process_time() - start) * 1000)
        gc.unfreeze()
    return Turn(frames_ms, peer.hits, peer.stage.renderer)


def witness(kind: Peer, battle: Battle) -> evidence.Evidence:
    peer = kind(battle)
    with closing(peer.stage) as stage:
        for _ in range(SETTLING):
            peer.frame()
        first, without_shadows = stage.picture(), stage.picture(shadows=False)
        peer.hits = contacts = 0
        for _ in range(WITNESSED):
            peer.frame()
            contacts += peer.contacts()
        second = stage.picture()
        peer.hide_all_ships_but_the_first()
        without_ships = stage.picture()
    return evidence.Evidence(first, without_shadows, second, without_ships, peer.hits, contacts)
