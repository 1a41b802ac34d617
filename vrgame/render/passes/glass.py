"""Lays glass over what is behind it, unsorted: tints multiply, so their order does not show."""

from vrgame.gpu.state import Blend, Depth, DrawState
from vrgame.render.culling import Batch
from vrgame.render.passes.hulls import ModelPass


class Glass(ModelPass):
    fragment = "hull/glass.frag"
    batch = Batch.GLASS
    states = (DrawState(depth=Depth.NEARER, blend=Blend.FILTER, cull_backs=True),)
