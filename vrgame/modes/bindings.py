"""The table of actions: all that a key, button or axis can be bound to in the pilot's seat."""

from enum import Enum, auto
from typing import NamedTuple

from vrgame.content.language import marked as _
from vrgame.frame.commands import Aid, Bus, Duty, Pick, Store


class Cycle(Enum):
    """A controller has too few buttons to give each choice its own."""

    POWER = auto()
    ORDERS = auto()


class Switch(Enum):
    """The game acts on it, and not the ship, so it is no command."""

    HEADLIGHTS = auto()
    CAMERA = auto()
    STABILISERS = auto()


Order = Pick | Aid | Store | Bus | Duty | Cycle
Press = Order | Switch


class Action(NamedTuple):
    label: str
    press: Press | None = None
    """What each press asks for. An action without one counts for as long as it is held."""
    ends: tuple[str, str] | None = None
    """Of an analogue action: its negative way and its positive."""


ACTIONS = {
    "pitch": Action(_("Pitch"), ends=(_("Nose down"), _("Nose up"))),
    "yaw": Action(_("Yaw"), ends=(_("Turn left"), _("Turn right"))),
    "roll": Action(_("Roll"), ends=(_("Roll left"), _("Roll right"))),
    "thrust": Action(_("Thrust"), ends=(_("Fly back"), _("Fly forward"))),
    "strafe": Action(_("Slide"), ends=(_("Slide left"), _("Slide right"))),
    "rise": Action(_("Sink, rise"), ends=(_("Sink"), _("Rise"))),
    "throttle": Action(_("Throttle"), ends=(_("Less throttle"), _("More throttle"))),
    "boost": Action(_("Boost")),
    "fire": Action(_("Fire")),
    "missile": Action(_("Missile"), Store.WARHEAD),
    "decoy": Action(_("Decoy"), Store.DECOY),
    "drift": Action(_("Drift"), Aid.DRIFT),
    "target_ahead": Action(_("Target ahead"), Pick.AHEAD),
    "nearest_enemy": Action(_("Nearest enemy"), Pick.NEAREST_ENEMY),
    "attacker": Action(_("My attacker"), Pick.ATTACKER),
    "subsystem": Action(_("Subsystem"), Pick.NEXT_SUBSYSTEM),
    "objective": Action(_("Objective"), Pick.OBJECTIVE),
    "hold_throttle": Action(_("Hold throttle"), Aid.HOLD_THROTTLE),
    "match_speed": Action(_("Match speed"), Aid.MATCH_SPEED),
    "power_engines": Action(_("Power: engines"), Bus.ENGINES),
    "power_weapons": Action(_("Power: guns"), Bus.WEAPONS),
    "power_shields": Action(_("Power: shields"), Bus.SHIELDS),
    "power_even": Action(_("Even power"), Bus.BALANCED),
    "next_power": Action(_("Power"), Cycle.POWER),
    "order_attack": Action(_("Order: attack"), Duty.ATTACK_MY_TARGET),
    "order_cover": Action(_("Order: cover"), Duty.COVER_ME),
    "order_form_up": Action(_("Order: form up"), Duty.FORM_UP),
    "next_order": Action(_("Wingmen"), Cycle.ORDERS),
    "headlights": Action(_("Headlights"), Switch.HEADLIGHTS),
    "stabilisers": Action(_("Stabilisers"), Switch.STABILISERS),
    "camera": Action(_("Camera"), Switch.CAMERA),
    "look_across": Action(_("Look across"), ends=(_("Look left"), _("Look right"))),
    "look_up": Action(_("Look up, down"), ends=(_("Look down"), _("Look up"))),
    "pause": Action(_("Pause")),
}
"""By their keys in `bindings.toml`."""
