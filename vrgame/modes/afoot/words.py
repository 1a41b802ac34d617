"""What the coach and the guide say of being on foot, where no binding says it."""

from vrgame.content.language import marked as _
from vrgame.modes.coach import Lesson

BY_GAZE = {
    Lesson.WALK: _("Look down at your feet to walk, and again to stop"),
    Lesson.TURN: _("To turn round, look at an arrow below"),
}
BY_TELEPORT = _("Push {control} to aim, and let go to be there")
TO_THE_RAMP = _("The ramp's button is in the cargo bay")
IN_A_WALL = _("Step back")
GUIDE = (
    (_("Walk, stop"), _("Look at your feet")),
    (_("Steer"), _("Your head")),
    (_("Turn round"), _("Arrows below")),
    (_("Buttons"), _("Rest your gaze")),
    (_("Pause"), _("By the arrows")),
)
