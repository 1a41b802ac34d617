"""Scripts that wear the simulated headset."""

import json
import signal
import sys
from pathlib import Path

import pytest
from PIL import Image

from tests.app.crawl import Crawler, faults_of
from tests.app.rig import group, level
from vrgame.app import cli
from vrgame.app.check import check
from vrgame.app.menus.simulator import simulator_page
from vrgame.app.plan import Plan
from vrgame.app.scripting.running import perform, tell
from vrgame.app.scripting.script import load_script
from vrgame.app.scripting.tap import Tap
from vrgame.content.settings import overridden
from vrgame.errors import BadInputError
from vrgame.frame.input import Handedness
from vrgame.frontend.fallback import Fallback
from vrgame.frontend.interface import Mode
from vrgame.frontend.simulator.headset import SimulatedHeadset

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples/pause.toml"
FAR_OFF = level(group("raiders", "raider", "enemy", (0, 0, -5000)))
HANDS = "left.awake = true\nright.awake = true"


class Worn:
    """The simulator, with nothing to draw on."""

    mode = Mode.SIM

    def __init__(self, headset):
        self.begin_frame = lambda: headset.frame(0.0, 1.0)
        self.end_frame = headset.take
        self.apply = lambda _: None


@pytest.fixture
def written(tmp_path):
    def write(*steps, head="format = 1"):
        path = tmp_path / "test.toml"
        path.write_text("\n[[step]]\n".join([head, *steps]))
        return path

    return write


@pytest.fixture
def act(display, written, monkeypatch):
    flat = display.frontend

    def run(*steps, overrides=(), passes=True, loaded=FAR_OFF):
        script = load_script(written(*steps))
        settings = overridden(script.script.settings, ["graphics.preset=low", *overrides])
        headset = SimulatedHeadset(settings.simulator)
        frontend = Fallback(Worn(headset), lambda _: flat, settings.graphics)
        monkeypatch.setattr(display, "frontend", Tap(frontend, watched=False))
        monkeypatch.setattr(display, "simulated", headset)
        display.closing = False
        report = perform(script, headset, display, loaded, settings, Plan())
        assert report["script"]["passed"] == passes, report["script"]["failures"]
        return report

    return run


