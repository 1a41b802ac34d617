"""Resizing a part, and what becomes of the things that are attached to it."""

import numpy as np

from vrgame.content.phrase import Phrase
from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.stock import Form
from vrgame.maths.kernels import Table
from vrgame.maths.quaternion import rotate
from vrgame.maths.vector import Vec
from vrgame.workshop.draft import ATTACHMENTS, Draft, ends_among
from vrgame.workshop.forms import forms_of
from vrgame.workshop.refusal import Refused, require_within
from vrgame.workshop.touching import FLUSH

_TIED = {Form.CYLINDER: [0, 2], Form.BALL: [0, 1, 2]}
"""The axes on which a round part stays round."""


def resize(draft: Draft, catalogue: Catalogue, part: int, size: Vec, keep: Vec) -> Table:
    """What sits on a face that moves goes with it, unless something else holds it; all else stays
    where it is. Returns the attachments that no longer meet the part, for the caller to undo."""
    design, row = draft.design, draft.design.parts[part]
    old, new = row["size"].copy(), _allowed(catalogue, design, part, size)
    require_within(keep, -1, 1)
    shift = np.multiply(keep, old - new) / 2
    form, turn = forms_of(catalogue)[row["stock"]], design.pose(part).orientation
    if form["is_rod"] or (form["is_round"] and form["sockets"]):
        shift[0::2] = 0.0
    rows = np.flatnonzero(ends_among(design, [part]))
    end = (design.attachments["parts"][rows, 1] == part).astype(np.intp)
    at = design.attachments["position"][rows, end]
    on_face = np.where(abs(abs(at) - old / 2) < FLUSH, np.sign(at), 0.0)
    wished = abs(on_face) * shift + on_face * (new - old) / 2
    branch_of = _branches(design, rows)
    branches, moves = branch_of[design.attachments["parts"][rows, 1 - end]], np.zeros_like(wished)
    if len(rows):
        least, most = np.full((2, len(branch_of), 3), [[[np.inf]], [[-np.inf]]])
        np.minimum.at(least, branches, wished)
        np.maximum.at(most, branches, wished)
        agreed = np.where(abs(most - least) < FLUSH, most, 0.0)
        moves, carried = agreed[branches], np.flatnonzero(agreed[branch_of].any(axis=1))
        draft.parts["position"][carried] += np.transpose(rotate(turn, agreed[branch_of[carried]].T))
    draft.parts["size"][part] = new
    draft.parts["position"][part] += rotate(turn, shift)
    if len(rows):
        draft.attachments["position"][rows, end] = at + moves - shift
    was_out = np.maximum(abs(at) - old / 2, 0.0)
    return np.compress((abs(at + moves - shift) > new / 2 + was_out + FLUSH).any(axis=1), rows)


def _allowed(catalogue: Catalogue, design: Design, part: int, size: Vec) -> Table:
    stock, old = catalogue.stock[design.parts["stock"][part]], design.parts["size"][part]
    least, most = stock.size_range
    if least == most:
        raise Refused(Phrase("That part comes in one size"))
    require_within(size, -1e13, 1e13)
    new = np.array(size, np.float64)
    if tied := _TIED.get(stock.solid[0].form):
        new[tied] = new[tied][np.abs(new - old)[tied].argmax()]
    return np.asarray(np.clip(new, least, most))


def _branches(design: Design, without: Table) -> Table:
    draft = Draft(design)
    draft.remove(ATTACHMENTS, without)
    return draft.design.construction_of
