"""Real devices, which come and go."""

import os
import subprocess
import sys
import time
from contextlib import closing

from tests.sound.listening import bank
from vrgame import folders
from vrgame.content import settings
from vrgame.content.settings import Headphones
from vrgame.sound.device import Wiring, open_device
from vrgame.sound.outlet import Outlet
from vrgame.sound.speaker import Speaker


def test_sound_starts_when_a_device_turns_up_and_again_when_a_lost_one_comes_back(tmp_path):
    socket, configuration = tmp_path / "socket", tmp_path / "alsoft.conf"
    configuration.write_text(f"[wave]\nfile = {socket / 'pipe'}\n")
    played = subprocess.run(
        [sys.executable, "-m", "tests.sound.unplugging", socket],
        env=os.environ | {"ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": str(configuration)},
        cwd=folders.PACKAGE.parent,
        capture_output=True,
        text=True,
    )
    steps = ["silent True", *["heard True", "lost True"] * 2]
    assert played.stdout.splitlines() == steps, played.stderr
    assert [line.startswith("Playing without") for line in played.stderr.splitlines()] == [True] * 3


def test_a_change_of_settings_rewires_the_device_and_keeps_its_speaker():
    chosen = settings.Sound(device="Unplugged")
    with closing(Outlet(open_device, lambda d: Speaker(d, bank()), chosen, True)) as outlet:
        (name,), speaker = outlet.devices, outlet.speaker
        assert outlet.device.name == name
        outlet.apply(settings.Sound(device=name, mono=True, headphones=Headphones.OFF))
        for _ in range(1000):
            if outlet.device.wiring.mono:
                break
            time.sleep(0.01)
        assert outlet.device.wiring == Wiring(name, mono=True, binaural=False)
        assert outlet.speaker is speaker
        assert outlet.device.connected
