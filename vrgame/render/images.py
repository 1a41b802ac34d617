"""The pictures that a frame goes through on its way to the surface."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from vrgame.gpu.names import Owner
from vrgame.gpu.state import conventions
from vrgame.gpu.targets import Target
from vrgame.gpu.textures import Format, Kind, Texture
from vrgame.render.quality import Quality


class Image(NamedTuple):
    """A texture with a layer for each view, and the target that draws into it."""

    texture: Texture
    target: Target


class Images(Owner):
    def __init__(self, size: tuple[int, int], views: int, quality: Quality) -> None:
        super().__init__()
        self.size, self.views = size, views
        self.depth = self._texture(Format.DEPTH32F, size, quality.samples)
        # A software rasteriser spends more on converting half floats than it saves on memory.
        form = Format.RGBA32F if quality.stretched else Format.RGBA16F
        radiance = self._texture(form, size, quality.samples)
        self.scene = Image(radiance, self.keep(Target(radiance, self.depth)))
        self.scene_colour = self.keep(Target(radiance))
        """Draws into the scene without its depth, which a shader may then read."""
        self.resolved = self._image(Format.RGBA16F, size) if quality.samples > 1 else self.scene
        with conventions():  # a filter grazes the part that is not drawn, which must hold no NaN
            self.resolved.target.clear()
        self.bloom = [
            self._image(Format.RGBA16F, _halved(size, 2 + level))
            for level in range(quality.bloom_levels)
        ]
        """From a quarter of the scene's width down."""
        half = (size[0] + 1) // 2, (size[1] + 1) // 2
        self.distances, self.openness = (
            self._texture(form, half if quality.detail else (1, 1))
            for form in (Format.R32F, Format.RG16F)
        )
        """Of every other pixel each way, for occlusion."""
        self.graded = self._image(Format.RGBA8, size) if quality.stretched else None
        """The tone map's result, if that is not drawn straight into the surface."""

    def confine(self, scale: float) -> tuple[int, int]:
        """Draw the scene in only the lower left of its images, and return the size of that."""
        drawn = max(1, round(scale * self.size[0])), max(1, round(scale * self.size[1]))
        for target in (self.scene.target, self.scene_colour, self.resolved.target):
            target.width, target.height = drawn
        return drawn

    @contextmanager
    def diverted(self, image: Image) -> Iterator[None]:
        """Have the passes that record within a `with` block draw into another image."""
        scene, self.scene = self.scene, image
        try:
            yield
        finally:
            self.scene = scene

    def _texture(self, form: Format, size: tuple[int, int], samples: int = 1) -> Texture:
        return self.keep(Texture(form, *size, self.views, kind=Kind.LAYERS, samples=samples))

    def _image(self, form: Format, size: tuple[int, int]) -> Image:
        texture = self._texture(form, size)
        return Image(texture, self.keep(Target(texture)))


def _halved(size: tuple[int, int], times: int) -> tuple[int, int]:
    return max(1, size[0] >> times), max(1, size[1] >> times)
