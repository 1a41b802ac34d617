"""Working the cockpit by hand, through the whole game."""

import math

import pytest

from tests.app.arms import BOWED, GRIPS, LEFT, RIGHT, hand, over, pointing
from tests.app.rig import group, level
from tests.app.ruler import Print, text_faults
from vrgame.app.plan import Pilot
from vrgame.content.cockpit import GATE, SEAT_FROM_KNOB, STICK, THROTTLE, Knob, Piece
from vrgame.content.fields import Shelf
from vrgame.content.library import find, look_again
from vrgame.content.models import load_model
from vrgame.frame.commands import Bus
from vrgame.frame.input import Button
from vrgame.frame.snapshot import NOBODY
from vrgame.frame.sound import Sound
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import facing, pitch_and_yaw
from vrgame.maths.vector import ZERO, add
from vrgame.present.gloves import BONES
from vrgame.ui.emitters import LEFT_EMITTER, above
from vrgame.ui.instruments.legends import draw_legends

QUIET = level(
    group("mark", "frigate", "enemy", (-6000, 0, 0)),
    group("raider", "raider", "enemy", (-3000, 0, 0)),
    '[[objective]]\ndestroy = "mark"',
)
ANYWHERE = "controls.grip_anywhere=true"
RESTING = hand(LEFT), hand(RIGHT)


@pytest.fixture
def fly(play, display, monkeypatch):
    """As `play`, keeping the last scene and the cues that are heard."""

    def start(*overrides, loaded=QUIET, **plan):
        player, show = play(loaded, *overrides, **plan), display.show

        def keep(scene, feedback):
            player.scene, player.pulses = scene, feedback.pulses
            player.cues = feedback.sound.flight and feedback.sound.flight.cues.copy()
            show(scene, feedback)

        monkeypatch.setattr(display, "show", keep)
        player.wait(0, hands=RESTING)
        return player

    return start


def rows(player, piece):
    fleet, instances = player.game.sortie.session.world.fleet, player.scene.instances
    return instances[instances["model"] == len(fleet.model_names) + len(fleet.assemblies) + piece]


def shown(player, piece):
    """Its poses in the seat's space."""
    back = player.scene.local_from_seat.inverse()
    return [back @ Pose(row["position"], row["orientation"]) for row in rows(player, piece)]


def levers(player):
    return player.game.sortie.piloting.seat.levers


def heard_at(player, sound):
    return player.cues[player.cues["sound"] == sound]["position"].tolist()


def poke(player, knob, x=0.0, y=0.0, *held, head=BOWED):
    for height in (0.08, 0.04, 0.005):
        hands = hand(LEFT), pointing(RIGHT, over(knob, height, x, y))
        player.wait(0, *held, hands=hands, head=head, tracked=True)


@pytest.mark.parametrize("which", [LEFT, RIGHT])
def test_a_glove_points_to_the_fingertip_in_the_same_frame_even_in_a_menu(fly, which):
    player = fly()
    player.press(Button.ESCAPE)
    assert player.title
    player.wait(0, hands=(one := hand(which, (0.1, -0.2, -0.4), (30, 20, 50)),))
    size = rows(player, Piece.FINGER_TIP)[1]["scale"]
    tip = shown(player, Piece.FINGER_TIP)[1].apply((0, 0, -BONES[-1] * size))
    assert math.dist(tip, one.fingertip) < 1e-3
    assert load_model("finger-tip").vertices["position"][:, 2].min() == pytest.approx(-BONES[-1])
    assert len(rows(player, Piece.GLOVE_LEFT)) == (which is LEFT)

    player.wait(0, hands=(hand(which, (0.1, -0.2, -0.4), curls=(1.0,) * 5),))
    fist = [math.dist(t.position, (0.1, -0.2, -0.4)) for t in shown(player, Piece.FINGER_TIP)]
    assert max(fist) < 0.05
    player.wait(0)
    assert not shown(player, Piece.FINGER_TIP)


