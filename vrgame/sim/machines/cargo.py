"""`Cargo`: constructions that are in no yard, and how they leave one and join another."""

from dataclasses import dataclass, field

import numpy as np

from vrgame.content.workshop.arranging import carried
from vrgame.content.workshop.deltas import difference
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.transplants import transplanted, without
from vrgame.frame.commands import Edit, Sit
from vrgame.frame.works import GAUGE, STILL, WHEEL
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import rotate
from vrgame.sim.machines.yard import Yard


@dataclass(frozen=True, eq=False)
class Cargo:
    """In the ship's space. It never changes."""

    design: Design = field(default_factory=Design)
    belongings: dict[str, Table] = field(default_factory=dict)
    """What devices remember of its parts."""
    gauges: Table = field(default_factory=lambda: np.zeros(0, GAUGE))
    """This and the next are only shown."""
    wheels: Table = field(default_factory=lambda: np.zeros(0, WHEEL))
    seat: int = STILL


def take_out(yard: Yard, is_taken: Table, ship_from_yard: Pose) -> Cargo:
    """Whole constructions, each part exactly where it is now."""
    works = yard.works()
    packed = transplanted(without(works.live, ~is_taken), Design())
    assert packed
    moves = np.full(len(is_taken) + 1, STILL)
    moves[: len(packed[1])] = packed[1]
    belongings = {name: _moved(table, moves) for name, table in yard.belongings().items()}
    gauges, wheels = _moved(works.gauges, moves), _moved(works.wheels, moves)
    gauges["signal"] = gauges["rate"] = gauges["powered"] = 0
    for key in "speed", "slip", "rate", "effort", "charge":
        wheels[key] = 0.0
    turn, wheels["parked"] = ship_from_yard.orientation, True
    wheels["point"] = np.transpose(rotate(turn, wheels["point"].T)) + ship_from_yard.position
    wheels["normal"] = np.transpose(rotate(turn, wheels["normal"].T))
    yard.takes(Edit(0, 0, difference(yard.design, without(yard.design, is_taken))))
    design = carried(packed[0], ship_from_yard)
    return Cargo(design, belongings, gauges, wheels, int(moves[works.seat]))


def put_in(yard: Yard, cargo: Cargo, yard_from_ship: Pose) -> bool:
    """Nothing changes unless the yard has room for all of it."""
    before = yard.design
    if not (both := transplanted(carried(cargo.design, yard_from_ship), before)):
        return False
    design, moves = both
    yard.takes(Edit(0, 0, difference(before, design)))
    if yard.design is before:
        return False
    yard.adopt({name: _moved(table, moves) for name, table in cargo.belongings.items()})
    if cargo.seat != STILL:
        yard.takes(Sit(0, 0, int(moves[cargo.seat])))
    return True


def _moved(table: Table, moves: Table) -> Table:
    """Its rows whose parts go anywhere, by their new numbers."""
    parts = moves[table["part"]]
    rows = np.zeros(np.count_nonzero(parts != STILL), table.dtype)
    for name in table.dtype.names or ():
        rows[name] = table[name][parts != STILL]
    rows["part"] = parts[parts != STILL]
    return rows
