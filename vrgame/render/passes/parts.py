"""Draws the parts of constructions. Only a level that roams has these passes, or their kernels."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from vrgame.content.mesh import Model
from vrgame.content.place import Place
from vrgame.frame.scene import Scene
from vrgame.gpu.state import Blend, Depth, DrawState
from vrgame.maths.kernels import Table
from vrgame.render.parts.calls import Call
from vrgame.render.passes.decals import SCARRED
from vrgame.render.passes.glass import Glass
from vrgame.render.passes.hulls import Hulls
from vrgame.render.passes.prepass import prepass_state
from vrgame.render.passes.shadows import CASTING
from vrgame.render.stage import Pass

if TYPE_CHECKING:
    from vrgame.render.parts.lists import PartLists


class PartPass(Pass):
    """Draws one call of them into the scene."""

    call: Call
    shaders: tuple[str, str]
    state: DrawState

    @staticmethod
    def serves(place: Place, roaming: bool) -> bool:
        return roaming

    @property
    def lists(self) -> "PartLists":
        assert self.stage.parts is not None
        return self.stage.parts

    def load(self, models: Sequence[Model], place: Place) -> Iterator[None]:
        self._program = self.program(*self.shaders, *self.lists.declarations, SCARRED)
        yield

    def record(self) -> None:
        self._draw(self.state)

    def _draw(self, state: DrawState) -> None:
        self.stage.images.scene.target.bind()
        self._program.use()
        state.apply()
        self.lists.draw(self.call)


class PartShadows(PartPass):
    """Chooses what to draw, for all these passes. It adds to the sun's shadows."""

    shaders = "parts/caster.vert", "common/depth.frag"

    def load(self, models: Sequence[Model], place: Place) -> Iterator[None]:
        from vrgame.render.parts.lists import PartLists

        self.stage.parts = self.keep(PartLists(self.stage))
        yield from super().load(models, place)

    def feed(self, scene: Scene) -> None:
        self.lists.feed(scene.built)

    def record(self) -> None:
        lists, atlas = self.lists, self.stage.shadow_atlas
        if self.stage.effects.shadows and atlas:
            self._program.use()
            atlas.bind()
            atlas.split_in_four()
            CASTING.apply()
            lists.draw(Call.SUN)
            lists.shadows.clear(gate=lists.stale)
            CASTING.apply()
            lists.draw(Call.WORKLIGHT)

    def close(self) -> None:
        self.stage.parts = None
        super().close()


class PartDepth(PartPass):
    """Their share of the prepass."""

    call, shaders = Call.SOLID, ("parts/part.vert", "occlusion/normals.frag")

    def load(self, models: Sequence[Model], place: Place) -> Iterator[None]:
        if self.stage.quality.detail:
            yield from super().load(models, place)

    def record(self) -> None:
        if self.stage.quality.detail:
            self._draw(prepass_state(self.stage))


class Parts(PartPass):
    call, state = Call.SOLID, Hulls.states[0]

    def load(self, models: Sequence[Model], place: Place) -> Iterator[None]:
        name = "part" if self.stage.quality.detail else "plain"
        self.shaders = f"parts/{name}.vert", f"parts/{name}.frag"
        yield from super().load(models, place)

    def record(self) -> None:
        self.lists.bind_light()
        super().record()

    def load_mirror(self) -> None:
        from vrgame.render.parts.lists import PartLists

        self._mirrored = self.keep(PartLists(self.stage))

    def feed_mirror(self, scene: Scene, frame: Table) -> None:
        self._mirrored.feed(scene.built, frame)

    def record_mirror(self) -> None:
        self.lists.bind_light()
        self._program.use()
        self.state.apply()
        self._mirrored.draw(self.call)


class PartGlass(PartPass):
    call, shaders, state = Call.GLASS, ("parts/part.vert", "parts/glass.frag"), Glass.states[0]

    def record(self) -> None:
        self.lists.bind_light()
        super().record()


class PartMarks(PartPass):
    """Highlights and ghosts."""

    call, shaders = Call.MARKS, ("parts/mark.vert", "parts/mark.frag")
    state = DrawState(depth=Depth.NEARER, blend=Blend.OVER, cull_backs=True)
