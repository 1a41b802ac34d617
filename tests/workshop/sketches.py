"""Designs put together in a few lines, and yards to run them in."""

import numpy as np

from vrgame.content.workshop.catalogue import load_catalogue
from vrgame.content.workshop.deltas import difference, grown
from vrgame.content.workshop.design import ATTACHMENT, LINK, PLACED, Design
from vrgame.content.workshop.stock import Joint
from vrgame.frame.commands import Edit, Tune, Tuning
from vrgame.frame.snapshot import TICK_RATE
from vrgame.frame.works import Works
from vrgame.maths.kernels import Table, joined
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import IDENTITY, Quat, from_degrees
from vrgame.maths.vector import Vec
from vrgame.sim.machines.plot import Flat, Plot
from vrgame.sim.machines.yard import Yard

ALONG_X, ALONG_Z = from_degrees((0, 0, -90)), from_degrees((90, 0, 0))
"""Each turns a part's Y to that axis."""


class Sketch:
    def __init__(self) -> None:
        self.catalogue = load_catalogue()
        self._rows: list[list[Table]] = [[table] for table in Design().tables]

    def add(
        self,
        name: str,
        at: Vec,
        turn: Quat = IDENTITY,
        *,
        size: Vec | None = None,
        material: str | None = None,
        on: int | None = None,
        joint: Joint = Joint.FIXED,
        idle: float = 0.0,
        **sliders: float,
    ) -> int:
        """Returns its row. It is attached to part `on`, at its own middle and on its own Y."""
        part, row = self.catalogue.new_part(name, Pose(at, turn)), len(self._rows[0]) - 1
        part["size"], part["idle"] = size or part["size"], idle
        if material:
            part["material"] = self.catalogue.material_names.index(material)
        for slider, value in sliders.items():
            part["settings"][0, self.catalogue.stock[part["stock"][0]].slot(slider)] = value
        self._rows[0].append(part)
        if on is not None:
            self.attach(on, row, joint)
        return row

    def attach(
        self,
        a: int,
        b: int,
        joint: Joint = Joint.FIXED,
        at: Pose | None = None,
        *,
        locked: bool = False,
    ) -> int:
        """On the Y of `at`, which is in the yard's space, or else of `b`."""
        new = np.zeros(1, ATTACHMENT)
        new["state"], new["joint"], new["locked"], new["parts"] = PLACED, joint, locked, (a, b)
        for end, part in enumerate((a, b)):
            own = self.pose(part).inverse() @ (at or self.pose(b))
            new["position"][0, end], new["orientation"][0, end] = own.position, own.orientation
        self._rows[1].append(new)
        return len(self._rows[1]) - 2

    def link(self, source: int, target: int) -> None:
        new = np.zeros(1, LINK)
        new["state"], new["source"], new["target"] = PLACED, source, target
        self._rows[2].append(new)

    def pose(self, part: int) -> Pose:
        return Design(self._rows[0][part + 1]).pose(0)

    def design(self, *, frozen: bool = False) -> Design:
        design = Design(*map(joined, self._rows))
        design.parts["frozen"] = frozen
        return design

    def yard(self, rate: int = TICK_RATE, plot: Plot | None = None) -> Yard:
        """With all of it unfrozen, on a bare floor."""
        yard = Yard(self.catalogue, plot or Flat(), self.design())
        yard.takes(Tune(0, 0, Tuning(rate)))
        return yard


def run(yard: Yard, seconds: float) -> Works:
    for _ in range(round(seconds * TICK_RATE)):
        yard.step()
    return yard.works()


def edit(yard: Yard, design: Design) -> None:
    yard.takes(Edit(0, 0, difference(yard.design, design)))


def changed(design: Design, rows: object = None, **fields: object) -> Design:
    """With those fields of those parts, or of all, set."""
    parts = grown(design.parts)
    for name, value in fields.items():
        parts[name][design.rows if rows is None else rows] = value
    return Design(parts, design.attachments, design.links)
