"""The pictures that a frame goes through on its way to the surface."""

from vrgame.gpu.names import Owner
from vrgame.gpu.targets import Target
from vrgame.gpu.textures import Format, Kind, Texture
from vrgame.render.quality import Quality


class Image(Owner):
    """Linear light, with a layer for each view, and the target that draws into it."""

    def __init__(
        self, width: int, height: int, views: int, samples: int = 1, depth: Texture | None = None
    ) -> None:
        super().__init__()
        self.texture = self.keep(
            Texture(Format.RGBA16F, width, height, views, kind=Kind.LAYERS, samples=samples)
        )
        self.target = self.keep(Target(self.texture, depth))


class Images(Owner):
    def __init__(self, size: tuple[int, int], views: int, quality: Quality) -> None:
        super().__init__()
        self.size, self.views = size, views
        samples = quality.samples
        self.depth = self.keep(
            Texture(Format.DEPTH32F, *size, views, kind=Kind.LAYERS, samples=samples)
        )
        self.scene = self.keep(Image(*size, views, samples, self.depth))
        self.resolved = self.keep(Image(*size, views)) if samples > 1 else self.scene
        self.bloom = [
            self.keep(Image(*_halved(size, 2 + level), views))
            for level in range(quality.bloom_levels)
        ]
        """From a quarter of the scene's width down."""


def _halved(size: tuple[int, int], times: int) -> tuple[int, int]:
    return max(1, size[0] >> times), max(1, size[1] >> times)
