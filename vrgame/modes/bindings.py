"""The table of actions: all that a key, button or axis can be bound to."""

from enum import Enum, Flag, auto
from typing import NamedTuple

from vrgame.content.language import marked as _
from vrgame.frame.commands import Aid, Bus, Device, Duty, Pick, Store


class Context(Flag):
    """When an action is live. Two that are never live together can share a control."""

    BATTLE = auto()
    VOYAGE = auto()
    FOOT = auto()
    BUILD = auto()
    DRIVE = auto()
    """In a construction's seat, on the ground."""
    TAXI = auto()
    """The same, if it has thrusters too."""


FLIGHT = Context.BATTLE | Context.VOYAGE
_ROLLING = Context.DRIVE | Context.TAXI
_EXPEDITION = Context.VOYAGE | Context.FOOT
_WALKING = Context.FOOT | Context.BUILD


class Cycle(Enum):
    """A controller has too few buttons to give each choice its own."""

    POWER = auto()
    ORDERS = auto()


class Switch(Enum):
    """The game acts on it, and not the ship, so it is no command."""

    HEADLIGHTS = auto()
    CAMERA = auto()
    STABILISERS = auto()
    MAP = auto()
    OPTIONS = auto()
    CHASE = auto()
    """What `CAMERA` is in a construction's seat."""


Order = Pick | Aid | Store | Bus | Duty | Cycle | Device
Press = Order | Switch


class Action(NamedTuple):
    label: str
    press: Press | None = None
    """What each press asks for. An action without one counts for as long as it is held."""
    ends: tuple[str, str] | None = None
    """Of an analogue action: its negative way and its positive."""
    context: Context = Context.BATTLE
    graded: bool = False
    """It is held, and by a pedal more or less hard."""


_SEATED = {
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
}
_VOYAGE = {
    "warp": Action(_("Warp"), Device.WARP),
    "autopilot": Action(_("Autopilot"), Device.AUTOPILOT),
    "gear": Action(_("Landing gear"), Device.GEAR),
    "ramp": Action(_("Ramp"), Device.RAMP),
    "scan": Action(_("Scan"), Device.SCANNER),
    "stand_up": Action(_("Stand up"), Device.SEAT),
}
_ANYWHERE_ABOARD = {
    "map": Action(_("Map"), Switch.MAP),
    "time_faster": Action(_("Time faster"), Device.FASTER),
    "time_slower": Action(_("Time slower"), Device.SLOWER),
}
_ON_FOOT = {
    "walk": Action(_("Walk"), ends=(_("Step back"), _("Step forward"))),
    "sidestep": Action(_("Sidestep"), ends=(_("Step left"), _("Step right"))),
    "turn": Action(_("Turn on foot"), ends=(_("Turn left"), _("Turn right"))),
    "tilt": Action(_("Look on foot"), ends=(_("Look down"), _("Look up"))),
    "sprint": Action(_("Sprint")),
    "stroll": Action(_("Walk slowly")),
    "crouch": Action(_("Crouch")),
    "jump": Action(_("Jump")),
    "use": Action(_("Use")),
}
_BUILDING = {
    "tool": Action(_("Use the tool")),
    "tool_other": Action(_("Its other use")),
    "tool_panel": Action(_("The tool's panel")),
    "builder": Action(_("Builder")),
    "material": Action(_("Material")),
    "painter": Action(_("Painter")),
    "linker": Action(_("Linker")),
    "grabber": Action(_("Grabber")),
    "world": Action(_("World", "tool")),
    "next_tool": Action(_("Next tool")),
    "previous_tool": Action(_("Previous tool")),
    "turn_part": Action(_("Turn the part")),
    "tip_part": Action(_("Tip the part")),
    "reach": Action(_("Reach", "tool"), ends=(_("Nearer"), _("Farther"))),
    "select_more": Action(_("Select more")),
    "select_all": Action(_("Select it all")),
    "handles": Action(_("Next handles")),
    "duplicate": Action(_("Duplicate")),
    "destroy": Action(_("Destroy")),
    "snap": Action(_("Snap")),
    "freeze": Action(_("Freeze, unfreeze")),
    "terminal": Action(_("Terminal")),
    "undo": Action(_("Undo")),
    "redo": Action(_("Redo")),
    "cursor": Action(_("Free the cursor")),
}
_DRIVING = {
    "drive": Action(_("Drive", "rover"), ends=(_("Brake, reverse"), _("Accelerate"))),
    "steer": Action(_("Steer"), ends=(_("Steer left"), _("Steer right"))),
    "brake": Action(_("Brake"), graded=True),
    "parking": Action(_("Parking brake")),
    "hop": Action(_("Rover's jump")),
    "lock": Action(_("Differential lock")),
    "clutch": Action(_("Clutch")),
    "recover": Action(_("Right my rover")),
}
_IN_ANY_SEAT = "headlights camera look_across look_up"
_STEPS = "walk sidestep turn tilt"
_FLYING = "pitch yaw roll thrust strafe rise throttle boost fire hold_throttle headlights"
_FLYING += " stabilisers camera look_across look_up"


def _live(actions: dict[str, Action], context: Context) -> dict[str, Action]:
    return {name: action._replace(context=context) for name, action in actions.items()}


ACTIONS = {
    **_SEATED,
    **_live({name: _SEATED[name] for name in _FLYING.split()}, FLIGHT),
    **_live({name: _SEATED[name] for name in _IN_ANY_SEAT.split()}, FLIGHT | _ROLLING),
    "pause": Action(_("Pause"), context=FLIGHT | _WALKING | _ROLLING),
    **_live(_VOYAGE, Context.VOYAGE),
    **_live({"stand_up": _VOYAGE["stand_up"]}, Context.VOYAGE | _ROLLING),
    **_live(_ANYWHERE_ABOARD, _EXPEDITION),
    **_live(_ON_FOOT, Context.FOOT),
    **_live({name: _ON_FOOT[name] for name in _STEPS.split()}, _WALKING),
    "build": Action(_("Build"), context=_WALKING),
    **_live(_BUILDING, Context.BUILD),
    **_live(_DRIVING, _ROLLING),
}
"""By their keys in `bindings.toml`."""
STAND_INS = ["thrust", "throttle", "yaw", "strafe"]
"""Keys, pedals and wheels that are bound to these drive too. Thumbsticks are laid out afresh."""
BORROWED = {
    Context.VOYAGE: [name for name, each in ACTIONS.items() if each.context is Context.BATTLE],
    Context.FOOT: ["scan", "ramp"],
    Context.BUILD: ["sprint", "stroll", "crouch", "jump", "use", "map"],
    Context.DRIVE: ["jump", "turn", "tilt", "fire", "map", *STAND_INS],
    Context.TAXI: ["rise", "boost", "turn", "tilt", "fire", "map", *STAND_INS],
}
"""Other contexts' actions, which keep whichever of their controls this one has not taken."""
