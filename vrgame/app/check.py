"""`vrgame check`: finds out what kind of file each is, and reads it as the game would."""

from collections.abc import Callable
from pathlib import Path

from vrgame.app.scripting.script import is_script, load_script
from vrgame.content import reading
from vrgame.content.atmospheres import Atmosphere
from vrgame.content.bodies import Body
from vrgame.content.catalogues import check_catalogue, is_catalogue
from vrgame.content.decks import Deck
from vrgame.content.fields import Shelf
from vrgame.content.finds import SiteKind
from vrgame.content.hangars import Hangar
from vrgame.content.headsets import Headset
from vrgame.content.landscaping.checking import read_map
from vrgame.content.level import Level
from vrgame.content.library import BLUEPRINT, is_gltf
from vrgame.content.look import load_look, read_over, tuned_path
from vrgame.content.models import check_model
from vrgame.content.music.instrument import Instrument
from vrgame.content.music.repertoire import check_piece
from vrgame.content.particles import Effect
from vrgame.content.parts import Part, Ship
from vrgame.content.settings import Settings
from vrgame.content.sounds.bank import check_sound
from vrgame.content.sounds.sources import is_recording
from vrgame.content.speech.checking import check_speech, is_speech
from vrgame.content.surfaces import Surface
from vrgame.content.system import check_system
from vrgame.content.workshop.blueprints import read_blueprint
from vrgame.content.workshop.materials import Material
from vrgame.content.workshop.stock import Stock
from vrgame.modes.controls.file import BindingsFile, bindings_path


def _check_level(path: Path) -> None:
    if script := reading.read(path, Level).script:
        check(path.parent / script)


_READERS: dict[Shelf, Callable[[Path], object]] = {
    Shelf.LEVEL: _check_level,
    Shelf.SHIP: lambda path: reading.read(path, Ship),
    Shelf.PART: lambda path: reading.read(path, Part),
    Shelf.MODEL: check_model,
    Shelf.DECK: lambda path: reading.read(path, Deck),
    Shelf.HANGAR: lambda path: reading.read(path, Hangar),
    Shelf.SYSTEM: check_system,
    Shelf.ATMOSPHERE: lambda path: reading.read(path, Atmosphere),
    Shelf.SURFACE: lambda path: reading.read(path, Surface),
    Shelf.BODY: lambda path: reading.read(path, Body),
    Shelf.SITE: lambda path: reading.read(path, SiteKind),
    Shelf.MAP: read_map,
    Shelf.LOOK: lambda path: read_over(path, load_look()),
    Shelf.EFFECT: lambda path: reading.read(path, Effect),
    Shelf.HEADSET: lambda path: reading.read(path, Headset),
    Shelf.SOUND: check_sound,
    Shelf.MUSIC: check_piece,
    Shelf.INSTRUMENT: lambda path: reading.read(path, Instrument),
    Shelf.BLUEPRINT: read_blueprint,
    Shelf.STOCK: lambda path: reading.read(path, Stock),
    Shelf.MATERIAL: lambda path: reading.read(path, Material),
}


def check(path: Path) -> str:
    """Returns what the file is. The game knows data by its folder; elsewhere, a script by its
    steps, and any other file is a level."""
    if path.suffix.lower() == ".save":
        from vrgame.replay.saves import SAVE, Save, saved_level

        saved_level(path, SAVE.read(path, Save))
        return "save"
    if path.suffix.lower() == BLUEPRINT:
        read_blueprint(path)
        return "blueprint"
    if path.suffix.lower() == ".lua":
        from vrgame.scripting.sandbox import check_syntax

        check_syntax(path)
        return "Lua script"
    if path.name.lower() == "settings.toml":
        reading.read(path, Settings)
        return "settings"
    if is_catalogue(path):
        check_catalogue(path)
        return "catalogue"
    if path.name.lower() == bindings_path().name:
        reading.read(path, BindingsFile)
        return "bindings"
    if is_speech(path):
        check_speech(path)
        return "speech"
    if is_recording(path) and shelf_of(path) is not Shelf.MUSIC:
        check_sound(path)
        return "sound"
    if not (is_gltf(path) or shelf_of(path)) and is_script(path):
        load_script(path)
        return "script"
    shelf = Shelf.MODEL if is_gltf(path) else shelf_of(path) or Shelf.LEVEL
    _READERS[shelf](path)
    return shelf.name.lower()


def shelf_of(path: Path) -> Shelf | None:
    folder = path.absolute().parent.as_posix().lower()
    is_tuned = path.name.lower() == tuned_path().name
    shelves = (shelf for shelf in Shelf if folder.endswith(f"/{shelf.value}"))
    return max(shelves, key=lambda each: len(each.value), default=Shelf.LOOK if is_tuned else None)
