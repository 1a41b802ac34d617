"""Compiles ships' assemblies into the flat tables that kernels read."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

import numpy as np

from vrgame.content.mesh import Model, Piece
from vrgame.content.models import load_model
from vrgame.content.parts import MAX_SECTIONS, Part, Ship, load_part, load_ship
from vrgame.maths.kernels import Row, Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees, rotate
from vrgame.maths.vector import UP, ZERO, Vec, cross, scale

NO_MODEL = -1
SHARDS = ("shard-plate", "shard-spar")
"""The models of wreckage, which come first in every fleet's."""
ROCKETS = ("missile", "torpedo")
"""These come next, in the order of `Munition`."""

KIND = np.dtype(
    [
        ("role", "i8"),
        ("first_mount", "i8"),
        ("mounts", "i8"),
        ("first_piece", "i8"),
        ("pieces", "i8"),
        ("seat", "i8"),  # among the ship's own mounts, or -1
        ("radius", "f8"),  # of the sphere about the ship's origin that holds all of it
        ("middle", "f8", 3),  # of the box that holds all of it, in its own space
        ("half", "f8", 3),  # of that box's sides
        ("mass", "f8"),
        ("hull", "f8"),
        ("shield", "f8"),
        ("cruise", "f8"),
        ("boost", "f8"),
        ("bolt_speed", "f8"),  # of the pilot's guns
        ("gun_range", "f8"),
        ("gimbal", "f8"),
        ("fire_rate", "f8"),  # of all those guns together
        ("cooling", "f8"),
        ("turrets", "i8"),
        ("inertia", "f8", 3),  # about its own axes
        ("turn", "f8", 3),  # top rates, rad/s
        ("veer", "f8", 3),  # the angular acceleration that full thrust ahead brings with it
        ("response", "f8"),
        ("surge", "f8"),
        ("reserve", "f8"),
        ("refill", "f8"),
        ("recharge", "f8"),
        ("recharge_delay", "f8"),
        ("sections", "i8"),  # how many its hull breaks into
        ("sectioned", "i8"),  # the mount that they replace, and in whose place they are drawn
        ("section_model", "i8", MAX_SECTIONS),
        ("section_centre", "f8", (MAX_SECTIONS, 3)),  # in the ship's space
        ("section_radius", "f8", MAX_SECTIONS),
        ("generators", "i8"),
        ("doctrine", "i8"),
        ("battery_range", "f8"),  # of its heavy turrets
    ]
)
"""One class of ship."""

MOUNT = np.dtype(
    [
        ("position", "f8", 3),
        ("orientation", "f8", 4),
        ("centre", "f8", 3),  # of its model, in the ship's space: where to aim at it
        ("radius", "f8"),  # about that centre
        ("outward", "f8", 3),  # the side from which it is in the open: above it, or behind a nozzle
        ("model", "i8"),  # this and the next three index `Fleet.model_names`
        ("head", "i8"),
        ("barrel", "i8"),
        ("interior", "i8"),
        ("section", "i8"),  # the one of its ship's that it stays on when the hull breaks
        ("pivot", "f8"),
        ("muzzle", "f8"),
        ("health", "f8"),
        ("force", "f8"),
        ("push", "f8", 3),  # this and the next two are its `Effort`
        ("pull", "f8", 3),
        ("torque", "f8", 3),
        ("nozzle", "f8"),
        ("damage", "f8"),  # 0 unless it is a gun
        ("bolt_speed", "f8"),
        ("rate", "f8"),
        ("range", "f8"),
        ("heat", "f8"),
        ("slew", "f8"),  # 0 unless it is a turret
        ("traverse", "f8"),
        ("elevation", "f8", 2),
        ("heavy", "i8"),
        ("generator", "i8"),
    ]
)
"""One part in its place on a class of ship."""

PIECE = np.dtype(
    [
        ("mount", "i8"),  # among the ship's own mounts
        ("centre", "f8", 3),
        ("radius", "f8"),
        ("first_plane", "i8"),
        ("planes", "i8"),
        ("core", "f8"),  # the radius of the largest ball about `centre` that it holds
    ]
)
"""One convex solid of a class of ship, in the ship's space."""


class Tables(NamedTuple):
    kinds: Table
    mounts: Table
    pieces: Table
    planes: Table


class Effort(NamedTuple):
    """The most that a part adds to a ship's forces along each axis, against it, and about it."""

    push: Vec = ZERO
    pull: Vec = ZERO
    torque: Vec = ZERO


@dataclass(frozen=True)
class Fitted:
    """A part in its place."""

    id: str
    part: Part
    ship_from_part: Pose
    effort: Effort | None = None
    """Without it, that of its thruster."""
    pieces: tuple[Piece, ...] | None = None
    """In its own space. Without them, those of its model."""


