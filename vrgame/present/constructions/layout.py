"""The kernels that lay out a yard's parts, and the ghosts of others, as rows of `BUILT`."""

import math
from typing import NamedTuple

from vrgame.content.workshop.stock import Job, Joint
from vrgame.frame.building import Mark
from vrgame.frame.scene import Style
from vrgame.frame.works import STILL
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import Quat, about, facing, multiply, quat, rotate, unrotate
from vrgame.maths.vector import RIGHT, UP, Vec, add, clamp, dot, length, lerp, store, sub, vec
from vrgame.present.constructions.bodies import pose_bodies
from vrgame.present.constructions.figures import WHOLE, Figures, Place, add_moving, dress, place_of
from vrgame.present.constructions.wheels import LIMBS, add_limbs, stance_of
from vrgame.present.constructions.workings import Glows, show_working

CABLE, CABLE_FINISH = (0.3, 0.3, 0.31, 0.0), (0.5, 0.8, 0.0, 0.0)


class Yard(NamedTuple):
    """Of `Works`, and then what is kept for each part and for each body."""

    parts: Table
    attachments: Table
    links: Table
    body_of: Table
    before: Table
    bodies: Table
    gauges: Table
    wheels_before: Table
    wheels: Table
    hubs: Table
    marks: Table
    states: Table
    posed: Table


@direct_kernel
def lay_out(
    rows: Table,
    glows: Glows,
    figures: Figures,
    yard: Yard,
    position: Vec,
    orientation: Quat,
    lag: float,
    clock: float,
    ghostly: int,
    cable: int,
) -> int:
    """Count the rows written. Unless `ghostly` is `Mark.NONE`, all are ghosts with that mark."""
    floor, count = (position, orientation), 0
    pose_bodies(yard.posed, yard.before, yard.bodies, lag, floor)
    _read_states(yard, floor)
    for row in range(len(yard.parts)):
        part, mark = yard.parts[row], ghostly or yard.marks[row]
        if part["state"] == 0 or mark == Mark.HIDDEN.value or count + 2 > len(rows):
            continue
        built, place = rows[count], _place(yard, floor, row)
        figure, state = figures.stock[part["stock"]], yard.states[row]
        dress(built, part, figures, place, mark, row)
        if ghostly:
            built["style"] = Style.MINIATURE.value
        elif figure["job"] != Job.NONE.value:
            show_working(glows, built, part, figure, state, place, clock)
        if figure["job"] == Job.ROAD_WHEEL.value and count + LIMBS <= len(rows):
            how = stance_of(part, row, yard.hubs[row], yard.wheels_before, yard.wheels, lag)
            count += add_limbs(rows[count:], part, figures, place, how)
            continue
        count = add_moving(rows, count + 1, part, figure, place, state["signal"], state["travel"])
    for link in yard.links:
        drum, hook = link["source"], link["target"]
        if link["state"] == 0 or count == len(rows):
            continue
        hidden = max(yard.marks[drum], yard.marks[hook]) == Mark.HIDDEN.value
        if figures.stock[yard.parts[drum]["stock"]]["job"] == Job.DRUM.value and not hidden:
            radius, end = 0.5 * yard.parts[drum]["size"][0], _place(yard, floor, hook)[0]
            _stretch_cable(rows[count], cable, _place(yard, floor, drum), radius, end)
            count += 1
    return count


@shared
def _place(yard: Yard, floor: Place, row: int) -> Place:
    body = yard.body_of[row] if row < len(yard.body_of) else STILL
    if body != STILL:
        floor = vec(yard.posed[body]["position"]), quat(yard.posed[body]["orientation"])
    return place_of(floor, yard.parts[row])


@shared
def _read_states(yard: Yard, floor: Place) -> None:
    for row in range(len(yard.parts)):
        state = yard.states[row]
        state["powered"] = state["rate"] = state["load"] = state["travel"] = state["signal"] = 0.0
    for gauge in yard.gauges:
        state = yard.states[gauge["part"]]
        state["signal"], state["powered"] = gauge["signal"], gauge["powered"]
        state["rate"], state["load"] = gauge["rate"], gauge["load"]
    for each in yard.attachments:
        if each["joint"] == Joint.LINEAR.value or each["joint"] == Joint.BOTH.value:
            a, b = each["parts"][0], each["parts"][1]
            one, other = _place(yard, floor, a), _place(yard, floor, b)
            start = add(one[0], rotate(one[1], vec(each["position"][0])))
            apart = sub(add(other[0], rotate(other[1], vec(each["position"][1]))), start)
            _note_travel(yard.states[a], dot(apart, rotate(one[1], UP)))
            _note_travel(yard.states[b], -dot(apart, rotate(other[1], UP)))


@shared
def _note_travel(state: Row, travel: float) -> None:
    if abs(travel) > abs(state["travel"]):
        state["travel"] = travel


@shared
def _stretch_cable(built: Row, model: int, drum: Place, radius: float, end: Vec) -> None:
    """It leaves the rim at a tangent. Its model is a metre long, on Y."""
    x, _, z = unrotate(drum[1], sub(end, drum[0]))
    angle = math.atan2(z, x) + math.acos(clamp(radius / (math.hypot(x, z) + 1e-9), 0.0, 1.0))
    start = add(drum[0], rotate(drum[1], (radius * math.cos(angle), 0.0, radius * math.sin(angle))))
    span = max(length(sub(end, start)), 1e-3)
    built["model"], built["style"], built["mark"] = model, Style.SOLID.value, Mark.NONE.value
    built["scale"] = max(span, 1.0)
    store(built["position"], lerp(start, end, 0.5))
    store(built["orientation"], multiply(facing(sub(end, start)), about(RIGHT, 0.5 * math.pi)))
    store(built["inner"], (WHOLE, WHOLE, WHOLE, 0.0))
    store(built["ratio"], (1.0, span, 1.0, 0.0))
    store(built["coat"], CABLE)
    store(built["finish"], CABLE_FINISH)
    store(built["glow"], (0.0, 0.0, 0.0, 0.0))
