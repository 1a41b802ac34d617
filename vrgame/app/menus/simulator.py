"""The options of the simulator, offered while it runs."""

from vrgame.app.menus.host import Host
from vrgame.app.menus.option import OneOf
from vrgame.content.headsets import readable_headsets
from vrgame.content.language import tr
from vrgame.content.settings import Value
from vrgame.ui.page import Page


def simulator_page(host: Host) -> Page:
    headsets, chosen = readable_headsets(), host.settings.simulator
    titles: dict[Value, str] = {name: headset.title for name, headset in headsets.items()}
    offered = headsets[chosen.headset].rates if chosen.headset in headsets else ()
    rates: dict[Value, str] = {
        rate: tr("{rate} Hz").format(rate=rate) if rate else tr("Usual")
        for rate in sorted({0, chosen.rate, *offered})
    }
    options = (
        OneOf(tr("Headset"), "simulator.headset", titles, tr("Its lenses and its controllers.")),
        OneOf(tr("Refresh rate"), "simulator.rate", rates, tr("It sets the pace of frames.")),
    )
    return Page(tr("Simulator"), tuple(option.widget(host) for option in options))
