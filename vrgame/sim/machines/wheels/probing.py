"""`Probes`: asks Rapier what is under the tyres that are near anything but terrain."""

import numpy as np

from vrgame.maths.kernels import Table
from vrgame.maths.vector import sub
from vrgame.sim.contact.rapier.feelers import Feeler, tread
from vrgame.sim.machines.arena import Arena
from vrgame.sim.machines.excusals import strangers_to
from vrgame.sim.machines.rig import Rig
from vrgame.sim.machines.wheels.feeling import feel, take_hits
from vrgame.sim.machines.wheels.layout import Layout
from vrgame.sim.machines.wheels.tables import HIT, PROBE


class Probes:
    """For one refit."""

    def __init__(self, rig: Rig, layout: Layout) -> None:
        self._rig, self._layout, (tyres, chassis, rovers) = rig, layout, layout
        self._probes, self._boxes = np.zeros(len(tyres), PROBE), np.zeros((len(chassis), 6))
        sizes = tyres["radius"].tolist(), tyres["width"].tolist()
        self._treads = list(map(tread, *sizes))
        self._feelers: list[tuple[int, range, Arena, Feeler]] = []
        columns = (chassis[name].tolist() for name in ("body", "rover", "first", "end"))
        for row, (body, rover, first, end) in enumerate(zip(*columns, strict=True)):
            if arena := rig.arenas.homes.get(part := int(rig.masses["part"][body])):
                bits = strangers_to(
                    int(rovers["part"][rover]) if rovers["jointed"][rover] else None
                )
                feeler = arena.mechanism.feeler(arena.handles[part], bits)
                self._feelers.append((row, range(first, end), arena, feeler))

    def feel(self, seconds: float, *, is_smooth: bool) -> None:
        """Straight after a step, when Rapier knows where everything is."""
        (tyres, chassis, _), rig = self._layout, self._rig
        soil = rig.plot.soil
        feel(tyres, chassis, rig.bodies, soil, is_smooth, seconds, self._probes, self._boxes)
        boxes, hits = self._boxes.tolist(), list[float]()
        for row, own, arena, feeler in self._feelers:
            if feeler.is_near(boxes[row], arena.origin.position, with_soil=not is_smooth):
                self._cast(own, arena, feeler, hits, is_smooth=is_smooth)
        take_hits(tyres, rig.bodies, self._probes, np.array(hits).view(HIT))

    def _cast(
        self, own: range, arena: Arena, feeler: Feeler, hits: list[float], *, is_smooth: bool
    ) -> None:
        probes: Table = self._probes[own.start : own.stop].view(float).reshape(len(own), -1)
        for tyre, probe in zip(own, probes.tolist(), strict=True):
            start, turn, path = sub(probe, arena.origin.position), probe[3:7], probe[7:10]
            if touch := feeler.ray(start, path, probe[10], with_soil=not is_smooth):
                hits += tyre, False, *touch
            if is_smooth and (touch := feeler.sweep(self._treads[tyre], start, turn, path)):
                hits += tyre, True, *touch
