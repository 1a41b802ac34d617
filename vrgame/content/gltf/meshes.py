"""Checks a document's meshes and nodes, then has trimesh decode and place them."""

import io
import json
from typing import Any, NamedTuple

import msgspec
import numpy as np
import trimesh

from vrgame.content.gltf.document import Document
from vrgame.content.gltf.schema import STRIP, TRIANGLES, Primitive
from vrgame.content.modelling.recipe import MAX_TRIANGLES
from vrgame.content.modelling.triangles import lengths, spans, units
from vrgame.maths.kernels import Table

MAX_PATCHES = 4096
MAX_DEPTH = 64
MAX_REACH = 10_000.0
MAX_ELEMENTS = 8_000_000
"""In all of a file's accessors."""
COLLIDER = "collide"
"""How the name of a node begins, if it is a collision piece."""

_WIDTHS = {
    "POSITION": ["VEC3"],
    "NORMAL": ["VEC3"],
    "TEXCOORD_0": ["VEC2"],
    "COLOR_0": ["VEC3", "VEC4"],
}


class Patch(NamedTuple):
    """Triangles of one material, in the model's space."""

    points: Table
    normals: Table
    uvs: Table
    colours: Table
    faces: Table
    material: int
    """Among the document's, or -1."""
    node: int
    collides: bool


@np.errstate(all="ignore")  # what overflows is refused once it is placed
def patches_of(document: Document) -> list[Patch]:
    _check_nodes(document)
    if sum(accessor.count for accessor in document.header.accessors) > MAX_ELEMENTS:
        raise document.fault("accessors", f"more than the limit of {MAX_ELEMENTS} elements")
    header = json.dumps(_for_trimesh(document)).encode()
    buffers: Any = {str(i): data for i, data in enumerate(document.buffers)}
    try:
        loaded = trimesh.exchange.gltf.load_gltf(io.BytesIO(header), buffers)
    except (AssertionError, IndexError, KeyError, ValueError):
        raise document.fault("accessors", "one does not fit its bufferView") from None
    graph = trimesh.scene.transforms.SceneGraph(loaded["base_frame"])
    for edge in loaded["graph"]:
        graph.update(**edge)
    patches = []
    for edge in loaded["graph"]:
        if "geometry" in edge:
            node = int(edge["frame_to"].split("_")[0].removeprefix("n"))
            mesh, place = loaded["geometry"][edge["geometry"]], graph[edge["frame_to"]][0]
            patches.append(_placed(document, mesh, place, node))
    patches = sorted((p for p in patches if len(p.faces)), key=lambda patch: patch.node)
    if all(patch.collides for patch in patches):
        raise document.fault("", "its scene has no triangles to draw")
    return patches


def _check_nodes(document: Document) -> None:
    """They must form trees, and place no more than the limits allow."""
    header, seen, triangles, patches = document.header, set[int](), 0, 0
    waiting = [(root, 1) for root in document.entry(header.scenes, header.scene, "scene").nodes]
    while waiting:
        index, depth = waiting.pop()
        node, place = document.entry(header.nodes, index, "nodes"), f"nodes[{index}]"
        if index in seen:
            raise document.fault(place, "has two parents, or is its own ancestor")
        if depth > MAX_DEPTH:
            raise document.fault(place, f"nested deeper than the limit of {MAX_DEPTH}")
        seen.add(index)
        waiting += [(child, depth + 1) for child in node.children]
        if node.mesh is not None:
            for primitive in document.entry(header.meshes, node.mesh, place).primitives:
                triangles += _triangles(document, primitive, f"meshes[{node.mesh}]")
                patches += 1
        if triangles > MAX_TRIANGLES:
            raise document.fault(place, f"more than the limit of {MAX_TRIANGLES} triangles")
        if patches > MAX_PATCHES:
            raise document.fault(place, f"more than the limit of {MAX_PATCHES} primitives")


def _triangles(document: Document, primitive: Primitive, place: str) -> int:
    if not _is_surface(primitive):
        return 0
    header, counts = document.header, set[int]()
    if primitive.material is not None:
        document.entry(header.materials, primitive.material, f"{place}.material")
    for name in _WIDTHS.keys() & primitive.attributes.keys():
        accessor = document.entry(header.accessors, primitive.attributes[name], f"{place}.{name}")
        if accessor.type not in _WIDTHS[name]:
            raise document.fault(f"{place}.{name}", f"expected {_WIDTHS[name][0]}")
        if accessor.sparse or accessor.buffer_view is None:
            raise document.fault(f"{place}.{name}", "sparse or compressed data is not read")
        counts.add(accessor.count)
    if len(counts) > 1:
        raise document.fault(place, "its attributes differ in length")
    corners = counts.pop()
    if primitive.indices is not None:
        corners = document.entry(header.accessors, primitive.indices, f"{place}.indices").count
    return corners if primitive.mode == STRIP else corners // 3