@dataclass(frozen=True, eq=False)
class Assembly:
    name: str
    ship: Ship
    parts: tuple[Fitted, ...]
    """In the order of the ship's rows in `Tables.mounts`."""
    inertia: Vec | None = None
    """Without it, it is judged from the ship's size."""
    veer: Vec = ZERO
    makers: Mapping[str, Callable[[], Model]] = field(default_factory=dict)
    """Of the models that its parts name and no shelf has."""


@dataclass(frozen=True)
class Fleet:
    """The classes of ship that a level uses. A ship's `kind` indexes `assemblies` and `kinds`."""

    assemblies: tuple[Assembly, ...]
    model_names: tuple[str, ...]
    tables: Tables
    corners: tuple[Table, ...]
    """The points of each row of `Tables.pieces`."""

    def model(self, index: int) -> Model:
        name = self.model_names[index]
        made = (each.makers[name]() for each in self.assemblies if name in each.makers)
        return next(made, None) or load_model(name)


def assemble(name: str) -> Assembly:
    ship = load_ship(name)
    return Assembly(name, ship, tuple(_fit(ship)))


def models_of(assemblies: Sequence[Assembly]) -> tuple[str, ...]:
    parts = [fitted.part for assembly in assemblies for fitted in assembly.parts]
    names = (name for part in parts for name in (*_models(part).values(), *part.sections))
    return tuple(dict.fromkeys((*SHARDS, *ROCKETS, *names)))


@cache
def compile_fleet(names: tuple[str, ...], *built: Assembly) -> Fleet:
    """A name that none of the `built` has is that of a ship's file."""
    ready = {assembly.name: assembly for assembly in built}
    assemblies = tuple(ready.get(name) or assemble(name) for name in names)
    model_names = models_of(assemblies)
    kinds = np.zeros(len(names), KIND)
    mounts = np.zeros(sum(len(a.parts) for a in assemblies), MOUNT)
    pieces: list[tuple[object, ...]] = []
    planes, corners = [np.zeros((0, 4))], []
    first_mount = first_plane = 0
    for kind, assembly in zip(kinds, assemblies, strict=True):
        kind["first_mount"], kind["mounts"] = first_mount, len(assembly.parts)
        kind["first_piece"], kind["role"], kind["seat"] = len(pieces), assembly.ship.role, -1
        for index, fitted in enumerate(assembly.parts):
            mount = mounts[first_mount + index]
            _fill_mount(mount, fitted, model_names)
            _add_to_kind(kind, fitted.part, index)
            for points, faces in _solids(fitted):
                centre, radius = _bounds(points)
                core = max((faces[:, 3] - faces[:, :3] @ centre).min(), 0.0)
                pieces.append((index, centre, radius, first_plane, len(faces), core))
                planes.append(faces)
                corners.append(points)
                first_plane += len(faces)
                kind["radius"] = max(kind["radius"], np.linalg.norm(points, axis=1).max())
        kind["pieces"] = len(pieces) - kind["first_piece"]
        kind["inertia"] = assembly.inertia or _inertia(kind["mass"], corners[kind["first_piece"] :])
        kind["veer"] = assembly.veer
        _fill_sections(kind, mounts[first_mount:][: len(assembly.parts)], assembly, model_names)
        kind["middle"], kind["half"] = _box(corners[kind["first_piece"] :])
        first_mount += len(assembly.parts)
    tables = Tables(kinds, mounts, np.array(pieces, PIECE), np.concatenate(planes))
    return Fleet(assemblies, model_names, tables, tuple(corners))


def _fit(ship: Ship) -> Iterator[Fitted]:
    parts = {name: load_part(name) for name in {placed.part for placed in ship.part}}
    for placed in ship.part:
        part = parts[placed.part]
        yield Fitted(placed.id, part, Pose(placed.position, from_degrees(placed.rotation)))
        if placed.mirror:
            (x, y, z), (pitch, yaw, roll) = placed.position, placed.rotation
            pose = Pose((-x, y, z), from_degrees((pitch, -yaw, -roll)))
            yield Fitted(f"{placed.id}-mirror", part, pose)


def _models(part: Part) -> dict[str, str]:
    """The part's models, by the field of `MOUNT` that holds each."""
    models = {"model": part.model} if part.model else {}
    if part.turret:
        models |= {"head": part.turret.head, "barrel": part.turret.barrel}
    if part.seat:
        models["interior"] = part.seat.interior
    return models


def _fill_mount(mount: Row, fitted: Fitted, model_names: tuple[str, ...]) -> None:
    part, pose = fitted.part, fitted.ship_from_part
    mount["position"], mount["orientation"] = pose.position, pose.orientation
    mount["centre"], mount["health"] = pose.position, part.health
    mount["outward"] = rotate(pose.orientation, (0.0, 0.0, 1.0) if part.thruster else UP)
    mount["generator"], models = part.generator, _models(part)
    for key in ("model", "head", "barrel", "interior"):
        mount[key] = model_names.index(models[key]) if key in models else NO_MODEL
    solids = [points for points, _ in _solids(fitted)]
    if solids:
        mount["centre"], mount["radius"] = _bounds(np.concatenate(solids))
    if part.turret:
        mount["pivot"], mount["muzzle"] = part.turret.pivot, part.turret.muzzle
        mount["slew"], mount["traverse"] = np.radians((part.turret.slew, part.turret.traverse))
        mount["elevation"], mount["heavy"] = np.radians(part.turret.elevation), part.turret.heavy
    if part.gun:
        mount["damage"], mount["bolt_speed"] = part.gun.damage, part.gun.speed
        mount["rate"], mount["range"], mount["heat"] = part.gun.rate, part.gun.range, part.gun.heat
    if part.thruster:
        mount["force"], mount["nozzle"] = part.thruster.force, part.thruster.radius
    mount["push"], mount["pull"], mount["torque"] = fitted.effort or _effort(fitted)


