"""Making attachments, and taking them apart."""

import numpy as np

from vrgame.content.phrase import Phrase
from vrgame.content.workshop.design import ATTACHMENT, PLACED, Design
from vrgame.content.workshop.stock import Joint
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.workshop.draft import ATTACHMENTS, Draft, Rows, ends_among, taken, whole
from vrgame.workshop.refusal import Refused


def freeze(draft: Draft, parts: Rows) -> None:
    """Their whole constructions, where they are."""
    design = draft.design
    if not design.parts["frozen"][np.asarray(parts, np.intp)].all():
        draft.parts["frozen"][whole(design, parts)] = True


def attachment(design: Design, a: int, b: int, joint: Joint, yard_from_anchor: Pose) -> Table:
    """One `ATTACHMENT` row."""
    if a == b:
        raise Refused(Phrase("A part cannot be attached to itself"))
    new = np.zeros(1, ATTACHMENT)
    new["state"], new["joint"], new["parts"] = PLACED, joint, (a, b)
    for end, part in enumerate((a, b)):
        anchor = design.pose(part).inverse() @ yard_from_anchor
        new["position"][0, end], new["orientation"][0, end] = anchor.position, anchor.orientation
    return new


def anchor(design: Design, row: int, end: int = 0) -> Pose:
    """Where an attachment is in the yard, as one of its two parts has it."""
    each = design.attachments[row]
    position, orientation = (tuple(each[key][end].tolist()) for key in ("position", "orientation"))
    return design.pose(each["parts"][end]) @ Pose(position, orientation)


def between(design: Design, a: int, b: int) -> Table:
    """The rows of the attachments that join the two."""
    return np.flatnonzero(ends_among(design, (a, b)) == 2)


def part(draft: Draft, rows: Table) -> Table:
    """Delete these attachments, and return what they were."""
    were = taken(draft.design.attachments, rows)
    draft.remove(ATTACHMENTS, rows)
    return were
