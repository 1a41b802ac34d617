"""A part's terminal: what it is doing, its sliders, and what controls it."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from vrgame.content.language import tr
from vrgame.content.workshop.stock import Job, Stock
from vrgame.frame.sound import Sound
from vrgame.maths.kernels import Row, Table
from vrgame.modes.building.bench import Bench
from vrgame.modes.building.panels.doings import doing
from vrgame.modes.building.panels.wiring import Wiring, clash_of
from vrgame.modes.building.remote import name_of
from vrgame.ui.menu import Menu
from vrgame.ui.page import Choice, Page, Stepper, Widget
from vrgame.ui.workshop.measures import mass_text, measure, notches, size_text, slider
from vrgame.workshop.settings import MOST_STAGES, SIGNALLED

WORKED = *SIGNALLED, Job.SWITCH, Job.LEVER
"""By a key, a button or an axis."""
BOTH_WAYS = Job.MOTOR, Job.SERVO, Job.PISTON, Job.LEVER, Job.GYROSCOPE
FLOWN = Job.THRUSTER, Job.GYROSCOPE, Job.GUN


class Terminal:
    def __init__(self, bench: Bench, menu: Menu, part: int) -> None:
        self._bench, self._menu, self.part = bench, menu, part
        self._kind = int(self._row["stock"])
        self.stock: Stock = bench.catalogue.stock[self._kind]

    @property
    def stands(self) -> bool:
        """Its part has not been destroyed, or undone."""
        there = self.part < len(self._bench.editor.design.parts) and self._row["state"]
        return bool(there and self._row["stock"] == self._kind)

    def page(self) -> Page:
        if not self.stands:
            return Page(tr(self.stock.title), narrow=True)
        now, troubled = doing(self._bench.works, self.part, self.stock)
        stage = Stepper(
            tr("Stage"),
            self._restage,
            str(self._row["stage"]),
            tr("When its blueprint is built as a kit, lower stages come first."),
        )
        return Page(
            tr(self.stock.title),
            (*self._sliders(), *self._controls(), stage),
            now,
            table=self.facts(),
            keys=(self._habits(),) if self.stock.job in WORKED else (),
            alarming=troubled,
            narrow=True,
        )

    def facts(self) -> tuple[tuple[str, str], ...]:
        catalogue, row = self._bench.catalogue, self._row
        mass = catalogue.masses(self._bench.editor.design.parts[self.part :][:1])[0]
        made = tr(catalogue.materials[row["material"]].title), mass_text(float(mass))
        sized = self.stock.least != self.stock.most
        return (made, (tr("Size"), size_text(row["size"].tolist()))) if sized else (made,)

    @property
    def _row(self) -> Row:
        return self._bench.editor.design.parts[self.part]

    def _sliders(self) -> Iterator[Widget]:
        values = self._row["settings"].tolist()
        for each, value in zip(self.stock.slider, values, strict=False):
            change = partial(self._do, self._bench.editor.set_slider, each.name)
            stops = notches(each.least, each.most, each.default)
            yield slider(tr(each.title), stops, value, measure(value, each.unit), change)

    def _controls(self) -> Iterator[Widget]:
        """A link takes the place of any key."""
        design, job = self._bench.editor.design, self.stock.job
        if len(sources := self._linked("target", "source")):
            source = self._bench.catalogue.stock[design.parts["stock"][sources[0]]]
            yield Choice(tr("Link"), self._unlink, tr(source.title), tr("Choose it to unlink."))
            return
        if job in BOTH_WAYS:
            yield from (self._end("plus", tr("Forward")), self._end("minus", tr("Backward")))
        elif job in WORKED:
            yield self._end("plus", tr("Control"))
        if count := len(self._linked("source", "target")):
            yield Choice(tr("Links"), self._unlink, str(count), tr("Choose it to unlink."))

    def _end(self, end: str, label: str) -> Choice:
        bench, job, text = self._bench, self.stock.job, self._row[end].decode(errors="replace")
        clash, note = (
            clash_of(text, bench.prompts),
            tr("Choose it, then press what should work it."),
        )
        if job in FLOWN:
            note = tr("From a seat it answers the flight controls with no key of its own.")

        def ask() -> None:
            self._menu.open(Wiring(bench, self._menu, self.part, end, job in BOTH_WAYS).page)

        name = name_of(text, bench.prompts) or tr("none", "control")
        return Choice(label, ask, name, clash or note, alarming=bool(clash))

    def _habits(self) -> tuple[Choice, ...]:
        editor, row = self._bench.editor, self._row
        on, latches, back = (bool(row[name]) for name in ("idle", "latches", "reversed"))
        other_way = tr("It goes the other way.")
        habits = (
            Choice(
                tr("Always on"),
                partial(self._do, editor.set_idle, float(not on)),
                note=tr("It runs whenever no control says otherwise."),
                lit=on,
            ),
            Choice(
                tr("Latch"),
                partial(self._do, editor.bind, None, None, not latches),
                note=tr("One press starts it, and the next stops it."),
                lit=latches,
            ),
            Choice(
                tr("Reverse", "motor"),
                partial(self._do, editor.bind, None, None, None, not back),
                note=other_way
                if self.stock.job in BOTH_WAYS
                else tr("It is on until it is told otherwise."),
                lit=back,
            ),
        )
        return habits[:2] if self.stock.job in FLOWN and not back else habits

    def _linked(self, here: str, there: str) -> Table:
        links = self._bench.editor.design.links
        return links[there][np.flatnonzero((links["state"] != 0) & (links[here] == self.part))]

    def _restage(self, way: int) -> None:
        if self.stands and 0 <= (stage := int(self._row["stage"]) + way) <= MOST_STAGES:
            self._do(self._bench.editor.set_stage, stage)

    def _unlink(self) -> None:
        with self._bench.trying(Sound.DETACH):
            self._bench.editor.unlink([self.part])

    def _do(self, action: Callable[..., object], *arguments: object) -> None:
        with self._bench.trying():
            action([self.part], *arguments)
