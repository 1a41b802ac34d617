"""A level's models in one pair of buffers, and this frame's draws of them."""

from collections.abc import Sequence

import numpy as np

from vrgame.content.mesh import GRAIN_OCTAVES, MAX_EMISSION, VERTEX, Model, Pattern, Tint
from vrgame.frame.scene import LIGHT, Scene
from vrgame.gpu import layout
from vrgame.gpu.buffers import Buffer, Ring, Turns
from vrgame.gpu.drawing import COMMAND, VertexArray
from vrgame.gpu.names import Owner
from vrgame.maths.kernels import Table
from vrgame.maths.vector import vec
from vrgame.render.bindings import Block
from vrgame.render.culling import (
    MESH,
    PLACED,
    Batch,
    Draws,
    Viewer,
    choose_lights,
    cull,
    first_command,
)
from vrgame.render.quality import Quality

_FIRST_CAPACITY = 512


class Geometry(Owner):
    def __init__(self, turns: Turns, quality: Quality) -> None:
        super().__init__()
        self.meshes = np.zeros(0, MESH)
        self.declarations = (
            layout.attributes(vertex=VERTEX, placed=PLACED),
            layout.enum(Tint),
            layout.enum(Pattern),
            layout.constants(GRAIN_OCTAVES=GRAIN_OCTAVES, MAX_EMISSION=MAX_EMISSION),
            layout.uniform_block("Light", LIGHT, Block.LIGHTS, quality.lights),
        )
        """For a program that starts with `hull/hull.vert`."""
        self._level = self.keep(Owner())
        self._placed = self.keep(Ring(turns, PLACED, _FIRST_CAPACITY))
        self._commands = self.keep(Ring(turns, COMMAND))
        self._lights = self.keep(Ring(turns, LIGHT, quality.lights))
        self._chosen = np.zeros(quality.lights, LIGHT)
        self._cabin_glass = not quality.plain_cabin
        self._counts = (0, 0, 0)

    def load(self, models: Sequence[Model]) -> None:
        self._level.close()
        self.meshes = mesh_table(models)
        vertices = [np.zeros(0, VERTEX), *(model.vertices for model in models)]
        indices = [part for model in models for part in (model.solid, model.glass)]
        self._vertices = self._level.keep(Buffer(np.concatenate(vertices)))
        self._indices = self._level.keep(Buffer(np.concatenate([np.zeros(0, "u4"), *indices])))
        self._array = self._level.keep(self.vertex_array(PLACED))

    def vertex_array(self, instance: layout.Dtype) -> VertexArray:
        """A new array of the models' vertices. Its source 1 is left for rows of `instance`."""
        array = VertexArray(VERTEX, instance)
        array.feed(0, self._vertices)
        array.index_with(self._indices)
        return array

    def cull(self, scene: Scene, frame: Table) -> None:
        seat = vec(scene.local_from_seat.position)
        count = choose_lights(np.ascontiguousarray(scene.lights), seat, self._chosen)
        lights, instances = self._chosen[:count], np.ascontiguousarray(scene.instances)
        self._lights.write(lights)
        self._lights.bind_uniform(Block.LIGHTS)
        commands = self._commands.rows(first_command(len(Batch), len(self.meshes)))
        draws = Draws(self._placed.rows(len(instances)), commands)
        self._counts = cull(
            instances, self.meshes, lights, Viewer(seat, frame, self._cabin_glass), draws
        )
        self._array.feed(1, self._placed, len(scene.views))

    def draw(self, batch: Batch) -> None:
        first = first_command(batch, len(self.meshes))
        self._array.draw_commands(self._commands, first, self._counts[batch])


def mesh_table(models: Sequence[Model]) -> Table:
    meshes = np.zeros(len(models), MESH)
    vertex = index = 0
    for i, model in enumerate(models):
        points = model.vertices["position"] if len(model.vertices) else np.zeros((1, 3))
        centre = (points.min(axis=0) + points.max(axis=0)) / 2
        radius = np.linalg.norm(points - centre, axis=1).max()
        meshes[i] = (centre, radius, vertex, index, len(model.solid), len(model.glass))
        vertex += len(model.vertices)
        index += len(model.solid) + len(model.glass)
    return meshes
