"""The attachments that parts get by themselves where they are put.

Every socket gives its joint to what is in it or on it. Faces that touch are fixed, unless that
would jam a joint. An attachment that was taken apart gives its type to the one in its place.
"""

import numpy as np

from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.design import ATTACHMENT, MOST_PARTS, Design
from vrgame.content.workshop.stock import Job, Joint
from vrgame.maths.kernels import Table, joined
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import multiply, quat, rotate, unrotate
from vrgame.maths.vector import UP, cross, dot, vec
from vrgame.workshop.attaching import aim, anchors, attachments_at, pair_keys
from vrgame.workshop.draft import Draft, ends_among, marked, taken
from vrgame.workshop.forms import Grip, forms_of
from vrgame.workshop.touching import FLUSH, PARALLEL, Way, meetings
from vrgame.workshop.turns import arc, arcs_from_up
from vrgame.workshop.welds import jam_free

_NOTHING = np.zeros(0, ATTACHMENT)
_SAME_PLACE = 0.03


def contacts(
    catalogue: Catalogue,
    design: Design,
    parts: Table,
    parted: Table = _NOTHING,
    *,
    only_parted: bool = False,
) -> Table:
    """`ATTACHMENT` rows between these parts and the rest. With `only_parted`, just those that join
    the same two parts as one of `parted` did."""
    is_own = marked(MOST_PARTS + 1, parts)
    parted = taken(parted, np.flatnonzero(is_own[parted["parts"]].sum(axis=1) == 1))
    others = design.rows
    if only_parted:
        others = np.flatnonzero(marked(MOST_PARTS + 1, parted["parts"].ravel())[:MOST_PARTS])
    kept = _still_joined(design, parted, is_own)
    found = meetings(catalogue, design, parts, others[~is_own[others]])
    if len(found):
        there = design.attachments["parts"][ends_among(design, parts) == 1]
        keys = pair_keys(found["parts"])
        is_wanted = ~_among(keys, pair_keys(np.concatenate([there, kept["parts"]])))
        if only_parted:
            is_wanted &= _among(keys, pair_keys(parted["parts"]))
        found = found[is_wanted]
    if not len(found):
        return kept
    _yield_to_axles(catalogue, design, found)
    found = _yield_to_clutches(catalogue, design, found, is_own)
    new = _as_found(catalogue, design, found)
    is_known = _inherit(catalogue, design, new, found, parted, is_own)
    return joined([kept, taken(new, jam_free(design, new, found, is_known, kept))])


def meeting_place(catalogue: Catalogue, design: Design, a: int, b: int, joint: Joint) -> Pose:
    """For an attachment between two parts. On a face, a linear one runs along the longer part."""
    found = meetings(catalogue, design, np.array([a]), np.array([b]))
    if not len(found):
        small, large = sorted((a, b), key=lambda part: design.parts["size"][part].prod())
        centre, half = design.pose(large), design.parts["size"][large] / 2
        nearest = np.clip(centre.inverse().apply(design.pose(small).position), -half, half)
        return Pose(centre.apply(vec(nearest)), design.pose(small).orientation)
    position, turn = anchors(design, _as_found(catalogue, design, found), np.array([0]))
    place = Pose(vec(position[0]), quat(turn[0]))
    if joint is not Joint.LINEAR or found[0]["way"] != Way.FACE:
        return place
    normal = rotate(place.orientation, UP)
    runs = [
        (design.parts["size"][part][axis], rotate(design.pose(part).orientation, np.eye(3)[axis]))
        for part in (a, b)
        for axis in range(3)
    ]
    run = max((each for each in runs if abs(dot(each[1], normal)) < 0.9), key=lambda e: e[0])[1]
    flat = np.array(cross(cross(normal, run), normal))
    turned = multiply(arc(normal, vec(flat / np.linalg.norm(flat))), place.orientation)
    return Pose(place.position, turned)


def reaim(draft: Draft, catalogue: Catalogue, row: int, was: int) -> None:
    """On a face, a linear attachment runs along it, and any other turns about its normal."""
    design = draft.design
    (a, b), joint = design.attachments["parts"][row], Joint(design.attachments["joint"][row])
    if (joint == Joint.LINEAR) != (was == Joint.LINEAR):
        found = meetings(catalogue, design, np.array([a]), np.array([b]))
        if (found["way"] == Way.FACE).any():
            aim(draft, row, meeting_place(catalogue, design, a, b, joint).orientation)


def replaced(parted: Table, made: Table) -> Table:
    """What is still worth remembering of `parted`, once those are made."""
    return taken(
        parted, np.flatnonzero(~_among(pair_keys(parted["parts"]), pair_keys(made["parts"])))
    )


def _among(keys: Table, known: Table) -> Table:
    return _places(keys, known) >= 0


def _places(keys: Table, known: Table) -> Table:
    """Where the last of each key is among the known, or -1."""
    if not len(known):
        return np.full(len(keys), -1)
    order = np.argsort(known, kind="stable")
    at = order[np.searchsorted(known[order], keys, "right") - 1]
    return np.where(known[at] == keys, at, -1)


