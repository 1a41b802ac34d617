"""Making attachments, and taking them apart."""

import numpy as np

from vrgame.content.workshop.design import ATTACHMENT, PLACED, Design
from vrgame.content.workshop.soundness import LONGEST_ARM
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import Quat, conjugate, multiply, quat, rotate
from vrgame.maths.vector import vec
from vrgame.workshop.draft import ATTACHMENTS, Draft, Rows, ends_among, taken, whole
from vrgame.workshop.refusal import require_within


def freeze(draft: Draft, parts: Rows) -> None:
    """Their whole constructions, where they are."""
    design = draft.design
    if not design.parts["frozen"][np.asarray(parts, np.intp)].all():
        draft.parts["frozen"][whole(design, parts)] = True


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


def between(design: Design, a: int, b: int) -> Table:
    """The rows of the attachments that join the two."""
    return np.flatnonzero(ends_among(design, (a, b)) == 2)


def part(draft: Draft, rows: Table) -> Table:
    """Delete these attachments, and return what they were."""
    were = taken(draft.design.attachments, rows)
    draft.remove(ATTACHMENTS, rows)
    return were
