"""A level's own script, and what it shows."""

import math

import pytest

from tests.scripting.rig import Lab
from vrgame.app.check import check
from vrgame.app.mods import switch_mods
from vrgame.app.plan import Pilot, Plan
from vrgame.app.session import Session
from vrgame.content.level import load_level
from vrgame.content.look import load_look
from vrgame.content.settings import Settings
from vrgame.errors import BadInputError
from vrgame.frame.commands import MOST_NOTES
from vrgame.frame.snapshot import Outcome
from vrgame.scripting.venue import Person
from vrgame.ui.guide.card import KEY, WIDEST, draw_card
from vrgame.ui.palette import Palette


def written(folder, source, script="own.lua"):
    (folder / "own.lua").write_text(source, encoding="utf-8")
    (folder / "own.toml").write_text(f'format = 1\ntitle = "Own"\nscript = "{script}"\n')
    return folder / "own.toml"


def session_of(path):
    session = Session(load_level(str(path)), Plan(pilot=Pilot.AUTO), 1000.0)
    switch_mods(session, Settings())
    return session


def test_a_battles_script_guides_remembers_and_wins_while_the_autopilot_flies(tmp_path):
    source = f"""guide.show({{text = 'Жми {{fire}}', at = vec(0, 0, -500)}})
    for n = 1, {MOST_NOTES} do assert(level.remember('n' .. n, n)) end
    assert(not level.remember('more', true) and level.remember('n1') and level.remember('w', 'ж '))
    game.run(function() game.wait(0.1) level.win(level.recall('w') .. guide.control('fire')) end)"""
    session = session_of(written(tmp_path, source))
    assert session.scripts.guidance.actions == ["fire"]
    for _ in range(10):
        session.tick()
    assert (session.latest.outcome, session.latest.verdict) == (Outcome.WON, "ж Left button")


def test_a_fault_names_the_scripts_file_and_line_and_takes_its_card_away(tmp_path, capsys):
    session = session_of(
        written(tmp_path, "guide.show({text = 'Go'})\nguide.show({text = '{fier}'})")
    )
    assert session.scripts.guidance is None
    assert "own.lua:2: own.lua was stopped: unknown action 'fier'" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("source", "script", "told"),
    [
        ("\nif then", "own.lua", "own.lua:2: "),
        ("", "other.lua", "other.lua: cannot be read"),
        ("", "../own.lua", "own.toml:3: script: expected the name of a .lua file beside"),
    ],
)
def test_checking_a_level_checks_its_script(tmp_path, source, script, told):
    with pytest.raises(BadInputError, match=told):
        check(written(tmp_path, source, script))


def test_a_ghost_goes_with_its_part_and_is_gone_with_it():
    lab = Lab()
    lab.scripts.venue.player = Person(["tool"])
    lab.run("""local base = parts.spawn('plate', vec(0, 1, 0))
    guide.show({text = '{tool}', on = base, ghosts = {{kind = 'seat', position = vec(0, 0, -1)}}})
    parts.turn(base, quat.angles(0, 90, 0), vec(0, 1, 0))""")
    guidance = lab.scripts.guidance
    assert math.dist(guidance.place_in(lab.editor.design), (-1, 1, 0)) < 1e-6
    lab.editor.destroy([0])
    assert guidance.place_in(lab.editor.design) is None


def test_what_a_script_has_cleared_cannot_be_undone():
    lab = Lab().run("parts.spawn('plate', vec(0, 1, 0)) history.clear() assert(not history.undo())")
    assert lab.fault is None and len(lab.editor.design.rows) == 1


@pytest.mark.parametrize("text", ["Ш" * 200, "word " * 40, f"{KEY}L grip + A{KEY}," * 14, ""])
def test_a_card_is_never_much_wider_than_its_limit(text):
    palette = Palette.of(load_look())
    assert draw_card(text, (3, 24), text, text, palette.shield, palette).size[0] < WIDEST + 6
