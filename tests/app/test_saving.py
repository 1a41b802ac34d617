"""Saves as a player meets them: through the menus of the whole game."""

import errno
import os
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from msgspec import msgpack, structs

from tests.app.rig import LOW, Player, Scripted, level
from tests.app.walkers import look_at, seen, stand
from tests.sim.outing import operate, walk
from vrgame.app import saves
from vrgame.app.check import check
from vrgame.app.display import Display
from vrgame.app.game import Game
from vrgame.app.plan import Plan
from vrgame.app.session import Session
from vrgame.app.sortie import Sortie
from vrgame.content.level import load_level
from vrgame.content.settings import Settings
from vrgame.content.workshop.blueprints import blueprints, read_blueprint
from vrgame.frame.commands import Destination, Device, Plot
from vrgame.frame.input import Button
from vrgame.frame.navigation import Regime
from vrgame.frame.snapshot import TICK_RATE
from vrgame.maths.pose import Pose
from vrgame.replay.kits import unpack_kit
from vrgame.replay.saves import SAVE, Save
from vrgame.workshop import kits

SETTINGS = Settings(graphics=LOW)
TRIP = level('kind = "expedition"', '[player]\nship = "wayfarer"', '[[objective]]\nscan = "earth"')
STORED = sorted((Path(__file__).parents[1] / "replay/stored").glob("*.save"))


@pytest.fixture(scope="module")
def display(gl):
    with closing(Display(Scripted(), SETTINGS)) as display:
        yield display


@pytest.fixture
def start(display):
    def started():
        display.closing = False
        return Player(Game(display, SETTINGS, TRIP, Plan()), display.frontend)

    return started


def files(home):
    return sorted(path.relative_to(home / "saves").as_posix() for path in home.glob("saves/*/*"))


def save(player):
    player.press(Button.ESCAPE)
    player.click("Save")
    assert player.title == "Saved"
    tick = player.latest.tick
    player.click("Resume")
    return tick


def continued(start):
    player = start()
    player.game.open_main_menu()
    player.wait(0)
    player.click("Continue")
    return player


def test_saved_while_walking_in_a_ship_at_warp_one_continues_on_the_same_spot(start):
    player = start()
    session = player.game.sortie.session
    session.tick([Plot(0, 0, Destination(5), engage=True), operate(Device.SEAT)])
    for _ in range(600):
        session.tick([walk((0, 0, 0.1))])
    player.press(Button.ESCAPE)
    player.click("Save")
    before = player.latest
    assert before.journey.navigation.regime is Regime.WARP and before.journey.walker.room > 0

    player = continued(start)
    assert player.title == "Paused"
    assert (player.latest.journey, player.latest.sky) == (before.journey, before.sky)
    for _ in range(120):
        session.tick([walk()])
        player.game.sortie.session.tick([walk()])
    assert player.report == session.report()["player"]
    assert player.game.sortie.session.world.state_hash() == session.world.state_hash()


def test_autosaves_come_by_the_clock_and_only_they_are_pruned(start, home, monkeypatch):
    monkeypatch.setattr(saves, "INTERVAL", saves.SOONEST)
    player = start()
    save(player)
    player.wait(36, rate=4)
    player.game.saves.finish()
    assert files(home) == [
        "000001/000001.save",
        *(f"000001/00000{n}-auto.save" for n in range(4, 9)),
    ]
    assert check(home / "saves" / files(home)[0]) == "save"


def test_winning_saves_and_one_may_keep_exploring(start, home):
    player = start()
    player.game.sortie.session.tick([operate(Device.SCANNER)])
    player.wait(12, rate=4)
    assert player.title == "Mission won" and len(player.game.saves.entries()) == 1
    player.click("Keep exploring")
    player.wait(8, rate=4)
    assert player.title is None


def test_quitting_or_losing_the_headset_loses_nothing(start):
    player = start()
    player.wait(1)
    player.wait(0, interrupted=True)
    assert player.title == "Paused" and len(player.game.saves.entries()) == 1
    player.click("Resume")
    player.game.run([None] * 3)
    player.wait(1)
    player.game.run([None])
    assert continued(start).latest.tick == player.latest.tick > 100


def test_a_lost_ship_is_not_saved_and_its_debrief_offers_the_last_save(start, home):
    player = start()
    tick = save(player)
    player.game.sortie.session.world.state.ships["handle"][0] = -1
    player.wait(8, rate=4)
    assert player.title == "Mission lost"
    player.click("Load the last save")
    assert player.latest.tick == tick and files(home) == ["000001/000001.save"]


def test_a_damaged_save_is_reported_and_kept_and_the_one_before_is_offered(start, home):
    player = start()
    first = save(player)
    player.wait(1)
    save(player)
    newest = home / "saves" / files(home)[-1]
    newest.write_bytes(spoilt := newest.read_bytes()[:-40])

    player = continued(start)
    assert player.title == "This save cannot be opened"
    assert "cut short" in player.game.menu.page.subtitle
    player.click("Load the save before")
    assert player.title == "Paused" and player.latest.tick == first
    player.click("Save")
    assert files(home)[-1] == "000003/000003.save" and newest.read_bytes() == spoilt


