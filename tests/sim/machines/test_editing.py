"""Edits of a yard that runs, unfreezing, and going on from a capture or a save."""

import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.sim.machines.test_bodies import Paved, cart, set_rolling, table
from tests.workshop.sketches import ALONG_X, Sketch, changed, edit, run
from vrgame.app.bench.constructions import bare_step, mills
from vrgame.content.workshop.arranging import carried, together
from vrgame.content.workshop.catalogue import load_catalogue
from vrgame.content.workshop.deltas import grown, trimmed
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.patches import Patch
from vrgame.content.workshop.pieces import pieces_of
from vrgame.content.workshop.soundness import fault_in
from vrgame.content.workshop.stock import Joint
from vrgame.frame.commands import Edit, Grab, Tune, Tuning
from vrgame.frame.works import STILL
from vrgame.maths.kernels import compiled_count
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees
from vrgame.sim.contact.rapier.fittings import piece_shape
from vrgame.sim.contact.rapier.mechanism import motions
from vrgame.sim.contact.rapier.scenery import Fixture, Scenery
from vrgame.sim.machines.arena import Arena
from vrgame.sim.machines.overlaps import overlapping
from vrgame.sim.machines.plot import Flat
from vrgame.sim.machines.rehearsal import rehearse
from vrgame.sim.machines.yard import Yard


def rolling_cart():
    sketch = Sketch()
    cart(sketch)
    yard = sketch.yard()
    run(yard, 0.2)
    set_rolling(yard, range(5), 2.0)
    yard.step()
    return yard


def state(yard):
    return {name: table.tobytes() for name, table in yard.tables().items()}


def test_freezing_never_turns_or_moves_it_and_it_thaws_at_rest():
    sketch = Sketch()
    cart(sketch)
    yard = sketch.yard(plot=Flat(0.0))
    edit(yard, carried(yard.design, Pose((0, 5, 0))))
    yard.step()
    yard.rig.push(0, (100, 0, 0), (300, 900, -500))
    tumbling = run(yard, 0.7).live
    assert abs(tumbling.parts["orientation"][0, 3]) < 0.95
    edit(yard, changed(tumbling, frozen=True))
    frozen = run(yard, 0.1)
    assert (frozen.body_of == STILL).all()
    edit(yard, changed(yard.design, frozen=False))
    for key in "position", "orientation":
        assert np.array_equal(frozen.live.parts[key], tumbling.parts[key])
    for key in "position", "orientation":
        assert run(yard, 0.1).live.parts[key] == pytest.approx(tumbling.parts[key], abs=2e-3)


def test_what_runs_is_not_disturbed_by_paint_or_by_what_is_built_elsewhere():
    edited, alone, sketch = rolling_cart(), rolling_cart(), Sketch()
    table(sketch)
    other, body_of = carried(sketch.design(frozen=True), Pose((5, 0, 0))), edited.works().body_of
    edit(edited, changed(edited.design, paint=(1, 2, 3, 255)))
    assert edited.works().body_of is body_of
    edit(edited, together([edited.design, other]))
    assert run(edited, 0.2).bodies.tobytes() == run(alone, 0.2).bodies.tobytes()
    edit(edited, changed(edited.design, frozen=False))
    assert run(edited, 0.2).bodies["centre"][:5] == pytest.approx(
        run(alone, 0.2).bodies["centre"], abs=2e-3
    )


def test_a_new_material_or_a_lost_wheel_leaves_the_rest_moving():
    yard = rolling_cart()
    before, heavy = yard.works(), yard.rig.masses["mass"][0]
    edit(yard, changed(yard.design, [0], material=yard.rig.catalogue.material_names.index("wood")))
    assert run(yard, 0.1).bodies["velocity"] == pytest.approx(before.bodies["velocity"], abs=0.1)
    yard.rig.push(0, (0, 0, -heavy / 10))
    assert run(yard, 0.1).bodies["velocity"][0, 2] < -2.15
    where = yard.works().pose(0).position
    edit(yard, Design(yard.design.parts[:-1], yard.design.attachments[:-1]))
    assert yard.works().pose(0).position == where
    assert len(run(yard, 0.1).bodies) == 4 and yard.works().bodies["velocity"][0, 2] < -2.0


