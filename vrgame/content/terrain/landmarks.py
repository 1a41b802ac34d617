"""What the features of a surface's file do to the ground."""

import math

from vrgame.content.surfaces import Shape
from vrgame.content.terrain.craters import APRON, crater_profile
from vrgame.content.terrain.layout import CELLS, FORMS, LARGE_CRATERS, OCTAVES, PAINTS
from vrgame.content.terrain.waves import noise, shown
from vrgame.maths.addresses import outlined
from vrgame.maths.kernels import Row, shared
from vrgame.maths.vector import Vec, along, clamp, dot, scale, smoothstep, sub, unit, vec

PATCH, DOME, CRATER, VOLCANO, CANYON, RIDGE, RING = (shape.value for shape in Shape)
BASIN = 280_000.0
"""A crater so wide has no central peak."""


@outlined
def landmarks(world: Row, spot: Row, height: float) -> float:
    """Lay each feature over the height so far, and mix its ground into the spot's."""
    up, finest, cell = vec(spot["up"]), spot["finest"], 0
    for axis in range(3):
        cell = cell * CELLS + min(max(int((up[axis] + 1.0) * CELLS / 2), 0), CELLS - 1)
    for entry in range(world["near"][cell, 0]):
        feature = world["features"][world["near"][cell, entry + 1]]
        if dot(up, vec(feature["middle"])) < feature["bound"]:
            continue
        radius, ragged, octave = feature["radius"], feature["ragged"], feature["octave"]
        away, taper = _from_course(feature, up)
        away *= world["radius"] / (radius * taper)
        if spot["painting"] and away < feature["rays"]:
            spot["fresh"] += _rays(feature, spot, away)
        if away >= feature["extent"]:
            continue
        there = shown(4.0 * radius, finest) * taper
        blur = min(0.5 * finest / radius, 1.0)
        out = away * (1.0 + ragged * _within_one(spot["bend"][octave]))
        rise, share = _profile(feature, out, blur, world["slumping"])
        whole = there * _unbroken(feature, spot["bend"])
        height += (feature["level"] - height) * feature["levels"] * share * whole
        height += rise * feature["height"] * whole
        spot["gullied"] += _walls(feature["shape"], out) * abs(feature["height"]) * whole
        if feature["shape"] == CRATER and radius < BASIN:
            spot["form"][LARGE_CRATERS] *= 1.0 - 0.85 * there * smoothstep(1.5, 1.0, out)
        if feature["ground"] < 0:
            continue
        ground, share = world["grounds"][feature["ground"]], share * whole * feature["strength"]
        for field in range(FORMS):
            spot["form"][field] += (ground["form"][field] - spot["form"][field]) * share
        if spot["painting"]:
            bend, loose = spot["bend"][octave], feature["loose"]
            out = away * (1.0 + ragged * _within_one(bend + (spot["fray"][octave] - bend) * loose))
            share = _profile(feature, out, blur, world["slumping"])[1] * feature["strength"]
            share *= min(2.0 * there, 1.0) * _unbroken(feature, spot["fray"])
            for field in range(PAINTS):
                spot["paint"][field] += (ground["paint"][field] - spot["paint"][field]) * share
            if share > 0.5:
                spot["footing"] = ground["footing"]
    return height


@shared
def _walls(shape: int, out: float) -> float:
    """The height of its spurs and gullies at `out` radii, as a share of its own."""
    if shape == CRATER:
        wall = smoothstep(1.5, 1.0, out) * smoothstep(0.55, 0.8, out)
        return 0.3 * wall + 0.45 * smoothstep(0.24, 0.05, out)
    if shape in (CANYON, VOLCANO):
        wall = smoothstep(1.0, 0.88, out) * smoothstep(0.55, 0.8, out)
        return wall * (0.45 if shape == CANYON else 0.08)
    return 0.4 * smoothstep(1.0, 0.3, out) if shape == RIDGE else 0.0


@shared
def _within_one(value: float) -> float:
    return 1.6 * value / math.sqrt(1.0 + 2.56 * value * value)


@shared
def _unbroken(feature: Row, noises: Row) -> float:
    if feature["grain"] < 0:
        return 1.0
    return smoothstep(
        -feature["edge"], feature["edge"], feature["threshold"] - noises[feature["grain"]]
    )


