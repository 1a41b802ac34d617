"""Writes catalogues with every text in them, and says what a translator has left to do."""

import io
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.plurals import get_plural
from babel.messages.pofile import write_po

from vrgame import folders
from vrgame.app.translating.sources import Source, data_texts, game_texts
from vrgame.content import reading
from vrgame.content.catalogues import (
    SHIPPED,
    faults_of,
    is_translated,
    key_of,
    locale_of,
    read_catalogue,
)
from vrgame.content.language import ENGLISH, Key
from vrgame.errors import BadInputError

MOST_TOLD = 20
"""Shortcomings of one catalogue."""

_HEADER = r"""msgid ""
msgstr ""
"Language: {locale}\n"
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: {plurals}\n"
"""


def translate(mod: Path | None, code: str | None) -> Iterator[str]:
    """Update a mod's catalogues or the game's, or only that of `code`. Yields what is left."""
    if mod and not mod.is_dir():
        raise BadInputError(f"{mod}: is not a folder; give a mod's")
    folder = mod / SHIPPED.name if mod else SHIPPED
    paths = [folder / f"{_checked(code)}.po"] if code else sorted(folder.glob("[!.]*.po"))
    if not paths:
        raise BadInputError(f"{folder}: has no catalogue; start one with --language CODE")
    game, own = game_texts(), list(data_texts(mod, mod)) if mod else []
    for path in paths:
        texts = _for_mod(path, game, own) if mod else game
        update(path, texts)
        left = list(shortcomings(path, texts))
        yield from left[:MOST_TOLD]
        yield f"{path}: {len(left)} to mend" if left else f"{path}: complete"


def update(path: Path, texts: Sequence[Source]) -> None:
    """In the order of the alphabet. A translation that nothing uses is kept, as obsolete."""
    header = _header(path)
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        path.write_text(header, encoding="utf-8")
    old, new = read_catalogue(path), Catalog()
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    known = _messages(old)
    for text in sorted(set(texts), key=lambda each: (each.key[1].casefold(), each)):
        (context, english), was = text.key, known.get(text.key, Message(""))
        fits = was.pluralizable == bool(text.plural)
        forms = [was.string] if isinstance(was.string, str) else list(was.string or ())
        # Forms of the wrong number cannot stand, but the translator will want their words.
        unfit = [] if fits else [f"was: {form}" for form in forms if form]
        new.add(
            (english, text.plural) if text.plural else english,
            was.string if fits else None,
            [(text.place, 0)],
            was.flags & {"fuzzy"},
            user_comments=[*was.user_comments, *unfit],
            context=context or None,
        )
    for key in sorted(known.keys() - {text.key for text in texts}):
        if is_translated(known[key]):
            new.obsolete[key] = known[key]
    body = io.BytesIO()
    write_po(body, new, width=0, omit_header=True, include_lineno=False)
    with folders.output(path) as file:
        file.write(f"{header}\n".encode() + body.getvalue().rstrip() + b"\n")


def shortcomings(path: Path, texts: Sequence[Source]) -> Iterator[str]:
    """A line for each text that is untranslated, fuzzy, faulty or obsolete."""
    catalogue, wanted = read_catalogue(path), {text.key: text for text in texts}
    found = {key_of(message): message for message in catalogue if message.id}
    for key in sorted(wanted.keys() | _messages(catalogue).keys()):
        message = found.get(key)
        if key not in wanted:
            faults = ["obsolete: delete it"]
        elif message is None:
            faults = ["not in the catalogue: run `vrgame translate`"]
        elif message.fuzzy:
            faults = ["fuzzy"]
        elif not is_translated(message):
            faults = ["not translated"]
        elif message.pluralizable != bool(wanted[key].plural):
            faults = ["a count, and only a count, has plural forms"]
        else:
            faults = list(faults_of(message))
        where = f"{path}:{message.lineno}" if message else path
        yield from (f"{where}: {key[1]!r:.60}: {fault}" for fault in faults[:1])


def _for_mod(path: Path, game: list[Source], own: list[Source]) -> list[Source]:
    """A language that the game has needs only the mod's texts, and any that the mod rewords."""
    if path.stem.lower() != ENGLISH and not (SHIPPED / path.name.lower()).exists():
        return game + own
    there = _messages(read_catalogue(path)) if path.exists() else {}
    covered = {text.key for text in game} - there.keys()
    return [text for text in game + own if text.key not in covered]


def _messages(catalogue: Catalog) -> dict[Key, Message]:
    """The obsolete ones too."""
    return {key_of(each): each for each in (*catalogue.obsolete.values(), *catalogue) if each.id}


def _header(path: Path) -> str:
    """As it stands in the file, since Babel would put today's date in it."""
    text = reading.read_text(path).replace("\r\n", "\n") if path.exists() else ""
    if found := re.match(r'(#.*\n|\n)*msgid ""\nmsgstr ""\n(".*\n)+', text + "\n"):
        return found[0]
    locale = locale_of(path.stem)
    plurals = get_plural(locale or ENGLISH).plural_forms
    return _HEADER.format(locale=locale or path.stem, plurals=plurals)


def _checked(code: str) -> str:
    if not re.fullmatch(r"[a-z]{2,3}([_-][a-z0-9]{2,8}){0,2}", code := code.strip().lower()):
        raise BadInputError(f"--language {code[:40]!r}: expected a code, such as de or pt_br")
    return code
