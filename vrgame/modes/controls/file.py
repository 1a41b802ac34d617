"""`bindings.toml`: a table for each device, with a key for each action."""

from pathlib import Path
from typing import Annotated, Any

import tomlkit
from msgspec import Meta, field

from vrgame import folders
from vrgame.content import reading
from vrgame.content.fields import FieldError, Format, Section, Text
from vrgame.errors import unknown
from vrgame.frame.device import Kind, Make
from vrgame.modes.bindings import ACTIONS
from vrgame.modes.controls.binding import Binding
from vrgame.modes.controls.notation import parse_route, spell_route

NAME = "bindings.toml"
MOST_ROUTES = 4
MOST_JOYSTICKS = 64

Place = tuple[str, ...]
"""Of a device's table."""
Layout = dict[str, Binding]
Routes = Text | Annotated[tuple[Text, ...], Meta(max_length=MOST_ROUTES)]


class Shaped(Section, frozen=True):
    control: Routes | None = None
    dead_zone: Annotated[float, Meta(ge=0, le=0.9)] | None = None
    curve: Annotated[float, Meta(ge=0.3, le=5)] | None = None
    invert: bool | None = None


Table = dict[str, Shaped]
Written = dict[str, Any]
"""Checked entry by entry, so that a fault has a place and costs no other."""


class BindingsFile(Section, frozen=True):
    format: Format = 1
    keyboard: Written = field(default_factory=dict)
    controllers: Written = field(default_factory=dict)
    one_controller: Written = field(default_factory=dict)
    gamepad: Written = field(default_factory=dict)
    stick: Written = field(default_factory=dict)
    """For every stick, under its own table. So is `wheel` for every wheel."""
    wheel: Written = field(default_factory=dict)
    joystick: Annotated[Written, Meta(max_length=MOST_JOYSTICKS)] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.tables()

    def tables(self) -> dict[Place, Table]:
        found = [((k.value,), k, getattr(self, k.value)) for k in Kind if k is not Kind.OTHER]
        named = [(("joystick", name), Kind.OTHER, table) for name, table in self.joystick.items()]
        return {place: _checked(table, kind, place) for place, kind, table in (*found, *named)}


def _checked(written: Any, kind: Kind, place: Place) -> Table:
    table, at = {}, place
    try:
        for action, entry in reading.convert(written, Written).items():
            at = (*place, action)
            if action not in ACTIONS:
                raise ValueError(unknown("action", action, ACTIONS))
            if not isinstance(entry, str | list | dict):
                raise ValueError(f"expected a control in quotes, got {entry!r:.40}")
            whole = entry if isinstance(entry, dict) else {"control": entry}
            table[action] = reading.convert(whole, Shaped)
            laid_over(unbound(kind), table[action], kind, action)
    except FieldError as error:
        within = () if error.place[:1] == ("control",) else error.place
        raise FieldError((*at, *within), str(error)) from None
    except ValueError as error:
        raise FieldError(at, str(error)) from None
    return table


def bindings_path() -> Path:
    return folders.home() / NAME


def place_of(make: Make) -> Place:
    """All gamepads share a table, since SDL gives them all the same controls."""
    return ("joystick", make.title.lower()) if make.is_joystick else (make.kind.value,)


def unbound(kind: Kind) -> Binding:
    """With the shape that suits a kind's axes: a thumbstick is loose and short."""
    return Binding((), 0.05, 1.0) if Make(kind).is_joystick else Binding((), 0.15, 1.5)


def laid_over(under: Binding, given: Shaped, kind: Kind, action: str) -> Binding:
    texts = (given.control,) if isinstance(given.control, str) else given.control
    return Binding(
        under.routes if texts is None else tuple(parse_route(t, kind, action) for t in texts),
        under.dead_zone if given.dead_zone is None else given.dead_zone,
        under.curve if given.curve is None else given.curve,
        under.invert if given.invert is None else given.invert,
    )


def entry_of(binding: Binding) -> Shaped:
    texts = tuple(map(spell_route, binding.routes))
    control = texts[0] if len(texts) == 1 else texts
    return Shaped(control, binding.dead_zone, binding.curve, binding.invert)


def written(entry: Shaped, usual: Binding) -> object:
    """On one line, and with only as much of its shape as is not `usual`."""
    control = entry.control if isinstance(entry.control, str) else list(entry.control or ())
    keys = ("dead_zone", "curve", "invert")
    shape = {key: value for key in keys if (value := getattr(entry, key)) != getattr(usual, key)}
    if not shape:
        return control
    table = tomlkit.inline_table()
    table.update({"control": control} | shape)
    return table
