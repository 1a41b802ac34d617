"""Every text that a player may read, from the game's code and from its data or a mod's."""

import ast
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from vrgame import folders
from vrgame.content import reading
from vrgame.content.bodies import Body
from vrgame.content.fields import Shelf
from vrgame.content.finds import SiteKind
from vrgame.content.language import Key
from vrgame.content.level import Level, load_level
from vrgame.content.level_sections import PLAYER, Group
from vrgame.content.library import BLUEPRINT
from vrgame.content.mods import MAIN, cover_of, read_script
from vrgame.content.parts import Part, Ship
from vrgame.content.phrase import Phrase
from vrgame.content.skirmish import Skirmish, skirmish_level
from vrgame.content.speech.lines import FOLDER, load_voices
from vrgame.content.system import SystemFile
from vrgame.content.tuning import SECTION, figures
from vrgame.content.workshop.blueprints import read_cover
from vrgame.content.workshop.materials import Material
from vrgame.content.workshop.stock import Stock

MARKERS = ("tr", "tr_count", "marked", "_", "Phrase")
"""The calls whose first argument, if it is written out, is a text."""
_IN_LUA = re.compile(r"""\btr\s*\(?\s*(["'])([^\\\n]*?)\1""")


class Source(NamedTuple):
    key: Key
    place: str
    plural: str = ""


def game_texts() -> list[Source]:
    code = [text for path in sorted(folders.PACKAGE.rglob("*.py")) for text in _in_module(path)]
    return [*code, *_composed(), *data_texts(folders.SHIPPED, folders.SHIPPED / "assets")]


def data_texts(root: Path, assets: Path) -> Iterator[Source]:
    """A mod keeps its ships and parts at its `root`, and the game keeps them under `assets`."""
    for path in _files(root / Shelf.LEVEL.value):
        level = load_level(str(path)).level
        yield from _sources(_of_level(level), f"levels/{path.name}")
        yield from _sources(_in_lua(level.source), f"levels/{level.script}")
    ships, parts = Shelf.SHIP.value, Shelf.PART.value
    yield from _sources((reading.read(path, Ship).title for path in _files(assets / ships)), ships)
    yield from _sources((reading.read(path, Part).title for path in _files(assets / parts)), parts)
    for path in _files(assets / Shelf.SITE.value):
        yield from _sources(reading.read(path, SiteKind).texts, f"sites/{path.name}")
    bodies, systems = Shelf.BODY.value, Shelf.SYSTEM.value
    for body in (reading.read(path, Body) for path in _files(assets / bodies)):
        yield from _sources((body.title, body.note), bodies)
    titles = (reading.read(path, SystemFile).title for path in _files(assets / systems))
    yield from _sources(titles, systems)
    yield from _of_workshop(assets)
    for path in sorted([*root.glob(MAIN), *root.glob(f"mods/*/{MAIN}")]):
        marked = _in_lua(read_script(path))
        yield from _sources((*cover_of(path), *marked), path.relative_to(root).as_posix())
    for name, voice in load_voices([root / FOLDER]).items():
        lines = (line for texts in voice.lines.values() for line in texts)
        yield from _sources(lines, f"{FOLDER.as_posix()}/{name}.toml")


def code_texts(code: str, place: str) -> Iterator[Source]:
    for node in ast.walk(ast.parse(code)):
        if not (isinstance(node, ast.Call) and isinstance(node.func, ast.Name)):
            continue
        given = [*node.args, *(each.value for each in node.keywords if each.arg == "context")]
        text, second, *_ = [*map(_literal, given), "", ""]
        if node.func.id == "tr_count" and text:
            yield Source(("", text), place, second)
        elif node.func.id in MARKERS and text:
            yield Source((second, text), place)


def _in_lua(source: str) -> list[str]:
    return [text for _, text in _IN_LUA.findall(source)]


def _in_module(path: Path) -> Iterable[Source]:
    code = path.read_text(encoding="utf-8")
    marks = "content.language import" in code or "content.phrase import" in code
    return code_texts(code, path.relative_to(folders.PACKAGE.parent).as_posix()) if marks else ()


def _composed() -> Iterator[Source]:
    """Those that the game makes from the names of things."""
    from vrgame.app.laps import PHASES
    from vrgame.app.meter import WHOLE
    from vrgame.render.renderer import DISPLAY_PASSES, WORLD_PASSES
    from vrgame.ui.instruments.timings import PASS, PHASE

    yield from _sources(_of_level(skirmish_level(Skirmish()).level), "vrgame/content/skirmish.py")
    for section, listed in figures().items():
        words = [text for figure in listed for text in (figure.name, figure.note)]
        yield from _sources([Phrase(section, SECTION), *words], "looks/default.toml")
    phases = [*(str(phase.value) for phase in PHASES), WHOLE]
    yield from _sources((Phrase(name, PHASE) for name in phases), "vrgame/app/laps.py")
    passes = (each.__name__.lower() for each in (*WORLD_PASSES, *DISPLAY_PASSES))
    yield from _sources((Phrase(name, PASS) for name in passes), "vrgame/render/renderer.py")


def _of_workshop(assets: Path) -> Iterator[Source]:
    parts, materials, blueprints = Shelf.STOCK.value, Shelf.MATERIAL.value, Shelf.BLUEPRINT.value
    for stock in (reading.read(path, Stock) for path in _files(assets / parts)):
        sliders = (text for slider in stock.slider for text in (slider.title, slider.unit))
        yield from _sources((stock.title, stock.about, *sliders), parts)
    titles = (reading.read(path, Material).title for path in _files(assets / materials))
    yield from _sources(titles, materials)
    for cover in map(read_cover, _files(assets / blueprints, BLUEPRINT)):
        yield from _sources((cover.title, cover.about), blueprints)


def _of_level(level: Level) -> list[str]:
    groups = (*level.group, *level.rocks, Group(PLAYER, level.player.ship))
    return [
        *(level.title, level.briefing),
        *(group.label for group in groups),
        *(objective.text for objective in level.objective),
        *(line.text for line in level.radio),
        *(showing.label for showing in level.showing),
    ]


def _sources(texts: Iterable[str], place: str) -> Iterator[Source]:
    for text in filter(None, texts):
        yield Source(
            (text.context, text.template) if isinstance(text, Phrase) else ("", text), place
        )


def _files(folder: Path, ending: str = ".toml") -> list[Path]:
    return sorted(folder.glob(f"[!.]*{ending}"))


def _literal(node: ast.expr) -> str:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""
