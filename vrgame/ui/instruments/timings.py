"""The overlay of what a frame costs, for players and developers who ask for it."""

from collections.abc import Mapping
from typing import NamedTuple

from vrgame.content.language import tr, tr_figures
from vrgame.ui.palette import Palette
from vrgame.ui.panel import Align, Panel
from vrgame.ui.quads import Quads

PANEL = Panel.upright((0.0, 0.08, -0.7)).enlarged(1.14)
"""Its far corners are seen aslant."""
LEADING = 1.6
PHASE, PASS = "phase of a frame", "pass of the renderer"
"""The contexts in which their names are translated."""
_CPU_COLUMNS = (-24.0, -8.0, -2.0, 4.0)
_GPU_COLUMNS = (7.0, 24.0)


class Timings(NamedTuple):
    cpu_ms: Mapping[str, list[float]]
    """The median, 99th percentile and worst of each phase."""
    gpu_ms: Mapping[str, float]
    gl_calls: int
    megabytes: int


def draw_timings(timings: Timings, palette: Palette) -> Quads:
    cpu: list[tuple[str, ...]] = [(tr("CPU ms"), tr("median"), tr("p99"), tr("worst"))]
    cpu += [(tr(name, PHASE), *(f"{ms:.2f}" for ms in row)) for name, row in timings.cpu_ms.items()]
    slowest = sorted(timings.gpu_ms.items(), key=lambda item: -item[1])[: len(cpu) - 4]
    gpu = [(tr("GPU"), tr("ms")), *((tr(name.lower(), PASS), f"{ms:.2f}") for name, ms in slowest)]
    gpu.append((tr("all passes"), f"{sum(timings.gpu_ms.values()):.2f}"))
    gpu += [(tr("GL calls"), str(timings.gl_calls)), (tr("memory, MB"), str(timings.megabytes))]
    height = len(cpu) * LEADING
    quads = [PANEL.plate((0, height / 2), (50, height + 1), 0.95)]
    for rows, columns in ((cpu, _CPU_COLUMNS), (gpu, _GPU_COLUMNS)):
        for line, row in enumerate(rows):
            y, ink = height - (line + 0.5) * LEADING, palette.bright if line else palette.plain
            for x, text in zip(columns, row, strict=True):
                align = Align.LEFT if x == columns[0] else Align.RIGHT
                quads.append(PANEL.text((x, y), tr_figures(text), ink, align=align))
    return b"".join(quads)
