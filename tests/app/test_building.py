"""Machines are built from parts by nothing but a pointer and its buttons, in flat and in sim."""

import math
from itertools import product

import pytest

from tests.app import projects
from tests.app.mechanics import LEFT, RIGHT, AtDesk, InHeadset
from tests.app.walkers import ORBITING, stand
from tests.frontend.virtual import VirtualPad
from tests.sim.test_built_ships import fought
from vrgame.content.level import load_level
from vrgame.frame.building import Mark
from vrgame.frame.input import Button
from vrgame.frame.snapshot import Outcome
from vrgame.frame.sound import Sound
from vrgame.frontend.controllers import Control
from vrgame.frontend.joysticks.hub import LOOK_EVERY
from vrgame.frontend.simulator.body import fingertip_at, fist_at
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import IDENTITY, facing, from_degrees
from vrgame.maths.vector import add, sub
from vrgame.modes.building.tools.selecting import Mode
from vrgame.ui.panel import Panel
from vrgame.workshop.focus import Tool

pytestmark = pytest.mark.usefixtures("unlit")
WORKSHOP = load_level("workshop")


@pytest.mark.parametrize("who", [AtDesk, InHeadset])
def test_a_geared_winch_is_built_and_lifts_its_load(play, who):
    mechanic = who(play(WORKSHOP))
    made = projects.winch(mechanic)
    mechanic.wait(0.5)
    assert mechanic.bench.works.meshes["parts"].tolist() == [[made.pinion, made.wheel]]
    assert mechanic.at(made.load)[1] == pytest.approx(0.1, abs=0.01)
    mechanic.click(mechanic.at(made.switch), "use")
    mechanic.wait(0.6)
    before = mechanic.at(made.load)[1]
    mechanic.wait(1)
    motor_rpm = mechanic.design.parts["settings"][made.motor, 1]
    drum_speed = motor_rpm * math.tau / 60 * 8 / 32 * 0.1
    assert mechanic.at(made.load)[1] - before == pytest.approx(drum_speed, rel=0.05)
    assert mechanic.at(made.load)[1] > 0.25


@pytest.mark.parametrize(("who", "seed"), [(AtDesk, 0), (InHeadset, 1)])
def test_a_ship_is_built_and_wins_a_skirmish(play, who, seed):
    mechanic = who(play(WORKSHOP))
    projects.ship(mechanic)
    mechanic.do("World")
    mechanic.click((0, 0.4, 2.8))
    assert mechanic.building.showing.signs.verdict.startswith("Ready to fly")
    mechanic.choose("Fly in a skirmish")
    loaded = mechanic.player.game.sortie.session.loaded
    assert loaded.level.built
    world = fought(loaded, seed)
    assert world.outcome is Outcome.WON and world.state.systems[0]["kills"]


def test_the_coach_leads_a_line_at_a_time_to_a_machine_that_turns(play):
    mechanic = AtDesk(play(WORKSHOP))
    showing = mechanic.building.showing

    def told(words):
        mechanic.step()
        return words in showing.advice

    assert not showing.advice  # Walking is taught first.
    mechanic.step(Button.W)
    mechanic.wait(0.3)
    for name, place in (
        ("plate", (0, 0, 2)),
        ("battery", (-0.3, 0.05, 2)),
        ("motor", (0.2, 0.05, 2)),
    ):
        assert told(name) and told("(Q)")
        mechanic.take(name)
        assert told("(Left button)")
        mechanic.click(place)
    assert told("under Gears")
    mechanic.take("gear-24")
    assert told("shaft")
    mechanic.click((0.2, 0.35, 2))
    assert told("Put away")
    mechanic.press("tool_other")
    assert told("terminal (T)")
    mechanic.click((0.2, 0.15, 2.1), "terminal")
    mechanic.choose("Always on")
    mechanic.press("terminal")
    assert told("unfreeze it (G)")
    mechanic.click((0.2, 0.15, 2.1), "freeze")
    mechanic.wait(0.5)
    assert told("It turns!")


