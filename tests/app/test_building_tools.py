"""Each tool of the belt, worked by the mouse and keys through the whole game."""

import random

import numpy as np
import pytest

from tests.app.mechanics import AtDesk
from vrgame.content.level import load_level
from vrgame.content.workshop.blueprints import blueprints, read_blueprint
from vrgame.content.workshop.stock import Joint
from vrgame.frame.building import Mark
from vrgame.frame.input import Button
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import about, rotate
from vrgame.maths.vector import FORWARD, UP, along, dot, sub
from vrgame.modes.bindings import ACTIONS, Context
from vrgame.modes.building.tools.handles import Motion
from vrgame.workshop.attaching import anchor
from vrgame.workshop.kits import progress

WORKSHOP = load_level("workshop")
PLATE, BLOCK, MOTOR, WHEEL, BATTERY, LEVER = range(6)
BENCH = {
    "plate": (0, 0.025, 2),
    "block": (-0.4, 0.15, 2.3),
    "motor": (0.3, 0.2, 2),
    "wheel-small": (0.3, 0.4, 2),
    "battery": (-0.3, 0.15, 1.7),
    "lever": (0, 0.2, 2.35),
}
ON_PLATE, ON_BLOCK, ON_MOTOR = (0.35, 0.05, 2.42), (-0.4, 0.15, 2.4), (0.3, 0.15, 2.1)


@pytest.fixture
def mechanic(play, unlit):
    mechanic = AtDesk(play(WORKSHOP))
    for name, place in BENCH.items():
        mechanic.editor.spawn(name, Pose(place), attach=True)
    mechanic.step()
    return mechanic


def marked(mechanic, mark):
    marks = mechanic.overlay().markup.marks
    return sorted({row for each, rows in marks if each is mark for row in np.ravel(rows).tolist()})


def test_one_several_or_a_whole_construction_is_selected(mechanic):
    mechanic.click(ON_BLOCK)
    mechanic.click(ON_MOTOR, "select_more")
    assert marked(mechanic, Mark.SELECTED) == [BLOCK, MOTOR]
    mechanic.click(ON_PLATE)
    mechanic.press("tool")
    assert marked(mechanic, Mark.SELECTED) == list(range(6))
    mechanic.click((2, 0, 2))
    assert not marked(mechanic, Mark.SELECTED)


def test_handles_move_turn_and_resize_in_steps_and_each_drag_is_undone_whole(mechanic):
    before = mechanic.design.parts.tobytes()
    mechanic.click(ON_BLOCK)
    mechanic.pull(mechanic.handle(Motion.SLIDE, 0), 0.107)
    assert mechanic.at(BLOCK) == (-0.3, 0.15, 2.3) and mechanic.design.construction_of[BLOCK] == 0
    ring = mechanic.handle(Motion.TURN, 1)
    turn = Pose(ring.origin, about(UP, 0.55)) @ Pose(ring.origin).inverse()
    mechanic.drag(ring.points[2], turn.apply(ring.points[2]))
    assert mechanic.design.pose(BLOCK).forward == pytest.approx(
        rotate(about(UP, np.pi / 6), FORWARD)
    )
    mechanic.do("Resize")
    mechanic.pull(mechanic.handle(Motion.STRETCH, 1, 1), 0.31)
    assert mechanic.design.parts["size"][BLOCK] == pytest.approx((0.2, 0.5, 0.2))
    assert mechanic.at(BLOCK)[1] == 0.3
    for _ in range(3):
        mechanic.press("undo")
    assert mechanic.design.parts.tobytes() == before
    assert mechanic.player.latest.journey.walker.eye == pytest.approx(1.65)  # Ctrl is no crouch.
    mechanic.press("redo")
    assert mechanic.at(BLOCK) == (-0.3, 0.15, 2.3)


def test_a_drag_is_given_up_by_the_other_button_by_escape_or_by_a_pause(mechanic):
    mechanic.click(ON_BLOCK)
    for key in Button.MOUSE_RIGHT, Button.ESCAPE, None:
        arrow = mechanic.handle(Motion.SLIDE, 1)
        mechanic.point(arrow.points[-1])
        mechanic.step("tool")
        mechanic.point(along(arrow.points[-1], UP, 0.3), "tool")
        assert marked(mechanic, Mark.HIDDEN) == [BLOCK]
        mechanic.step("tool", key or "tool", focused=bool(key))
        assert bool(mechanic.player.title) == (key is None)
        mechanic.step()
        mechanic.player.game.menu.show(None)
        mechanic.step()
        assert mechanic.at(BLOCK) == BENCH["block"]


