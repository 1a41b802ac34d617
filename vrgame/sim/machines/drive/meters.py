"""`Meters`: the gauges of parts, and the charge of the batteries that they draw on."""

import numpy as np

from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.stock import Job
from vrgame.frame.works import GAUGE
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table
from vrgame.sim.machines.drive.tables import is_among
from vrgame.sim.machines.drive.ties import is_electric
from vrgame.sim.machines.drive.wiring import ELECTRIC

EFFICIENCY, RECOVERED = 0.85, 0.6
"""The shares of the power drawn that drives, and of braking's that is regained."""
HEAT = 0.05
"""The share of its top power that a motor wastes at full force, moving or not."""
LAMP_WATTS = 5.0
"""For each unit of brightness."""
RECHARGE = 0.25
"""The share of its charge that a frozen battery regains in a second."""

CHARGE = np.dtype([("part", "i8"), ("spent", "f8")])
_CELL = np.dtype(
    [*CHARGE.descr, ("capacity", "f8"), ("circuit", "i4"), ("gauge", "i4"), ("frozen", "i8")]
)
_CIRCUIT = np.dtype([("lamps", "f8"), ("wheels", "f8"), ("draw", "f8"), ("capacity", "f8")])
"""For each part, and used by the first of each construction."""
_UNMETERED = Job.NONE, Job.THRUSTER, Job.GYROSCOPE, Job.GUN, Job.ROAD_WHEEL
"""These have no gauge, or another device's."""


class Meters:
    def __init__(self, catalogue: Catalogue, design: Design, ties: Table, charges: Table) -> None:
        parts, self._circuit_of = design.parts, design.construction_of
        jobs = np.where(parts["state"], catalogue.jobs[parts["stock"]], Job.NONE)
        self._rows = rows = np.flatnonzero(~is_among(jobs, _UNMETERED))
        self._needs_power = is_among(jobs[rows], (*ELECTRIC, Job.BATTERY))
        self.gauges = np.zeros(len(rows), GAUGE)
        self.gauges["part"] = rows
        ties["gauge"] = np.searchsorted(rows, ties["part"])
        ties["circuit"] = self._circuit_of[ties["part"]]
        batteries, self._lamps = (np.flatnonzero(jobs == job) for job in (Job.BATTERY, Job.LIGHT))
        self._cells = cells = np.zeros(len(batteries), _CELL)
        cells["part"], cells["frozen"] = batteries, parts["frozen"][batteries]
        cells["circuit"], cells["gauge"] = self._circuit_of[batteries], rows.searchsorted(batteries)
        cells["capacity"] = np.array([s.capacity for s in catalogue.stock])[
            parts["stock"][batteries]
        ]
        slots = np.array(
            [s.slot("brightness") if s.job == Job.LIGHT else 0 for s in catalogue.stock]
        )
        self._watts = (
            LAMP_WATTS * parts["settings"][self._lamps, slots[parts["stock"][self._lamps]]]
        )
        self._circuits = np.zeros(len(parts), _CIRCUIT)
        self.draws = self._circuits["wheels"]
        spent = np.zeros(len(parts) + 1)
        spent[charges["part"].clip(-1, len(parts))] = charges["spent"].clip(0.0, 1.0)
        cells["spent"] = spent[batteries]

    def charges(self) -> Table:
        """Of the batteries that are not full."""
        cells = self._cells[self._cells["spent"] > 0]
        charges = np.zeros(len(cells), CHARGE)
        charges["part"], charges["spent"] = cells["part"], cells["spent"]
        return charges

    def powered(self) -> Table:
        """For each part, whether its construction has a battery with charge."""
        has_charge = np.zeros(len(self._circuits), bool)
        has_charge[self._cells["circuit"][self._cells["spent"] < 1]] = True
        powered: Table = has_charge[self._circuit_of]
        return powered

    def connect(self, signals: Table, powered: Table) -> None:
        self.gauges["signal"] = signals[self._rows]
        self.gauges["powered"] = powered[self._rows] | ~self._needs_power
        watts, circuits = self._watts * signals[self._lamps], self._circuit_of[self._lamps]
        self._circuits["lamps"] = np.bincount(circuits, watts, len(self._circuits))

    def read(self, axes: Table, ties: Table, seconds: float) -> bool:
        """Whether a battery ran flat, or came back, in that time."""
        return _read(self.gauges, self._cells, self._circuits, axes, ties, seconds)


@direct_kernel
def _read(
    gauges: Table, cells: Table, circuits: Table, axes: Table, ties: Table, seconds: float
) -> bool:
    for i in range(len(cells)):
        circuit = circuits[cells[i]["circuit"]]
        circuit["draw"], circuit["capacity"] = circuit["lamps"] + circuit["wheels"], 0.0
    for i in range(len(ties) - 1, -1, -1):
        tie, axis = ties[i], axes[len(axes) - len(ties) + i]
        gauge, sign = gauges[tie["gauge"]], tie["sign"]
        load = min(abs(axis["force"]) / tie["strength"], 1.0) if tie["most"] > 0 else 0.0
        if tie["job"] == Job.SPRING and tie["reach"]:
            load = min(abs(axis["travel"]) / tie["reach"], 1.0)
        gauge["rate"], gauge["load"] = (
            axis["rate"] * (-sign if tie["job"] == Job.DRUM else sign),
            load,
        )
        if is_electric(tie["job"]) and load:
            heat = HEAT * load * load * tie["strength"] * tie["pace"]
            work = axis["force"] * axis["rate"]
            circuits[tie["circuit"]]["draw"] += heat + max(work / EFFICIENCY, work * RECOVERED)
    for i in range(len(cells)):
        circuits[cells[i]["circuit"]]["capacity"] += cells[i]["capacity"] * (cells[i]["spent"] < 1)
    is_news = False
    for i in range(len(cells)):
        cell, circuit, was_flat = cells[i], circuits[cells[i]["circuit"]], cells[i]["spent"] >= 1
        if cell["frozen"]:
            cell["spent"] = max(cell["spent"] - RECHARGE * seconds, 0.0)
        elif not was_flat:
            spent = cell["spent"] + circuit["draw"] * seconds / circuit["capacity"]
            cell["spent"] = min(max(spent, 0.0), 1.0)
        gauges[cell["gauge"]]["load"] = 1.0 - cell["spent"]
        is_news |= was_flat != (cell["spent"] >= 1)
    return is_news
