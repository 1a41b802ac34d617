"""Chooses what is in view, for the passes that draw models."""

from vrgame.frame.scene import Scene
from vrgame.render.stage import Pass


class Culling(Pass):
    def feed(self, scene: Scene) -> None:
        self.stage.geometry.cull(scene, self.stage.frame)

    def record(self) -> None:
        self.stage.geometry.bind(self.stage.views)
