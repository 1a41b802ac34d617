"""Keeps a label that roams from being printed across the text of a fixed panel."""

from vrgame.frame.scene import Figure
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table
from vrgame.maths.vector import Vec, along, cross, dot, length, sub, vec
from vrgame.ui.panel import DEGREE
from vrgame.ui.quads import Quads, as_table

ASIDE, ABOVE = 6.0 * DEGREE, 1.2 * DEGREE
"""Half a label, and sideways also how far each eye sees a near panel shifted."""


def is_clear(panels: Quads, head: Vec, place: Vec) -> bool:
    return not _is_behind_a_box(as_table(panels), head, place)


@direct_kernel
def _is_behind_a_box(quads: Table, head: Vec, place: Vec) -> bool:
    ray = sub(place, head)
    for index in range(len(quads)):
        quad = quads[index]
        if quad["figure"] != Figure.BOX.value:
            continue
        right, up, centre = vec(quad["right"]), vec(quad["up"]), sub(vec(quad["centre"]), head)
        rate, gap = dot(cross(right, up), ray), dot(cross(right, up), centre)
        if rate * gap <= 0.0:
            continue
        miss, away = along(centre, ray, -gap / rate), length(centre)
        wide, high = length(right), length(up)
        beside = abs(dot(miss, right)) > wide * (wide + ASIDE * away)
        if not beside and abs(dot(miss, up)) < high * (high + ABOVE * away):
            return True
    return False
