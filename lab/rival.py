"""A second OpenXR program, which takes the headset's focus, says so, and keeps it."""

from contextlib import closing

from vrgame.content.settings import Graphics
from vrgame.frame.feedback import Feedback
from vrgame.frontend.interface import Mode
from vrgame.frontend.launch import open_frontend

with closing(open_frontend(Mode.VR, Graphics(), (64, 36))) as frontend:
    told = False
    while frontend.mode is Mode.VR:
        if frontend.begin_frame().focused and not told:
            told = True
            print("focused", flush=True)
        frontend.end_frame(Feedback())
