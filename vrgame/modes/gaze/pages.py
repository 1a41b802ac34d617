"""What the side panels show and do."""

from collections.abc import Callable
from functools import partial

from vrgame.content.fields import Side
from vrgame.content.language import marked as _
from vrgame.content.language import tr
from vrgame.frame.commands import Aid, Bus, Duty, Pick, Store
from vrgame.frame.journey import Journey
from vrgame.frame.snapshot import NOBODY, row_of
from vrgame.maths.vector import ZERO, length, sub, vec
from vrgame.modes.bindings import Press, Switch
from vrgame.modes.gaze.helm import Helm
from vrgame.modes.gaze.ship_page import SHIP, ship_page
from vrgame.modes.gaze.wishes import Wishes
from vrgame.modes.levers import Levers
from vrgame.ui.figures import coarse_range, range_text
from vrgame.ui.instruments.stores import BUSES
from vrgame.ui.page import Build, Choice, Page
from vrgame.ui.panel import shorten
from vrgame.ui.perches import LEFT, RIGHT, Perch
from vrgame.ui.situation import Situation

TARGETS = Perch(_("Targets"), LEFT, -2.0, 8)
ORDERS = Perch(_("Orders"), LEFT, -12.0, 3)
SYSTEMS = Perch(_("Systems"), RIGHT, -2.0, 8)
POWER = Perch(_("Power"), RIGHT, -12.0, 4)
CONTACTS = 3
NAME = 11.0
"""Degrees of a contact's row that its name may take."""

PICKS = {
    Pick.NEAREST_ENEMY: _("Nearest enemy"),
    Pick.ATTACKER: _("My attacker"),
    Pick.OBJECTIVE: _("Objective"),
    Pick.NEXT_SUBSYSTEM: _("Subsystem"),
}
DUTIES = {
    Duty.ATTACK_MY_TARGET: _("Attack target"),
    Duty.COVER_ME: _("Cover me"),
    Duty.FORM_UP: _("Form up"),
}
BURSTS = {
    _("Slide left"): Levers((-1.0, 0.0, 0.0)),
    _("Slide right"): Levers((1.0, 0.0, 0.0)),
    _("Rise"): Levers((0.0, 1.0, 0.0)),
    _("Sink"): Levers((0.0, -1.0, 0.0)),
    _("Reverse"): Levers((0.0, 0.0, 1.0)),
    _("Roll left"): Levers(ZERO, (0.0, 0.0, 0.4)),
    _("Roll right"): Levers(ZERO, (0.0, 0.0, -0.4)),
}


class Pages:
    """`seen` gives what the instruments last showed, and `lit` whether the headlights are on."""

    def __init__(
        self,
        wishes: Wishes,
        helm: Helm,
        seen: Callable[[], Situation],
        lit: Callable[[], bool],
        explores: bool,
    ) -> None:
        self._wishes, self._helm, self._seen, self._lit = wishes, helm, seen, lit
        self._contacts: list[tuple[int, str]] | None = None
        self._thrusters = False
        self.builds: dict[Perch, Build] = {
            TARGETS: self._targets,
            SHIP if explores else ORDERS: self._ship if explores else self._orders,
            SYSTEMS: self._systems,
            POWER: self._power,
        }

    def forget(self) -> None:
        """Each panel next wakes on its first page, with the contacts of that moment."""
        self._contacts, self._thrusters = None, False

    def _targets(self) -> Page:
        now = self._seen()
        # The list stands while the panel is awake, so that no row changes under a dwell.
        if self._contacts is None:
            self._contacts = _nearest_enemies(now)
        widgets = (
            *(self._button(tr(label), pick) for pick, label in PICKS.items()),
            Choice(tr("Ahead"), self._wishes.target_ahead),
            *(self._contact(now, *contact) for contact in self._contacts),
        )
        return Page(tr(TARGETS.label), widgets)

    def _contact(self, now: Situation, handle: int, name: str) -> Choice:
        ships, select = now.moment.ships, partial(self._wishes.select, handle)
        if (row := row_of(ships, handle)) == NOBODY:
            return Choice(name, select, tr("Gone"))
        metres = length(sub(vec(ships[row]["position"]), now.outlook.position))
        # To the nearest hundred, so that the page is seldom drawn again.
        far = range_text(coarse_range(max(round(metres, -2), 100)))
        return Choice(name, select, far, lit=row == now.gauges.target)

    def _orders(self) -> Page:
        player, title = self._seen().moment.snapshot.player, tr(ORDERS.label)
        if not player.wingmen:
            return Page(title, subtitle=tr("No wingmen"))
        orders = (self._button(tr(label), d, lit=d is player.duty) for d, label in DUTIES.items())
        return Page(title, tuple(orders))

    def _ship(self) -> Page:
        return ship_page(self._seen().moment.snapshot.journey or Journey(), self._wishes)

    def _power(self) -> Page:
        chosen = self._seen().moment.snapshot.player.bus
        buses = (self._button(tr(BUSES[bus]), bus, lit=bus is chosen) for bus in Bus)
        return Page(tr(POWER.label), tuple(buses))

    def _systems(self) -> Page:
        turn = partial(setattr, self, "_thrusters", not self._thrusters)
        if self._thrusters:
            bursts = (
                Choice(tr(label), partial(self._helm.burst, b)) for label, b in BURSTS.items()
            )
            return Page(tr("Thrusters"), (*bursts, Choice(tr("Back"), turn)))
        player = self._seen().moment.snapshot.player
        widgets = (
            self._switch(tr("Hold throttle"), Aid.HOLD_THROTTLE, player.throttle is not None),
            self._switch(tr("Match speed"), Aid.MATCH_SPEED, player.matching),
            self._switch(tr("Drift"), Aid.DRIFT, player.drifting),
            self._switch(tr("Headlights"), Switch.HEADLIGHTS, self._lit()),
            Choice(tr("Missile"), self._helm.arm, str(player.warheads), lit=self._helm.armed),
            self._button(tr("Decoy"), Store.DECOY, str(player.decoys)),
            Choice(tr("Thrusters"), turn),
            Choice(tr("Pause"), self._wishes.pause),
        )
        return Page(tr(SYSTEMS.label), widgets)

    def _switch(self, label: str, press: Press, on: bool) -> Choice:
        return self._button(label, press, tr("On") if on else tr("Off"), on)

    def _button(self, label: str, press: Press, value: str = "", lit: bool = False) -> Choice:
        return Choice(label, partial(self._wishes.press, press), value, lit=lit)


def _nearest_enemies(now: Situation) -> list[tuple[int, str]]:
    """Handles and names, from among those on the radar."""
    enemies = now.contacts[now.contacts["side"] == Side.ENEMY]
    nearest = enemies["row"][(enemies["place"] ** 2).sum(axis=1).argsort()[:CONTACTS]]
    groups = now.moment.snapshot.groups
    return [
        (int(ship["handle"]), f"{shorten(tr(groups[ship['group']]), NAME - 2)} {ship['number']}")
        for ship in now.moment.ships[nearest]
    ]
