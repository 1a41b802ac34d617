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
from vrgame.frame.snapshot import Outcome
from vrgame.replay.saves import SAVE, Save, pack, unpack
from vrgame.sim.autopilot import Autopilot
from vrgame.sim.world import World

pytestmark = pytest.mark.usefixtures("unlit")
RACE = "[race]\ngates = [[-16, 0], [0, -20], [16, 0], [0, 20]]\nlaps = 1\ncountdown = 1\n"


@pytest.fixture(scope="module")
def ring():
    text = load_level("race-track").text
    return level(re.sub(r"\[race\][^[]*", RACE, text[text.index("kind =") :]))


def racing(player):
    return player.latest.journey.racing


def test_a_won_race_has_its_debrief_and_its_ghost_runs_in_the_next_game(play, ring, home, scenes):
    player = play(ring)
    sortie = player.game.sortie
    assert sortie.activity is sortie.riding and racing(player).stage is Stage.COUNTDOWN
    autopilot = Autopilot(sortie.session.world)
    sortie.riding.commands = lambda _: autopilot.commands()
    sortie.skip_to(20, until_decided=True)
    (time,) = racing(player).times
    assert player.latest.outcome is Outcome.WON and 6 < time < 13
    del sortie.riding.commands
    player.game.menu.show(lambda: player.game._pages.debrief(sortie.session))
    assert player.game.menu.page.table[0] == ("Lap 1", f"0:{int(time * 100) / 100:05.2f}")
    player.wait(0.8, rate=5)
    player.click("Race again")
    player.wait(0.1)
    assert racing(player).stage is Stage.COUNTDOWN and not racing(player).times
    sortie.meeting.file.finish()

    player = play(ring)
    assert player.game.sortie.meeting.trackside.commentary.best[-1] == time
    player.wait(2.5, rate=5)
    built = scenes[-1].built
    assert (built["style"] == Style.MINIATURE).sum() >= len(
        player.latest.journey.works.design.parts
    )
    player.press(Button.ESCAPE)
    player.click("Back to the last gate")
    player.wait(0.1)
    works = player.latest.journey.works
    assert works.pose(works.seat).position[::2] == approx((-16, -1), abs=0.3)


def test_the_autopilot_keeps_no_ghost(play, ring, home):
    meeting = play(ring, pilot=Pilot.AUTO).game.sortie.meeting
    meeting.trackside._keep(object())
    meeting.file.finish()
    assert not (home / "ghosts").exists()


def test_a_lap_goes_on_from_a_capture_exactly_and_from_a_save(ring, tmp_path):
    session = Session(ring, Plan(pilot=Pilot.AUTO), 1000.0)
    while not session.latest.journey.racing.splits:
        session.tick()
    world, twin, loaded = session.world, World(ring.level, 0), World(ring.level, 0)
    twin.restore(world.capture())
    SAVE.write(path := tmp_path / "lap.save", pack(world, ring, 0))
    unpack(path, SAVE.read(path, Save), loaded)
    shown = decode_snapshot(encode_snapshot(session.latest)).journey.racing
    assert loaded.snapshot().journey.racing == shown == session.latest.journey.racing
    for each in world, twin, loaded:
        for _ in range(20):
            each.step([])
    assert twin.state_hash() == world.state_hash()
    assert loaded.snapshot().journey.racing.clock == world.snapshot().journey.racing.clock
