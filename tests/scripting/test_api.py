import re
from pathlib import Path

from tests.scripting.rig import Lab
from vrgame.content.mods import find_mod, read_script
from vrgame.content.workshop.stock import Joint
from vrgame.frame.commands import Brief
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees
from vrgame.scripting.events import NAMES

REFERENCE = (Path(__file__).parents[2] / "docs" / "lua.md").read_text(encoding="utf-8")
NEAR = "local function near(a, b) assert((a - b):length() < 1e-9, tostring(a)) end\n"


def ran(source: str, ticks: int = 1) -> Lab:
    lab = Lab().run(NEAR + source)
    lab.tick(ticks)
    assert not lab.fault
    return lab


def shipped(name: str) -> Lab:
    lab = Lab()
    lab.editor.spawn("beam", Pose((0.013, 1, 0), from_degrees((0, 80, 0))))
    lab.editor.spawn("block", Pose((2, 1, 0)))
    lab.run(read_script(find_mod(name))).tick(6)
    return lab


def test_vectors_and_quaternions_agree_with_the_games():
    x, y, z, w = from_degrees((10, 20, 30))
    ran(f"""local turn = quat.angles(10, 20, 30)
        assert((turn * quat({x}, {y}, {z}, {w}):inverse()):angle() < 1e-5)
        near(quat.about(vec(0, 2, 0), 90) * vec(0, 0, -1), vec(-1, 0, 0))
        near(vec(1, 0, 0):cross(vec(0, 1, 0)), -vec(0, 0, -2) / 2)
        near(2 * vec(3, 0, 4):unit(), vec():lerp(vec(1, 2, 4) * vec(6, 0, 2), 0.2))
        near(vec(0.26, -0.26, 0):snapped(0.1), vec(0.3, -0.3, 0))""")


def test_a_script_builds_a_machine_that_runs_and_reads_it():
    lab = ran(
        """local motor, wheel
        history.step('Build', function()
          local plate = parts.spawn('plate', vec(0, 0.025, 0))
          motor = parts.spawn('motor', vec(0, 0.2, 0), nil, true)
          wheel = parts.spawn('wheel-small', vec(0, 0.35 + parts.kind('wheel-small').size.y / 2, 0))
          attachments.add(motor, wheel, 'rotary')
          parts.spawn('battery', vec(0.3, 0.15, 0), quat(), true)
          parts.set(motor, {idle = 1, sliders = {speed = 60}, name = 'M', paint = {1, 2, 3}})
          assert(constructions.unfreeze(plate))
        end)
        assert(attachments.get(attachments.of(wheel)[1]).joint == 'rotary')
        assert(#constructions.all() == 1 and constructions.get(wheel).name == 'M')
        assert(parts.all({kind = 'motor'})[1] == motor and parts.get(motor).paint[3] == 3)
        near(game.player().position, vec(0, 0, 4))
        game.run(function()
          game.wait(0.3)
          game.wait(function() return math.abs(parts.get(motor).rate) > 6 end)
          level.objective('spin', {text = 'Spin it', state = 'won'})
        end)""",
        30,
    )
    assert [step.title for step in lab.editor.history.done] == ["Build"]
    assert lab.sent[-1] == Brief(0, 19, "test/spin", "Spin it", True)
    assert lab.joint(1, 2) is Joint.ROTARY


def test_every_other_action_reaches_the_editor():
    lab = ran("""local a = parts.spawn('beam', vec(0, 1, 0))
        local b = parts.duplicate(a, vec(0.1, 0, 0), true)[1]
        attachments.set(attachments.of(a), {joint = 'ball', locked = true})
        assert(attachments.get(0).locked and attachments.detach(b) and #attachments.of(a) == 0)
        assert(attachments.delete(attachments.add(a, b, 'both', vec(0, 1, 0), quat())))
        parts.resize(a, vec(0.1, 2, 0.1), vec(0, -1, 0))
        parts.move({a, b}, vec(1, 0, 0))
        parts.turn(a, quat.angles(0, 90, 0), vec())
        near(parts.get(a).position, vec(0, 1.5, -1))
        local switch, lamp = parts.spawn('switch', vec(3, 1, 0)), parts.spawn('lamp', vec(4, 1, 0))
        parts.link(switch, lamp)
        assert(parts.get(lamp).source == switch)
        assert(parts.unlink(lamp) and not parts.get(lamp).source)
        parts.set(lamp, {plus = 'keyboard:k', latches = true, material = 'glass', paint = false})
        assert(parts.get(lamp).plus == 'keyboard:k' and parts.set(lamp, {}))
        assert(tools.choose('painter') and tools.current() == 'painter' and not tools.pointed())
        assert(history.undo() == 'Choose a tool' and history.redo())
        local name = constructions.blueprints()[1]
        local count = #constructions.spawn(name, vec(9, 0, 0))
        constructions.start_kit(name, vec(-9, 0, 0))
        local fitted = #constructions.fill_stage()
        assert(constructions.kit().missing == count - fitted)
        assert(constructions.end_kit() and not constructions.kit() and #parts.materials() > 1)
        parts.destroy(b) constructions.unfreeze(a) parts.shove(a, vec(500, 0, 0))
        game.on('tick', function() assert(parts.get(a).velocity.x > 1)
          constructions.freeze(a) end)""")
    assert lab.editor.history.done[-1].title == "Freeze"


def test_a_refusal_is_an_answer_and_a_step_that_fails_is_taken_back():
    lab = ran("""local done, why = constructions.unfreeze(parts.spawn('block', vec(0, -0.05, 0)))
        assert(done == nil and why:find('inside the ground'))
        assert(not parts.get(7) and not pcall(parts.get, 0.5))
        assert(not pcall(history.step, 'Both', function() parts.destroy(0) error('no') end))""")
    assert len(lab.editor.history.done) == len(lab.yard.design.parts) == 1


