"""A level's models in one pair of buffers, and this frame's draws of them."""

from collections.abc import Iterator, Sequence

import numpy as np

from vrgame.content.mesh import GRAIN_OCTAVES, MAX_EMISSION, VERTEX, Model, Pattern, Tint
from vrgame.frame.scene import INSTANCE, Scene, Style
from vrgame.gpu import layout
from vrgame.gpu.buffers import Buffer, Ring, Turns
from vrgame.gpu.drawing import COMMAND, VertexArray
from vrgame.gpu.names import Owner
from vrgame.gpu.tape import Live
from vrgame.maths.kernels import Table
from vrgame.maths.vector import ZERO, vec
from vrgame.render.culling import PLACED, STYLES, Batch, Viewer, cull, first_command
from vrgame.render.draws import MOST_INSTANCES, PICK, Draws
from vrgame.render.meshes import ASPECT, aspect_of, tabulate
from vrgame.render.quality import Quality
from vrgame.render.sieve import Sieve

_ROWS_EACH = 2
"""A thing may be both a mesh and a speck."""
_MODELS_A_STEP = 8
_MOST_MIRRORED = 4096


class DrawLists(Owner):
    """The rings and the scratch that a culling kernel fills."""

    def __init__(self, turns: Turns, row: layout.Dtype, rows: int, groups: int, commands: int):
        super().__init__()
        self.rows = self.keep(Ring(turns, row, rows))
        self.commands = self.keep(Ring(turns, COMMAND, max(commands, 1)))
        self._picks, self._counts = np.empty(rows, PICK), np.zeros(groups, np.int64)

    def draws(self, rows: int) -> Draws:
        """This frame's, with room for so many rows."""
        if rows > len(self._picks):
            self._picks = np.empty(2 * rows, PICK)
        return Draws(self.rows.rows(rows), self.commands.rows(), self._picks, self._counts)


class Geometry(Owner):
    def __init__(self, turns: Turns, quality: Quality) -> None:
        super().__init__()
        self.meshes = tabulate([])[0]
        self.declarations = (
            layout.attributes(vertex=VERTEX, placed=PLACED),
            layout.enum(Tint),
            layout.enum(Pattern),
            layout.constants(GRAIN_OCTAVES=GRAIN_OCTAVES, MAX_EMISSION=MAX_EMISSION),
        )
        """For a program that starts with `hull/hull.vert`."""
        self._level = self.keep(Owner())
        self._turns, self._quality = turns, quality
        self._counts = Live(0), Live(0), Live(0), Live(0)
        self.instances, self.seat = np.zeros(0, INSTANCE), ZERO
        """This frame's, as kernels take them."""

    def load(self, models: Sequence[Model]) -> Iterator[None]:
        self._level.close()
        keep = self._level.keep
        aspects = [np.zeros(0, ASPECT)]
        for number, model in enumerate(models):
            aspects.append(aspect_of(model))
            if number % _MODELS_A_STEP == 0:
                yield
        self._aspects = keep(Buffer(np.concatenate(aspects)))
        self.meshes, indices = tabulate(models)
        vertices = [np.zeros(0, VERTEX), *(model.vertices for model in models)]
        self._vertices = keep(Buffer(np.concatenate(vertices)))
        self._sieve = None
        if self._quality.plain_cabin:
            self._sieve = keep(Sieve(self._turns, models, len(indices)))
            indices = np.pad(indices, (0, self._sieve.most_kept))
        self._indices = keep(Buffer(indices))
        self._array = keep(self.vertex_array(PLACED))
        levels = len(self.meshes.levels)
        groups, commands = len(STYLES) * levels, first_command(len(Batch), levels)
        rows = _ROWS_EACH * MOST_INSTANCES
        self._lists = keep(DrawLists(self._turns, PLACED, rows, groups, commands))

    def vertex_array(self, instance: layout.Dtype) -> VertexArray:
        """A new array of the models' vertices. Its source 1 is left for rows of `instance`."""
        array = VertexArray(VERTEX, instance)
        array.feed(0, self._vertices)
        array.index_with(self._indices)
        return array

    def cull(self, scene: Scene, frame: Table) -> None:
        self.seat = seat = vec(scene.local_from_seat.position)
        self.instances = instances = np.ascontiguousarray(scene.instances)
        quality, meshes = self._quality, self.meshes
        viewer = Viewer(seat, frame, not quality.plain_cabin, quality.coarseness)
        draws = self._lists.draws(_ROWS_EACH * len(instances))
        if self._sieve:
            meshes = self._sieve.sifted(meshes, instances, seat, frame, self._indices)
        solid, glass, miniature, specks = self._counts
        counts = cull(instances, meshes, viewer, draws)
        solid.value, glass.value, miniature.value, specks.value = counts

    def bind(self, views: int) -> None:
        self._array.feed(1, self._lists.rows, views)

    def draw(self, batch: Batch) -> None:
        first = first_command(batch, len(self.meshes.levels))
        self._array.draw_commands(self._lists.commands, first, self._counts[batch])

    def bind_specks(self, rows: int, aspects: int) -> Live:
        """Bind this frame's specks and their models' aspects, and return how many there are."""
        self._lists.rows.bind_storage(rows)
        self._aspects.bind_storage(aspects)
        return self._counts[-1]


class Mirrored(Owner):
    """The same models as a sea mirrors them: solid, with no cabin and no specks."""

    def __init__(self, geometry: Geometry) -> None:
        super().__init__()
        self._geometry, levels = geometry, len(geometry.meshes.levels)
        self._array = self.keep(geometry.vertex_array(PLACED))
        sizes = _MOST_MIRRORED, len(STYLES) * levels, first_command(len(Batch), levels)
        self._lists, self._count = self.keep(DrawLists(geometry._turns, PLACED, *sizes)), Live(0)

    def cull(self, frame: Table) -> None:
        geometry = self._geometry
        solid = geometry.instances[geometry.instances["style"] == Style.SOLID.value]
        viewer = Viewer(geometry.seat, frame, False, geometry._quality.coarseness)
        draws = self._lists.draws(_ROWS_EACH * len(solid))
        self._count.value = cull(solid, geometry.meshes, viewer, draws)[0]

    def draw(self, views: int) -> None:
        self._array.feed(1, self._lists.rows, views)
        self._array.draw_commands(self._lists.commands, 0, self._count)
