"""`Woods`: a map's trees on the GPU, and the kernel that chooses which to draw and how fully."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vrgame.content.landscaping.mapfile import TreeKind
from vrgame.content.trees.growing import TWIG, grow
from vrgame.content.trees.recipes import RECIPES
from vrgame.content.trees.skins import SIDE, skins
from vrgame.gpu import layout
from vrgame.gpu.buffers import Buffer
from vrgame.gpu.drawing import COMMAND, VertexArray
from vrgame.gpu.names import Owner
from vrgame.gpu.tape import Live
from vrgame.gpu.textures import Format, Kind, Texture, Wrap
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table
from vrgame.maths.quaternion import Quat, rotate
from vrgame.maths.vector import Vec, clamp, length, sub
from vrgame.render.cascades import in_cube
from vrgame.render.culling import outside, sides_of
from vrgame.render.draws import Draws, count_groups, counts_to_starts
from vrgame.render.geometry import DrawLists
from vrgame.render.nature.bindings import Holding, Picture
from vrgame.render.nature.site import Site
from vrgame.render.stage import Stage

LEVELS = 6
"""Each has half of the last one's leaves."""
SHADED = 3
"""Trees cast shadows in the first so many cascades."""
_KINDS = len(TreeKind)
_BULK = 1.1
"""The radius, in heights, of a ball round any tree's middle."""
_LEAST = 4.0
"""A bush has few sprays, so it keeps them as if it were so many metres high."""
_SMALLEST = 1 / 600
"""The height, as a share of its distance, below which a tree is not drawn."""

TREE = np.dtype(
    [
        ("place", "f4", 4),  # of its foot, in the map; then its height
        ("turn", "f4"),
        ("kind", "i4"),
        *((name, "f4", 3) for name in ("sun", "sky", "haze", "clear")),  # a shader finds these
    ]
)
CHOSEN = np.dtype([("tree", "i4"), ("cascade", "i4"), ("share", "f4")])
_DRAWN = layout.padded(CHOSEN)


class Sight(NamedTuple):
    turn: Quat
    seat: Vec
    leafy: float
    """How far from the seat a tree has all its leaves, in its heights."""
    casts: bool
    """They are chosen for the cascades, and not for the eyes."""


class Woods(Owner):
    def __init__(self, stage: Stage, site: Site) -> None:
        super().__init__()
        self.stage, self.site, planted = stage, site, site.laid.standing.trees
        self.trees = np.zeros(len(planted), layout.padded(TREE))
        heights = planted["scale"] * np.take([RECIPES[k].height for k in TreeKind], planted["kind"])
        self.trees["place"] = np.column_stack([planted["position"], heights])
        self.trees["turn"], self.trees["kind"] = planted["turn"], planted["kind"]
        self._rows = self.keep(Buffer(self.trees))
        self.levels = np.zeros((LEVELS, _KINDS), layout.padded(COMMAND))
        grown, vertices, indices = [grow(kind) for kind in TreeKind], 0, 0
        for levels, each in zip(self.levels.T, grown, strict=True):
            levels["indices"] = 3 * np.searchsorted(each.ranks, 0.5 ** np.arange(LEVELS))
            levels["first_vertex"], levels["first_index"] = vertices, indices
            vertices, indices = vertices + len(each.vertices), indices + each.triangles.size
        self.vertices = self.keep(Buffer(np.concatenate([each.vertices for each in grown])))
        self.indices = self.keep(Buffer(np.concatenate([each.triangles for each in grown])))
        layers = skins()
        self._skins = self.keep(
            Texture(
                Format.RG8,
                SIDE,
                SIDE,
                len(layers),
                kind=Kind.LAYERS,
                mipmaps=True,
                wrap=(Wrap.REPEAT, Wrap.REPEAT),
            )
        )
        for layer, mipmaps in enumerate(layers):
            for level, texels in enumerate(mipmaps):
                self._skins.upload(texels, level, layer=layer)
        if not stage.quality.detail:
            self._skins.keep_levels_apart()

    def bind(self) -> None:
        self.site.bind()
        self._rows.bind_storage(Holding.PLANTS)
        self._skins.bind(Picture.SKINS)


