from contextlib import suppress
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.workshop.rig import Shop
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.soundness import fault_in
from vrgame.content.workshop.stock import Joint
from vrgame.frame.works import Works
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees
from vrgame.workshop import kits
from vrgame.workshop.focus import Tool
from vrgame.workshop.history import MOST_STEPS
from vrgame.workshop.refusal import Refused

NAMES = "beam", "block", "axle", "bearing", "gear-16", "motor", "switch", "wheel", "lamp"
PICKS = st.lists(st.integers(0, 30), min_size=2, max_size=4)
POSES = st.builds(
    Pose,
    st.tuples(*[st.sampled_from([0.0, 0.1, 0.5, -0.2, 2.0])] * 3),
    st.tuples(*[st.sampled_from([0, 0, 90, 30])] * 3).map(from_degrees),
)
ACTIONS = {
    "tool": lambda e, parts, joins, n, pose: e.choose_tool(Tool(n % len(Tool))),
    "select": lambda e, parts, joins, n, pose: e.select(parts),
    "pivot": lambda e, parts, joins, n, pose: e.choose_pivot(parts[0], pose.position),
    "spawn": lambda e, parts, joins, n, pose: e.spawn(NAMES[n % len(NAMES)], pose, attach=True),
    "duplicate": lambda e, parts, joins, n, pose: e.duplicate(parts, pose, attach=n % 2),
    "destroy": lambda e, parts, joins, n, pose: e.destroy(parts[: 1 + n % 2]),
    "move": lambda e, parts, joins, n, pose: e.move(parts[: 1 + n % 3], pose, attach=n % 2),
    "turn": lambda e, parts, joins, n, pose: e.turn(parts, pose.orientation, pose.position),
    "resize": lambda e, parts, joins, n, pose: e.resize(parts[0], (0.1, n / 10, 0.3), (0, -1, 1)),
    "attach": lambda e, parts, joins, n, pose: e.attach(*parts[:2], Joint(n % 5)),
    "detach": lambda e, parts, joins, n, pose: e.detach(parts[:1]),
    "replace": lambda e, parts, joins, n, pose: e.replace_attachments(joins, Joint(n % 5)),
    "aim": lambda e, parts, joins, n, pose: e.turn_attachment(joins[0]),
    "lock": lambda e, parts, joins, n, pose: e.lock_attachments(joins, n % 2 == 0),
    "delete": lambda e, parts, joins, n, pose: e.delete_attachments(joins[:1]),
    "freeze": lambda e, parts, joins, n, pose: e.freeze(parts),
    "unfreeze": lambda e, parts, joins, n, pose: e.unfreeze(parts[:1]),
    "material": lambda e, parts, joins, n, pose: e.set_material(parts, ("wood", "lead")[n % 2]),
    "paint": lambda e, parts, joins, n, pose: e.paint(parts, (n, 0, 9) if n % 3 else None),
    "link": lambda e, parts, joins, n, pose: e.link(3, [1]),
    "unlink": lambda e, parts, joins, n, pose: e.unlink(parts),
    "slider": lambda e, parts, joins, n, pose: e.set_slider(parts, "torque", n * 7.0),
    "idle": lambda e, parts, joins, n, pose: e.set_idle(parts, n / 30),
    "bind": lambda e, parts, joins, n, pose: e.bind(parts, f"keyboard:{n}", latches=n % 2 == 0),
    "rename": lambda e, parts, joins, n, pose: e.rename(parts, "é" * n),
    "stage": lambda e, parts, joins, n, pose: e.set_stage(parts, n),
    "kit": lambda e, parts, joins, n, pose: kits.start_kit(e, "", e.blueprint(parts), pose),
    "fit": lambda e, parts, joins, n, pose: kits.fit(e),
}
DEEDS = st.tuples(st.sampled_from([*ACTIONS, "unfreeze"]), PICKS, st.integers(0, 30), POSES)


def machine() -> Design:
    shop = Shop()
    shop.editor.spawn("plate", Pose((0, 1.025, 0)))
    shop.put("motor", (0, 1.05, 0))
    shop.put("axle", (0, 1.35, 0))
    shop.put("switch", (0.4, 1.05, 0.4))
    shop.put("block", (3, 0, 0))
    return shop.editor.design


MACHINE = machine()


def state(shop, design):
    editor, kit = shop.editor, shop.editor.focus.kit
    focus = editor.tool, editor.selection.tolist(), editor.pivot, kit and kit.built.tolist()
    return [table.tobytes() for table in design.tables], focus


def sent(shop):
    """The state, as the yard has it before anything falls."""
    for command in shop.editor.commands(0):
        shop.yard.takes(command)
    assert fault_in(shop.editor.design, shop.catalogue) is None
    assert state(shop, shop.yard.design) == state(shop, shop.editor.design)
    shop.editor.notice(replace(Works(), design=shop.yard.design))
    return state(shop, shop.yard.design)


def act(editor, name, picks, number, pose):
    design = editor.design
    rows = design.rows.tolist() or [0]
    joins = np.flatnonzero(design.attachments["state"]).tolist() or [0]
    parts, joins = ([each[pick % len(each)] for pick in picks] for each in (rows, joins))
    with suppress(Refused):
        ACTIONS[name](editor, parts, joins, number, pose)
    editor.settle()


