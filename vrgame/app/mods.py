"""Gives a session its level's script and the mods that are on. With none, no Lua is imported."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from vrgame.app.activities.piloting import Click
from vrgame.app.session import Session
from vrgame.content.settings import Settings
from vrgame.frame.input import FrameInput
from vrgame.modes.fixtures import Here
from vrgame.modes.keycaps import Keycaps
from vrgame.modes.prompts import Prompts
from vrgame.present.presenter import Overlay
from vrgame.ui.page import Page
from vrgame.ui.palette import Palette
from vrgame.ui.quads import Quads
from vrgame.ui.remark import draw_remark

if TYPE_CHECKING:
    from vrgame.modes.building.building import Building
    from vrgame.modes.guiding import Guiding
    from vrgame.scripting.scripts import Remark


def switch_mods(session: Session, settings: Settings, building: "Building | None" = None) -> None:
    """They share the tools of `building`, if the session has a player with any."""
    names = [name for name, is_on in settings.mods.items() if is_on]
    if names or session.scripts or session.loaded.level.script:
        from vrgame.app.venues import venue_of
        from vrgame.scripting.scripts import Scripts

        session.scripts = session.scripts or Scripts(venue_of(session, building))
        session.scripts.switch(names)


class ScriptsShown:
    """What scripts say and show, and their panels."""

    def __init__(
        self, session: Session, building: "Building | None", prompts: Prompts, click: Click
    ) -> None:
        self._session, self._building, self._prompts = session, building, prompts
        self._click = click
        self._pages: dict[str, Page] = {}
        self._remark: Remark | None = None
        self._tick = self._until = 0

    @property
    def guides(self) -> bool:
        return bool(self._session.scripts and self._session.scripts.guidance)

    def guidance(self, frame: FrameInput, here: Here, aside: bool) -> Overlay:
        if not (scripts := self._session.scripts):
            return Overlay()
        shown = self._guiding.draw(scripts.guidance, scripts.praise, frame, here, aside)
        if self._building:
            bench, ghosts = self._building.bench, shown.markup.ghosts
            bench.guided, bench.berths = self.guides, ghosts[0].parts if ghosts else None
        return shown

    @cached_property
    def _guiding(self) -> "Guiding":
        from vrgame.modes.guiding import Guiding

        return Guiding(Keycaps(self._prompts, self._building), self._click)

    def draw(self, palette: Palette, covered: bool) -> Quads:
        if not (scripts := self._session.scripts):
            return b""
        before, self._pages = self._pages, scripts.pages
        if self._building and before.keys() != self._pages.keys():
            for name in self._pages:
                self._building.panels.pin(name, partial(self._page, name))
            for name in before.keys() - self._pages.keys():
                self._building.panels.unpin(name)
        remark = self._due(scripts.remark, covered)
        return draw_remark(remark.text, remark.is_fault, palette) if remark else b""

    def _due(self, latest: "Remark | None", covered: bool) -> "Remark | None":
        """While an open panel has `covered` its place, a remark waits, and its time does too."""
        tick, before = self._session.latest.tick, self._remark
        if covered and self._tick < self._until:
            self._until += tick - self._tick
        self._tick = tick
        fault_stands = before and before.is_fault and tick < self._until
        if latest and latest is not before and (latest.is_fault or not fault_stands):
            self._remark, self._until = latest, latest.until
        return self._remark if tick < self._until and not covered else None

    def _page(self, name: str) -> Page:
        """One that has just been used is newer than the last that was drawn."""
        assert self._session.scripts
        return self._session.scripts.pages.get(name) or self._pages.get(name) or Page("")
