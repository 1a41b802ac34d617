"""Compiles the ground's kernels and builds its textures, before the flight."""

import numpy as np

from vrgame.content.place import Place
from vrgame.content.terrain.grain import grains
from vrgame.content.terrain.tiles import ORDER, build, notes_for
from vrgame.gpu.drawing import COMMAND
from vrgame.gpu.layout import padded
from vrgame.render.terrain.choice import PIECE, STONE, Picks, choose, scratch
from vrgame.render.terrain.quadtree import plant, survey
from vrgame.render.terrain.streaming import land_of
from vrgame.render.terrain.uniforms import LAND, write_commands, write_land
from vrgame.render.uniforms import FRAME, GIVEN


def warm_up(place: Place) -> None:
    """It needs no GL context."""
    system, cells = place.worlds, 4
    solid = [row for row in (place.row, *range(len(system.bodies))) if system.bodies[row].solid]
    notes, orders, given = notes_for(1, cells), np.zeros(0, ORDER), np.zeros(2, GIVEN)
    if solid:
        land = land_of(system, solid[0], cells)
        build(land.relief, land.plan, orders, notes)
    tree = plant(notes.quarters)
    survey(tree, given, 0.0, True, orders)
    picks = Picks(np.zeros(0, padded(PIECE)), np.zeros(0, padded(STONE)), *scratch(), 0.0)
    choose(tree, notes, np.zeros(1, padded(FRAME)), given, picks)
    write_land(np.zeros(1, padded(LAND)), tree.outlooks, given, 1.0, 0.0, False)
    write_commands(np.zeros(4, padded(COMMAND)), 0, picks.counts, 1)
    grains()
