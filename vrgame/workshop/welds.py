"""Which of the faces that touch may be fixed, so that whatever could move still can."""

from itertools import product

import numpy as np

from vrgame.content.workshop.design import Design
from vrgame.content.workshop.stock import Joint
from vrgame.maths.kernels import Table, joined
from vrgame.maths.quaternion import rotate
from vrgame.maths.vector import UP, cross, dot, length
from vrgame.workshop.attaching import anchors, pair_keys
from vrgame.workshop.draft import taken
from vrgame.workshop.forms import Grip
from vrgame.workshop.touching import FLUSH, PARALLEL, Way

_MOST_HINGES = 4
_PLENTY = 32
"""What so many sockets and known attachments hold needs no faces fixed."""


def jam_free(design: Design, new: Table, found: Table, is_known: Table, kept: Table) -> Table:
    """Rows of `new`, which are the meetings `found`. Sockets and known types always stand."""
    is_sure = is_known | (found["way"] != Way.FACE)
    if is_sure.all() or is_sure.sum() > _PLENTY:
        return np.flatnonzero(is_sure)
    sure = joined([kept, taken(new, np.flatnonzero(is_sure))])
    is_rigid = (sure["joint"] == Joint.FIXED) | (sure["locked"] != 0)
    welds = _Welds(design, design.lump_of[sure["parts"][~is_rigid]])
    for a, b in design.lump_of[sure["parts"][is_rigid]].tolist():
        welds.join(a, b)
    rows = np.flatnonzero(~is_sure)
    rows = rows[np.lexsort((-found["area"][rows].round(6), found["grip"][rows]))]
    lumps = design.lump_of[new["parts"][rows]]
    _, first, group = np.unique(pair_keys(lumps), return_index=True, return_inverse=True)
    is_made, is_held = np.zeros(len(first), np.bool_), len(sure) > 0
    for index in np.argsort(first).tolist():
        is_last_resort = found["grip"][rows[first[index]]] == Grip.LAST_RESORT
        a, b = lumps[first[index]].tolist()
        may_bridge = not len(sure) and not is_last_resort
        if not (is_last_resort and is_held) and welds.allow(a, b, may_bridge):
            welds.join(a, b)
            is_made[index] = is_held = True
    return np.sort(np.concatenate([np.flatnonzero(is_sure), rows[is_made[group]]]))


class _Welds:
    """Which lumps and constructions have become one so far."""

    def __init__(self, design: Design, hinged: Table) -> None:
        self._design, self._hinged = design, set(map(tuple, hinged.tolist()))
        self._lumps: dict[int, int] = {}
        self._constructions: dict[int, int] = {}

    def allow(self, a: int, b: int, may_bridge: bool) -> bool:
        """If it `may_bridge`, also two lumps that can only move alike, as on a pair of pistons."""
        ends = {_root(self._lumps, a), _root(self._lumps, b)}
        if len(ends) == 1:
            return True
        if any({_root(self._lumps, each) for each in pair} == ends for pair in self._hinged):
            return False
        if self._construction(a) != self._construction(b):
            return True
        return may_bridge and self._move_alike(*ends)

    def join(self, a: int, b: int) -> None:
        self._lumps[_root(self._lumps, a)] = _root(self._lumps, b)
        self._constructions[self._construction(a)] = self._construction(b)

    def _move_alike(self, a: int, b: int) -> bool:
        design = self._design
        rows = np.flatnonzero(np.isin(design.attachments["joint"], (Joint.ROTARY, Joint.LINEAR)))
        lumps = design.lump_of[design.attachments["parts"][rows]]
        roots = np.arange(len(design.parts))
        roots[list(self._lumps)] = [_root(self._lumps, lump) for lump in list(self._lumps)]
        lumps = roots[lumps]
        own, other = (np.flatnonzero((lumps == end).sum(axis=1) == 1) for end in (a, b))
        for i, j in product(own[:_MOST_HINGES], other[:_MOST_HINGES]):
            joint, its = design.attachments["joint"][rows[[i, j]]]
            if joint == its and lumps[i].sum() - a == lumps[j].sum() - b:
                (here, there), turns = anchors(design, design.attachments, rows[[i, j]])
                axis, second = (rotate(turn, UP) for turn in turns)
                is_in_line = joint == Joint.LINEAR or length(cross(here - there, axis)) < FLUSH
                if is_in_line and abs(dot(axis, second)) > PARALLEL:
                    return True
        return False

    def _construction(self, part: int) -> int:
        return _root(self._constructions, int(self._design.construction_of[part]))


def _root(parents: dict[int, int], item: int) -> int:
    while (parent := parents.get(item, item)) != item:
        parents[item] = item = parents.get(parent, parent)
    return item
