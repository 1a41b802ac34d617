"""The side panels, through the real loop."""

import math
from itertools import product

import numpy as np
import pytest

from tests.app.crawl import Crawler, faults_of
from tests.app.novice import Gazer, OneHanded, towards
from tests.app.rig import group, level
from tests.app.ruler import Print, reach_faults, text_faults
from tests.content.test_ship_models import COCKPITS, EYES, cast, corners
from vrgame.frame.commands import Bus, Duty
from vrgame.frame.input import Button, FrameInput, Grasp, Hand, Handedness
from vrgame.frame.snapshot import SLOTS
from vrgame.frame.sound import Sound
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import facing
from vrgame.maths.vector import FORWARD, scale
from vrgame.modes.gaze.pages import ORDERS, POWER, SYSTEMS, TARGETS
from vrgame.ui.quads import as_table

RANGE = level(
    group("wing", "fighter", "friendly", (60, 0, 60), 'escort = "player"'),
    group("near", "freighter", "enemy", (0, 0, 4000), 'title = "Near"'),
    group("far", "freighter", "enemy", (0, 0, -4800), 'title = "Far"'),
    '[[objective]]\ndestroy = "far"',
)


def target(player):
    return player.latest.groups[
        player.latest.ships["group"][player.latest.ships[0]["target"] % SLOTS]
    ]


def shown(player):
    return Print(player.game.sortie.piloting.looking.draw()).lines


def rows(novice, perch):
    widgets = novice.panel(perch).page.widgets
    return {widget.label: (widget.value, widget.lit) for widget in widgets}


def test_a_panel_fades_in_with_its_sound_when_its_tag_is_looked_at_and_sleeps_again(play):
    novice = Gazer(player := play(RANGE))
    assert shown(player) == ["TARGETS", "ORDERS", "SYSTEMS", "POWER"]
    novice.stare(novice.tag(POWER), 0)
    opacities = []
    for _ in range(15):
        novice.step()
        if "SHIELDS" in shown(player):
            opacities.append(as_table(player.game.sortie.piloting.looking.draw())["colour"][-1, 3])
    assert opacities == sorted(opacities)
    assert opacities[0] < opacities[-1] / 2
    assert shown(player)[:3] == ["TARGETS", "ORDERS", "POWER"]
    tick = player.latest.tick
    novice.stare(FORWARD, 0.5)
    assert shown(player) == ["TARGETS", "ORDERS", "SYSTEMS", "POWER"]
    assert player.latest.tick > tick
    sounds = [each.sound.menu for each in player.frontend.feedback if each.sound.menu]
    assert sounds == [Sound.HOLOGRAM_ON, Sound.HOLOGRAM_OFF]


@pytest.mark.parametrize(("side", "up"), [*product((-1, 1), (-2, -12, -25))])
def test_a_glance_over_the_shoulder_with_the_trigger_down_wakes_and_presses_nothing(play, side, up):
    novice = Gazer(player := play(RANGE))
    before = player.latest.player
    for right in (0, 55, 70, 0):
        novice.stare(towards(side * right, up), 1.5, Button.MOUSE_LEFT)
        assert player.game.sortie.piloting.seat.levers.fire
    assert not any(each.sound.menu for each in player.frontend.feedback)
    assert (player.latest.player.bus, player.latest.player.duty) == (before.bus, before.duty)


def test_watching_the_target_through_a_tag_does_not_wake_it(play):
    behind_it = group("foe", "freighter", "enemy", scale(towards(44, -2), 3000))
    novice = Gazer(player := play(level(behind_it)))
    novice.stare(novice.tag(SYSTEMS), 1)
    assert player.game.sortie.piloting.looking.panels.awake is None


def test_gaze_chooses_while_the_hands_fly_and_a_panel_shows_what_keys_have_done(play):
    hands = tuple(Hand(which, Pose(), (0.0, 0.5)) for which in Handedness)
    novice = Gazer(player := play(RANGE), hands=hands)
    novice.use(POWER, "Shields")
    assert player.latest.player.bus is Bus.SHIELDS
    novice.stare(novice.look, 0.3, Button.DIGIT_1)
    assert [label for label, (_, lit) in rows(novice, POWER).items() if lit] == ["Engines"]
    assert player.ship("velocity") != (0, 0, 0)


def test_the_eyes_choose_where_they_are_tracked(play):
    novice = Gazer(player := play(RANGE))
    for place in (lambda: novice.tag(ORDERS), lambda: novice.panel(ORDERS).place_of("Form up")):
        novice.stare(FORWARD, 1, eyes=Pose(orientation=facing(place())))
    assert player.latest.player.duty is Duty.FORM_UP


def test_with_dwell_off_a_resting_gaze_chooses_nothing(play):
    Gazer(player := play(RANGE, "controls.gaze_dwell=false")).use(POWER, "Shields")
    assert player.latest.player.bus is Bus.BALANCED


