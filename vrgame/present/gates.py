"""Stands a race's gates on the ground, lights the next, and works the start lights."""

import math

import numpy as np

from vrgame.content.racing.course import CHEQUERS_MODEL, LAMP_MODEL, MODELLED_WIDTH, Course
from vrgame.content.racing.rules import MOST_GATES
from vrgame.frame.moment import Moment
from vrgame.frame.racing import START_LIGHTS, Racing, Stage
from vrgame.frame.scene import INSTANCE, LIGHT, SPRITE, Shape, Style
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import multiply
from vrgame.maths.vector import UP, ZERO, Vec, add, scale
from vrgame.present.constructions.bodies import local_from_yard
from vrgame.present.layers import Layer, Shown, Viewing

GREEN, RED, AMBER = (0.08, 1.0, 0.22), (1.0, 0.03, 0.015), (1.0, 0.36, 0.04)
NEXT, IDLE, LAMP, DARK = 40.0, 2.5, 40.0, 0.4
"""How bright each glows."""
GREEN_FOR = 3.0
"""Seconds of a lap for which the start lights stay on."""
LAMPS = [(1.45 * (n - 1), 5.9, 0.2) for n in range(START_LIGHTS)]
CHEQUERS = [(2.32 * n, 8.5, 0.0) for n in range(-3, 4)]
BEACONS = (-8.55, 9.2, 0.0), (8.55, 9.2, 0.0)
FLOOD, LENS = (0.0, 6.0, 3.0), (0.0, 0.0, 0.5)
"""Places on the models."""
FLOODLIGHT, FLOOD_REACH, FLOOD_RADIUS = 12.0, 40.0, 4.0
HALO, HALO_ANGLE = 1.0, 0.016
"""A beacon's is at least so many metres in radius, and so many radians."""
PLATE = 0.2, 0.2, 0.2
"""The paint under a gate's number."""
_WHITE = 1.0, 1.0, 1.0


class Gates(Layer):
    most_rows = MOST_GATES + len(LAMPS) + len(CHEQUERS)

    def __init__(self, course: Course, models: dict[str, int]) -> None:
        self._scale = course.width / MODELLED_WIDTH
        fittings = [LAMP_MODEL] * len(LAMPS) + [CHEQUERS_MODEL] * len(CHEQUERS)
        self._models = [models[name] for name in course.models + fittings]
        self._placed: tuple[tuple[Pose, ...], Table, Table] | None = None

    def shown(self, moment: Moment, viewing: Viewing) -> Shown | None:
        journey = moment.snapshot.journey
        if not (journey and journey.works and (racing := journey.racing)):
            return None
        if not (yard := local_from_yard(moment, journey.works, viewing.origin.position)):
            return None
        own, rows = self._rows(racing.gates)
        rows["position"] = np.transpose(yard.apply(own["position"].T))
        rows["orientation"] = np.transpose(multiply(yard.orientation, own["orientation"].T))
        rows["glow"] = own["glow"]
        gate, size = yard @ racing.gates[racing.gate], self._scale
        sprites, colour = [], _WHITE
        if racing.stage is Stage.COUNTDOWN:
            gate = yard @ racing.gates[0]
        else:
            rows["glow"][racing.gate], colour = scale(GREEN, NEXT), GREEN
            away = math.dist(gate.position, viewing.local_from_seat.position)
            halo = max(HALO * size, HALO_ANGLE * away)
            sprites += [(gate.apply(scale(at, size)), halo, GREEN) for at in BEACONS]
        for lamp, hue in enumerate(_start_lights(racing)):
            rows["glow"][len(racing.gates) + lamp] = scale(hue, LAMP)
            lens = racing.gates[0].apply(scale(add(LAMPS[lamp], LENS), size))
            sprites.append((yard.apply(lens), size, hue))
        glows = [(at, r, ZERO, Shape.GLOW, scale(hue, LAMP), 0.0, 0.0) for at, r, hue in sprites]
        at, light = gate.apply(scale(FLOOD, size)), scale(colour, FLOODLIGHT)
        flood = at, FLOOD_REACH * size, light, FLOOD_RADIUS * size, UP, -1.0
        return Shown(rows, np.array([flood], LIGHT), np.array(glows, SPRITE))

    def _rows(self, gates: tuple[Pose, ...]) -> tuple[Table, Table]:
        """In the yard's space and unlit; and a table to place them in."""
        if not self._placed or self._placed[0] is not gates:
            fittings = [gates[0] @ Pose(scale(at, self._scale)) for at in LAMPS + CHEQUERS]
            own = np.zeros(len(self._models), INSTANCE)
            own["model"], own["style"] = self._models, Style.SOLID
            own["position"] = [each.position for each in (*gates, *fittings)]
            own["orientation"] = [each.orientation for each in (*gates, *fittings)]
            own["scale"], own["paint"], own["trim"] = self._scale, PLATE, _WHITE
            own["number"], own["glow"] = np.arange(len(own)), scale(AMBER, IDLE)
            own["glow"][len(gates) :] = scale(RED, DARK)
            self._placed = gates, own, own.copy()
        return self._placed[1:]


def _start_lights(racing: Racing) -> list[Vec]:
    if racing.stage is Stage.LAP and not racing.laps and racing.clock < GREEN_FOR:
        return [GREEN] * START_LIGHTS
    return [RED] * racing.lights
