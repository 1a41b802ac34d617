"""The language that the player reads, through gettext catalogues in `assets/languages`."""

import gettext
import io
from functools import cache

from vrgame import folders

ENGLISH = "en"

_code, _catalogue = ENGLISH, gettext.NullTranslations()


def use_language(code: str) -> None:
    global _code, _catalogue
    _code, _catalogue = code, _load(code)


def language() -> str:
    return _code


def tr(text: str) -> str:
    """`text` as the player reads it. Fill in its `{fields}` afterwards, with `format`."""
    return _catalogue.gettext(text) if text else ""


def tr_count(one: str, many: str, count: int) -> str:
    """The form that suits `count`, with `{count}` filled in."""
    return _catalogue.ngettext(one, many, count).format(count=count)


def marked(text: str) -> str:
    """Puts a constant in the catalogue. Whoever shows it calls `tr`."""
    return text


@cache
def _load(code: str) -> gettext.NullTranslations:
    if code == ENGLISH:
        return gettext.NullTranslations()
    from babel.messages import mofile, pofile

    compiled = io.BytesIO()
    with (folders.SHIPPED / "assets" / "languages" / f"{code}.po").open("rb") as file:
        mofile.write_mo(compiled, pofile.read_po(file))
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))
