"""Darkens and lightens the ground where tyres have been. Only a level that roams has this pass."""

from collections.abc import Iterator, Sequence

import numpy as np

from vrgame.content.mesh import Model
from vrgame.content.place import Place
from vrgame.frame.scene import Scene
from vrgame.frame.tracks import LASTING, MOST_TRACKS, TRACK
from vrgame.gpu import layout
from vrgame.gpu.state import Blend, Depth, DrawState
from vrgame.render.bindings import Block
from vrgame.render.stage import Pass

_STATE = DrawState(depth=Depth.NEARER, blend=Blend.FILTER)
_YARD = np.dtype([("turn", "f4", 4), ("position", "f4", 3), ("now", "f4"), ("written", "i4")])


class TyreTracks(Pass):
    @staticmethod
    def serves(place: Place, roaming: bool) -> bool:
        return roaming

    def load(self, models: Sequence[Model], place: Place) -> Iterator[None]:
        self._tracks, self._yard = self.ring(TRACK, MOST_TRACKS), self.ring(_YARD)
        self._program = self.program(
            "tracks/track.vert",
            "tracks/track.frag",
            layout.storage_block("Track", TRACK, Block.OWN),
            layout.uniform_block("Yard", _YARD, Block.OWN),
            layout.constants(LASTING=LASTING, MOST_TRACKS=MOST_TRACKS),
        )
        # A driver finishes a shader only when it first draws.
        self._unrehearsed = True
        yield

    def feed(self, scene: Scene) -> None:
        if scene.tracks:
            rows, written, pose, now = scene.tracks
            self._tracks.write(rows)
            self._yard.pack(*pose.orientation, *pose.position, now, written)
        elif self._unrehearsed:
            self._tracks.write(_REHEARSAL)
            self._yard.pack(0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1)
        else:
            self._tracks.count.value = 0
        self._unrehearsed = False

    def record(self) -> None:
        self._tracks.bind_storage(Block.OWN)
        self._yard.bind_uniform(Block.OWN)
        self.stage.images.scene.target.bind()
        self._program.use()
        _STATE.apply()
        self.stage.draw_quads(self._tracks.count)


_REHEARSAL = np.zeros(1, TRACK)
"""A patch that fills the view ahead."""
_REHEARSAL["ends"][0, :, :3] = (0, -9, -1), (0, 9, -1)
_REHEARSAL["sides"][0, :, 0] = 9
