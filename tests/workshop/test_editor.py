import math

import numpy as np
import pytest

from tests.workshop.rig import Shop, X, Y, Z
from vrgame.content.workshop.arranging import corners
from vrgame.content.workshop.design import MOST_PARTS, Design
from vrgame.content.workshop.stock import Joint
from vrgame.frame.works import Works
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import about, from_degrees, rotate
from vrgame.workshop import kits
from vrgame.workshop.attaching import anchor, anchors, between
from vrgame.workshop.draft import taken
from vrgame.workshop.editor import Editor
from vrgame.workshop.eligibility import eligible
from vrgame.workshop.focus import Kit, Tool
from vrgame.workshop.refusal import Refused


@pytest.fixture
def shop():
    """With a plate on the floor as part 0, whose top is at 0.05."""
    shop = Shop()
    shop.put("plate", (0, 0, 0))
    return shop


def anchors_meet(design):
    rows = np.flatnonzero(design.attachments["state"])
    return np.allclose(*(anchors(design, design.attachments, rows, end)[0] for end in (0, 1)))


@pytest.mark.parametrize("joint", list(Joint))
@pytest.mark.parametrize("to", [(0.2, 0, 0), (3, 0, 0)], ids=["same part", "another part"])
def test_an_attachment_keeps_its_type_when_detached_moved_and_attached_again(shop, joint, to):
    editor, other, beam = shop.editor, shop.put("plate", (3, 0, 0)), shop.put("beam", (0, 0.05, 0))
    row = editor.attach(0, beam, joint)
    editor.lock_attachments([row])
    axis = rotate(anchor(editor.design, row).orientation, Y)
    editor.detach([beam])
    editor.move([beam], Pose((0, 1, 0)))
    assert shop.joint(0, beam) is None
    editor.move([beam], Pose((0, -1, 0)) @ Pose(to), attach=True)
    assert shop.joint(other if to[0] > 1 else 0, beam) is joint
    assert editor.design.attachments["locked"].tolist() == [1]
    if joint is not Joint.FIXED:
        assert rotate(anchor(editor.design, 0).orientation, Y) == pytest.approx(axis)
    assert anchors_meet(editor.design)


def test_a_hinges_joint_stays_with_the_hinge(shop):
    hinge, block = shop.put("hinge", (0, 0.05, 0)), shop.put("block", (0, 0.15, 0))
    assert shop.joint(hinge, block) is Joint.ROTARY
    shop.editor.move([block], Pose((0.3, -0.1, 0)), attach=True)
    assert shop.joint(0, block) is Joint.FIXED


def test_a_moved_part_stays_attached_to_what_it_still_meets_and_to_nothing_new(shop):
    hinge, arm = shop.put("hinge", (0, 0.05, 0)), shop.put("beam", (0, 0.15, 0.04), tips=1)
    post, block = shop.put("beam", (-0.4, 0.05, 0)), shop.put("block", (-0.4, 0.05, -0.3))
    shop.editor.turn([arm], about(Y, 0.4), shop.at(hinge))
    shop.editor.move([block], Pose((0, 0, 0.15)))
    joints = shop.joint(hinge, arm), shop.joint(0, block), shop.joint(post, block)
    assert joints == (Joint.ROTARY, Joint.FIXED, None)
    assert anchors_meet(shop.editor.design)


def test_a_linear_attachment_on_a_face_runs_along_it_and_its_axis_can_be_turned(shop):
    beam = shop.put("beam", (0, 0.05, 0), tips=1)
    shop.editor.resize(beam, (0.1, 2, 0.1))

    def axis():
        return np.abs(rotate(anchor(shop.editor.design, 0).orientation, Y)).round(6).tolist()

    shop.editor.replace_attachments([0], Joint.LINEAR)
    assert axis() == list(Z)
    seen = []
    for _ in range(3):
        shop.editor.turn_attachment(0)
        seen.append(axis())
    assert sorted(seen) == sorted(map(list, (X, Y, Z)))
    shop.editor.replace_attachments([0], Joint.ROTARY)
    assert axis() == list(Y)


