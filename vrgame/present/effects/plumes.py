"""Engine plumes, and the jets that show how a ship is being steered."""

from vrgame.content.hulls import is_fitted
from vrgame.frame.scene import Shape
from vrgame.frame.snapshot import NOBODY
from vrgame.maths.kernels import Row, shared
from vrgame.maths.noise import uniform
from vrgame.maths.quaternion import quat, rotate
from vrgame.maths.vector import FORWARD, Vec, along, cross, dot, length, scale, unit, vec
from vrgame.present.effects.canvas import Canvas, Stage, apparent, glow, light, point_on, sprite

SLACK = 0.12
"""A thruster that would help less than this stays shut."""
SMALLEST_JET = 0.0002
SMALLEST_GLOW = 0.016
"""In radians. An engine's glow shrinks no further, so that a distant fighter can be seen."""
COLD_GAS = (0.55, 0.75, 1.0)
OWN_JETS = 0.3
"""The strength of the viewer's jets, some of which fire across the line of sight."""


@shared
def throttle_of(position: Vec, push: Vec, thrust: Vec, torque: Vec) -> float:
    """How far open a thruster is that pushes along `push`, when a ship asks for thrust and torque.

    It opens by as much as it pushes and turns the ship the way that is wanted.
    """
    wanted = dot(thrust, push) + dot(torque, cross(unit(position), push))
    return max(0.0, (wanted - SLACK) / (1.0 - SLACK))


@shared
def show_plumes(canvas: Canvas, stage: Stage, ship: Row) -> None:
    kind = stage.fleet.kinds[ship["kind"]]
    colour = vec(stage.liveries[ship["side"]]["engine"])
    own = stage.viewer != NOBODY and ship["handle"] == stage.ships[stage.viewer]["handle"]
    gas = scale(COLD_GAS, OWN_JETS if own else 1.0)
    # An engine idles higher at speed, though a ship in a vacuum needs no thrust to keep it.
    idle = 0.45 * min(1.0, length(vec(ship["velocity"])) / (kind["cruise"] + 1.0))
    for index in range(kind["mounts"]):
        mount = stage.fleet.mounts[kind["first_mount"] + index]
        if mount["nozzle"] == 0.0:
            continue
        position, push = vec(mount["position"]), rotate(quat(mount["orientation"]), FORWARD)
        throttle = throttle_of(position, push, vec(ship["thrust"]), vec(ship["torque"]))
        is_engine = dot(push, FORWARD) > 0.9
        if (is_engine or throttle > 0.0) and is_fitted(stage.fleet, ship, stage.parts, index):
            at = point_on(ship, position, stage.origin)
            back = rotate(quat(ship["orientation"]), scale(push, -mount["nozzle"]))
            seed = uniform(ship["handle"], index)
            if is_engine:
                _engine(canvas, at, back, colour, min(2.5, idle + 0.7 * throttle), seed)
            else:
                _jet(canvas, at, back, gas, min(1.0, throttle), seed)


@shared
def _engine(canvas: Canvas, at: Vec, back: Vec, colour: Vec, power: float, seed: float) -> None:
    """`back` points out of the nozzle, and is as long as the nozzle's radius."""
    lit = min(1.0, 0.3 + 4.0 * power)  # at rest there is only a pilot light
    nozzle, flame = length(back), scale(colour, 10.0 * lit + 14.0 * power)
    plume = scale(back, 3.0 * lit * lit + 13.0 * power)
    sprite(canvas, Shape.PLUME, at, 1.7 * nozzle, plume, flame, min(1.0, 0.6 * power), seed)
    halo = nozzle * (2.5 + power)
    swollen = max(1.0, SMALLEST_GLOW / apparent(canvas, at, halo))
    glow(canvas, along(at, back, 0.5 * swollen), halo * swollen, scale(flame, 0.7 - 0.3 / swollen))
    light(canvas, along(at, back, 2.5), 2.0 * nozzle, 9.0 * nozzle, flame)


@shared
def _jet(canvas: Canvas, at: Vec, back: Vec, colour: Vec, throttle: float, seed: float) -> None:
    nozzle = length(back)
    if apparent(canvas, at, nozzle) > SMALLEST_JET:
        flame, plume = scale(colour, 26.0 * throttle), scale(back, 4.0 + 7.0 * throttle)
        sprite(canvas, Shape.PLUME, at, 1.9 * nozzle, plume, flame, 0.5, seed)
        light(canvas, along(at, back, 3.0), 3.0 * nozzle, 14.0 * nozzle, flame)
