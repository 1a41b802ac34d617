"""`attachments` and `constructions`."""

import numpy as np

from vrgame.content.phrase import Phrase
from vrgame.content.workshop.blueprints import Blueprint, blueprints, read_blueprint
from vrgame.content.workshop.stock import Joint
from vrgame.errors import BadInputError
from vrgame.maths.quaternion import IDENTITY
from vrgame.scripting.api.parts import pose_of, text_of
from vrgame.scripting.faults import MistakeError
from vrgame.scripting.requests import Ids, Options, Point, Turn, Whole, Words, listed, require_known
from vrgame.scripting.values import Rotation, Vector
from vrgame.scripting.venue import Desk
from vrgame.workshop import kits
from vrgame.workshop.attaching import anchor
from vrgame.workshop.draft import ATTACHMENTS, ends_among, existing, taken

_JOINTS = {joint.name.lower(): joint for joint in Joint}
_READING = 20_000
"""The effort of reading a blueprint's file."""


class Changes(Options, frozen=True):
    joint: Words | None = None
    locked: bool | None = None


class Attachments:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def of(self, parts: Ids) -> object:
        design = self._desk.editor.design
        self._desk.charge(len(design.attachments) / 50)
        return np.flatnonzero(ends_among(design, existing(design, listed(parts)))).tolist()

    def get(self, attachment: Whole) -> object:
        design = self._desk.editor.design
        existing(design, [attachment], ATTACHMENTS)
        self._desk.charge(100)
        row, pose = design.attachments[attachment], anchor(design, attachment)
        return {
            **{"id": attachment, "parts": row["parts"].tolist(), "locked": bool(row["locked"])},
            **{"position": Vector(*pose.position), "rotation": Rotation(*pose.orientation)},
            "joint": Joint(row["joint"]).name.lower(),
        }

    def add(
        self,
        a: Whole,
        b: Whole,
        joint: Words = "fixed",
        position: Point | None = None,
        rotation: Turn = IDENTITY,
    ) -> object:
        at = None if position is None else pose_of(position, rotation)
        return self._desk.editing().attach(a, b, _joint(joint), at)

    def set(self, attachments: Ids, changes: Changes) -> None:
        desk, rows = self._desk, listed(attachments)
        with desk.editing().step(Phrase("Replace an attachment")):
            if changes.joint is not None:
                desk.editing().replace_attachments(rows, _joint(changes.joint))
            if changes.locked is not None:
                desk.editing().lock_attachments(rows, changes.locked)

    def delete(self, attachments: Ids) -> None:
        self._desk.editing().delete_attachments(listed(attachments))

    def detach(self, parts: Ids) -> None:
        self._desk.editing().detach(listed(parts))


class Constructions:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def all(self) -> object:
        design = self._desk.editor.design
        return design.rows[design.construction_of[design.rows] == design.rows].tolist()

    def get(self, part: Whole) -> object:
        editor = self._desk.editor
        rows = editor.construction([part])
        self._desk.charge(100 + len(editor.design.parts) / 5)
        parts = taken(editor.design.parts, rows)
        masses, names = editor.catalogue.masses(parts), parts["name"][parts["name"] != b""]
        return {
            **{"id": int(rows[0]), "parts": rows.tolist(), "frozen": bool(parts["frozen"][0])},
            **{"mass": masses.sum(), "centre": Vector(*masses @ parts["position"] / masses.sum())},
            "name": text_of(names[0]) if len(names) else "",
        }

    def freeze(self, parts: Ids) -> None:
        self._desk.editing().freeze(listed(parts))

    def unfreeze(self, parts: Ids) -> None:
        self._desk.editing().unfreeze(listed(parts))

    def blueprints(self) -> object:
        return sorted(blueprints())

    def spawn(self, blueprint: Words, position: Point, rotation: Turn = IDENTITY) -> object:
        design = self._read(blueprint).design
        return self._desk.editing().spawn(design, pose_of(position, rotation)).tolist()

    def start_kit(self, blueprint: Words, position: Point, rotation: Turn = IDENTITY) -> None:
        plan = self._read(blueprint)
        kits.start_kit(self._desk.editing(), plan.title, plan.design, pose_of(position, rotation))

    def kit(self) -> object:
        if not (now := kits.progress(self._desk.editor)):
            return False
        return {"stage": now.stage, "wanted": len(now.wanted), "missing": len(now.missing)}

    def fill_stage(self) -> object:
        return kits.fit(self._desk.editing()).tolist()

    def end_kit(self) -> None:
        kits.end_kit(self._desk.editing())

    def _read(self, name: str) -> Blueprint:
        self._desk.charge(_READING)
        try:
            return read_blueprint(blueprints()[require_known("blueprint", name, blueprints())])
        except BadInputError:  # Its words have the file's path in them.
            raise MistakeError(f"the blueprint {name!r} is damaged") from None


def _joint(name: str) -> Joint:
    return _JOINTS[require_known("joint", name, _JOINTS)]
