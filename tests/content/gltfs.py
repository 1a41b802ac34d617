"""Writes small glTF files, as an exporter would."""

import base64
import io
import json
import struct

import numpy as np
from manifold3d import Manifold
from PIL import Image

SQUARE = np.array([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)]), [(0, 1, 2), (0, 2, 3)]
"""It faces +Z."""


def solid(manifold):
    mesh = manifold.to_mesh()
    return np.array(mesh.vert_properties), np.array(mesh.tri_verts)


CUBE = solid(Manifold.cube((1, 1, 1), center=True))


def png(texels):
    file = io.BytesIO()
    Image.fromarray(np.array(texels, np.uint8)).save(file, "PNG")
    return file.getvalue()


def matt(name="", colour=(1, 1, 1, 1), **more):
    pbr = {"baseColorFactor": colour, "metallicFactor": 0, "roughnessFactor": 1}
    return {"name": name, "pbrMetallicRoughness": pbr | more.pop("pbr", {}), **more}


class Gltf:
    def __init__(self):
        lists = "nodes meshes accessors bufferViews materials textures images"
        self.tree = {"asset": {"version": "2.0"}, "scenes": [{"nodes": []}]}
        self.tree |= {key: [] for key in lists.split()}
        self.data = b""

    def add(self, key, entry):
        self.tree[key].append(entry)
        return len(self.tree[key]) - 1

    def node(self, shape=None, material=None, parent=None, **keys):
        if shape:
            points, faces = shape
            uvs = np.array(points)[:, :2] * (0.5, -0.5) + 0.5
            attributes = {"POSITION": self._array(points), "TEXCOORD_0": self._array(uvs)}
            primitive = {"attributes": attributes, "indices": self._array(np.ravel(faces))}
            if material:
                primitive["material"] = self.add("materials", material)
            keys["mesh"] = self.add("meshes", {"primitives": [primitive]})
        index = self.add("nodes", keys)
        if parent is None:
            self.tree["scenes"][0]["nodes"].append(index)
        else:
            self.tree["nodes"][parent].setdefault("children", []).append(index)
        return index

    def texture(self, picture=None, uri=None):
        image = {"uri": uri} if uri else {"bufferView": self._view(picture)}
        return {"index": self.add("textures", {"source": self.add("images", image)})}

    def save(self, path, uri=None):
        """A .gltf holds its buffer as text, unless `uri` names a file for it."""
        path.parent.mkdir(parents=True, exist_ok=True)
        buffer = {"byteLength": len(self.data)}
        if path.suffix == ".gltf":
            buffer["uri"] = uri or f"data:;base64,{base64.b64encode(self.data).decode()}"
        text = json.dumps(self.tree | {"buffers": [buffer]}).encode()
        if path.suffix == ".glb":
            text += b" " * (-len(text) % 4)
            chunks = ((text, b"JSON"), (self.data, b"BIN\0"))
            body = b"".join(struct.pack("<I", len(data)) + kind + data for data, kind in chunks)
            text = b"glTF" + struct.pack("<II", 2, len(body) + 12) + body
        path.write_bytes(text)
        return path

    def _view(self, data):
        view = {"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data)}
        self.data += data + bytes(-len(data) % 4)
        return self.add("bufferViews", view)

    def _array(self, values):
        flat = np.ndim(values) == 1
        values = np.array(values, "u4" if flat else "f4")
        kind = ("SCALAR", 5125) if flat else (f"VEC{values.shape[1]}", 5126)
        accessor = dict(zip(("type", "componentType"), kind, strict=True), count=len(values))
        return self.add("accessors", accessor | {"bufferView": self._view(values.tobytes())})
