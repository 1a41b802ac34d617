"""Chooses, from however many ships, the few that the instruments show.

A ship's remoteness is its distance, less if it is an enemy, large or looked at. The least remote
are kept, and each fades as it nears the cut, so that none pops in or out.
"""

import math

import numpy as np

from vrgame.content.fields import Side
from vrgame.content.fleet import Tables
from vrgame.content.parts import Role
from vrgame.frame.snapshot import NOBODY
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import rotate
from vrgame.maths.vector import Vec, dot, length, smoothstep, store, sub, vec
from vrgame.ui.outlook import Outlook, to_seat

SHOWN = 64
"""On the radar."""
MARKED = 24
"""With a bracket as well."""
FADE = 0.8
"""A contact starts to fade at this share of the cut's remoteness."""
SLACK = 1.05
"""How much farther the cut is first looked for than it last was."""

CONTACT = np.dtype(
    [
        ("row", "i8"),
        ("side", "i8"),
        ("remoteness", "f8"),
        ("place", "f8", 3),  # in the seat's space
        ("radius", "f8"),
        ("shown", "f8"),  # this and the next are opacities
        ("marked", "f8"),
    ]
)


class Contacts:
    def __init__(self, fleet: Tables) -> None:
        self._kinds, self._rows, self._cut = fleet.kinds, np.zeros(SHOWN, CONTACT), math.inf

    def choose(self, ships: Table, outlook: Outlook) -> Table:
        """The least remote first. The rows last until the next call."""
        count, self._cut = _choose(self._kinds, ships, outlook, self._rows, SLACK * self._cut)
        return self._rows[:count]


@shared
def _remoteness(ship: Row, kind: Row, offset: Vec, gaze: Vec, cut: float) -> float:
    """Or else `cut`, for a ship that is beyond it wherever the pilot looks."""
    weight = 1.0 + min(kind["radius"], 300.0) * (1.0 / 60.0)
    weight *= 2.0 if ship["side"] == Side.ENEMY.value else 1.0
    if dot(offset, offset) >= (2.0 * weight * cut) ** 2:
        return cut
    distance = length(offset)
    looked_at = max(dot(offset, gaze) / (distance + 1e-9), 0.0) ** 8
    return float(distance / (weight * (1.0 + looked_at)))


@shared
def _rank(kinds: Table, ships: Table, outlook: Outlook, contacts: Table, cut: float) -> int:
    """Sort into `contacts` the least remote of the ships that are within `cut`."""
    gaze, count = rotate(outlook.orientation, outlook.gaze), 0
    for row in range(len(ships)):
        ship = ships[row]
        kind = kinds[ship["kind"]]
        if ship["handle"] == NOBODY or row == outlook.viewer or kind["role"] == Role.ROCK.value:
            continue
        offset = sub(vec(ship["position"]), outlook.position)
        remoteness = 0.0 if row == outlook.target else _remoteness(ship, kind, offset, gaze, cut)
        if remoteness >= cut:
            continue
        at = min(count, SHOWN - 1)
        while at > 0 and contacts[at - 1]["remoteness"] > remoteness:
            contacts[at]["row"] = contacts[at - 1]["row"]
            contacts[at]["remoteness"] = contacts[at - 1]["remoteness"]
            at -= 1
        contacts[at]["row"], contacts[at]["remoteness"] = row, remoteness
        count = min(count + 1, SHOWN)
        if count == SHOWN:
            cut = contacts[SHOWN - 1]["remoteness"]
    return count


@direct_kernel
def _choose(
    kinds: Table, ships: Table, outlook: Outlook, contacts: Table, guess: float
) -> tuple[int, float]:
    """The count and the cut. A good guess at the cut spares most of the sorting."""
    count = _rank(kinds, ships, outlook, contacts, guess)
    if count < SHOWN and guess < math.inf:
        count = _rank(kinds, ships, outlook, contacts, math.inf)
    cut = contacts[SHOWN - 1]["remoteness"] if count == SHOWN else math.inf
    marking = contacts[MARKED]["remoteness"] if count > MARKED else math.inf
    for index in range(count):
        contact = contacts[index]
        ship = ships[contact["row"]]
        contact["side"], contact["radius"] = ship["side"], kinds[ship["kind"]]["radius"]
        store(contact["place"], to_seat(outlook, vec(ship["position"])))
        contact["shown"] = 1.0 - smoothstep(FADE, 1.0, contact["remoteness"] / max(cut, 1e-9))
        contact["marked"] = 1.0 - smoothstep(FADE, 1.0, contact["remoteness"] / max(marking, 1e-9))
    return count, cut