def test_on_a_full_disk_the_player_is_told_and_the_last_save_opens(start, home, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    player = start()
    tick = save(player)
    player.wait(1)
    player.press(Button.ESCAPE)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        player.click("Main menu")
    assert player.title == "Not saved" and "No space left" in player.game.menu.page.subtitle
    assert "Leave anyway" in player.labels and len(files(home)) == 1
    assert continued(start).latest.tick == tick


def test_the_first_autosave_that_fails_in_flight_pauses_to_say_so(start, home, monkeypatch):
    monkeypatch.setattr(saves, "INTERVAL", saves.SOONEST)
    home.mkdir(exist_ok=True)
    (home / "saves").write_text("in the folder's way")
    player = start()
    player.wait(6, rate=4)
    player.game.saves.finish()
    player.wait(0)
    assert player.title == "Not saved"
    player.click("Back")
    player.click("Resume")
    player.wait(11, rate=4)
    assert player.title is None


def test_what_a_power_cut_leaves_of_a_save_is_passed_over(start, home):
    tick = save(start())
    (home / "saves/000001/.000002.save.77.part").write_bytes(b"PERIGEE SA")
    assert continued(start).latest.tick == tick


def test_the_ground_of_a_continued_save_is_built_behind_the_loading_view(start, display, lit, home):
    (home / "saves/000001").mkdir(parents=True)
    shutil.copy(STORED[-1], home / "saves/000001/000001.save")
    sortie = continued(start).game.sortie
    landscape = display.renderer._stage.landscape
    assert landscape.streamer.rooted
    assert not list(display.renderer.await_viewer(sortie.shown)), "no tile is left to build"


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.stem)
def test_a_save_of_every_format_still_opens_on_mars(start, home, path):
    (home / "saves/000001").mkdir(parents=True)
    shutil.copy(path, home / "saves/000001/000001.save")
    player = continued(start)
    player.click("Resume")
    player.wait(1)
    journey = player.latest.journey
    assert journey.landing.resting and journey.walker.grounded and journey.walker.aboard == -1
    assert journey.discovery.bodies == (3, 5) and len(journey.discovery.sites) == 1


def test_two_games_that_save_at_the_same_moment_keep_both_saves(home, monkeypatch):
    first, second = saves.Saves(), saves.Saves()
    for seed, game in enumerate((first, second)):
        game.follow(Session(TRIP, Plan(seed=seed), 1000))

    def meanwhile(_):
        monkeypatch.setattr(os, "fsync", lambda _: None)
        second.save()
        second.finish()

    monkeypatch.setattr(os, "fsync", meanwhile)
    first.save()
    assert first.finish() and second.finish()
    assert [SAVE.read(each.path, Save).seed for each in first.entries()] == [1, 0]


def test_a_kit_is_continued_and_one_that_cannot_be_read_is_left_out(start, display, home, capsys):
    player = Player(Game(display, SETTINGS, load_level("workshop"), Plan()), display.frontend)
    editor = player.game.sortie.building.bench.editor
    plan = read_blueprint(blueprints()["winch"]).design
    kits.start_kit(editor, "Winch", plan, Pose((1.0, 0.0, -3.0)))
    built, before = kits.fit(editor), kits.progress(editor)
    player.wait(0.1)
    save(player)
    (path,) = home.glob("saves/*/*.save")
    whole = SAVE.read(path, Save)

    editor = continued(start).game.sortie.building.bench.editor
    now = kits.progress(editor)
    assert now.kit.title == "Winch" and now.ghosts.tobytes() == before.ghosts.tobytes()
    assert now.yard_from_plan(editor.design).position == pytest.approx((1.0, 0.0, -3.0))
    for _ in now.stages[1:]:
        kits.fit(editor)
    assert kits.progress(editor).stage is None and len(editor.design.rows) == len(plan.rows)

    with pytest.raises(ValueError, match="truncated"):
        unpack_kit(whole.kit[:99], whole.yards)
    gone = min(
        set(plan.parts["stock"].tolist()) - set(editor.design.parts["stock"][built].tolist())
    )
    stock = {
        name + "?" * (n == gone): was for n, (name, was) in enumerate(whole.yards.stock.items())
    }
    yards = structs.replace(whole.yards, stock=stock)
    SAVE.write(path, msgpack.encode(structs.replace(whole, yards=yards)))
    editor = continued(start).game.sortie.building.bench.editor
    assert not kits.progress(editor) and len(editor.design.rows) == len(built)
    assert "its kit is left out" in capsys.readouterr().err


def test_a_walker_goes_on_looking_the_same_way(start):
    player = stand(start())
    look_at(player, (3.0, 1.0, -12.0))
    looked = seen(player).forward
    save(player)
    assert seen(continued(start)).forward == pytest.approx(looked, abs=1e-3)


@pytest.mark.parametrize(("seconds", "again"), [(2, True), (15, False)])
def test_a_continued_flight_repeats_the_radio_only_if_it_had_just_spoken(seconds, again):
    loaded = level('kind = "expedition"', '[[radio]]\ntext = "Off you go."')
    session = Session(loaded, Plan(), SETTINGS.space.chunk_size)
    for _ in range(seconds * TICK_RATE):
        session.tick()
    assert (Sortie(session).talk.speech is not None) == again
