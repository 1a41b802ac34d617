"""Writes out a scene's figures, and compares them with an earlier report's."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from vrgame.content import reading
from vrgame.errors import BadInputError, unknown

Report = dict[str, Any]

TOLERANCE = 1.1
"""A figure has got worse when it is this many times what it was, and more than noise."""
_NOISE = {"ms": 0.03, "calls": 0, "MB": 10, "s": 0.3}
_AGAINST_RAPIER = (
    "{parts} parts and {joints} joints tick in {tick_ms} ms, "
    "{ratio} times Rapier's bare step of {bare_step_ms} ms"
)
_CONVOY = (
    "{rovers} rovers, of {parts} parts in all and at {slowest} m/s or more, tick in {tick_ms} ms, "
    "{ratio} times the {bare_step_ms} ms of that which is Rapier's step"
)


class _Spread(msgspec.Struct):
    median: float
    p99: float


class Figures(msgspec.Struct):
    """What is compared. The worst frame is not, since it is mostly the machine's doing."""

    scene: str
    frame_ms: _Spread
    phases_ms: dict[str, _Spread]
    gpu_ms: dict[str, _Spread]
    gl_calls: int
    peak_mb: int
    warm_start_s: float

    def listed(self) -> dict[tuple[str, str], float]:
        """Each figure, by its name and its unit."""
        return {
            ("median frame", "ms"): self.frame_ms.median,
            ("99th-percentile frame", "ms"): self.frame_ms.p99,
            **{(name, "ms"): ms.median for name, ms in self.phases_ms.items()},
            **{(f"{name} on the GPU", "ms"): ms.median for name, ms in self.gpu_ms.items()},
            ("GL", "calls"): self.gl_calls,
            ("memory", "MB"): self.peak_mb,
            ("warm start", "s"): self.warm_start_s,
        }


def read_earlier(path: Path, scenes: list[str]) -> list[Figures]:
    """The figures for each of `scenes`, from what `vrgame bench --json` printed."""
    try:
        tree = msgspec.json.decode(reading.read_text(path), type=Report)
        found = {f.scene: f for f in msgspec.convert(tree.get("scenes", [tree]), list[Figures])}
    except (msgspec.MsgspecError, RecursionError) as error:
        raise BadInputError(f"{path}: not a report from `vrgame bench --json`: {error}") from None
    for scene in scenes:
        if scene not in found:
            raise BadInputError(f"{path}: {unknown('scene', scene, found)}")
    return [found[scene] for scene in scenes]


def worse(report: Report, earlier: Figures) -> list[str]:
    """Name what has got slower or larger."""
    before, found = earlier.listed(), []
    for (name, unit), now in msgspec.convert(report, Figures).listed().items():
        was = before.get((name, unit), now)
        if now - was > _NOISE[unit] and (now > TOLERANCE * was or unit == "calls"):
            found.append(f"{name}: {was:g} -> {now:g} {unit}")
    return found


def describe(report: Report) -> str:
    if "scenes" in report:
        return "\n\n".join(map(describe, report["scenes"]))
    wrecks = ", ".join(f"at {seconds} s" for seconds in report["wrecks_at_s"])
    on_gpu = {**report["gpu_ms"], "all passes": report["gpu_frame_ms"]}
    lines = [
        f"{report['scene']}: {report['frames']} frames on {report['renderer']}",
        *_table(
            f"{report['clock']} ms", {**report["phases_ms"], "whole frame": report["frame_ms"]}
        ),
        *(_table("GPU ms", on_gpu) if report["gpu_ms"] else ()),
        f"up to {report['ships']} ships within {report['radius_m']} m, "
        f"{report['asteroids']} asteroids and {report['bolts']} bolts",
        *(f"{name} from start to end: {row}" for name, row in report["course"].items()),
        f"worst frame at {report['worst_at_s']} s; {report['rebases']} rebases; "
        f"capital ships sunk in view: {wrecks or 'none'}",
        "{collections} garbage collections, the longest {longest_collection_ms} ms".format(
            **report
        ),
        f"{report['gl_calls']} GL calls a frame, {report['peak_mb']} MB at the peak, "
        f"first frame after {report['warm_start_s']} s, "
        f"{report['compiled_in_flight']} kernels compiled in flight",
    ]
    if "construction" in report:
        lines.append(_AGAINST_RAPIER.format(**report["construction"]))
    if "rovers" in report:
        lines.append(_CONVOY.format(**report["rovers"]))
    for name, ms in report.get("edits_ms", {}).items():
        lines.append(f"  worst frame after {name:<18}{ms:8.2f}")
    if "worse" in report:
        lines += [f"worse: {each}" for each in report["worse"]] or ["nothing is slower or larger"]
    return "\n".join(lines)


def _table(heading: str, rows: dict[str, dict[str, float]]) -> Iterator[str]:
    yield f"{heading:<14}{'median':>8}{'p99':>8}{'max':>8}"
    for name, ms in rows.items():
        yield f"  {name:<12}{ms['median']:8.3f}{ms['p99']:8.3f}{ms['max']:8.3f}"
