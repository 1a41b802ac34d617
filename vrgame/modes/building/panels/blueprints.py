"""The blueprints' pages: browsing them, and taking, saving or deleting one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from vrgame.content.language import tr, tr_count
from vrgame.content.workshop.blueprints import Blueprint
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.errands import Listed
from vrgame.frame.sound import Sound
from vrgame.maths.kernels import Table
from vrgame.modes.building.bench import Bench
from vrgame.modes.building.panels.clerk import Clerk
from vrgame.modes.building.panels.closing import and_close
from vrgame.ui.menu import Menu
from vrgame.ui.page import Choice, Entry, Grid, Page, Tile

LONGEST_TITLE = 28
LONGEST_FAULT, LONGEST_CAUSE = 280, 60
"""On a page, and in a remark of one line."""
ACROSS, DOWN = 4, 2


def parts_text(count: int) -> str:
    return tr_count("{count} part", "{count} parts", count)


class BlueprintPages:
    def __init__(self, bench: Bench, menu: Menu) -> None:
        self._bench, self._menu, self.clerk = bench, menu, Clerk()
        self._own = False
        self._tiled: object = None
        self._tiles: tuple[Tile, ...] = ()

    def begin(self) -> Callable[[], Page]:
        self.clerk.look()
        return self._page

    def offer_to_save(self, parts: Table, title: str = "") -> None:
        """Their whole constructions, and any that a link or a cable leads to."""
        with self._bench.trying():
            editor = self._bench.editor
            links = editor.design.links[editor.design.links["state"] != 0]
            ends = np.stack([links["source"], links["target"]], axis=1)
            linked = ends[np.isin(ends, editor.construction(parts)).any(axis=1)]
            design = editor.blueprint(np.concatenate([parts, linked.ravel()]))
            self.clerk.look()
            self._menu.open(Saving(self._bench, self._menu, self.clerk, design, title).page)
            self._own = True

    def _page(self) -> Page:
        tabs = tuple(
            Choice(title, partial(setattr, self, "_own", own), lit=own == self._own)
            for own, title in ((False, tr("Examples")), (True, tr("Yours")))
        )
        listed, selection = self.clerk.listed, self._bench.editor.selection
        if self._tiled != (key := (listed, self._own, self._menu.palette)):
            shown = (each for each in listed or () if each.is_own == self._own)
            self._tiled, self._tiles = key, tuple(map(self._tile, shown))
        tiles, empty = self._tiles, tr("None yet. Save a construction with the world tool.")
        save = Choice(tr("Save the selection"), partial(self.offer_to_save, selection))
        return Page(
            tr("Blueprints"),
            subtitle=empty if listed is not None and not tiles else "",
            tabs=tabs,
            grid=Grid(tiles, ACROSS, DOWN),
            footer=(save,) if len(selection) else (),
        )

    def _tile(self, each: Listed) -> Tile:
        def show() -> None:
            self._menu.open(Opened(self._bench, self._menu, self.clerk, each).page)

        title, about = _words(each)
        if each.fault:
            note = tr("This blueprint cannot be opened")
            return Tile(title, show, tr("Refused"), note, alarming=True, height=13.0)
        note = f"{parts_text(each.parts).capitalize()}. {about}"
        return Tile(title, show, "", note, picture=each.thumbnail, height=13.0)


class Opened:
    """One blueprint. It is read while its page is looked at."""

    def __init__(self, bench: Bench, menu: Menu, clerk: Clerk, listed: Listed) -> None:
        self._bench, self._menu, self._clerk, self._listed = bench, menu, clerk, listed
        self._fault = listed.fault
        self._design: Design | None = None
        self._wanted: bool | None = None
        """As a kit or not, if it was asked for before it had been read."""
        if not self._fault:
            clerk.read(listed.path, self._arrive, self._fail)

    def page(self) -> Page:
        listed, (title, about) = self._listed, _words(self._listed)
        own = (self._menu.link(tr("Delete"), self._confirm),) if listed.is_own else ()
        if self._fault:
            why = _brief(self._fault, listed.path.parent)
            title = tr("This blueprint cannot be opened")
            return Page(title, subtitle=why, grid=Grid((), 1, 1), footer=own, alarming=True)
        place, kit = partial(self._take, False), partial(self._take, True)
        picture = Tile(parts_text(listed.parts), place, picture=listed.thumbnail, height=21.0)
        choices = (
            Choice(tr("Place it"), place, note=tr("It comes whole, and frozen.")),
            Choice(tr("Build it as a kit"), kit, note=tr("Part by part, a stage at a time.")),
        )
        about = about if self._wanted is None else tr("Reading the blueprint")
        return Page(title, choices, about, grid=Grid((picture,), 1, 1), footer=own)

    def _arrive(self, blueprint: Blueprint) -> None:
        self._design = blueprint.design
        if self._wanted is not None and self._menu.is_at(self.page):
            self._take(self._wanted)
        self._wanted = None

    def _fail(self, fault: str) -> None:
        self._fault = fault

    def _take(self, as_kit: bool) -> None:
        if self._design is None:
            self._wanted = as_kit
            return
        self._menu.show(None)
        with self._bench.trying(Sound.SELECT):
            self._bench.take(self._design, kit=_words(self._listed)[0] if as_kit else "")

    def _confirm(self) -> Page:
        title = _words(self._listed)[0]

        def delete() -> None:
            gone = tr("“{title}” has been deleted").format(title=title)
            fail = partial(_complain, self._bench, tr("Not deleted"))
            self._clerk.delete(self._listed.path, lambda _: self._bench.say(gone), fail)
            self._menu.back()
            self._menu.back()

        choices = Choice(tr("Keep it"), self._menu.back), Choice(tr("Delete for good"), delete)
        warning = tr("“{title}” will be gone, and undo will not bring it back.").format(title=title)
        return Page(
            tr("Delete this blueprint?"), choices, warning, grid=Grid((), 1, 1), alarming=True
        )


class Saving:
    def __init__(self, bench: Bench, menu: Menu, clerk: Clerk, design: Design, title: str) -> None:
        self._bench, self._menu, self._clerk, self._design = bench, menu, clerk, design
        self._title = title[:LONGEST_TITLE] or tr("Machine")

    def page(self) -> Page:
        own = (each for each in self._clerk.listed or () if each.is_own and not each.fault)
        namesake = next((e for e in own if e.title.casefold() == self._title.casefold()), None)
        name, save = Entry(tr("Name"), self._name, self._title, LONGEST_TITLE), self._choice
        if namesake:
            subtitle = tr("You have a blueprint of that name.")
            choices = [save(tr("Keep both"), None), save(tr("Replace it"), namesake)]
        else:
            subtitle, choices = parts_text(len(self._design.rows)), [save(tr("Save"), None)]
        return Page(tr("New blueprint"), (name, *choices), subtitle, narrow=True)

    def _name(self, title: str) -> None:
        self._title = title or self._title

    def _choice(self, label: str, over: Listed | None) -> Choice:
        return Choice(label, and_close(self._menu, self._save, over))

    def _save(self, over: Listed | None) -> None:
        bench, title = self._bench, self._title

        def saved(_: Path) -> None:
            bench.say(tr("“{title}” is among your blueprints").format(title=title))
            bench.answer(Sound.ATTACH)

        bench.say(tr("Saving “{title}”").format(title=title))
        blueprint = Blueprint(title, over.about if over else "", self._design)
        fail = partial(_complain, bench, tr("Not saved"))
        self._clerk.save(blueprint, over.path if over else None, saved, fail)


def _words(listed: Listed) -> tuple[str, str]:
    """The player's own are never translated."""
    return (listed.title, listed.about) if listed.is_own else (tr(listed.title), tr(listed.about))


def _brief(fault: str, folder: Path) -> str:
    return fault.replace(str(folder / "_")[:-1], "")[:LONGEST_FAULT]


def _complain(bench: Bench, what: str, fault: str) -> None:
    bench.say(f"{what}: {fault.rpartition(': ')[2][:LONGEST_CAUSE]}", refused=True)
    bench.answer(Sound.REFUSE)
