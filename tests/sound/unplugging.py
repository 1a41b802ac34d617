"""Plays a hum while its device comes, goes and comes back, and prints each step that is heard.

The device is OpenAL's own file writer, writing to a pipe. It cannot be opened while the pipe's
folder is missing, and it is lost when the pipe is closed.
"""

import os
import sys
import time
from contextlib import closing, suppress
from pathlib import Path

from tests.sound.listening import AHEAD, FRAME, NOISE, bank, clip, cue, flight
from vrgame.content import settings
from vrgame.frame.sound import Sound
from vrgame.sound import outlet
from vrgame.sound.device import open_device
from vrgame.sound.speaker import Speaker


def main(socket):
    def play_until(done):
        for _ in range(3000):
            out.play(flight(cue(Sound.ENGINE, holder=1)), AHEAD, FRAME)
            time.sleep(0.01)
            if done():
                return True
        return False

    def humming():
        with suppress(BlockingIOError):
            return len(set(os.read(pipe, 1 << 16))) > 200  # Silence is all zeros.

    outlet.PATIENCE, plug = 0.02, socket.with_name("plug")
    plug.mkdir()
    os.mkfifo(plug / "pipe")
    clips, chosen = bank(ENGINE=clip(NOISE)), settings.Sound(device="One that was left at work")
    with closing(outlet.Outlet(open_device, lambda d: Speaker(d, clips), chosen, False)) as out:
        print("silent", not out.sounding)
        for _ in range(2):
            pipe = os.open(plug / "pipe", os.O_RDONLY | os.O_NONBLOCK)
            plug.rename(socket)
            print("heard", play_until(humming))
            socket.rename(plug)
            os.close(pipe)
            print("lost", play_until(lambda: not out.sounding))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
