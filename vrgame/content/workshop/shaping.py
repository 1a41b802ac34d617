"""How a part's size, material and paint alter its model. `shaders/parts` does the same to draw."""

from dataclasses import replace

import numpy as np

from vrgame.content.boxing import boxed
from vrgame.content.mesh import VERTEX, Detail, Model, Tint
from vrgame.content.models import load_model
from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.materials import Grain
from vrgame.content.workshop.stock import Stock
from vrgame.content.workshop.suspension import LIMB_MODELS, Limb, at_rest, limb_of
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import Quat, from_degrees, rotate
from vrgame.maths.vector import Vec, vec

PAINT_ROUGHNESS = 0.38
PAINT_ALBEDO = 0.75
"""Of white."""
ERRORS = tuple(0.5**halvings for halvings in range(9, 2, -1))
"""The most that each coarser level of a welded model may stray, as a share of its radius."""
BOLDEST = 48
"""So many of its largest parts are in every level."""

FINISH = np.dtype(
    [
        ("colour", "f8", 3),
        *((name, "f8") for name in ("roughness", "metal", "translucent", "grain")),
    ]
)


def finishes(catalogue: Catalogue) -> Table:
    rows = [(m.colour, m.roughness, m.metal, m.translucent, m.grain) for m in catalogue.materials]
    return np.array(rows, FINISH)


@shared
def slicing(made: float, border: float, size: float) -> tuple[float, float]:
    """Along one axis: how far the middle of a model reaches, and by how much it is stretched."""
    kept = min(border, 0.4 * min(made, size))
    return 0.5 * made - kept, (size - 2.0 * kept) / (made - 2.0 * kept)


@shared
def coat_of(part: Row, finish: Row) -> tuple[Quat, Quat]:
    """Its colour, then 1 if that is paint; its roughness, metal, translucency and `Grain`."""
    paint, clear = part["paint"], finish["translucent"]
    own = finish["roughness"], finish["metal"], clear, finish["grain"]
    if not paint[3]:
        return (finish["colour"][0], finish["colour"][1], finish["colour"][2], 0.0), own
    most = 1.0 if clear else PAINT_ALBEDO
    colour = most * _light(paint[0]), most * _light(paint[1]), most * _light(paint[2]), 1.0
    return colour, own if clear else (PAINT_ROUGHNESS, 0.0, 0.0, 1.0 * Grain.SMOOTH.value)


@shared
def _light(byte: int) -> float:
    """A cubic that keeps within 0.002 of sRGB's curve."""
    share = byte / 255.0
    return share * (0.0125 + share * (0.6822 + 0.3053 * share))


def welded(catalogue: Catalogue, parts: Table, whole_from_parts: Pose | None = None) -> Model:
    """`PART` rows as one model, with whatever moves on them at rest. It has no pieces."""
    coats, placed = finishes(catalogue), []
    parts = parts[parts["state"] != 0]
    names = {catalogue.stock[index].model for index in parts["stock"].tolist()}
    models = {name: boxed(load_model(name)) for name in names}
    for part in parts:
        x, y, z, w = part["orientation"].tolist()
        pose = (whole_from_parts or Pose()) @ Pose(vec(part["position"].tolist()), (x, y, z, w))
        stock, size = catalogue.stock[part["stock"]], vec(part["size"].tolist())
        coat = coat_of(part, coats[part["material"]])
        if stock.wheel:
            stance = at_rest((x, y, z, w))
            for limb, name in enumerate((stock.model, *LIMB_MODELS)[: Limb.HEAT]):
                at, turn, ratio = limb_of(limb, size, stock.wheel.width, stance)
                model = _stretched(load_model(name), np.full(3, np.inf), np.array(ratio))
                placed.append(_placed(model, pose @ Pose(at, turn), *coat))
            continue
        placed.append(_placed(_resized(models[stock.model], stock, size), pose, *coat))
        if moving := stock.moving:
            pose @= Pose(vec(np.multiply(moving.at, size).tolist()), from_degrees(moving.turn))
            placed.append(_placed(load_model(moving.model), pose, *coat))
    return _together(placed)


def _resized(model: Model, stock: Stock, size: Vec) -> Model:
    if size == stock.size:
        return model
    return _stretched(model, *np.array(list(map(slicing, stock.size, stock.border, size))).T)


def _stretched(model: Model, inner: Table, ratio: Table) -> Model:
    vertices = model.vertices.copy()
    at, normal = model.vertices["position"], model.vertices["normal"]

    def stretched(points: Table) -> Table:
        return np.asarray(points + np.clip(points, -inner, inner) * (ratio - 1.0))

    vertices["position"] = moved = stretched(at)
    vertices["normal"] = _units(normal / np.where(abs(at) <= inner + 1e-4, ratio, 1.0))
    right = np.where(abs(normal[:, 1:2]) > 0.95, (1, 0, 0), _units(np.cross((0, 1, 0), normal)))
    up = np.cross(normal, right)
    for side, way in enumerate((-right, right, -up, up)):
        edge = stretched(at + way * model.vertices["edges"][:, side, None])
        vertices["edges"][:, side] = np.linalg.norm(edge - moved, axis=1)
    return replace(model, vertices=vertices)


def _units(vectors: Table) -> Table:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9))


def _placed(model: Model, pose: Pose, coat: Quat, finish: Quat) -> Model:
    vertices = model.vertices.copy()
    turn = np.array([rotate(pose.orientation, axis) for axis in np.eye(3).tolist()])
    vertices["position"] = vertices["position"] @ turn + pose.position
    vertices["normal"] = vertices["normal"] @ turn
    colour, (roughness, metal, translucent, _) = vertices["colour"], finish
    bare, cased = colour[:, 3] == Tint.PAINT, colour[:, 3] == Tint.TRIM
    colour[bare, :3] = colour[bare, :3] * np.sqrt(coat[:3])
    if coat[3]:
        colour[cased, :3] = 255 * np.sqrt(coat[:3])
    colour[bare | cased, 3] = Tint.OWN
    vertices["finish"][bare, :2] = 255 * roughness, 255 * metal
    if not translucent:
        return replace(model, vertices=vertices)
    vertices["finish"][:, 1] = 255 * translucent
    return Model(vertices, model.solid[:0], np.concatenate([model.solid, model.glass]), ())


def _together(models: list[Model]) -> Model:
    nothing = np.zeros(0, np.uint32)
    if not models:
        return Model(np.zeros(0, VERTEX), nothing, nothing, ())
    starts = np.cumsum([0, *(len(model.vertices) for model in models[:-1])]).tolist()

    def indices(each: list[Table]) -> Table:
        return np.concatenate([own + start for own, start in zip(each, starts, strict=True)])

    vertices = np.frombuffer(bytearray().join(m.vertices.tobytes() for m in models), VERTEX)
    radius = float(np.linalg.norm(np.ptp(vertices["position"], axis=0))) / 2
    sizes = [float(np.ptp(model.vertices["position"], axis=0).max()) for model in models]
    bold = sorted(sizes)[-BOLDEST:][0]
    solid, coarser = indices([model.solid for model in models]), list[Detail]()
    for error in (share * radius for share in ERRORS):
        kept = [
            [model.solid, *(d.solid for d in model.coarser if d.error <= error)][-1]
            if size >= min(bold, error)
            else nothing
            for model, size in zip(models, sizes, strict=True)
        ]
        if sum(map(len, kept)) < 0.8 * len(coarser[-1].solid if coarser else solid):
            coarser.append(Detail(indices(kept), error))
    return Model(vertices, solid, indices([model.glass for model in models]), (), tuple(coarser))
