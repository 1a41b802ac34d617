"""What the pilot's hands feel of the world's events."""

from vrgame.frame.feedback import Pulse
from vrgame.frame.input import Handedness
from vrgame.frame.snapshot import Happening

BLOWS = {
    Happening.SHIELD_HIT: 0.35,
    Happening.HULL_HIT: 0.7,
    Happening.COLLISION: 0.9,
    Happening.DEATH: 1.0,
}
"""How hard each thing that happens to the pilot's ship is felt, from 0 to 1."""

_TRIGGER_HAND = {
    Happening.SHIELD_HIT: Pulse(Handedness.RIGHT, 0.45, 0.03),
    Happening.HULL_HIT: Pulse(Handedness.RIGHT, 0.45, 0.03),
    Happening.PART_LOST: Pulse(Handedness.RIGHT, 0.8, 0.15),
    Happening.DEATH: Pulse(Handedness.RIGHT, 0.8, 0.15),
}
_RECOIL = Pulse(Handedness.RIGHT, 0.25, 0.025)


def pulses(what: Happening, to_me: bool) -> tuple[Pulse, ...]:
    """For an event that happened to the pilot's ship, or else that the pilot caused."""
    if not to_me:
        return (_TRIGGER_HAND[what],) if what in _TRIGGER_HAND else ()
    if what is Happening.SHOT:
        return (_RECOIL,)
    blow = BLOWS.get(what)
    return tuple(Pulse(hand, blow, 0.2 * blow) for hand in Handedness) if blow else ()


def strongest(felt: list[Pulse]) -> tuple[Pulse, ...]:
    """One for each hand, since a controller drops a pulse when given the next."""
    return tuple({p.hand: p for p in sorted(felt, key=lambda pulse: pulse.strength)}.values())
