"""The `vrgame` command, run as a user runs it."""

import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import soundfile
from PIL import Image

ROOT = Path(__file__).parents[2]
LEVEL = """\
format = 1
title = "Duel"

[[group]]
name = "raiders"
ship = "raider"
count = 1
position = [0, 0, -2500]

[[objective]]
destroy = "raiders"
"""


@pytest.fixture
def vrgame(tmp_path):
    """Runs the command in an empty folder, with no display."""

    def run(*arguments, status=0):
        environment = {k: v for k, v in os.environ.items() if "DISPLAY" not in k}
        done = subprocess.run(
            [sys.executable, "-m", "vrgame", *map(str, arguments)],
            cwd=tmp_path,
            env=environment | {"PYTHONPATH": str(ROOT)},
            capture_output=True,
            text=True,
            timeout=900,
        )
        assert done.returncode == status, done.stderr
        assert "Traceback" not in done.stderr
        return done

    (tmp_path / "duel.toml").write_text(LEVEL)
    return run


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("count", "cuont", ":7: group[1].cuont: unknown key 'cuont'; did you mean 'count'?"),
        ('"raider"', '"rader"', ":6: group[1].ship: unknown ship 'rader'; did you mean 'raider'?"),
        ("-2500", "nan", ":8: group[1].position[3]: expected a finite number, got nan"),
        ("count = 1", "count = -4", ":7: group[1].count: expected a whole number >= 1, got -4"),
        ("count = 1", "count = 1_000_000_000", ":7: group[1].count: expected a whole number <="),
        (
            '"raider"',
            "raider",
            ": Invalid value (at line 6, column 8): 'ship = raider'; text needs",
        ),
    ],
)
def test_a_faulty_level_gets_one_line_with_file_place_and_cause(
    vrgame, tmp_path, right, wrong, message
):
    (tmp_path / "bad.toml").write_text(LEVEL.replace(right, wrong))
    done = vrgame("run", "bad.toml", status=2)
    assert done.stderr.startswith("bad.toml" + message)
    assert done.stderr.count("\n") == 1 and done.stdout == ""


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("run frist-contact", "did you mean 'first-contact'"),
        ("run missing.toml", "missing.toml: No such file"),
        ("run picket --seconds -1", "from 0 to"),
        ("run picket --pilot atuo", "auto"),
        ("run picket --record nowhere/x.rec", "nowhere/x.rec"),
        ("run picket --sound a.mp3", "must end in .wav"),
        ("run picket --sound a.wav --seconds 30000", "at most 21600 s"),
        ("run picket --sound nowhere/a.wav", "cannot be written"),
        ("play picket --set controls.autoaim=1", "did you mean 'auto_aim'"),
        ("shot picket --out a.png --size 100000x5", "from 16 to 8192"),
        ("shot picket --out a.png --view cokpit", "did you mean 'cockpit'"),
        ("shot picket --out a.txt", ".png"),
        ("shot picket --out nowhere/a.png", "cannot be written"),
        ("replay duel.toml", "duel.toml"),
        ("plya picket", "did you mean 'play'"),
        ("picket", "vrgame play picket"),
        ("--mode sim play picket", "comes before"),
    ],
)
def test_a_faulty_command_gets_one_line_and_leaves_no_file(vrgame, tmp_path, arguments, cause):
    done = vrgame(*arguments.split(), status=2)
    assert cause in done.stderr and done.stderr.count("\n") == 1
    assert [path.name for path in tmp_path.iterdir()] == ["duel.toml"]


def test_a_run_writes_its_sound_and_ends_in_the_same_state(vrgame, tmp_path):
    command = "run", "duel.toml", "--seconds", 2, "--json"
    assert vrgame(*command, "--sound", "duel.wav").stdout == vrgame(*command).stdout
    samples, rate = soundfile.read(tmp_path / "duel.wav")
    assert samples.shape == (2 * rate, 2)
    assert 0.01 < np.abs(samples).max() < 1


def test_a_run_is_recorded_and_replays_to_the_same_report(vrgame):
    ran = json.loads(vrgame("run", "duel.toml", "--record", "duel.rec", "--json").stdout)
    assert ran["outcome"] == "won" and ran["ticks"] == round(ran["seconds"] * 60)
    assert ran["ships"]["alive"] == {"friendly": 1, "neutral": 0, "enemy": 0}
    assert json.loads(vrgame("replay", "duel.rec", "--json").stdout) == ran | {"verified": True}


def test_the_chunk_size_changes_the_rebases_but_not_the_world(vrgame):
    arguments = "run", "duel.toml", "--seconds", 10, "--json", "--set"
    near, far = (json.loads(vrgame(*arguments, f"space.chunk_size={m}").stdout) for m in (50, 1e5))
    assert near["rebases"] > 5 and far["rebases"] == 0
    assert near["state_hash"] == far["state_hash"]


