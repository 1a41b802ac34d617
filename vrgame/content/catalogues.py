"""Finds and reads gettext catalogues: the game's own, with each mod's laid over them."""

import gettext
import io
import re
import sys
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from string import Formatter
from typing import TYPE_CHECKING

from vrgame import folders
from vrgame.content import reading
from vrgame.content.font import CHARACTERS
from vrgame.content.language import ENGLISH, Key, Translation
from vrgame.errors import BadInputError

if TYPE_CHECKING:
    from babel import Locale
    from babel.messages import Catalog, Message

SHIPPED = folders.SHIPPED / "assets" / "languages"
COUNTS = range(1001)
"""Those on which a catalogue's rule for plurals is tried."""

_LINE = re.compile(r'|#.*|(msg(ctxt|id|id_plural|str(\[\d\])?)\s*)?"([^"\\]|\\.)*"')


def languages() -> dict[str, list[Path]]:
    """Each language's catalogues by its code. Of two that have a text, the later wins."""
    found: dict[str, list[Path]] = {ENGLISH: []}
    for folder in (SHIPPED, *sorted((folders.home() / "mods").glob("*/languages"))):
        for path in sorted(folder.glob("[!.]*")):
            if is_catalogue(path):
                found.setdefault(path.stem.lower(), []).append(path)
    return found


def is_catalogue(path: Path) -> bool:
    return path.suffix.lower() == ".po"


def own_name(code: str) -> str:
    """What a language calls itself; failing that, or the letters to write it with, its code."""
    locale = locale_of(code)
    name = (locale and locale.display_name) or code
    return name[0].upper() + name[1:] if name != code and set(name) <= set(CHARACTERS) else code


def load_translation(code: str) -> Translation:
    """A faulty catalogue is named on standard error, once, and left out."""
    paths = languages().get(code, [])
    return _merged(code, tuple((path, path.exists() and path.stat().st_mtime_ns) for path in paths))


def read_catalogue(path: Path) -> "Catalog":
    """As far as its syntax."""
    from babel.messages.pofile import PoFileError, read_po

    text = reading.read_text(path)
    # Babel would take a text that lacks a quotation mark, and drop a letter in its place.
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if not _LINE.fullmatch(line):
            raise BadInputError(f'{path}:{number}: expected a keyword and "text", got {line!r:.60}')
    if re.search(r"nplurals\s*=(?!\s*[1-9]\b)", text):
        raise BadInputError(f"{path}: Plural-Forms: nplurals must be from 1 to 9")
    try:
        return read_po(io.StringIO(text, newline=None), abort_invalid=True)
    except PoFileError as error:
        cause = str(error).rpartition(" on ")[0]
        raise BadInputError(f"{path}:{error.lineno + 1}: {cause:.100}") from None
    except (ValueError, LookupError, AttributeError) as error:
        raise BadInputError(f"{path}: its header is malformed: {str(error)!r:.100}") from None


def check_catalogue(path: Path) -> "Catalog":
    """Refuses one that the game could not show."""
    catalogue = read_catalogue(path)
    try:
        picked = set(map(gettext.c2py(catalogue.plural_expr), COUNTS))
    except (ValueError, ArithmeticError):
        picked = {-1}
    if not picked <= set(range(catalogue.num_plurals)):
        raise BadInputError(f"{path}: Plural-Forms: its rule must give a number below nplurals")
    for message in filter(is_translated, catalogue):
        if fault := next(faults_of(message), None):
            raise BadInputError(f"{path}:{message.lineno}: {key_of(message)[1]!r:.60}: {fault}")
    return catalogue


def key_of(message: "Message") -> Key:
    return message.context or "", _forms(message.id)[0]


def is_translated(message: "Message") -> bool:
    return bool(message.id) and any(_forms(message.string)) and not message.fuzzy


def faults_of(message: "Message") -> Iterator[str]:
    """What would keep a translation from being shown."""
    wanted = _fields(_forms(message.id)[-1])
    for form in _forms(message.string):
        if not form:
            yield "a plural form is missing"
        elif lacking := set(form) - set(CHARACTERS):
            yield f"the font has no {min(lacking)!r} (U+{ord(min(lacking)):04X})"
        elif wanted is not None and _fields(form) != wanted:
            yield f"expected {' and '.join(sorted(wanted)) or 'no {field}'} in {form!r:.60}"


@lru_cache(8)
def _merged(code: str, files: tuple[tuple[Path, int], ...]) -> Translation:
    forms: dict[Key, tuple[str, ...]] = {}
    faults, ruling = [], None
    for path, _ in files:
        try:
            catalogue = check_catalogue(path)
            counts = any(message.pluralizable for message in catalogue)
            if counts and ruling is not None and catalogue.num_plurals != ruling.num_plurals:
                raise BadInputError(f"{path}: Plural-Forms: expected {ruling.plural_forms!r}")
        except BadInputError as error:
            faults.append(f"{error} (left out)")
            print(faults[-1], file=sys.stderr)
            continue
        forms |= {key_of(m): _forms(m.string) for m in catalogue if is_translated(m)}
        ruling = catalogue if counts and ruling is None else ruling
    plural = bool if ruling is None else gettext.c2py(ruling.plural_expr)
    return Translation(code, forms, plural, _separators(code), tuple(faults))


def _separators(code: str) -> dict[str, str]:
    if code == ENGLISH or not (locale := locale_of(code)):
        return dict(Translation().separators)
    symbols = locale.number_symbols["latn"]
    found = {".": symbols["decimal"], ",": symbols["group"]}
    return {english: own if own in CHARACTERS else " " for english, own in found.items()}


@cache
def locale_of(code: str) -> "Locale | None":
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(code.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        return None


def _forms(words: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return (words,) if isinstance(words, str) else tuple(words or ("",))


def _fields(text: str) -> set[str] | None:
    """As they are written, with their formats. None if its braces do not pair."""
    try:
        parts = [part[1:] for part in Formatter().parse(text) if part[1] is not None]
    except ValueError:
        return None
    return {
        f"{{{name}{'!' + kind if kind else ''}{':' + form if form else ''}}}"
        for name, form, kind in parts
    }
