"""What the coach and the guide say of the controls. A hand on one has no grip button to spare."""

from vrgame.content.language import marked as _
from vrgame.modes.coach import Lesson

ON_STICK = {
    Lesson.STEER: _("Tilt your wrist to steer"),
    Lesson.TARGET: _("Press TARGET, below the dashboard"),
    Lesson.SUBSYSTEM: _("Touch the target's hologram to pick a part"),
}
ON_THROTTLE = {
    Lesson.THRUST: _("Push the throttle forward"),
    Lesson.BOOST: _("Push the throttle through its gate to boost"),
    Lesson.DECOY: _("Press DECOY, below the dashboard"),
    Lesson.POWER: _("Turn the dial to divert power"),
    Lesson.WINGMEN: "",
}
WORDS = {
    (True, False): ON_STICK,
    (False, True): ON_THROTTLE,
    (True, True): ON_STICK | ON_THROTTLE,
}
"""By whether the stick is held, and the throttle."""
GUIDE = (
    (_("Stick, throttle"), _("Reach and grip")),
    (_("Steer"), _("Tilt your wrist")),
    (_("Fire"), _("Its trigger")),
    (_("Speed"), _("Push the throttle")),
    (_("Switches"), _("A fingertip")),
    (_("Side panels"), _("Look at a tag")),
)
