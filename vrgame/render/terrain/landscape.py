"""`Landscape`: this frame's ground and rocks, and the draws of them that several passes make."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from vrgame.content.system import System
from vrgame.content.terrain import stones
from vrgame.content.terrain.tiles import LOWEST_SINE, SAMPLE, SINE_STEP
from vrgame.frame.scene import Scene
from vrgame.frame.sky import Sky
from vrgame.gpu import layout
from vrgame.gpu.buffers import Buffer, Ring
from vrgame.gpu.drawing import COMMAND, VertexArray
from vrgame.gpu.names import Owner
from vrgame.gpu.programs import Program
from vrgame.gpu.tape import Live
from vrgame.maths.kernels import Table
from vrgame.maths.vector import Vec, add, clamp, length, smoothstep, sub, vec
from vrgame.render.stage import Pass
from vrgame.render.terrain.bindings import Shelf, Store
from vrgame.render.terrain.choice import (
    CASTING_STONE,
    MOST_PIECES,
    MOST_STONES,
    NEAR_STONE,
    PIECE,
    STONE,
    Picks,
    choose,
    scratch,
)
from vrgame.render.terrain.patterns import Patterns
from vrgame.render.terrain.pool import TilePool
from vrgame.render.terrain.streaming import Land, Streamer
from vrgame.render.terrain.uniforms import LAND, SHADED_CASCADES, write_commands, write_land
from vrgame.render.uniforms import GIVEN

_FADE = 1.0
"""The fewest seconds in which the ground takes the globe's place."""
_BETWEEN_FRAMES = 8
"""Tiles that are built between two frames of the loading view."""
_PLAIN_FORMS, _FORMS = (stones.COARSE, 0, 0), (3, stones.COARSE, 2)
"""Of each list of stones."""