class TreeList(Owner):
    """The trees that one call draws."""

    def __init__(self, woods: Woods, casts: bool = False, leafy: float = 1.0) -> None:
        super().__init__()
        self._woods, self._casts, stage = woods, casts, woods.stage
        self._leafy = leafy * stage.quality.foliage.leafy
        self._most, groups = SHADED * len(woods.trees), woods.levels.size
        self._lists = self.keep(DrawLists(stage.turns, CHOSEN, self._most, groups, groups))
        self._array = self.keep(VertexArray(TWIG, _DRAWN))
        self._array.feed(0, woods.vertices)
        self._array.index_with(woods.indices)
        self._count, self._rehearsed = Live(0), False

    def choose(self, frame: Table) -> None:
        woods, site, self._count.value = self._woods, self._woods.site, 0
        if site.share or not self._rehearsed:
            sight = Sight(site.turn, site.seat, self._leafy, self._casts)
            draws, levels = self._lists.draws(self._most), woods.levels.reshape(-1)
            self._count.value = choose(
                woods.trees, levels, sight, frame, woods.stage.cascades, draws
            )
        if not self._rehearsed:
            self._rehearsed, self._count.value = True, 1
            draws.rows[0], draws.commands[0] = (0, 0, 1.0), (3, 1, 0, 0, 0)

    def draw(self) -> None:
        self._woods.bind()
        self._array.feed(1, self._lists.rows, 1 if self._casts else self._woods.stage.views)
        self._array.draw_commands(self._lists.commands, 0, self._count)


@direct_kernel
def choose(
    trees: Table, levels: Table, sight: Sight, frames: Table, cascades: Table, draws: Draws
) -> int:
    """Count the commands written. The fullest trees come first, since they hide the most."""
    left, right, picked = sides_of(frames[0], 0), sides_of(frames[0], 1), 0
    for index in range(len(trees)):
        place: NDArray[np.float32] = trees[index]["place"]
        height = 1.0 * place[3]
        middle = 1.0 * place[0], place[1] + 0.5 * height, 1.0 * place[2]
        at = rotate(sight.turn, sub(middle, sight.seat))
        near = sight.leafy * max(height, _LEAST) / (length(at) + 1e-3)
        share = clamp(near**1.5, 0.8 * 2.0 ** (1 - LEVELS), 1.0)
        for cascade in range(SHADED if sight.casts else 1):
            if sight.casts:
                x, y, z = in_cube(at, cascades[0], cascade)
                half = cascades[0]["cubes"][cascade][3]
                shown = max(math.hypot(x, y), -z) < 1.0 + _BULK * height / half
                shown &= height > 2.0 * half / cascades[0]["texels"]
            else:
                shown = min(outside(left, at), outside(right, at)) < _BULK * height
            if shown and height > _SMALLEST * length(at):
                pick, level = draws.picks[picked], min(int(-math.log2(share)), LEVELS - 1)
                pick["instance"], pick["cascade"], pick["share"] = index, cascade, share
                pick["group"] = level * _KINDS + trees[index]["kind"]
                picked += 1
    count_groups(draws, picked)
    written = first = 0
    times = 1 if sight.casts else frames[0]["views"]
    for group in range(len(levels)):
        count = draws.counts[group]
        if count:
            draws.commands[written] = levels[group]
            command = draws.commands[written]
            command["instances"], command["first_instance"] = count * times, first
            written, first = written + 1, first + count
    counts_to_starts(draws.counts, 0)
    for index in range(picked):
        pick = draws.picks[index]
        row = draws.rows[draws.counts[pick["group"]]]
        draws.counts[pick["group"]] += 1
        row["tree"], row["cascade"], row["share"] = pick["instance"], pick["cascade"], pick["share"]
    return written
