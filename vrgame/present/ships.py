"""Lays out ships: near ones and miniatures part by part, and each far one as its likeness."""

from typing import NamedTuple

import numpy as np

from vrgame.content.fleet import NO_MODEL, Fleet, Tables
from vrgame.content.hulls import is_fitted
from vrgame.content.look import Look
from vrgame.frame.moment import Moment
from vrgame.frame.scene import INSTANCE, Style
from vrgame.frame.snapshot import NOBODY, TICK
from vrgame.maths.kernels import Row, Table, kernel, shared
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import Quat, about, multiply, quat, rotate
from vrgame.maths.vector import RIGHT, UP, ZERO, Vec, along, clamp, dot, scale, store, sub, vec
from vrgame.present.moment import blend_turret
from vrgame.ui.situation import Miniature

IDLE_GLOW = 1.5
FULL_GLOW = 16.0
"""Of an engine at full thrust; a boost takes it further."""

APART_RADII = 4.0
"""Within so many of its own radii a ship is always in parts, as the viewer's must be."""
PLATING_SEEN = 0.008
"""The angular radius at which a part's plates show. They lie differently in a likeness."""
TURNING_SEEN = 0.003
"""The angle, in radians, that a turret's barrel must span for its aim to show."""
LOSS_SEEN = 0.0005
"""The angular radius at which a missing part shows: about half a pixel of a headset."""
MODELS_A_MOUNT = 3

RANGE = np.dtype(
    [
        ("likeness", "i8"),  # its model, among `likeness.drawn_models`
        ("apart", "f8"),  # the distance within which it is laid out part by part
        ("maimed", "f8"),  # the same, once it has lost a part
    ]
)
"""One class of ship."""


class Dress(NamedTuple):
    """What all the parts of one ship share."""

    style: int
    scale: float
    paint: Vec
    trim: Vec
    glow: Vec
    char: float
    number: float


class Parts(NamedTuple):
    """The parts of two ticks, and how far the display time is from the one to the other."""

    before: Table
    after: Table
    share: float


class ShipLayout:
    def __init__(self, fleet: Fleet, look: Look) -> None:
        self._tables = fleet.tables
        self._liveries = np.array([(side.paint, side.trim, side.engine) for side in look.liveries])
        self._ranges = _ranges(fleet)
        self._rows = np.empty(0, INSTANCE)

    def ships(self, moment: Moment, origin: Vec, parts_before: Table | None = None) -> Table:
        """The rows last until the next call. Turrets swing from their aim in `parts_before`."""
        if len(self._rows) < MODELS_A_MOUNT * len(moment.parts):
            self._rows = np.empty(MODELS_A_MOUNT * len(moment.parts), INSTANCE)
        before = moment.parts if parts_before is None else parts_before
        count = _lay_out_all(
            self._rows,
            self._tables,
            self._ranges,
            self._liveries,
            moment.ships,
            Parts(before, moment.parts, 1.0 - moment.lag / TICK),
            origin,
            vec(moment.level_from_seat.position),
            moment.viewer,
        )
        return self._rows[:count]

    def miniature(self, moment: Moment, shown: Miniature, local_from_seat: Pose) -> Table:
        pose = local_from_seat @ shown.seat_from_model
        place, parts = (pose.position, pose.orientation), Parts(moment.parts, moment.parts, 1.0)
        rows = np.empty(MODELS_A_MOUNT * len(self._tables.mounts), INSTANCE)
        count = _lay_out_small(
            rows, self._tables, moment.ships, parts, shown.row, place, shown.radius, shown.colour
        )
        return rows[:count]


def _ranges(fleet: Fleet) -> Table:
    ranges = np.zeros(len(fleet.tables.kinds), RANGE)
    for index, kind in enumerate(fleet.tables.kinds):
        mounts = fleet.tables.mounts[kind["first_mount"] :][: kind["mounts"]]
        turning = mounts["muzzle"].max(initial=0.0) / TURNING_SEEN
        plating = mounts["radius"][mounts["position"].any(axis=1)].max(initial=0.0) / PLATING_SEEN
        apart = max(APART_RADII * kind["radius"], plating, turning)
        losable = mounts[mounts["health"] > 0.0]
        maimed = np.maximum(losable["radius"], losable["muzzle"]).max(initial=0.0) / LOSS_SEEN
        ranges[index] = len(fleet.model_names) + index, apart, maimed
    return ranges


@kernel
def _lay_out_all(
    out: Table,
    fleet: Tables,
    ranges: Table,
    liveries: Table,
    ships: Table,
    parts: Parts,
    origin: Vec,
    seat: Vec,
    viewer: int,
) -> int:
    count = 0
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
        offset, own = sub(vec(ship["position"]), seat), ranges[ship["kind"]]
        squared = dot(offset, offset)
        if squared < own["apart"] ** 2 or (
            squared < own["maimed"] ** 2 and _is_maimed(fleet, ship, parts.after)
        ):
            # From the seat, the cabin takes the place of the closed canopy.
            hidden = kind["seat"] if row == viewer else NOBODY
            count = _lay_out(out, count, fleet, ship, parts, place, dress, hidden)
        else:
            _fill(out[count], own["likeness"], place[0], place[1], dress)
            count += 1
    return count


@kernel
def _lay_out_small(
    out: Table,
    fleet: Tables,
    ships: Table,
    parts: Parts,
    row: int,
    place: tuple[Vec, Quat],
    radius: float,
    colour: Vec,
) -> int:
    kind = fleet.kinds[ships[row]["kind"]]
    dress = Dress(Style.MINIATURE.value, radius / kind["radius"], colour, colour, ZERO, 0.0, 0.0)
    return _lay_out(out, 0, fleet, ships[row], parts, place, dress, NOBODY)


@shared
def _is_maimed(fleet: Tables, ship: Row, parts: Table) -> bool:
    lost = 0
    for index in range(fleet.kinds[ship["kind"]]["mounts"]):
        lost += not is_fitted(fleet, ship, parts, index)
    return lost > 0


@shared
def _lay_out(
    out: Table,
    count: int,
    fleet: Tables,
    ship: Row,
    parts: Parts,
    place: tuple[Vec, Quat],
    dress: Dress,
    hidden: int,
) -> int:
    kind, (position, orientation) = fleet.kinds[ship["kind"]], place
    for index in range(kind["mounts"]):
        mount = fleet.mounts[kind["first_mount"] + index]
        if mount["model"] == NO_MODEL or index == hidden:
            continue
        if not is_fitted(fleet, ship, parts.after, index):
            continue
        at = along(position, rotate(orientation, vec(mount["position"])), dress.scale)
        turn = multiply(orientation, quat(mount["orientation"]))
        _fill(out[count], mount["model"], at, turn, dress)
        count += 1
        if mount["head"] != NO_MODEL:
            part = ship["first_part"] + index
            pitch, yaw = blend_turret(parts.before[part], parts.after[part], parts.share)
            head = multiply(turn, about(UP, yaw))
            barrel = multiply(head, about(RIGHT, pitch))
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
