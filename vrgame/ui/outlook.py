"""The seat and the head, in a form that kernels can take."""

from typing import NamedTuple

from vrgame.maths.kernels import shared
from vrgame.maths.quaternion import Quat, unrotate
from vrgame.maths.vector import Vec, sub


class Outlook(NamedTuple):
    position: Vec
    orientation: Quat
    head: Vec
    gaze: Vec
    viewer: int
    target: int


@shared
def to_seat(outlook: Outlook, position: Vec) -> Vec:
    return unrotate(outlook.orientation, sub(position, outlook.position))