def test_a_pivot_snaps_to_a_corner_and_the_handles_go_there(mechanic):
    mechanic.click(ON_BLOCK)
    mechanic.do("Pivot")
    mechanic.click((-0.32, 0.23, 2.4))
    mechanic.step()
    assert mechanic.handle(Motion.SLIDE, 1).origin == pytest.approx((-0.3, 0.25, 2.4))


def test_a_part_is_picked_up_carried_duplicated_and_destroyed(mechanic):
    mechanic.click(ON_BLOCK, "freeze")
    mechanic.click(ON_BLOCK, "tool_other")
    mechanic.click((1.5, 0, 2))
    assert (
        mechanic.at(BLOCK) == pytest.approx((1.5, 0.1, 2), abs=0.01)
        and mechanic.design.construction_of[BLOCK] == BLOCK
    )
    mechanic.click((1.5, 0.2, 2), "duplicate")
    mechanic.press("tool")
    mechanic.press("tool_other")
    assert (
        mechanic.at(6) == pytest.approx((1.5, 0.3, 2), abs=0.01)
        and mechanic.design.construction_of[6] == BLOCK
    )
    mechanic.click((1.5, 0.1, 2.1), "destroy")
    assert BLOCK not in mechanic.design.rows


def test_an_undo_takes_away_what_was_being_carried(mechanic):
    mechanic.click(BENCH["lever"], "tool_other")
    mechanic.press("undo")
    mechanic.click((1.5, 0, 2))
    assert len(mechanic.design.rows) == 5


def test_without_snap_a_part_goes_off_the_grid_and_the_wheel_holds_it_in_the_air(mechanic):
    mechanic.press("snap")
    mechanic.take("block")
    mechanic.click((1.013, 0, 2.007))
    assert mechanic.at(6) == (1.013, 0.1, 2.007)
    mechanic.point((-1.5, 0, 2))
    mechanic.step(scroll=-4)
    mechanic.press("tool")
    assert mechanic.at(7)[1] > 0.4


def test_an_attachment_is_replaced_locked_and_deleted_at_its_sign(mechanic):
    mechanic.click((0.3, 0.45, 2))
    mechanic.do("Joints")
    (row,) = np.flatnonzero(mechanic.design.attachments["joint"] == Joint.ROTARY)
    mechanic.click((0.3, 0.35, 2))
    mechanic.press("tool_other")
    assert mechanic.design.attachments[["joint", "locked"]][row].tolist() == (Joint.LINEAR, 1)
    axis = anchor(mechanic.design, row).orientation
    mechanic.press("turn_part")
    assert dot(rotate(anchor(mechanic.design, row).orientation, UP), rotate(axis, UP)) < 1e-6
    mechanic.press("undo")
    mechanic.do("Detach")
    assert mechanic.design.construction_of[WHEEL] == WHEEL
    mechanic.do("Attach")
    assert mechanic.design.attachments[["joint", "locked"]][row].tolist() == (Joint.LINEAR, 1)
    mechanic.click((0.3, 0.35, 2), "destroy")
    assert mechanic.design.construction_of[WHEEL] == WHEEL and len(mechanic.design.rows) == 6


def test_a_stroke_of_paint_is_one_step_and_a_material_is_sampled(mechanic):
    mechanic.do("Painter")
    mechanic.drag(ON_BLOCK, ON_MOTOR)
    assert np.flatnonzero(mechanic.design.parts["paint"][:, 3]).tolist() == [BLOCK, MOTOR]
    mechanic.press("undo")
    assert not mechanic.design.parts["paint"].any()
    mechanic.do("Material")
    mechanic.click(BENCH["lever"], "tool_other")
    mechanic.click(ON_BLOCK)
    assert mechanic.design.parts["material"][BLOCK] == mechanic.design.parts["material"][LEVER]


def test_the_linker_shows_only_what_it_can_link_and_a_pulled_lever_drives_the_motor(mechanic):
    mechanic.do("Linker")
    assert marked(mechanic, Mark.ELIGIBLE) == [LEVER]
    mechanic.click(ON_BLOCK)
    assert mechanic.said.startswith("Start at") and not marked(mechanic, Mark.POINTED)
    mechanic.click(BENCH["lever"])
    assert marked(mechanic, Mark.ELIGIBLE) == [MOTOR]
    mechanic.click(ON_MOTOR)
    mechanic.do("Unfreeze")
    mechanic.do("Done")
    mechanic.drag(BENCH["lever"], along(BENCH["lever"], FORWARD, 0.1), "use")
    mechanic.wait(0.5)
    gauges = mechanic.bench.works.gauges
    assert gauges["signal"][gauges["part"] == MOTOR] == pytest.approx(0.5)


