"""Twenty rovers that drive round a ring, and Rapier's share of their tick."""

import math

import numpy as np

from vrgame.content.fields import Shelf
from vrgame.content.library import find
from vrgame.content.workshop.arranging import carried, corners, together
from vrgame.content.workshop.blueprints import read_blueprint
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.stock import Job
from vrgame.frame.commands import Steer
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import about, rotate
from vrgame.maths.vector import FORWARD, UP, add
from vrgame.sim.machines.plot import Plot
from vrgame.sim.machines.yard import Yard

ROVERS, RADIUS, SPEED = 20, 40.0, 12.0
MIDDLE = (-150.0, 0.0, -700.0)
"""Of the ring, in the yard."""


def convoy(plot: Plot) -> Design:
    """Buggies, unfrozen, each facing anticlockwise."""
    buggy = read_blueprint(find(Shelf.BLUEPRINT, "buggy")).design
    lowest, designs = corners(buggy.parts[buggy.rows])[:, 1].min(), []
    for index in range(ROVERS):
        turn = about(UP, math.tau * index / ROVERS)
        x, _, z = add(MIDDLE, rotate(turn, (RADIUS, 0.0, 0.0)))
        designs.append(carried(buggy, Pose((x, 0.05 - plot.gap((x, lowest, z)) , z), turn)))
    design = together(designs)
    design.parts["frozen"] = False
    return design


def steer(yard: Yard) -> None:
    """Keep each on the ring, at its speed."""
    rig = yard.rig
    for seat in np.flatnonzero(rig.catalogue.jobs[rig.design.parts["stock"]] == Job.SEAT).tolist():
        body = rig.bodies[rig.body_of[seat]]
        x, _, z = (body["centre"] - MIDDLE).tolist()
        ahead = rotate(body["orientation"].tolist(), rig.design.pose(seat).forward)
        away, speed = math.hypot(x, z), float(np.linalg.norm(body["velocity"]))
        outward = (ahead[0] * x + ahead[2] * z) / away
        steering = -0.45 - 0.05 * (away - RADIUS) - 2.0 * outward
        yard.takes(Steer(0, 0, max(0.1 + 0.1 * (SPEED - speed), 0.01), steering, seat=seat))
