"""Draws holograms of models. Depth goes first, so that only the nearest face shows."""

from vrgame.gpu.state import Blend, Depth, DrawState
from vrgame.render.culling import Batch
from vrgame.render.passes.hulls import ModelPass


class Miniatures(ModelPass):
    fragment = "hull/miniature.frag"
    batch = Batch.MINIATURE
    states = (
        DrawState(depth=Depth.NEARER, write_depth=True, write_colour=False, cull_backs=True),
        DrawState(depth=Depth.NEARER, blend=Blend.OVER, cull_backs=True),
    )
