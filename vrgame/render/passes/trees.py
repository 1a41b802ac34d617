"""Draws the trees of a level's map. A level with none has neither pass."""

from collections.abc import Iterator, Sequence

from vrgame.content.mesh import Model
from vrgame.content.place import Place
from vrgame.frame.scene import Scene
from vrgame.gpu import layout
from vrgame.gpu.programs import Program
from vrgame.gpu.state import Depth, DrawState
from vrgame.gpu.tape import Live
from vrgame.maths.kernels import Table
from vrgame.render.nature.bindings import Holding, Picture
from vrgame.render.nature.site import SITED, map_of
from vrgame.render.passes.shadows import SHADOWED
from vrgame.render.stage import Pass

_GROUP = 32
_LEAFY = DrawState(depth=Depth.NEARER, write_depth=True)
_CASTING = DrawState(depth=Depth.NEARER, write_depth=True, clamp_depth=True)
_MIRRORED = 0.6
"""Of the distance to which a tree keeps its leaves, the share that its reflection does."""


class TreePass(Pass):
    @staticmethod
    def serves(place: Place, roaming: bool) -> bool:
        return (laid := map_of(place)) is not None and len(laid.standing.trees) > 0

    def _compiled(self, *paths: str) -> Program:
        from vrgame.content.trees.growing import TWIG
        from vrgame.content.trees.recipes import Skin
        from vrgame.render.nature.woods import CHOSEN, TREE

        lights = len(paths) == 1
        declarations = (
            *(SITED, SHADOWED, layout.enum(Picture), layout.enum(Skin)),
            layout.constants(GROUP=_GROUP),
            layout.attributes(twig=TWIG, chosen=CHOSEN),
            layout.storage_block("Tree", TREE, Holding.PLANTS, "" if lights else "readonly"),
        )
        return self._program_of(paths, declarations)


class TreeShadows(TreePass):
    """Finds the light that falls on each tree, and adds to the sun's shadows."""

    def load(self, models: Sequence[Model], place: Place) -> Iterator[None]:
        from vrgame.render.nature.woods import TreeList, Woods

        assert self.stage.site
        self.woods = self.keep(Woods(self.stage, self.stage.site))
        self._list = self.keep(TreeList(self.woods, True, self.stage.quality.foliage.casting))
        yield
        self._light = self._compiled("nature/trees.comp")
        self._caster = self._compiled("nature/caster.vert", "nature/caster.frag")
        self._groups, self._rehearsed = Live(0), False

    def feed(self, scene: Scene) -> None:
        shown, self._rehearsed = self.woods.site.share or not self._rehearsed, True
        self._groups.value = -(-len(self.woods.trees) // _GROUP) if shown else 0
        if self.stage.effects.shadows:
            self._list.choose(self.stage.frame)

    def record(self) -> None:
        self.woods.bind()
        self._light.run(self._groups)
        if self.stage.effects.shadows and (atlas := self.stage.shadow_atlas):
            atlas.bind()
            atlas.split_in_four()
            _CASTING.apply()
            self._caster.use()
            self._list.draw()


class Trees(TreePass):
    def load(self, models: Sequence[Model], place: Place) -> Iterator[None]:
        from vrgame.render.nature.woods import TreeList

        woods = self.stage.made(TreeShadows).woods
        self._seen = self.keep(TreeList(woods))
        self._mirrored = self.keep(TreeList(woods, leafy=_MIRRORED))
        self._program = self._compiled("nature/tree.vert", "nature/tree.frag")
        yield

    def feed(self, scene: Scene) -> None:
        self._seen.choose(self.stage.frame)

    def record(self) -> None:
        self.stage.images.scene.target.bind()
        self._program.use()
        _LEAFY.apply()
        self._seen.draw()

    def feed_mirror(self, scene: Scene, frame: Table) -> None:
        self._mirrored.choose(frame)

    def record_mirror(self) -> None:
        self._program.use()
        _LEAFY.apply()
        self._mirrored.draw()
