"""Changes values in a user's TOML file, keeping its comments and all its other values."""

from collections.abc import Iterable, Mapping
from pathlib import Path

import tomlkit
from tomlkit.exceptions import TOMLKitError

from vrgame import folders
from vrgame.content import reading
from vrgame.errors import BadInputError


def amend(path: Path, changes: Mapping[tuple[str, str], object]) -> None:
    """`changes` are by section and key. The file is made if there is none."""
    try:
        document = tomlkit.parse(reading.read_text(path) if path.exists() else "format = 1\n")
        for (section, key), value in changes.items():
            table = document.setdefault(_as_spelt(section, document), tomlkit.table())
            if not isinstance(table, Mapping):
                raise BadInputError(f"{path}: {section}: expected a table")
            table[_as_spelt(key, table)] = value  # type: ignore[index]
    except TOMLKitError as error:
        raise BadInputError(f"{path}: {error}") from None
    path.parent.mkdir(parents=True, exist_ok=True)
    with folders.replacing(path) as file:
        file.write(tomlkit.dumps(document).encode())


def _as_spelt(key: str, table: Iterable[str]) -> str:
    return next((typed for typed in table if typed.strip().lower() == key), key)
