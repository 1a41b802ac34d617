"""The Controls page's sheets for driving with no bindings."""

from vrgame.content.language import marked as _

AT_THE_WHEEL = (
    (_("Hold the wheel"), _("Grip its rim")),
    (_("Steer"), _("One hand or both")),
    (_("Accelerate"), _("Right trigger")),
    (_("Brake, reverse"), _("Left trigger")),
)
BY_GAZE = (
    (_("Drive", "rover"), _("Look at a speed")),
    (_("Steer"), _("Turn your head")),
    (_("Get out"), _("Look at Get out")),
)
