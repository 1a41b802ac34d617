"""A route as `bindings.toml` writes it: `v`, `s / w`, `-axis_2`, `left_grip + right_x`."""

from vrgame.errors import unknown
from vrgame.frame.device import Kind
from vrgame.modes.bindings import ACTIONS
from vrgame.modes.controls.binding import Part, Route, Source
from vrgame.modes.controls.devices import RESERVED, has_control, is_axis, named_controls

_PARTS = {part.value: part for part in Part if part.value}


def parse_route(text: str, kind: Kind, action: str) -> Route:
    """Raises `ValueError` with the cause."""
    held, plus, rest = text.strip().lower().rpartition("+")
    chord, rest = _control(held, kind) if plus else "", rest.strip()
    if is_axis(kind, chord):
        raise ValueError(f"{chord!r} is an axis; a chord begins with a button")
    analogue, axis = ACTIONS[action].ends is not None, rest.removeprefix("-").strip()
    if analogue and is_axis(kind, axis) and not axis.endswith("_trigger"):
        return Route.along(axis, axis != rest, chord)
    first, slash, second = rest.rpartition("/")
    if slash and not analogue:
        raise ValueError("a pair works only an analogue action; give a list for alternatives")
    route = Route(_source(second, kind), _source(first, kind), chord)
    if not (route.plus or route.minus):
        raise ValueError(f"{text!r} names no control; write [] for none")
    if action == "pause" and route.plus and route.plus.part is not Part.BUTTON:
        raise ValueError("only a button can pause")
    return route


def spell_route(route: Route) -> str:
    chord = f"{route.chord} + " if route.chord else ""
    if route.is_whole_axis and route.plus:
        return f"{chord}{'-' * (route.plus.part is Part.MINUS)}{route.plus.control}"
    ends = (route.minus, route.plus) if route.minus else (route.plus,)
    spelt = (f"{end.control}.{end.part.value}".rstrip(".") if end else "" for end in ends)
    return chord + " / ".join(spelt).strip()


def _source(text: str, kind: Kind) -> Source | None:
    if not text.strip():
        return None
    name, dot, part = text.strip().partition(".")
    control = _control(name, kind)
    if not is_axis(kind, control):
        if dot:
            raise ValueError(f"{control!r} is a button, so it has no {part!r}")
        return Source(control)
    if dot and part not in _PARTS:
        raise ValueError(unknown("part of an axis", part, _PARTS))
    return Source(control, _PARTS.get(part, Part.PLUS))


def _control(text: str, kind: Kind) -> str:
    name = text.strip()
    name = f"digit_{name}" if kind is Kind.KEYBOARD and len(name) == 1 and name.isdigit() else name
    if not has_control(kind, name):
        raise ValueError(unknown("control", name, map(str, named_controls(kind))))
    if name in RESERVED:
        raise ValueError(f"{name!r} is the game's own, and cannot be bound")
    return name
