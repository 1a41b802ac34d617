"""Finds the ground under each tyre, as a plane.

Terrain is read from its own function, which has no triangles. Anything else is found by Rapier.
"""

import math

from vrgame.content.terrain.relief import FOOTSTEP, sampled
from vrgame.frame.works import STILL
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import about, multiply, quat, rotate, unrotate
from vrgame.maths.vector import (
    UP,
    Vec,
    add,
    along,
    cross,
    dot,
    length,
    scale,
    store,
    sub,
    unit,
    vec,
)
from vrgame.sim.machines.plot import Soil
from vrgame.sim.machines.wheels.tables import FAR

STRIDE, LEAP = 0.03, 4.0
"""Metres that a tyre moves before the terrain is read again, and beyond which it is read afresh."""
SURVEYS = 4
"""One reading in so many also finds the footing, and the slope across the tyre's way."""
UPRIGHT = 0.3
"""The least cosine between a strut and ground that it can stand on."""
REACH, FORESIGHT = 2.9, 0.05
"""A tyre is swept through so many of its strokes, and as far as it falls in so many seconds."""
PROUD = 0.015
"""Metres by which a sweep must beat a ray, which is the more exact of the two."""


@direct_kernel
def feel(
    tyres: Table,
    chassis: Table,
    bodies: Table,
    soil: Soil,
    is_smooth: bool,
    seconds: float,
    probes: Table,
    boxes: Table,
) -> None:
    """Sets each tyre on the terrain, and fills in its probe, and a box round each chassis's."""
    for c in range(len(chassis)):
        body, box = bodies[chassis[c]["body"]], boxes[c]
        turn, velocity = quat(body["orientation"]), vec(body["velocity"])
        for axis in range(3):
            box[axis], box[3 + axis] = math.inf, -math.inf
        for i in range(chassis[c]["first"], chassis[c]["end"]):
            tyre, probe = tyres[i], probes[i]
            hub = add(vec(body["position"]), rotate(turn, vec(tyre["rest"])))
            axle, strut = frame_of(tyre, body)
            store(tyre["hub"], hub)
            store(tyre["point"], along(hub, strut, -tyre["radius"]))
            tyre["gap"], tyre["under"] = FAR, STILL
            tyre["wading"] = max(soil.sea - tyre["point"][1], 0.0)
            if soil.relief.code and is_smooth:
                _read(tyre, soil, along(vec(tyre["point"]), velocity, seconds))
                normal = vec(tyre["soil_normal"])
                gap = _gap(tyre, axle, strut, vec(tyre["soil"]), normal)
                _stand(tyre, axle, strut, gap, normal, tyre["soil_footing"], STILL)
            start = along(hub, strut, tyre["stroke"])
            far = REACH * tyre["stroke"] + FORESIGHT * (1.0 + max(-dot(velocity, strut), 0.0))
            # Its part's Y is the line of its axle, and any turn that takes the one there will do.
            x, y, z = cross(UP, axle if axle[1] >= 0.0 else scale(axle, -1.0))
            size = math.sqrt(2.0 + 2.0 * abs(axle[1]))
            store(probe["turn"], (x / size, y / size, z / size, size / 2))
            store(probe["start"], start)
            store(probe["path"], scale(strut, -far))
            probe["ray"] = 1.0 + 2.0 * tyre["radius"] / far
            for axis in range(3):
                end = start[axis] - far * strut[axis]
                box[axis] = min(box[axis], min(start[axis], end) - tyre["radius"])
                box[3 + axis] = max(box[3 + axis], max(start[axis], end) + tyre["radius"])


