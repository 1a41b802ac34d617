"""What every page of the workshop has: a way out."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from vrgame.content.language import tr
from vrgame.ui.menu import Menu
from vrgame.ui.page import Build, Choice, Page


def closable(menu: Menu, build: Build) -> Build:
    """For the first page of a panel. Those that are opened from it have Back."""

    def page() -> Page:
        built, close = build(), partial(menu.show, None)
        return structs.replace(
            built, footer=(*built.footer, Choice(tr("Close"), close)), leave=close
        )

    return page


def and_close(menu: Menu, action: Callable[..., object], *arguments: object) -> Callable[[], None]:
    """A choice after which the builder goes back to work."""

    def choose() -> None:
        menu.show(None)
        action(*arguments)

    return choose
