"""A design as a file spells it: parts, materials and sliders by name, and defaults left out."""

from collections.abc import Sequence
from typing import Annotated, Any

import numpy as np
from msgspec import Meta, Struct

from vrgame.content.fields import FieldError, Name, Point
from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.design import (
    ATTACHMENT,
    LINK,
    MOST_ATTACHMENTS,
    MOST_LINKS,
    MOST_PARTS,
    PART,
    PLACED,
    Design,
)
from vrgame.content.workshop.stock import MOST_SLIDERS, Joint, Size
from vrgame.errors import unknown
from vrgame.maths.kernels import Table
from vrgame.maths.quaternion import IDENTITY, Quat

Id = Annotated[int, Meta(ge=0, lt=MOST_PARTS)]
Words = Annotated[str, Meta(max_length=64)]
Paint = Annotated[str, Meta(pattern=r"\A(#[0-9a-fA-F]{6})?\Z")]

_JOINTS = tuple(joint.name.lower() for joint in Joint)
_TEXTS = "plus", "minus", "name"


class Line(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    pass


class DrawnPart(Line, frozen=True):
    id: Id
    part: Name
    material: Name
    size: Size
    position: Point
    orientation: Quat = IDENTITY
    paint: Paint = ""
    stage: Annotated[int, Meta(ge=0, lt=1 << 15)] = 0
    settings: dict[str, float] = {}
    idle: float = 0.0
    latches: bool = False
    reversed: bool = False
    plus: Words = ""
    minus: Words = ""
    name: Words = ""


class DrawnAttachment(Line, frozen=True):
    parts: tuple[Id, Id]
    position: tuple[Point, Point]
    orientation: tuple[Quat, Quat] = IDENTITY, IDENTITY
    joint: Name = "fixed"
    locked: bool = False


class DrawnLink(Line, frozen=True):
    source: Id
    target: Id


class Drawing(Line, frozen=True, kw_only=True):
    parts: Annotated[list[DrawnPart], Meta(min_length=1, max_length=MOST_PARTS)]
    attachments: Annotated[list[DrawnAttachment], Meta(max_length=MOST_ATTACHMENTS)] = []
    links: Annotated[list[DrawnLink], Meta(max_length=MOST_LINKS)] = []


def drawing_of(design: Design, catalogue: Catalogue) -> Drawing:
    parts, attachments, links = (table[table["state"] != 0] for table in design.tables)
    stocks = parts["stock"].tolist()
    sliders = [[slider.name for slider in stock.slider] for stock in catalogue.stock]
    values = zip(stocks, parts["settings"].tolist(), strict=True)
    drawn = map(
        DrawnPart,
        design.rows.tolist(),
        [catalogue.names[stock] for stock in stocks],
        [catalogue.material_names[material] for material in parts["material"].tolist()],
        *(map(tuple, parts[key].tolist()) for key in ("size", "position", "orientation")),
        [f"#{r:02x}{g:02x}{b:02x}" if a else "" for r, g, b, a in parts["paint"].tolist()],
        parts["stage"].tolist(),
        [dict(zip(sliders[stock], own, strict=False)) for stock, own in values],
        parts["idle"].tolist(),
        *(parts[key].astype(bool).tolist() for key in ("latches", "reversed")),
        *([text.decode(errors="ignore") for text in parts[key].tolist()] for key in _TEXTS),
    )
    joined = map(
        DrawnAttachment,
        map(tuple, attachments["parts"].tolist()),
        *(
            [(tuple(a), tuple(b)) for a, b in attachments[key].tolist()]
            for key in ("position", "orientation")
        ),
        [_JOINTS[joint] for joint in attachments["joint"].tolist()],
        attachments["locked"].astype(bool).tolist(),
    )
    linked = map(DrawnLink, links["source"].tolist(), links["target"].tolist())
    return Drawing(parts=list(drawn), attachments=list(joined), links=list(linked))


def design_of(drawing: Drawing, catalogue: Catalogue) -> Design:
    """Frozen. Raises `FieldError` for a name that nothing has."""
    joined = drawing.attachments
    attachments = _table(ATTACHMENT, joined, "parts", "position", "orientation", "locked")
    attachments["joint"] = _indexes("attachments", joined, "joint", _JOINTS)
    attachments["orientation"] = _unit(attachments["orientation"])
    links = _table(LINK, drawing.links, "source", "target")
    return Design(_parts(drawing.parts, catalogue), attachments, links)


def _parts(drawn: Sequence[DrawnPart], catalogue: Catalogue) -> Table:
    plain = "size", "position", "orientation", "stage", "idle", "latches", "reversed"
    parts = _table(PART, drawn, *plain)
    parts["frozen"], parts["orientation"] = True, _unit(parts["orientation"])
    parts["stock"] = _indexes("parts", drawn, "part", catalogue.names)
    parts["material"] = _indexes("parts", drawn, "material", catalogue.material_names)
    paints = bytes.fromhex("".join(f"{p.paint[1:]}ff" if p.paint else "0" * 8 for p in drawn))
    parts["paint"] = np.frombuffer(paints, np.uint8).reshape(-1, 4)
    for key in _TEXTS:
        texts = [getattr(part, key).encode() for part in drawn]
        if len(longest := max(texts, key=len)) > PART[key].itemsize:
            place = "parts", texts.index(longest), key
            raise FieldError(place, f"longer than the limit of {PART[key].itemsize} bytes")
        parts[key] = texts
    for index, stock in enumerate(parts["stock"].tolist()):
        if (sliders := catalogue.stock[stock].slider) or drawn[index].settings:
            given = {name.strip().lower(): value for name, value in drawn[index].settings.items()}
            values = [given.pop(slider.name, slider.default) for slider in sliders]
            for name in given:
                cause = unknown("slider", name, [slider.name for slider in sliders])
                raise FieldError(("parts", index, "settings"), cause)
            parts["settings"][index] = values + [0.0] * (MOST_SLIDERS - len(values))
    ids = [part.id for part in drawn]
    if len(set(ids)) < len(ids):
        twice = int(np.bincount(ids).argmax())
        raise FieldError(("parts", ids.index(twice), "id"), f"another part has the id {twice}")
    rows = np.zeros(max(ids) + 1, PART)
    rows[ids] = parts
    return rows


def _table(layout: np.dtype[Any], lines: Sequence[Line], *keys: str) -> Table:
    table = np.zeros(len(lines), layout)
    table["state"] = PLACED
    for key in keys if lines else ():
        table[key] = [getattr(line, key) for line in lines]
    return table


def _indexes(section: str, lines: Sequence[Line], key: str, known: Sequence[str]) -> list[int]:
    typed, found = [getattr(line, key) for line in lines], {}
    for name in dict.fromkeys(typed):
        if name.strip().lower() not in known:
            raise FieldError((section, typed.index(name), key), unknown(key, name, known))
        found[name] = known.index(name.strip().lower())
    return [found[name] for name in typed]


def _unit(turns: Table) -> Table:
    """For quaternions that were typed to a few places. The rest keep every bit."""
    lengths = np.linalg.norm(np.clip(turns, -2, 2), axis=-1, keepdims=True)
    is_rounded = (abs(lengths - 1) > 1e-9) & (abs(lengths - 1) < 0.02)
    return np.asarray(turns / np.where(is_rounded, lengths, 1.0))
