"""Engine plumes, and the jets that show how a ship is being steered. Far off, one glow a ship."""

import math
from typing import NamedTuple

import numpy as np

from vrgame.content.fleet import Tables
from vrgame.content.hulls import is_fitted
from vrgame.frame.scene import Shape
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.noise import uniform
from vrgame.maths.quaternion import quat, rotate
from vrgame.maths.vector import (
    FORWARD,
    Vec,
    along,
    clamp,
    cross,
    dot,
    length,
    scale,
    smoothstep,
    store,
    unit,
    vec,
)
from vrgame.present.effects.canvas import (
    Canvas,
    Stage,
    away,
    far_glow,
    glow,
    light,
    point_on,
    sprite,
)
from vrgame.present.effects.cues import Cue, Cues, stream_from
from vrgame.present.effects.memory import Tick

SLACK = 0.12
"""A thruster that would help less than this stays shut."""
SMALLEST_JET = 0.0004
SMALLEST_PLUME = 0.0009
"""The angles of a nozzle's radius under which a jet is left out, and a plume becomes a glow."""
LONGEST_JET = 0.07
"""As a share of its distance, or the viewer's own would stand across the windscreen."""
EMBERS_RANGE, PUFFS_RANGE = 500.0, 900.0
"""In radii of its nozzle: how far off an engine sheds embers, and a jet vapour."""

EXHAUST = np.dtype(
    [
        *((name, "i8") for name in ("first", "first_jet", "end")),  # its rows of `NOZZLE`
        *((name, "f8") for name in ("engine", "jet")),  # the radius of the widest of each
        ("stern", "f8", 3),  # the middle of its engines
    ]
)
NOZZLE = np.dtype([("mount", "i8"), ("radius", "f8"), ("position", "f8", 3), ("push", "f8", 3)])


class Rigging(NamedTuple):
    exhausts: Table
    """A row for each class of ship."""
    nozzles: Table


def rig(fleet: Tables) -> Rigging:
    exhausts, nozzles = np.zeros(len(fleet.kinds), EXHAUST), np.zeros(0, NOZZLE)
    for exhaust, kind in zip(exhausts, fleet.kinds, strict=True):
        mounts = enumerate(fleet.mounts[kind["first_mount"] :][: kind["mounts"]])
        rows = [
            (i, m["nozzle"], m["position"], rotate(m["orientation"], FORWARD))
            for i, m in mounts
            if m["nozzle"]
        ]
        own = np.array(rows, NOZZLE)
        forward = own["push"] @ FORWARD > 0.9
        engines, jets = own[forward], own[~forward]
        exhaust["first"], exhaust["first_jet"] = len(nozzles), len(nozzles) + len(engines)
        nozzles = np.concatenate([nozzles, engines, jets])
        exhaust["end"] = len(nozzles)
        exhaust["engine"], exhaust["jet"] = (t["radius"].max(initial=0.0) for t in (engines, jets))
        exhaust["stern"] = engines["position"].sum(axis=0) / max(len(engines), 1)
    return Rigging(exhausts, nozzles)


@shared
def throttle_of(position: Vec, push: Vec, thrust: Vec, torque: Vec) -> float:
    """How far open a thruster is that pushes along `push`, when a ship asks for thrust and torque.

    It opens by as much as it pushes and turns the ship the way that is wanted.
    """
    wanted = dot(thrust, push) + dot(torque, cross(unit(position), push))
    return max(0.0, (wanted - SLACK) / (1.0 - SLACK))


@shared
def cue_exhaust(
    cues: Cues, rigging: Rigging, tick: Tick, fleet: Tables, ship: Row, colour: Vec, distance: float
) -> None:
    exhaust = rigging.exhausts[ship["kind"]]
    # Vapour from the player's own jets would fog the windscreen.
    end = exhaust["first_jet"] if ship["handle"] == tick.player else exhaust["end"]
    for index in range(exhaust["first"], end):
        nozzle, is_jet = rigging.nozzles[index], index >= exhaust["first_jet"]
        if distance > nozzle["radius"] * (PUFFS_RANGE if is_jet else EMBERS_RANGE):
            continue
        throttle = min(1.0, _opening(ship, nozzle))
        if throttle > 0.5 and is_fitted(fleet, ship, tick.parts_before, nozzle["mount"]):
            cue, back = Cue.JET.value if is_jet else Cue.THRUSTER.value, scale(nozzle["push"], -1.0)
            at, size = vec(nozzle["position"]), nozzle["radius"]
            store(stream_from(cues, cue, ship, at, back, size, 1000 + index)["tint"], colour)


