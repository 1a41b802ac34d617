"""The expeditions that the benchmark flies."""

from vrgame.content import reading
from vrgame.content.level import Level, LoadedLevel
from vrgame.content.system import load_system

_HEAD = 'format = 1\ntitle = "Expedition"\nkind = "expedition"\n[player]\nship = "wayfarer"\n'


def descent() -> LoadedLevel:
    """From 400 km above Mars, through its air, until the gear has taken the weight."""
    return _level("descent", '[place]\nbody = "mars"\n', ['land = "mars"'])


def tour() -> LoadedLevel:
    """Every planet and moon is scanned, and landed on if it is solid."""
    system, tasks = load_system("sol"), []
    for name, body in zip(system.names[1:], system.bodies[1:], strict=True):
        tasks += [f'scan = "{name}"', *[f'land = "{name}"'] * body.solid]
    return _level("tour", "", tasks)


def _level(name: str, place: str, tasks: list[str]) -> LoadedLevel:
    text = _HEAD + place
    for number, task in enumerate(tasks):
        text += f'[[objective]]\nname = "{number}"\n{task}\n'
        text += f'when = {{ completed = "{number - 1}" }}\n' * bool(number)
    return LoadedLevel(name, text, reading.parse(text, Level, name))
