"""Draws the sea round a level's map, and first what it reflects. Other levels have none of this."""

from collections.abc import Iterator, Sequence
from contextlib import closing

import numpy as np
from msgspec import structs

from vrgame.content.mesh import Model
from vrgame.content.place import Place
from vrgame.content.settings import Reflections
from vrgame.frame.scene import Scene
from vrgame.gpu import layout
from vrgame.gpu.buffers import Buffer
from vrgame.gpu.device import is_software
from vrgame.gpu.drawing import COMMAND, VertexArray
from vrgame.gpu.names import Owner
from vrgame.gpu.state import Blend, Depth, DrawState
from vrgame.gpu.tape import Live
from vrgame.gpu.targets import Target
from vrgame.gpu.textures import Format, Kind, Texture, Wrap
from vrgame.maths.quaternion import rotate
from vrgame.maths.vector import UP
from vrgame.render.bindings import Block, Unit
from vrgame.render.dials import Dials
from vrgame.render.images import Image
from vrgame.render.nature.bindings import Picture
from vrgame.render.nature.mirroring import CLIP, EYES, MARGIN, TANGENTS, mirror_views
from vrgame.render.nature.site import LAP, SITED, map_of
from vrgame.render.passes.clouds import Clouds
from vrgame.render.passes.ground import Ground
from vrgame.render.passes.hulls import Hulls
from vrgame.render.passes.parts import Parts
from vrgame.render.passes.shadows import SHADOWED
from vrgame.render.passes.sky import Sky
from vrgame.render.passes.trees import Trees
from vrgame.render.stage import Pass, Stage
from vrgame.render.uniforms import FRAME

_SOLIDS: dict[Reflections, tuple[type[Pass], ...]] = {
    Reflections.FULL: (Parts, Hulls, Trees, Ground),
    Reflections.LAND: (Ground,),
}
_VIEWS = np.dtype([(name, FRAME[name]) for name in (CLIP, EYES, TANGENTS)])
"""A frame opens with these."""
_SIZE = np.dtype([("size", "f4", 2)])
_WEB = (32, 30), (64, 48), (64, 48)
"""Quads round and out across the sea's mesh, at each level of detail."""
_SURFACE = DrawState(depth=Depth.NEARER, write_depth=True, blend=Blend.FILTER)
_MURK = DrawState(blend=Blend.FILTER)


class WaterPass(Pass):
    @staticmethod
    def serves(place: Place, roaming: bool) -> bool:
        return (laid := map_of(place)) is not None and laid.sea_level is not None