@settings(max_examples=60)
@given(st.lists(DEEDS, min_size=4, max_size=16), st.booleans())
def test_any_actions_undone_restore_the_exact_state_and_redone_the_exact_result(deeds, at_once):
    shop = Shop(MACHINE)
    editor, states = shop.editor, [sent(shop)]
    for deed in deeds:
        act(editor, *deed)
        if len(editor.history.done) == len(states):
            states.append(sent(shop))
        assert sent(shop) == states[-1]
    for move, expected in (editor.undo, states[-2::-1]), (editor.redo, states[1:]):
        for each in expected:
            move()
            assert (state(shop, editor.design) if at_once else sent(shop)) == each
        assert not expected or sent(shop) == expected[-1]


@settings(max_examples=15)
@given(st.lists(DEEDS, min_size=4, max_size=10))
def test_actions_on_what_is_falling_are_undone_to_the_first_state_too(deeds):
    shop = Shop(MACHINE)
    first = state(shop, shop.yard.design)
    shop.editor.unfreeze([0])
    for deed in deeds:
        shop.tick(2)
        act(shop.editor, *deed)
    while shop.editor.history.done:
        shop.editor.undo()
        shop.tick()
    assert state(shop, shop.yard.design) == first


def test_a_running_construction_is_frozen_where_it_is_and_undo_lets_it_go_there():
    shop = Shop(MACHINE)
    shop.editor.unfreeze([0])
    shop.tick(12)
    fallen = shop.editor.design.pose(0)
    shop.editor.paint([0], (200, 0, 0))
    assert not shop.editor.design.parts["frozen"][0]
    shop.editor.destroy([3])
    shop.tick(5)
    assert shop.editor.design.pose(0) == fallen != MACHINE.pose(0)
    shop.editor.undo()
    assert shop.editor.design.pose(0) == fallen
    shop.tick(5)
    assert shop.at(0)[1] < fallen.position[1]


def test_an_obstructed_undo_says_why_and_loses_nothing():
    shop = Shop()
    editor = shop.editor
    low, high = (editor.spawn("block", Pose((0, y, 0)))[0] for y in (0.1, 0.4))
    editor.unfreeze([low, high])
    editor.destroy([low])
    shop.tick(40)
    before = state(shop, editor.design)
    with pytest.raises(Refused, match="in the way"):
        editor.undo()
    assert (state(shop, editor.design), len(editor.history.done)) == (before, 4)
    editor.obstructed = lambda design, parts: False
    assert editor.undo() == "Destroy"


def test_a_frozen_thing_put_inside_a_running_one_does_not_bar_the_way_back():
    shop = Shop()
    shop.editor.unfreeze(shop.editor.spawn("block", Pose((0, 1, 0))))
    shop.editor.spawn("block", Pose((0, 1, 0)))
    shop.editor.freeze([0])
    assert shop.editor.undo() == "Freeze"


def test_the_history_keeps_256_small_steps_and_a_new_action_drops_what_was_undone():
    editor = Shop(MACHINE).editor
    for stage in range(1, MOST_STEPS + 11):
        editor.set_stage([1], stage)
    assert [len(patch.rows + patch.values) for patch in editor.history.done[-1].forward] == [6]
    for _ in range(256):
        editor.undo()
    assert editor.design.parts["stage"][1] == 10
    with pytest.raises(Refused, match="nothing to undo"):
        editor.undo()
    editor.select([])
    assert len(editor.history.undone) == 256
    editor.select([1])
    with pytest.raises(Refused, match="nothing to redo"):
        editor.redo()


def test_dragging_a_slider_is_one_step_until_it_is_let_go():
    shop = Shop(MACHINE)
    for values in (10, 20, 1e9), (5, 6):
        for value in values:
            shop.editor.set_slider([1], "torque", value)
            shop.tick()
        shop.editor.settle()
    shop.editor.undo()
    motor = shop.catalogue.stock[MACHINE.parts["stock"][1]]
    assert shop.editor.design.parts["settings"][1, 0] == motor.slider[0].most
    shop.editor.undo()
    assert shop.editor.design.parts.tobytes() == MACHINE.parts.tobytes()


def test_a_step_that_fails_half_way_leaves_no_trace():
    shop = Shop(MACHINE)
    before = state(shop, shop.editor.design)
    with pytest.raises(Refused), shop.editor.step("Both"):
        shop.editor.duplicate([0], Pose((0, 2, 0)))
        shop.editor.destroy([99])
    assert (sent(shop), len(shop.editor.history.done)) == (before, 0)


def test_the_history_starts_afresh_in_another_yard_or_when_the_world_went_another_way():
    shop = Shop(MACHINE)
    shop.editor.duplicate([0], Pose((0, 2, 0)))
    shop.editor.notice(Works(yard=7))
    assert not (shop.editor.history.done or len(shop.editor.selection) or shop.editor.commands(0))
    shop.editor.spawn("beam", Pose())
    shop.editor.commands(0)
    shop.editor.notice(Works(yard=7))
    with pytest.raises(Refused, match="changed since"):
        shop.editor.undo()
