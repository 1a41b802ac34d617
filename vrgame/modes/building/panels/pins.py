"""The pages that stay at the builder's side: a kit's, and those that mods describe."""

from functools import partial

from msgspec import structs

from vrgame.content.language import tr
from vrgame.maths.pose import Pose
from vrgame.maths.vector import Vec
from vrgame.modes.building.panels.stand import Stand
from vrgame.ui.menu import Menu
from vrgame.ui.page import Build, Choice, Page
from vrgame.ui.workshop.hanging import Trailing

ASIDE = 40.0
"""Degrees from the work to their middle, in a headset."""


class Pins:
    """One is shown at a time: the latest, until the player turns to another."""

    def __init__(self, stand: Stand) -> None:
        self.stand, self.builds = stand, dict[str, Build]()
        self.shown = ""
        self._trailing: Trailing | None = None

    def pin(self, name: str, build: Build) -> None:
        fresh, self.builds[name] = name not in self.builds, build
        if fresh:
            self.show(name)

    def unpin(self, name: str) -> None:
        if self.builds.pop(name, None) and name == self.shown:
            self.show(next(reversed(self.builds), ""))

    def show(self, name: str) -> None:
        """With no name, none is shown."""
        self.shown = name
        self.stand.show(self._page if name else None)

    def trail(self, head: Pose, work: Vec | None, elapsed: float) -> None:
        if not self.shown or self.stand.keyed:
            self._trailing = None
            return
        self._trailing = self._trailing or Trailing(head)
        if not self.stand.pointed or self.stand.distance(head) > 0.3:
            self.stand.anchor = self._trailing.follow(head, work, self.stand.side * ASIDE, elapsed)

    def page(self, name: str) -> Page:
        build = self.builds.get(name)
        return structs.replace(build(), narrow=True) if build else Page(name, narrow=True)

    def index(self, menu: Menu) -> Page:
        """Each is shown again, and opened on `menu`, where keys can reach it."""

        def choose(name: str) -> None:
            self.show(name)
            menu.open(partial(self.page, name))

        choices = (Choice(self.page(n).title or n, partial(choose, n)) for n in self.builds)
        return Page(tr("Panels"), tuple(choices), narrow=True)

    def _page(self) -> Page:
        page, names = self.page(self.shown), list(self.builds)
        following = names[(names.index(self.shown) + 1) % len(names)]
        ways = [Choice(tr("Next"), lambda: self.show(following))] if names[1:] else []
        note = tr("The world tool's panel brings it back.")
        ways.append(Choice(tr("Hide"), lambda: self.show(""), note=note))
        return structs.replace(page, footer=(*page.footer, *ways))
