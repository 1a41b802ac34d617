"""What shows that a part is at work: its lamps, its beam, a plume, a muzzle's flash."""

import math
from typing import NamedTuple

import numpy as np

from vrgame.content.workshop.stock import Job
from vrgame.frame.scene import Shape
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import rotate
from vrgame.maths.vector import FORWARD, ZERO, Vec, along, lerp, scale, store, vec
from vrgame.present.constructions.figures import Place
from vrgame.present.effects.canvas import fill

MOST_LIGHTS, MOST_SPRITES = 128, 512
UNPAINTED = (1.0, 0.93, 0.82)
HALO = 0.12
"""A lamp's, for each unit of its brightness."""
THROW = 12.0
"""In its widths: the distance at which it gives light of its brightness."""
CONE = math.cos(math.radians(62))
READY, STRAINED = (0.3, 5.0, 0.9), (7.0, 0.9, 0.1)
"""The telltale of a machine with power, at no load and at its full strength."""
FLAME, PLUME = 20.0, 5.2
"""At full throttle: its light, and its length in its thruster's widths."""
FLASH, FLASH_SECONDS = 36.0, 0.05

STATE = np.dtype([(name, "f4") for name in ("signal", "powered", "rate", "load", "travel")])
"""Of a row of the design: its gauge, and how far it has pushed what slides on it."""


class Glows(NamedTuple):
    lights: Table
    sprites: Table
    used: Table
    """Two numbers: the rows in use of each."""
    colours: Table
    """Of an engine, and of a bolt."""


@shared
def show_working(
    glows: Glows, built: Row, part: Row, figure: Row, state: Row, place: Place, clock: float
) -> None:
    """At a `clock` of 0 nothing flickers."""
    job, size, ahead = figure["job"], vec(part["size"]), rotate(place[1], FORWARD)
    signal, load, rate = abs(float(state["signal"])), float(state["load"]), float(state["rate"])
    width, plume, heat, cone = size[0], 0.0, 1.0, -1.0
    if job == Job.LIGHT.value:
        hue = vec(built["coat"]) if part["paint"][3] else UNPAINTED
        most = max(max(hue[0], hue[1]), max(hue[2], 0.02))
        colour = scale(hue, signal * state["powered"] * part["settings"][figure["slot"]] / most)
        halo, throw, cone = HALO, THROW, CONE
    elif job == Job.THRUSTER.value:
        colour, ahead = scale(vec(glows.colours[0]), FLAME * math.sqrt(signal)), scale(ahead, -1.0)
        halo, throw, plume, heat = 0.3, 1.2, 0.8 + PLUME * signal, 0.6 * signal
    elif job == Job.GUN.value:
        since = (clock * rate) % 1.0 / max(rate, 1e-6)
        flash = max(1.0 - since / FLASH_SECONDS, 0.0) if clock else 0.3
        colour = scale(vec(glows.colours[1]), FLASH * flash * (rate > 0.0))
        halo, throw, plume = 1.0, 3.0, 5.0
    else:
        load = min(1.0 - load if job == Job.BATTERY.value else load, 1.0) ** 2
        is_control = job == Job.SWITCH.value or job == Job.LEVER.value
        lit = signal if is_control else float(state["powered"])
        store(built["glow"], scale(lerp(READY, STRAINED, load), lit))
        return
    store(built["glow"], colour)
    if colour[0] + colour[1] + colour[2] > 0.0:
        mouth = along(place[0], ahead, 0.5 * size[2])
        before = along(mouth, ahead, (0.1 + 0.1 * plume) * width)
        _light(glows, before, colour, throw * width, ahead, cone)
        if glows.used[1] + 2 <= MOST_SPRITES:
            spot, flame = glows.sprites[glows.used[1]], glows.sprites[glows.used[1] + 1]
            fill(spot, Shape.GLOW, before, 1.4 * width, ZERO, scale(colour, halo), 0.0, 0.0)
            jet = scale(ahead, plume * width)
            fill(flame, Shape.PLUME, mouth, 0.68 * width, jet, colour, heat, 0.0)
            glows.used[1] += 1 + (plume > 0.0)


@shared
def _light(glows: Glows, at: Vec, colour: Vec, radius: float, way: Vec, cone: float) -> None:
    if glows.used[0] < MOST_LIGHTS:
        light = glows.lights[glows.used[0]]
        glows.used[0] += 1
        store(light["position"], at)
        store(light["colour"], colour)
        store(light["direction"], way)
        light["radius"], light["reach"], light["cone"] = radius, 10.0 * radius, cone
