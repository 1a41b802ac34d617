"""A flight that the loss of the headset breaks off is saved, and resumed at the next start."""

import pytest
from msgspec import structs

from tests.app.rig import group, level
from tests.app.ruler import text_faults
from vrgame.app.display import Progress
from vrgame.content.language import tr
from vrgame.frame.input import Button
from vrgame.replay.tape import read_tape, write_tape

RESUME = "Resume the flight"
FLEES = "when = { delay = 4 }\nroute = [[0, 3000, -10]]\ndepart = true"
DUEL = level(
    group("foe", "raider", "enemy", (0, 0, -2500), "skill = 0"),
    group("runner", "raider", "neutral", (0, 3000, 0), FLEES),
    '[[objective]]\ndestroy = "runner"',
)


def state(player):
    return player.game.sortie.session.report()


def interrupt(player):
    player.wait(1.5, Button.W, Button.MOUSE_LEFT, mouse_motion=(2.0, 1.0))
    player.wait(0, interrupted=True)
    assert player.title == "Paused"
    return state(player)


def start_again(play):
    player = play(DUEL)
    player.game.open_main_menu()
    return player


@pytest.fixture
def saved(home):
    return home / "interrupted.replay"


def test_a_flight_is_resumed_paused_just_as_it_was_however_often_it_is_interrupted(play, saved):
    player = play(DUEL, seed=7)
    for _ in range(2):
        lost = interrupt(player)
        assert "headset was lost" in player.game.menu.page.subtitle
        player = start_again(play)
        player.click(RESUME)
        assert player.title == "Paused" and lost["player"]["shots"] > 0
        assert state(player) == lost
        player.click("Resume")
    assert saved.exists()
    player.wait(15, rate=5)
    assert player.title == "Mission lost"
    assert RESUME not in start_again(play).labels


def test_a_loss_while_paused_saves_and_one_at_the_main_menu_replaces_nothing(play, saved):
    player = play(DUEL)
    player.wait(1)
    player.press(Button.ESCAPE)
    player.wait(0, interrupted=True)
    kept = saved.read_bytes()
    player = start_again(play)
    player.wait(0.1)
    player.wait(0, interrupted=True)
    assert (player.title, saved.read_bytes()) == ("Perigee", kept)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_what_is_said_of_it_fits_its_page_in_the_largest_text(play, saved, language):
    player = play(DUEL, f"interface.language={language}", "interface.text_size=1.2")
    player.wait(0.1)
    player.wait(0, interrupted=True)
    faults = text_faults(player.game.menu.draw())
    saved.write_bytes(b"")
    player.game.open_main_menu()
    faults += text_faults(player.game.menu.draw())
    player.click(tr(RESUME))
    assert player.title == tr("Cannot resume")
    assert faults + text_faults(player.game.menu.draw()) == []


def retaped(path, **changes):
    tape = read_tape(path)
    write_tape(path, structs.replace(tape, **{name: f(tape) for name, f in changes.items()}))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:-9]), "cut short"),
        (lambda path: retaped(path, reels=lambda tape: tape.reels[:-1]), "cut short"),
        (lambda path: retaped(path, level=lambda t: t.level.replace("2500", "2400")), "diverged"),
    ],
)
def test_a_flight_that_no_longer_verifies_is_explained_and_kept(play, saved, capsys, spoil, cause):
    interrupt(play(DUEL))
    spoil(saved)
    kept, player = saved.read_bytes(), start_again(play)
    player.click(RESUME)
    assert (player.title, saved.read_bytes()) == ("Cannot resume", kept)
    assert cause in capsys.readouterr().err.splitlines()[-1]
    player.click("Discard the flight")
    assert player.title == "Perigee" and RESUME not in player.labels


def test_a_flight_that_cannot_be_saved_is_still_paused_and_says_so(play, saved, capsys):
    saved.mkdir(parents=True)
    player = play(DUEL)
    interrupt(player)
    assert player.game.menu.page.subtitle == "Test"
    assert "The flight was not saved" in capsys.readouterr().err


def test_a_flight_is_saved_though_the_headset_is_lost_behind_the_loading_view(play, display, saved):
    player = play(DUEL)
    player.wait(0.5)
    player.frontend.given = {"interrupted": True}
    display.wait_for((Progress("Loading", share) for share in [0.5]), DUEL.level)
    player.wait(0)
    assert player.title == "Paused" and saved.exists()
    player.click("Resume")
    assert player.title is None
