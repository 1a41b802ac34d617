"""Changes a rig's design, and with it only the bodies that the change touches."""

from typing import NamedTuple

import numpy as np

from vrgame.content.workshop.deltas import grown
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.patches import Delta
from vrgame.content.workshop.soundness import FURTHEST
from vrgame.frame.works import BODY, STILL
from vrgame.maths.kernels import Table
from vrgame.maths.quaternion import rotate
from vrgame.sim.machines.foundry import Foundry, Order
from vrgame.sim.machines.lumps import lumps_of
from vrgame.sim.machines.rig import Rig

_PLACING = "state", "frozen", "position", "orientation"
_SHAPING = "stock", "size"


class Touched(NamedTuple):
    """Masks of parts, as long as the longer of two designs."""

    placed: Table
    """It starts again from the design's pose, at rest."""
    shaped: Table
    """Its construction needs new bodies. Those that are placed are among these."""
    recast: Table
    """Its material is another."""


def touched_by(delta: Delta, before: Design, after: Design) -> Touched:
    placed, shaped, recast = np.zeros((3, max(len(before.parts), len(after.parts))), bool)
    masks = dict.fromkeys(_PLACING, placed) | dict.fromkeys(_SHAPING, shaped) | {"material": recast}
    joins = np.zeros(max(len(before.attachments), len(after.attachments)), bool)
    for patch in delta:
        mask = joins if patch.table == 1 else masks.get(patch.field) if patch.table == 0 else None
        if mask is not None:
            rows = np.frombuffer(patch.rows, np.int32)
            mask[rows[rows < len(mask)]] = True
    for each in before.attachments, after.attachments:
        shaped[each["parts"][joins[: len(each)] & (each["state"] != 0)]] = True
    return Touched(placed, shaped | placed, recast)


def rebuild(rig: Rig, foundry: Foundry, design: Design, touched: Touched) -> None:
    old_body_of, old_masses, rig.design = rig.body_of, rig.masses, design
    is_touched, parts = touched.shaped | touched.recast, design.parts
    runs = np.zeros(len(is_touched), bool)
    runs[: len(parts)] = parts["state"] > parts["frozen"]
    was_in = np.full(len(is_touched), STILL, np.int32)
    was_in[: len(old_body_of)] = old_body_of
    if not (is_touched & (runs | (was_in != STILL))).any():
        if len(parts) != len(old_body_of):
            rig.body_of = was_in[: len(parts)]
            rig.arenas.renumber(rig.body_of, rig.masses, rig.bodies)
        return

    is_shaped = _throughout(design, touched.shaped)
    is_ordered = _throughout(design, is_touched)
    for firsts in foundry.cancel(is_ordered):
        is_ordered[firsts] = True
    rig.arenas.dismiss(old_masses["part"][is_shaped[old_masses["part"]]].tolist())
    body_of, masses = lumps_of(design, rig.catalogue)
    firsts = masses["part"]
    sources = was_in[firsts]
    restarted = body_of[touched.placed[: len(parts)]]
    sources[restarted[restarted != STILL]] = STILL
    masses["live"] = np.append(old_masses["live"], 0)[sources] & ~is_shaped[firsts]
    rig.bodies = _carried_on(rig.bodies, sources, masses, is_shaped[firsts], old_masses)
    rig.masses = masses
    if is_shaped.any():
        rig.body_of = body_of
    rig.arenas.renumber(rig.body_of, masses, rig.bodies)
    if len(wanted := np.flatnonzero(is_ordered[firsts])):
        foundry.order(Order(design, body_of, masses, wanted))


def resume_bodies(rig: Rig, saved: Table) -> None:
    """Nothing changes unless the table, which may lack fields, is sound."""
    bodies = grown(rig.bodies)
    if saved.shape != bodies.shape or not len(bodies):
        return
    for name in BODY.names or ():
        if name in (saved.dtype.names or ()) and saved[name].shape == bodies[name].shape:
            bodies[name] = saved[name]
    is_near = (abs(bodies.view(np.float64)) <= 4 * FURTHEST).all()
    if is_near and np.allclose(np.linalg.norm(bodies["orientation"], axis=1), 1.0):
        centres = bodies["centre"].copy()
        _place(bodies, rig.masses)
        if np.allclose(centres, bodies["centre"], rtol=0.0):
            bodies["centre"] = centres
        castings, rig.bodies = dict(rig.arenas.castings), bodies
        rig.arenas.dismiss(castings)
        rig.arenas.renumber(rig.body_of, rig.masses, bodies)
        rig.arenas.admit(castings)


def _place(bodies: Table, masses: Table) -> None:
    """Set the centres from the poses."""
    arms = rotate(bodies["orientation"].T, masses["centre"].T)
    bodies["centre"] = bodies["position"] + np.transpose(arms)


def _throughout(design: Design, mask: Table) -> Table:
    """With all the rest of each one's construction."""
    constructions, whole = design.construction_of, mask.copy()
    whole[constructions[mask[: len(constructions)]]] = True
    whole[: len(constructions)] = whole[constructions]
    return whole


def _carried_on(
    old: Table, sources: Table, masses: Table, is_new: Table, old_masses: Table
) -> Table:
    """Each body moves as its source did, or is at rest where the design has it."""
    table = grown(old, len(old) + 1)
    table["orientation"][-1, 3] = 1.0
    bodies = np.asarray(table.take(sources), BODY)
    before = np.vstack([old_masses["centre"], np.full(3, np.inf)])[sources]
    if len(rows := np.flatnonzero(is_new | (before != masses["centre"]).any(axis=1))):
        moved = bodies.take(rows)
        _place(moved, masses.take(rows))
        moved["velocity"] += np.cross(moved["spin"], moved["centre"] - bodies["centre"][rows])
        bodies[rows] = moved
    return bodies
