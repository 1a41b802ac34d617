"""Braces the small bodies that carry large ones, such as a steering knuckle.

Rapier solves each joint by itself, so one is only as stiff as the lighter of its two bodies. A body
between two others is therefore given a share of the inertia of the largest that it carries. Its
mass stays true, and so does its inertia about an axis on which it only spins.
"""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from vrgame.content.workshop.stock import Joint
from vrgame.maths.kernels import Table
from vrgame.maths.vector import ZERO, Vec, dot

SHARE = 0.25
PARALLEL = 0.999

Tie = tuple[int, int, Vec]
"""The body at a joint's other end, its type, and its axis."""


def braced(masses: Table, ends: Table, kinds: Table, axes: Table) -> Iterator[tuple[int, Table]]:
    """Each body that is between others, and the inertia that Rapier is to take it to have."""
    ties: dict[int, list[Tie]] = defaultdict(list)
    for (one, other), kind, axis in zip(ends.tolist(), kinds.tolist(), axes.tolist(), strict=True):
        ties[one].append((other, kind, axis))
        ties[other].append((one, kind, axis))
    sizes = (np.einsum("bii->b", masses["inertia"]) / 3).tolist()
    order, parents = _outwards(ties, sizes)
    for body in reversed(order):
        beyond = [sizes[other] for other, _, _ in ties[body] if other != parents[body]]
        if beyond and parents[body] != body:
            inertia, floor = masses["inertia"][body], SHARE * max(beyond)
            yield body, inertia + max(0.0, floor - sizes[body]) * _stiff_axes(ties[body])
            sizes[body] = max(sizes[body], *beyond)


def _outwards(ties: dict[int, list[Tie]], sizes: list[float]) -> tuple[list[int], dict[int, int]]:
    """From each construction's largest body, which is its own parent."""
    order, parents = list[int](), dict[int, int]()
    for root in sorted(ties, key=sizes.__getitem__, reverse=True):
        if root not in parents:
            parents[root], reached = root, [root]
            for body in reached:
                new = dict.fromkeys(other for other, _, _ in ties[body] if other not in parents)
                parents |= dict.fromkeys(new, body)
                reached += new
            order += reached
    return order, parents


def _stiff_axes(ties: list[Tie]) -> Table:
    """Projects on to the axes about which its joints pass torque."""
    held = [(kind, axis) for _, kind, axis in ties if kind != Joint.BALL]
    first = held[0][1] if held else ZERO
    if all(kind != Joint.LINEAR and abs(dot(axis, first)) > PARALLEL for kind, axis in held):
        return np.eye(3) * bool(held) - np.outer(first, first)
    return np.eye(3)
