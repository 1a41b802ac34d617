"""The coach's hints and the guide, written from the bindings in force for the device in use."""

from collections.abc import Mapping, Sequence

from vrgame.content.language import marked as _
from vrgame.content.language import tr
from vrgame.frame.device import Kind, Make
from vrgame.modes.bindings import ACTIONS, Context
from vrgame.modes.coach import Lesson
from vrgame.modes.controls.binding import Route
from vrgame.modes.controls.layouts import Layouts
from vrgame.modes.controls.names import KeyName, Names, no_keycaps
from vrgame.modes.controls.presence import Presence

Rows = tuple[tuple[str, str], ...]
"""What is done, and the control that does it, as the player reads them."""

_POWER = "power_engines power_weapons power_shields power_even"
_ORDERS = "order_attack order_cover order_form_up"
_HINTS: dict[Lesson, dict[str, str]] = {
    Lesson.DECOY: {"decoy": _("{control} drops a decoy")},
    Lesson.THRUST: {
        "throttle": _("{control} is your throttle"),
        "thrust": _("{control} flies forward"),
    },
    Lesson.STEER: {"yaw pitch": _("Steer with {control}")},
    Lesson.TARGET: {
        "nearest_enemy": _("{control} targets the nearest enemy"),
        "target_ahead": _("{control} targets what you look at"),
    },
    Lesson.FIRE: {"fire": _("Aim at the ring and hold {control}")},
    Lesson.BOOST: {"boost": _("Hold {control} to boost")},
    Lesson.MATCH: {"match_speed": _("{control} matches your target's speed")},
    Lesson.WARHEAD: {"missile": _("Locked: {control} launches")},
    Lesson.SUBSYSTEM: {"subsystem": _("{control} picks the next turret or engine")},
    Lesson.POWER: {
        _POWER: _("Power to engines, guns, shields or even: {control}"),
        "next_power": _("{control} shifts power"),
    },
    Lesson.WINGMEN: {
        _ORDERS: _("Wingmen attack, cover or form up: {control}"),
        "next_order": _("{control} orders your wingmen"),
    },
    Lesson.MAP: {"map": _("{control} opens the map")},
    Lesson.AUTOPILOT: {"autopilot": _("{control} lets the ship fly itself there")},
    Lesson.WARP: {"warp": _("{control} starts the warp drive, and stops it")},
    Lesson.SCAN: {
        "scan": _("{control} scans this world"),
        "map": _("{control} opens the map: scan from there"),
    },
    Lesson.COURSE: {"map": _("{control} opens the map: your goal is at the top")},
    Lesson.RAMP: {"ramp": _("{control} lowers the ramp, at the back of the ship")},
    Lesson.SEEK: {"sprint": _("Walk to the mark: {control} sprints")},
    Lesson.SIT: {"use": _("Go forward to the pilot's seat: {control} sits down")},
    Lesson.SINK: {"rise": _("Sink and rise with {control}")},
    Lesson.LIFT: {"rise": _("{control} lifts off")},
    Lesson.TIME: {"time_faster": _("Press {control} to speed time up")},
    Lesson.GEAR: {"gear": _("{control} lowers the landing gear")},
    Lesson.STAND: {"stand_up": _("{control} to stand up: the ship flies on")},
    Lesson.LEAVE: {"stand_up": _("{control} to stand up and go outside")},
    Lesson.WALK: {"walk sidestep": _("Walk with {control}")},
    Lesson.TURN: {"turn": _("Turn with {control}")},
}
"""For each, sentences by the actions that they name. The first that is bound is used."""

_MAIN = {
    _("Steer"): "yaw pitch",
    _("Move"): "thrust strafe",
    **{ACTIONS[name].label: name for name in ("throttle", "boost", "fire", "nearest_enemy")},
    ACTIONS["pause"].label: "pause",
}
_SINGLES = "rise roll missile decoy drift target_ahead attacker subsystem objective hold_throttle"
_GUIDE = _MAIN | {
    **{ACTIONS[name].label: name for name in (*_SINGLES.split(), "match_speed")},
    _("Engines, guns, shields"): "power_engines power_weapons power_shields",
    ACTIONS["power_even"].label: "power_even",
    _("Attack/cover/form up"): _ORDERS,
    **{ACTIONS[name].label: name for name in ("next_power", "next_order", "headlights", "camera")},
    _("Look round"): "look_across look_up",
}
_VOYAGE = "warp autopilot map scan gear ramp time_faster time_slower stand_up"
_ON_FOOT = {
    _("Walk"): "walk sidestep",
    _("Turn"): "turn",
    **{
        ACTIONS[name].label: name for name in ["sprint", "stroll", "crouch", "jump", "use", "build"]
    },
}
_EXPEDITION = {ACTIONS[name].label: name for name in _VOYAGE.split()} | _ON_FOOT
_AT_THE_WHEEL = "drive steer brake parking hop lock clutch recover headlights camera"
_DRIVING = {ACTIONS[name].label: name for name in _AT_THE_WHEEL.split()} | {
    _("Get out"): "jump stand_up"
}
_EMPTY_HANDED = _("No controller? Fly by gaze: look under the radar")
_BY_MOUSE = {"yaw pitch": _("Mouse"), "turn": _("Mouse"), "look_across look_up": _("Alt + mouse")}
_FOUR_WAYS = "thrust strafe", "walk sidestep"


