"""A very large construction to time, and Rapier's share of its tick."""

from collections.abc import Callable
from itertools import product

import numpy as np

from vrgame.content.workshop.arranging import carried, together
from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.design import ATTACHMENT, PLACED, Design
from vrgame.content.workshop.stock import Joint
from vrgame.maths.kernels import Table, joined
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import IDENTITY, from_degrees
from vrgame.maths.vector import Vec
from vrgame.sim.machines.yard import Yard

SIDE = 10
"""Mills along each edge. Each is a metre square, and has twenty parts and one joint."""

_ALONG_X, _ALONG_Z = from_degrees((0, 0, 90)), from_degrees((90, 0, 0))


def mills(catalogue: Catalogue, side: int = SIDE) -> Design:
    """Frozen, round the origin: a deck of caged rotors, whose motors run by themselves."""
    mill, steps = _mill(catalogue), np.arange(side) - (side - 1) / 2
    design = together([carried(mill, Pose((x, 0.0, z))) for x, z in product(steps, steps)])
    decks = (np.arange(side * side) * len(mill.parts)).tolist()
    ties = [
        _attachment(design, decks[i - (1 if i % side else side)], decks[i])
        for i in range(1, len(decks))
    ]
    return Design(design.parts, joined([design.attachments, *ties]))


def bare_step(yard: Yard) -> Callable[[], None]:
    """A tick of Rapier alone, on a copy of the yard's worlds as they are now, with motors running.

    Time it by turns with the yard's own, so that a busy machine slows both alike.
    """
    rig = yard.rig
    mechanisms = [arena.twin().mechanism for arena in rig.arenas.all] * rig.steps
    for mechanism in mechanisms:
        mechanism.freewheel()
    seconds, substeps = 1 / rig.tuning.rate, rig.substeps

    def step() -> None:
        for mechanism in mechanisms:
            mechanism.step(seconds, substeps)

    return step


def _mill(catalogue: Catalogue) -> Design:
    parts: list[Table] = []
    bases: list[tuple[int, Joint]] = []

    def add(
        name: str, pose: Pose, on: int, size: Vec | None = None, joint: Joint = Joint.FIXED
    ) -> int:
        parts.append(part := catalogue.new_part(name, pose))
        part["size"], part["idle"] = size or part["size"], float(name == "motor")
        bases.append((on, joint))
        return len(parts) - 1

    deck = add("plate", Pose((0.0, 0.025, 0.0)), -1, (1.0, 0.05, 1.0))
    for x, z in product((-0.45, 0.45), repeat=2):
        post = add("beam", Pose((x, 0.4, z)), deck, (0.1, 0.7, 0.1))
        at, turn = ((x, 0.7, 0.0), _ALONG_Z) if x == z else ((0.0, 0.7, z), _ALONG_X)
        add("beam", Pose(at, turn), post, (0.1, 0.8, 0.1))
        add("block", Pose((x, 0.8, z)), post, (0.1, 0.1, 0.1))
    battery, motor = (
        catalogue.stock[catalogue.names.index(n)].size[1] for n in ("battery", "motor")
    )
    below = add("battery", Pose((0.0, 0.05 + battery / 2, 0.0)), deck)
    below = add("motor", Pose((0.0, 0.05 + battery + motor / 2, 0.0)), below)
    top = 0.05 + battery + motor
    axle = add("axle", Pose((0.0, top + 0.2, 0.0)), below, (0.05, 0.6, 0.05), Joint.ROTARY)
    hub = add("hub", Pose((0.0, top + 0.45, 0.0)), axle)
    for x in -0.2, 0.2:
        add("beam", Pose((x, top + 0.45, 0.0), _ALONG_X), hub, (0.1, 0.3, 0.1))
    add("gear-16", Pose((0.0, top + 0.1, 0.0), IDENTITY), axle)
    design = Design(joined(parts))
    ties = [_attachment(design, on, row, joint) for row, (on, joint) in enumerate(bases) if row]
    return Design(design.parts, joined(ties))


def _attachment(design: Design, base: int, part: int, joint: Joint = Joint.FIXED) -> Table:
    """At the middle of `part`, on its Y."""
    new, anchor = np.zeros(1, ATTACHMENT), design.pose(base).inverse() @ design.pose(part)
    new["state"], new["joint"], new["parts"] = PLACED, joint, (base, part)
    new["position"][0, 0], new["orientation"] = anchor.position, (anchor.orientation, IDENTITY)
    return new
