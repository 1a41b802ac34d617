"""The blasts that follow a great ship's death, heard in step with those that are seen."""

import numpy as np

from vrgame.frame.snapshot import TICK, Happening
from vrgame.frame.sound import ONCE, Sound
from vrgame.maths.kernels import Table, shared
from vrgame.maths.vector import along, store, vec
from vrgame.present.demise import CHAIN_GAP, chain_links, leaves_hulk
from vrgame.present.sounds.cues import Sheet, Source, in_space

CHAINS = 8
"""The most that are followed at once, and the most cues that `cue_chains` writes."""
GAP_TICKS = round(CHAIN_GAP / TICK)
LINK_PITCH, BREAK_PITCH = 0.9, 0.75

CHAIN = np.dtype(
    [("ship", "i8"), ("first", "i8"), ("last", "i8"), ("position", "f8", 3), ("velocity", "f8", 3)]
)
"""The ticks of a death and of the hull's breaking, and where the ship was at the first."""


@shared
def cue_chains(sheet: Sheet, chains: Table, events: Table, kinds: Table, tick: int) -> None:
    for chain in chains:
        since, velocity = tick - chain["first"], vec(chain["velocity"])
        if chain["first"] < tick <= chain["last"] and since % GAP_TICKS == 0:
            position = along(vec(chain["position"]), velocity, since * TICK)
            sound, pitch = Sound.MEDIUM_EXPLOSION.value, LINK_PITCH
            if tick == chain["last"]:
                sound, pitch = Sound.LARGE_EXPLOSION.value, BREAK_PITCH
            in_space(sheet, sound, ONCE, Source(position, velocity, chain["ship"]), 1.0, pitch)
    for event in events:
        if event["what"] == Happening.DEATH and leaves_hulk(kinds[event["kind"]]):
            chain = chains[0]
            for other in chains:
                if other["last"] < chain["last"]:
                    chain = other
            chain["first"], chain["last"] = tick, tick + GAP_TICKS * chain_links(event["size"])
            chain["ship"] = event["ship"]
            store(chain["position"], vec(event["position"]))
            store(chain["velocity"], vec(event["velocity"]))
