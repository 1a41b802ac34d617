"""Reads from a tick what there is to speak of. A set of topics is an integer's bits."""

from collections.abc import Iterator

from vrgame.content.fields import Side
from vrgame.content.parts import Role
from vrgame.content.speech.topics import Topic
from vrgame.frame.snapshot import NOBODY, SLOTS, Boundary, Happening, row_of
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.vector import length, sub, vec

SHIELD_DOWN, SHIELD_LOW, ENERGY_LOW = (0.02, 0.25), (0.3, 0.6), (0.08, 0.5)
"""The share under which each warning comes, and the share over which it goes again."""
SHIELD_RESTORED = 0.9
HULL_DAMAGED, HULL_CRITICAL = 0.5, 0.3
CRASH = 12.0
"""The closing speed from which a collision is remarked on."""
PEACE = 2000.0
"""Metres within which an enemy means that there is no lull."""

_TOPICS = tuple(Topic)


def topics_in(bits: int) -> Iterator[Topic]:
    while bits:
        index = bits.bit_length() - 1
        bits ^= 1 << index
        yield _TOPICS[index]


@direct_kernel
def standing_warnings(
    ships: Table,
    kinds: Table,
    ordnance: Table,
    me: int,
    boundary: int,
    decoys: int,
    warheads: int,
    before: int,
) -> int:
    """Those that hold now, given those that held a tick ago; NOBODY once the ship is gone."""
    row = row_of(ships, me)
    if row == NOBODY:
        return NOBODY
    own, kind, hunted = ships[row], kinds[ships[row]["kind"]], False
    for flying in ordnance:
        hunted |= flying["target"] == me
    shield = own["shield"] / kind["shield"] if kind["shield"] > 0 else 1.0
    hull = own["hull"] / kind["hull"]
    return (
        _bit(Topic.MISSILE.value, hunted)
        | _bit(Topic.HULL_CRITICAL.value, hull < HULL_CRITICAL)
        | _bit(Topic.HULL_DAMAGED.value, hull < HULL_DAMAGED)
        | _under(Topic.SHIELD_DOWN.value, shield, SHIELD_DOWN, before)
        | _under(Topic.SHIELD_LOW.value, shield, SHIELD_LOW, before)
        | _bit(Topic.SHIELD_RESTORED.value, shield > SHIELD_RESTORED)
        | _bit(Topic.BOUNDARY.value, boundary != Boundary.INSIDE.value)
        | _bit(Topic.TURNING_BACK.value, boundary == Boundary.TURNING_BACK.value)
        | _bit(Topic.OVERHEATED.value, own["overheated"] != 0)
        | _under(Topic.ENERGY_LOW.value, own["boost"] + 0.0, ENERGY_LOW, before)
        | _bit(Topic.NO_DECOYS.value, decoys == 0)
        | _bit(Topic.NO_WARHEADS.value, warheads == 0)
    )


@direct_kernel
def gather_news(
    subjects: Table, events: Table, kinds: Table, wing_of_row: Table, me: int
) -> tuple[int, bool]:
    """The tick's topics, and whether the wing was fighting.

    For each topic, `subjects` is given the wingman whose own news it is, or NOBODY.
    """
    news, fighting = 0, False
    for event in events:
        ship, other = _wingman(wing_of_row, event["ship"]), _wingman(wing_of_row, event["other"])
        ours = event["ship"] == me or event["other"] == me or max(ship, other) != NOBODY
        fighting |= ours
        if ours or event["what"] == Happening.DEATH or event["what"] == Happening.ARRIVAL:
            topic, subject = _news_of(event, kinds, me, ship, other)
            if topic != NOBODY:
                news |= 1 << topic
                subjects[topic] = subject
    return news, fighting


@direct_kernel
def is_peaceful(ships: Table, me: int) -> bool:
    here = vec(ships[me % SLOTS]["position"])
    for ship in ships:
        hostile = ship["handle"] != NOBODY and ship["side"] == Side.ENEMY.value
        if hostile and length(sub(vec(ship["position"]), here)) < PEACE:
            return False
    return True


@shared
def _bit(topic: int, holds: bool) -> int:
    return int(holds) << topic


@shared
def _under(topic: int, share: float, limits: tuple[float, float], before: int) -> int:
    return _bit(topic, share < limits[before >> topic & 1])


@shared
def _wingman(wing_of_row: Table, handle: int) -> int:
    return NOBODY if handle < 0 else int(wing_of_row[handle % SLOTS])


@shared
def _news_of(event: Row, kinds: Table, me: int, ship: int, other: int) -> tuple[int, int]:
    """`ship` and `other` are the event's, as wingmen."""
    what, hostile, by_me = event["what"], event["side"] == Side.ENEMY.value, event["other"] == me
    capital = kinds[event["kind"]]["role"] == Role.CAPITAL.value
    if what == Happening.ARRIVAL and hostile:
        return Topic.CAPITAL_ARRIVES.value if capital else Topic.ENEMIES_ARRIVE.value, NOBODY
    if what == Happening.DEATH:
        if ship != NOBODY:
            return Topic.WINGMAN_LOST.value, NOBODY
        if capital and event["side"] != Side.NEUTRAL.value:
            return Topic.CAPITAL_DOWN.value if hostile else Topic.CAPITAL_LOST.value, NOBODY
        if hostile and (by_me or other != NOBODY):
            return Topic.YOUR_KILL.value if by_me else Topic.OWN_KILL.value, other
    if what == Happening.PART_LOST and hostile and by_me:
        return Topic.PART_SHOT_OFF.value, NOBODY
    if (what == Happening.SHIELD_HIT or what == Happening.HULL_HIT) and ship != NOBODY:
        return Topic.FRIENDLY_FIRE.value if by_me else Topic.UNDER_FIRE.value, ship
    if what == Happening.HULL_HIT and event["ship"] == me:
        return Topic.YOU_ARE_HIT.value, NOBODY
    if what == Happening.COLLISION and event["size"] > CRASH and (by_me or event["ship"] == me):
        return Topic.COLLISION.value, NOBODY
    return NOBODY, NOBODY
