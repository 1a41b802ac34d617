"""Small worlds for tests."""

import math

import numpy as np

from vrgame.content import reading
from vrgame.content.level import Level
from vrgame.frame.commands import Configure, Fly
from vrgame.frame.snapshot import EVENT, TICK_RATE
from vrgame.maths.quaternion import rotate
from vrgame.maths.vector import FORWARD
from vrgame.sim.world import World


def group(name, ship="raider", position=(0, 0, -400), **more):
    return {"name": name, "ship": ship, "position": list(position), **more}


def arena(*groups, seed=0, **more):
    tree = {"format": 1, "title": "Test", "group": list(groups), **more}
    return World(reading.convert(tree, Level), seed)


def shooting_range(*groups, **more):
    """Nobody flies the other ships: they keep whatever velocity a test gives them."""
    world = arena(*groups, **more)
    world.crew = world.crew._replace(pilots=world.crew.pilots[:0])
    world.state.systems["drifting"][1:] = True
    world.state.ships["velocity"] = 0.0
    return world


def fly(**controls):
    return Fly(0, 0, **controls)


def configure(stabilisers=True, auto_aim=0.7, fixed_guns=False):
    return Configure(0, 0, stabilisers, auto_aim, fixed_guns)


def ticks(world, seconds, *commands):
    """Step for a time, sending the commands with the first tick, and yield each snapshot."""
    for tick in range(round(seconds * TICK_RATE)):
        world.step(commands if tick == 0 else ())
        yield world.snapshot()


def run(world, seconds, *commands):
    """As `ticks`, and return everything that happened."""
    events = b"".join(s.events.tobytes() for s in ticks(world, seconds, *commands))
    return np.frombuffer(events, EVENT)


def only(events, *kinds):
    return events[np.isin(events["what"], kinds)]


def player(world):
    return world.state.ships[0]


def speed(ship):
    return float(np.linalg.norm(ship["velocity"]))


def spin(ship):
    return math.degrees(np.linalg.norm(ship["spin"]))


def nose(ship):
    return np.array(rotate(ship["orientation"], FORWARD))


def mounts_of(world, row):
    kind = world.fleet.tables.kinds[world.state.ships[row]["kind"]]
    return world.fleet.tables.mounts[kind["first_mount"] :][: kind["mounts"]]


def parts_of(world, row):
    return world.state.parts[world.state.ships[row]["first_part"] :][: len(mounts_of(world, row))]


def write_mod(home, files):
    for name, text in files.items():
        path = home / "mods" / "test" / f"{name}.toml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"format = 1\n{text}")


def add_plate(home):
    """A ship called `plate`: a wall 10 cm thick that faces along Z."""
    files = {
        "models/plate": 'shapes = [{ box = [60, 60, 0.1], material = "steel", collide = true }]',
        "parts/plate": 'title = "Plate"\nmass = 1e8\nhull = 1e6\nmodel = "plate"',
        "ships/plate": 'title = "Plate"\nrole = "capital"\npart = [{ id = "a", part = "plate" }]',
    }
    write_mod(home, files)