def _is_surface(primitive: Primitive) -> bool:
    return primitive.mode in (TRIANGLES, STRIP) and "POSITION" in primitive.attributes


def _for_trimesh(document: Document) -> dict[str, Any]:
    """Only geometry, with no file named in it. trimesh leaves `_NAME` attributes alone."""
    header = document.header
    tree: dict[str, Any] = msgspec.to_builtins(header)
    tree = {key: tree.get(key, []) for key in ("scenes", "accessors", "bufferViews")}
    tree["scene"] = header.scene
    tree["buffers"] = [{"uri": str(i)} for i in range(len(header.buffers))]
    tree["nodes"], tree["meshes"] = [], []
    # A mesh for each primitive, and a node for each use of one, keep their materials known.
    parts = {}
    for index in sorted({node.mesh for node in header.nodes if node.mesh is not None}):
        primitives = header.meshes[index].primitives if index < len(header.meshes) else ()
        parts[index] = [_alone(tree["meshes"], p) for p in primitives if _is_surface(p)]
    leaves: list[dict[str, Any]] = []
    for index, node in enumerate(header.nodes):
        own = parts.get(-1 if node.mesh is None else node.mesh, [])[: MAX_PATCHES - len(leaves)]
        first = len(header.nodes) + len(leaves)
        leaves += [{"name": f"n{index}_{mesh}", "mesh": mesh} for mesh in own]
        children = (*node.children, *range(first, first + len(own)))
        bare = msgspec.structs.replace(node, name=f"n{index}", mesh=None, children=children)
        tree["nodes"].append(msgspec.to_builtins(bare))
    tree["nodes"] += leaves
    return tree


def _alone(meshes: list[dict[str, Any]], primitive: Primitive) -> int:
    attributes = {f"_{name}": n for name, n in primitive.attributes.items() if name in _WIDTHS}
    attributes["POSITION"] = attributes.pop("_POSITION")
    bare = msgspec.to_builtins(Primitive(attributes, primitive.indices, None, primitive.mode))
    meshes.append({"primitives": [bare], "extras": {"material": primitive.material}})
    return len(meshes) - 1


def _placed(document: Document, mesh: dict[str, Any], place: Table, node: int) -> Patch:
    given = {name: _shares(values) for name, values in mesh.get("vertex_attributes", {}).items()}
    faces, where = np.array(mesh["faces"], np.int64).reshape(-1, 3), f"nodes[{node}]"
    if len(faces) and not 0 <= faces.min() <= faces.max() < len(mesh["vertices"]):
        raise document.fault(where, "an index of its mesh names no vertex")
    linear = place[:3, :3]
    mirrored = np.linalg.det(linear) < 0
    corners = (faces[:, ::-1] if mirrored else faces).ravel()
    points = mesh["vertices"][corners] @ linear.T + place[:3, 3]
    given = {name: values[corners] for name, values in given.items()}
    if not (abs(points) <= MAX_REACH).all():
        raise document.fault(where, f"reaches beyond the limit of {MAX_REACH:g} m from the origin")
    if not all(np.isfinite(values).all() for values in given.values()):
        raise document.fault(where, "its mesh holds a number that is not finite")
    span = spans(points.reshape(-1, 3, 3))
    normals = units(span).repeat(3, axis=0)
    if "_NORMAL" in given:
        cofactors = np.cross(np.roll(linear.T, -1, axis=0), np.roll(linear.T, -2, axis=0))
        turned = units(given["_NORMAL"] @ cofactors) * (-1 if mirrored else 1)
        normals = np.where(lengths(turned)[:, None] > 0.5, turned, normals)
    uvs = given.get("_TEXCOORD_0", np.zeros((len(points), 2)))
    colours = given.get("_COLOR_0", np.ones_like(points))[:, :3].clip(0, 1)
    faces = np.arange(len(points)).reshape(-1, 3)[lengths(span) > 1e-12]
    material = mesh["metadata"]["material"]
    collides = document.header.nodes[node].name.lower().startswith(COLLIDER)
    material = -1 if material is None else material
    return Patch(points, normals, uvs, colours, faces, material, node, collides)


def _shares(values: Table) -> Table:
    """Whole numbers stand for shares of their greatest value."""
    return values / (np.iinfo(values.dtype).max if values.dtype.kind in "iu" else np.float64(1))
