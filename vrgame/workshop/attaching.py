"""Making attachments, and taking them apart."""

import numpy as np

from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.design import ATTACHMENT, MOST_PARTS, PLACED, Design
from vrgame.content.workshop.soundness import LONGEST_ARM
from vrgame.content.workshop.stock import Job
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import Quat, conjugate, multiply, quat, rotate
from vrgame.maths.vector import vec
from vrgame.workshop.draft import ATTACHMENTS, Draft, Rows, ends_among, marked, taken, whole
from vrgame.workshop.refusal import require_within


def freeze(draft: Draft, catalogue: Catalogue, parts: Rows) -> None:
    """Their whole constructions, where they are."""
    design = draft.design
    if not design.parts["frozen"][np.asarray(parts, np.intp)].all():
        draft.parts["frozen"][cabled(catalogue, design, parts)] = True


def cabled(catalogue: Catalogue, design: Design, parts: Rows) -> Table:
    """Every part of their constructions, and of any that cables join to those."""
    rows, links = whole(design, parts), design.links[design.links["state"] != 0]
    cables = links[catalogue.jobs[design.parts["stock"][links["source"]]] == Job.DRUM]
    ends = np.stack([cables["source"], cables["target"]], axis=1)
    while len(ends) and (leaving := marked(len(design.parts), rows)[ends].sum(axis=1) == 1).any():
        rows = whole(design, np.concatenate([rows, ends[leaving].ravel()]))
    return rows


def attachments_at(design: Design, pairs: Table, positions: Table, orientations: Table) -> Table:
    """Fixed `ATTACHMENT` rows, from their anchors in the yard."""
    new, parts = np.zeros(len(pairs), ATTACHMENT), design.parts
    new["state"], new["parts"] = PLACED, pairs
    back = conjugate(parts["orientation"][pairs].T)
    offsets = positions[:, None] - parts["position"][pairs]
    new["position"] = np.transpose(rotate(back, offsets.T))
    new["orientation"] = np.transpose(multiply(back, orientations[:, None].T))
    return new


def attachment(design: Design, a: int, b: int, yard_from_anchor: Pose) -> Table:
    position, turn = np.array([yard_from_anchor.position]), np.array([yard_from_anchor.orientation])
    require_within(position - design.parts["position"][[a, b]], -LONGEST_ARM / 2, LONGEST_ARM / 2)
    require_within(size := np.linalg.norm(turn), 0.5, 2)
    return attachments_at(design, np.array([[a, b]]), position, turn / size)


def anchors(
    design: Design, attachments: Table, rows: Table, end: Table | int = 0
) -> tuple[Table, Table]:
    """Their positions and orientations in the yard, as the part at that end has them."""
    parts = attachments["parts"][rows, end]
    turn = design.parts["orientation"][parts].T
    position = np.transpose(rotate(turn, attachments["position"][rows, end].T))
    orientation = np.transpose(multiply(turn, attachments["orientation"][rows, end].T))
    return position + design.parts["position"][parts], orientation


def anchor(design: Design, row: int) -> Pose:
    position, orientation = anchors(design, design.attachments, np.array([row]))
    return Pose(vec(position[0]), quat(orientation[0]))


def aim(draft: Draft, row: int, orientation: Quat) -> None:
    """Give both of an attachment's anchors this orientation in the yard."""
    design = draft.design
    pose = Pose(anchor(design, row).position, orientation)
    a, b = design.attachments["parts"][row]
    draft.attachments["orientation"][row] = attachment(design, a, b, pose)["orientation"][0]


def pair_keys(pairs: Table) -> Table:
    """A number for each pair of parts, whichever comes first."""
    a, b = pairs[:, 0].astype(np.int64), pairs[:, 1]
    keys: Table = np.minimum(a, b) * (MOST_PARTS + 1) + np.maximum(a, b)
    return keys


def between(design: Design, a: int, b: int) -> Table:
    """The rows of the attachments that join the two."""
    return np.flatnonzero(ends_among(design, (a, b)) == 2)


def part(draft: Draft, rows: Table) -> Table:
    """Delete these attachments, and return what they were."""
    were = taken(draft.design.attachments, rows)
    draft.remove(ATTACHMENTS, rows)
    return were
