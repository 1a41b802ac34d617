"""Gives rows to just those parts and guns of a level's ships that have something to remember."""

import numpy as np

from vrgame.content.fleet import Tables
from vrgame.frame.snapshot import NOBODY
from vrgame.maths.kernels import Table
from vrgame.sim.state import GUN

PLAIN = 0
"""The `first_part` of every ship on which nothing turns or can be shot off. They share rows of
zeros, which leaves a snapshot of a fleet a fifth as many parts to copy."""


def allot_parts(fleet: Tables, ships: Table) -> int:
    """Set each ship's `first_part`, and return the length of the parts table."""
    changing = [(mounts["health"] + mounts["slew"]).any() for mounts in _mounts_by_kind(fleet)]
    own = (fleet.kinds["mounts"] * changing)[ships["kind"]]
    common = int(fleet.kinds["mounts"].max())
    ships["first_part"] = np.where(own > 0, common + np.cumsum(own) - own, PLAIN)
    return common + int(own.sum())


def list_guns(fleet: Tables, ships: Table) -> tuple[Table, Table]:
    """The guns that pilots fire, and the turrets, each in the order of their ships."""
    kinds = _mounts_by_kind(fleet)
    return (
        _guns(ships, [(mounts["damage"] > 0.0) & (mounts["slew"] == 0.0) for mounts in kinds]),
        _guns(ships, [(mounts["damage"] > 0.0) & (mounts["slew"] > 0.0) for mounts in kinds]),
    )


def _guns(ships: Table, chosen: list[Table]) -> Table:
    """A row for each mount that is chosen, in the mask for its ship's kind."""
    mounts = [np.flatnonzero(mask) for mask in chosen]
    of_ships = [mounts[kind] for kind in ships["kind"].tolist()]
    rows = np.repeat(np.arange(len(ships)), [len(each) for each in of_ships])
    guns = np.zeros(len(rows), GUN)
    guns["row"], guns["mount"], guns["target"] = rows, np.concatenate(of_ships), NOBODY
    return guns


def _mounts_by_kind(fleet: Tables) -> list[Table]:
    return np.split(fleet.mounts, fleet.kinds["first_mount"][1:])
