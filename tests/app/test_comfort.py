"""The rules of `docs/comfort.md`, measured on the running game."""

import math

import numpy as np
import pytest

from tests.app.crawl import crawl_game, faults_of
from tests.app.exhibits import exhibits
from tests.app.rig import group, level
from tests.app.ruler import Print, hidden_faults, reach_faults, text_faults
from tests.app.test_colour_vision import look_for
from tests.ui.test_hud import with_snapshot
from vrgame.app.plan import Pilot
from vrgame.content.fields import Side
from vrgame.content.level import load_level
from vrgame.content.look import load_look
from vrgame.content.speech.repertoire import Repertoire
from vrgame.content.speech.topics import WARNINGS, Topic
from vrgame.frame.input import Button, FrameInput, Hand, Handedness
from vrgame.frame.snapshot import Goal, Outcome
from vrgame.frame.speech import Captions, Line
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees
from vrgame.ui.instruments import captions, condition, drive, radar, target
from vrgame.ui.instruments.brackets import draw_bracket
from vrgame.ui.instruments.objectives import Objectives
from vrgame.ui.palette import Palette
from vrgame.ui.pointer import Dwell
from vrgame.ui.quads import Pad, as_table
from vrgame.ui.situation import Aim

FRAME = FrameInput(time=0.0, views=())
IDLE_HANDS = tuple(Hand(which, Pose((0.0, -0.4, 0.0))) for which in Handedness)
each_size = pytest.mark.parametrize("size", [1.0, 1.2])


@each_size
def test_every_page_and_instrument_is_readable_whole_in_sight_and_in_reach(play, home, size):
    player = play(load_level("picket"), f"interface.text_size={size}")
    shown, sights = [quads for quads, _ in exhibits(player.game.sortie)], crawl_game(player)
    assert len({sight.layout.page.title for sight in sights}) > 30
    assert faults_of(sights) == []
    assert [fault for quads in shown for fault in text_faults(quads)] == []
    assert hidden_faults(shown + [sight.quads for sight in sights]) == []


@each_size
def test_the_main_instruments_lie_ahead_and_below_the_horizon(play, size):
    sortie = play(load_level("picket"), f"interface.text_size={size}").game.sortie
    now = sortie.presenter.surveyor.survey(sortie.moment, Pose(), Aim())
    for instrument in (radar, drive, condition, target):
        centres = as_table(instrument.draw(now))["centre"].tolist()
        assert reach_faults((instrument.__name__, centre) for centre in centres) == []


def test_larger_text_applies_at_once_to_the_menu_and_to_every_instrument(play):
    player = play(load_level("picket"))
    player.wait(3)
    player.press(Button.ESCAPE)

    def heights():
        text = Print(player.game.sortie.instruments(FRAME).quads + player.game.menu.draw())
        return text.heights

    usual = heights()
    player.game.change("interface.text_size", 1.2)
    player.wait(0)
    assert len(usual) > 100 and heights() / usual == pytest.approx(1.2)


def test_a_palette_is_worn_in_flight_as_soon_as_it_is_chosen(play):
    player = play(load_level("picket"))
    player.game.change("interface.colours", "tritanopia")
    player.wait(0)
    sortie, look = player.game.sortie, look_for("tritanopia")
    overlay = sortie.instruments(FRAME)
    inks = as_table(overlay.quads)["colour"][:, :3].tolist()
    assert np.float32(look.holograms.plain).tolist() in inks
    trims = sortie.presenter.scene(sortie.moment, FRAME, overlay).instances["trim"].tolist()
    assert np.float32(look.friendly.trim).tolist() in trims


def test_nothing_near_follows_the_face(play):
    player = play(load_level("picket"))
    player.wait(3)
    player.press(Button.ESCAPE)

    def near(head):
        player.wait(0, head=head)
        quads = player.game.sortie.instruments(FrameInput(time=0.0, views=(), head=head)).quads
        table = as_table(quads + player.game.menu.draw())
        return table["centre"][table["on_panel"] == 0].tolist()

    ahead = near(Pose())
    assert len(ahead) > 100 and near(Pose((0.1, 0.1, 0.0), from_degrees((20, 40, 0)))) == ahead


def test_a_dwell_waits_before_its_ring_starts_and_then_fills_evenly():
    dwell = Dwell()
    dwell.progress(None, 0.0)
    rings = [dwell.progress("button", seconds) for seconds in (0.0, 0.2, 0.55, 0.9)]
    assert rings == pytest.approx([0, 0, 0.5, 1])


