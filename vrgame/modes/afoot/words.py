"""What the coach and the guide say of being on foot, where no binding says it."""

from vrgame.content.language import marked as _
from vrgame.modes.coach import Lesson

BY_GAZE = {
    Lesson.WALK: _("Look down at your feet to walk, and again to stop"),
    Lesson.TURN: _("To turn round, look at an arrow below"),
}
BY_TELEPORT = _("Push {control} to aim, and let go to be there")
DIRECTIONS = {
    Lesson.RAMP: _("The ramp's button is at the back of the ship"),
    Lesson.DISEMBARK: _("Walk down the ramp, at the back of the ship"),
    Lesson.SEEK: _("Walk to the mark"),
    Lesson.RETURN: _("Go back aboard your ship"),
    Lesson.SIT: _("Go forward to the pilot's seat"),
    Lesson.SCAN: _("Scan from the pilot's seat"),
    Lesson.COURSE: _("Choose your goal on the chart table's map"),
}
"""For when there is no control to name."""
IN_A_WALL = _("Step back")
GUIDE = (
    (_("Walk, stop"), _("Look at your feet")),
    (_("Steer"), _("Your head")),
    (_("Turn round"), _("Arrows below")),
    (_("Buttons"), _("Rest your gaze")),
    (_("Pause"), _("By the arrows")),
)
