"""Suits the instruments to a camera outside the ship, or to a seat with no dashboard."""

import numpy as np
from msgspec.structs import replace

from vrgame.frame.scene import HOLOGRAM, Figure
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.vector import Vec, add, scale, unit
from vrgame.ui.quads import Quads
from vrgame.ui.situation import Miniature, Situation
from vrgame.ui.spaces import foremost

CONVERGENCE = 600.0
"""Metres at which the crosshair meets the line of fire, when there is no target to meet it at."""
DASHBOARD = -0.16
"""The height in the seat's space below which an instrument is one of the dashboard's."""
DROP = 0.085
"""Metres by which those are lowered, to leave the ship in sight."""


def seen_from_outside(now: Situation, level_from_ship: Pose) -> Situation:
    """With the aim and the guns, which are in the ship's space, as the camera sees them."""
    camera_from_ship = now.moment.level_from_seat.inverse() @ level_from_ship
    distance = now.quarry.range if now.quarry else CONVERGENCE

    def seen(direction: Vec) -> Vec:
        return unit(camera_from_ship.apply(scale(direction, distance)))

    aim = replace(now.aim, direction=seen(now.aim.direction))
    return replace(now, aim=aim, gauges=replace(now.gauges, guns=seen(now.gauges.guns)))


def afloat(quads: Quads) -> Quads:
    """With no beams from emitters, and in front of whatever a builder has put in their way."""
    table = np.frombuffer(foremost(quads), HOLOGRAM)
    is_beam = (table["figure"] == Figure.LINE) & (table["form"][:, 3] != 0)
    kept: Table = table.view(f"V{HOLOGRAM.itemsize}")[~is_beam]
    return kept.tobytes()


def lowered(quads: Quads, miniatures: tuple[Miniature, ...]) -> tuple[Quads, tuple[Miniature, ...]]:
    table = np.frombuffer(bytearray(quads), HOLOGRAM)
    heights = table["centre"][:, 1]
    heights -= DROP * ((heights < DASHBOARD) & (table["on_panel"] == 0))
    moved = (each._replace(position=add(each.position, (0.0, -DROP, 0.0))) for each in miniatures)
    return table.tobytes(), tuple(moved)
