"""Draws the planet, the Milky Way, the stars, the Moon and the Sun, wherever nothing solid is."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import Any

from numpy.typing import NDArray

from vrgame.content import imagery
from vrgame.content.atmospheres import load_atmosphere
from vrgame.content.bodies import load_body
from vrgame.content.imagery.stars import STAR, star_maps
from vrgame.content.mesh import Model
from vrgame.content.place import Place
from vrgame.gpu import layout
from vrgame.gpu.buffers import Buffer
from vrgame.gpu.programs import Program
from vrgame.gpu.state import Blend, Depth, DrawState
from vrgame.gpu.textures import Format, Texture, Wrap
from vrgame.render.bindings import Block, Unit
from vrgame.render.daylight import BEND, SUNWARD
from vrgame.render.stage import Pass

STARS_DRAWN = (900, 9000, 14000)
"""At each level of detail."""
ANISOTROPY = (1.0, 4.0, 16.0)
POLAR_LATITUDE = 58.0
FAN = 64
"""Triangles round the planet."""
RINGS = 21
"""Of the web that stands in for that fan at the least detail."""
GLOW_SIZES = ((24, 33), (128, 129), (192, 129))
"""Of the table of the air's glow, which is worked out anew each frame."""
GLOW_GROUP = 8

_BEHIND = DrawState(depth=Depth.NEARER)
_SHINING = DrawState(depth=Depth.NEARER, blend=Blend.ADD)


class Map(IntEnum):
    """The texture unit of each array of the imagery, and of the air's glow."""

    GROUND = Unit.OWN
    REGIONS = Unit.OWN + 1
    CHART = Unit.OWN + 2
    TERRAIN = Unit.OWN + 3
    WEATHER = Unit.OWN + 4
    BILLOWS = Unit.OWN + 5
    GALAXY = Unit.OWN + 6
    LIGHTS = Unit.OWN + 7
    CHART_LIGHTS = Unit.OWN + 8
    STREETS = Unit.OWN + 9
    GLOW = Unit.OWN + 10


class Sky(Pass):
    def load(self, models: Sequence[Model], place: Place) -> Iterator[None]:
        self._textures: list[tuple[int, Texture]] = []
        detail = self.stage.quality.detail
        for maps in imagery.planet_maps(place, plain=detail == 0):
            while maps:
                self._upload(*maps.popitem())
                yield
        maps = star_maps()
        self._upload("galaxy", maps["galaxy"])
        stars = maps["stars"][: STARS_DRAWN[detail]]
        self._stars, self._star_count = self.keep(Buffer(stars)), len(stars)

        shared = layout.enum(Map), _constants(place, detail)

        self._glow = self.keep(Texture(Format.RGBA16F, *GLOW_SIZES[detail]))
        self._textures.append((Map.GLOW.value, self._glow))
        self._scatter = self.compute("sky/glow.comp", *shared)

        def cap(fragment: str, facing: float) -> tuple[Program, int]:
            side = layout.constants(FACING=facing)
            return self.program("sky/cap.vert", fragment, *shared, side), FAN // 2

        if detail == 0:
            planet = self.program("sky/plain.vert", "sky/plain.frag", *shared), FAN * RINGS
        else:
            planet = cap("sky/planet.frag", 1.0)
        self._caps = planet, cap("sky/space.frag", -1.0)
        catalogue = layout.storage_block("Star", STAR, Block.OWN)
        self._starlight = self.program("sky/star.vert", "sky/star.frag", *shared, catalogue)
        self._sunlight = self.program("sky/sun.vert", "sky/sun.frag", *shared)
        self._moonlight = self.program("sky/moon.vert", "sky/moon.frag", *shared)
        self._has_moon = not load_atmosphere(place.body).bands

    def record(self) -> None:
        if not self.stage.setup.has_sky:
            return
        self._glow.bind_image(0)
        self._scatter.run(
            *(-(-side // GLOW_GROUP) for side in (self._glow.width, self._glow.height))
        )
        for unit, texture in self._textures:
            texture.bind(unit)
        self.stage.images.scene.target.bind()
        _BEHIND.apply()
        for cap, quads in self._caps:
            cap.use()
            self.stage.draw_quads(quads)

        _SHINING.apply()
        self._stars.bind_storage(Block.OWN)
        self._starlight.use()
        self.stage.draw_quads(self._star_count)
        if self._has_moon:
            self._moonlight.use()
            self.stage.draw_quads(1)
        self._sunlight.use()
        self.stage.draw_quads(1)

    def _upload(self, name: str, pixels: NDArray[Any]) -> None:
        unit, (height, width, channels) = Map[name.upper()], pixels.shape
        # A software rasteriser is slow to decode sRGB, so `sky/plain.frag` does that itself.
        decoded = unit is Map.GROUND and self.stage.quality.detail > 0
        form = Format.SRGBA8 if decoded else Format.RGBA8
        is_tile = unit in (Map.TERRAIN, Map.BILLOWS, Map.STREETS)
        texture = Texture(
            {1: Format.R16F, 2: Format.RG8}.get(channels, form),
            width,
            height,
            mipmaps=True,
            wrap=(Wrap.REPEAT, Wrap.REPEAT if is_tile else Wrap.CLAMP),
            anisotropy=ANISOTROPY[self.stage.quality.detail],
        )
        self._textures.append((unit.value, self.keep(texture)))
        texture.upload(pixels)
        texture.make_mipmaps()
        if self.stage.quality.detail == 0:
            texture.keep_levels_apart()


def _constants(place: Place, detail: int) -> str:
    planet, window = load_atmosphere(place.body), imagery.chart_window(place)
    red, green, blue = planet.air.scattering
    return layout.constants(
        FAN=FAN,
        RINGS=RINGS,
        GLOW_COLUMNS=GLOW_SIZES[detail][0],
        GLOW_ROWS=GLOW_SIZES[detail][1],
        GLOW_GROUP=GLOW_GROUP,
        BEND=BEND,
        SUNWARD=SUNWARD,
        GIANT=bool(planet.bands),
        POLAR=abs(place.latitude) > POLAR_LATITUDE and not planet.bands,
        CUMULUS=0.0 if planet.bands else 1.0,
        SCALE_HEIGHT=planet.air.scale_height / load_body(place.body).radius,
        GAS_RED=red,
        GAS_GREEN=green,
        GAS_BLUE=blue,
        HAZE=planet.air.haze,
        **{f"CHART_{side.upper()}": float(value) for side, value in window._asdict().items()},
    )
