"""Makes a construction into an `Assembly`, which flies as any other ship does.

Its seat, and each of its thrusters, gyroscopes and guns, is a mount with the id `part-<row>`. All
that has mass and can be seen or hit is in the chunks, `hull-<number>`.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np
from msgspec.structs import replace

from vrgame.content.fleet import Assembly, Effort, Fitted
from vrgame.content.mesh import Model
from vrgame.content.parts import Helm, Part, Role, Seat, Shield, Ship, Thruster
from vrgame.content.workshop.airworthiness import Airworthiness, assess, main_part
from vrgame.content.workshop.arranging import carried, corners
from vrgame.content.workshop.blueprints import Blueprint
from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.chunks import MOST_CHUNKS, chunks_of, piece_round
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.propulsion import RESPONSE
from vrgame.content.workshop.shaping import welded
from vrgame.content.workshop.stock import Job
from vrgame.errors import BadInputError
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.vector import vec

BOOST = 2.0
"""Times its cruising speed."""
RECHARGE, DELAY = 9.0, 4.0
"""Seconds for its shield to fill, and without a hit before it begins to."""
NOZZLE = 0.4
"""Its radius, as a share of a thruster's width."""
PANE, CLEAR = 190, 251
"""Of 255. What lets so much light through is made clearer, or the Sun would fog a windscreen."""
HOTTEST = 2
"""More guns than this heat up no faster, since each brings its own cooling."""


@dataclass(frozen=True, eq=False)
class _Chunk:
    catalogue: Catalogue
    parts: Table
    model_from_ship: Pose


def assembled(name: str, blueprint: Blueprint, catalogue: Catalogue) -> Assembly:
    """The largest construction in it that has a seat. Raises `BadInputError` if it cannot fly."""
    worth = assess(catalogue, blueprint.design, main_part(catalogue, blueprint.design))
    if worth.faults:
        causes = "; ".join(fault.lower() for fault in worth.faults)
        raise BadInputError(f"the blueprint {name!r} cannot fly: {causes}")
    design = carried(blueprint.design, worth.design_from_ship.inverse())
    masses, rows = catalogue.masses(design.parts), worth.rows[worth.rows != worth.seat]
    seat = _seat(catalogue, design, worth, f"{name}/seat")
    fitted = [seat, *_drives(catalogue, design, worth), *_guns(catalogue, design, worth)]
    cabin = _Chunk(catalogue, design.parts[[worth.seat]], seat.ship_from_part.inverse())
    chunks = {f"{name}/seat": cabin}
    boxes = corners(design.parts[rows]).reshape(-1, 8, 3)
    for number, own in enumerate(chunks_of(boxes)):
        model, piece = f"{name}/{number}", piece_round(boxes[own].reshape(-1, 3))
        chunks[model] = _Chunk(catalogue, design.parts[rows[own]], Pose())
        part = Part(1, blueprint.title, float(masses[rows[own]].sum()), model)
        fitted.append(Fitted(f"hull-{number}", part, Pose(), pieces=(piece,)))
    makers = {model: partial(_model, chunk) for model, chunk in chunks.items()}
    ship, veer = Ship(1, blueprint.title, Role.FIGHTER, ()), vec(worth.propulsion.veer.tolist())
    return Assembly(name, ship, tuple(fitted), worth.inertia, veer, makers)


@lru_cache(6 * (MOST_CHUNKS + 1))
def _model(chunk: _Chunk) -> Model:
    """A fleet is kept for good, and a large design's models are too big for that."""
    model = welded(chunk.catalogue, chunk.parts, chunk.model_from_ship)
    translucency, panes = model.vertices["finish"][:, 1], np.unique(model.glass)
    translucency[panes[translucency[panes] > PANE]] = CLEAR
    return model


def _seat(catalogue: Catalogue, design: Design, worth: Airworthiness, model: str) -> Fitted:
    """It is its own cabin, and carries what belongs to the whole ship."""
    row, propulsion = design.parts[[worth.seat]], worth.propulsion
    stock = catalogue.stock[row["stock"][0]]
    eye = design.pose(worth.seat).apply(stock.eye)
    turn = vec(np.degrees(propulsion.turn).tolist())
    part = Part(
        format=1,
        title=stock.title,
        mass=float(catalogue.masses(row)[0]),
        model=model,
        hull=worth.hull,
        shield=Shield(worth.shield, worth.shield / RECHARGE, DELAY),
        helm=Helm(propulsion.cruise, BOOST * propulsion.cruise, turn, RESPONSE),
        seat=Seat(model, controls=False),
    )
    return Fitted(f"part-{worth.seat}", part, Pose(eye), pieces=(piece_round(corners(row) - eye),))


def _drives(catalogue: Catalogue, design: Design, worth: Airworthiness) -> Iterator[Fitted]:
    forces, torques = worth.propulsion.forces.tolist(), worth.propulsion.torques.tolist()
    for row, (push, pull), torque in zip(worth.drives.tolist(), forces, torques, strict=True):
        stock, size = catalogue.stock[design.parts["stock"][row]], design.parts["size"][row]
        pushes = stock.job is Job.THRUSTER
        thruster = Thruster(max(*push, *pull), NOZZLE * float(size[0])) if pushes else None
        part = Part(1, stock.title, 0.0, thruster=thruster)
        mouth = design.pose(row) @ Pose((0.0, 0.0, float(size[2]) / 2))
        yield Fitted(f"part-{row}", part, mouth, Effort(vec(push), vec(pull), vec(torque)))


def _guns(catalogue: Catalogue, design: Design, worth: Airworthiness) -> Iterator[Fitted]:
    """A pilot has one lead marker, so all fire at the speed of the kind that does most harm.

    That kind comes last, where it sets the ship's range and gimbal too.
    """
    kinds = design.parts["stock"][worth.guns].tolist()
    guns = {kind: gun for kind in kinds if (gun := catalogue.stock[kind].gun)}
    harm = {kind: (gun.damage * gun.rate * kinds.count(kind), kind) for kind, gun in guns.items()}
    for row, kind in sorted(zip(worth.guns.tolist(), kinds, strict=True), key=lambda g: harm[g[1]]):
        own, main = guns[kind], guns[max(harm.values())[1]]
        heat, reach = own.heat * min(HOTTEST / len(kinds), 1.0), min(own.range, main.range)
        gun = replace(own, speed=main.speed, range=reach, heat=heat)
        muzzle = design.pose(row) @ Pose((0.0, 0.0, -float(design.parts["size"][row, 2]) / 2))
        yield Fitted(f"part-{row}", Part(1, catalogue.stock[kind].title, 0.0, gun=gun), muzzle)
