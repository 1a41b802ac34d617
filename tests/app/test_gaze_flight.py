"""Flying by gaze and with one hand, through the real loop."""

import pytest

from tests.app.novice import Gazer, OneHanded, towards
from tests.app.rig import group, level
from tests.app.test_panels import target
from vrgame.frame.commands import Aid, Bus, Direct, Divert, Duty, Fly, Pick, Target, Toggle
from vrgame.frame.input import Button, Grasp, Hand, Handedness
from vrgame.frame.snapshot import NOBODY
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import facing
from vrgame.maths.vector import FORWARD, ZERO, length, scale
from vrgame.modes.gaze.engagement import IDLE
from vrgame.modes.gaze.pages import BURSTS, ORDERS, POWER, SYSTEMS, TARGETS

EMPTY = level()
BOTH = tuple(Hand(which, Pose()) for which in Handedness)


def launched(play, loaded=EMPTY, *overrides):
    novice = Gazer(player := play(loaded, *overrides))
    novice.launch(loaded)
    novice.stare(FORWARD, 0.5)
    return novice, player


def is_steered_by_head(novice):
    novice.stare(towards(15, 0), 0.8)
    return novice.player.game.sortie.piloting.seat.levers.turn[1] < -0.3


def test_the_ship_turns_after_the_head_beyond_a_dead_zone_and_not_after_the_eyes(play):
    novice, player = launched(play)
    novice.stare(towards(3, 0), 1, eyes=Pose(orientation=facing(towards(20, 0))))
    # What is left is of the turn towards the button that launched it.
    assert player.ship("spin") == pytest.approx(ZERO, abs=1e-6)
    novice.stare(towards(12, 8), 1)
    pitch, yaw, _ = player.ship("spin")
    assert pitch > 0.1
    assert yaw < -0.1


@pytest.mark.parametrize("place", [(44, -2), (-44, -12), (0, -26), (27, -23), (0, -33)])
def test_it_holds_its_course_while_a_panel_or_an_instrument_is_read(play, place):
    novice, player = launched(play)
    novice.stare(towards(*place), 0.6)
    assert player.game.sortie.piloting.seat.levers.turn == ZERO


def test_it_dives_after_a_target_that_is_behind_the_dashboard(play):
    below = group("foe", "freighter", "enemy", scale(towards(0, -33), 3000))
    novice, player = launched(play, level(below))
    novice.fight(lambda: False, 3)
    _, y, z = player.game.sortie.presenter.seen.quarry.place
    assert abs(y) < -z / 6


def test_resting_on_an_enemy_targets_it_and_the_guns_fire_only_at_an_enemy_in_range(play):
    ships = [
        group("first", "freighter", "enemy", (0, 0, 500)),
        group("second", "freighter", "enemy", scale(towards(3, 0), 3000)),
        group("friend", "freighter", "friendly", (0, 0, -400)),
    ]
    novice = Gazer(player := play(level(*ships), "controls.gaze_flight=on"))
    novice.stare(FORWARD, IDLE - 0.2)
    assert target(player) == "First"
    novice.stare(FORWARD, 1.5)
    assert target(player) == "Second"
    assert player.game.sortie.session.tally.shots == 0


def test_it_never_takes_over_from_one_who_launched_otherwise_but_is_offered_once_they_rest(play):
    novice = Gazer(player := play(EMPTY))
    novice.choose = lambda label: player.click(label, tracked=True)
    novice.launch(EMPTY)
    assert player.game.sortie.piloting.looking.below is None
    novice.stare(FORWARD, IDLE + 1)
    assert not is_steered_by_head(novice)
    novice.use_helm("Fly by gaze")
    assert is_steered_by_head(novice)