@pytest.mark.parametrize("lie", [ZERO, (-30, 0, 0), (0, 0, 80)])
def test_the_stick_is_centred_however_the_hand_lay_when_it_took_hold(fly, lie):
    player = fly(ANYWHERE)
    player.wait(0, *GRIPS, hands=(hand(LEFT), hand(RIGHT, angles=lie)))
    assert levers(player).turn == ZERO
    assert heard_at(player, Sound.GRIP)
    assert math.dist(shown(player, Piece.GLOVE_RIGHT)[0].position, STICK.handle_at(1)) < 0.05
    player.wait(0, *GRIPS, hands=(hand(LEFT), hand(RIGHT, angles=add(lie, (1.5, 0, 0)))))
    assert levers(player).turn == ZERO
    player.wait(0, *GRIPS, hands=(hand(LEFT), hand(RIGHT, angles=add(lie, (13, 0, 0)))))
    assert levers(player).turn == pytest.approx((0.5**1.5, 0, 0), abs=1e-6)
    assert pitch_and_yaw(shown(player, Piece.STICK)[0].forward)[0] == pytest.approx(0.227, abs=1e-3)
    player.wait(1.5, hands=RESTING)
    assert levers(player).turn == ZERO
    assert shown(player, Piece.STICK)[0].forward == pytest.approx((0, 0, -1), abs=0.02)


@pytest.mark.parametrize(("rolls", "turn"), [("false", (0, 1, 0)), ("true", (0, 0, 1))])
def test_a_lean_yaws_or_rolls_as_the_pilot_likes(fly, rolls, turn):
    player = fly(ANYWHERE, "controls.stabilisers=false", f"controls.tilt_rolls={rolls}")
    player.wait(0, *GRIPS, hands=RESTING)
    player.wait(0, *GRIPS, hands=(hand(LEFT), hand(RIGHT, angles=(0, 0, 40))))
    assert levers(player).turn == pytest.approx(turn, abs=1e-6)


def test_by_default_only_a_hand_that_reaches_takes_a_control(fly):
    player = fly()
    player.wait(0, Button.LEFT_GRIP, hands=(hand(LEFT), hand(RIGHT, stick=(0.0, 1.0))))
    assert levers(player).move == (0, 1, 0), "the grip still makes the thumbstick rise"
    player.wait(0, Button.RIGHT_GRIP, hands=(hand(LEFT), hand(RIGHT, STICK.handle_at(1))))
    assert player.game.sortie.piloting.cockpit.handling.on_stick is RIGHT


def test_the_throttle_has_a_detent_and_a_gate_and_stays_where_it_is_left(fly):
    player = fly(ANYWHERE)

    def push(metres, **more):
        player.wait(0, *GRIPS, hands=(hand(LEFT, by=(0, 0, -metres), **more), hand(RIGHT)))
        felt = [pulse.strength for pulse in player.pulses if pulse.hand is LEFT]
        return -levers(player).move[2], levers(player).boost, felt[-1:]

    push(0)
    assert push(0.008) == (0, False, [])
    assert push(0.055) == (pytest.approx(0.5), False, [0.25])
    assert push(0.005) == (0, False, [0.6])
    assert push(-0.04)[0] == pytest.approx(-1)
    assert push(0.115) == (1, False, [0.6])
    assert push(0.13, stick=(1.0, 0.0)) == (1, True, [1.0])
    assert levers(player).move[0] == 1
    assert shown(player, Piece.THROTTLE)[0].position[2] == pytest.approx(
        THROTTLE.base[2] - GATE, abs=0.01
    )
    player.wait(0.1, hands=RESTING)
    player.press(Button.ESCAPE)
    player.press(Button.ESCAPE)
    player.wait(0.1)
    assert (player.title, levers(player).move, levers(player).boost) == (None, (0, 0, -1), False)
    player.press(Button.S)
    assert levers(player).move == ZERO


