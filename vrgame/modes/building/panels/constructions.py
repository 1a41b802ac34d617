"""The list of a yard's constructions, and the page of one."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from vrgame.content.language import tr
from vrgame.content.workshop.airworthiness import assess
from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.stock import Job
from vrgame.frame.sound import Sound
from vrgame.maths.kernels import Table
from vrgame.modes.building.bench import Bench
from vrgame.modes.building.panels.blueprints import LONGEST_TITLE, BlueprintPages, parts_text
from vrgame.modes.building.panels.closing import and_close
from vrgame.ui.menu import Menu
from vrgame.ui.page import Choice, Entry, Page, Stepper, Widget
from vrgame.ui.workshop.measures import mass_text

LISTED = 6
"""On a leaf. The list turns its own leaves, since a yard may have thousands of loose parts."""


class Summary(NamedTuple):
    rows: Table
    name: str
    """Empty if the player has given it none."""
    title: str
    mass: float
    frozen: bool


def summary_of(catalogue: Catalogue, design: Design, part: int) -> Summary:
    """One with no name goes by its heaviest part that has a job, or else by its heaviest."""
    parts, of = design.parts, design.construction_of
    rows = np.flatnonzero(of == of[part])
    names, kinds = parts["name"][rows], parts["stock"][rows]
    name = names[(names != b"").argmax()].decode(errors="replace")
    masses = catalogue.masses(parts)[rows] if len(rows) > 1 else catalogue.masses(parts[part:][:1])
    chief = kinds[(masses + masses.max() * (catalogue.jobs[kinds] > Job.WHEEL)).argmax()]
    title = tr(catalogue.stock[chief].title)
    title = name or (title if len(rows) == 1 else f"{title} +{len(rows) - 1}")
    return Summary(rows, name, title, float(masses.sum()), bool(parts["frozen"][part]))


class Constructions:
    def __init__(
        self, bench: Bench, menu: Menu, blueprints: BlueprintPages, find: Callable[[int], object]
    ) -> None:
        self._bench, self._menu, self._blueprints, self._find = bench, menu, blueprints, find
        self._leaf = 0
        self._made: tuple[object, tuple[Widget, ...] | Page] = None, ()

    def widgets(self) -> tuple[Widget, ...]:
        """The largest first."""
        if self._is_stale(("list", self._leaf)):
            self._made = self._made[0], self._list()
        assert not isinstance(self._made[1], Page)
        return self._made[1]

    def page(self, part: int) -> Page:
        if self._is_stale(("page", part)):
            self._made = self._made[0], self._page(part)
        assert isinstance(self._made[1], Page)
        return self._made[1]

    def _is_stale(self, what: object) -> bool:
        key, known = (what, self._bench.editor.revision, self._menu.palette), self._made[0]
        self._made = key, self._made[1]
        return key != known

    def _list(self) -> tuple[Widget, ...]:
        design, widgets = self._bench.editor.design, list[Widget]()
        counts = np.bincount(design.construction_of[design.rows])
        firsts = np.argsort(-counts, kind="stable")[: np.count_nonzero(counts)]
        leaves = max(-(-len(firsts) // LISTED), 1)
        leaf = self._leaf % leaves
        for part in firsts[leaf * LISTED :][:LISTED].tolist():
            each = summary_of(self._bench.catalogue, design, part)
            show = partial(self._menu.open, partial(self.page, part))
            note = f"{parts_text(len(each.rows)).capitalize()}. {_state(each)}."
            widgets.append(Choice(each.title, show, mass_text(each.mass), note))
        if leaves > 1:
            widgets.insert(0, Stepper(tr("Page"), self._turn, f"{leaf + 1} / {leaves}"))
        return tuple(widgets)

    def _turn(self, way: int) -> None:
        self._leaf += way

    def _page(self, part: int) -> Page:
        bench, menu, editor = self._bench, self._menu, self._bench.editor
        if part >= len(editor.design.parts) or not editor.design.parts["state"][part]:
            return Page(tr("It is gone"), narrow=True)
        each = summary_of(bench.catalogue, editor.design, part)
        rows = each.rows

        def do(sound: Sound | None, action: Callable[..., object], *more: object) -> None:
            with bench.trying(sound):
                action(rows, *more)

        def destroy() -> None:
            menu.back()
            do(Sound.DESTROY, editor.destroy)

        thaw = Choice(tr("Unfreeze"), partial(do, Sound.UNFREEZE, editor.unfreeze))
        freeze = Choice(tr("Freeze"), partial(do, Sound.FREEZE, editor.freeze))
        save = partial(self._blueprints.offer_to_save, rows, each.name)
        widgets = (
            Entry(tr("Name"), partial(do, None, editor.rename), each.name, LONGEST_TITLE),
            thaw if each.frozen else freeze,
            Choice(tr("Find it"), and_close(menu, self._find, part)),
            Choice(tr("Select it"), and_close(menu, do, Sound.SELECT, editor.select)),
            Choice(tr("Save as a blueprint"), save),
            self._flying(part),
            Choice(tr("Destroy it"), destroy, note=tr("Undo brings it back.")),
        )
        table = ((parts_text(len(rows)), mass_text(each.mass)),)
        return Page(each.title, widgets, _state(each), table=table, narrow=True)

    def _flying(self, part: int) -> Choice:
        bench = self._bench

        def fly() -> None:
            with bench.trying():
                bench.fly(part)
                self._menu.show(None)

        verdict = assess(bench.catalogue, bench.editor.design, part).verdict
        return Choice(tr("Fly in a skirmish"), fly, note=tr(verdict))


def _state(summary: Summary) -> str:
    return tr("Frozen") if summary.frozen else tr("Running")
