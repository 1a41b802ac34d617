"""A kit's panel: the stage that it has come to, and the parts that are still to be fitted."""

from collections.abc import Callable
from functools import partial

import numpy as np

from vrgame.content.language import tr
from vrgame.frame.sound import Sound
from vrgame.maths.kernels import Table
from vrgame.maths.vector import Vec
from vrgame.modes.building.bench import Bench
from vrgame.modes.building.panels.closing import and_close
from vrgame.ui.menu import Menu
from vrgame.ui.page import Choice, Grid, Page, Tile
from vrgame.ui.workshop.gallery import Sample
from vrgame.ui.workshop.measures import measure, size_text
from vrgame.workshop.kits import Progress, end_kit, fit, progress

MOST_KINDS = 24
"""The rest of a stage's are shown as these are used up."""


class KitPages:
    """`opened` is the menu that is asked for, which a choice here closes."""

    def __init__(self, bench: Bench, opened: Menu) -> None:
        self._bench, self._opened = bench, opened
        self._made: tuple[object, Page] | None = None

    def page(self) -> Page:
        key = (now := progress(self._bench.editor)), self._opened.palette
        if not self._made or self._made[0] != key:
            self._made = key, self._page(now)
        return self._made[1]

    def place(self) -> Vec | None:
        """Where it is being built."""
        now = progress(self._bench.editor)
        return now.yard_from_plan(self._bench.editor.design).position if now else None

    def _page(self, now: Progress | None) -> Page:
        editor = self._bench.editor
        end = self._choice(tr("End kit"), partial(end_kit, editor), tr("What is built stays."))
        if not now or now.stage is None:
            return Page(tr("The kit is finished"), (end,), narrow=True)
        stage = tr("Stage {number} of {count}").format(
            number=now.stages.index(now.stage) + 1, count=len(now.stages)
        )
        done = len(now.kit.built) - len(now.missing)
        fitted = tr("{met} of {all}").format(met=done, all=len(now.kit.built))
        skip = self._choice(
            tr("Fit them all"),
            partial(fit, editor),
            tr("This stage's parts go to their places by themselves."),
        )
        return Page(
            now.kit.title,
            subtitle=stage,
            keys=((skip, end),),
            table=((tr("Parts fitted"), fitted),),
            grid=Grid(self._tiles(now), 2, 2),
            narrow=True,
        )

    def _tiles(self, now: Progress) -> tuple[Tile, ...]:
        """One for each kind and size, in the order in which they are handed out."""
        ghosts = now.ghosts
        kinds = ghosts["size"].round(4) @ (1.0, np.e, np.pi) + 1e3 * ghosts["stock"]
        _, firsts, counts = np.unique(kinds, return_index=True, return_counts=True)
        order = np.argsort(firsts)[:MOST_KINDS]
        return tuple(self._tile(now, int(firsts[n]), int(counts[n])) for n in order)

    def _tile(self, now: Progress, ghost: int, count: int) -> Tile:
        catalogue, sample = self._bench.catalogue, Sample.of(now.ghosts[ghost])
        stock, row = catalogue.stock[sample.stock], int(now.wanted[ghost])
        title = tr(stock.title)
        if stock.least != stock.most:
            title = f"{title}, {_size_label(now.kit.plan.parts, sample)}"
        note = f"{tr(catalogue.materials[sample.material].title)}, {size_text(sample.size)}"
        take = self._choice(title, lambda: self._bench.take(now.piece(row)), note).choose
        return Tile(
            title, take, f"\N{MULTIPLICATION SIGN}{count}", note, picture=sample, height=11.0
        )

    def _choice(self, label: str, action: Callable[[], object], note: str) -> Choice:
        def choose() -> None:
            with self._bench.trying(Sound.SELECT):
                action()

        return Choice(label, and_close(self._opened, choose), note=note)


def _size_label(plan: Table, sample: Sample) -> str:
    """Its longest side, unless that could be taken for another size of that part in the plan."""
    sizes, longest = plan["size"][plan["stock"] == sample.stock], max(sample.size)
    as_long = sizes[np.abs(sizes.max(axis=1) - longest) <= 0.01 * longest]
    is_alone = np.abs(as_long - sample.size).max() < 1e-4
    return measure(longest, "m") if is_alone else size_text(sample.size)