@shared
def _from_course(feature: Row, up: Vec) -> tuple[float, float]:
    """The angle to its centre or its course, and how much of its size it has there."""
    points, last = feature["points"], feature["count"] - 1
    nearest = start = vec(points[0])
    best = dot(up, nearest)
    for leg in range(last):
        end = vec(points[leg + 1])
        run = sub(end, start)
        # Along the chord to the point whose direction is nearest.
        before, after, apart = dot(up, start), dot(up, end), dot(start, end)
        share = (after - apart * before) / max((before + after) * (1.0 - apart), 1e-30)
        point = unit(along(start, run, clamp(share, 0.0, 1.0)))
        if dot(up, point) > best:
            nearest, best = point, dot(up, point)
        start = end
    chord = sub(up, nearest)
    angle = 2.0 * math.asin(min(0.5 * math.sqrt(dot(chord, chord)), 1.0))
    if last == 0 or feature["shape"] == PATCH:
        return angle, 1.0
    to_end = 1.0 - max(dot(up, vec(points[0])), dot(up, vec(points[last])))
    reach = 1.0 - dot(vec(points[0]), vec(feature["middle"]))
    return angle, 0.45 + 0.55 * min(math.sqrt(max(to_end, 0.0) / (0.3 * reach + 1e-12)), 1.0)


@outlined
def _profile(feature: Row, out: float, blur: float, slumping: float) -> tuple[float, float]:
    """At `out` radii: the share of its height, and how far its ground and its level hold."""
    shape, edge = feature["shape"], feature["edge"]
    if shape == PATCH:
        share = smoothstep(1.0 + edge, 1.0 - min(edge + blur, 1.0), out)
        return share, share
    if shape == RING:
        share = smoothstep(edge, 0.0, abs(out - 1.0))
        return share, min(1.5 * share, 1.0)
    if shape == CRATER:
        width = 2.0 * feature["radius"]
        slumped = clamp(width / slumping - 0.7, 0.0, 1.0)
        off_peak = max(out, 0.3) if width > BASIN or feature["levels"] else out
        rise = crater_profile(min(off_peak, APRON), slumped, min(0.1 + blur, 1.0))
        return rise, smoothstep(0.95, 0.7, out)
    if shape == DOME:
        share = max(1.0 - out * out, 0.0) ** 2
        return share, min(2.0 * share, 1.0)
    if shape == VOLCANO:
        flank = smoothstep(1.05, -0.2, out) / 0.86
        scarp = smoothstep(1.0, 0.9 - 0.5 * blur, out)
        caldera = smoothstep(0.14, 0.1 - 0.1 * blur, out)
        return (0.22 + 0.78 * flank) * scarp * (1.0 - caldera) + 0.86 * caldera, scarp
    if shape == CANYON:
        wall = smoothstep(1.0, 0.6 - 0.6 * blur, out)
        return -wall * (1.5 - 0.5 * wall), smoothstep(1.0, 0.8, out)
    crest = max(1.0 - math.sqrt(out * out + 0.004), 0.0)
    return crest * crest * (2.0 - crest) / 0.93, smoothstep(1.0, 0.4, out)


@shared
def _rays(feature: Row, spot: Row, away: float) -> float:
    up, centre = vec(spot["up"]), vec(feature["middle"])
    bearing = unit(along(up, centre, -dot(up, centre)))
    seed = int(feature["radius"])
    streaks = noise(scale(bearing, 4.0), seed) + 0.8 * noise(scale(bearing, 9.0), seed)
    streaks += 0.7 * noise(scale(bearing, 23.0), seed)
    left: float = 1.0 - away / feature["rays"]
    speckle = spot["fray"][min(feature["octave"], OCTAVES - 1)]
    rays = smoothstep(0.65 - 1.1 * left**3, 1.6, streaks + 0.6 * speckle + 0.25)
    halo = smoothstep(min(3.5, feature["rays"]), 0.6, away * (1.0 + 0.3 * speckle))
    return 0.5 * rays * math.sqrt(left) * smoothstep(0.8, 2.0, away) + 0.55 * halo * left