def test_a_trigger_that_clicks_on_a_panel_fires_nothing_until_it_is_pulled_again(play):
    novice = OneHanded(player := play(RANGE))
    novice.stare(novice.tag(POWER), 0.4)
    pointing = novice.hands(novice.panel(POWER).place_of("Weapons"))
    novice.stare(novice.look, 0.2, Button.RIGHT_TRIGGER, hands=pointing)
    assert any(each.pulses for each in player.frontend.feedback)
    novice.stare(FORWARD, 0.6, Button.RIGHT_TRIGGER)
    assert (player.latest.player.bus, player.game.sortie.session.tally.shots) == (Bus.WEAPONS, 0)
    novice.step()
    novice.stare(FORWARD, 0.2, Button.RIGHT_TRIGGER)
    assert player.game.sortie.session.tally.shots


def test_a_fingertip_presses_by_passing_through(play):
    novice = Gazer(player := play(RANGE))
    novice.stare(novice.tag(POWER), 0.4)
    for share in (0.92, 0.97, 1.01, 1.01):
        tip = scale(novice.panel(POWER).place_of("Engines"), share)
        novice.step(hands=(Hand(Handedness.RIGHT, Pose(), grasp=Grasp.BARE, fingertip=tip),))
    assert player.latest.player.bus is Bus.ENGINES


def test_on_a_flat_screen_free_look_and_the_fire_button_choose_and_resting_does_not(play):
    novice = Gazer(player := play(RANGE))
    novice.given = {}
    novice.use(POWER, "Shields")
    assert player.latest.player.bus is Bus.BALANCED
    novice.stare(novice.look, 0.2, Button.MOUSE_LEFT)
    assert (player.latest.player.bus, player.game.sortie.session.tally.shots) == (Bus.SHIELDS, 0)


def test_the_targets_panel_lists_the_nearest_enemies_and_marks_the_target(play):
    novice = Gazer(player := play(RANGE))
    novice.use(TARGETS, "Near 1")
    novice.stare(novice.look, 0.2)
    assert target(player) == "Near"
    listed = list(rows(novice, TARGETS).items())[-2:]
    assert [(label, lit) for label, (_, lit) in listed] == [("Near 1", True), ("Far 1", False)]
    assert listed[0][1][0].endswith(" km")


@pytest.mark.parametrize(("language", "size"), [*product(("en", "ru"), (1, 1.2))])
def test_every_panel_keeps_to_the_comfort_table_and_clear_of_the_instruments(play, language, size):
    player = play(RANGE, f"interface.language={language}", f"interface.text_size={size}")
    novice, sortie = Gazer(player), player.game.sortie
    frame = FrameInput(time=0.0, views=())
    sortie.piloting.looking.wishes.select(
        int(player.latest.ships["handle"][3])
    )  # Its label stays ahead.
    for place in (FORWARD, towards(0, -33)):  # The offer of gaze flight, and then the helm.
        novice.stare(place, 4.5)
        assert text_faults(sortie.instruments(frame).quads) == []
        assert faults_of(Crawler(sortie.piloting.looking.below.menu)._look()) == []
    novice.stare(FORWARD, 0.2, Button.V)  # A key ends gaze flight, so that the ship holds still.
    assert (
        reach_faults((p.label, novice.tag(p)) for p in sortie.piloting.looking.panels.boards) == []
    )
    for perch in sortie.piloting.looking.panels.boards:
        novice.wake(perch)
        assert text_faults(sortie.instruments(frame).quads) == []
        for sight in Crawler(novice.panel(perch)).crawl():
            assert sight.faults(ahead=False) == []
            for slot in sight.layout.slots:
                x, y, z = sight.layout.sheet.panel.point(slot.spot)
                assert 0 < -math.degrees(math.atan2(y, math.hypot(x, z))) < 35
        sortie.piloting.looking.wishes.take_pause()


@pytest.mark.parametrize("size", [1, 1.2])
def test_no_cockpit_cuts_a_panel_a_tag_or_the_helm_for_either_eye(play, size):
    novice = Gazer(player := play(RANGE, f"interface.text_size={size}", "controls.gaze_flight=on"))
    looking, points = player.game.sortie.piloting.looking, set()
    novice.stare(FORWARD, 4.2)
    for perch in looking.panels.boards:
        novice.wake(perch)
        plates = (table := as_table(looking.draw()))[table["colour"][:, :3].max(1) < 0.01]
        for x, y in product((-1, 1), (-1, 0, 1)):
            points |= set(map(tuple, plates["centre"] + x * plates["right"] + y * plates["up"]))
    assert len(points) == 6 * 9
    for cockpit, eye in product(COCKPITS, EYES[1:]):
        assert cast(corners(cockpit), eye, np.array(list(points)) - eye)[0].min() > 1


def test_a_flat_screen_shows_the_tags_only_while_looking_round_and_a_ring_to_aim_at_them(play):
    novice = Gazer(player := play(RANGE))
    novice.given, looking = {}, player.game.sortie.piloting.looking
    novice.stare(FORWARD, 0.1)
    assert looking.draw() == b""
    novice.stare(towards(30, 10), 0.1)
    assert "POWER" in Print(looking.draw()).lines
    ring = as_table(looking.draw())["centre"][-1]
    assert ring / np.linalg.norm(ring) == pytest.approx(towards(30, 10), abs=1e-3)
