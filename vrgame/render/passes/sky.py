"""Draws the stars, the sun and the worlds, the farthest first, wherever nothing solid is."""

from collections.abc import Iterator, Sequence
from enum import IntEnum

import numpy as np

from vrgame.content import imagery
from vrgame.content.imagery.faces import Face, face_of
from vrgame.content.imagery.stars import STAR, star_maps
from vrgame.content.mesh import Model
from vrgame.content.place import Place
from vrgame.content.system import MOST_BODIES
from vrgame.content.terrain.globes import STEEPEST
from vrgame.frame.scene import Scene
from vrgame.gpu import layout
from vrgame.gpu.buffers import Buffer
from vrgame.gpu.programs import Program
from vrgame.gpu.state import Blend, Depth, DrawState
from vrgame.gpu.tape import Live
from vrgame.render.bindings import Block
from vrgame.render.daylight import BEND
from vrgame.render.heavens.firmament import Globe, Map
from vrgame.render.heavens.globes import RINGLET_PERIOD
from vrgame.render.heavens.rows import FAR
from vrgame.render.stage import Pass

STARS_DRAWN = (900, 9000, 14000)
"""At each level of detail."""
FAN = 64
"""Quads in a band round a world."""
GROUND_BANDS, AIR_BANDS = 11, 13
"""Of the web over which the air is worked out at the least detail."""

_BEHIND = DrawState(depth=Depth.NEARER)
_SHINING = DrawState(depth=Depth.NEARER, blend=Blend.ADD)
_FILTERING = DrawState(depth=Depth.NEARER, blend=Blend.FILTER)


class Zone(IntEnum):
    """The part of the sky that `sky/zone.vert` covers."""

    SPACE = 0
    SUN = 1
    GROUND = 2
    AIR = 3
    RINGS = 4


class Sky(Pass):
    def load(self, models: Sequence[Model], place: Place) -> Iterator[None]:
        assert self.stage.firmament
        firmament, detail = self.stage.firmament, self.stage.quality.detail
        self._firmament, maps = firmament, star_maps()
        firmament.upload("galaxy", maps["galaxy"])
        stars = maps["stars"][: STARS_DRAWN[detail]]
        self._stars, self._star_count = self.keep(Buffer(stars)), len(stars)
        self._shared = layout.enum(Map), layout.enum(Zone), layout.enum(Face), _constants(place)

        self._space, self._sun = self._zone(Zone.SPACE, "space"), self._zone(Zone.SUN, "sun")
        catalogue = layout.storage_block("Star", STAR, Block.OWN)
        self._starlight = self.program("sky/star.vert", "sky/star.frag", *self._shared, catalogue)
        rows = layout.storage_block("Far", FAR, Block.OWN)
        self._portraits = self.program("sky/far.vert", "sky/far.frag", *self._shared, rows)
        self._far = self.ring(FAR, MOST_BODIES)
        self._rows = np.zeros(MOST_BODIES, layout.padded(FAR))
        self._runs = [(Live(0), Live(0)) for _ in range(len(firmament.globes) + 1)]
        """The first row and the number of the far worlds behind each globe, and before them all."""
        self._rehearsed = False
        self._rings = self._zone(Zone.RINGS, "rings") if firmament.has_rings else None
        self._air = self._layer(Zone.AIR, Face.SOLID)
        self._grounds = {}
        for face in firmament.faces:
            yield
            self._grounds[face] = self._layer(Zone.GROUND, face)

    def feed(self, scene: Scene) -> None:
        if scene.sky:
            *ends, count = self._firmament.outlook.write_far(self._rows)
            self._far.write(self._rows[: max(count, 1)])
            start = 0
            for (first, number), end in zip(
                self._runs, [*ends, count][-len(self._runs) :], strict=True
            ):
                first.value, number.value, start = start, end - start, end
        if not self._rehearsed:
            self._rehearsed, self._runs[0][1].value = True, 1

    def record(self) -> None:
        if not self.stage.setup.has_sky:
            return
        self._firmament.bind_maps()
        self.stage.images.scene.target.bind()
        _BEHIND.apply()
        self._space.give(self._firmament.globes[0].shown)
        self._draw(self._space, 2 * FAN)
        _SHINING.apply()
        self._stars.bind_storage(Block.OWN)
        self._draw(self._starlight, self._star_count)
        _FILTERING.apply()
        self._draw(self._sun, FAN)
        self._far.bind_storage(Block.OWN)
        globes = self._firmament.globes
        for (first, number), globe in zip(self._runs, [*reversed(globes), None], strict=True):
            self._portraits.give(first)
            self._draw(self._portraits, 1, number)
            if globe:
                if len(globes) > 1:
                    globe.bind()
                self._draw_globe(globe)

    def _draw_globe(self, globe: Globe) -> None:
        plain = self.stage.quality.detail == 0
        for face, program in self._grounds.items():
            self._draw(program, FAN * (GROUND_BANDS if plain else 1), globe.faces[face])
        self._draw(self._air, FAN * (AIR_BANDS if plain else 2), globe.airy)
        if self._rings:
            self._draw(self._rings, 2 * FAN, globe.ringed)

    def _draw(self, program: Program, quads: int, times: Live | int = 1) -> None:
        program.use()
        self.stage.draw_quads(times, quads)

    def _zone(self, zone: Zone, fragment: str, face: Face = Face.SOLID) -> Program:
        which = layout.constants(ZONE=zone.value, FACE=face.value)
        which += self._lacking(face) if zone is Zone.GROUND else ""
        vertex = "plain" if fragment.startswith("plain") else "zone"
        return self.program(f"sky/{vertex}.vert", f"sky/{fragment}.frag", *self._shared, which)

    def _lacking(self, face: Face) -> str:
        """Macros for what no world with that face has, which a program can then do without."""
        system, reachable = self._firmament.outlook.system, self._firmament.outlook.reachable
        worlds = [body for body in reachable if face_of(system, body) is face]
        weathers = (air.weather for body in worlds if (air := system.atmospheres[body]))
        lacks = {
            "RINGLESS": not any(system.bodies[body].rings for body in worlds),
            "CLOUDLESS": not any(each and not each.veiled for each in weathers),
        }
        return layout.constants(**{name: 1 for name, lacked in lacks.items() if lacked})

    def _layer(self, zone: Zone, face: Face) -> Program:
        fragment = "planet" if zone is Zone.GROUND else "limb"
        return self._zone(zone, fragment if self.stage.quality.detail else "plain", face)


def _constants(place: Place) -> str:
    window = imagery.chart_window(place)
    return layout.constants(
        FAN=FAN,
        GROUND_BANDS=GROUND_BANDS,
        AIR_BANDS=AIR_BANDS,
        BEND=BEND,
        STEEPEST=STEEPEST,
        RINGLET_PERIOD=RINGLET_PERIOD,
        **{f"CHART_{side.upper()}": float(value) for side, value in window._asdict().items()},
    )
