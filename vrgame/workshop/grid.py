"""The grid that parts are put on. Each part has its own."""

import math

from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.design import Design
from vrgame.maths.quaternion import IDENTITY, Quat, multiply, rotate
from vrgame.maths.vector import UP
from vrgame.workshop.draft import whole
from vrgame.workshop.forms import forms_of
from vrgame.workshop.turns import arc, squared

STEP, FINE = 0.05, 0.025


def stepped(value: float, step: float) -> float:
    return math.floor(value / step + 0.5) * step


def grid_of(catalogue: Catalogue, design: Design, part: int) -> Quat:
    """A part's axes. A round one may have turned, so it goes by what it is mounted on."""
    is_round, turn = forms_of(catalogue)["is_round"], design.pose(part).orientation
    if not is_round[design.parts["stock"][part]]:
        return turn
    rows = whole(design, [part])
    rows = rows[is_round[design.parts["stock"][rows]] == 0]
    frame = IDENTITY
    if len(rows):
        gaps = ((design.parts["position"][rows] - design.parts["position"][part]) ** 2).sum(axis=1)
        frame = design.pose(rows[gaps.argmin()]).orientation
    axis = rotate(turn, UP)
    square = squared(multiply(arc(rotate(frame, UP), axis), frame), frame)
    return multiply(arc(rotate(square, UP), axis), square)
