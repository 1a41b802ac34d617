"""Verify the game and its two peers, then time them in turns. See docs/peers.md."""

import argparse
import json
import sys
from dataclasses import asdict
from importlib.util import find_spec

from benchmarks import tables
from benchmarks.evidence import lacking
from benchmarks.results import FURBALL, SCENES, targets
from vrgame.errors import UnavailableError


def main() -> None:
    options = _parser().parse_args()
    if sys.platform != "linux":
        raise UnavailableError("the comparison needs Linux and Mesa, for GALLIUM_NOOP")
    if not find_spec("panda3d"):
        raise UnavailableError("Panda3D is missing; run pip install -c constraints.txt '.[peers]'")
    from benchmarks.race import race, verify

    counts = verify()
    faults = [f"{name} has too few {what}" for name in counts for what in lacking(counts[name])]
    if faults:
        sys.exit(f"{tables.evidence(counts)}\n\nNothing was timed: {'; '.join(faults)}.")
    scenes = [*(SCENES[size] for size in sorted(set(options.sizes))), FURBALL]
    heats = race(scenes, options.rounds, options.frames)
    results = {scene: heat.result() for scene, heat in heats.items()}
    if options.json:
        report = {"scenes": results, "targets": list(targets(results)), "evidence": counts}
        print(json.dumps(report, default=asdict, indent=2))
    else:
        verdicts = tables.verdicts(targets(results))
        print(tables.NOTE, tables.times(results), verdicts, tables.evidence(counts), sep="\n\n")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    add, sizes = parser.add_argument, list(SCENES)
    add("--sizes", type=int, nargs="+", choices=sizes, default=sizes, help="ships; all by default")
    add("--rounds", type=_positive, default=8, help="turns for each contender in each scene")
    add("--frames", type=_positive, default=50, help="timed frames in a turn")
    add("--json", action="store_true", help="print JSON in place of Markdown")
    return parser


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of at least 1")
    return int(text)


if __name__ == "__main__":
    try:
        main()
    except UnavailableError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(1)
