"""`parts`: reading, making and changing them."""

from typing import Annotated

import numpy as np
from msgspec import Meta

from vrgame.content.language import tr
from vrgame.content.phrase import Phrase
from vrgame.frame.commands import Shove
from vrgame.frame.works import STILL
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import IDENTITY, normalise
from vrgame.maths.vector import ZERO, add, cross, sub, vec
from vrgame.scripting.faults import MistakeError
from vrgame.scripting.requests import (
    Ids,
    Number,
    Options,
    Point,
    Turn,
    Whole,
    Words,
    listed,
    require_known,
)
from vrgame.scripting.values import Rotation, Vector
from vrgame.scripting.venue import Desk
from vrgame.workshop.draft import existing

Level = Annotated[int, Meta(ge=0, le=255)]


class Filter(Options, frozen=True):
    kind: Words | None = None
    stage: Whole | None = None
    name: Words | None = None


class Changes(Options, frozen=True):
    material: Words | None = None
    paint: tuple[Level, Level, Level] | bool | None = None
    name: Words | None = None
    stage: Whole | None = None
    sliders: dict[str, Number] | None = None
    idle: Number | None = None
    plus: Words | None = None
    minus: Words | None = None
    latches: bool | None = None
    reversed: bool | None = None


def pose_of(position: Point, rotation: Turn) -> Pose:
    if not 1e-6 < sum(each * each for each in rotation) < 1e6:
        raise MistakeError("that quaternion is no rotation")
    return Pose(position, normalise(rotation))


def text_of(value: bytes) -> str:
    return value.decode(errors="replace")


class Parts:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def kinds(self) -> object:
        return self._desk.editor.catalogue.names

    def materials(self) -> object:
        return self._desk.editor.catalogue.material_names

    def kind(self, name: Words) -> object:
        catalogue = (self._desk.venue.editor or self._desk.editor).catalogue
        stock = catalogue.stock[catalogue.names.index(require_known("part", name, catalogue.names))]
        least, most = (Vector(*each) for each in stock.size_range)
        return {
            **{"title": tr(stock.title), "job": stock.job.name.lower()},
            **{"size": Vector(*stock.size), "least": least, "most": most},
            "sliders": {each.name: (each.least, each.most) for each in stock.slider},
        }

    def all(self, like: Filter | None = None) -> object:
        editor, like = self._desk.editor, like or Filter()
        parts, names = editor.design.parts, editor.catalogue.names
        self._desk.charge(len(parts) / 50)
        kind = like.kind and names.index(require_known("part", like.kind, names))
        is_like = parts["state"] != 0
        name = None if like.name is None else like.name.encode()
        for field, value in ("stock", kind), ("stage", like.stage), ("name", name):
            is_like &= value is None or parts[field] == value
        return np.flatnonzero(is_like).tolist()

    def stages(self) -> object:
        design = self._desk.editor.design
        counts = np.bincount(design.parts["stage"][design.rows]).tolist()
        return [{"stage": stage, "count": count} for stage, count in enumerate(counts) if count]

    def get(self, part: Whole) -> object:
        editor = self._desk.editor
        design, catalogue = editor.design, editor.catalogue
        existing(design, [part])
        self._desk.charge(150)
        row, pose, links = design.parts[part], design.pose(part), design.links
        stock, paint = catalogue.stock[row["stock"]], row["paint"].tolist()
        sources = links["source"][(links["state"] != 0) & (links["target"] == part)]
        gauges = editor.works.gauges[editor.works.gauges["part"] == part]
        return {
            **{"id": part, "kind": catalogue.names[row["stock"]], "title": tr(stock.title)},
            **{"position": Vector(*pose.position), "rotation": Rotation(*pose.orientation)},
            **{"size": Vector(*row["size"]), "velocity": self._velocity(part, row["frozen"])},
            **{"material": catalogue.material_names[row["material"]], "stage": int(row["stage"])},
            **{"paint": paint[3] != 0 and paint[:3], "idle": row["idle"]},
            "mass": catalogue.masses(design.parts[part : part + 1])[0],
            "sliders": {each.name: row["settings"][i] for i, each in enumerate(stock.slider)},
            "construction": int(design.construction_of[part]),
            "source": int(sources[0]) if len(sources) else None,
            **{key: text_of(row[key]) for key in ("name", "plus", "minus")},
            **{key: bool(row[key]) for key in ("frozen", "latches", "reversed")},
            **{key: float(each[key]) for each in gauges[:1] for key in ("signal", "rate", "load")},
        }

    def spawn(
        self, kind: Words, position: Point, rotation: Turn = IDENTITY, attach: bool = False
    ) -> object:
        editor = self._desk.editing()
        require_known("part", kind, editor.catalogue.names)
        return int(editor.spawn(kind, pose_of(position, rotation), attach=attach)[0])

    def duplicate(self, parts: Ids, offset: Point, attach: bool = False) -> object:
        return self._desk.editing().duplicate(listed(parts), Pose(offset), attach=attach).tolist()

    def destroy(self, parts: Ids) -> None:
        self._desk.editing().destroy(listed(parts))

    def move(self, parts: Ids, offset: Point, attach: bool = False) -> None:
        self._desk.editing().move(listed(parts), Pose(offset), attach=attach)

    def turn(self, parts: Ids, rotation: Turn, about: Point) -> None:
        self._desk.editing().turn(listed(parts), pose_of(about, rotation).orientation, about)

    def resize(self, part: Whole, size: Point, keep: Point = ZERO) -> None:
        self._desk.editing().resize(part, size, keep)

    def set(self, parts: Ids, changes: Changes) -> None:
        desk, rows = self._desk, listed(parts)
        controls = changes.plus, changes.minus, changes.latches, changes.reversed
        with desk.editing().step(Phrase("Change a setting")):
            if changes.material is not None:
                require_known("material", changes.material, desk.editor.catalogue.material_names)
                desk.editing().set_material(rows, changes.material)
            if changes.paint is True:
                raise MistakeError("paint is {red, green, blue}, or false")
            if changes.paint is not None:
                desk.editing().paint(rows, changes.paint or None)
            if changes.name is not None:
                desk.editing().rename(rows, changes.name)
            if changes.stage is not None:
                desk.editing().set_stage(rows, changes.stage)
            if changes.idle is not None:
                desk.editing().set_idle(rows, changes.idle)
            if any(each is not None for each in controls):
                desk.editing().bind(rows, *controls)
            for name, value in (changes.sliders or {}).items():
                desk.editing().set_slider(rows, name, value)

    def link(self, source: Whole, targets: Ids) -> None:
        self._desk.editing().link(source, listed(targets))

    def unlink(self, parts: Ids) -> None:
        self._desk.editing().unlink(listed(parts))

    def shove(self, part: Whole, impulse: Point) -> None:
        existing(self._desk.editor.design, [part])
        self._desk.send(Shove(*self._desk.now, part, ZERO, impulse))

    def _velocity(self, part: int, is_frozen: bool) -> Vector:
        editor = self._desk.editor
        works = editor.works
        if is_frozen or part >= len(works.body_of) or works.body_of[part] == STILL:
            return Vector(*ZERO)
        body = works.bodies[works.body_of[part]]
        arm = sub(editor.design.pose(part).position, body["centre"])
        return Vector(*vec(add(body["velocity"], cross(body["spin"], arm))))