@pytest.fixture
def vrgame(monkeypatch, tmp_path, capsys):
    """Runs the command here, with no display, and gives its status, output and errors."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)

    def run(*words):
        monkeypatch.setattr(sys, "argv", ["vrgame", *map(str, words)])
        with pytest.raises(SystemExit) as ending:
            cli.main()
        return ending.value.code, *capsys.readouterr()

    return run


def test_the_manuals_example_passes_with_no_display_and_leaves_the_players_files_alone(
    vrgame, home, tmp_path
):
    assert EXAMPLE.read_text() in (ROOT / "docs/simulator.md").read_text()
    home.mkdir()
    (home / "settings.toml").write_text("broken [")
    status, output, errors = vrgame(
        "play", "picket", "--script", EXAMPLE, "--size", "48x40", "--json"
    )
    report = json.loads(output)
    assert (status, report["script"]["expectations"], report["mode"]) == (0, 13, "flat"), errors
    picture = Image.open(tmp_path / "paused.png")
    assert picture.size == (96, 40) and picture.convert("L").getextrema()[1] > 100
    assert [path.name for path in home.iterdir()] == ["settings.toml"]


def test_a_script_flies_the_same_way_each_time_and_as_fast_at_any_rate(act):
    steps = HANDS, "seconds = 0.5\nleft.stick = [0, 1]\nright = { stick = [1, 0], trigger = 1 }"
    first, again = act(*steps), act(*steps)
    assert first == again and first["player"]["shots"] > 0
    for rate in (72, 144):
        other = act(steps[0], f"{steps[1]}\nrate = {rate}")
        assert (other["frames"], other["ticks"]) == (2 + rate // 2, first["ticks"])


def test_the_example_that_grips_the_stick_and_throttle_flies_by_them(act):
    text = (ROOT / "examples/stick.toml").read_text().replace('picture = "stick.png"', "")
    assert act(*text.split("[[step]]")[1:])["script"]["expectations"] == 5


def test_a_pose_glides_over_its_step(act, monkeypatch):
    worn, wear = [], SimulatedHeadset.wear
    monkeypatch.setattr(
        SimulatedHeadset, "wear", lambda self, body: (worn.append(body), wear(self, body))
    )
    act("rate = 40\nseconds = 0.1\nhead.position = [0.4, 0, 0]\nleft.position = [0.24, 0, 0]")
    assert [body.head.position[0] for body in worn] == pytest.approx([0, 0.1, 0.2, 0.3, 0.4])
    hand = [body.limbs[Handedness.LEFT].aim.position[0] for body in worn]
    assert hand == pytest.approx([-0.16, -0.06, 0.04, 0.14, 0.24])


def test_a_head_that_is_lost_keeps_what_is_not_known(act):
    act(
        "seconds = 0.1\nhead = { position = [0.1, 0, 0], rotation = [0, 20, 0] }",
        'fault = "position_lost"\nhead = { position = [0.3, 0, 0], rotation = [0, 30, 0] }\n'
        "expect = { head_offset = 0.1, head_yaw = 30 }",
        'fault = "tracking_lost"\nhead.rotation = [0, 50, 0]\nexpect.head_yaw = 30',
        'fault = "recentre"\nexpect = { head_yaw = 30, menu = false }',
        'fault = "tracking_back"\nexpect = { head_offset = 0, head_yaw = 0 }',
    )


def test_losing_the_focus_pauses_and_the_trigger_that_brings_it_back_chooses_nothing(act):
    act(
        HANDS,
        'fault = "focus_lost"\nexpect = { menu = "paused", hands = 0, focused = false }',
        'right = { point_at = "Resume", trigger = 1 }',
        'fault = "focus_back"\nseconds = 0.1\nexpect = { menu = true, hands = 2 }',
        "right.trigger = 0",
        'right.tap = "trigger"\nexpect.menu = false',
    )


def test_a_controller_that_sleeps_stops_firing_and_one_out_of_sight_does_not(act):
    def shots(fault):
        steps = HANDS, "right.trigger = 1", f"seconds = 0.6\nright.{fault} = false"
        return act(*steps)["player"]["shots"]

    assert shots("seen") > shots("awake") + 1


@pytest.mark.parametrize(("jump", "most"), [(10, 0.4), (-10, 0.12)])
def test_the_world_neither_races_nor_runs_back_when_time_jumps(act, jump, most):
    act(
        "seconds = 0.1",
        f"jump = {jump}\nexpect.seconds = {{ at_least = {most - 0.07}, at_most = {most} }}",
    )


def test_keys_resume_and_fly_after_the_runtime_has_gone(act):
    act(
        'fault = "runtime_gone"\nexpect = { mode = "flat", menu = "Paused" }',
        'tap = "escape"\nexpect.menu = false',
        'keys = ["w"]\nseconds = 0.5\nexpect.flown.at_least = 1',
    )


def test_eyes_and_a_bare_fingertip_work_the_menu(act):
    act(
        'tap = "escape"',
        "eyes.rotation = [40, 0, 0]",
        'eyes.look_at = "Resume"',
        "seconds = 1\nexpect.menu = false",
        'tap = "escape"\nright.awake = true',
        'seconds = 0.4\nright.touch = "Options"\nexpect.menu = "Options"',
        overrides=["simulator.headset=quest-pro-hands", "comfort.seat_height=0.1"],
    )


def test_the_options_change_the_headset_and_its_rate_while_it_runs(act, display):
    labels = "Options", "Graphics", "Simulator", "Headset"
    clicks = [f'right = {{ point_at = "{label}", tap = "trigger" }}' for label in labels]
    act(f'{HANDS}\ntap = "escape"', *clicks, 'tap = "down"', 'tap = "right"')
    assert (display.simulated.profile.title, display.simulated.rate) == ("Quest Pro", 72)
    assert display.frontend.frame.hands[0].grasp.name == "BARE"


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_simulators_page_is_easy_to_read_and_reach(play, language):
    game = play(FAR_OFF, f"interface.language={language}", "interface.text_size=1.2").game
    game.menu.show(lambda: simulator_page(game))
    assert faults_of(Crawler(game.menu).crawl()) == []


def test_each_unmet_expectation_is_named_by_its_line_and_fails_the_run(act, capsys):
    report = act(
        "expect = { menu = false, shots = { at_least = 1 } }",
        'expect.menu = "Paused"',
        'tap = "escape"',
        'right.point_at = "Resum"',
        "expect.menu = true",
        passes=False,
    )
    assert tell(report, json=False) == 1
    assert [line.split("test.toml")[1] for line in capsys.readouterr().err.splitlines()[1:]] == [
        ":3: step[1].expect.shots: expected at least 1, got 0",
        ":5: step[2].expect.menu: expected 'Paused', got false",
        ":8: step[4]: unknown widget 'Resum'; did you mean 'Resume'?",
    ]


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ('fault = "focus lost"', ":3: step[1].fault: unknown value 'focus lost'; did you mean"),
        ("right.triger = 1", "step[1].right.triger: unknown key 'triger'; did you mean 'trigger'?"),
        ("seconds = nan", ":3: step[1].seconds: expected a finite number"),
        ("seconds = 3000\n[[step]]\nseconds = 601", "longer than the limit of 3600 s"),
        ("head.position = [0, 160, 0]", "step[1].head.position[2]: expected a number <= 10"),
        ('left = { position = [0, 0, 0], touch = "Back" }', "either 'position' or 'touch'"),
        ('picture = "../up.png"', "ends in .png, with no folder"),
        ("expect.shots = {}", "give 'at_least', 'at_most' or both"),
        ("expect = {}", "step[1].expect: expects nothing"),
        ('[settings]\nsimulator.headset = "indx"', "did you mean 'index'?"),
    ],
)
def test_check_names_what_is_wrong_with_a_script(written, step, message):
    assert check(written("seconds = 1")) == "script"
    with pytest.raises(BadInputError) as refusal:
        check(written(step))
    assert message in str(refusal.value) and "\n" not in str(refusal.value)


def test_a_script_that_cannot_be_played_is_refused_before_anything_opens(vrgame, written):
    later = written("seconds = 1", head="format = 2")
    assert vrgame("--script", later)[::2] == (
        2,
        f"{later}:1: format: this release reads format 1, not 2\n",
    )
    status, _, errors = vrgame("--script", written("eyes.rotation = [0, 10, 0]"))
    assert status == 2 and ":3: step[1].eyes: quest-3 has no eye tracking" in errors
    assert "python -m lab" in vrgame("--script", EXAMPLE, "--mode", "vr")[2]
