"""The Mods page: which scripts are on, why one has stopped, and their panels."""

from functools import partial

from msgspec import structs

from vrgame.app.menus.host import Host
from vrgame.content.language import tr
from vrgame.content.mods import Cover, cover_of, scripted_mods
from vrgame.ui.menu import Menu
from vrgame.ui.page import Choice, Page


def mods_choice(menu: Menu, host: Host) -> Choice:
    def begin() -> None:
        covers = {name: cover_of(path) for name, path in scripted_mods().items()}
        gone = {name: Cover(name, "") for name, is_on in host.settings.mods.items() if is_on}
        menu.open(partial(_page, menu, host, dict(sorted((gone | covers).items()))))

    return Choice(tr("Mods"), begin, note=tr("Scripts that add tools, panels and objectives."))


def _page(menu: Menu, host: Host, covers: dict[str, Cover]) -> Page:
    scripts, widgets = host.sortie.session.scripts, []
    if scripts:
        scripts.collect()
    for name, cover in covers.items():
        is_on = host.settings.mods.get(name, False)
        fault = scripts.faults.get(name, "") if scripts and is_on else ""
        state = tr("Stopped") if fault else tr("On") if is_on else tr("Off")
        flip, note = partial(host.change, f"mods.{name}", not is_on), tr(fault or cover.about)
        widgets.append(Choice(tr(cover.title), flip, state, note, alarming=bool(fault)))
    for name, page in scripts.pages.items() if scripts else ():
        label = tr("Panel: {title}").format(title=page.title)
        widgets.append(menu.link(label, partial(_panel, host, name)))
    return Page(tr("Mods"), tuple(widgets))


def _panel(host: Host, name: str) -> Page:
    scripts = host.sortie.session.scripts
    page = scripts.pages.get(name) if scripts else None
    return structs.replace(page, narrow=False) if page else Page(tr("The panel has closed"))
