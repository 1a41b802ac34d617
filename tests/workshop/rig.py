"""An editor on a bare yard, and a builder who points at things."""

import numpy as np

from vrgame.content.workshop.catalogue import load_catalogue
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.stock import Joint
from vrgame.maths.vector import UP, Vec, along, scale
from vrgame.sim.machines.plot import Flat
from vrgame.sim.machines.yard import Yard
from vrgame.workshop.attaching import between
from vrgame.workshop.editor import Editor
from vrgame.workshop.held import Held
from vrgame.workshop.picking import FLOOR, Hit, pick
from vrgame.workshop.snapping import snap

X, Y, Z = (1.0, 0.0, 0.0), UP, (0.0, 0.0, 1.0)


class Shop:
    def __init__(self, design: Design | None = None) -> None:
        self.catalogue = load_catalogue()
        self.yard = Yard(self.catalogue, Flat(), design)
        self.editor = Editor(self.catalogue, 0, self.yard.obstructed)
        self.editor.notice(self.yard.works())

    def tick(self, count: int = 1) -> None:
        for _ in range(count):
            for command in self.editor.commands(0):
                self.yard.takes(command)
            self.yard.step()
            self.editor.notice(self.yard.works())

    def hit(self, point: Vec, side: Vec) -> Hit:
        """What is seen of that point from just off that side."""
        start, design = along(point, side, 0.04), self.editor.design
        return pick(self.catalogue, design, start, scale(side, -1), 9) or Hit(FLOOR, point, UP, 0)

    def put(self, name: str, point: Vec, side: Vec = Y, tips: int = 0, quarters: int = 0) -> int:
        held = Held(self.catalogue, self.editor.piece(name), 0, quarters, tips)
        pose = snap(held, self.editor.design, self.hit(point, side))
        return int(self.editor.spawn(name, pose, attach=True)[0])

    def at(self, part: int) -> Vec:
        return tuple((np.round(self.editor.design.pose(part).position, 6) + 0.0).tolist())

    def joint(self, a: int, b: int) -> Joint | None:
        rows = between(self.editor.design, a, b)
        assert len(rows) <= 1
        return Joint(self.editor.design.attachments["joint"][rows[0]]) if len(rows) else None