def test_a_mod_adds_a_level_and_a_broken_one_hides_no_other(vrgame, home):
    folder = home / "mods" / "мой мод" / "levels"
    folder.mkdir(parents=True)
    (folder / "Duel.toml").write_text(LEVEL)
    (folder / "broken.toml").write_text("format = 1")
    done = vrgame("levels", "--json")
    listed = {level["name"]: level for level in json.loads(done.stdout)["levels"]}
    assert {"first-contact", "duel"} <= set(listed) and "broken.toml" in done.stderr
    assert listed["first-contact"]["kind"] == "mission" and "cockpit" in listed["duel"]["views"]


def test_check_passes_all_shipped_data_and_names_each_faulty_file(vrgame, tmp_path):
    shipped = [f for top in ("assets", "levels", "audio") for f in (ROOT / top).rglob("*.toml")]
    assert vrgame("check", *shipped).stdout.count(": valid ") == len(shipped)
    (tmp_path / "settings.toml").write_text("[controls]\nauto_aim = 7")
    done = vrgame("check", "settings.toml", "duel.toml", "none.toml", status=2)
    assert [line.split(":")[0] for line in done.stderr.splitlines()] == [
        "settings.toml",
        "none.toml",
    ]


def test_a_stereo_shot_has_two_different_eyes_of_the_size_asked_for(vrgame, tmp_path):
    vrgame("shot", "first-contact", "--out", "a.png", "--size", "160x180", "--stereo", "--at", 1)
    picture = np.asarray(Image.open(tmp_path / "a.png")).astype(int)
    assert picture.shape == (180, 320, 3)
    left, right = np.hsplit(picture, 2)
    assert min(left.std(), right.std()) > 20 and np.abs(left - right).mean() > 5


def test_with_no_display_the_game_flies_itself_and_says_where_its_pictures_are(vrgame, tmp_path):
    done = vrgame("--set", "graphics.preset=low")
    folder = tmp_path / "pictures" / "flight-1"
    assert str(folder) in done.stdout and done.stdout.startswith("Won")
    assert [Image.open(path).size for path in folder.iterdir()].count((1600, 800)) >= 5


def test_the_bench_reports_whole_frames_by_phase(vrgame):
    report = json.loads(vrgame("bench", "--seconds", 2, "--json").stdout)
    assert report["frames"] > 100 and report["ships"] > 5 and 20 < report["gl_calls"] < 1000
    assert (
        0 < report["frame_ms"]["median"] <= report["frame_ms"]["p99"] <= report["frame_ms"]["max"]
    )
    assert set(report["phases_ms"]) == {
        *("input", "pilots", "flight", "contact", "weapons"),
        *("scene", "interface", "submission", "sound"),
    }
    assert all(phase["median"] > 0 for phase in report["phases_ms"].values())
    assert report["compiled_in_flight"] == 0 and report["peak_mb"] > 50


def test_the_bench_runs_on_low_which_sends_the_cabins_triangles_each_frame(vrgame):
    said = vrgame("bench", "--seconds", 0.2, "--json", "--set", "graphics.preset=low").stdout
    assert json.loads(said)["frames"] == 12


def test_the_furball_keeps_all_its_ships_in_the_ball_and_firing(vrgame):
    report = json.loads(vrgame("bench", "furball", "--seconds", 2.1, "--json").stdout)
    assert report["ships"] == 2000 and report["radius_m"] < 310 and report["bolts"] > 5000


def test_in_the_wreck_scene_a_cruiser_dies_in_view_and_the_origin_moves(vrgame):
    report = json.loads(vrgame("bench", "wreck", "--seconds", 5, "--json").stdout)
    assert len(report["wrecks_at_s"]) == 1 and report["rebases"] > 2
    assert report["compiled_in_flight"] == 0
    assert (report["collections"] > 0) == (report["longest_collection_ms"] > 0)


def test_the_bench_names_what_got_slower_or_larger(vrgame, tmp_path):
    earlier = json.loads(vrgame("bench", "--seconds", 0.2, "--json").stdout)
    earlier["gl_calls"] -= 1
    earlier["peak_mb"], earlier["warm_start_s"] = 1, 1e6
    (tmp_path / "earlier.json").write_text(json.dumps(earlier))
    said = vrgame("bench", "--seconds", 0.2, "--against", "earlier.json").stdout
    assert "worse: GL" in said and "worse: memory: 1 ->" in said and "worse: warm" not in said
    refused = vrgame("bench", "picket", "--against", "earlier.json", status=2).stderr
    assert "earlier.json: unknown scene 'picket'" in refused
    assert "not a report" in vrgame("bench", "--against", "duel.toml", status=2).stderr
