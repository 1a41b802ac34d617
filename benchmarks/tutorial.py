"""The autopilot plays the whole tutorial once for each mistake: `python -m benchmarks.tutorial`."""

import sys

from tests.scripting.mishaps import MISHAPS, Lesson
from vrgame.frame.snapshot import TICK, Outcome


def main(names: list[str]) -> int:
    lost = 0
    for name in names or ["none", *MISHAPS]:
        lesson = Lesson()
        if name != "none":
            lesson.suffer(MISHAPS[name])
        lesson.follow()
        last = lesson.session.latest
        lost += last.outcome is not Outcome.WON
        print(f"{name:<30} {last.outcome.name.lower()} in {last.tick * TICK:.0f} s", flush=True)
    return lost


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
