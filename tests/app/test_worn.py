"""The whole game in a headset: odd rates and times, pauses, and canted displays."""

from contextlib import closing
from dataclasses import replace

import pytest

from tests.app.rig import level
from tests.frontend.scripted import TO_FOCUS, TO_IDLE, Scripted, State
from tests.render.props import CANTED
from vrgame.app.game import LONGEST_FRAME
from vrgame.frame.input import FrameInput, Handedness
from vrgame.frame.snapshot import TICK_RATE
from vrgame.frontend.openxr.headset import Headset
from vrgame.gpu.canvas import Canvas
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import rotate
from vrgame.maths.vector import dot
from vrgame.present.effects.sight import Eyesight
from vrgame.present.presenter import Overlay
from vrgame.ui.echoes import Echoes
from vrgame.ui.instruments import crosshair
from vrgame.ui.situation import Aim

AHEAD = {"left/input/thumbstick": (0.0, 1.0)}
FIRE = {"right/input/trigger/value": 1.0}


class Wearer:
    def __init__(self, player, runtime):
        self.player, self.runtime = player, runtime

    def frames(self, count, rate=None):
        """How far the seat moved in each."""
        self.runtime.period = round(1e9 / rate) if rate else self.runtime.period
        steps = []
        for _ in range(count):
            before = self.player.game.sortie.moment.level_from_seat.position[2]
            self.player.game.frame()
            steps.append(before - self.player.game.sortie.moment.level_from_seat.position[2])
        return steps


@pytest.fixture
def wearer(gl, play, monkeypatch):
    player, runtime = play(level()), Scripted(monkeypatch)
    with closing(Headset(None, lambda: None)) as headset:
        monkeypatch.setattr(player.frontend, "begin_frame", headset.begin_frame)
        monkeypatch.setattr(player.frontend, "end_frame", headset.end_frame)
        runtime.enter(*TO_FOCUS)
        wearer = Wearer(player, runtime)
        wearer.frames(2)
        yield wearer
    assert runtime.faults == []


def test_a_display_that_changes_its_rate_changes_no_speed_and_brings_no_judder(wearer):
    wearer.runtime.inputs = AHEAD
    wearer.frames(40, rate=5)
    for rate in (72, 144, 45, 90, 120):
        start = wearer.player.latest.tick
        assert wearer.frames(rate // 3, rate) == pytest.approx([150 / rate] * (rate // 3), rel=1e-3)
        assert wearer.player.latest.tick - start == pytest.approx(TICK_RATE / 3, abs=1)


@pytest.mark.parametrize(("jump", "flown"), [(0, 0), (-0.5, 0), (10, LONGEST_FRAME)])
def test_after_a_time_that_repeats_or_jumps_the_flight_goes_on_evenly(wearer, jump, flown):
    wearer.runtime.inputs = AHEAD | FIRE
    wearer.frames(40, rate=5)
    wearer.runtime.period = round(jump * 1e9)
    assert wearer.frames(3) == pytest.approx([150 * flown] * 3, rel=1e-3)
    assert wearer.frames(10, rate=90) == pytest.approx([150 / 90] * 10, rel=1e-3)


def test_a_controller_that_sleeps_with_its_trigger_held_stops_the_guns(wearer):
    wearer.runtime.inputs = FIRE
    wearer.frames(30)
    del wearer.runtime.aims[Handedness.RIGHT]
    wearer.frames(2)
    shots = wearer.player.report["shots"]
    wearer.frames(45)
    assert wearer.player.report["shots"] == shots > 0 and wearer.player.title is None


@pytest.mark.parametrize(
    ("away", "back"), [((State.VISIBLE,), (State.FOCUSED,)), (TO_IDLE, TO_FOCUS[1:])]
)
def test_the_game_waits_paused_while_the_runtime_has_the_headset_and_then_plays_on(
    wearer, away, back
):
    runtime, player = wearer.runtime, wearer.player
    runtime.enter(*away)
    paused = player.latest.tick
    wearer.frames(20)
    runtime.enter(*back)
    wearer.frames(20)
    assert (player.title, player.latest.tick) == ("Paused", paused)
    runtime.inputs = {"left/input/menu/click": 1.0}
    wearer.frames(10)
    assert player.title is None and player.latest.tick > paused


def test_at_canted_edges_the_crosshair_is_true_and_effects_are_kept(play, display, lit):
    sortie = play(level()).game.sortie
    frame, moment = FrameInput(time=0.0, views=CANTED, tracked=True), sortie.moment
    sight = Eyesight().sight(moment, CANTED)
    for eye, column in enumerate((16, 384)):
        turn, edges = CANTED[eye].seat_from_eye.orientation, CANTED[eye].frustum
        aim = Aim(rotate(turn, edges.direction(column / 400, 0.3)))
        now = sortie.presenter.surveyor.survey(moment, Pose(), aim)
        scene = sortie.presenter.scene(moment, frame, Overlay(crosshair.draw(now, Echoes())))
        with closing(Canvas(400, 400, 2)) as canvas:
            alone = replace(scene, fade=1.0, instances=scene.instances[:0], sky=None)
            display.renderer.draw(alone, canvas.surface)
            picture = canvas.read()[eye, ..., :3]
        light = picture.max(axis=-1)[118:122, column - 2 : column + 2]
        assert light[1:3, 1:3].max() == light.max() > 30
        corner = rotate(moment.level_from_seat.orientation, rotate(turn, edges.direction(eye, 1)))
        assert dot(sight.axis, corner) > sight.cosine
