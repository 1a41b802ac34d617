"""The cabin round the viewer: its model and its lamps."""

import math

import numpy as np

from vrgame.content.colours import Colours
from vrgame.content.fields import Side
from vrgame.content.fleet import Fleet
from vrgame.frame.scene import INSTANCE, LIGHT, Style
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import Quat, rotate
from vrgame.maths.vector import FORWARD, Vec, add, scale, store, vec
from vrgame.present.headlights import Headlights
from vrgame.ui.emitters import CENTRE_EMITTER, LEFT_EMITTER, RIGHT_EMITTER, above


class Cabin:
    def __init__(
        self, fleet: Fleet, kind: int, look: Colours, headlights: Headlights, lit: bool = True
    ) -> None:
        """A construction is not `lit`: it has no dashboard or ceiling to hold the lamps."""
        built = fleet.tables.kinds[kind]
        seat = fleet.tables.mounts[built["first_mount"] + built["seat"]]
        livery = look.liveries[Side.FRIENDLY]
        self.seat = vec(seat["position"])
        """In the ship's space, whose axes it shares."""
        self._model = np.zeros(1, INSTANCE)
        self._model[["model", "style", "scale"]] = seat["interior"], Style.CABIN, 1
        self._model["paint"], self._model["trim"] = livery.paint, livery.trim
        self._lamps, self._emergency = _lamps(look), _emergency_lamp(look)
        self._lamps = self._lamps if lit else self._lamps[:0]
        self._with_headlights = np.concatenate([_headlights(), self._lamps])
        self._headlights, self._lights = headlights, self._with_headlights.copy()

    def placed(self, local_from_seat: Pose, shake: Vec, wrecked: bool) -> tuple[Table, Table]:
        """Its instance and its lights, which last until the next call."""
        lamps = self._with_headlights if self._headlights.on else self._lamps
        lamps = self._emergency if wrecked else lamps
        seat = local_from_seat.position, local_from_seat.orientation
        _carry(self._model, self._lights, lamps, *seat, shake, 0.85 * wrecked)
        return self._model, self._lights[: len(lamps)]


def _lamps(look: Colours) -> Table:
    """In the seat's space: the holograms' glow on the dashboard, and a lamp above."""
    emitters = (LEFT_EMITTER, CENTRE_EMITTER, RIGHT_EMITTER)
    glow = scale(look.holograms.plain, 20.0)
    lamps = [(above(emitter), 0.6, glow, 0.2, FORWARD, -1.0) for emitter in emitters]
    lamps.append(((0.0, 0.25, 0.15), 1.7, (16.0, 17.0, 20.0), 0.6, FORWARD, -1.0))
    return np.array(lamps, LIGHT)


def _headlights() -> Table:
    """One on each side, below the sill, so that the pilot sees their beams run out and meet."""
    light = 600.0, (36.0, 38.0, 40.0), 150.0, FORWARD, math.cos(0.2)
    return np.array([((side, -1.1, -2.5), *light) for side in (-2.2, 2.2)], LIGHT)


def _emergency_lamp(look: Colours) -> Table:
    lamp = ((0.0, 0.25, 0.15), 1.7, scale(look.holograms.warning, 20.0), 0.8, FORWARD, -1.0)
    return np.array([lamp], LIGHT)


@direct_kernel
def _carry(
    model: Table,
    lights: Table,
    lamps: Table,
    position: Vec,
    orientation: Quat,
    shake: Vec,
    char: float,
) -> None:
    store(model[0]["position"], add(position, rotate(orientation, shake)))
    store(model[0]["orientation"], orientation)
    model[0]["char"] = char
    for row in range(len(lamps)):
        lights[row] = lamps[row]
        light = lights[row]
        store(light["position"], add(position, rotate(orientation, vec(light["position"]))))
        store(light["direction"], rotate(orientation, vec(light["direction"])))
