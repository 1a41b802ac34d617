"""What a ship's passage adds to its sky: a warp's streaks, an entry's plasma, meteors below."""

from msgspec import structs

from vrgame.content.level import Level
from vrgame.content.place import LOWEST_ORBIT
from vrgame.content.system import load_system
from vrgame.frame.moment import Moment
from vrgame.frame.sky import Rush, Sky
from vrgame.maths.vector import Vec


def with_rush(moment: Moment, ship: Vec, radius: float) -> Sky | None:
    """The moment's sky, with any warp or entry of the ship that is at `ship` in the level."""
    journey = moment.snapshot.journey
    if not (journey and moment.sky and (journey.navigation.heat or journey.navigation.warp)):
        return moment.sky
    way = journey.navigation
    return structs.replace(moment.sky, rush=Rush(way.velocity, way.heat, way.warp, ship, radius))


def meteors_below(level: Level) -> float:
    """How far below a level the air is in which they burn; 0 unless it stays in orbit over some."""
    place = level.place
    orbits = not level.explores and place.altitude >= LOWEST_ORBIT
    return place.altitude if orbits and load_system(place.system).atmospheres[place.row] else 0.0
