"""Calls each of a yard's kernels once, so that none compiles in play."""

import numpy as np

from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.design import ATTACHMENT, PLACED, Design
from vrgame.content.workshop.stock import Job, Joint
from vrgame.maths.kernels import joined
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import IDENTITY
from vrgame.sim.machines.plot import Flat
from vrgame.sim.machines.yard import Yard


def rehearse(catalogue: Catalogue) -> None:
    """On a part of each job, and a gear, which all turn on the first."""
    kinds = zip(catalogue.names, catalogue.stock, strict=True)
    names = {
        (stock.job is not Job.MOTOR, stock.job, bool(stock.gear)): name for name, stock in kinds
    }
    parts = joined([catalogue.new_part(names[key], Pose((0.0, 0.5, 0.0))) for key in sorted(names)])
    parts["frozen"], parts["idle"] = False, 1.0
    attachments = np.zeros(len(parts) - 1, ATTACHMENT)
    attachments["state"], attachments["joint"] = PLACED, Joint.ROTARY
    attachments["parts"][:, 1], attachments["orientation"] = np.arange(1, len(parts)), IDENTITY
    yard = Yard(catalogue, Flat(), Design(parts, attachments))
    yard.step()
    yard.obstructed(yard.works().live, yard.design.rows)
