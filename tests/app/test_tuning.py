"""The look, tuned from the menu and edited in its files while the game runs."""

from collections import deque
from contextlib import closing

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from lab.waiting import wait_for
from tests.app.rig import group, level
from vrgame import folders
from vrgame.app.edits import Edits
from vrgame.content.fleet import compile_fleet
from vrgame.content.level import load_level
from vrgame.content.library import look_again
from vrgame.content.look import load_look, read_look, tuned_path
from vrgame.content.models import forget_models
from vrgame.content.settings import load_settings
from vrgame.content.tuning import figures
from vrgame.errors import BadInputError
from vrgame.frame.input import Button
from vrgame.present.presenter import Overlay

QUIET = level('[player]\nship = "fighter"', group("far", "raider", "neutral", (0, 0, -9000)))
EVERY_FIGURE = [figure for listed in figures().values() for figure in listed]


def saved(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def opened(player, *labels):
    for label in labels:
        player.click(label)


@pytest.fixture
def editing(play):
    """A flight, and a way to save a file during it."""
    edits = deque()

    def start(loaded=QUIET):
        player = play(loaded, edits=edits)

        def edit(path, text):
            edits.append({saved(path, text)})
            player.wait(0)

        return player, edit

    return start


def test_a_mods_look_gives_only_what_it_changes_and_the_user_has_the_last_word(home):
    shipped = read_look()
    saved(home / "mods/dusk/looks/default.toml", "[Light]\nsun = 90\nplanet = 1\n")
    saved(tuned_path(), "format = 1\n[light]\nSun = 70\n")
    look = read_look()
    assert (look.light.sun, look.light.planet) == (70, 1)
    assert (look.light.ambient, look.enemy) == (shipped.light.ambient, shipped.enemy)
    saved(home / "mods/dusk/looks/default.toml", "[light]\n\nsun = -1\n")
    with pytest.raises(BadInputError, match=r"dusk.looks.default.toml:3: light.sun: "):
        read_look()


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(EVERY_FIGURE), st.lists(st.sampled_from([-1, 1]), max_size=12))
def test_a_nudge_moves_one_figure_its_way_until_its_limit(figure, directions):
    look = first = load_look()
    for direction in directions:
        before, look = figure.value(look), figure.nudged(look, direction)
        limit = figure.high if direction > 0 else figure.low
        assert (figure.value(look) - before) * direction > 0 or before == limit
    assert {f for f in EVERY_FIGURE if f.value(look) != f.value(first)} <= {figure}


def test_the_look_is_tuned_by_keys_and_pointer_and_saved_beside_the_users_comments(play, home):
    saved(tuned_path(), "format = 1\n# mine\n[light]\nplanet = 0.9\n")
    player = play(QUIET)
    player.press(Button.ESCAPE)
    opened(player, "Options", "Graphics", "Tune the look", "light")
    player.press(Button.RIGHT)
    player.press(Button.RIGHT)
    player.click("Sun", along=0.02)
    assert (load_look().light.sun, read_look().light.sun) == (160, 150)
    opened(player, "Back", "Save")
    assert read_look() == load_look() and "# mine" in tuned_path().read_text()
    opened(player, "light", "Sun", "Back", "Undo")
    assert (load_look().light.sun, load_look().light.planet) == (160, 0.9)


def test_saving_never_writes_over_a_file_that_cannot_be_read(play, home):
    player = play(QUIET)
    saved(tuned_path(), "[light\nsun = 90")
    player.press(Button.ESCAPE)
    opened(player, "Options", "Graphics", "Tune the look", "light", "Sun", "Back", "Save")
    assert "failed" in player.game.menu.page.subtitle
    assert tuned_path().read_text() == "[light\nsun = 90" and load_look().light.sun != 150


def test_an_effect_is_turned_down_from_the_menu_and_stays_so(play):
    player = play(QUIET)
    player.press(Button.ESCAPE)
    opened(player, "Options", "Graphics", "Picture", "Glare")
    assert load_settings().effects.glare == 0.5


