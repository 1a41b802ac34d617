"""Blueprints: designs kept as JSON files, each with a title and a picture."""

import re
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from vrgame import folders
from vrgame.content import reading
from vrgame.content.fields import FieldError, Format, Shelf, Text
from vrgame.content.library import BLUEPRINT, files_on, look_again
from vrgame.content.workshop.catalogue import load_catalogue
from vrgame.content.workshop.design import MOST_PARTS, Design
from vrgame.content.workshop.drawings import Drawing, design_of, drawing_of
from vrgame.content.workshop.soundness import fault_in
from vrgame.errors import BadInputError

FORMAT: Format = 1
MOST_BYTES = 16 << 20
LONGEST_NAME = 48

Picture = Annotated[bytes, Meta(max_length=512 << 10)]

_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\w")
"""Names that Windows keeps for itself, whatever their ending."""


@dataclass(frozen=True, eq=False)
class Blueprint:
    title: str
    about: str
    design: Design
    """As it is read, it is frozen."""
    thumbnail: bytes = b""
    """A PNG file, which nothing here has looked into."""


class Cover(Struct, frozen=True):
    """What a list of blueprints shows. It is many times quicker to read than the whole."""

    format: Format
    title: Text
    parts: list[msgspec.Raw]
    about: Text = ""
    thumbnail: Picture = b""


class _File(Drawing, frozen=True, kw_only=True):
    format: Format
    title: Text
    about: Text = ""
    thumbnail: Picture = b""


def blueprints() -> dict[str, Path]:
    """The game's own, the mods' and then the player's, by name."""
    return files_on(Shelf.BLUEPRINT)


def own_folder() -> Path:
    return folders.home() / Shelf.BLUEPRINT.value


def read_cover(path: Path) -> Cover:
    text = reading.read_text(path, MOST_BYTES)
    try:
        return msgspec.json.decode(text, type=Cover)
    except (msgspec.DecodeError, RecursionError):
        file = _decoded(text, str(path))
        return Cover(
            FORMAT, file.title, [msgspec.Raw()] * len(file.parts), file.about, file.thumbnail
        )


def read_blueprint(path: Path) -> Blueprint:
    return parse_blueprint(reading.read_text(path, MOST_BYTES), str(path))


def parse_blueprint(text: str, source: str) -> Blueprint:
    """`source` names it in messages."""
    file, catalogue = _decoded(text, source), load_catalogue()
    try:
        design = design_of(file, catalogue)
    except FieldError as error:
        raise BadInputError(reading.locate(error, "", source)) from None
    if fault := fault_in(design, catalogue):
        raise BadInputError(f"{source}: {fault}")
    return Blueprint(file.title, file.about, design, file.thumbnail)


def spell_blueprint(blueprint: Blueprint) -> bytes:
    """With a line for each part, attachment and link."""
    drawing, encoder = drawing_of(blueprint.design, load_catalogue()), msgspec.json.Encoder()
    head = {"format": FORMAT, "title": blueprint.title, "about": blueprint.about}
    values = {key: encoder.encode(value) for key, value in head.items()}
    for key, lines in msgspec.structs.asdict(drawing).items():
        values[key] = b"[\n%s\n]" % encoder.encode_lines(lines).rstrip().replace(b"\n", b",\n")
    values["thumbnail"] = encoder.encode(blueprint.thumbnail)
    return b"{\n%s\n}\n" % b",\n".join(b'"%s": %s' % (k.encode(), v) for k, v in values.items())


def write_blueprint(path: Path, blueprint: Blueprint) -> None:
    """In place of whatever is there. What could not be read again is not written."""
    spelt = spell_blueprint(blueprint)
    _decoded(spelt.decode(), str(path))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with folders.replacing(path) as file:
            file.write(spelt)
    except OSError as error:
        raise BadInputError(f"{path}: cannot write the blueprint: {error.strerror}") from None
    look_again()


def save_blueprint(blueprint: Blueprint) -> Path:
    """Among the player's own, under a name that no other blueprint, ship or file has."""
    look_again()
    stem = "-".join(re.findall(r"[^\W_]+", blueprint.title.lower()))[:LONGEST_NAME] or "blueprint"
    taken = blueprints().keys() | files_on(Shelf.SHIP).keys()
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    name = next(name for name in names if name not in taken and not _DEVICES.fullmatch(name))
    write_blueprint(path := own_folder() / f"{name}{BLUEPRINT}", blueprint)
    return path


def _decoded(text: str, source: str) -> _File:
    try:
        try:
            return msgspec.json.decode(text, type=_File)
        except msgspec.ValidationError:
            # The slow reader forgives letter case, and names the fault in plain words.
            return reading.convert(_tree(text), _File)
    except FieldError as error:
        raise BadInputError(reading.locate(error, "", source)) from None
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadInputError(f"{source}: the blueprint is damaged: {error}") from None


def _tree(text: str) -> reading.Tree:
    """Its format comes first, since a later one may differ in any other way."""
    tree = msgspec.json.decode(text, type=reading.Tree)
    if isinstance(parts := tree.get("parts"), list) and len(parts) > MOST_PARTS:
        raise FieldError(("parts",), f"there are {len(parts):,}, and the limit is {MOST_PARTS:,}")
    return dict(sorted(tree.items(), key=lambda item: item[0].strip().lower() != "format"))
