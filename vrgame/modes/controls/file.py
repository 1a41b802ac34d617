"""`bindings.toml`: a table for each device, with a key for each action."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import tomlkit
from msgspec import Meta, field

from vrgame import folders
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


Table = dict[str, Routes | Shaped]


class BindingsFile(Section, frozen=True):
    format: Format = 1
    keyboard: Table = field(default_factory=dict)
    controllers: Table = field(default_factory=dict)
    one_controller: Table = field(default_factory=dict)
    gamepad: Table = field(default_factory=dict)
    stick: Table = field(default_factory=dict)
    """For every stick, under its own table. So is `wheel` for every wheel."""
    wheel: Table = field(default_factory=dict)
    joystick: Annotated[dict[str, Table], Meta(max_length=MOST_JOYSTICKS)] = field(
        default_factory=dict
    )

    def __post_init__(self) -> None:
        for kind, place, table in self.tables():
            for action, entry in table.items():
                try:
                    if action not in ACTIONS:
                        raise ValueError(unknown("action", action, ACTIONS))
                    laid_over(unbound(kind), entry, kind, action)
                except ValueError as error:
                    raise FieldError((*place, action), str(error)) from None

    def tables(self) -> Iterator[tuple[Kind, Place, Table]]:
        for kind in Kind:
            if kind is not Kind.OTHER:
                yield kind, (kind.value,), getattr(self, kind.value)
        for name, table in self.joystick.items():
            yield Kind.OTHER, ("joystick", name), table


def bindings_path() -> Path:
    return folders.home() / NAME


def place_of(make: Make) -> Place:
    """All gamepads share a table, since SDL gives them all the same controls."""
    return ("joystick", make.title.lower()) if make.is_joystick else (make.kind.value,)


def unbound(kind: Kind) -> Binding:
    """With the shape that suits a kind's axes: a thumbstick is loose and short."""
    return Binding((), 0.05, 1.0) if Make(kind).is_joystick else Binding((), 0.15, 1.5)


def laid_over(under: Binding, entry: Routes | Shaped, kind: Kind, action: str) -> Binding:
    given = entry if isinstance(entry, Shaped) else Shaped(entry)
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