def test_an_edited_look_is_worn_at_once_and_a_faulty_one_is_shown_until_mended(editing, home):
    player, edit = editing()
    path = home / "mods/red/looks/default.toml"
    edit(path, "[holograms]\nplain = [0, 1, 0]\n")
    assert player.game.menu.palette.plain[:3] == (0, 1, 0) and not player.game.remark
    edit(path, "[holograms]\nplian = [0, 0, 1]\n")
    assert player.game.remark.startswith("mods/red/looks/default.toml:2: ")
    assert load_look().holograms.plain == (0, 1, 0)
    edit(path, "[holograms]\nplain = [0, 0, 1]\n")
    assert load_look().holograms.plain == (0, 0, 1) and not player.game.remark


def test_an_edited_effect_plays_at_once_and_a_faulty_one_does_not_stop_a_retry(editing, home):
    player, edit = editing()
    path = home / "mods/mine/effects/flak.toml"

    def glows():
        sortie, frame = player.game.sortie, player.frontend.begin_frame()
        layers = sortie.presenter.scene(sortie.moment, frame, Overlay()).emissions.layers
        return (layers["count"] == 777).sum()

    edit(path, "format = 1")
    assert player.game.remark.startswith("mods/mine/effects/flak.toml")
    flight = player.game.sortie
    player.press(Button.ESCAPE)
    player.click("Retry")
    assert player.game.sortie is not flight and glows() == 0
    edit(path, 'format = 1\n[[layer]]\nform = "glow"\ncount = 777\nlife = [1, 1]\nradius = [1, 1]')
    assert glows() == 1 and not player.game.remark


def test_an_edited_level_is_flown_from_the_next_retry_unless_it_is_faulty(editing, home):
    path = saved(home / "mods/mine/levels/quiet.toml", QUIET.text)
    player, edit = editing(load_level(str(path)))
    for text, title in (("title = ", "Test"), (QUIET.text.replace("Test", "Edited"), "Edited")):
        edit(path, text)
        assert player.game.remark
        player.press(Button.ESCAPE)
        player.click("Retry")
        assert player.game.sortie.session.loaded.level.title == title
    assert not player.game.remark


def test_a_faulty_edit_of_the_look_for_ones_colour_vision_is_shown_and_ends_nothing(editing, home):
    player, edit = editing()
    player.game.change("interface.colours", "tritanopia")
    path = home / "mods/mine/looks/tritanopia.toml"
    edit(path, "[holograms]\nplian = [0, 0, 1]\n")
    assert player.game.remark.startswith("mods/mine/looks/tritanopia.toml:2: ")
    edit(path, "[holograms]\nplain = [0, 0, 1]\n")
    assert player.game.menu.palette.plain[:3] == (0, 0, 1) and not player.game.remark


def test_the_main_menu_outlasts_a_faulty_edit_of_the_first_mission(editing, home):
    path = saved(home / "mods/mine/levels/first-contact.toml", QUIET.text)
    player, edit = editing()
    edit(path, "title = ")
    player.press(Button.ESCAPE)
    player.click("Main menu")
    assert "Fly Test" in player.labels and "first-contact.toml" in player.game.remark


def test_an_edited_model_is_drawn_without_ending_the_flight(
    editing, home, display, lit, monkeypatch
):
    player, edit = editing()
    flight, loaded, load = player.game.sortie, [], display.renderer.load
    monkeypatch.setattr("vrgame.app.display.prepare", lambda *_, **__: (x for x in ()))
    monkeypatch.setattr(display.renderer, "load", lambda *a: loaded.append(a[0]) or load(*a))
    path = home / "mods/big/models/missile.toml"
    try:
        edit(path, "format = 1\n[[solid]]\nbox = 3\n")
        assert "missile.toml" in player.game.remark and not loaded
        edit(path, (folders.SHIPPED / "assets/models/torpedo.toml").read_text())
        names = flight.session.world.fleet.model_names
        missile, torpedo = (loaded[0][names.index(name)] for name in ("missile", "torpedo"))
        assert (missile.solid == torpedo.solid).all()
        assert player.game.sortie is flight and not player.game.remark
    finally:
        for forget in (look_again, forget_models, compile_fleet.cache_clear, display.forget_level):
            forget()


def test_the_system_tells_of_a_saved_file(home):
    with closing(Edits()) as edits:
        assert edits.watching.wait(30)
        path = saved(home / "look.toml", "")
        wait_for(lambda: any(path in paths for paths in list(edits.saved)), "the edit")
