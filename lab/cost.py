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
_FEEDBACK = Feedback(capture_mouse=True, track_eyes=True, track_hands=True)


def _frame_seconds(frontend: Frontend) -> float:
    start = time.thread_time()
    frontend.begin_frame()
    frontend.surface()
    frontend.end_frame(_FEEDBACK)
    return time.thread_time() - start


_CASES = (
    ("flat", Mode.FLAT, True),
    ("sim", Mode.SIM, True),
    ("vr, two controllers", Mode.VR, True),
    ("vr, two bare hands", Mode.VR, False),
)

with Wearer() as wearer:
    for name, mode, awake in _CASES:
        for hand in Handedness:
            wearer.work(hand, awake=awake, joints=not awake)
        with closing(open_frontend(mode, Graphics(), _WINDOW)) as opened:
            median = statistics.median(_frame_seconds(opened) for _ in range(_FRAMES))
        print(f"{name}: {median * 1000:.2f} ms")
