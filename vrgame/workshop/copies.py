"""Parts taken out of a design as a design of their own, put into one, and destroyed."""

import numpy as np

from vrgame.content.phrase import Phrase
from vrgame.content.workshop.arranging import carried, corners
from vrgame.content.workshop.design import Design
from vrgame.maths.kernels import Table, kernel
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import Quat, multiply, normalise, quat, rotate
from vrgame.maths.vector import Vec, add, store, vec
from vrgame.workshop.draft import ATTACHMENTS, LINKS, PARTS, Draft, ends_among, marked, taken
from vrgame.workshop.grid import STEP, stepped
from vrgame.workshop.refusal import Refused

FURTHEST = 100_000.0
"""From the yard's origin, in metres."""


def extracted(design: Design, parts: Table) -> Design:
    """Frozen where they are, in the same order, with what joins them to each other."""
    row_of = np.zeros(len(design.parts), np.int32)
    row_of[parts] = np.arange(len(parts))
    copies = taken(design.parts, parts)
    copies["frozen"] = True
    attachments = taken(design.attachments, np.flatnonzero(ends_among(design, parts) == 2))
    links = taken(design.links, np.flatnonzero(_link_ends_among(design, parts) == 2))
    _renumber(attachments, links, row_of)
    return Design(copies, attachments, links)


def insert(draft: Draft, piece: Design, yard_from_piece: Pose) -> Table:
    """Frozen. Returns the rows that `piece.rows` got."""
    rows = draft.add(PARTS, taken(piece.parts, piece.rows))
    draft.parts["frozen"][rows] = True
    carry(draft.parts, rows, yard_from_piece)
    row_of = np.zeros(len(piece.parts), np.int32)
    row_of[piece.rows] = rows
    attachments, links = (taken(each, np.flatnonzero(each["state"])) for each in piece.tables[1:])
    _renumber(attachments, links, row_of)
    draft.add(ATTACHMENTS, attachments)
    draft.add(LINKS, links)
    return rows


def destroy(draft: Draft, parts: Table) -> None:
    design = draft.design
    draft.remove(ATTACHMENTS, np.flatnonzero(ends_among(design, parts)))
    draft.remove(LINKS, np.flatnonzero(_link_ends_among(design, parts)))
    draft.remove(PARTS, parts)


def carry(parts: Table, rows: Table, by: Pose) -> None:
    """Take those rows' poses through `by`."""
    position, turn = vec(by.position), quat(by.orientation)
    is_sound = 1e-9 < sum(each * each for each in turn) < 1e9
    if not (is_sound and _carry(parts, rows, position, normalise(turn), FURTHEST)):
        raise Refused(Phrase("That is too far away"))


def grounded(piece: Design) -> Design:
    """Standing on the origin, and moved across by whole steps of the grid."""
    if not len(piece.parts):
        return piece
    box = corners(piece.parts)
    (x, _, z), lowest = (box.min(axis=0) + box.max(axis=0)) / 2, float(box[:, 1].min())
    return carried(piece, Pose((-stepped(x, STEP), -lowest, -stepped(z, STEP))))


def _renumber(attachments: Table, links: Table, row_of: Table) -> None:
    attachments["parts"] = row_of[attachments["parts"]]
    links["source"], links["target"] = row_of[links["source"]], row_of[links["target"]]


def _link_ends_among(design: Design, parts: Table) -> Table:
    links, among = design.links, marked(len(design.parts), parts).view(np.uint8)
    ends: Table = (among[links["source"]] + among[links["target"]]) * links["state"]
    return ends


@kernel
def _carry(parts: Table, rows: Table, position: Vec, turn: Quat, furthest: float) -> bool:
    is_near = True
    for row in rows:
        part = parts[row]
        at = add(position, rotate(turn, part["position"]))
        store(part["position"], at)
        if turn[3] != 1.0:
            store(part["orientation"], normalise(multiply(turn, part["orientation"])))
        is_near &= abs(at[0]) + abs(at[1]) + abs(at[2]) < furthest
    return is_near