@pytest.mark.parametrize(
    ("held", "given"),
    [
        ((Button.W,), {}),
        ((), {"mouse_motion": (3.0, 0.0)}),
        ((Button.RIGHT_TRIGGER,), {"hands": BOTH}),
        ((), {"hands": (Hand(Handedness.LEFT, Pose(), (0.0, 0.6)),)}),
    ],
)
def test_it_yields_at_once_to_any_other_control_and_stays_off(play, held, given):
    novice, player = launched(play)
    assert is_steered_by_head(novice)
    novice.step(*held, **given)
    assert player.game.sortie.piloting.seat.levers.turn[1] == 0
    novice.stare(FORWARD, IDLE + 1)
    assert not is_steered_by_head(novice)


def test_on_resumes_after_a_rest_and_off_is_never_offered(play):
    novice, player = launched(play, EMPTY, "controls.gaze_flight=on")
    novice.step(Button.W)
    assert not is_steered_by_head(novice)
    novice.stare(FORWARD, IDLE)
    assert is_steered_by_head(novice)
    novice, player = launched(play, EMPTY, "controls.gaze_flight=off")
    novice.stare(FORWARD, IDLE + 1)
    assert not is_steered_by_head(novice)
    assert player.game.sortie.piloting.looking.below is None


def test_bare_hands_in_view_and_a_pause_do_not_end_it(play):
    lap = (Hand(Handedness.LEFT, Pose(orientation=facing((0, -1, 0.1))), grasp=Grasp.BARE),)
    novice = Gazer(player := play(EMPTY), hands=lap)
    novice.launch(EMPTY)
    novice.use(SYSTEMS, "Pause")
    assert player.title == "Paused"
    novice.choose("Resume")
    assert is_steered_by_head(novice)


def test_a_lone_controller_has_the_helm_only_while_it_is_the_control_in_use(play):
    novice = OneHanded(player := play(EMPTY))
    novice.stare(FORWARD, 0.2, Button.W)
    assert player.game.sortie.piloting.looking.below is None
    novice.step(Button.RIGHT_GRIP)
    novice.use_helm("Cruise")
    novice.stare(FORWARD, 0.2)
    assert player.game.sortie.piloting.seat.levers.move == (0, 0, -1)
    assert not is_steered_by_head(novice)


HOLDINGS = {
    "gaze": None,
    "left Touch": (Handedness.LEFT, Grasp.TOUCH),
    "right Index": (Handedness.RIGHT, Grasp.INDEX),
    "Vive": (Handedness.RIGHT, Grasp.VIVE),
    "WMR": (Handedness.LEFT, Grasp.WMR),
    "simple": (Handedness.RIGHT, Grasp.SIMPLE),
    "bare": (Handedness.LEFT, Grasp.BARE),
}
YARD = level(
    "[player]\narmour = 100",
    group("wing", "fighter", "friendly", (60, 0, 60), 'escort = "player"'),
    group("near", "frigate", "enemy", (0, 0, 3500), 'title = "Near"'),
    group("far", "freighter", "enemy", (0, 0, -5500), 'title = "Far"'),
    '[[objective]]\ndestroy = "far"',
)


@pytest.fixture(params=HOLDINGS)
def sparse(play, request):
    """In flight, with nothing but a trigger and, if it has one, a stick. Hands never dwell."""
    holding = HOLDINGS[request.param]
    player = play(YARD, f"controls.gaze_dwell={'false' if holding else 'true'}")
    novice = OneHanded(player, *holding) if holding else Gazer(player)
    novice.launch(YARD)
    novice.step()
    sent, session = [], player.game.sortie.session
    tick, session.tick = session.tick, lambda commands: (sent.extend(commands), tick(commands))
    return novice, player, sent