def _effort(fitted: Fitted) -> Effort:
    if not fitted.part.thruster:
        return Effort()
    x, y, z = force = scale(fitted.ship_from_part.forward, fitted.part.thruster.force)
    # About half of a ship's thrusters turn it one way, and half the other.
    pitch, yaw, roll = cross(fitted.ship_from_part.position, force)
    return Effort(
        (max(x, 0.0), max(y, 0.0), max(z, 0.0)),
        (max(-x, 0.0), max(-y, 0.0), max(-z, 0.0)),
        (abs(pitch) / 2, abs(yaw) / 2, abs(roll) / 2),
    )


def _add_to_kind(kind: Row, part: Part, index: int) -> None:
    kind["mass"] += part.mass
    kind["hull"] += part.hull
    kind["generators"] += part.generator
    kind["doctrine"] = part.doctrine or kind["doctrine"]
    if part.shield:
        kind["shield"] += part.shield.capacity
        kind["recharge"] += part.shield.recharge
        kind["recharge_delay"] = part.shield.delay
    if part.helm:
        kind["cruise"], kind["boost"] = part.helm.cruise, part.helm.boost
        kind["turn"], kind["surge"] = np.radians(part.helm.turn), part.helm.surge
        kind["response"] = part.helm.response
        kind["reserve"], kind["refill"] = part.helm.reserve, part.helm.refill
    if part.seat:
        kind["seat"] = index
    if part.gun and not part.turret:
        kind["bolt_speed"], kind["gun_range"] = part.gun.speed, part.gun.range
        kind["gimbal"], kind["cooling"] = np.radians(part.gun.gimbal), part.gun.cooling
        kind["fire_rate"] += part.gun.rate
    if part.gun and part.turret:
        kind["turrets"] += 1
        kind["battery_range"] = max(kind["battery_range"], part.gun.range * part.turret.heavy)


def _fill_sections(kind: Row, mounts: Table, assembly: Assembly, names: tuple[str, ...]) -> None:
    """Those of the first part that has any."""
    index, fitted = max(enumerate(assembly.parts), key=lambda pair: bool(pair[1].part.sections))
    kind["sections"], kind["sectioned"] = len(fitted.part.sections), index
    pose, least = fitted.ship_from_part, np.full(len(mounts), np.inf)
    for i, name in enumerate(fitted.part.sections):
        points = load_model(name).vertices["position"] @ _turn(pose) + pose.position
        kind["section_model"][i] = names.index(name)
        if len(points):
            kind["section_centre"][i], kind["section_radius"][i] = _bounds(points)
            away = ((mounts["position"][:, None] - points[::8]) ** 2).sum(axis=2).min(axis=1)
            mounts["section"][away < least], least = i, np.minimum(least, away)


def _turn(pose: Pose) -> Table:
    """The matrix by which rows of vectors are turned."""
    return np.array([rotate(pose.orientation, axis) for axis in np.eye(3)])


def _inertia(mass: float, corners: Sequence[Table]) -> Table:
    """That of the solid ellipsoid which fills the ship's bounding box, at least a metre wide."""
    points = np.concatenate([*corners, np.eye(3)])
    squares = (np.ptp(points, axis=0) / 2) ** 2
    return np.asarray(mass * (squares.sum() - squares) / 5)


def _box(corners: Sequence[Table]) -> tuple[Table, Table]:
    points = np.concatenate([*corners, np.zeros((1, 3))])
    return _bounds(points)[0], np.ptp(points, axis=0) / 2


def _solids(fitted: Fitted) -> Iterator[tuple[Table, Table]]:
    """The corners and planes of a part's convex pieces, in the ship's space."""
    pose, pieces = fitted.ship_from_part, fitted.pieces
    if pieces is None and fitted.part.model:
        pieces = load_model(fitted.part.model).pieces
    if pieces:
        turn = _turn(pose)
        for piece in pieces:
            normals = piece.planes[:, :3] @ turn
            distances = piece.planes[:, 3] + normals @ pose.position
            yield piece.points @ turn + pose.position, np.column_stack([normals, distances])


def _bounds(points: Table) -> tuple[Table, float]:
    centre = (points.min(axis=0) + points.max(axis=0)) / 2
    return centre, float(np.linalg.norm(points - centre, axis=1).max())
