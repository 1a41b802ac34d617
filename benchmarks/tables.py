"""The report, in Markdown."""

from collections.abc import Iterable, Mapping, Sequence

from benchmarks.results import LARGE_SHARES, OURS, Result, Target

NOTE = (
    "CPU ms a frame, as median / 99th percentile. Vertex and pixel work are left out for all "
    "(GALLIUM_NOOP=1), and so is a hardware driver's own cost."
)
_CONTENDERS = (OURS, *LARGE_SHARES)


def evidence(counts: Mapping[str, Mapping[str, int]]) -> str:
    rows = ([what, *(each[what] for each in counts.values())] for what in counts[OURS])
    return _table(["evidence", *counts], rows)


def times(results: Mapping[str, Result]) -> str:
    ratios = (f"{OURS} / {peer}" for peer in LARGE_SHARES)
    headings = ["scene", "ships", "asteroids", "bolts", *_CONTENDERS, *ratios, "our GL calls"]
    return _table(headings, (_row(scene, result) for scene, result in results.items()))


def verdicts(targets: Iterable[Target]) -> str:
    rows = ([t.claim, f"{t.measured:.3g}", "met" if t.met else "**missed**"] for t in targets)
    return _table(["target", "measured", ""], rows)


def _row(scene: str, result: Result) -> list[object]:
    ms = {name: f"{f.median_ms:.2f} / {f.p99_ms:.2f}" for name, f in result.figures.items()}
    return [
        f"`{scene}`",
        *(f"{count:,}" for count in (result.ships, result.asteroids, result.bolts)),
        *(ms.get(name, "") for name in _CONTENDERS),
        *(f"{result.share_of(peer):.3f}" if peer in ms else "" for peer in LARGE_SHARES),
        result.gl_calls,
    ]


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)