def test_an_arrow_that_is_bound_in_a_terminal_works_the_motor_and_no_longer_the_view(mechanic):
    mechanic.point(ON_MOTOR)
    mechanic.wait(0.8)
    mechanic.choose("Forward")  # On the terminal that came up by itself.
    mechanic.step()
    mechanic.press(Button.LEFT)
    assert mechanic.design.parts["plus"][MOTOR] == b"keyboard:left"
    mechanic.click(ON_PLATE, "freeze")
    facing = mechanic.player.game.sortie.facing()
    mechanic.player.wait(0.3, Button.LEFT)
    gauges = mechanic.bench.works.gauges
    assert abs(gauges["rate"][gauges["part"] == MOTOR]) > 5
    assert mechanic.player.game.sortie.facing() == pytest.approx(facing)


def test_the_grabber_refuses_what_is_frozen_and_drags_and_shoves_what_runs(mechanic):
    (block,) = mechanic.editor.spawn("block", Pose((1.5, 0.1, 2)))
    mechanic.do("Grabber")
    mechanic.click((1.5, 0.1, 2.1))
    assert mechanic.said.startswith("It is frozen") and not marked(mechanic, Mark.ELIGIBLE)
    mechanic.press("freeze")
    mechanic.do("No turning")
    assert marked(mechanic, Mark.ELIGIBLE) == [block]
    mechanic.step("tool")
    mechanic.point((1.5, 1.2, 2), "tool")
    mechanic.player.wait(1, Button.MOUSE_LEFT, rate=10)
    assert mechanic.at(block)[1] > 0.9
    assert mechanic.design.pose(block).forward == pytest.approx(FORWARD, abs=0.05)
    mechanic.wait(1.2)
    fallen = mechanic.at(block)
    mechanic.point(fallen)
    mechanic.player.wait(1, Button.MOUSE_RIGHT, rate=10)
    assert fallen[1] < 0.15 and mechanic.at(block) == pytest.approx(fallen, abs=0.01)
    mechanic.wait(0.4)
    assert sub(mechanic.at(block), fallen)[2] < -0.2


def test_use_unfreezes_a_seat_and_sits_in_it_and_the_tools_wait(mechanic):
    (seat,) = mechanic.editor.spawn("seat", Pose((1.5, 0.5, 2.5)))
    mechanic.click((1.5, 0.5, 2.8), "use")
    assert mechanic.bench.works.seat == seat and not mechanic.bench.active
    mechanic.wait(1)
    mechanic.press("stand_up")
    mechanic.wait(1)
    assert mechanic.bench.active


def test_a_kit_hands_out_each_part_and_takes_it_only_at_its_ghost(play, unlit):
    mechanic, plan = AtDesk(play(WORKSHOP)), read_blueprint(blueprints()["winch"]).design
    mechanic.bench.take(plan, kit="Winch")
    mechanic.click((0, 0, 0))
    mechanic.click((3, 0, 3))
    assert mechanic.said.startswith("It belongs") and not len(mechanic.design.rows)
    while now := progress(mechanic.editor):
        waiting = mechanic.overlay().markup.ghosts[0].parts
        assert set(waiting["stage"]) == {now.stage}
        there = now.yard_from_plan(mechanic.design) @ now.kit.plan.pose(int(now.wanted[0]))
        mechanic.click(there.position)
        assert progress(mechanic.editor) is not now
    assert len(mechanic.design.rows) == len(plan.rows) and mechanic.said == "Winch is finished"


def flail(mechanic, seed, frames):
    """Presses and holds anything, while pointing at parts and handles."""
    dice, held = random.Random(seed), set()
    actions = [name for name, each in ACTIONS.items() if each.context is Context.BUILD]
    actions = [each for each in actions if not each.endswith("_tool")] + ["use", "build"]
    for _ in range(frames):
        mechanic.player.game.menu.show(None)
        rows, handles = mechanic.design.rows.tolist(), mechanic.builder.selecting.handles
        places = [(1.2, 0, 2), *map(mechanic.at, rows), *(each.points[0] for each in handles)]
        if dice.random() < 0.3:
            held ^= {dice.choice(["tool", "tool_other"])}
        if dice.random() < 0.03:
            mechanic.bench.take(dice.choice(mechanic.bench.catalogue.names))
        if dice.random() < 0.3:
            mechanic.point(dice.choice(places), *held)
        tapped = dice.choice([*actions, *["undo", "builder", "handles", Button.ESCAPE] * 2])
        mechanic.step(*held, tapped)
        if not mechanic.bench.active:
            mechanic.press("stand_up" if mechanic.bench.works.seat >= 0 else "build")


def test_no_flailing_breaks_the_tools_or_parts_the_editor_from_the_world(mechanic):
    flail(mechanic, 1, 150)
    mechanic.player.game.menu.show(None)
    mechanic.wait(0.2)
    assert mechanic.editor.design.parts.tobytes() == mechanic.design.parts.tobytes()
    assert len(mechanic.editor.history.done) > 10
