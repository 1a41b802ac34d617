"""Leads a newcomer, a line at a time, to a first machine that turns."""

import numpy as np

from vrgame.content.language import marked as _
from vrgame.content.language import tr
from vrgame.content.workshop.stock import Job, Joint
from vrgame.modes.building.bench import Bench
from vrgame.modes.building.naming import Naming

OWN_WAY = 12
"""Parts. Whoever has more needs no leading."""
FAREWELL = 14.0
TURNING = 0.1
"""Radians a second."""

_TAKE = {
    "plate": _("Open Parts{key} and take a plate, to build on"),
    "battery": _("Now take a battery from Parts{key}, under Power"),
    "motor": _("Take a motor from Parts{key}, under Power"),
    "wheel": _("Take a gear from Parts{key}, under Gears"),
}
_PLACE = {
    "plate": _("Point at the floor, and place it{key}"),
    "battery": _("Place it on the plate{key}: parts that touch are joined"),
    "motor": _("Place it on the plate too{key}"),
    "wheel": _("Point at the motor's shaft, on its top, and place it{key}"),
}
_EMPTY = _("Put away what is in your hand{key}")
_DRIVE = _("Open the motor's terminal{key} and choose Always on")
_UNFREEZE = _("It is frozen. Point at it and unfreeze it{key}")
_DONE = _("It turns! Blueprints has more machines, and kits that show how each is built")


class Tutor:
    def __init__(self, bench: Bench, naming: Naming) -> None:
        self._bench, self._naming = bench, naming
        self._done: float | None = None
        self._lacks: tuple[int, str] = -1, ""

    def advice(self, in_hand: Job | None) -> str:
        """`in_hand` is the job of the part that the builder holds."""
        bench = self._bench
        if self._done is not None:
            return tr(_DONE) if bench.clock < self._done else ""
        if self._lacks[0] != bench.editor.revision:
            self._lacks = bench.editor.revision, self._lacking()
        if (lacks := self._lacks[1]) in _TAKE:
            suits = in_hand in _SUITS[lacks]
            return (
                self._line(_PLACE[lacks], "tool")
                if suits
                else self._line(_TAKE[lacks], "tool_panel")
            )
        if self._is_turning():
            self._done = bench.clock + FAREWELL
        if in_hand is not None:
            return self._line(_EMPTY, "tool_other")
        if lacks == "signal":
            return self._line(_DRIVE, "terminal")
        return self._line(_UNFREEZE, "freeze") if lacks == "thaw" else ""

    def _line(self, text: str, action: str) -> str:
        control = self._naming(action)
        return tr(text).format(key=control and f" ({control})")

    def _lacking(self) -> str:
        design = self._bench.editor.design
        rows = design.rows
        if len(rows) > OWN_WAY:
            self._done = 0.0
            return ""
        if not len(rows):
            return "plate"
        jobs, of = self._bench.catalogue.jobs[design.parts["stock"][rows]], design.construction_of
        if not len(batteries := rows[jobs == Job.BATTERY]):
            return "battery"
        if not len(motors := rows[(jobs == Job.MOTOR) & np.isin(of[rows], of[batteries])]):
            return "motor"
        shafts = design.attachments["parts"][design.attachments["joint"] == Joint.ROTARY]
        if not len(motors := motors[np.isin(motors, shafts)]):
            return "wheel"
        each = design.parts[motors]
        is_told = each["idle"].any() or np.isin(motors, design.links["target"]).any()
        if not (is_told or any(each["plus"]) or any(each["minus"])):
            return "signal"
        return "thaw" if each["frozen"].all() else ""

    def _is_turning(self) -> bool:
        return bool((abs(self._bench.works.gauges["rate"]) > TURNING).any())


_SUITS = {
    "plate": set(Job),
    "battery": {Job.BATTERY},
    "motor": {Job.MOTOR},
    "wheel": {Job.WHEEL, Job.NONE, Job.AXLE, Job.DRUM},
}
