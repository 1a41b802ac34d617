"""The language that the player reads. Kernels are compiled from this file, so it stays small."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from vrgame.content.phrase import Phrase

ENGLISH = "en"

Key = tuple[str, str]
"""A context, which is usually empty, and the English."""

_SEPARATOR = re.compile(r"(?<=\d)[.,](?=\d)")


class Translation(NamedTuple):
    code: str = ENGLISH
    forms: Mapping[Key, tuple[str, ...]] = {}
    """One for a plain text, and one for each of the language's plurals for a count."""
    plural: Callable[[int], int] = bool
    """Which form suits a count."""
    separators: Mapping[str, str] = {".": ".", ",": ","}
    """What it writes in a number for English's decimal point, and for the comma in thousands."""
    faults: tuple[str, ...] = ()
    """A line for each of its catalogues that was left out."""


_current = Translation()


def use_language(code: str) -> None:
    from vrgame.content.catalogues import load_translation

    global _current
    _current = load_translation(code)


def language() -> str:
    return _current.code


def tr(text: str, context: str = "") -> str:
    """`text` as the player reads it. Fill in its `{fields}` afterwards, with `format`."""
    if not isinstance(text, Phrase):
        return _current.forms.get((context, text), (text,))[0]
    words = tr(str(text.template), text.context)
    if not text.fields:
        return words
    fields = {name: tr(v) if isinstance(v, str) else v for name, v in text.fields.items()}
    return tr_figures(words.format(**fields))


def tr_count(one: str, many: str, count: int, **fields: object) -> str:
    """The form that suits `count`, with `{count}` and any other `fields` filled in."""
    forms = _current.forms.get(("", one), ())
    form = forms[_current.plural(count)] if len(forms) > 1 else next(iter(forms), None)
    return tr_figures((form or (one if count == 1 else many)).format(count=count, **fields))


def tr_figures(text: str) -> str:
    """With its numbers punctuated as the language does: 1.5 is 1,5 in Russian."""
    return _SEPARATOR.sub(lambda found: _current.separators[found[0]], text)


def marked(text: str, context: str = "") -> str:
    """Puts a constant in the catalogue. Whoever shows it calls `tr`."""
    return Phrase(text, context) if context else text
