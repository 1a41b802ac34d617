"""Lays out the models of ships, part by part, at full size and as miniatures."""

from typing import NamedTuple

import numpy as np

from vrgame.content.fleet import NO_MODEL, Fleet, Tables
from vrgame.content.hulls import is_fitted
from vrgame.content.look import Look
from vrgame.frame.moment import Moment
from vrgame.frame.scene import INSTANCE, Style
from vrgame.frame.snapshot import NOBODY
from vrgame.maths.kernels import Row, Table, allocating_kernel, shared
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import Quat, from_angles, multiply, quat, rotate
from vrgame.maths.vector import UP, ZERO, Vec, along, clamp, scale, store, sub, vec
from vrgame.ui.situation import Miniature

IDLE_GLOW = 1.5
FULL_GLOW = 16.0
"""Of an engine at full thrust; a boost takes it further."""


class Dress(NamedTuple):
    """What all the parts of one ship share."""

    style: int
    scale: float
    paint: Vec
    trim: Vec
    glow: Vec
    char: float
    number: float


class ShipLayout:
    def __init__(self, fleet: Fleet, look: Look) -> None:
        self._tables = fleet.tables
        self._liveries = np.array([(side.paint, side.trim, side.engine) for side in look.liveries])

    def ships(self, moment: Moment, origin: Vec) -> Table:
        tables, liveries = self._tables, self._liveries
        return _lay_out_all(tables, moment.ships, moment.parts, liveries, origin, moment.viewer)

    def miniature(self, moment: Moment, shown: Miniature, local_from_seat: Pose) -> Table:
        pose = local_from_seat @ shown.seat_from_model
        place = (pose.position, pose.orientation)
        return _lay_out_small(
            self._tables, moment.ships, moment.parts, shown.row, place, shown.radius, shown.colour
        )


@allocating_kernel
def _lay_out_all(
    fleet: Tables, ships: Table, parts: Table, liveries: Table, origin: Vec, viewer: int
) -> Table:
    out, count = np.empty(3 * len(parts), INSTANCE), 0
    for row in range(len(ships)):
        ship = ships[row]
        if ship["handle"] == NOBODY:
            continue
        livery, kind = liveries[ship["side"]], fleet.kinds[ship["kind"]]
        glow = scale(vec(livery[2]), IDLE_GLOW + FULL_GLOW * max(0.0, -ship["thrust"][2]))
        char = 0.5 * clamp(1.0 - ship["hull"] / kind["hull"], 0.0, 1.0)
        dress = Dress(
            Style.SOLID.value, 1.0, vec(livery[0]), vec(livery[1]), glow, char, 1.0 * ship["number"]
        )
        place = (sub(vec(ship["position"]), origin), quat(ship["orientation"]))
        # From the seat, the cabin takes the place of the closed canopy.
        hidden = kind["seat"] if row == viewer else NOBODY
        count = _lay_out(out, count, fleet, ship, parts, place, dress, hidden)
    return out[:count]


@allocating_kernel
def _lay_out_small(
    fleet: Tables,
    ships: Table,
    parts: Table,
    row: int,
    place: tuple[Vec, Quat],
    radius: float,
    colour: Vec,
) -> Table:
    kind = fleet.kinds[ships[row]["kind"]]
    out = np.empty(3 * kind["mounts"], INSTANCE)
    dress = Dress(Style.MINIATURE.value, radius / kind["radius"], colour, colour, ZERO, 0.0, 0.0)
    return out[: _lay_out(out, 0, fleet, ships[row], parts, place, dress, NOBODY)]


@shared
def _lay_out(
    out: Table,
    count: int,
    fleet: Tables,
    ship: Row,
    parts: Table,
    place: tuple[Vec, Quat],
    dress: Dress,
    hidden: int,
) -> int:
    kind, (position, orientation) = fleet.kinds[ship["kind"]], place
    for index in range(kind["mounts"]):
        mount = fleet.mounts[kind["first_mount"] + index]
        if mount["model"] == NO_MODEL or index == hidden:
            continue
        if not is_fitted(fleet, ship, parts, index):
            continue
        at = along(position, rotate(orientation, vec(mount["position"])), dress.scale)
        turn = multiply(orientation, quat(mount["orientation"]))
        _fill(out[count], mount["model"], at, turn, dress)
        count += 1
        if mount["head"] != NO_MODEL:
            part = parts[ship["first_part"] + index]
            head = multiply(turn, from_angles(0.0, part["yaw"], 0.0))
            barrel = multiply(turn, from_angles(part["pitch"], part["yaw"], 0.0))
            pivot = along(at, rotate(turn, UP), mount["pivot"] * dress.scale)
            _fill(out[count], mount["head"], at, head, dress)
            _fill(out[count + 1], mount["barrel"], pivot, barrel, dress)
            count += 2
    return count


@shared
def _fill(instance: Row, model: int, position: Vec, orientation: Quat, dress: Dress) -> None:
    instance["model"], instance["style"], instance["scale"] = model, dress.style, dress.scale
    instance["char"], instance["number"] = dress.char, dress.number
    store(instance["position"], position)
    store(instance["orientation"], orientation)
    store(instance["paint"], dress.paint)
    store(instance["trim"], dress.trim)
    store(instance["glow"], dress.glow)