def test_a_left_handed_pilot_has_the_stick_and_its_trigger_on_the_left(fly):
    player = fly(ANYWHERE, "controls.hand=left")
    player.wait(0, *GRIPS, hands=RESTING)
    player.wait(0, *GRIPS, Button.LEFT_TRIGGER, hands=(hand(LEFT, angles=(30, 0, 0)), hand(RIGHT)))
    assert (levers(player).turn[0], levers(player).fire, levers(player).boost) == (1, True, False)
    assert (
        shown(player, Piece.STICK)[0].position[0] < 0 < shown(player, Piece.THROTTLE)[0].position[0]
    )


@pytest.mark.parametrize("ending", ["squeeze", "tracking", "focus"])
def test_a_toggled_grip_holds_until_a_squeeze_or_the_loss_of_tracking_or_focus(fly, ending):
    player, pulled = fly(ANYWHERE, "controls.grip_toggle=true"), hand(RIGHT, angles=(30, 0, 0))
    player.press(Button.RIGHT_GRIP, hands=RESTING)
    player.wait(0, hands=(hand(LEFT), pulled))
    assert levers(player).turn[0] == 1
    if ending == "squeeze":
        player.press(Button.RIGHT_GRIP, hands=(hand(LEFT), pulled))
    elif ending == "tracking":
        player.wait(0, hands=(hand(LEFT),))
    else:
        player.wait(0.05, focused=False)
        player.press(Button.ESCAPE)
    player.wait(0, hands=(hand(LEFT), pulled))
    assert (player.title, levers(player).turn) == (None, ZERO)


@pytest.mark.parametrize("pilot", [Pilot.HUMAN, Pilot.AUTO])
def test_the_levers_move_whoever_flies(fly, pilot):
    player = fly(pilot=pilot)
    player.wait(0.7, Button.LEFT, Button.W)
    assert shown(player, Piece.STICK)[0].apply((0, 1, 0))[0] < STICK.base[0] - 0.15
    player.wait(2.5, Button.W)
    assert shown(player, Piece.THROTTLE)[0].position[2] < THROTTLE.base[2] - 0.03


def state(player):
    own, sortie = player.latest.player, player.game.sortie
    return {
        Knob.HEADLIGHTS: sortie.headlights.on,
        Knob.STABILISERS: player.game.settings.controls.stabilisers,
        Knob.DRIFT: own.drifting,
        Knob.MATCH_SPEED: own.matching,
        Knob.POWER: own.bus,
        Knob.TARGET: player.latest.ships[sortie.moment.viewer]["target"],
        Knob.MISSILE: own.warheads,
        Knob.DECOY: own.decoys,
    }


def test_each_knob_does_its_job_once_with_a_click_in_its_place_and_a_pulse(fly):
    player, sounds = fly(), [Sound.SWITCH] * 4 + [Sound.DETENT] + [Sound.BUTTON] * 3
    for knob in [Knob.TARGET, *(knob for knob in Knob if knob is not Knob.TARGET)]:
        before = state(player)
        poke(player, knob)
        assert list(SEAT_FROM_KNOB[knob].position) in heard_at(player, sounds[knob])
        assert player.pulses[-1].hand is RIGHT
        resting = hand(LEFT), pointing(RIGHT, over(knob, 0.004))
        player.wait(0.1, hands=resting, head=BOWED, tracked=True)
        assert [each for each, now in state(player).items() if now != before[each]] == [knob]


def test_a_switch_and_its_lamp_show_what_a_key_did_and_it_lights_as_a_hand_nears(fly):
    player = fly()

    def drift():
        lean = SEAT_FROM_KNOB[Knob.DRIFT].inverse() @ shown(player, Piece.SWITCH_LEVER)[Knob.DRIFT]
        lamp, lever = (rows(player, p)[Knob.DRIFT] for p in (Piece.SWITCH_LAMP, Piece.SWITCH_LEVER))
        return lean.forward[1] < 0, lamp["glow"].max() > 10, lever["glow"].max() > 10

    assert drift() == (False, False, False)
    player.wait(0.2, Button.C)
    assert drift() == (True, True, False)
    player.wait(0, hands=(pointing(LEFT, over(Knob.DRIFT, 0.08)),), head=BOWED, tracked=True)
    assert drift() == (True, True, True)


