"""Draws the planet, the Milky Way, the Sun and the stars, wherever nothing solid is."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import Any

from numpy.typing import NDArray

from vrgame.content import imagery
from vrgame.content.bodies import load_body, load_planet
from vrgame.content.imagery.stars import STAR, star_maps
from vrgame.content.mesh import Model
from vrgame.content.place import Place
from vrgame.gpu import layout
from vrgame.gpu.buffers import Buffer
from vrgame.gpu.programs import Program
from vrgame.gpu.state import Blend, Depth, DrawState
from vrgame.gpu.textures import Format, Texture, Wrap
from vrgame.render.bindings import Block, Unit
from vrgame.render.stage import Pass

STARS_DRAWN = (1500, 9000, 14000)
"""At each level of detail."""
ANISOTROPY = (1.0, 4.0, 16.0)
POLAR_LATITUDE = 58.0
FAN = 64
"""Triangles round the planet."""
RINGS = 17
"""Of the web that stands in for that fan at the least detail."""
GLARE = (0.3, 0.7, 0.7)
"""The tangent of the angle to which the Sun's glare reaches."""

_BEHIND = DrawState(depth=Depth.NEARER)
_SHINING = DrawState(depth=Depth.NEARER, blend=Blend.ADD)


class Map(IntEnum):
    """The texture unit of each array of the imagery."""

    GROUND = Unit.OWN
    REGIONS = Unit.OWN + 1
    CHART = Unit.OWN + 2
    TERRAIN = Unit.OWN + 3
    WEATHER = Unit.OWN + 4
    BILLOWS = Unit.OWN + 5
    GALAXY = Unit.OWN + 6


class Sky(Pass):
    def load(self, models: Sequence[Model], place: Place) -> Iterator[None]:
        self._textures: list[tuple[int, Texture]] = []
        for maps in imagery.planet_maps(place):
            while maps:
                self._upload(*maps.popitem())
                yield
        maps = star_maps()
        self._upload("galaxy", maps["galaxy"])
        stars = maps["stars"][: STARS_DRAWN[self.stage.quality.detail]]
        self._stars, self._star_count = self.keep(Buffer(stars)), len(stars)

        detail = self.stage.quality.detail
        shared = layout.enum(Map), _constants(place, detail)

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

    def record(self) -> None:
        if not self.stage.setup.has_sky:
            return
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
        self._sunlight.use()
        self.stage.draw_quads(1)

    def _upload(self, name: str, pixels: NDArray[Any]) -> None:
        unit, (height, width, channels) = Map[name.upper()], pixels.shape
        # A software rasteriser is slow to decode sRGB, so `sky/plain.frag` does that itself.
        decoded = unit is Map.GROUND and self.stage.quality.detail > 0
        form = Format.SRGBA8 if decoded else Format.RGBA8
        is_tile = unit in (Map.TERRAIN, Map.BILLOWS)
        texture = Texture(
            Format.RG8 if channels == 2 else form,
            width,
            height,
            mipmaps=True,
            wrap=(Wrap.REPEAT, Wrap.REPEAT if is_tile else Wrap.CLAMP),
            anisotropy=ANISOTROPY[self.stage.quality.detail],
        )
        self._textures.append((unit.value, self.keep(texture)))
        texture.upload(pixels)
        texture.make_mipmaps()


def _constants(place: Place, detail: int) -> str:
    planet, window = load_planet(place.body), imagery.chart_window(place)
    red, green, blue = planet.air.scattering
    return layout.constants(
        FAN=FAN,
        RINGS=RINGS,
        GLARE=GLARE[detail],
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