def test_what_lies_on_a_construction_falls_when_that_is_frozen():
    sketch = Sketch()
    table(sketch)
    block = sketch.add("block", (0, 0.65, 0))
    yard = sketch.yard()
    assert run(yard, 1.5).pose(block).position[1] > 0.64
    rows, live = list(range(block)), yard.works().live.parts
    edit(yard, changed(yard.design, rows, frozen=True, position=live["position"][rows]))
    assert run(yard, 1.0).pose(block).position[1] < 0.11


FAULTS = {
    "not within": (0, "position", (0, math.nan, 0)),
    "unit quaternion": (0, "orientation", (0, 0, 0, 2)),
    "size": (0, "size", (1, 1e9, 1)),
    "catalogue": (0, "stock", 9999),
    "material": (0, "material", -1),
    "slider": (0, "settings", math.inf),
    "idle": (0, "idle", 1.5),
    "frozen part": (0, "frozen", 1),
    "neither in use nor empty": (0, "state", 0),
    "itself": (1, "parts", (1, 1)),
    "not there": (1, "parts", (0, 77)),
    "type": (1, "joint", 9),
    "of its part": (1, "position", 1e6),
    "names a part": (2, "target", -1),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_an_unsound_design_is_named_and_no_edit_makes_one(cause):
    sketch, (which, field, value) = Sketch(), FAULTS[cause]
    sketch.link(cart(sketch), 1)
    yard = sketch.yard()
    design, tables = yard.design, [grown(table) for table in yard.design.tables]
    tables[which][field][0] = value
    assert fault_in(design, sketch.catalogue) is None
    assert cause in fault_in(Design(*tables), sketch.catalogue)
    edit(yard, Design(*tables))
    assert yard.design is design


def test_a_patch_that_fits_nothing_and_a_wild_tuning_are_ignored():
    yard, row = rolling_cart(), np.int32(0).tobytes()
    design = yard.design
    for patch in (
        Patch(0, "colour", row, b"1"),
        Patch(7, "state", row, b"1"),
        Patch(0, "size", row, b"123"),
        Patch(0, "state", b"12", b"1"),
        Patch(0, "state", b"", b""),
        Patch(0, "state", np.int32(1 << 30).tobytes(), b"1"),
    ):
        assert yard.takes(Edit(0, 0, (patch,))) and yard.design is design
    for tuning in Tuning(0), Tuning(61), Tuning(6000), Tuning(60, math.nan), Tuning(60, 1e9):
        assert yard.takes(Tune(0, 0, tuning)) and yard.works().tuning == Tuning()


def test_anchors_that_are_far_apart_leave_every_number_finite():
    yard = rolling_cart()
    attachments = grown(yard.design.attachments)
    attachments["position"][:, 0] *= 900
    attachments["orientation"][:, 1] = from_degrees((170, 20, 0))
    edit(yard, Design(yard.design.parts, attachments))
    assert np.isfinite(run(yard, 1.0).bodies.view(np.float64)).all()


@pytest.mark.parametrize("plot", [Flat, Paved])
def test_what_rests_can_be_unfrozen_but_not_what_is_in_the_ground_or_in_another(plot):
    sketch = Sketch()
    cart(sketch, 3, 3)
    block = sketch.add("block", (3, 0.5, 3), from_degrees((0, 30, 0)), material="lead")
    yard = sketch.yard(plot=plot())
    rested, own = changed(run(yard, 1.0).live, frozen=True), np.arange(block)
    assert not yard.obstructed(rested, rested.rows) and not yard.obstructed(rested, own)
    for depth in 0.03, 0.3, 0.9, 5.0:
        assert yard.obstructed(carried(rested, Pose((0, -depth, 0))), own)
    sunk = changed(rested, [block], position=rested.parts["position"][block] - (0, 0.02, 0))
    assert yard.obstructed(sunk, own) and yard.obstructed(sunk, np.array([block]))
    assert yard.obstructed(sunk, sunk.rows)


FORMS = st.sampled_from(["block", "wedge", "cylinder", "sphere"])
TURNS = st.tuples(*[st.sampled_from([0, 90, 45, 17, 180, -128])] * 3).map(from_degrees)
PLACES = st.tuples(*[st.integers(-5, 5).map(lambda step: step / 10)] * 3)


@settings(max_examples=150)
@given(st.tuples(FORMS, TURNS), st.tuples(FORMS, TURNS), PLACES)
def test_two_pieces_overlap_when_rapier_says_that_they_do(one, other, place):
    sketch = Sketch()
    for (name, turn), at in (one, (0, 0, 0)), (other, place):
        sketch.add(name, at, turn, size=(0.4, 0.4 if name == "sphere" else 0.8, 0.4))
    design = sketch.design()

    def rapier_says(inset):
        shapes = [
            (piece_shape(form, half.tolist()), Pose(tuple(position), tuple(orientation)))
            for _, form, _, position, orientation, half, *_ in pieces(inset)
        ]
        return Scenery((0, 0, 0), [Fixture(*shapes[0], 0)]).overlaps(*shapes[1])

    def pieces(inset):
        return pieces_of(sketch.catalogue, design.parts, design.rows, inset)

    found = len(overlapping(pieces(0.005), np.zeros(2), np.arange(2), 1)) == 1
    assert rapier_says(0.01) <= found <= rapier_says(-0.01)


def test_a_large_construction_comes_alive_over_a_few_ticks_and_a_capture_keeps_its_place():
    catalogue = load_catalogue()
    rehearse(catalogue)
    compiled, yard, design = compiled_count(), Yard(catalogue, Flat()), mills(catalogue)
    assert len(design.parts) == 2000 and (design.attachments["joint"] != Joint.FIXED).sum() == 100
    edit(yard, design)
    assert not yard.obstructed(design, design.rows)
    edit(yard, changed(design, frozen=False))
    assert not run(yard, 3 / 60).bodies["spin"].any()
    (twin := Yard(catalogue, Flat())).restore(yard.capture())
    assert (run(yard, 0.5).bodies["spin"][1:, 1] > 1.0).all()
    run(twin, 0.5)
    assert state(twin) == state(yard) and compiled_count() == compiled


def test_an_edit_of_what_is_not_yet_alive_is_not_lost():
    catalogue, sketch = load_catalogue(), Sketch()
    sketch.add("block", (9, 1, 0))
    design = together([changed(mills(catalogue, 5), frozen=False), sketch.design()])
    edit(yard := Yard(catalogue, Flat()), design)
    yard.step()
    assert not yard.rig.masses["live"].any()
    edit(yard, changed(design, np.arange(500), frozen=True))
    assert len(run(yard, 1.0).bodies) == 1 and yard.works().pose(500).position[1] < 0.2


@pytest.mark.parametrize("ticks", [0, 1, 25, 130])
def test_a_capture_goes_on_exactly_any_number_of_times(ticks):
    sketch = Sketch()
    cart(sketch), cart(sketch, z=-4), cart(sketch, 500)
    held = sketch.add("beam", (0, 2, -2), ALONG_X)
    yard = sketch.yard(120, Paved())
    set_rolling(yard, range(5), 5.0)
    yard.takes(Grab(0, 0, held, (0, 0.4, 0), Pose((0, 0.6, -4)), False, 900.0))
    run(yard, ticks / 60)
    captured = yard.capture()
    run(yard, 0.5)
    for _ in range(2):
        (twin := Yard(sketch.catalogue, Paved())).restore(captured)
        run(twin, 0.5)
        assert state(twin) == state(yard)


def test_saved_tables_go_on_closely_and_damaged_ones_leave_it_where_it_was_let_go():
    yard = rolling_cart()
    yard.takes(Tune(0, 0, Tuning(180, 2.0)))
    run(yard, 1.0)
    tables = {name: table.copy() for name, table in yard.tables().items()}

    def resumed(tables):
        (new := Yard(yard.rig.catalogue, Flat(), yard.design)).resume(tables)
        return run(new, 0.5)

    assert resumed(tables).bodies["centre"] == pytest.approx(
        run(yard, 0.5).bodies["centre"], abs=0.01
    )
    assert resumed(tables).tuning == Tuning(180, 2.0)
    assert (
        resumed({"bodies": tables["bodies"][["position", "orientation"]]}).pose(0).position[2]
        < -1.9
    )
    tables["bodies"]["orientation"] = 0.0
    for damaged in {}, tables, {"bodies": tables["bodies"][:2], "clock": tables["clock"][["rate"]]}:
        assert resumed(damaged).pose(0).position == pytest.approx((0, 0.3, 0), abs=0.01)


EDITS = st.tuples(
    st.sampled_from(["freeze", "thaw", "material", "lock", "detach", "destroy", "back"]),
    st.integers(0, 999),
    st.integers(0, 2),
)


def edited(design, kind, pick):
    part, attachments = design.rows[pick % len(design.rows)], grown(design.attachments)
    whole = np.flatnonzero(design.construction_of == design.construction_of[part])
    own = (attachments["parts"] == part).any(axis=1) & (attachments["state"] != 0)
    if kind in ("freeze", "thaw"):
        return changed(design, whole, frozen=kind == "freeze")
    if kind == "material":
        return changed(design, [part], material=pick % 5)
    parts = grown(design.parts)
    if kind == "lock":
        attachments["locked"][own] ^= 1
    else:
        attachments[own] = 0
        parts[part] = np.zeros((), parts.dtype) if kind == "destroy" else parts[part]
    return Design(trimmed(parts), trimmed(attachments))


@settings(max_examples=25)
@given(st.lists(EDITS, max_size=8))
def test_after_any_edits_rapier_has_what_a_new_yard_of_that_design_would(edits):
    def contents(yard):
        worlds = [arena.mechanism._world for arena in yard.rig.arenas.all]
        bodies = [body for world in worlds for _, body in world.rigid_bodies if body.is_dynamic]
        joints = sum(len(world.impulse_joints) for world in worlds)
        return sorted((round(body.mass, 1), len(body.colliders)) for body in bodies), joints

    catalogue, sketch = load_catalogue(), Sketch()
    cart(sketch, 5), cart(sketch, 400)
    first = together([sketch.design(), changed(mills(catalogue, 3), frozen=False)])
    edit(yard := Yard(catalogue, Flat()), first)
    for kind, pick, ticks in edits:
        design = (
            first if kind == "back" else edited(yard.design, kind, pick % 14 if pick % 2 else pick)
        )
        edit(yard, design)
        assert yard.design.parts.tobytes() == design.parts.tobytes()
        run(yard, ticks / 60)
    fresh = Yard(catalogue, Flat(), yard.design)
    run(yard, 0.1), run(fresh, 2 / 60)
    assert yard.rig.masses.tobytes() == fresh.rig.masses.tobytes()
    assert contents(yard) == contents(fresh)


def test_the_copy_that_rapiers_bare_step_is_timed_on_keeps_turning(monkeypatch):
    catalogue, copies, twin = load_catalogue(), [], Arena.twin
    monkeypatch.setattr(Arena, "twin", lambda arena: copies.append(twin(arena)) or copies[-1])
    yard = Yard(catalogue, Flat(), changed(mills(catalogue, 2), frozen=False))
    spins = run(yard, 1.0).bodies["spin"]
    step = bare_step(yard)
    for _ in range(120):
        step()
    (copy,) = copies
    views = map(copy.mechanism.view, copy.handles.values())
    assert spins[1, 1] > 5 and motions(views)["spin"] == pytest.approx(spins, abs=0.2)
