import os
import subprocess
import sys

STARTING = """
import signal, sys, time
from vrgame.frame.input import FrameInput
from vrgame.frontend.joysticks.hub import Hub

hub = Hub()
assert "pygame" not in sys.modules
while hub._sdl is None:
    hub.add_to(FrameInput(time=time.monotonic(), views=()))
    time.sleep(0.02)
assert sys.modules["pygame"].mixer.get_init() is None
signal.raise_signal(signal.SIGTERM)
"""


def test_sdl_starts_late_and_silently_and_takes_neither_the_sound_nor_the_signals():
    run = subprocess.run([sys.executable, "-c", STARTING], capture_output=True, timeout=60)
    assert (run.returncode, run.stdout, run.stderr) == (-15, b"", b"")


BESIDE_NUMPY = """
import os, threading
import numpy as np
from vrgame.frontend.joysticks.sdl import Sdl

def multiply(square=np.ones((300, 300))):
    while True:
        square @ square

threading.Thread(target=multiply, daemon=True).start()
Sdl()
os._exit(0)
"""


def test_sdl_starts_while_loading_is_busy_in_numpy_on_a_desktop_with_no_session_bus():
    desktop = {key: value for key, value in os.environ.items() if "DBUS" not in key}
    command = [sys.executable, "-c", BESIDE_NUMPY]
    subprocess.run(command, env=desktop | {"DISPLAY": ":77"}, timeout=60, check=True)
