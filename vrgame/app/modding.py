"""The sub-commands for those who write levels and mods."""

import sys
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from vrgame import folders
from vrgame.errors import BadInputError


def sounds(
    *names: Annotated[str, Parameter(help="Such as own-gun or music/burn; else all.")],
    out: Annotated[Path, Parameter(help="A folder for the WAV files.")],
    pictures: Annotated[bool, Parameter(negative="", help="Draw spectrograms too.")] = False,
) -> None:
    """Render sounds to files, with any mods applied."""
    from vrgame.app.audition import write_sounds

    print(f"Wrote {write_sounds(names, out, pictures)} WAV files to {out}", file=sys.stderr)


def check(file: Path, /, *more: Path) -> None:
    """Check levels, settings, bindings and the data files of mods."""
    from vrgame.app import check

    faults = []
    for path in (file, *more):
        try:
            print(f"{path}: valid {check.check(path)}")
        except BadInputError as error:
            faults.append(str(error))
    if faults:
        raise BadInputError("\n".join(faults))


def speak(mod: Path | None = None, /) -> None:
    """Make the speech that a mod's lines and levels lack, or the game's own. It needs Piper."""
    from vrgame.content.speech import studio

    for done in studio.speak(mod or folders.SHIPPED):
        print(done, file=sys.stderr)


def translate(mod: Path | None = None, /, *, language: str | None = None) -> None:
    """Put every text in a mod's catalogues or the game's own, and say what is left to translate."""
    from vrgame.app.translating import upkeep

    for left in upkeep.translate(mod, language):
        print(left)


COMMANDS = check, sounds, speak, translate
