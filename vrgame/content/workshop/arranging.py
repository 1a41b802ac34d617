"""Whole designs, moved and put side by side."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from vrgame.content.workshop.catalogue import load_catalogue
from vrgame.content.workshop.deltas import grown
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.stock import Job
from vrgame.maths.kernels import Table, joined
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import multiply, rotate


def carried(design: Design, to_from_own: Pose, only: Table | None = None) -> Design:
    """All of it, or only those rows."""
    parts, turn = grown(design.parts), to_from_own.orientation
    rows = design.rows if only is None else only
    position = rotate(turn, parts["position"][rows].T)
    parts["position"][rows] = np.transpose(position) + to_from_own.position
    parts["orientation"][rows] = np.transpose(multiply(turn, parts["orientation"][rows].T))
    return Design(parts, design.attachments, design.links)


def corners(parts: Table) -> Table:
    """Of the parts' boxes, eight rows for each."""
    shares = np.array([*product((-0.5, 0.5), repeat=3)])
    own = parts["size"].T[:, :, None] * shares.T[:, None]
    turned = np.array(rotate(parts["orientation"].T[:, :, None], own))
    return np.asarray((turned + parts["position"].T[:, :, None]).reshape(3, -1).T)


def together(designs: Sequence[Design]) -> Design:
    """Each one's rows follow those of the one before."""
    tables, first = [Design().tables], 0
    for design in designs:
        attachments, links = grown(design.attachments), grown(design.links)
        for table, key in (attachments, "parts"), (links, "source"), (links, "target"):
            table[key][table["state"] != 0] += first
        tables.append((design.parts, attachments, links))
        first += len(design.parts)
    return Design(*(joined(list(each)) for each in zip(*tables, strict=True)))


def seats_of(design: Design) -> list[int]:
    jobs = np.take(load_catalogue().jobs, design.parts["stock"][design.rows])
    return list(design.rows[jobs == Job.SEAT].tolist())
