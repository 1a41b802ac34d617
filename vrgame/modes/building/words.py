"""The names and figures that the tools show."""

import math

from vrgame.content.language import marked as _
from vrgame.content.language import tr
from vrgame.content.workshop.stock import Cut, Gear, Joint
from vrgame.ui.workshop.measures import measure

JOINTS = {
    Joint.FIXED: _("Fixed", "attachment"),
    Joint.ROTARY: _("Rotary"),
    Joint.LINEAR: _("Linear"),
    Joint.BOTH: _("Rotary and linear"),
    Joint.BALL: _("Ball", "attachment"),
}
SELECT_FIRST = _("Point at a part, or select one")
POINT_FIRST = _("Point at a part")


def joint_text(joint: int, locked: bool = False) -> str:
    name = tr(JOINTS[Joint(joint)])
    return tr("{joint}, locked").format(joint=name) if locked else name


def ratio_text(one: Gear, other: Gear) -> str:
    if Cut.RACK in (one.cut, other.cut):
        pinion = other if one.cut is Cut.RACK else one
        travel = measure(math.pi * pinion.teeth * pinion.module, "m")
        return tr("{length} a turn").format(length=travel)
    ratio = max(one.teeth, other.teeth) / min(one.teeth, other.teeth)
    return f"{measure(ratio)} : 1"
