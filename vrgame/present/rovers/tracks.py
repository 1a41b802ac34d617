"""Lays each tyre's track, in lengths that grow for as long as it runs straight."""

from typing import NamedTuple

import numpy as np

from vrgame.frame.snapshot import TICK
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.vector import Vec, along, cross, dot, length, scale, store, sub, unit, vec
from vrgame.present.rovers.surfaces import SURFACES, footing_of, skid_of

SHORTEST, LONGEST = 0.04, 3.0
"""Metres. A wheel that goes farther than the second in a tick has been moved, not driven."""
ASTRAY = 0.07
"""Metres from the line that a length began along, at which the next begins."""
CHANGED = 0.25
"""The change in a skid that also begins one."""
SLOWEST = 1.0
"""Seconds for which a length grows at most."""
FARTHEST = 120.0
"""Metres from the eye within which tracks are laid."""
NO_LENGTH = -1

PEN = np.dtype(
    [
        ("when", "f8"),  # it last marked the ground
        ("point", "f8", 3),
        ("heading", "f8", 3),  # along which its newest length began
        ("skid", "f8"),  # when that began
        ("rolled", "f8"),
        ("length", "i8"),  # that one's number, among all that were ever written
    ]
)
"""One for each row of the design."""


class Ledger(NamedTuple):
    rows: Table
    written: Table
    """One number."""
    pens: Table
    widths: Table
    """Of each stock's tyre, or 0 if that is all of the part."""


@direct_kernel
def lay_tracks(ledger: Ledger, wheels: Table, parts: Table, eye: Vec, now: float) -> None:
    for wheel in wheels:
        pen, point, part = ledger.pens[wheel["part"]], vec(wheel["point"]), parts[wheel["part"]]
        surface, skid = SURFACES[footing_of(wheel)], skid_of(wheel)
        rut, lugs = min(surface["rut"] * (1.0 + 0.5 * skid), 1.0), surface["lugs"] * (1.0 - skid)
        marks = rut, lugs, skid * surface["rubber"], skid * surface["scratches"]
        if wheel["load"] <= 0.0 or rut + marks[2] == 0.0 or length(sub(point, eye)) > FARTHEST:
            continue
        step = sub(point, vec(pen["point"]))
        if not 0.0 < now - pen["when"] < 1.5 * TICK or length(step) > LONGEST:
            pen["length"], pen["rolled"] = NO_LENGTH, 0.0
            store(pen["point"], point)
        elif length(step) > SHORTEST:
            width = ledger.widths[part["stock"]] or part["size"][1]
            side = scale(unit(cross(step, vec(wheel["normal"]))), 0.5 * width)
            track = _newest(ledger, pen, step, side, skid, now)
            pen["rolled"] += length(step)
            store(track["ends"][1], (point[0], point[1], point[2], now))
            store(track["sides"][1], (side[0], side[1], side[2], pen["rolled"]))
            store(track["marks"][1], marks)
            store(pen["point"], point)
        pen["when"] = now


@shared
def _newest(ledger: Ledger, pen: Row, step: Vec, side: Vec, skid: float, now: float) -> Row:
    """The length that takes this step: the pen's own, or a new one that starts where that ends."""
    rows, at, heading = ledger.rows, vec(pen["point"]), vec(pen["heading"])
    last = rows[pen["length"] % len(rows)]
    joins = pen["length"] > max(ledger.written[0] - len(rows), NO_LENGTH)
    joins = joins and dot(unit(step), heading) > 0.5
    if joins:
        reach = sub(along(at, step, 1.0), vec(last["ends"][0]))
        ahead, is_fresh = dot(reach, heading), now - last["ends"][0][3] < SLOWEST
        is_straight = ahead < LONGEST and length(along(reach, heading, -ahead)) < ASTRAY
        if is_fresh and is_straight and abs(skid - pen["skid"]) < CHANGED:
            return last
    track = rows[ledger.written[0] % len(rows)]
    store(track["ends"][0], (at[0], at[1], at[2], now - TICK))
    store(track["sides"][0], (side[0], side[1], side[2], pen["rolled"]))
    for n in range(4):
        track["marks"][0][n] = last["marks"][1][n] * joins
        if joins:
            track["sides"][0][n] = last["sides"][1][n]
    store(pen["heading"], unit(step))
    pen["length"], pen["skid"] = ledger.written[0], skid
    ledger.written[0] += 1
    return track
