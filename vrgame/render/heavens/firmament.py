"""`Firmament`: the textures and rows that the sky's passes share."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from enum import IntEnum
from typing import Any

import numpy as np
from numpy.typing import NDArray

from vrgame.content import imagery
from vrgame.content.imagery.billows import billows_tile
from vrgame.content.imagery.faces import PORTRAIT_WIDTH, Face, face_of
from vrgame.content.imagery.fractals import as_bytes
from vrgame.content.imagery.rings import TEXELS, ring_profile
from vrgame.content.place import Place
from vrgame.content.terrain import globes
from vrgame.gpu.buffers import Ring, Turns
from vrgame.gpu.names import Owner
from vrgame.gpu.tape import Live, send
from vrgame.gpu.textures import Format, Kind, Texture, Wrap
from vrgame.render.bindings import Block, Unit
from vrgame.render.heavens.outlook import Outlook
from vrgame.render.heavens.rows import GLOBE, GLOBES, NO_BODY
from vrgame.render.heavens.streaming import WIDTHS, LargeMaps
from vrgame.render.heavens.traits import ringed

ANISOTROPY = (1.0, 4.0, 16.0)
GLOW_SIZES = ((24, 33), (128, 129), (192, 129))
"""Of the table of the air's glow, which is worked out anew each frame."""


class Map(IntEnum):
    """The texture unit of each array of the imagery."""

    WEATHER = Unit.WEATHER
    BILLOWS = Unit.BILLOWS
    GROUND = Unit.OWN
    RELIEF = Unit.OWN + 1
    PORTRAITS = Unit.OWN + 2
    GALAXY = Unit.OWN + 3
    REGIONS = Unit.OWN + 4
    CHART = Unit.OWN + 5
    TERRAIN = Unit.OWN + 6
    LIGHTS = Unit.OWN + 7
    CHART_LIGHTS = Unit.OWN + 8
    STREETS = Unit.OWN + 9


class Globe(Owner):
    """One of the worlds that are drawn in full. Each gate is 0 or 1."""

    def __init__(self, turns: Turns, detail: int) -> None:
        super().__init__()
        self.rows = self.keep(Ring(turns, GLOBE))
        self.glow = self.keep(Texture(Format.RGBA16F, *GLOW_SIZES[detail], 2, kind=Kind.LAYERS))
        self.maps = {Map[name.upper()]: Live(0) for name in WIDTHS}
        self.faces = {face: Live(0) for face in Face}
        self.shown, self.airy, self.ringed = Live(0), Live(0), Live(0)

    def bind(self, gate: Live | int = 1) -> None:
        self.rows.bind_uniform(Block.GLOBE)
        self.glow.bind(Unit.AIR)
        for unit, name in self.maps.items():
            send("glBindTextureUnit", unit, name, gate=gate)