def test_nothing_is_pressed_by_a_hand_that_grips_or_strays_there_unwatched(fly):
    player = fly(ANYWHERE)
    before = state(player)
    poke(player, Knob.DRIFT, head=Pose())
    player.wait(0.1, hands=(pointing(RIGHT, over(Knob.DRIFT, 0.005)),), head=BOWED, tracked=True)
    player.wait(0, hands=RESTING)
    player.wait(0, *GRIPS, hands=RESTING)
    poke(player, Knob.DRIFT, 0.0, 0.0, *GRIPS)
    assert state(player) == before


def test_the_dial_goes_to_a_touched_legend_and_turns_with_the_wrist(fly):
    player = fly()
    poke(player, Knob.POWER, 0.04, -0.035)
    assert player.latest.player.bus is Bus.SHIELDS
    for roll, held in ((0, ()), (0, GRIPS[1:]), (52, GRIPS[1:])):
        hands = hand(LEFT), pointing(RIGHT, over(Knob.POWER, 0.05), (-45, 0, roll))
        player.wait(0.05, *held, hands=hands, head=BOWED, tracked=True)
    assert player.latest.player.bus is Bus.ENGINES
    player.wait(0.2)
    dial = SEAT_FROM_KNOB[Knob.POWER].inverse() @ shown(player, Piece.POWER_DIAL)[0]
    assert dial.apply((0, 1, 0)) == pytest.approx((-0.707, 0.707, 0), abs=0.02)


def test_touching_the_target_hologram_picks_a_part_of_it(fly):
    player = fly()
    player.press(Button.R)
    for nearer in (0.2, 0.05):
        player.wait(0.05, hands=(pointing(LEFT, add(above(LEFT_EMITTER), (0, 0, nearer))),))
    assert player.latest.ships[player.game.sortie.moment.viewer]["target_part"] != NOBODY


def test_a_click_works_the_knob_that_a_flat_view_looks_at_and_fires_nothing(fly):
    player, look = fly(), Pose(orientation=facing(SEAT_FROM_KNOB[Knob.DRIFT].position))
    player.wait(0.1, Button.MOUSE_LEFT, head=look)
    assert (player.latest.player.drifting, len(player.latest.bolts)) == (True, 0)


def test_every_control_is_within_a_seated_arms_reach():
    knobs = [pose.position for pose in SEAT_FROM_KNOB]
    for x, y, z in (*knobs, STICK.handle_at(1), THROTTLE.handle_at(1)):
        assert math.dist((abs(x), y, z), (0.19, -0.24, 0.08)) < 0.65


@pytest.mark.parametrize(("language", "word"), [("en", "DRIFT"), ("ru", "ДРЕЙФ")])
def test_the_legends_light_for_a_pilot_who_faces_them_and_can_be_read(fly, language, word):
    player = fly(f"interface.language={language}")
    assert word not in Print(player.scene.holograms.tobytes()).lines
    player.wait(0, head=BOWED, tracked=True)
    assert word in Print(player.scene.holograms.tobytes()).lines
    sortie = player.game.sortie
    assert not text_faults(
        draw_legends(sortie.piloting.cockpit.handling, Bus.BALANCED, sortie.attire.palette)
    )


def test_a_mods_seat_may_decline_the_controls_and_keeps_the_gloves(fly, home):
    for shelf, folder, name, old, new in (
        (Shelf.PART, "parts", "fighter-seat", "[seat]", "[seat]\ncontrols = false"),
        (Shelf.SHIP, "ships", "fighter", '"fighter-seat"', '"bare-fighter-seat"'),
    ):
        (path := home / "mods" / "bare" / folder / f"bare-{name}.toml").parent.mkdir(parents=True)
        path.write_text(find(shelf, name).read_text().replace(old, new))
    look_again()
    player = fly(ANYWHERE, loaded=level('[player]\nship = "bare-fighter"'))
    player.wait(0, *GRIPS, hands=RESTING)
    assert player.game.sortie.piloting.cockpit.handling.on_stick is None
    assert (len(rows(player, Piece.STICK)), len(rows(player, Piece.GLOVE_LEFT))) == (0, 1)
