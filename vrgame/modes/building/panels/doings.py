"""What a part is doing now, in a line."""

import math

import numpy as np

from vrgame.content.language import tr
from vrgame.content.workshop.stock import Job, Stock
from vrgame.frame.works import STILL, Works
from vrgame.maths.kernels import Row
from vrgame.maths.quaternion import rotate
from vrgame.maths.vector import UP, dot
from vrgame.ui.workshop.measures import measure

ELECTRIC = Job.MOTOR, Job.SERVO, Job.PISTON, Job.LIGHT, Job.THRUSTER, Job.GYROSCOPE, Job.GUN
_TURNING = Job.MOTOR, Job.SERVO, Job.BRAKE, Job.CLUTCH
_SLIDING = Job.PISTON, Job.SPRING
_RPM = 60 / math.tau


def doing(works: Works, part: int, stock: Stock) -> tuple[str, bool]:
    """And whether that is a trouble."""
    if part >= len(works.body_of) or works.body_of[part] == STILL:
        return tr("Frozen"), False
    meshes, job = works.meshes, stock.job
    if stock.gear and meshes["slipping"][(meshes["parts"] == part).any(axis=1)].any():
        return tr("Its teeth are slipping"), True
    if stock.gear or job in (Job.AXLE, Job.WHEEL, Job.DRUM):
        spin = works.bodies["spin"][works.body_of[part]].tolist()
        return _turns(dot(spin, rotate(works.pose(part).orientation, UP))), False
    if not len(found := np.flatnonzero(works.gauges["part"] == part)):
        return tr("Running"), False
    gauge = works.gauges[found[0]]
    if job in ELECTRIC and not gauge["powered"]:
        return tr("It needs a battery"), True
    return _reading(job, gauge), False


def _reading(job: Job, gauge: Row) -> str:
    rate, load = float(gauge["rate"]), f"{abs(float(gauge['load'])):.0%}"
    if job is Job.BATTERY:
        return tr("Charge {share}").format(share=load)
    if job in _TURNING + _SLIDING:
        speed = _turns(rate) if job in _TURNING else measure(round(abs(rate), 2), "m/s")
        return tr("{speed}, load {share}").format(speed=speed, share=load)
    return tr("Signal {share}").format(share=f"{round(100 * float(gauge['signal']))}%")


def _turns(spin: float) -> str:
    return measure(round(abs(spin) * _RPM, 1), "rpm")
