"""Marks that move every frame are drawn once on `SHEET`, and stamped where they are needed."""

from vrgame.frame.scene import Figure
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.vector import FORWARD, ZERO, Vec, along, length, scale, store, sub, vec
from vrgame.ui.panel import DEGREE, Panel, degree_axes
from vrgame.ui.quads import Quads
from vrgame.ui.situation import Situation

SHEET = Panel.at(FORWARD, distant=True)
MIDDLE = (0.0, 0.0)


def stamp(now: Situation, drawn: Quads, place: Vec, copies: int = 1, step: Vec = ZERO) -> Quads:
    """What was drawn on `SHEET`, moved to `place` and facing the head, at one apparent size.

    Each further copy is `step` from the last.
    """
    count = now.pad.put(drawn * copies)
    _move(now.pad.rows, count, place, now.outlook.head, copies, step)
    return now.pad.take(count)


@shared
def _spanned(start: Vec, on_sheet: Vec, right: Vec, up: Vec) -> Vec:
    return along(along(start, right, float(on_sheet[0])), up, float(on_sheet[1]))


@direct_kernel
def _move(quads: Table, count: int, first: Vec, eye: Vec, copies: int, step: Vec) -> None:
    for copy in range(copies):
        place, each = along(first, step, copy), count // copies
        right, up = degree_axes(sub(place, eye))
        right, up = scale(right, 1.0 / DEGREE), scale(up, 1.0 / DEGREE)
        for index in range(copy * each, (copy + 1) * each):
            _span(quads[index], place, right, up)


@shared
def _span(quad: Row, place: Vec, right: Vec, up: Vec) -> None:
    store(quad["centre"], _spanned(place, vec(quad["centre"]), right, up))
    store(quad["right"], _spanned(ZERO, vec(quad["right"]), right, up))
    store(quad["up"], _spanned(ZERO, vec(quad["up"]), right, up))
    if quad["figure"] != Figure.GLYPH.value:
        quad["form"][0] *= length(right)
    if quad["figure"] == Figure.BOX.value:
        quad["form"][1] *= length(right)
