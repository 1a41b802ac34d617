"""Lays out ships: near ones and miniatures part by part, and each far one as its likeness."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from vrgame.content.colours import Colours
from vrgame.content.fleet import NO_MODEL, Fleet, Tables
from vrgame.content.hulls import is_fitted
from vrgame.frame.moment import Moment
from vrgame.frame.scene import INSTANCE, Style
from vrgame.frame.snapshot import NOBODY, TICK
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import Quat, about, multiply, quat, rotate
from vrgame.maths.vector import RIGHT, UP, ZERO, Vec, add, along, clamp, dot, scale, store, sub, vec
from vrgame.present.moment import blend_turret
from vrgame.present.ranges import ranges_of
from vrgame.ui.situation import Miniature

IDLE_GLOW = 1.5
FULL_GLOW = 16.0
"""Of an engine at full thrust; a boost takes it further."""

MOST_MINIATURES = 2
_UNMOVED = Pose()

MINIATURE = np.dtype(
    [
        ("row", "i8"),
        ("position", "f8", 3),
        ("orientation", "f8", 4),
        ("radius", "f8"),
        ("colour", "f8", 3),
    ]
)
"""The fields of a `Miniature`."""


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
    """Owns a frame's table of instances, so that the ships' thousands of rows are written once."""

    def __init__(self, fleet: Fleet, look: Colours, spare: int = 0) -> None:
        """`spare` is the most rows that `followed_by` will be given."""
        self._tables, self._spare = fleet.tables, spare
        self._liveries = np.array([(side.paint, side.trim, side.engine) for side in look.liveries])
        self._ranges = ranges_of(fleet)
        self._apart = self._ranges["apart"].copy()
        self._miniatures = np.zeros(MOST_MINIATURES, MINIATURE)
        self._make_room(0)

    def use_likenesses(self, wanted: bool) -> None:
        self._ranges["apart"] = self._apart if wanted else np.inf

    def ships(
        self,
        moment: Moment,
        origin: Vec,
        parts_before: Table | None = None,
        miniatures: Sequence[Miniature] = (),
        local_from_seat: Pose = _UNMOVED,
    ) -> Table:
        """The rows last until the next call. Turrets swing from their aim in `parts_before`."""
        if not len(self._rows):
            most = self._ranges["most"]
            self._make_room(
                most[moment.ships["kind"]].sum() + MOST_MINIATURES * most.max() + self._spare
            )
        for index, shown in enumerate(miniatures):
            self._miniatures[index] = shown
        before = moment.parts if parts_before is None else parts_before
        self._count = _lay_out_all(
            self._rows,
            self._tables,
            self._ranges,
            self._liveries,
            moment.ships,
            Parts(before, moment.parts, 1.0 - moment.lag / TICK),
            origin,
            moment.level_from_seat.position,
            moment.viewer,
            self._miniatures[: len(miniatures)],
            local_from_seat.position,
            local_from_seat.orientation,
        )
        return self._rows[: self._count]

    def followed_by(self, others: Sequence[Table]) -> Table:
        """The rows that were last laid out, and then those of `others`."""
        more, start = b"".join([table.tobytes() for table in others]), self._count
        self._bytes[start * INSTANCE.itemsize :][: len(more)] = more
        return self._rows[: start + len(more) // INSTANCE.itemsize]

    def _make_room(self, rows: int) -> None:
        self._rows, self._count = np.empty(rows, INSTANCE), 0
        self._bytes = self._rows.view(np.uint8).data


@direct_kernel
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
    miniatures: Table,
    local_seat: Vec,
    turn: Quat,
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
            squared < own["maimed"] ** 2 and _is_maimed(fleet, ship, parts.after, own)
        ):
            # From the seat, the cabin takes the place of the closed canopy.
            hidden = kind["seat"] if row == viewer else NOBODY
            count = _lay_out(out, count, fleet, ship, parts, place, dress, hidden)
        else:
            _fill(out[count], own["likeness"], place[0], place[1], dress)
            count += 1
    for shown in miniatures:
        ship, colour = ships[shown["row"]], vec(shown["colour"])
        size = shown["radius"] / fleet.kinds[ship["kind"]]["radius"]
        dress = Dress(Style.MINIATURE.value, size, colour, colour, ZERO, 0.0, 0.0)
        at = add(local_seat, rotate(turn, vec(shown["position"])))
        place = at, multiply(turn, quat(shown["orientation"]))
        count = _lay_out(out, count, fleet, ship, parts, place, dress, NOBODY)
    return count


@shared
def _is_maimed(fleet: Tables, ship: Row, parts: Table, own: Row) -> bool:
    lost = 0
    for index in range(own["losable"][0], own["losable"][1]):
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