@shared
def show_plumes(canvas: Canvas, stage: Stage, rigging: Rigging, row: int, distance: float) -> None:
    ship, keenness = stage.ships[row], canvas.sight.acuity / distance
    exhaust, colour = rigging.exhausts[ship["kind"]], vec(stage.liveries[ship["side"]]["engine"])
    # An engine idles higher at speed, though a ship in a vacuum needs no thrust to keep it.
    cruise = stage.fleet.kinds[ship["kind"]]["cruise"]
    idle = 0.45 * min(1.0, length(vec(ship["velocity"])) / (cruise + 1.0))
    close = clamp(keenness * exhaust["engine"] * (2.0 / SMALLEST_PLUME) - 2.0, 0.0, 1.0)
    if close < 1.0 and exhaust["engine"] > 0.0:
        power = min(2.5, idle + 0.7 * max(0.0, -ship["thrust"][2]))
        halo = max(_least_halo(canvas, stage, distance), exhaust["engine"] * (2.5 + power))
        x, y, z = vec(exhaust["stern"])
        flame = scale(colour, 0.65 * (1.0 - close) * _brightness(stage, power))
        far_glow(canvas, point_on(ship, (x, y, z + 0.15 * halo)), halo, flame)
    if close > 0.0:
        for index in range(exhaust["first"], exhaust["first_jet"]):
            _engine(canvas, stage, ship, rigging.nozzles[index], scale(colour, close), idle)
    if keenness * exhaust["jet"] > SMALLEST_JET:
        strength = smoothstep(SMALLEST_JET, 1.5 * SMALLEST_JET, keenness * exhaust["jet"])
        look = stage.figures[0]
        gas = scale(
            look["plumes_jets"], look["plumes_own_jets"] if row == stage.viewer else strength
        )
        for index in range(exhaust["first_jet"], exhaust["end"]):
            _jet(canvas, stage, ship, rigging.nozzles[index], gas)


@shared
def _least_halo(canvas: Canvas, stage: Stage, distance: float) -> float:
    """Beyond the sight's carry it dwindles, to a quarter of the angle."""
    angle = math.radians(stage.figures[0]["plumes_far_glow"])
    return angle * max(min(distance, canvas.sight.carry), 0.25 * distance)


@shared
def _brightness(stage: Stage, power: float) -> float:
    return float(stage.figures[0]["plumes_brightness"] * (0.42 * _lit(power) + 0.58 * power))


@shared
def _lit(power: float) -> float:
    """At rest there is only a pilot light."""
    return min(1.0, 0.3 + 4.0 * power)


@shared
def _opening(ship: Row, nozzle: Row) -> float:
    position, push = vec(nozzle["position"]), vec(nozzle["push"])
    return throttle_of(position, push, vec(ship["thrust"]), vec(ship["torque"]))


@shared
def _mouth(ship: Row, nozzle: Row) -> tuple[Vec, Vec]:
    """Where a nozzle is, and a vector out of it as long as its radius."""
    back = rotate(quat(ship["orientation"]), scale(vec(nozzle["push"]), -nozzle["radius"]))
    return point_on(ship, vec(nozzle["position"])), back


@shared
def _engine(canvas: Canvas, stage: Stage, ship: Row, nozzle: Row, colour: Vec, idle: float) -> None:
    if not is_fitted(stage.fleet, ship, stage.parts, nozzle["mount"]):
        return
    (at, back), radius = _mouth(ship, nozzle), nozzle["radius"]
    power, seed = (
        min(2.5, idle + 0.7 * _opening(ship, nozzle)),
        uniform(ship["handle"], nozzle["mount"]),
    )
    flame, plume = (
        scale(colour, _brightness(stage, power)),
        scale(back, 3.0 * _lit(power) ** 2 + stage.figures[0]["plumes_length"] * power),
    )
    sprite(canvas, Shape.PLUME, at, 1.7 * radius, plume, flame, min(1.0, 0.6 * power), seed)
    halo, distance = radius * (2.5 + power), away(canvas.sight, at)
    swollen = max(1.0, _least_halo(canvas, stage, distance) / halo)
    glow(canvas, along(at, back, 0.5 * swollen), halo * swollen, scale(flame, 0.7 - 0.3 / swollen))
    light(canvas, along(at, back, 2.5), 2.0 * radius, 9.0 * radius, flame)


@shared
def _jet(canvas: Canvas, stage: Stage, ship: Row, nozzle: Row, colour: Vec) -> None:
    throttle = min(1.0, _opening(ship, nozzle))
    if throttle > 0.0 and is_fitted(stage.fleet, ship, stage.parts, nozzle["mount"]):
        (at, back), radius = _mouth(ship, nozzle), nozzle["radius"]
        longest = LONGEST_JET * away(canvas.sight, at) / radius
        flame, plume = scale(colour, throttle), scale(back, min(4.0 + 7.0 * throttle, longest))
        seed = uniform(ship["handle"], nozzle["mount"])
        width = min(1.9, 0.3 * longest) * radius
        sprite(canvas, Shape.PLUME, at, width, plume, flame, 0.5, seed)
        light(canvas, along(at, back, 3.0), 3.0 * radius, 14.0 * radius, flame)
