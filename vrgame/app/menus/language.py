"""The choice of language, which the options and the welcome both offer."""

from vrgame.app.menus.faults import without_home
from vrgame.app.menus.host import Host
from vrgame.app.menus.option import OneOf
from vrgame.content.catalogues import languages, load_translation, own_name
from vrgame.content.language import tr
from vrgame.content.settings import Value
from vrgame.ui.page import Widget


def language_choice(host: Host) -> Widget:
    names: dict[Value, str] = {code: own_name(code) for code in languages()}
    note = tr("Of text and captions. The voices speak English.")
    if faults := load_translation(host.settings.interface.language).faults:
        note = without_home(faults[0])
    return OneOf(tr("Language"), "interface.language", names, note).widget(host)