@direct_kernel
def take_hits(tyres: Table, bodies: Table, probes: Table, hits: Table) -> None:
    """A tyre's ray comes before its sweep."""
    for k in range(len(hits)):
        hit = hits[k]
        tyre, probe, normal = tyres[int(hit["tyre"])], probes[int(hit["tyre"])], vec(hit["normal"])
        axle, strut = frame_of(tyre, bodies[tyre["body"]])
        path = vec(probe["path"])
        gap = _gap(tyre, axle, strut, along(vec(probe["start"]), path, hit["share"]), normal)
        if hit["swept"]:
            gap = hit["share"] * length(path) - tyre["stroke"]
        if gap < tyre["gap"] - PROUD * hit["swept"]:
            footing = int(hit["footing"]) if hit["footing"] >= 0 else tyre["soil_footing"]
            _stand(tyre, axle, strut, gap, normal, footing, int(hit["part"]))


@shared
def frame_of(tyre: Row, body: Row) -> tuple[Vec, Vec]:
    """Its axle, as it is steered, and its strut. A plain wheel's strut is only the way up."""
    turn = quat(body["orientation"])
    steered = multiply(turn, about(vec(tyre["strut"]), tyre["steer"]))
    axle = rotate(steered, vec(tyre["axle"]))
    if tyre["sprung"]:
        return axle, rotate(turn, vec(tyre["strut"]))
    return axle, unit(along(UP, axle, -axle[1]))


@shared
def _gap(tyre: Row, axle: Vec, strut: Vec, point: Vec, normal: Vec) -> float:
    lean = dot(axle, normal)
    above = dot(sub(vec(tyre["hub"]), point), normal)
    drop = tyre["radius"] * math.sqrt(max(1.0 - lean * lean, 0.0))
    return float((above - drop) / max(dot(strut, normal), UPRIGHT))


@shared
def _stand(
    tyre: Row, axle: Vec, strut: Vec, gap: float, normal: Vec, footing: int, under: int
) -> None:
    if dot(strut, normal) > UPRIGHT:
        spoke = unit(along(normal, axle, -dot(axle, normal)))
        store(tyre["point"], along(along(vec(tyre["hub"]), strut, -gap), spoke, -tyre["radius"]))
        store(tyre["normal"], normal)
        tyre["gap"], tyre["footing"], tyre["under"] = gap, footing, under


@shared
def _read(tyre: Row, soil: Soil, ahead: Vec) -> None:
    """Tilt its plane, by as little as may be, to pass through the terrain where it is going.

    So it runs along the chord that the tyre is about to, for little more than one height a step.
    """
    last, normal, samples = vec(tyre["soil"]), vec(tyre["soil_normal"]), tyre["samples"]
    moved = math.hypot(ahead[0] - last[0], ahead[2] - last[2])
    is_fresh = samples == 0 or moved > LEAP
    if moved < STRIDE and not is_fresh:
        return
    span, readings = tyre["radius"] / 2, 2 if (samples + tyre["part"]) % SURVEYS == 0 else 1
    if is_fresh:
        normal, readings = UP, 3
    point, way = ahead, unit(cross(sub(ahead, last), UP))
    for reading in range(readings):
        slope = math.sqrt(max(1.0 / normal[1] ** 2 - 1.0, 0.0)) if reading == 1 else -1.0
        found, footing = _ground(soil, along(point, way, span * (reading > 0)), slope)
        if reading == 0:
            point = found
        else:
            last, way = found, cross(way, UP)
        if reading == 1:
            tyre["soil_footing"] = footing
        if reading or not is_fresh:
            chord = sub(point, last)
            # Its height is changed and not its lean, so that it keeps its slope the other way.
            level = chord[0], 0.0, chord[2]
            normal = unit(along(normal, level, -dot(normal, chord) / dot(level, level)))
    store(tyre["soil"], point)
    store(tyre["soil_normal"], normal)
    tyre["samples"] = samples % SURVEYS + 1


@shared
def _ground(soil: Soil, point: Vec, slope: float) -> tuple[Vec, int]:
    """Under a point. The footing is found only if the slope is not negative."""
    there = add(soil.position, rotate(soil.orientation, point))
    up = unit(there)
    found = sampled(soil.relief, up, FOOTSTEP, slope)
    above = length(there) - soil.relief.radius - found[0]
    return along(point, unrotate(soil.orientation, up), -above), int(found[6])