class Firmament(Owner):
    def __init__(self, outlook: Outlook, turns: Turns, detail: int) -> None:
        super().__init__()
        self.outlook, self._detail = outlook, detail
        system = outlook.system
        self._faces = {body: face_of(system, body) for body in outlook.reachable}
        self.faces = sorted(set(self._faces.values()))
        """Those that the level may show."""
        self.has_rings = any(system.bodies[body].rings for body in outlook.reachable)
        self.globes = [
            self.keep(Globe(turns, detail)) for _ in range(min(GLOBES, len(self._faces)))
        ]
        self.textures: dict[Map, Texture] = {}
        self.own = np.zeros(1, self.globes[0].rows.rows().dtype)
        """The front globe's row, where it can be read."""
        self._row = self.own.copy()
        self._reader = ThreadPoolExecutor(1, "maps")
        self._stores: list[LargeMaps] = []

    def load(self, place: Place) -> Iterator[None]:
        self._load_billows()
        self._load_portraits()
        self._load_rings()
        yield
        if Face.EARTH in self.faces:
            for maps in imagery.earths_maps(place, plain=self._detail == 0):
                while maps:
                    self.upload(*maps.popitem())
                    yield
        streamed = sum(face is not Face.EARTH for face in self._faces.values())
        for _ in range(min(GLOBES, streamed)):
            self._stores.append(self.keep(LargeMaps(self.outlook.system, self._reader, self._map)))
            yield
        if solid := [body for body, face in self._faces.items() if face is Face.SOLID]:
            globes.warm_up(self.outlook.system, solid[0])
        if self._faces[place.row] is not Face.EARTH:
            self._stores[0].fetch(place.row)
        for globe in self.globes:
            self._choose_maps(globe, self._stores[0] if self._stores else None)

    def feed(self, elapsed: float, cut: bool) -> None:
        outlook = self.outlook
        for which, globe in enumerate(self.globes):
            body = outlook.globes[which]
            face = self._faces.get(body)
            store = self._store_of(body) if face not in (None, Face.EARTH) else None
            if store and store.share < 1.0:
                store.finish() if cut else store.advance(elapsed)
                outlook.seen["loaded"][body] = store.share
            row = self._row if which else self.own
            shown = outlook.write_globe(which, row) > 0.0
            globe.rows.write(row)
            self._gate(globe, body if shown else NO_BODY)
            if shown:
                self._choose_maps(globe, store)

    def open_every_gate(self) -> None:
        """For a rehearsal."""
        for globe in self.globes:
            for gate in (globe.shown, globe.airy, globe.ringed, *globe.faces.values()):
                gate.value = 1

    def bind(self) -> None:
        """What `sky/aerial.glsl` reads."""
        self.textures[Map.BILLOWS].bind(Unit.BILLOWS)
        self._grain.bind(Unit.GRAIN)
        self._rings.bind(Unit.RINGS)
        self.globes[0].bind()

    def bind_maps(self) -> None:
        for unit, texture in self.textures.items():
            if unit not in (Map.BILLOWS, Map.GROUND, Map.WEATHER):
                texture.bind(unit)

    def upload(self, name: str, pixels: NDArray[Any]) -> None:
        unit, (height, width, channels) = Map[name.upper()], pixels.shape
        # A software rasteriser is slow to decode sRGB, so `sky/plain.frag` does that itself.
        form = Format.SRGBA8 if unit is Map.GROUND and self._detail > 0 else Format.RGBA8
        form = {1: Format.R16F, 2: Format.RG8}.get(channels, form)
        is_tile = unit in (Map.TERRAIN, Map.BILLOWS, Map.STREETS)
        texture = self.textures[unit] = self.keep(self._map(width, height, form, is_tile))
        texture.upload(pixels)
        texture.make_mipmaps()

    def close(self) -> None:
        self._reader.shutdown(wait=False, cancel_futures=True)
        super().close()

    def _gate(self, globe: Globe, body: int) -> None:
        system, shown = self.outlook.system, body != NO_BODY
        globe.shown.value = shown
        globe.airy.value = shown and system.atmospheres[body] is not None
        globe.ringed.value = shown and system.bodies[body].rings is not None
        for face, gate in globe.faces.items():
            gate.value = face is self._faces.get(body)

    def _choose_maps(self, globe: Globe, store: LargeMaps | None) -> None:
        for (unit, name), key in zip(globe.maps.items(), WIDTHS, strict=True):
            texture = store.textures[key] if store else self.textures.get(unit)
            name.value = texture.name if texture else name.value

    def _store_of(self, body: int) -> LargeMaps:
        """The one that has its maps, or else the one that has been idle the longest."""
        store = next((each for each in self._stores if each.body == body), None)
        if store is None:
            wanted = set(self.outlook.globes) - {NO_BODY}
            store = next(each for each in self._stores if each.body not in wanted)
            if store.body != NO_BODY:
                self.outlook.seen["loaded"][store.body] = 0.0
            store.fetch(body)
        self._stores.sort(key=lambda each: each is store)
        return store

    def _map(
        self, width: int, height: int, form: Format = Format.RGBA8, is_tile: bool = False
    ) -> Texture:
        wrap = Wrap.REPEAT, Wrap.REPEAT if is_tile else Wrap.CLAMP
        anisotropy = ANISOTROPY[self._detail]
        texture = Texture(form, width, height, mipmaps=True, wrap=wrap, anisotropy=anisotropy)
        if self._detail == 0:
            texture.keep_levels_apart()
        return texture

    def _load_billows(self) -> None:
        """The grain is the same tile, with no anisotropy: that can take for ever at a horizon."""
        pixels = billows_tile()["billows"]
        self.upload("billows", pixels)
        self._grain = self.textures[Map.BILLOWS]
        if self._detail:
            side, wrap = len(pixels), (Wrap.REPEAT, Wrap.REPEAT)
            self._grain = self.keep(Texture(Format.RGBA8, side, side, mipmaps=True, wrap=wrap))
            self._grain.upload(pixels)
            self._grain.make_mipmaps()

    def _load_portraits(self) -> None:
        portraits, self.outlook.portraits = self.outlook.portraits, []
        size, wrap = (PORTRAIT_WIDTH, PORTRAIT_WIDTH // 2), (Wrap.REPEAT, Wrap.CLAMP)
        texture = Texture(
            Format.RGBA8, *size, len(portraits), kind=Kind.LAYERS, mipmaps=True, wrap=wrap
        )
        self.textures[Map.PORTRAITS] = self.keep(texture)
        for layer, albedo in enumerate(portraits):
            texture.upload(as_bytes(np.sqrt(albedo)), layer=layer)
        texture.make_mipmaps()

    def _load_rings(self) -> None:
        system = self.outlook.system
        rings = [each for body in ringed(system) if (each := system.bodies[body].rings)]
        self._rings = self.keep(
            Texture(Format.RGBA16F, TEXELS, 1, len(rings) or 1, kind=Kind.LAYERS, mipmaps=True)
        )
        for layer, each in enumerate(rings):
            self._rings.upload(ring_profile(each)[None], layer=layer)
        self._rings.make_mipmaps()
        if self._detail == 0:
            self._rings.keep_levels_apart()