class Prompts:
    def __init__(self, layouts: Layouts, key_name: KeyName = no_keycaps) -> None:
        self.layouts, self.presence = layouts, Presence()
        self.names = Names(self.presence, key_name)
        layouts.read_keycaps(key_name)

    def hint(self, lesson: Lesson, context: Context | None = None) -> str:
        """Empty if nothing in the player's hands can do it, or not in that `context`."""
        if self.presence.empty_handed:
            return tr(_EMPTY_HANDED) if lesson is Lesson.THRUST else ""
        for make in self._in_reach():
            if lesson is Lesson.STEER and make.kind is Kind.KEYBOARD:
                return tr("Move the mouse to steer")
            for actions, sentence in _HINTS.get(lesson, {}).items():
                forward = lesson in (Lesson.THRUST, Lesson.LIFT)
                if control := self._named(make, actions, forward, context):
                    return tr(sentence).format(control=control)
        return ""

    def guide(self, make: Make) -> Rows:
        return self._rows(_GUIDE, [make])

    def expedition_guide(self, make: Make) -> Rows:
        """What an expedition adds, in the seat and on foot."""
        return self._rows(_EXPEDITION, [make])

    def driving_guide(self, make: Make) -> Rows:
        return self._rows(_DRIVING, [make])

    def control(self, action: str, way: int = 0, context: Context | None = None) -> str:
        """What does it on the device in use, if anything: with a `way` of 1 or -1, that end."""
        names = (self._named(make, action, way, context) for make in self._in_reach())
        return next(filter(None, names), "")

    def main_controls(self) -> Rows:
        """The few that a first flight needs."""
        return self._rows(_MAIN, self._in_reach())

    def _in_reach(self) -> list[Make]:
        """A stick, a throttle and pedals are used together, and the stick is named first."""
        presence = self.presence
        if not presence.in_use.is_joystick:
            return [presence.in_use]
        joysticks = (make for make in presence.joysticks if make.is_joystick)
        return sorted(joysticks, key=lambda make: make.kind is Kind.OTHER)

    def _rows(self, topics: Mapping[str, str], makes: Sequence[Make]) -> Rows:
        rows: list[tuple[str, str]] = []
        for topic, actions in topics.items():
            names = (self._named(make, actions) for make in makes)
            name = next(filter(None, names), "")
            if name.count(",") > 1:  # Three of a joystick's names are too many for one row.
                rows += self._rows({ACTIONS[each].label: each for each in actions.split()}, makes)
            elif name:
                rows.append((tr(topic), name))
        return tuple(rows)

    def _named(self, make: Make, actions: str, way: int = 0, context: Context | None = None) -> str:
        """The first route of each of `actions` that the device has; with a `way`, that end."""
        if make.kind is Kind.KEYBOARD and actions in _BY_MOUSE:
            return tr(_BY_MOUSE[actions])
        if actions == "pause" and (escape := self.names.escape(make)):
            return escape
        layout = self.layouts.live(make, context) if context else self.layouts.of(make)
        routes = []
        for binding in (layout[action] for action in actions.split() if action in layout):
            for route in binding.routes:
                if way:
                    is_minus = way < 0 if not route.minus else binding.invert != (way < 0)
                    end = route.minus if is_minus else route.plus
                    route = Route(end, None, route.chord)
                if (route.plus or route.minus) and self.names.routes(make, [route]):
                    routes.append(route)
                    break
        if actions in _FOUR_WAYS and len(routes) == 2 and routes[0].chord == routes[1].chord:
            ahead, aside = routes  # In the order W A S D.
            routes = [ahead._replace(minus=None), aside._replace(plus=None), *routes]
        return self.names.routes(make, routes)
