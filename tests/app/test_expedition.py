"""The shipped expedition, from its first tick to its last."""

from contextlib import closing
from itertools import groupby

from tests.app.rig import LOW, Player, Scripted
from vrgame.app.display import Display
from vrgame.app.game import Game
from vrgame.app.plan import Pilot, Plan
from vrgame.app.session import Session
from vrgame.app.verify import verify
from vrgame.content.level import load_level
from vrgame.content.settings import Settings
from vrgame.content.system import load_system
from vrgame.frame.snapshot import NOBODY, Outcome

SETTINGS = Settings(graphics=LOW)


def stage(snapshot):
    journey, system = snapshot.journey, load_system("sol")
    walker, regime = journey.walker, journey.navigation.regime.name.lower()
    found = len(journey.discovery.bodies)
    if regime == "warp":
        return f"warp, {found} found"
    doing = "outside" if walker and walker.aboard == NOBODY else "on deck" if walker else regime
    return f"{system.names[snapshot.sky.near]} {doing}, {found} found"


def test_the_autopilot_wins_in_one_unbroken_run_and_its_recording_verifies(gl, tmp_path):
    plan, stages = Plan(pilot=Pilot.AUTO, record=tmp_path / "run.rec"), []
    with closing(Display(Scripted(), SETTINGS)) as display:
        player = Player(Game(display, SETTINGS, load_level("expedition"), plan), display.frontend)
        while not display.closing and player.latest.tick < 36_000:
            stages.append(stage(player.latest))
            player.wait(0, rate=4)
        report = player.game.run([])
    assert [name for name, _ in groupby(stages)] == [
        *("earth orbit, 0 found", "earth orbit, 1 found", "warp, 1 found"),
        *("mars orbit, 1 found", "mars orbit, 2 found", "warp, 2 found", "mars entry, 2 found"),
        *("mars surface, 2 found", "mars on deck, 2 found", "mars outside, 2 found"),
        *("mars on deck, 2 found", "mars surface, 2 found", "warp, 2 found"),
        *("saturn orbit, 2 found", "saturn orbit, 3 found", "warp, 3 found"),
        "saturn orbit, 3 found",
    ]
    assert (report["outcome"], report["player"]["hull"]) == ("won", 1)
    assert report["compiled_in_flight"] == 0
    assert verify(plan.record, SETTINGS)["state_hash"] == report["state_hash"]


def test_an_idle_pilot_gets_nowhere():
    session = Session(load_level("expedition"), Plan(pilot=Pilot.IDLE), 1000)
    for _ in range(1200):
        session.tick()
    assert session.latest.outcome is Outcome.RUNNING
    assert stage(session.latest) == "earth orbit, 0 found"