class Landscape(Owner):
    shading: Program
    """Of the ground. Two passes draw with it."""

    def __init__(self, maker: Pass, system: System) -> None:
        super().__init__()
        self._stage = stage = maker.stage
        self.streamer = self.keep(Streamer(system, stage.quality.tiling))
        self.pool, self.patterns = self.keep(TilePool(maker)), self.keep(Patterns(stage))
        self.for_painting = self.patterns.paint(stage, system)
        self.share = 0.0
        """How much of the picture of the world is this, and not the sky's globe."""
        self.whole, self.fading = Live(0), Live(0)
        """Each is 1 when there is such a draw to make."""
        self.pieces = 0
        self.rehearsing = False
        """The next frame makes every draw, though it has nothing to show."""
        self._land, self._commands = (
            self.keep(Ring(stage.turns, LAND)),
            self.keep(Ring(stage.turns, COMMAND, 4)),
        )
        self._pieces = self.keep(Ring(stage.turns, PIECE, MOST_PIECES))
        self._stones = self.keep(Ring(stage.turns, STONE, len(Shelf) * MOST_STONES))
        self._elapsed, self._scratch = stage.frame["elapsed"], scratch()
        self._counts = self._scratch[0]

    def load(self) -> Iterator[None]:
        quality, carved = self._stage.quality, stones.carve()
        forms = [carved.forms[form] for form in (_FORMS if quality.detail else _PLAIN_FORMS)]
        meshes = [mesh.ravel() for mesh in (_grid(quality.tiling.cells // 2), *forms)]
        self._draws = np.zeros(len(meshes), layout.padded(COMMAND))
        self._draws["indices"] = sizes = [len(mesh) for mesh in meshes]
        self._draws["first_index"] = np.cumsum(sizes) - sizes
        self._array, self._corners = self.keep(VertexArray()), self.keep(Buffer(carved.corners))
        self._array.index_with(self.keep(Buffer(np.concatenate(meshes))))
        shared = (
            *self.patterns.declarations,
            layout.constants(CELLS=quality.tiling.cells, LOWEST_SINE=LOWEST_SINE),
            layout.constants(SINE_STEP=SINE_STEP),
            layout.uniform_block("Land", LAND, Store.LAND),
            layout.storage_block("Sample", SAMPLE, Store.POOL),
        )
        self.for_ground = (*shared, layout.storage_block("Piece", PIECE, Store.ROWS))
        self.for_stones = (
            *shared,
            layout.constants(SHAPES=stones.SHAPES, SHAPE_CORNERS=carved.corners.shape[1]),
            layout.constants(MOST_STONES=MOST_STONES, NEAR_STONE=NEAR_STONE),
            layout.constants(SHADED_CASCADES=SHADED_CASCADES, CASTING_STONE=CASTING_STONE),
            layout.enum(Shelf),
            layout.storage_block("Stone", STONE, Store.ROWS),
            layout.storage_block("Corner", stones.CORNER, Store.SOURCE),
        )
        """These two are what a program needs declared."""
        self.pool.rehearse()
        yield from self.patterns.load()

    def await_viewer(self, sky: Sky, seat: Vec) -> Iterator[None]:
        """Build in short steps what a cut to this place of the level would build at once."""
        planet, given = sky.level_from_body, np.zeros(2, GIVEN)
        given["origin"], given["planet"] = seat, planet.position
        given["planet_turn"] = planet.orientation
        if self.streamer.approach(sky.near, length(sub(seat, planet.position)), cut=True):
            for batch in self.streamer.complete(given, _BETWEEN_FRAMES):
                self.pool.store_now(batch)
                yield

    def feed(self, scene: Scene) -> None:
        self.pool.offer(None)
        land = self._stream(scene)
        if not land:
            self.share, self.pieces = 0.0, 0
        elif self.share:
            self._choose(land)
            if (painting := self.patterns.painting) and scene.sky:
                painting.feed(scene.sky.near, vec(self.streamer.tree.outlooks[0]["seat"]))
        rehearsing, self.rehearsing = self.rehearsing, False
        whole = self.share == 1.0
        self.whole.value = whole or rehearsing
        self.fading.value = 0.0 < self.share < 1.0 or rehearsing
        if rehearsing:
            self._draws["instances"] = 1
            self._commands.write(self._draws)
            for ring in (self._land, self._pieces, self._stones):
                ring.rows().view(np.uint8)[:] = 0

    def bind(self) -> None:
        self._land.bind_uniform(Store.LAND)
        self.pool.samples.bind_storage(Store.POOL)

    def bind_pieces(self) -> None:
        self._pieces.bind_storage(Store.ROWS)

    def draw_ground(self, gate: Live) -> None:
        self.bind_pieces()
        self._array.draw_commands(self._commands, 0, gate)

    def draw_stones(self, shelf: Shelf) -> None:
        self._stones.bind_storage(Store.ROWS)
        self._corners.bind_storage(Store.SOURCE)
        self._array.draw_commands(self._commands, 1 + shelf, self.whole)

    def _stream(self, scene: Scene) -> Land | None:
        """Returns the land that can be drawn, if there is one."""
        stage, streamer, cut = self._stage, self.streamer, self._stage.setup.cut
        if not scene.sky or self.rehearsing:
            return None
        seat = add(scene.origin, scene.local_from_seat.position)
        distance = length(sub(seat, scene.sky.level_from_body.position))
        land = streamer.approach(scene.sky.near, distance, cut)
        if not land:
            return None
        elapsed = float(self._elapsed[0])
        if cut:
            for batch in streamer.complete(stage.given):
                self.pool.store_now(batch)
        else:
            self.pool.offer(streamer.follow(stage.given, elapsed))
        # Ground that rushes by, as in sped-up time, is as good as far off.
        aloft = max(distance - land.relief.radius, 0.5 * streamer.lift[0])
        wanted, step = 1.0 - smoothstep(0.5, 1.0, aloft / land.ceiling), elapsed / _FADE
        self.share = wanted if cut else clamp(wanted, self.share - step, self.share + step)
        return land if streamer.rooted else None

    def _choose(self, land: Land) -> None:
        stage, streamer = self._stage, self.streamer
        pieces, rocks = self._pieces.rows(), self._stones.rows()
        hidden = stage.site.drowned if stage.site else ()
        picks = Picks(pieces, rocks, *self._scratch, stage.quality.tiling.stone_range, *hidden)
        self.pieces = choose(streamer.tree, streamer.notes, stage.frame, stage.given, picks)
        self._commands.write(self._draws)
        write_commands(self._commands.rows(), self.pieces, self._counts, stage.views)
        facts = land.plan.quantum, self.share, land.airless
        write_land(self._land.rows(), streamer.tree.outlooks, stage.given, *facts)
        self.patterns.feed(land.relief.radius)


class Shore(Owner):
    """The pieces of a landscape that a sea mirrors: those that stand above it, and no rocks."""

    def __init__(self, landscape: Landscape) -> None:
        super().__init__()
        self._landscape, turns = landscape, landscape._stage.turns
        self._pieces = self.keep(Ring(turns, PIECE, MOST_PIECES))
        self._command = self.keep(Ring(turns, COMMAND))
        self._spare = np.zeros(0, layout.padded(STONE)), *scratch()
        landscape.rehearsing = True

    def choose(self, frame: Table, sea: float) -> None:
        """`sea` is from the body's centre."""
        landscape, stage, count = self._landscape, self._landscape._stage, 1
        if landscape.share == 1.0:
            tree, notes = landscape.streamer.tree, landscape.streamer.notes
            picks = Picks(self._pieces.rows(), *self._spare, 0.0, sea, -math.inf)
            count = choose(tree, notes, frame, stage.given, picks)
        self._command.pack(int(landscape._draws["indices"][0]), count * stage.views, 0, 0, 0)

    def draw(self) -> None:
        self._pieces.bind_storage(Store.ROWS)
        self._landscape._array.draw_commands(self._command, 0, self._landscape.whole)


def _grid(cells: int) -> NDArray[np.uint32]:
    """Each cell is cut from its first corner to its last, as `terrain/placing.glsl` expects."""
    corners = np.arange((cells + 1) ** 2, dtype=np.uint32).reshape(cells + 1, -1)[:-1, :-1]
    return corners[..., None] + np.array([0, cells + 2, 1, 0, cells + 1, cells + 2], np.uint32)
