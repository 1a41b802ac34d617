"""What each pass costs a software rasteriser: `python -m benchmarks.passes`.

On a graphics card `vrgame bench` times the passes itself.
"""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from statistics import median

from vrgame.app.display import Display
from vrgame.app.plan import Pilot, Plan
from vrgame.app.session import Session
from vrgame.app.sortie import Sortie
from vrgame.content.level import load_level
from vrgame.content.settings import Preset, Settings, changed
from vrgame.frame.snapshot import TICK, TICK_RATE
from vrgame.frontend.offscreen import Offscreen
from vrgame.gpu import device

CASES = (
    ("first-contact", Preset.LOW, (1280, 720), False),
    ("first-contact", Preset.MEDIUM, (516, 552), True),
    ("armada", Preset.MEDIUM, (516, 552), True),
)
"""Each a level, a preset, the size of an eye, and whether there are two."""
START = 25.0
FRAMES = 7


def passes_of(level: str, preset: Preset, size: tuple[int, int], stereo: bool) -> dict[str, float]:
    """Median CPU milliseconds, over all the process's threads."""
    spent: dict[str, list[float]] = defaultdict(list)

    @contextmanager
    def timing(name: str) -> Iterator[None]:
        device.finish()
        start = time.process_time()
        yield
        device.finish()
        spent[name].append(1000 * (time.process_time() - start))

    settings, loaded = changed(Settings(), "graphics.preset", preset.value), load_level(level)
    offscreen = Offscreen(*size, stereo, settings.graphics, TICK_RATE)
    with closing(Display(offscreen, settings)) as display:
        display.load(loaded, watched=False)
        sortie = Sortie(Session(loaded, Plan(pilot=Pilot.AUTO), settings.space.chunk_size))
        for number in range(FRAMES):
            sortie.skip_to(START + number * TICK)
            frame, surface = offscreen.begin_frame(), offscreen.surface()
            assert surface is not None
            scene = sortie.presenter.scene(sortie.moment, frame, sortie.instruments(frame))
            display.renderer.draw_watched(scene, surface, timing)
    return {name: median(ms) for name, ms in spent.items()}


if __name__ == "__main__":
    columns = [passes_of(*case) for case in CASES]
    print(
        "| pass |", " | ".join(f"`{level}`, `{preset.value}`" for level, preset, *_ in CASES), "|"
    )
    for name in columns[0]:
        print(f"| {name} |", " | ".join(f"{column[name]:.1f}" for column in columns), "|")
    print("| all |", " | ".join(f"{sum(column.values()):.0f}" for column in columns), "|")
