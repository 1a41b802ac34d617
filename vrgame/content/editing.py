"""Changes values in a user's TOML file, keeping its comments and all its other values."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, TypeVar

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import InlineTable

from vrgame import folders
from vrgame.content import reading
from vrgame.errors import BadInputError

Key = TypeVar("Key", bound=tuple[str, ...])


def amend(path: Path, changes: Mapping[Key, object]) -> None:
    """`changes` are by sections and key, and None removes one. The file is made if need be."""
    try:
        document = tomlkit.parse(reading.read_text(path) if path.exists() else "format = 1\n")
        for (*sections, key), value in changes.items():
            table: Any = document
            for depth, section in enumerate(sections, 1):
                inline, outer = isinstance(table, InlineTable), depth < len(sections)
                new = tomlkit.inline_table() if inline else tomlkit.table(is_super_table=outer)
                table = table.setdefault(_as_spelt(section, table), new)
                if not isinstance(table, Mapping):
                    raise BadInputError(f"{path}: {section}: expected a table")
            if value is None:
                table.pop(_as_spelt(key, table), None)
            else:
                table[_as_spelt(key, table)] = value
    except TOMLKitError as error:
        raise BadInputError(f"{path}: {error}") from None
    path.parent.mkdir(parents=True, exist_ok=True)
    # A link, as into a folder of dotfiles, must stay one.
    with folders.replacing(Path(os.path.realpath(path))) as file:
        file.write(tomlkit.dumps(document).encode())


def _as_spelt(key: str, table: Iterable[str]) -> str:
    return next((typed for typed in table if typed.strip().lower() == key), key)
