"""Places a system's bodies round the seat, and chooses how each is drawn."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vrgame.content.ephemeris import STAR, from_parent, stars_from_body
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import conjugate, multiply, quat, rotate
from vrgame.maths.vector import ZERO, add, dot, length, scale, smoothstep, store, sub, unit, vec
from vrgame.render.daylight import ASTRONOMICAL_UNIT, Starlight, sunshine_at
from vrgame.render.heavens.eclipses import hidden_share, note_shadow
from vrgame.render.heavens.rows import NO_BODY

AWAITED = 0.006
"""The sine of the angular radius from which a world's large maps are fetched."""
DISC = 0.0005
"""That from which it is drawn however faint it is."""
GROWING = 0.009, 0.014
"""Those between which its globe takes the place of its portrait."""
LIFTED = 0.3, 0.85
"""Those between which a dark or dimly lit world comes down to its true brightness."""
SUNS_MAGNITUDE = -26.74
FAINTEST = 8.0


class Survey(NamedTuple):
    bodies: Table
    seen: Table
    order: NDArray[np.int64]
    """The bodies, the farthest first."""


@direct_kernel
def place_bodies(survey: Survey, givens: Table, near: int, date: float) -> tuple[int, int]:
    """Returns the two reachable worlds that look largest, the nearer first; or `NO_BODY`."""
    bodies, seen, order = survey
    given = givens[0]
    stars, seat = quat(given["level_from_stars"]), add(given["origin"], given["seat"])
    store(seen[STAR]["to_sun"], ZERO)
    for body in range(STAR + 1, len(seen)):
        parent = seen[bodies[body]["parent"]]["to_sun"]
        store(seen[body]["to_sun"], sub(parent, rotate(stars, from_parent(bodies[body], date))))
    sun, centre = sub(given["sun"], seat), sub(given["planet"], seat)
    by_ephemeris = add(centre, seen[near]["to_sun"])
    first = second = NO_BODY
    for body in range(len(seen)):
        row = seen[body]
        store(row["offset"], sun if body == STAR else sub(by_ephemeris, row["to_sun"]))
        store(row["turn"], multiply(stars, stars_from_body(bodies[body], date)))
        if body == near != STAR:
            store(row["offset"], centre)
            store(row["turn"], given["planet_turn"])
        store(row["to_sun"], sub(sun, row["offset"]))
        row["distance"] = max(length(row["offset"]), 1.0)
        row["sine"] = min(row["radius"] / row["distance"], 1.0)
        if row["reachable"] and row["sine"] > AWAITED:
            if first == NO_BODY or row["sine"] > seen[first]["sine"]:
                first, second = body, first
            elif second == NO_BODY or row["sine"] > seen[second]["sine"]:
                second = body
    _sort(order, seen)
    if second != NO_BODY and _gap(seen[second]) < _gap(seen[first]):
        return second, first
    return first, second


@shared
def _gap(row: Row) -> float:
    return float(row["distance"] - row["radius"])


@shared
def _sort(order: NDArray[np.int64], seen: Table) -> None:
    """By insertion, as the last frame's order nearly always holds."""
    for i in range(1, len(order)):
        while i and _gap(seen[order[i - 1]]) < _gap(seen[order[i]]):
            order[i - 1], order[i] = order[i], order[i - 1]
            i -= 1


@direct_kernel
def list_far(
    survey: Survey, light: Starlight, plain: Table, rows: Table, front: int, back: int
) -> tuple[int, int, int]:
    """Fill `rows` with the worlds that are not wholly globes, the farthest first.

    Returns how many come before the back globe, how many before the front one, and how many in all.
    """
    bodies, seen, order = survey
    count = before_back = before_front = 0
    for body in order:
        own, is_globe = seen[body], body in (front, back)
        magnitude = _magnitude(own, light) if body != STAR else math.inf
        shown = magnitude < FAINTEST or (body != STAR and own["sine"] > DISC)
        shown = shown and not _behind_sun(own, seen[STAR])
        if shown and not (is_globe and opacity_of(own) == 1.0):
            rows[count] = plain[body]
            row = rows[count]
            describe(row, seen, body, light)
            row["magnitude"], row["ring_share"] = magnitude, 1.0 - is_globe * opacity_of(own) ** 2
            if bodies[body]["parent"] != STAR:
                note_shadow(seen, body, bodies[body]["parent"], row["shadow"], row)
            count += 1
        if body == back:
            before_back = count
        if body == front:
            before_front = count
    return before_back, before_front, count


@shared
def _behind_sun(own: Row, sun: Row) -> bool:
    return hidden_share(vec(own["offset"]), own["radius"], vec(sun["offset"]), sun["radius"]) > 0.5


@shared
def opacity_of(seen: Row) -> float:
    """Of a world's globe, over its portrait."""
    return smoothstep(GROWING[0], GROWING[1], seen["sine"])


@shared
def describe(row: Row, seen: Table, body: int, light: Starlight) -> None:
    """The fields that a globe and a portrait share."""
    own = seen[body]
    away = max(length(own["to_sun"]), 1.0)
    store(row["direction"], unit(own["offset"]))
    store(row["sun"], unit(own["to_sun"]))
    store(row["body_from_world"], conjugate(own["turn"]))
    row["sine"], row["sun_radius"] = own["sine"], seen[STAR]["radius"] / away
    sunshine = sunshine_at(light, away)
    lift = own["lift"] * math.sqrt(max(light.sun / sunshine, 1.0))
    lift **= 1.0 - smoothstep(LIFTED[0], LIFTED[1], own["sine"])
    store(row["suns"], scale(light.colour, light.planet_gain * lift * sunshine))


@shared
def phase_of(to_sun: Table, to_eye: tuple[float, float, float]) -> float:
    """The share of a disc that is lit."""
    return 0.5 + 0.5 * dot(unit(to_sun), unit(to_eye))


@shared
def _magnitude(seen: Row, light: Starlight) -> float:
    lit = phase_of(seen["to_sun"], scale(seen["offset"], -1.0)) ** 1.5
    suns = light.luminosity * (ASTRONOMICAL_UNIT / length(seen["to_sun"])) ** 2
    flux = suns * seen["albedo"][1] * lit * seen["sine"] ** 2
    return SUNS_MAGNITUDE - 2.5 * math.log10(flux + 1e-40)
