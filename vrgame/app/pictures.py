"""Still pictures of a flight, drawn with no display."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

from msgspec import structs
from PIL import Image

from vrgame import folders
from vrgame.app.display import Display
from vrgame.app.mods import switch_mods
from vrgame.app.plan import Pilot, Plan
from vrgame.app.session import Session
from vrgame.app.sortie import Sortie
from vrgame.app.views import COCKPIT, HEADS, camera
from vrgame.content.headsets import load_headset
from vrgame.content.level import LoadedLevel
from vrgame.content.level_sections import View
from vrgame.content.settings import Preset, Settings, changed
from vrgame.errors import BadInputError
from vrgame.frame.feedback import Feedback
from vrgame.frame.snapshot import NOBODY
from vrgame.frontend.eyes import Optics
from vrgame.frontend.offscreen import Offscreen
from vrgame.maths.pose import Pose
from vrgame.present.presenter import Overlay

Size = tuple[int, int]

FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".webp": "WEBP"}
TOUR_EYE = (800, 800)
TOUR_INTERVAL = 60.0
TOUR_LIMIT = 900.0


class Studio:
    """Photographs flights of one level."""

    def __init__(self, loaded: LoadedLevel, settings: Settings, size: Size, stereo: bool) -> None:
        if settings.graphics.preset is Preset.AUTO:  # A still can wait for a software rasteriser.
            settings = changed(settings, "graphics.preset", Preset.HIGH.value)
        self._loaded, self._settings = loaded, settings
        self._offscreen = Offscreen(*size, stereo, settings.graphics)
        if stereo:
            self._offscreen.optics = Optics.of(load_headset(settings.simulator.headset))
        self._display = Display(self._offscreen, settings)
        self._display.load(loaded, watched=False)

    def sortie(self, plan: Plan) -> Sortie:
        session = Session(self._loaded, plan, self._settings.space.chunk_size)
        sortie = Sortie(session, self._display.attire)
        sortie.suit(self._settings)
        sortie.hearing = self._settings.sound
        switch_mods(session, self._settings, sortie.building)
        if sortie.building and session.scripts and session.scripts.pages:
            sortie.building.take_up(True)  # Their panels come with the tools.
        return sortie

    def picture(self, sortie: Sortie, view: View | Pose = HEADS[COCKPIT]) -> Image.Image:
        self._offscreen.head = view if isinstance(view, Pose) else Pose()
        frame, moment = self._offscreen.begin_frame(), sortie.moment
        if isinstance(view, Pose):
            frame = sortie.view(frame, self._settings.graphics.camera, flying=True)
            overlay, seated = sortie.instruments(frame), sortie.activity.inside
            scene = sortie.presenter.scene(sortie.shown, frame, overlay, seated=seated)
        else:
            pose = camera(self._loaded.level, view, moment)
            outside = structs.replace(moment, viewer=NOBODY, level_from_seat=pose)
            scene = sortie.presenter.scene(outside, frame, Overlay(), seated=False)
        histogram = self._settings.graphics.histogram
        self._display.show(replace(scene, cut=True, histogram=histogram), Feedback())
        return self._offscreen.picture()

    def close(self) -> None:
        self._display.close()


@contextmanager
def picture_file(path: Path) -> Iterator[Callable[[Image.Image], None]]:
    """Something to save a picture with. A path that will not do is refused before any drawing."""
    kind = FORMATS.get(path.suffix.lower())
    if kind is None:
        raise BadInputError(f"{path}: a picture's name must end in one of {', '.join(FORMATS)}")
    with folders.output(path) as file:
        yield lambda picture: picture.save(file, kind, quality=92)


def tour(loaded: LoadedLevel, settings: Settings, folder: Path) -> tuple[Session, list[Path]]:
    """Fly a level by autopilot, with a stereo picture each minute, into a new folder."""
    paths = []
    with closing(Studio(loaded, settings, TOUR_EYE, stereo=True)) as studio:
        sortie, seconds = studio.sortie(Plan(pilot=Pilot.AUTO)), 0.0
        while not sortie.session.decided and seconds < TOUR_LIMIT:
            paths.append(folder / f"{loaded.name}-{seconds:03.0f}s.png")
            with picture_file(paths[-1]) as save:
                save(studio.picture(sortie))
            seconds += TOUR_INTERVAL if seconds else TOUR_INTERVAL / 2
            sortie.skip_to(seconds, until_decided=True)
    return sortie.session, paths