def test_resizing_carries_what_is_on_the_moved_face_and_leaves_the_rest(shop):
    post = shop.put("beam", (0, 0.05, 0))
    top, side = shop.put("lamp", (0, 1.05, 0)), shop.put("lamp", (0.05, 0.8, 0), X)
    places = shop.at(0), shop.at(side)
    shop.editor.resize(post, (0.1, 1.5, 0.1), keep=(0, -1, 0))
    assert (shop.at(top), shop.at(0), shop.at(side)) == ((0, 1.6, 0), *places)
    assert anchors_meet(shop.editor.design)
    shop.editor.resize(post, (0.1, 0.5, 0.1), keep=(0, -1, 0))
    assert [shop.joint(post, each) for each in (0, top, side)] == [Joint.FIXED, Joint.FIXED, None]
    assert anchors_meet(shop.editor.design)


def test_a_lengthened_axle_keeps_its_bearing_and_takes_the_next(shop):
    near, far = (shop.put("bearing-stand", (0, 0.05, z)) for z in (0.45, -0.45))
    axle = shop.put("axle", (0.05, 0.5, 0.45), X)
    keep = -math.copysign(1, rotate(shop.editor.design.pose(axle).orientation, Y)[2])
    shop.editor.resize(axle, (9, 1.3, 9), keep=(1, -keep, 1))
    assert shop.at(axle) == (0, 0.5, 0.05)
    assert shop.joint(near, axle) is shop.joint(far, axle) is Joint.ROTARY
    assert anchors_meet(shop.editor.design)


def test_nothing_is_unfrozen_inside_the_ground_or_another_construction(shop):
    editor = shop.editor
    for height in -0.05, 0.1:
        rows = editor.spawn("block", Pose((4 * (height < 0), height, 0)))
        with pytest.raises(Refused, match="inside the ground or another"):
            editor.unfreeze(rows)
        editor.undo()
    editor.unfreeze([0])
    assert eligible(editor, Tool.GRABBER).tolist() == [0]


def test_freezing_never_turns_it():
    shop = Shop()
    shop.editor.unfreeze(shop.editor.spawn("beam", Pose((0, 0.6, 0), from_degrees((30, 20, 0)))))
    shop.tick(25)
    tumbling = shop.yard.works().pose(0)
    shop.editor.freeze([0])
    shop.tick(3)
    assert shop.yard.works().pose(0).orientation == pytest.approx(tumbling.orientation, abs=1e-12)


def test_a_duplicate_has_its_own_attachments_and_links_and_is_selected(shop):
    switch, lamp = shop.put("switch", (0.3, 0.05, 0)), shop.put("lamp", (0, 0.05, 0))
    assert eligible(shop.editor, Tool.LINKER).tolist() == [switch]
    assert eligible(shop.editor, Tool.LINKER, switch).tolist() == [lamp]
    shop.editor.link(switch, [lamp])
    shop.editor.duplicate(shop.editor.construction([0]), Pose((5, 0, 0)))
    assert shop.editor.selection.tolist() == [3, 4, 5]
    assert shop.editor.design.construction_of.tolist() == [0, 0, 0, 3, 3, 3]
    assert shop.editor.design.links[["source", "target"]].tolist() == [(1, 2), (4, 5)]
    box = corners(shop.editor.blueprint([4]).parts)
    assert box.min(axis=0) == pytest.approx((-0.5, 0, -0.5))


@pytest.mark.parametrize(
    ("action", "why"),
    [
        (lambda e: e.spawn("teapot", Pose()), "no such part"),
        (lambda e: e.spawn("beam", Pose((math.nan, 0, 0))), "too far"),
        (lambda e: e.move([0], Pose(orientation=(0, 0, 0, 0))), "too far"),
        (lambda e: e.move([-1], Pose()), "no such part"),
        (lambda e: e.attach(0, 0, Joint.BALL), "itself"),
        (lambda e: e.lock_attachments([0]), "no such attachment"),
        (lambda e: e.resize(0, (math.inf, 1, 1)), "must be from"),
        (lambda e: e.set_material([0], "cheese"), "no such material"),
        (lambda e: e.paint([0], (0, 0, 256)), "from 0 to 255"),
        (lambda e: e.link(0, [0]), "starts at"),
        (lambda e: e.set_slider([0], "torque", 1), "no such slider"),
        (lambda e: e.rename([0], "я" * 33), "too long"),
        (lambda e: e.rename([0], "a\0b"), "cannot be shown"),
        (lambda e: e.spawn(Design(taken(e.design.parts, [0] * MOST_PARTS)), Pose()), "8,192 parts"),
    ],
)
def test_what_cannot_be_done_is_refused_with_its_cause(shop, action, why):
    before = shop.editor.design
    with pytest.raises(Refused, match=why):
        action(shop.editor)
    assert (shop.editor.design, len(shop.editor.history.done)) == (before, 1)


