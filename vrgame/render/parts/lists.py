"""`PartLists`: this frame's draws of the parts of constructions."""

import numpy as np

from vrgame.content.mesh import VERTEX
from vrgame.content.workshop.materials import Grain
from vrgame.frame.building import Mark
from vrgame.frame.built import BUILT
from vrgame.gpu import layout
from vrgame.gpu.buffers import Ring
from vrgame.gpu.drawing import COMMAND
from vrgame.gpu.names import Owner
from vrgame.gpu.tape import Live
from vrgame.gpu.targets import Target
from vrgame.gpu.textures import Format, Texture
from vrgame.maths.kernels import Table
from vrgame.maths.vector import ZERO
from vrgame.render.bindings import Block, Unit
from vrgame.render.cascades import CASCADES
from vrgame.render.draws import MOST_INSTANCES, PICK, Draws
from vrgame.render.meshes import tabulate
from vrgame.render.parts.calls import Call
from vrgame.render.parts.culling import (
    COMMANDS_A_LEVEL,
    GROUPS,
    PICKS_EACH,
    SHAPED,
    Showing,
    list_parts,
    pick_parts,
)
from vrgame.render.parts.worklight import TEXELS, unlit
from vrgame.render.passes.shadows import SHADOWED
from vrgame.render.stage import Stage
from vrgame.render.uniforms import FRAME


class PartLists(Owner):
    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self._stage, geometry, detail = stage, stage.geometry, stage.quality.detail
        self.declarations = (
            layout.attributes(vertex=VERTEX, part=SHAPED),
            *geometry.declarations[1:],
            *map(layout.enum, (Grain, Mark, Showing)),
            SHADOWED,
            layout.uniform_block("Worklight", CASCADES, Block.OWN),
        )
        self._levels = levels = len(geometry.meshes.levels)
        self._array = self.keep(geometry.vertex_array(SHAPED))
        self._rows = self.keep(Ring(stage.turns, SHAPED, 2 * MOST_INSTANCES))
        commands = len(Call) * COMMANDS_A_LEVEL * levels + 1
        self._commands = self.keep(Ring(stage.turns, COMMAND, commands))
        self._picks = np.empty(PICKS_EACH * MOST_INSTANCES, PICK)
        self._groups, self._written = np.zeros(GROUPS * levels, int), np.zeros(len(Call), int)
        self._counts, self._any = [Live(0) for _ in Call], False
        self._light = unlit(stage.cascades, detail)
        self._uniform, self.stale = self.keep(Ring(stage.turns, CASCADES)), Live(0)
        """Not 0 if the work light's shadows need wiping."""
        self._shadows = self.keep(Texture(Format.DEPTH16, TEXELS[detail], TEXELS[detail]))
        self._shadows.compare_depths()
        self.shadows = self.keep(Target(depth=self._shadows))
        self.shadows.clear()

    def feed(self, built: Table | None, mirror: Table | None = None) -> None:
        """Given the frame of a `mirror`, it chooses for the views of that, and casts no shadow."""
        if built is None and not self._any:
            return
        self._any, stage, light = built is not None, self._stage, self._light
        built = np.zeros(0, BUILT) if built is None else np.ascontiguousarray(built)
        if PICKS_EACH * len(built) > len(self._picks):
            self._picks = np.empty(PICKS_EACH * len(built), PICK)
        meshes, seat, cascades = stage.geometry.meshes, stage.geometry.seat, stage.cascades
        frame, casts = (
            (stage.frame, stage.effects.shadows > 0) if mirror is None else (mirror, False)
        )
        view = frame, stage.quality.coarseness, cascades, casts
        picked = pick_parts(built, meshes, seat, *view, light, self._picks)
        draws = Draws(self._rows.rows(picked), self._commands.rows(), self._picks, self._groups)
        listed = cascades, light, draws, picked, self._written
        list_parts(built, meshes.levels, seat, stage.views, *listed)
        was_cast = self._counts[Call.WORKLIGHT].value
        for live, count in zip(self._counts, self._written.tolist(), strict=True):
            live.value = count
        self.stale.value = was_cast or self._counts[Call.WORKLIGHT].value
        self._uniform.write(light)

    def bind_light(self) -> None:
        self._uniform.bind_uniform(Block.OWN)
        self._shadows.bind(Unit.OWN)

    def draw(self, call: Call) -> None:
        casts = call in (Call.SUN, Call.WORKLIGHT)
        self._array.feed(1, self._rows, 1 if casts else self._stage.views)
        first = call * COMMANDS_A_LEVEL * self._levels
        self._array.draw_commands(self._commands, first, self._counts[call])


def warm_up() -> None:
    """Compile its kernels. It needs no GL context."""
    built, meshes, none = np.zeros(0, BUILT), tabulate([])[0], np.zeros(0, int)
    frame, light, rows, commands = (
        np.zeros(1, layout.padded(row)) for row in (FRAME, CASCADES, SHAPED, COMMAND)
    )
    draws = Draws(rows, commands, np.zeros(0, PICK), none)
    pick_parts(built, meshes, ZERO, frame, 1.0, light, False, light, draws.picks)
    list_parts(built, meshes.levels, ZERO, 1, light, light, draws, 0, none)
