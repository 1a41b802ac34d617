"""Whole constructions, taken out of one design and put into the free rows of another."""

import numpy as np

from vrgame.content.workshop.deltas import grown, trimmed
from vrgame.content.workshop.design import MOST_ATTACHMENTS, MOST_LINKS, MOST_PARTS, Design
from vrgame.maths.kernels import Table

_LIMITS = MOST_PARTS, MOST_ATTACHMENTS, MOST_LINKS


def without(design: Design, is_gone: Table) -> Design:
    """The rest keep their rows. A link to what is gone goes too."""
    tables = [grown(table) for table in design.tables]
    ends = is_gone[design.links["source"]] | is_gone[design.links["target"]]
    masks = is_gone, is_gone[design.attachments["parts"][:, 0]], ends
    for table, mask in zip(tables, masks, strict=True):
        _bytes(table)[mask] = 0
    return Design(*map(trimmed, tables))


def transplanted(guest: Design, host: Design) -> tuple[Design, Table] | None:
    """The two as one, and where each of the guest's rows went; None if there is no room.

    The host's keep their rows, and the guest's their order.
    """
    tables, places = [], []
    for own, theirs, most in zip(guest.tables, host.tables, _LIMITS, strict=True):
        used, is_free = np.flatnonzero(own["state"]), np.ones(most, bool)
        is_free[: len(theirs)] = theirs["state"] == 0
        if len(rows := np.flatnonzero(is_free)[: len(used)]) < len(used):
            return None
        tables.append(grown(theirs, rows.max(initial=-1) + 1))
        _bytes(tables[-1])[rows] = _bytes(own)[used]
        places.append(rows)
    (_, attachments, links), moves = tables, np.full(len(guest.parts), -1, np.int32)
    moves[guest.rows] = places[0]
    for column, rows in (
        (attachments["parts"], places[1]),
        (links["source"], places[2]),
        (links["target"], places[2]),
    ):
        column[rows] = moves[column[rows]]
    return Design(*tables), moves


def _bytes(table: Table) -> Table:
    """With the padding between its fields, which must stay zero."""
    return np.ascontiguousarray(table).view(np.uint8).reshape(len(table), table.itemsize)
