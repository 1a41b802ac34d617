"""What a rover can do, estimated from its design, for whoever plans a drive."""

from typing import NamedTuple

import numpy as np

from vrgame.content.footing import Footing
from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.design import Design
from vrgame.sim.machines.lumps import lumps_of
from vrgame.sim.machines.surfaces import grip_of
from vrgame.sim.machines.wheels import tuning
from vrgame.sim.machines.wheels.handling import cornering
from vrgame.sim.machines.wheels.layout import lay_out
from vrgame.sim.machines.wheels.pressing import tyre_grip


class Limits(NamedTuple):
    """With every assist, on level ground."""

    braking: float
    """In m/s², in a straight line. It speeds up no faster either."""
    cornering: float
    """The acceleration that full lock gives at speed."""
    curvature: float
    """Of its tightest turn."""
    power: float
    """Watts for each kilogram."""

    def steering(self, curvature: float, speed: float) -> float:
        """The `Steer.steering` that follows a path which bends so much to the right."""
        return curvature / min(self.curvature, self.cornering / max(speed * speed, 1e-3))


def limits_of(
    catalogue: Catalogue, design: Design, part: int, footing: Footing, gravity: float
) -> Limits | None:
    """Of that part's construction, if it is unfrozen and has road wheels."""
    tyres, _, rovers = lay_out(catalogue, design, *lumps_of(design, catalogue))
    found = rovers[(rovers["part"] == design.construction_of[part]) & (rovers["sprung"] > 0)]
    if not len(found):
        return None
    rover = found[0]
    own = tyres[rover["first"] : rover["end"]]
    own = own[own["sprung"] != 0]
    weight = gravity if rover["flies"] else max(gravity, tuning.LEAST_WEIGHT)
    surfaces = grip_of(footing, gravity) * own["friction"]
    grips = list(map(tyre_grip, surfaces, own["share"] * weight, own["rated"]))
    turning = cornering(float(np.mean(grips)), rover["track"], rover["height"], True)
    return Limits(
        float(np.average(grips, weights=own["share"])) * weight,
        float(turning) * weight,
        float(rover["curvature"]) or tuning.SKIDDING,
        float(own["power"].sum() / rover["mass"]),
    )