@pytest.mark.parametrize(("headset", "hand"), [("vive", LEFT), ("quest-pro-hands", RIGHT)])
def test_one_wand_or_one_bare_hand_builds_undoes_and_leaves(play, headset, hand):
    player = play(WORKSHOP)
    mechanic = InHeadset(player, headset, (hand,))
    motor, wheel = projects.mill(mechanic)
    assert mechanic.design.construction_of[wheel] == 0
    mechanic.do("Undo")
    assert mechanic.design.rows[-1] == motor and mechanic.said == "Undone: Add parts"
    assert {pulse.hand for each in player.frontend.feedback for pulse in each.pulses} == {hand}
    mechanic.do("Done")
    assert not mechanic.bench.active
    mechanic.wait(13)
    mechanic.do("Build")
    assert mechanic.bench.active


def test_two_controllers_undo_by_a_button_and_either_hand_takes_the_pointer(play):
    mechanic = InHeadset(play(WORKSHOP), hands=(RIGHT, LEFT))
    mechanic.put("block", (0, 0, 2))
    assert ("X", "Undo") in mechanic.building.showing.legend
    mechanic.take("block")
    mechanic.which = LEFT
    mechanic.press(Control.PRIMARY)
    assert not len(mechanic.design.rows)
    mechanic.step(Control.GRIP)
    mechanic.step(Control.GRIP, Control.PRIMARY)
    mechanic.click((1, 0, 2))  # It has shown no ghost yet, so it only takes over.
    assert len(mechanic.design.rows) == 1
    mechanic.click((1, 0, 2))
    assert mechanic.at(1) == (1, 0.1, 2)


def test_one_hand_works_the_belt_for_the_part_that_the_other_points_at(play):
    mechanic = InHeadset(play(WORKSHOP), hands=(RIGHT, LEFT))
    mechanic.editor.spawn("block", Pose((0, 0.1, 2)))
    mechanic.point((0, 0.1, 2))
    mechanic.which = LEFT
    mechanic.point(mechanic.button("Destroy"))
    mechanic.step()
    assert not mechanic.player.frontend.feedback[-1].pulses
    mechanic.press("tool")
    assert not len(mechanic.design.rows) and mechanic.bench.hand is RIGHT


def test_a_hand_closes_on_a_part_and_a_fingertip_presses_a_switch(play):
    mechanic = InHeadset(play(WORKSHOP))
    mechanic.editor.spawn("plate", Pose((0, 1, 3.2)))
    (block,) = mechanic.editor.spawn("block", Pose((0.3, 1.4, 3.6)))
    (switch,) = mechanic.editor.spawn("switch", Pose((-0.2, 1.05, 3.5)))
    for place in (0.3, 1.4, 3.7), (0.21, 1.15, 3.59):
        mechanic.move(RIGHT, aim=fist_at(mechanic.in_room(place), IDENTITY))
        mechanic.step("tool_other")
        mechanic.step("tool_other", rate=5)
    mechanic.step()
    assert mechanic.at(block) == (0.2, 1.125, 3.5) and mechanic.design.construction_of[block] == 0
    for height in 1.2, 1.07, 1.06, 1.2:
        tip = mechanic.in_room((-0.2, height, 3.5))
        mechanic.move(RIGHT, aim=fingertip_at(tip, from_degrees((-45, 0, 0)), RIGHT))
        mechanic.step()
    assert mechanic.design.parts["idle"][switch] == 1


@pytest.mark.parametrize("place", [(0.2, 0.15, 2), (-0.5, 0.9, 3), (1, 1.6, 0)])
def test_a_terminal_that_comes_up_is_not_in_the_way_of_the_ray_that_called_it(play, place):
    mechanic = InHeadset(play(WORKSHOP))
    (motor,) = mechanic.editor.spawn("motor", Pose(place))
    mechanic.look(facing(mechanic.in_room(place)))
    mechanic.point(place)
    mechanic.wait(1)
    assert mechanic.building.panels.glanced and mechanic.bench.pointed == motor
    mechanic.choose("Always on")
    assert mechanic.design.parts["idle"][motor] == 1


