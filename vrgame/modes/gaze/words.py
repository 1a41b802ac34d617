"""What the coach and the guide say of flying by gaze. An empty hint skips its lesson."""

from vrgame.content.language import marked as _
from vrgame.modes.coach import Lesson

ON_THE_PANEL = {
    **dict.fromkeys(
        (Lesson.MAP, Lesson.COURSE), _("Look at the Ship tag, on your left, for the map")
    ),
    Lesson.AUTOPILOT: _("The autopilot is on the Ship panel"),
    Lesson.SCAN: _("Look at the Ship tag, on your left, to scan"),
    Lesson.GEAR: _("Lower the gear from the Ship panel"),
    **dict.fromkeys((Lesson.STAND, Lesson.LEAVE), _("Stand up from the Ship panel")),
}
"""Also for one whose controller has too few buttons."""
HINTS = dict.fromkeys(Lesson, "") | {
    Lesson.DECOY: _("Decoys are on the Systems panel"),
    Lesson.THRUST: _("Choose your speed under the radar"),
    Lesson.STEER: _("Turn your head to steer"),
    Lesson.TARGET: _("Rest the crosshair on an enemy"),
    Lesson.FIRE: _("Look at the ring, and the guns fire"),
    Lesson.WARHEAD: _("Missiles are on the Systems panel"),
    Lesson.POWER: _("Look at the Power tag to shift power"),
    Lesson.WINGMEN: _("Look at the Orders tag to lead your wingmen"),
}
GUIDE = (
    (_("Steer"), _("Your head")),
    (_("Speed"), _("Under the radar")),
    (_("Target"), _("Rest the crosshair")),
    (_("Fire"), _("Look at the ring")),
    (_("Pause"), _("Systems panel")),
    (_("The rest"), _("Side panels")),
)