@pytest.fixture
def plan(shop):
    posts = [shop.put("beam", (x, 0.05, 0)) for x in (-0.4, 0.4)]
    switch, lamp = shop.put("switch", (0, 0.05, 0.3)), shop.put("lamp", (0.4, 1.05, 0))
    shop.editor.replace_attachments(between(shop.editor.design, posts[1], lamp), Joint.ROTARY)
    shop.editor.link(switch, [lamp])
    shop.editor.set_slider([lamp], "brightness", 3)
    shop.editor.set_stage(posts, 2)
    shop.editor.set_stage([switch, lamp], 5)
    return shop.editor.blueprint([0])


def test_a_kit_is_built_stage_by_stage_into_its_blueprint(plan):
    editor, wanted = Shop().editor, []
    kits.start_kit(editor, "Lamp post", plan, Pose())
    with pytest.raises(Refused, match="another stage"):
        kits.fit(editor, [4])
    while (now := kits.progress(editor)).stage is not None:
        wanted.append((now.stage, len(now.ghosts)))
        start = np.add(now.ghosts["position"][0], (0.12, 3, 0))
        row = now.ghost_at(editor.design, now.piece(now.wanted[0]), start, (0, -1, 0), 9)
        kits.fit(editor, [row])
    assert wanted == [(0, 1), (2, 2), (2, 1), (5, 2), (5, 1)]
    for built, planned in zip(editor.design.tables, plan.tables, strict=True):
        assert built.tobytes() == planned.tobytes()


def test_a_kit_survives_undo_destroyed_parts_and_being_moved(plan):
    shop = Shop()
    editor = shop.editor
    kits.start_kit(editor, "Lamp post", plan, Pose())
    kits.fit(editor)
    post, other = kits.fit(editor)
    editor.undo()
    assert kits.progress(editor).wanted.tolist() == [1, 2]
    editor.redo()
    editor.destroy([post])
    assert editor.spawn("block", Pose((9, 1, 0))) == [post]
    assert kits.progress(editor).wanted.tolist() == [1]
    editor.move(editor.construction([0]), Pose((2, 0, 0)))
    editor.move([other], Pose((0, 3, 0)))
    (again,) = kits.fit(editor)
    assert (shop.at(again), shop.at(other)) == ((1.6, 0.55, 0), (2.4, 0.55, 0))
    assert shop.joint(0, again) is shop.joint(0, other) is Joint.FIXED


def test_a_hook_on_its_cable_is_let_go_frozen_and_saved_with_its_winch(shop):
    editor, drum = shop.editor, shop.put("drum", (0, 0.05, 0))
    editor.link(drum, editor.spawn("hook", Pose((1, 2, 0))))
    editor.unfreeze([0])
    assert not editor.design.parts["frozen"].any()
    editor.freeze([2])
    assert editor.design.parts["frozen"].all()
    assert [len(table) for table in editor.blueprint([0]).tables] == [3, 1, 1]


@pytest.mark.parametrize("entered", [7, 8])
def test_a_kit_that_was_saved_away_from_its_yard_waits_for_that_one(shop, entered):
    kit = Kit("Plate", shop.editor.copy([0]), Pose(), np.full(1, -1, np.int32))
    editor = Editor(shop.editor.catalogue, 0, shop.editor.obstructed)
    editor.resume_kit(7, kit)
    assert editor.kit_under_way == (7, kit) and not kits.progress(editor)
    editor.notice(Works(yard=entered))
    assert (editor.focus.kit is kit) == bool(editor.kit_under_way) == (entered == 7)
