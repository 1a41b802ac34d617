"""Chooses what is in view, for the passes that draw models."""

from vrgame.frame.scene import Scene
from vrgame.render.stage import Pass


class Culling(Pass):
    def draw(self, scene: Scene) -> None:
        self.stage.geometry.cull(scene, self.stage.frame)
