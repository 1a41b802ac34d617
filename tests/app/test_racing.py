"""The whole game, round a ring in the race track's paddock."""

import re

import pytest
from pytest import approx

from tests.app.rig import level
from vrgame.app.plan import Pilot, Plan
from vrgame.app.session import Session
from vrgame.content.level import load_level
from vrgame.frame.encoding import decode_snapshot, encode_snapshot
from vrgame.frame.input import Button
from vrgame.frame.racing import Stage
from vrgame.frame.scene import Style
from vrgame.frame.snapshot import TICK_RATE, Outcome
from vrgame.replay.saves import SAVE, Save, pack, unpack
from vrgame.sim.autopilot import Autopilot
from vrgame.sim.world import World

pytestmark = pytest.mark.usefixtures("unlit")
RACE = "[race]\ngates = [[-8, 0], [8, -20], [24, 0], [8, 20]]\nlaps = 1\ncountdown = 1\n"


def race_track(old, new):
    text = load_level("race-track").text
    return level(re.sub(old, new, text[text.index("kind =") :], count=1))


@pytest.fixture(scope="module")
def ring():
    return race_track(r"\[race\][^[]*", RACE)


def racing(player):
    return player.latest.journey.racing


def test_a_won_race_has_its_debrief_and_its_ghost_runs_in_the_next_game(play, ring, home, scenes):
    player = play(ring)
    sortie = player.game.sortie
    assert sortie.activity is sortie.riding and racing(player).stage is Stage.COUNTDOWN
    sortie.riding.begin(player.latest)
    assert sortie.riding.driving.readings.charge == approx(1, abs=0.01), "before any tick"
    autopilot = Autopilot(sortie.session.world)
    sortie.riding.commands = lambda _: autopilot.commands()
    sortie.skip_to(20, until_decided=True)
    (time,) = racing(player).times
    assert player.latest.outcome is Outcome.WON and 6 < time < 13
    del sortie.riding.commands
    player.wait(6.5, Button.Z, rate=4)
    assert player.game.menu.page.table[0] == ("Lap 1", f"0:{int(time * 100) / 100:05.2f}")
    player.wait(0.8, rate=5)
    player.click("Race again")
    player.wait(0.1)
    assert racing(player).stage is Stage.COUNTDOWN and not racing(player).times
    sortie.meeting.file.finish()

    player = play(ring)
    assert player.game.sortie.meeting.trackside.commentary.best[-1] == time
    player.wait(2.5, rate=5)
    built, ghost = scenes[-1].built, player.game.sortie.meeting.trackside.ghost
    assert (built["style"] == Style.MINIATURE).sum() >= len(ghost.parts) > 20
    player.press(Button.ESCAPE)
    player.click("Back to the last gate")
    player.wait(0.1)
    works = player.latest.journey.works
    assert works.pose(works.seat).position[::2] == approx((-8, -1), abs=0.3)


def test_a_rover_that_is_frozen_in_mid_lap_can_be_sent_to_the_grid_again(play, ring, home):
    player = play(ring)
    player.wait(1.25, rate=4)
    player.game.sortie.building.bench.editor.freeze([racing(player).seat])
    player.wait(0.1)
    assert player.game.sortie.meeting.trackside.commentary.news("").text == "LAP VOID"
    player.press(Button.ESCAPE)
    player.click("Restart the race")
    player.wait(0.5, rate=4)
    assert racing(player).stage is Stage.COUNTDOWN


def test_the_autopilot_keeps_no_ghost(play, ring, home):
    meeting = play(ring, pilot=Pilot.AUTO).game.sortie.meeting
    meeting.trackside._keep(object())
    meeting.file.finish()
    assert not (home / "ghosts").exists()


def test_the_autopilot_laps_the_circuit_and_a_lap_goes_on_from_a_capture_and_a_save(tmp_path):
    track = race_track(r"laps = \d+", "laps = 1")
    session = Session(track, Plan(pilot=Pilot.AUTO), 1000.0)
    while not session.decided and session.latest.tick < 50 * TICK_RATE:
        session.tick()
    assert session.latest.outcome is Outcome.WON
    world, twin, loaded = session.world, World(track.level, 0), World(track.level, 0)
    twin.restore(world.capture())
    SAVE.write(path := tmp_path / "lap.save", pack(world, track, 0))
    unpack(path, SAVE.read(path, Save), loaded)
    shown = decode_snapshot(encode_snapshot(session.latest)).journey.racing
    assert loaded.snapshot().journey.racing == shown == session.latest.journey.racing
    for each in world, twin, loaded:
        for _ in range(20):
            each.step([])
    assert twin.state_hash() == world.state_hash()
    assert loaded.snapshot().journey.racing.clock == world.snapshot().journey.racing.clock
