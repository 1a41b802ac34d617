"""What a script can see of the game, and how that falls short of what it expects."""

import math
from collections.abc import Iterator

from msgspec.structs import asdict

from vrgame.app.game import Game
from vrgame.app.scripting.script import Expect, Range
from vrgame.app.scripting.tap import Tap
from vrgame.content.language import tr
from vrgame.maths.quaternion import pitch_and_yaw, rotate
from vrgame.maths.vector import FORWARD, length

Seen = bool | float | str

TOLERANCE = 0.01
"""Within which a figure equals a plain number."""


def observe(game: Game, tap: Tap) -> dict[str, Seen]:
    """By the keys of `Expect`."""
    report, frame = game.sortie.session.report(), tap.frame
    player = report["player"]
    pitch, yaw = pitch_and_yaw(rotate(player["orientation"], FORWARD))
    return {
        "menu": game.menu.page.title if game.menu.page else False,
        "mode": tap.mode.value,
        "focused": frame.focused,
        "hands": len(frame.hands),
        "head_offset": length(frame.head.position),
        "head_yaw": math.degrees(pitch_and_yaw(frame.head.forward)[1]),
        "pulses": tap.pulses,
        "flown": length(player["position"]),
        "pitch": math.degrees(pitch),
        "yaw": math.degrees(yaw),
        **{key: report[key] for key in ("outcome", "seconds")},
        **{key: player[key] for key in ("shots", "hits", "kills", "hull")},
    }


def judge(expect: Expect, seen: dict[str, Seen]) -> Iterator[tuple[str, str]]:
    """Each key that is expected, with what is wrong or else nothing."""
    for key, wanted in asdict(expect).items():
        if wanted is not None:
            wrong = f"expected {_spelt(wanted)}, got {_spelt(seen[key])}"
            yield key, "" if _holds(wanted, seen[key]) else wrong


def _holds(wanted: Seen | Range, seen: Seen) -> bool:
    match wanted:
        case bool():
            return wanted == (seen is not False)
        case str():
            return str(seen).casefold() in (wanted.casefold(), tr(wanted).casefold())
        case Range(low, high):
            return (low is None or float(seen) >= low) and (high is None or float(seen) <= high)
    return abs(float(seen) - wanted) <= TOLERANCE


def _spelt(value: Seen | Range) -> str:
    match value:
        case bool():
            return str(value).lower()
        case str():
            return repr(str(value))
        case Range(low, high):
            ends = ("at least", low), ("at most", high)
            return " and ".join(f"{words} {end:g}" for words, end in ends if end is not None)
    return f"{round(value, 3) + 0:g}"
