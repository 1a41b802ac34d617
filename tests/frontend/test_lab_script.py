"""The simulator's scripts, on Monado."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from lab.script import lacks
from vrgame.app.scripting.script import Script
from vrgame.content import reading

ROOT = Path(__file__).parents[2]


@pytest.mark.window
@pytest.mark.monado
def test_the_manuals_example_passes_on_monado(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    lab = [sys.executable, "-m", "lab", "--scale", "10", "--validate"]
    command = [*lab, "--script", ROOT / "examples/pause.toml", "--", "picket", "--json"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["script"]["expectations"] == 13
    assert "XR_ERROR" in done.stderr.partition("the OpenXR runtime was lost")[2]
    assert Image.open(tmp_path / "paused.png").convert("L").getextrema()[1] > 100


def test_what_monado_cannot_produce_is_named():
    steps = 'fault = "recentre"', 'fault = "tracking_lost"', "jump = 10", "left.seen = false"
    script = reading.parse("\n[[step]]\n".join(["format = 1", *steps]), Script, "test")
    assert list(lacks(script)) == [
        (1, ("fault",), "Monado cannot produce 'tracking_lost'"),
        (2, ("jump",), "Monado cannot produce 'jump'"),
        (3, ("left", "seen"), "Monado cannot hide a controller from its cameras"),
    ]
