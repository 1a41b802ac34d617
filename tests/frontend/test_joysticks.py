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
