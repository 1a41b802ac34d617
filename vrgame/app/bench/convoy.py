"""Twenty rovers that drive round a ring, and Rapier's share of their tick."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from vrgame.app.bench.scenes import RING
from vrgame.app.laps import PROCESS_CLOCK
from vrgame.app.sortie import Sortie
from vrgame.app.tally import Report
from vrgame.content.fields import Shelf
from vrgame.content.library import find
from vrgame.content.workshop.arranging import carried, corners, together
from vrgame.content.workshop.blueprints import read_blueprint
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.stock import Job
from vrgame.frame.commands import Steer
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import about, rotate
from vrgame.maths.vector import UP, add
from vrgame.sim.machines.plot import Plot
from vrgame.sim.machines.yard import Yard

ROVERS, RADIUS, SPEED = 20, 40.0, 12.0
TICKS = 600
"""That are timed against Rapier's share of them."""


class Convoy:
    def __init__(self, sortie: Sortie) -> None:
        assert sortie.building and sortie.session.world.expedition
        yard, editor = sortie.session.world.expedition.yards.yard, sortie.building.bench.editor
        assert yard
        self._yard, self._spent = yard, 0.0
        editor.unfreeze(editor.spawn(buggies(yard.rig.plot), Pose()))

    def steer(self) -> None:
        """Keep each on the ring, at its speed. It stands for twenty drivers, and is not timed."""
        steer(self._yard)

    def report(self) -> Report:
        """The bare step is the time spent inside Rapier's own, in the very same ticks."""
        yard, ticks = self._yard, 0.0
        for _ in range(TICKS):
            self.steer()
            for arena in yard.rig.arenas.all:
                own = vars(arena.mechanism)
                own.setdefault("step", partial(self._timed, arena.mechanism.step))
            start = PROCESS_CLOCK()
            yard.step()
            works = yard.works()
            ticks += PROCESS_CLOCK() - start
        return {
            "rovers": {
                "rovers": len(works.bodies),
                "parts": len(works.design.rows),
                "slowest": round(float(works.wheels["speed"].min()), 1),
                "tick_ms": round(1000 * ticks / TICKS, 3),
                "bare_step_ms": round(1000 * self._spent / TICKS, 3),
                "ratio": round(ticks / self._spent, 2),
            }
        }

    def _timed(self, step: Callable[..., None], *arguments: float) -> None:
        start = PROCESS_CLOCK()
        step(*arguments)
        self._spent += PROCESS_CLOCK() - start


def buggies(plot: Plot) -> Design:
    """Each faces anticlockwise."""
    buggy = read_blueprint(find(Shelf.BLUEPRINT, "buggy")).design
    lowest, designs = corners(buggy.parts[buggy.rows])[:, 1].min(), []
    for index in range(ROVERS):
        turn = about(UP, math.tau * index / ROVERS)
        x, _, z = add(RING, rotate(turn, (RADIUS, 0.0, 0.0)))
        designs.append(carried(buggy, Pose((x, 0.05 - plot.gap((x, lowest, z)), z), turn)))
    return together(designs)


def steer(yard: Yard) -> None:
    rig = yard.rig
    is_seat = rig.catalogue.jobs[rig.design.parts["stock"]] == Job.SEAT
    for seat in np.flatnonzero(is_seat & (rig.body_of >= 0)).tolist():
        body = rig.bodies[rig.body_of[seat]]
        x, _, z = (body["centre"] - RING).tolist()
        ahead = rotate(body["orientation"].tolist(), rig.design.pose(seat).forward)
        away, speed = math.hypot(x, z), float(np.linalg.norm(body["velocity"]))
        outward = (ahead[0] * x + ahead[2] * z) / away
        steering = -0.45 - 0.05 * (away - RADIUS) - 2.0 * outward
        yard.takes(Steer(0, 0, max(0.1 + 0.1 * (SPEED - speed), 0.01), steering, seat=seat))
