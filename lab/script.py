"""Plays a simulator's script on Monado: `python -m lab --script FILE [-- LEVEL OPTION...]`."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from cyclopts import App

from lab.installation import find_monado
from lab.monado import SERVICE_VARIABLE, recentre
from lab.waiting import running
from lab.wearer import Wearer
from vrgame.app.arguments import Json, Overrides, Seed
from vrgame.app.cli import telling_failures
from vrgame.app.display import Display
from vrgame.app.plan import Plan
from vrgame.app.scripting.running import perform, stranger, tell
from vrgame.app.scripting.script import Lack, Script, load_script
from vrgame.app.scripting.tap import Tap
from vrgame.content.level import load_level
from vrgame.content.settings import overridden
from vrgame.errors import UnavailableError
from vrgame.frontend.controllers import AIM_FROM_GRIP, Control
from vrgame.frontend.interface import Mode
from vrgame.frontend.launch import open_frontend
from vrgame.frontend.simulator.body import Body
from vrgame.frontend.simulator.headset import Fault
from vrgame.maths.pose import Pose

FAULTS = (Fault.FOCUS_LOST, Fault.FOCUS_BACK, Fault.RECENTRE, Fault.RUNTIME_GONE)
"""Those that Monado can be made to have."""
_STAGE_FROM_ROOM = Pose((0.0, 1.6, 0.0))
_MIRROR = (320, 180)
_INDEX = {
    Control.TRIGGER: "trigger",
    Control.GRIP: "squeeze",
    Control.STICK_CLICK: "stick_click",
    Control.PRIMARY: "a",
    Control.SECONDARY: "b",
}


class RemoteHeadset:
    def __init__(self, wearer: Wearer) -> None:
        self.lag, self.rate = 3, 0
        self._wearer = wearer
        self._worn: Body | None = None
        self._gone = False
        self._rival = ExitStack()

    def wear(self, body: Body) -> None:
        if self._gone or body == self._worn:
            return
        self._worn = body
        with self._wearer.at_once():
            self._wearer.move_head(_STAGE_FROM_ROOM @ body.head)
            for which, limb in body.limbs.items():
                # Its controllers have one pose for both the ray and the grip.
                pose = limb.aim if limb.pointing else limb.aim @ AIM_FROM_GRIP
                self._wearer.move_hand(which, _STAGE_FROM_ROOM @ pose)
                values = {name: limb.values.get(control, 0.0) for control, name in _INDEX.items()}
                x, y = limb.stick
                self._wearer.work(which, stick_x=x, stick_y=y, **values)
                self._wearer.work(which, awake=limb.awake, joints=False)

    def suffer(self, fault: Fault) -> None:
        if self._gone:
            return
        if fault is Fault.FOCUS_LOST:
            self._start_rival()
        elif fault is Fault.FOCUS_BACK:
            self._rival.close()
        elif fault is Fault.RECENTRE:
            recentre(find_monado(), dict(os.environ))
        else:
            self._gone = True
            with suppress(ProcessLookupError):
                os.kill(int(os.environ[SERVICE_VARIABLE]), signal.SIGKILL)

    def close(self) -> None:
        self._rival.close()

    def _start_rival(self) -> None:
        """Monado gives the focus to the program that was started last."""
        command = [*find_monado().launcher, sys.executable, "-m", "lab.rival"]
        rival = self._rival.enter_context(running(command, stdout=subprocess.PIPE))
        if not (rival.stdout and rival.stdout.readline()):
            raise UnavailableError("a second program could not take Monado's focus")


def lacks(script: Script) -> Iterator[Lack]:
    for index, step in enumerate(script.step):
        if step.fault and step.fault not in FAULTS:
            yield index, ("fault",), f"Monado cannot produce {step.fault.value!r}"
        for key in ("eyes", "jump", "rate"):
            if getattr(step, key) is not None:
                yield index, (key,), f"Monado cannot produce {key!r}"
        for key, move in (("left", step.left), ("right", step.right)):
            if move and move.seen is False:
                yield index, (key, "seen"), "Monado cannot hide a controller from its cameras"


def play(
    file: Path,
    level: str | None = None,
    /,
    *,
    seed: Seed = 0,
    json: Json = False,
    overrides: Overrides = (),
) -> None:
    """Play a script on Monado, in a level or else from the main menu."""
    script, loaded = load_script(file), load_level(level) if level else None
    script.refuse(lacks(script.script))
    settings = overridden(script.script.settings, overrides)
    with stranger(), Wearer() as wearer, closing(RemoteHeadset(wearer)) as headset:
        headset.wear(Body.at_rest())
        tap = Tap(open_frontend(Mode.VR, settings.graphics, _MIRROR), watched=True)
        with closing(Display(tap, settings)) as display:
            report = perform(script, headset, display, loaded, settings, Plan(seed=seed))
    sys.exit(tell(report, json))


if __name__ == "__main__":
    app = App(name="python -m lab --script", default_command=play)
    with telling_failures():
        app(exit_on_error=False, print_error=False)
