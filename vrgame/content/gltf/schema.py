"""The parts of glTF 2.0's JSON that the game reads. Whatever else a file holds is dropped."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from vrgame.content.fields import Share

TRIANGLES, STRIP = 4, 5
REPEAT, CLAMP, MIRROR = 10497, 33071, 33648

Index = Annotated[int, Meta(ge=0, le=2**31)]
Three = tuple[float, float, float]


class Entry(Struct, frozen=True, rename="camel", omit_defaults=True):
    pass


class Asset(Entry, frozen=True):
    version: Annotated[str, Meta(pattern=r"^2\.")]


class Buffer(Entry, frozen=True):
    uri: str | None = None


class BufferView(Entry, frozen=True):
    buffer: Index
    byte_length: Index
    byte_offset: Index = 0
    byte_stride: Annotated[int, Meta(ge=4, le=252)] | None = None


class Accessor(Entry, frozen=True):
    component_type: Literal[5120, 5121, 5122, 5123, 5125, 5126]
    count: Index
    type: Literal["SCALAR", "VEC2", "VEC3", "VEC4", "MAT2", "MAT3", "MAT4"]
    buffer_view: Index | None = None
    byte_offset: Index = 0
    sparse: object = None


class Primitive(Entry, frozen=True):
    attributes: dict[str, Index]
    indices: Index | None = None
    material: Index | None = None
    mode: int = TRIANGLES


class Mesh(Entry, frozen=True):
    primitives: Annotated[tuple[Primitive, ...], Meta(max_length=128)]


class Node(Entry, frozen=True):
    name: str = ""
    mesh: Index | None = None
    children: tuple[Index, ...] = ()
    matrix: Annotated[tuple[float, ...], Meta(min_length=16, max_length=16)] | None = None
    translation: Three | None = None
    rotation: tuple[float, float, float, float] | None = None
    scale: Three | None = None


class Scene(Entry, frozen=True):
    nodes: tuple[Index, ...] = ()


class Image(Entry, frozen=True):
    uri: str | None = None
    buffer_view: Index | None = None


class Sampler(Entry, frozen=True):
    wrap_s: int = REPEAT
    wrap_t: int = REPEAT


class Texture(Entry, frozen=True):
    source: Index | None = None
    sampler: Index | None = None


class Map(Entry, frozen=True):
    index: Index


class Pbr(Entry, frozen=True):
    base_color_factor: tuple[Share, Share, Share, Share] = (1.0, 1.0, 1.0, 1.0)
    base_color_texture: Map | None = None
    metallic_factor: Share = 1.0
    roughness_factor: Share = 1.0
    metallic_roughness_texture: Map | None = None


class Strength(Entry, frozen=True):
    emissive_strength: Annotated[float, Meta(ge=0, le=1e9)] = 1.0


class Transmission(Entry, frozen=True):
    transmission_factor: Share = 0.0


class Extensions(Entry, frozen=True):
    strength: Strength = field(name="KHR_materials_emissive_strength", default=Strength())
    clarity: Transmission = field(name="KHR_materials_transmission", default=Transmission())


class Substance(Entry, frozen=True):
    """What glTF calls a material."""

    name: str = ""
    pbr: Pbr = field(name="pbrMetallicRoughness", default=Pbr())
    emissive_factor: tuple[Share, Share, Share] = (0.0, 0.0, 0.0)
    emissive_texture: Map | None = None
    alpha_mode: Literal["OPAQUE", "MASK", "BLEND"] = "OPAQUE"
    double_sided: bool = False
    extensions: Extensions = Extensions()


class Header(Entry, frozen=True):
    asset: Asset
    extensions_required: tuple[str, ...] = ()
    scene: Index = 0
    scenes: tuple[Scene, ...] = ()
    nodes: Annotated[tuple[Node, ...], Meta(max_length=2048)] = ()
    meshes: Annotated[tuple[Mesh, ...], Meta(max_length=2048)] = ()
    accessors: Annotated[tuple[Accessor, ...], Meta(max_length=16_384)] = ()
    buffer_views: Annotated[tuple[BufferView, ...], Meta(max_length=16_384)] = ()
    buffers: Annotated[tuple[Buffer, ...], Meta(max_length=64)] = ()
    materials: Annotated[tuple[Substance, ...], Meta(max_length=128)] = ()
    textures: Annotated[tuple[Texture, ...], Meta(max_length=128)] = ()
    samplers: Annotated[tuple[Sampler, ...], Meta(max_length=128)] = ()
    images: Annotated[tuple[Image, ...], Meta(max_length=32)] = ()
