"""Gives a session the Lua mods that are switched on. With none on, none of Lua is imported."""

from functools import partial
from typing import TYPE_CHECKING

from vrgame.app.session import Session
from vrgame.content.settings import Settings
from vrgame.sim.orders import PLAYER_SENDER
from vrgame.ui.page import Page
from vrgame.ui.palette import Palette
from vrgame.ui.quads import Quads
from vrgame.ui.remark import draw_remark

if TYPE_CHECKING:
    from vrgame.modes.building.building import Building
    from vrgame.scripting.scripts import Scripts


def switch_mods(session: Session, settings: Settings, building: "Building | None" = None) -> None:
    """They share the tools of `building`, if the session has a player with any."""
    names = [name for name, is_on in settings.mods.items() if is_on]
    if names or session.scripts:
        session.scripts = session.scripts or _scripts(session, building)
        session.scripts.switch(names)


def _scripts(session: Session, building: "Building | None") -> "Scripts":
    from vrgame.scripting.scripts import Scripts
    from vrgame.scripting.venue import Venue

    script, editor = session.world.script, building.bench.editor if building else None
    if session.world.expedition and not editor:
        from vrgame.app.workshop import editor_of

        editor = editor_of(session)
    seen = session.loaded, session.plan.seed, PLAYER_SENDER, session.latest
    scripts = Scripts(Venue(*seen, lambda: script.progress.briefed, editor))
    if building:
        scripts.venue.pointed = partial(getattr, building.bench, "pointed")
    return scripts


class ScriptsShown:
    """What scripts say, and their panels."""

    def __init__(self, session: Session, building: "Building | None") -> None:
        self._session, self._building = session, building
        self._pages: dict[str, Page] = {}

    def draw(self, palette: Palette) -> Quads:
        if not (scripts := self._session.scripts):
            return b""
        before, self._pages = self._pages, scripts.pages
        if self._building and before.keys() != self._pages.keys():
            for name in self._pages:
                self._building.panels.pin(name, partial(self._page, name))
            for name in before.keys() - self._pages.keys():
                self._building.panels.unpin(name)
        remark = scripts.remark
        return draw_remark(remark.text, remark.is_fault, palette) if remark else b""

    def _page(self, name: str) -> Page:
        """One that has just been used is newer than the last that was drawn."""
        assert self._session.scripts
        return self._session.scripts.pages.get(name) or self._pages.get(name) or Page("")
