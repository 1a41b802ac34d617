"""The whole game, started as a player starts it: in a window, and in a headset under Monado."""

import json
import math
import subprocess
import sys
from contextlib import contextmanager

import numpy as np
import pytest

from lab.waiting import PATIENCE, running, wait_for
from vrgame.frame.input import Handedness
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees, pitch_and_yaw, rotate
from vrgame.maths.vector import FORWARD
from vrgame.replay.playback import replay

pytestmark = pytest.mark.window

GAME = (sys.executable, "-m", "vrgame")
MISSION = "first-contact"
HALF_WIDTH = math.tan(math.radians(85 / 2))
"""Of an eye of Monado's simulated headset, as a tangent."""
COARSE = (60, 68)
"""Pictures are compared at this size, at which flicker and drifting ships count for little."""
ALIKE = 0.8


@pytest.fixture(scope="module", autouse=True)
def compiled(tmp_path_factory):
    """A first start compiles for minutes, which is no part of what these tests wait for."""
    folder = tmp_path_factory.mktemp("compiled")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("VRGAME_HOME", str(folder))
        shot = ["shot", MISSION, "--size", "64x64", "--out", str(folder / "shot.png")]
        subprocess.run([*GAME, *shot], check=True)


class Flight:
    def __init__(self, process, log):
        self.process, self._log = process, log

    def until(self, condition, what):
        def holds():
            assert self.process.poll() is None, self._log.read_text()
            return condition()

        return wait_for(holds, what)

    def until_it_says(self, words):
        self.until(lambda: words in self._log.read_text(), f"the game to say {words!r}")

    def report(self):
        output, _ = self.process.communicate(timeout=PATIENCE)
        assert self.process.returncode == 0, self._log.read_text()
        return json.loads(output)


@contextmanager
def flying(environment, folder, options, launcher=()):
    command = [*launcher, *GAME, "play", MISSION, "--json", "--size", "320x180", *options.split()]
    log, silent = folder / "game.log", environment | {"ALSOFT_DRIVERS": "null"}
    with (
        log.open("w") as errors,
        running(command, env=silent, stdout=subprocess.PIPE, stderr=errors) as process,
    ):
        flight = Flight(process, log)
        flight.until_it_says("Flying")
        yield flight


@pytest.fixture
def in_headset(runtime, desktop, validation, tmp_path):
    environment = desktop.environment() | runtime.environment | validation.environment
    yield lambda options: flying(environment, tmp_path, options, runtime.command())
    assert validation.complaints() == []


def left_eye(runtime):
    both = runtime.compositor.picture().convert("L")
    eye = both.crop((0, 0, both.width // 2, both.height))
    return np.asarray(eye.resize(COARSE), float)


def shows_earth(picture):
    """The loading view is nearly all black."""
    return (picture > 60).mean() > 0.1


def likeness(before, after, degrees_left=0.0):
    """How well `after` matches `before` seen by a head turned left: 1 at best, 0 by chance."""
    height, width = before.shape
    y, x = np.meshgrid(
        np.linspace(-1, 1, height), np.linspace(-HALF_WIDTH, HALF_WIDTH, width), indexing="ij"
    )
    sine, cosine = math.sin(math.radians(degrees_left)), math.cos(math.radians(degrees_left))
    ahead = cosine + x * sine
    x, y = (x * cosine - sine) / ahead / HALF_WIDTH, y / ahead
    both = (abs(x) < 1) & (abs(y) < 1)
    rows = np.rint((y[both] + 1) / 2 * (height - 1)).astype(int)
    columns = np.rint((x[both] + 1) / 2 * (width - 1)).astype(int)
    return np.corrcoef(before[rows, columns], after[both])[0, 1] if after[both].any() else 0.0


@pytest.mark.parametrize("mode", ["flat", "sim"])
def test_keys_and_mouse_fly_steer_and_fire_in_a_real_window(mode, desktop, tmp_path):
    desktop.xdotool("mousemove", 160, 90)
    with flying(desktop.environment(), tmp_path, f"--mode {mode} --seconds 4") as flight:
        desktop.xdotool("keydown", "w")

        def play():
            desktop.xdotool("click", 1, "mousemove_relative", 20, 0)
            return flight.process.poll() is not None

        wait_for(play, "four seconds of flight")
        report = flight.report()
    player = report["player"]
    assert (report["mode"], report["seconds"]) == (mode, 4)
    assert player["shots"] > 0
    assert player["position"][2] < -50
    assert pitch_and_yaw(rotate(player["orientation"], FORWARD))[1] < -math.radians(5)


@pytest.mark.monado
def test_the_mission_runs_in_a_headset_and_replays_to_the_same_state(
    in_headset, validation, tmp_path
):
    recording = tmp_path / "flight.replay"
    with in_headset(f"--mode auto --pilot auto --seconds 5 --record {recording}") as flight:
        assert validation.is_loaded_in(flight.process.pid)
        report = flight.report()
    assert (report["mode"], report["ticks"], report["compiled_in_flight"]) == ("vr", 300, 0)
    replayed = subprocess.check_output([*GAME, "replay", str(recording), "--json"])
    assert json.loads(replayed)["state_hash"] == report["state_hash"]


@pytest.mark.monado
def test_the_head_turns_the_picture_the_trigger_fires_and_a_lost_runtime_ends_nothing(
    in_headset, runtime, wearer, desktop, validation, home
):
    wearer.work(Handedness.LEFT, awake=True)
    wearer.work(Handedness.RIGHT, awake=True)
    with in_headset("--mode vr") as flight:
        assert validation.is_loaded_in(flight.process.pid)
        flight.until(lambda: shows_earth(left_eye(runtime)), "the cockpit")
        ahead = left_eye(runtime)

        def turned():
            # The compositor turns an old picture by itself, but leaves black what that uncovers.
            seen = left_eye(runtime)
            return likeness(ahead, seen, 25) > ALIKE and shows_earth(seen[:, :12])

        assert not turned()
        wearer.work(Handedness.RIGHT, trigger=1.0)
        wearer.move_head(Pose((0.0, 1.6, 0.0), from_degrees((0, 25, 0))))
        flight.until(turned, "the picture to turn with the head")

        wearer.work(Handedness.RIGHT, trigger=0.0)
        wearer.move_head(Pose((0.3, 1.2, 0.0), from_degrees((0, -70, 0))))
        flight.until(lambda: likeness(ahead, left_eye(runtime)) < ALIKE / 2, "a view to the right")
        runtime.recentre()
        flight.until(lambda: likeness(ahead, left_eye(runtime)) > ALIKE, "the view ahead again")

        runtime.service.kill()
        flight.until_it_says("Playing flat: the OpenXR runtime was lost")
        window = desktop.window("Perigee")
        desktop.xdotool("windowsize", window, 400, 300)
        flight.until(lambda: desktop.picture().crop((0, 200, 400, 300)).getbbox(), "a flat picture")
        desktop.ask_to_close(window)
        report = flight.report()
    assert report["mode"] == "flat"
    assert replay(home / "interrupted.replay").state_hash() == report["state_hash"]
    assert report["player"]["shots"] > 0
