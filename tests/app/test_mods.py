import subprocess
import sys

import pytest

from tests.app.mechanics import AtDesk
from vrgame.app import cli
from vrgame.app.check import check
from vrgame.app.mods import switch_mods
from vrgame.app.plan import Pilot, Plan
from vrgame.app.session import Session
from vrgame.content.level import load_level
from vrgame.content.settings import Settings, load_settings, save_setting, with_mods
from vrgame.errors import BadInputError
from vrgame.frame.commands import MOST_BRIEFED, Brief
from vrgame.frame.input import Button
from vrgame.frame.snapshot import Outcome
from vrgame.replay.saves import SAVE, Save, pack, unpack
from vrgame.sim.world import World

MISSION = """-- A mission
level.objective('drop', {text = 'Drop {a} block', total = 2, done = 1})
level.radio('Chief', 'Begin.')
constructions.unfreeze(parts.spawn('block', vec(0, 0.4, 0)))
game.on('knock', function() level.win('It fell') end)
"""


def install(home, source: bytes, name="My.Mod"):
    path = home / "mods" / name / "main.lua"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(source)
    return path


def flown(level: str, ticks: int) -> Session:
    session = Session(load_level(level), Plan(pilot=Pilot.IDLE), 1000)
    switch_mods(session, with_mods(Settings(), ["my.mod"]))
    for _ in range(ticks):
        session.tick()
    return session


def test_a_recording_made_with_a_mod_verifies_without_it(home, tmp_path, capsys):
    path = install(home, b"\xef\xbb\xbf" + MISSION.replace("\n", "\r\n").encode())
    assert check(path) == "Lua script"
    cli.run(
        "workshop", pilot="idle", seconds=2, record=tmp_path / "a.rec", mods=(" my.MOD",), json=True
    )
    assert '"outcome": "won"' in capsys.readouterr().out
    path.unlink()
    cli.replay(tmp_path / "a.rec", json=True)
    assert '"outcome": "won"' in capsys.readouterr().out


def test_a_save_keeps_a_mods_objectives_for_it_to_read(home, tmp_path):
    install(home, MISSION.encode())
    session = flown("workshop", 3)
    assert (session.latest.message.text, session.latest.goals[-1].done) == ("Begin.", 1)
    SAVE.write(tmp_path / "a.save", pack(session.world, session.loaded, 0))
    world = World(session.loaded.level, 0)
    unpack(tmp_path / "a.save", SAVE.read(tmp_path / "a.save", Save), world)
    again = Session(session.loaded, Plan(), 1000, world=world)
    assert again.latest.goals == session.latest.goals
    install(home, b"level.lose(level.objectives().drop.text); level.objective('drop')")
    switch_mods(again, with_mods(Settings(), ["my.mod"]))
    again.tick()
    assert (again.latest.verdict, again.latest.goals) == ("Drop {a} block", ())


def test_in_a_battle_a_mod_cannot_build_and_a_lost_objective_of_its_own_ends_nothing(home, capsys):
    source = b"""print(parts.spawn('beam', vec()))
        level.objective('x', {text = 'X', state = 'lost'})
        game.run(function() game.wait(0.5) error('late') end)"""
    path = install(home, source)
    session = flown("first-contact", 45)
    assert capsys.readouterr().err.splitlines() == [
        "my.mod: nil Nothing can be built here",
        f"{path}:3: my.mod was stopped: late",
    ]
    assert (session.latest.outcome, session.latest.goals[-1].text) == (Outcome.RUNNING, "X")
    session.tick([Brief(0, 0, str(n), "x" * 999, None, -5, 1 << 70) for n in range(99)])
    assert len(session.world.script.progress.briefed) == MOST_BRIEFED


@pytest.mark.parametrize(
    ("source", "why"),
    [
        (b"x = 1\r\nif x then\r\ny = = 2", r"main\.lua:3: unexpected symbol"),
        (b"\x1bLuaU", "must be Lua's source"),
        ("x = 1".encode("utf-16"), "saved as UTF-8"),
        (b" " * 300_000, "larger than 256 KiB"),
    ],
    ids=["syntax", "bytecode", "utf-16", "large"],
)
def test_a_bad_script_is_refused_in_one_line(home, source, why):
    with pytest.raises(BadInputError, match=why):
        check(install(home, source))


def test_a_mod_that_is_on_is_remembered_and_one_that_is_not_there_is_named(home):
    save_setting("mods.my.mod", True)
    assert load_settings().mods == {"my.mod": True}
    with pytest.raises(BadInputError, match="did you mean 'hello-world'"):
        with_mods(Settings(), ["hello"])


def test_with_no_mod_on_lua_is_not_imported():
    code = "import sys, vrgame.app.mods, vrgame.app.menus.mods; sys.exit('lupa' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_mod_is_switched_on_in_the_menu_and_its_panel_is_worked_with_the_pointer(play, home):
    install(home, b"-- Faulty\nerror('at once')")
    player = play(load_level("workshop"))
    player.press(Button.ESCAPE)
    for label in "Mods", "Hello world", "Faulty":
        player.click(label)
    states = {each.label: (each.value, each.note) for each in player.game.menu.page.widgets}
    assert states["Faulty"] == ("Stopped", "my.mod was stopped at line 2: at once")
    assert load_settings().mods == {"hello-world": True, "my.mod": True}
    player.game.menu.show(None)
    mechanic = AtDesk(player)
    mechanic.wait(0.3)
    mechanic.press("cursor")
    mechanic.choose("Drop a ball")
    mechanic.wait(0.1)
    assert len(mechanic.design.parts) == len(mechanic.editor.history.done) == 1
