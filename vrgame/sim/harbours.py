"""The hangars that are open to the player."""

from vrgame.content.fields import Side
from vrgame.content.fleet import Fleet
from vrgame.content.hangars import Hangar, hangar_of
from vrgame.maths.kernels import Table
from vrgame.sim.state import PLAYER_ROW


def harbours_of(fleet: Fleet, ships: Table) -> dict[int, Hangar]:
    """By their carriers' rows."""
    hangars = [hangar_of(assembly.name) for assembly in fleet.assemblies]
    return {
        row: hangar
        for row, ship in enumerate(ships)
        if row != PLAYER_ROW and ship["side"] != Side.ENEMY and (hangar := hangars[ship["kind"]])
    }
