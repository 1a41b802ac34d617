"""Shows what stands on a map, and lights its lamps from dusk to dawn."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

import numpy as np

from vrgame.content.models import load_model
from vrgame.frame.moment import Moment
from vrgame.frame.scene import INSTANCE, LIGHT, SPRITE, Shape, Style
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import multiply, rotate, unrotate
from vrgame.maths.vector import UP, length, scale, smoothstep, unit
from vrgame.present.layers import Layer, Shown, Viewing

if TYPE_CHECKING:
    from vrgame.content.landscaping.laying import LaidMap

SEEN = 20_000.0
SMALLEST = 0.003
"""Radians of radius under which a thing is left out."""
DUSK = 0.14, 0.04
"""The sines of the sun's height between which the lamps come up."""
GLOW = 30.0, 25.0, 17.0
"""Of a model's `glow` materials, by night."""
MOST_LIGHTS = 24
FULL_LIGHT = 0.3
"""The share of a lamp's reach within which its light is whole."""
HALO_ANGLE, HALO = 0.008, 3.0
"""A halo's least radius in radians, and its brightness against its lamp's."""


class Furnishings(Layer):
    def __init__(self, laid: "LaidMap", models: Mapping[str, int]) -> None:
        self._laid, self._things = laid, laid.standing.things
        things, names = self._things, laid.file.models
        self.most_rows = len(things)
        self._instances = rows = np.zeros(len(things), INSTANCE)
        rows["model"] = np.array([models[name] for name in names])[things["model"]]
        rows["style"], rows["scale"] = Style.SOLID, things["scale"]
        rows["paint"], rows["trim"], rows["number"] = things["paint"], 1.0, np.arange(len(rows))
        corners = (load_model(name).vertices["position"] for name in names)
        radii = np.array([np.linalg.norm(each, axis=1).max() for each in corners])[things["model"]]
        self._ranges = radii * things["scale"] / SMALLEST
        self._lights, self._halos = _lamps_of(laid)

    def shown(self, moment: Moment, viewing: Viewing) -> Shown | None:
        sky = moment.sky or moment.snapshot.sky
        level_from_map = sky.level_from_body @ self._laid.body_from_map
        eye = level_from_map.inverse().apply(moment.level_from_seat.position)
        if sky.near != self._laid.body or length(eye) > SEEN:
            return None
        turn, origin = level_from_map.orientation, viewing.origin.local(level_from_map.position)
        axes = np.array([rotate(turn, axis) for axis in np.eye(3).tolist()])
        turns = np.array([multiply(turn, part) for part in np.eye(4).tolist()])
        is_seen = np.linalg.norm(self._things["position"] - eye, axis=1) < self._ranges
        instances, things = self._instances[is_seen], self._things[is_seen]
        instances["position"] = things["position"] @ axes + origin
        instances["orientation"] = things["orientation"] @ turns
        lit = smoothstep(*DUSK, unrotate(turn, unit(sky.sun))[1])
        instances["glow"] = scale(GLOW, lit)
        if not lit:
            return Shown(instances)
        away = np.linalg.norm(self._lights["position"] - eye, axis=1)
        order = np.argsort(away)
        lights, halos = self._lights[order[self._lights["reach"][order] > 0.0]], self._halos.copy()
        lights = lights[:MOST_LIGHTS]
        halos["radius"] = np.maximum(halos["radius"], HALO_ANGLE * away)
        for rows in lights, halos:
            rows["position"] = rows["position"] @ axes + origin
            rows["colour"] *= lit
        return Shown(instances, lights, halos)


def _lamps_of(laid: "LaidMap") -> tuple[Table, Table]:
    """`LIGHT` and `SPRITE` rows, in the map's axes."""
    lights, halos, names = [], [], laid.file.models
    for thing in laid.standing.things:
        if lamp := laid.file.lamps.get(names[thing["model"]]):
            pose = Pose(tuple(thing["position"]), tuple(thing["orientation"]))
            at = pose.apply(scale(lamp.at, thing["scale"]))
            lights.append((at, lamp.reach, lamp.colour, FULL_LIGHT * lamp.reach, UP, -1.0))
            halos.append((at, lamp.halo, (0, 0, 0), Shape.GLOW, scale(lamp.colour, HALO), 0.0, 0.0))
    return np.array(lights, LIGHT), np.array(halos, SPRITE)