def _still_joined(design: Design, parted: Table, is_own: Table) -> Table:
    """Those whose anchors meet again, as when a part is turned on its hinge."""
    if not len(rows := np.flatnonzero((parted["parts"] < MOST_PARTS).all(axis=1))):
        return _NOTHING
    own = is_own[parted["parts"][rows, 1]].astype(np.intp)
    (here, turn), (there, other) = (anchors(design, parted, rows, end) for end in (own, 1 - own))
    is_aligned = np.asarray(dot(rotate(turn.T, UP), rotate(other.T, UP))) > PARALLEL
    is_aligned |= parted["joint"][rows] == Joint.BALL
    holds = (np.linalg.norm(here - there, axis=1) < FLUSH) & is_aligned
    kept = attachments_at(design, parted["parts"][rows[holds]], there[holds], other[holds])
    kept["joint"], kept["locked"] = parted["joint"][rows[holds]], parted["locked"][rows[holds]]
    return kept


def _yield_to_axles(catalogue: Catalogue, design: Design, found: Table) -> None:
    """A face whose socket has an axle in it is a face like any other."""
    if (seats := found["way"] == Way.SEAT).any():
        is_rod = forms_of(catalogue)["is_rod"][design.parts["stock"]] != 0
        pairs = design.attachments["parts"][design.attachments["state"] != 0]
        pairs = np.concatenate([pairs, found["parts"][found["way"] == Way.AXLE]])
        has_axle = marked(len(design.parts), pairs[is_rod[pairs[:, ::-1]]])
        found["way"][seats & has_axle[found["parts"][:, 0]]] = Way.FACE


def _yield_to_clutches(catalogue: Catalogue, design: Design, found: Table, is_own: Table) -> Table:
    """A gear or a wheel that is put against a clutch is the clutch's, and not its axle's."""
    pairs = found["parts"]
    is_clutch = catalogue.jobs[design.parts["stock"][pairs]] == Job.CLUTCH
    against = is_clutch[:, ::-1] & is_own[pairs] & (found["way"] == Way.FACE)[:, None]
    if not against.any():
        return found
    forms, stock = forms_of(catalogue), design.parts["stock"][pairs]
    against &= (forms["is_round"][stock] != 0) & (forms["socket"]["joint"][stock, 0] == Joint.FIXED)
    found["grip"][against.any(axis=1)] = Grip.FIRST
    is_freed = marked(len(design.parts), pairs[against])[pairs[:, 0]] & (found["way"] == Way.AXLE)
    return np.compress(~is_freed, found)


def _as_found(catalogue: Catalogue, design: Design, found: Table) -> Table:
    first = found["parts"][:, 0]
    turn, position = design.parts["orientation"][first].T, found["position"].copy()
    own, joint = arcs_from_up(unrotate(turn, found["normal"].T)), np.zeros(len(found), np.uint8)
    if len(rows := np.flatnonzero(found["way"] != Way.FACE)):
        parts = taken(design.parts, first[rows])
        sockets = forms_of(catalogue)["socket"][parts["stock"], found["socket"][rows]]
        at = rotate(parts["orientation"].T, (sockets["at"] * parts["size"]).T)
        position[rows] = parts["position"] + np.transpose(at)
        own[:, rows], joint[rows] = sockets["turn"].T, sockets["joint"]
    new = attachments_at(design, found["parts"], position, np.transpose(multiply(turn, own)))
    new["joint"] = joint
    return new


def _inherit(
    catalogue: Catalogue, design: Design, new: Table, found: Table, parted: Table, is_own: Table
) -> Table:
    """Give them the types of those that joined the same parts or, failing that, of those that were
    in the same place on the part that moved. Returns which of them did inherit."""
    source = _places(pair_keys(new["parts"]), pair_keys(parted["parts"]))
    special = np.flatnonzero(_was_chosen(catalogue, design, parted, is_own))
    rows = np.flatnonzero((source < 0) & (found["way"] != Way.SEAT))
    special = special[~marked(len(parted), source[source >= 0])[special]]
    if len(special) and len(rows):
        ends = (is_own[each["parts"][:, 1]].astype(np.intp) for each in (parted, new))
        was, now = (end[at] for end, at in zip(ends, (special, rows), strict=True))
        same = parted["parts"][special, was][:, None] == new["parts"][rows, now]
        old, fresh = np.nonzero(same)
        gaps = parted["position"][special, was][old] - new["position"][rows, now][fresh]
        reach = _SAME_PLACE + np.sqrt(found["area"][rows[fresh]]) / 2
        near = np.linalg.norm(gaps, axis=1) < reach
        source[rows[fresh[near]]] = special[old[near]]
    rows = np.flatnonzero(source >= 0)
    for field in "joint", "locked":
        new[field][rows] = parted[field][source[rows]]
    # On a plain face only the old one knows which way it turned or slid.
    rows = rows[(found["way"][rows] == Way.FACE) & (new["joint"][rows] != Joint.FIXED)]
    if len(rows):
        own = is_own[parted["parts"][source[rows], 1]].astype(np.intp)
        turned = anchors(design, parted, source[rows], own)[1]
        again = attachments_at(design, new["parts"][rows], found["position"][rows], turned)
        new["orientation"][rows] = again["orientation"]
    return source >= 0


def _was_chosen(catalogue: Catalogue, design: Design, parted: Table, is_own: Table) -> Table:
    """Whether the builder gave it its type, and not a socket that has been left behind."""
    other = np.where(is_own[parted["parts"][:, 0]], parted["parts"][:, 1], parted["parts"][:, 0])
    forms, stock = forms_of(catalogue), design.parts["stock"].take(other, mode="clip")
    usual = np.where(forms["sockets"][stock] > 0, forms["socket"]["joint"][stock, 0], Joint.FIXED)
    usual[other == MOST_PARTS] = Joint.FIXED
    chosen: Table = (parted["joint"] != usual) | (parted["locked"] != 0)
    return chosen
