"""A setting as a widget: a switch, a stepper or a slider."""

from collections.abc import Mapping
from enum import Enum
from operator import attrgetter
from typing import NamedTuple

from vrgame.app.menus.host import Host
from vrgame.content.language import marked, tr, tr_figures
from vrgame.content.settings import Value
from vrgame.ui.page import Choice, Slider, Stepper, Widget

OFF = marked("Off")


class Switch(NamedTuple):
    label: str
    setting: str
    note: str

    def widget(self, host: Host) -> Choice:
        on = bool(_value(host, self.setting))
        shown = tr("On") if on else tr(OFF)
        return Choice(
            tr(self.label), lambda: host.change(self.setting, not on), shown, tr(self.note)
        )


class OneOf(NamedTuple):
    label: str
    setting: str
    names: Mapping[Value, str]
    note: str

    def widget(self, host: Host) -> Widget:
        values, value = list(self.names), _value(host, self.setting)

        def step(way: int) -> None:
            index = values.index(value) + way if value in values else 0
            host.change(self.setting, values[index % len(values)])

        return Stepper(tr(self.label), step, tr(self.names.get(value, str(value))), tr(self.note))


class Scale(NamedTuple):
    label: str
    setting: str
    notches: tuple[float, ...]
    """Rising. A settings file may hold a value between them."""
    form: str
    """How the value is written, for `format`."""
    note: str

    def widget(self, host: Host) -> Widget:
        value, notches = float(_value(host, self.setting)), self.notches
        nearest = min(range(len(notches)), key=lambda notch: abs(notches[notch] - value))
        return Slider(
            tr(self.label),
            lambda notch: host.change(self.setting, notches[notch]),
            tr(OFF) if value == notches[0] == 0 else tr_figures(tr(self.form).format(value)),
            nearest,
            len(notches) - 1,
            tr(self.note),
        )


Option = Switch | OneOf | Scale


def share(label: str, setting: str, note: str, notches: int = 10) -> Scale:
    return Scale(label, setting, tuple(n / notches for n in range(notches + 1)), "{:.0%}", note)


def _value(host: Host, setting: str) -> Value:
    value: Value | Enum = attrgetter(setting)(host.settings)
    return str(value.value) if isinstance(value, Enum) else value
