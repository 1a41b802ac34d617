"""A panel as a script describes it, and the `Page` that it becomes."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

from msgspec import Meta

from vrgame.content.language import tr, tr_figures
from vrgame.maths.vector import clamp
from vrgame.scripting.faults import MistakeError, printable
from vrgame.scripting.requests import Number, Options, Whole, Words
from vrgame.ui.page import Choice, Entry, Page, Slider, Stepper, Widget

MOST_WIDGETS, MOST_ROWS, MOST_ACROSS, MOST_FACTS, MOST_NOTCHES = 256, 4, 6, 8, 1000
LONGEST_ENTRY = 32

Use = Callable[[int, object, bool], object]
"""Given a widget's action, its new value, and whether that is part of a drag."""


class Described(Options, frozen=True):
    """One of the first five keys is its label, and says what it is. With none, it is a row."""

    button: Words | None = None
    switch: Words | None = None
    stepper: Words | None = None
    slider: Words | None = None
    entry: Words | None = None
    widgets: Annotated[tuple["Described", ...], Meta(max_length=MOST_ACROSS)] = ()
    value: Words | Number | bool | None = None
    note: Words = ""
    lit: bool = False
    least: Number = 0.0
    most: Number = 1.0
    step: Annotated[float, Meta(ge=1e-9, le=1e13)] | None = None
    action: Whole = 0


class Panel(Options, frozen=True):
    title: Words = ""
    text: Words = ""
    facts: Annotated[tuple[tuple[Words, Words | Number], ...], Meta(max_length=MOST_FACTS)] = ()
    widgets: Annotated[tuple[Described, ...], Meta(max_length=MOST_WIDGETS)] = ()
    live: bool = False


def page_of(panel: Panel, use: Use) -> Page:
    rows = [each.widgets for each in panel.widgets if each.widgets]
    if len(rows) > MOST_ROWS or any(each.button is None for row in rows for each in row):
        raise MistakeError(f"a panel has at most {MOST_ROWS} rows, and a row has only buttons")
    return Page(
        printable(panel.title),
        tuple(_widget(each, use) for each in panel.widgets if not each.widgets),
        printable(panel.text),
        table=tuple((printable(name), _shown(value)) for name, value in panel.facts),
        keys=tuple(tuple(_button(each, use) for each in row) for row in rows),
        even=True,
        narrow=True,
    )


def _widget(each: Described, use: Use) -> Widget:
    act, note, value = partial(use, each.action), printable(each.note), _shown(each.value)
    if each.button is not None:
        return _button(each, use)
    if each.switch is not None:
        flip, state = partial(act, not each.value, False), tr("On") if each.value else tr("Off")
        return Choice(printable(each.switch), flip, state, note)
    if each.stepper is not None:
        return Stepper(printable(each.stepper), lambda way: act(way, False), value, note)
    if each.entry is not None:
        label = printable(each.entry)
        return Entry(label, lambda text: act(text, False), value, LONGEST_ENTRY, note)
    if each.slider is None:
        raise MistakeError("a widget needs one of button, switch, stepper, slider and entry")
    span = each.most - each.least
    if not isinstance(each.value, float) or span <= 0:
        raise MistakeError("a slider's value is a number, and its least is below its most")
    last = int(clamp(round(span / each.step) if each.step else 100, 1, MOST_NOTCHES))
    notch = round(clamp((each.value - each.least) / span, 0, 1) * last)

    def slide(to: int) -> None:
        act(round(each.least + span * to / last, 9), True)

    return Slider(printable(each.slider), slide, value, notch, last, note)


def _button(each: Described, use: Use) -> Choice:
    label, press = printable(each.button or ""), partial(use, each.action, None, False)
    return Choice(label, press, _shown(each.value), printable(each.note), each.lit)


def _shown(value: str | float | None) -> str:
    if isinstance(value, float):
        return tr_figures(f"{value:g}")
    return printable(value) if isinstance(value, str) else ""