def test_every_action_can_be_reached(sparse):
    novice, player, sent = sparse
    novice.use_helm("Stop")
    novice.use(TARGETS, "Nearest enemy", "Subsystem", "My attacker", "Ahead", "Objective")
    assert {each.pick for each in sent if isinstance(each, Target)} == set(Pick)
    assert target(player) == "Far"
    novice.use(POWER, "Engines", "Weapons", "Shields", "Balanced")
    assert {each.bus for each in sent if isinstance(each, Divert)} == set(Bus)
    novice.use(ORDERS, "Attack target", "Cover me", "Form up")
    assert {each.duty for each in sent if isinstance(each, Direct)} == set(Duty)

    before, lit = player.latest.player, player.game.sortie.headlights.on
    novice.use(SYSTEMS, "Hold throttle", "Match speed", "Drift", "Headlights", "Decoy")
    assert {each.aid for each in sent if isinstance(each, Toggle)} == set(Aid)
    assert player.game.sortie.headlights.on is not lit
    assert player.latest.player.decoys == before.decoys - 1

    novice.use(SYSTEMS, "Thrusters", *BURSTS)
    novice.use_helm("Boost")
    novice.step()
    assert not (player.latest.player.matching or player.latest.player.drifting)
    flown = [each for each in sent if isinstance(each, Fly)]
    for axis in range(3):
        assert {-1, 1} <= {each.move[axis] for each in flown}
    assert min(each.turn[2] for each in flown) < 0 < max(each.turn[2] for each in flown)
    assert flown[-1].boost

    novice.use(SYSTEMS, "Missile")
    novice.fight(lambda: player.latest.player.warheads < before.warheads)
    assert player.latest.player.warheads == before.warheads - 1
    assert NOBODY not in player.latest.ordnance["target"][-1:]
    novice.use(SYSTEMS, "Pause")
    novice.step()
    assert player.title == "Paused"


def test_the_helm_holds_each_speed_and_follow_settles_behind_the_target(play):
    novice, player = launched(play)
    for pace, speed in (("Cruise", 150), ("Slow", 60), ("Stop", 0)):
        novice.use_helm(pace)
        novice.stare(novice.look, 4)
        assert length(player.ship("velocity")) == pytest.approx(speed, abs=3)
    trader = group("trader", "freighter", "neutral", (0, 0, -1500))
    novice, player = launched(play, level(trader))
    novice.stare(novice.tag(TARGETS), 0.4)
    novice.select(novice.panel(TARGETS).place_of("Ahead"))
    novice.stare(player.game.sortie.presenter.seen.quarry.place, 0)
    for _ in range(90):
        novice.turn_head(player.game.sortie.presenter.seen.quarry.place)
        novice.step()
    novice.fight(lambda: False, 25)
    assert 150 < player.game.sortie.presenter.seen.quarry.range < 500


def test_a_gaze_cannot_switch_off_the_dwell_that_it_chooses_by_but_a_click_can(play):
    novice = Gazer(player := play(EMPTY))
    player.game.open_main_menu()
    player.click("Options")
    while "Gaze dwell" not in player.labels:
        player.click("Page")
    novice.stare(towards(0, 60), 0.1)
    novice.choose("Gaze dwell")
    assert player.game.menu.chosen_by_gaze and player.game.settings.controls.gaze_dwell
    player.click("Gaze dwell")
    assert not player.game.settings.controls.gaze_dwell


def test_a_bare_hand_that_switches_itself_off_leaves_the_gaze_to_choose_with(play):
    player = play(EMPTY, "controls.gaze_dwell=false")
    player.game.open_main_menu()
    player.click("Options")
    player.wait(0, tracked=True, hands=(Hand(Handedness.RIGHT, Pose(), grasp=Grasp.BARE),))
    assert player.frontend.feedback[-1].track_hands
    player.click("Hand tracking")
    assert player.game.settings.controls.gaze_dwell and not player.frontend.feedback[-1].track_hands


def test_one_who_has_touched_nothing_is_told_of_the_gaze_until_a_key_is_pressed(play):
    novice = Gazer(player := play(EMPTY))
    for held, hint, sheet in (((), "by gaze", "Fly by gaze"), ([Button.L], "W ", "Keyboard")):
        player.game.menu.show(None)
        novice.stare(FORWARD, 0.5, *held)
        assert hint in player.game.sortie._coach.hint
        player.game.open_main_menu()
        novice.step()
        novice.choose("Controls")
        assert player.game.menu.page.subtitle.startswith(sheet)
