"""The loop: time, pausing, and the way through the menus."""

import pytest

from tests.app.rig import group, level
from vrgame.app.display import Display
from vrgame.app.game import LONGEST_FRAME
from vrgame.app.plan import Pilot
from vrgame.content.level import Difficulty, load_level
from vrgame.content.settings import load_settings
from vrgame.frame.input import Button
from vrgame.frame.snapshot import TICK_RATE
from vrgame.frame.sound import Path, Sound
from vrgame.maths.kernels import compiled_count

EMPTY = level()


@pytest.mark.parametrize("rate", [72, 90, 120, 144])
def test_any_display_rate_gives_the_same_game_speed_and_even_motion(play, rate):
    player = play(EMPTY)
    player.wait(8, Button.W, rate=rate)
    assert player.latest.tick == pytest.approx(8 * TICK_RATE, abs=1)
    for _ in range(30):
        before = player.game.sortie.moment.level_from_seat.position[2]
        player.wait(0, Button.W, rate=rate)
        step = before - player.game.sortie.moment.level_from_seat.position[2]
        assert step == pytest.approx(150 / rate, rel=1e-3)


@pytest.mark.parametrize(("jump", "ticks"), [(0, 0), (-5, 0), (10, LONGEST_FRAME * TICK_RATE)])
def test_a_display_time_that_repeats_or_jumps_brings_no_rush_of_ticks(play, jump, ticks):
    player = play(EMPTY)
    player.frontend.time += jump
    player.game.frame()
    assert player.latest.tick == ticks


def test_escape_pauses_frees_the_mouse_and_resumes(play):
    player = play(EMPTY)
    player.wait(0.5, Button.W)
    assert player.frontend.feedback[-1].capture_mouse
    player.press(Button.ESCAPE)
    paused = player.latest.tick
    player.wait(1)
    assert (player.title, player.latest.tick) == ("Paused", paused)
    assert not player.frontend.feedback[-1].capture_mouse
    player.press(Button.ESCAPE)
    assert player.title is None and player.latest.tick > paused


@pytest.mark.parametrize("given", [{"focused": False}, {"interrupted": True}])
def test_taking_the_headset_off_or_losing_it_pauses(play, given):
    player = play(EMPTY)
    player.wait(0, **given)
    player.wait(1)
    assert (player.title, player.latest.tick) == ("Paused", 0)


def test_the_click_that_resumes_does_not_fire(play):
    player = play(EMPTY)
    player.press(Button.ESCAPE)
    player.wait(0, Button.MOUSE_LEFT, Button.ENTER)
    player.wait(0.5, Button.MOUSE_LEFT)
    assert player.title is None and player.report["shots"] == 0


def test_the_mission_is_started_retried_and_left_through_the_menus(play):
    player = play(load_level("first-contact"))
    player.game.open_main_menu()
    player.click("Fly First Contact")
    player.wait(2, Button.W)
    assert player.latest.tick > 100 and player.report["position"][2] < -50
    player.press(Button.ESCAPE)
    player.click("Retry")
    assert player.title is None and player.latest.tick < 3
    player.press(Button.ESCAPE)
    player.click("Main menu")
    assert player.title == "Perigee"
    player.click("All levels")
    player.click("Picket")
    assert player.game.sortie.session.loaded.name == "picket"


def test_an_option_applies_at_once_and_is_kept(play):
    player = play(EMPTY)
    player.press(Button.ESCAPE)
    player.click("Options")
    player.click("Invert pitch")
    assert load_settings().controls.invert_pitch
    assert load_settings().graphics.preset.value == "auto", "a --set is for one run only"
    player.click("Back")
    player.click("Resume")
    player.wait(0.5, mouse_motion=(0.0, -10.0))
    assert player.report["orientation"][0] < 0


def test_a_lost_mission_ends_in_a_debrief_from_which_it_is_retried(play):
    aces = group("aces", "raider", "enemy", (0, 0, -700), "count = 12\nskill = 1")
    player = play(level(aces, '[[objective]]\ndestroy = "aces"'))
    while player.title is None and player.latest.tick < 120 * TICK_RATE:
        player.wait(1, rate=10)
    assert player.title == "Mission lost"
    assert max(p.strength for f in player.frontend.feedback for p in f.pulses) == 1
    player.wait(0.7)
    player.click("Retry")
    assert player.title is None and player.report["hull"] == 1


def test_the_whole_mission_is_won_and_shown_with_no_kernel_compiled_in_flight(play):
    player = play(load_level("first-contact"), pilot=Pilot.AUTO, seed=1)
    loaded = compiled_count()
    while player.title is None and player.latest.tick < 900 * TICK_RATE:
        player.wait(1, rate=5)
    assert player.title == "Mission won"
    assert player.game.sortie.session.tally.origin.rebases > 10
    assert compiled_count() == loaded


def test_a_skirmish_is_made_up_in_the_menu(play):
    player = play(EMPTY)
    player.game.open_main_menu()
    for label in ("Skirmish", "Ship", "Enemy", "Difficulty", "Launch"):
        player.click(label)
    session = player.game.sortie.session
    assert player.title is None and session.loaded.level.player.ship == "bomber"
    assert session.loaded.level.difficulty is Difficulty.HARD
    assert session.report()["ships"]["alive"] == {"friendly": 12, "neutral": 0, "enemy": 30}


def test_f3_shows_what_a_frame_costs_and_hides_it_again(play, monkeypatch):
    player, shown = play(EMPTY), []
    show = Display.show

    def watched(display, scene, feedback):
        shown.append(len(scene.holograms))
        show(display, scene, feedback)

    monkeypatch.setattr(Display, "show", watched)
    for _ in range(2):
        player.press(Button.F3)
        player.wait(1.2)
    assert shown[-1] + 150 < max(shown)


@pytest.mark.parametrize("wanted", [False, True])
def test_the_histogram_is_shown_in_flight_if_it_is_asked_for(play, monkeypatch, wanted):
    player, scenes = play(load_level("picket"), f"graphics.histogram={str(wanted).lower()}"), []
    monkeypatch.setattr(player.game._display, "show", lambda scene, _: scenes.append(scene))
    player.wait(0.05)
    assert {scene.histogram for scene in scenes} == {wanted}


def test_with_no_sound_device_the_mode_changes_in_flight_and_the_guns_are_still_felt(play):
    player = play(level(group("far", "raider", "enemy", (0, 0, -5000))))
    for mode, path in (("arcade", Path.AIR), ("realistic", Path.CONTACT)):
        player.game.change("sound.mode", mode)
        player.wait(0.3)
        player.wait(0, Button.MOUSE_LEFT)
        cues, pulses = (latest := player.frontend.feedback[-1]).sound.flight.cues, latest.pulses
        assert cues[cues["sound"] == Sound.OWN_GUN]["path"].tolist() == [path] and pulses


def test_what_was_wrong_with_the_settings_is_shown_before_the_main_menu(play, home):
    home.mkdir()
    (home / "settings.toml").write_text("[controls")
    load_settings(faults=(faults := []))
    player = play(EMPTY)
    player.game.open_main_menu(faults)
    assert "settings-damaged-1.toml" in player.game.menu.page.subtitle
    player.click("Back")
    assert player.title == "Perigee"


def test_a_choice_that_the_settings_cannot_hold_is_refused_in_a_line(play, capsys):
    player = play(EMPTY)
    player.game.change("interface.language", "of-a-deleted-mod")
    assert player.game.settings.interface.language == "en"
    assert "interface.language: unknown language" in capsys.readouterr().err
