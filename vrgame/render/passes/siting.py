"""Finds where a level's map is, for the passes that draw its ground, its trees and its water."""

from collections.abc import Iterator, Sequence

from vrgame.content.mesh import Model
from vrgame.content.place import Place
from vrgame.frame.scene import Scene
from vrgame.render.nature.site import Site, map_of
from vrgame.render.stage import Pass


class Siting(Pass):
    @staticmethod
    def serves(place: Place, roaming: bool) -> bool:
        return place.map is not None

    def load(self, models: Sequence[Model], place: Place) -> Iterator[None]:
        laid = map_of(place)
        assert laid
        self._site = self.stage.site = self.keep(Site(self.stage.turns, laid))
        yield

    def feed(self, scene: Scene) -> None:
        self._site.follow(scene)

    def record(self) -> None:
        pass

    def close(self) -> None:
        self.stage.site = None
        super().close()
