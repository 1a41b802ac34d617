"""`python -m lab --scale 10 -- -m lab.cost` prints the CPU time of each frontend's frame.

Nothing is drawn and the window is tiny, so that a software rasteriser adds little.
"""

import statistics
import time
from contextlib import closing

from lab.wearer import Wearer
from vrgame.content.settings import Graphics
from vrgame.frame.feedback import Feedback
from vrgame.frame.input import Handedness
from vrgame.frontend.interface import Frontend, Mode
from vrgame.frontend.launch import open_frontend

_FRAMES = 300
_WINDOW = (64, 36)


def _frame_seconds(frontend: Frontend) -> float:
    start = time.thread_time()
    frontend.begin_frame()
    frontend.surface()
    frontend.end_frame(Feedback(capture_mouse=True))
    return time.thread_time() - start


with Wearer() as wearer:
    for hand in Handedness:
        wearer.work(hand, awake=True)
    for mode in (Mode.FLAT, Mode.SIM, Mode.VR):
        with closing(open_frontend(mode, Graphics(), _WINDOW)) as opened:
            median = statistics.median(_frame_seconds(opened) for _ in range(_FRAMES))
        print(f"{mode}: {median * 1000:.2f} ms")
