"""Draws the pictures of docs/gallery.md: `python -m docs.gallery [NAME...]`."""

from contextlib import closing
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from cyclopts import App

from vrgame.app.pictures import Studio, picture_file
from vrgame.app.plan import Pilot, Plan
from vrgame.app.views import COCKPIT, find_view
from vrgame.content.level import load_level
from vrgame.content.settings import Preset, Settings, changed
from vrgame.errors import unknown
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees

HERE = Path(__file__).parent


class Picture(NamedTuple):
    name: str
    level: str
    """One of the game's, or a file here."""
    seconds: float
    view: str | tuple[float, float] = COCKPIT
    """By name, or the degrees by which the head is turned up and to the left."""
    pilot: Pilot = Pilot.IDLE
    stereo: bool = False


PICTURES = (
    Picture("sunrise", "sunrise.toml", 26),
    Picture("shadow", "shadow.toml", 0.1, (-7, -4)),
    Picture("exchange", "exchange.toml", 4.1, "over"),
    Picture("wreck", "wreck.toml", 25.9, "near"),
    Picture("hangar", "hangar.toml", 1, "mouth"),
    Picture("night", "night.toml", 1),
    Picture("neptune", "neptune.toml", 0.05, "close"),
    Picture("workshop", "workshop.toml", 2, "bay"),
    Picture("island", "island.toml", 1, "shore"),
    Picture("race", "race-track", 18.2, COCKPIT, Pilot.AUTO),
    Picture("stereo", "stereo.toml", 1, stereo=True),
    *(
        Picture(name, "expedition", seconds, view, Pilot.AUTO)
        for name, seconds, view in (
            ("orbit", 3, COCKPIT),
            ("warp", 30, COCKPIT),
            ("mars", 68, "chase"),
            ("entry", 77, "chase"),
            ("landing", 100, COCKPIT),
            ("table", 114.5, (-18, -78)),
            ("ramp", 127.6, COCKPIT),
            ("canyon", 140, "ramp"),
            ("rings", 272, "chase"),
        )
    ),
)

app = App()


@app.default
def draw(*names: str, width: int = 1600, preset: Preset = Preset.EXTREME, out: Path = HERE) -> None:
    known = {picture.name: picture for picture in PICTURES}
    for name in set(names) - known.keys():
        raise SystemExit(unknown("picture", name, known))
    settings = changed(Settings(), "graphics.preset", preset.value)
    chosen = [picture for picture in PICTURES if picture.name in names or not names]
    for (level, pilot, stereo), pictures in groupby(chosen, attrgetter("level", "pilot", "stereo")):
        loaded = load_level(str(HERE / level) if level.endswith(".toml") else level)
        size = width // 2 if stereo else width, width * 9 // 16
        with closing(Studio(loaded, settings, size, stereo)) as studio:
            sortie = studio.sortie(Plan(pilot=pilot))
            for picture in pictures:
                sortie.skip_to(picture.seconds)
                view = (
                    find_view(loaded.level, picture.view)
                    if isinstance(picture.view, str)
                    else Pose(orientation=from_degrees((*picture.view, 0)))
                )
                with picture_file(out / f"{picture.name}.jpg") as save:
                    save(studio.picture(sortie, view))
                print(out / f"{picture.name}.jpg")


if __name__ == "__main__":
    app()