class _Glass(Owner):
    """The picture in the mirror: half as wide as the scene's, and as high."""

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self.like = images = stage.images
        width, height = ((side + 1) // 2 for side in images.size)
        colour, depth = (
            self.keep(Texture(form, width, height, images.views, kind=Kind.LAYERS))
            for form in (images.scene.texture.form, Format.DEPTH32F)
        )
        self.image = Image(colour, self.keep(Target(colour, depth)))


class Mirror(WaterPass):
    """Has the passes of what the sea reflects draw again, with the views turned over."""

    def load(self, models: Sequence[Model], place: Place) -> Iterator[None]:
        stage = self.stage
        assert stage.site
        self._site, self.glass = stage.site, _Glass(stage)
        self._frames = [np.zeros(1, layout.padded(FRAME)) for _ in range(2)]
        self._buffers = [self.keep(Buffer(frame)) for frame in self._frames]
        self._views, self._size = [self.ring(_VIEWS) for _ in range(2)], self.ring(_SIZE)
        """Each pair is for the sky, and for what is solid."""
        self._dialled: object = None
        self._dials = self.keep(Dials(stage.turns, stage.look, stage.effects))
        self._solids = {
            choice: [each for kind in kinds for each in stage.passes if type(each) is kind]
            for choice, kinds in _SOLIDS.items()
        }
        self._skies = [each for each in stage.passes if isinstance(each, Sky | Clouds)]
        for each in self._solids[Reflections.FULL]:
            each.load_mirror()
            yield
        stage.mirror = self
        self._rehearsed = False

    def reflections(self, scene: Scene) -> Reflections:
        """What this frame can reflect. It is asked before any pass is fed."""
        site, wanted = self._site, self.stage.reflections
        if not self._rehearsed:
            self._rehearsed = True
            return Reflections.FULL
        if wanted is Reflections.PROBE:
            return wanted
        site.follow(scene)
        return wanted if site.share and site.seat[1] > site.surface else Reflections.PROBE

    def feed(self, scene: Scene) -> None:
        stage, site, (sky, solid) = self.stage, self._site, self._frames
        if self._dialled != (dialled := (stage.look, stage.effects)):
            # Occlusion is known only for the pixels of the real views.
            self._dials.set(stage.look, structs.replace(stage.effects, occlusion=0.0))
            self._dialled = dialled
        self._dials.feed()
        if stage.setup.reflections is Reflections.PROBE:
            return
        if self.glass.like is not stage.images:
            with closing(self.glass):
                self.glass = _Glass(stage)
        target, drawn = self.glass.image.target, stage.images.scene.target
        target.width, target.height = size = (drawn.width + 1) // 2, (drawn.height + 1) // 2
        self._size.pack(*size)
        solid["scene_size"], solid["views"] = size, stage.views
        mirror_views(stage.frame, rotate(site.turn, UP), site.seat[1] - site.surface, sky, solid)
        for ring, frame in zip(self._views, self._frames, strict=True):
            ring.write(frame.view(np.uint8)[: _VIEWS.itemsize].view(layout.padded(_VIEWS)))
        for each in self._solids[stage.setup.reflections]:
            each.feed_mirror(scene, solid)

    def record(self) -> None:
        stage, image = self.stage, self.glass.image
        if stage.setup.reflections is Reflections.PROBE:
            return
        whole = layout.padded(FRAME)
        sized = {name: offset for name, _, offset in layout.fields(whole)}["scene_size"]
        # The frame's light is finished on the GPU, so it is copied there.
        for buffer, views in zip(self._buffers, self._views, strict=True):
            stage.frames.copy_to(buffer, 0, whole.itemsize)
            views.copy_to(buffer, 0, _VIEWS.itemsize)
            self._size.copy_to(buffer, sized, _SIZE.itemsize)
        self._dials.bind()
        image.target.clear()
        self._buffers[0].bind_uniform(Block.FRAME)
        with stage.images.diverted(image):
            for sky in self._skies:
                sky.record()
        self._buffers[1].bind_uniform(Block.FRAME)
        for each in self._solids[stage.setup.reflections]:
            each.record_mirror()
        stage.bind()

    def close(self) -> None:
        self.stage.mirror = None
        self.glass.close()
        super().close()


class Water(WaterPass):
    def load(self, models: Sequence[Model], place: Place) -> Iterator[None]:
        from vrgame.content.terrain import grain
        from vrgame.render.nature import bed

        stage = self.stage
        assert stage.site
        self._site = stage.site
        (fan, bands), sounded = _WEB[stage.quality.detail], bed.sound_bed(self._site.laid)
        self._bed = self.keep(Texture(Format.R16F, bed.SIDE, bed.SIDE))
        self._bed.upload(sounded.depths)
        yield
        waves = grain.grains()["waves"]
        self._waves = self.keep(
            Texture(
                Format.RGBA8,
                len(waves),
                len(waves),
                mipmaps=True,
                wrap=(Wrap.REPEAT, Wrap.REPEAT),
                anisotropy=1.0 if is_software() else 8.0,
            )
        )
        self._waves.upload(waves)
        self._waves.make_mipmaps()
        if not stage.quality.detail:
            self._waves.keep_levels_apart()
        declarations = (
            *(SITED, SHADOWED, layout.enum(Picture)),
            layout.constants(FAN=fan, BANDS=bands, DEEPEST=bed.DEEPEST, LAP=LAP),
            layout.constants(WEST=sounded.west, NORTH=sounded.north),
            layout.constants(WIDE=sounded.wide, LONG=sounded.long),
            layout.constants(MARGIN=MARGIN, STEEPEST_GRAIN=grain.STEEPEST),
            layout.constants(ANISOTROPIC=not is_software()),
        )
        self._surface = self.program("nature/water.vert", "nature/water.frag", *declarations)
        yield
        self._murk = self.program("common/cover.vert", "nature/murk.frag", *declarations)
        corners = np.arange(bands * (fan + 1), dtype=np.uint32).reshape(bands, -1)[:, :-1]
        web = corners[..., None] + np.array([0, 1, fan + 2, 0, fan + 2, fan + 1], np.uint32)
        self._array, self._indices = self.keep(VertexArray()), web.size
        self._array.index_with(self.keep(Buffer(web)))
        self._command = self.ring(COMMAND)
        self._shown, self._sunk, self._rehearsed = Live(0), Live(0), False

    def feed(self, scene: Scene) -> None:
        site, rehearsing, self._rehearsed = self._site, not self._rehearsed, True
        self._shown.value = site.share > 0.0 or rehearsing
        # The eyes may be a step from the seat, and each pixel finds out for itself.
        self._sunk.value = (site.share > 0.0 and self._lowest_eye() < site.surface) or rehearsing
        self._command.pack(self._indices, self.stage.views, 0, 0, 0)

    def record(self) -> None:
        stage = self.stage
        self._site.bind()
        self._bed.bind(Picture.BED)
        self._waves.bind(Picture.WAVES)
        stage.made(Mirror).glass.image.texture.bind(Picture.MIRROR)
        stage.images.scene.target.bind()
        self._surface.use()
        self._surface.give(stage.setup.reflections is not Reflections.PROBE)
        _SURFACE.apply()
        self._array.draw_commands(self._command, 0, self._shown)
        stage.images.scene_colour.bind()
        stage.images.depth.bind(Unit.SCENE_DEPTH)
        self._murk.use()
        _MURK.apply()
        stage.draw_corners(self._sunk.times(3), stage.views)

    def _lowest_eye(self) -> float:
        eyes = self.stage.frame[EYES][0, :, 3, :3]
        return self._site.seat[1] + float((eyes @ rotate(self._site.turn, UP)).min())