def test_looking_down_at_what_a_bare_hand_points_at_starts_no_walk(play):
    player = play(WORKSHOP)
    mechanic, place = InHeadset(player, "quest-pro-hands"), (0, 0.2, 3.3)
    mechanic.editor.spawn("block", Pose(sub(place, (0, 0.1, 0))))
    mechanic.point(place)
    mechanic.look(facing(mechanic.in_room(place)))
    mechanic.wait(0.8)
    assert not player.game.sortie.activity.gazing.walking
    mechanic.point(add(place, (0, 0, -2)))
    mechanic.wait(0.8)
    assert player.game.sortie.activity.gazing.walking


def test_a_gamepad_takes_a_part_places_it_changes_tools_and_undoes(play, plug):
    pad, mechanic = plug(VirtualPad()), AtDesk(play(WORKSHOP))
    mechanic.point((0, 0, 2))
    mechanic.wait(LOOK_EVERY + 0.2)

    def tap(*controls):
        for state in 1, 0:
            for control in controls:
                pad.set(**{control: state})
                mechanic.player.wait(0)

    tap("y")
    tap("a")
    assert ("RT", "Place: Beam") in mechanic.building.showing.legend
    tap("right_trigger")
    assert len(mechanic.design.rows) == 1 and mechanic.player.latest.journey.walker.grounded
    tap("dpad_right")
    assert mechanic.editor.tool is Tool.MATERIAL
    for _ in range(2):
        tap("left_bumper", "dpad_left")
    assert mechanic.editor.tool is Tool.BUILDER and not len(mechanic.design.rows)


def test_every_press_is_answered_in_its_own_frame_and_a_refusal_says_why(play, monkeypatch):
    mechanic, heard = AtDesk(play(WORKSHOP)), []
    monkeypatch.setattr(mechanic.bench, "_click", lambda sound, *_: heard.append(sound))
    keys = "undo redo freeze terminal duplicate destroy handles select_all turn_part tip_part snap"
    for tool in Tool:
        for action in [tool.name.lower(), "tool_other", *keys.split()]:
            heard.clear()
            mechanic.bench.remark = None
            mechanic.step(action)
            assert heard and mechanic.player.frontend.feedback[-1].pulses, (tool, action)
            assert heard != [Sound.REFUSE] or mechanic.bench.remark.refused
            mechanic.step()
    mechanic.bench.take("plate")
    mechanic.step()
    assert [each.mark for each in mechanic.overlay().markup.ghosts] == [Mark.POINTED]


def test_indoors_the_key_says_where_to_build(play):
    player = stand(play(ORBITING))
    player.press(Button.B)
    bench = player.game.sortie.building.bench
    assert not bench.active and bench.remark.text.startswith("Go outside")


@pytest.mark.parametrize("code", ["en", "ru"])
def test_no_word_on_the_belt_or_in_the_legend_is_cut_short(play, monkeypatch, code):
    player, written, text = play(WORKSHOP, f"interface.language={code}"), set(), Panel.text
    monkeypatch.setattr(Panel, "text", lambda *a, **k: written.add(a[2]) or text(*a, **k))
    for mechanic in AtDesk(player), InHeadset(player, hands=(RIGHT, LEFT)):
        rows = mechanic.editor.spawn("seat", Pose((0, 0.5, 2)))
        mechanic.editor.select(rows)
        mechanic.point((0, 0.8, 2.3))
        for tool, mechanic.builder.selecting.mode in product(Tool, Mode):
            mechanic.editor.choose_tool(tool)
            mechanic.step(rate=4)
        mechanic.bench.take("bevel-16")
        mechanic.step()
        mechanic.press("tool_other")
        mechanic.editor.destroy(rows)
    assert written and "; ".join(each for each in written if each.endswith("…")) == ""


def test_a_workshops_pause_menu_does_not_call_it_an_expedition(play):
    player = play(WORKSHOP)
    player.press(Button.ESCAPE)
    assert "Start afresh" in player.labels and "New expedition" not in player.labels