def test_sides_and_objectives_differ_in_shape_as_well_as_in_colour(play):
    def shape(quads):
        return str(as_table(quads)[["figure", "right", "form"]].tolist())

    def bracket(side):
        pad = Pad(1)
        draw_bracket(pad.rows[0], (0.0, 0.0, -100.0), (0.0, 0.0, 0.0), 1.0, side, (1, 1, 1, 1))
        return shape(pad.take(1))

    def objective(outcome):
        goals = (Goal("Hunt", 0, False, outcome, 0, 0),)
        return shape(Objectives().draw(with_snapshot(now, goals=goals)))

    sortie = play(load_level("picket")).game.sortie
    now = sortie.presenter.surveyor.survey(sortie.moment, Pose(), Aim())
    assert len(set(map(bracket, Side))) == len(set(map(objective, Outcome))) == 3


def test_a_remark_takes_one_row():
    repertoire, palette = Repertoire(), Palette.of(load_look())
    for voice in repertoire.voices:
        for topic in set(Topic) - set(WARNINGS):
            for text in repertoire.texts(voice, topic):
                quads = captions.draw(Captions(Line(voice, text, topic)), None, palette)
                assert np.ptp(as_table(quads)["centre"][:, 1]) < 0.02, text


def test_turning_narrows_only_a_tracked_view_and_only_if_wanted(play):
    def narrowing(tracked, *overrides):
        player = play(load_level("picket"), *overrides)
        player.wait(2, Button.LEFT, tracked=tracked)
        sortie, frame = player.game.sortie, FrameInput(time=0.0, views=(), tracked=tracked)
        overlay, comfort = sortie.instruments(frame), player.game.settings.comfort
        return sortie.scene(frame, overlay, comfort, 0.0, flying=True).narrowing

    assert narrowing(True) > 0.3
    assert narrowing(False) == narrowing(True, "comfort.narrow_view=false") == 0


def test_seat_height_raises_all_that_is_tracked_together_and_no_flat_view(play):
    pose, hand = Pose((0.1, -0.2, -0.3)), Handedness.RIGHT
    poses = {"head": pose, "eyes": pose, "mouse_ray": pose}
    hands = (Hand(hand, pose, seat_from_grip=pose, fingertip=pose.position),)
    player = play(load_level("picket"), "comfort.seat_height=0.09")

    def rises(tracked):
        player.frontend.given = poses | {"hands": hands, "tracked": tracked}
        given, seen = player.frontend.begin_frame(), player.game._display.begin_frame()
        return np.round(places(seen) - places(given), 6).tolist()

    def places(frame):
        (hand,), (view,) = frame.hands, frame.views
        held = hand.seat_from_aim, hand.seat_from_grip, Pose(hand.fingertip)
        posed = frame.head, frame.eyes, frame.mouse_ray, view.seat_from_eye, *held
        return np.array([each.position for each in posed])

    assert rises(tracked=True) == [[0, 0.09, 0]] * 7
    assert rises(tracked=False) == [[0, 0, 0]] * 7


@pytest.mark.parametrize("main", ["right", "left"])
def test_the_guns_are_felt_in_the_main_hand(play, main):
    player = play(load_level("picket"), f"controls.hand={main}")
    player.wait(0.5, Button.MOUSE_LEFT)
    felt = {pulse.hand for feedback in player.frontend.feedback for pulse in feedback.pulses}
    assert felt == {Handedness[main.upper()]}


DOOMED = level(
    "[place]\nradius = 6000\n[player]\nrotation = [0, 0, 40]\narmour = 0.2",
    group("hunters", "raider", "enemy", (0, 0, 600), "count = 4\nskill = 1"),
)
"""The stabilisers right the ship, and then it is shot down."""


def test_through_blows_death_and_the_debrief_the_head_is_untouched_and_no_turn_is_fast(
    play, display, monkeypatch
):
    player, given, scenes, rate = play(DOOMED), [], [], 10
    monkeypatch.setattr(display, "show", lambda scene, _: scenes.append(scene))
    while not player.title and len(scenes) < 40 * rate:
        monkeypatch.setattr(player.frontend, "head", Pose((0.1 * math.sin(len(scenes)), 0, 0)))
        given.append(player.frontend.begin_frame().views)
        player.wait(0, rate=rate, tracked=True, hands=IDLE_HANDS)
    assert player.title == "Mission lost"
    assert [scene.views for scene in scenes] == given
    turns = np.array([scene.local_from_seat.orientation for scene in scenes])
    cosines = np.abs((turns[1:] * turns[:-1]).sum(1)).clip(max=1)
    assert 10 < rate * np.degrees(2 * np.arccos(cosines)).max() < 20


@pytest.mark.parametrize("seconds", [2, 15, 120])
def test_the_instruments_are_readable_and_whole(play, seconds):
    sortie = play(load_level("first-contact"), pilot=Pilot.AUTO).game.sortie
    sortie.skip_to(seconds)
    quads = sortie.instruments(FRAME).quads
    assert len(Print(quads).lines) > 10 and text_faults(quads) == []