def test_events_tell_of_what_the_player_does(capsys):
    lab = ran("""for name in ('added removed select tool edit history knock'):gmatch('%a+') do
        game.on(name, function(it) print(name, type(it) == 'table' and #it or it) end) end""")
    lab.editor.select(lab.editor.spawn("block", Pose((0, 0.3, 0))))
    lab.editor.unfreeze([0])
    lab.tick(20)
    lab.editor.destroy([0])
    lab.tick()
    heard = [line.removeprefix("test: ") for line in capsys.readouterr().err.splitlines()]
    assert list(dict.fromkeys(heard)) == [
        *("added 1", "edit nil", "select 1", "history nil", "knock 0", "removed 1", "select 0")
    ]


def test_a_panel_becomes_a_page_whose_slider_is_one_step_a_drag():
    lab = ran("""local lamp, on, word = parts.spawn('lamp', vec(0, 1, 0)), false, ''
        panels.show('p', function() return {title = 'T', facts = {{'Word', word}},
          {slider = 'Bright', value = parts.get(lamp).sliders.brightness, most = 10, step = 0.5,
            action = function(to) parts.set(lamp, {sliders = {brightness = to}}) end},
          {switch = 'On', value = on, action = function(to) on = to end},
          {entry = 'Say', value = word, action = function(to) word = to end},
          {button = 'Close', action = function() panels.hide('p') end}} end)""")
    slider = lab.widget("Bright")
    for notch in 3, 4, 5:
        slider.slide(notch)
    assert (lab.widget("Bright").value, lab.widget("Bright").notch) == ("2.5", 5)
    assert len(lab.editor.history.done) == 2
    lab.widget("On").choose()
    lab.widget("Say").enter('"hi"')
    assert (lab.widget("On").value, lab.page.table) == ("On", (("Word", '"hi"'),))
    lab.widget("Close").choose()
    assert not (lab.scripts.pages or lab.fault)


def test_a_button_that_fails_names_its_line_and_takes_its_panel_away():
    lab = ran(
        "panels.show('p', function() return {{button = 'B', action = function()\nf() end}} end)"
    )
    button = lab.widget("B")
    for _ in range(2):
        button.choose()
    lab.tick()
    assert "line 3: attempt to call a nil value" in lab.fault
    assert not lab.scripts.pages


def test_hello_world_greets_counts_and_drops_a_ball():
    lab = shipped("hello-world")
    lab.widget("Drop a ball").choose()
    lab.tick(10)
    assert (lab.scripts.remark.text, lab.page.table) == ("Hello from Lua!", (("Parts here", "3"),))
    assert lab.at(2)[1] < 2.5


def test_the_history_list_goes_to_any_step():
    lab = shipped("history-list")
    lab.widget("The beginning").choose()
    lab.tick(6)
    assert not len(lab.yard.design.parts)
    assert [each.value for each in lab.page.widgets] == ["0", "undone", "undone"]
    lab.page.widgets[2].choose()
    assert len(lab.editor.design.parts) == 2


def test_precise_placement_snaps_the_pivot_and_moves_on_either_axes():
    lab = shipped("precise-placement")
    lab.editor.select([0])
    lab.tick(6)
    for label in "To the grid", "Square up", "+X":
        lab.widget(label).choose()
    assert lab.at(0) == (0.05, 1, 0)
    lab.widget("Axes").choose()
    lab.widget("+X").choose()
    assert lab.at(0) == (0.05, 1, -0.025)
    for _ in range(2):
        lab.widget("Pivot").step(1)
    assert (lab.widget("Pivot").value, lab.editor.pivot.point) == ("Face", (0, -0.5, 0))
    lab.widget("Action").choose()
    for _ in range(2):
        lab.widget("Degrees").step(1)
    lab.widget("+X").choose()
    assert lab.at(0) == (0.55, 0.5, -0.025)


def test_the_stage_editor_assigns_inserts_and_renumbers():
    lab = shipped("stage-editor")
    lab.editor.select([1])
    lab.widget("Stage").step(1)
    stages = []
    for label in "Put the selection in it", "Insert a stage", "Close the gaps":
        lab.widget(label).choose()
        stages.append(lab.editor.design.parts["stage"].tolist())
    assert stages == [[0, 1], [0, 2], [0, 1]]
    lab.widget("Stage").step(-1)
    lab.widget("Select its parts").choose()
    assert lab.editor.selection.tolist() == [0]


def test_the_references_example_does_what_it_says():
    lab = Lab().run(re.search(r"```lua\n(.*?)```", REFERENCE, re.DOTALL)[1])
    for _ in range(5):
        lab.widget("Add a block").choose()
        lab.tick(2)
    assert lab.editor.design.construction_of.tolist() == [0] * 5
    briefs = [each for each in lab.sent if isinstance(each, Brief)]
    assert (briefs[-1].done, briefs[-1].won, briefs[-2].won, lab.fault) == (5, True, None, None)


def test_the_reference_has_every_function_and_event(capsys):
    ran("""for _, group in ipairs({'game', 'level', 'parts', 'attachments', 'constructions',
        'tools', 'history', 'panels', 'guide'}) do
        for name in pairs(_G[group]) do print(group .. '.' .. name) end end""")
    names = re.findall(r"test: (.*)", capsys.readouterr().err)
    assert set(names) == set(re.findall(r"`([a-z]+\.[a-z_]+)\(", REFERENCE)) - {
        *("quat.about", "quat.angles")
    }
    assert all(f"| `{event}`" in REFERENCE for event in NAMES)
