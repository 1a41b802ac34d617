"""On an expedition, the side panel that works all that a key or a button could."""

from functools import partial

from vrgame.content.language import marked as _
from vrgame.content.language import tr
from vrgame.frame.commands import Device
from vrgame.frame.journey import Journey
from vrgame.frame.navigation import Regime
from vrgame.modes.bindings import Switch
from vrgame.modes.gaze.wishes import Wishes
from vrgame.ui.page import Choice, Page, Stepper
from vrgame.ui.perches import LEFT, Perch
from vrgame.ui.travel.status import gear_text, rate_text

SHIP = Perch(_("Ship"), LEFT, -12.0, 9)


def ship_page(journey: Journey, wishes: Wishes) -> Page:
    def device(label: str, which: Device, on: bool = False, value: str = "") -> Choice:
        return Choice(label, partial(wishes.press, which), value, lit=on)

    def switch(label: str, which: Device, on: bool) -> Choice:
        return device(label, which, on, tr("On") if on else tr("Off"))

    def pace(way: int) -> None:
        wishes.press(Device.FASTER if way > 0 else Device.SLOWER)

    navigation, ramp = journey.navigation, journey.hatches.ramp > 0
    widgets = (
        Choice(tr("Map"), partial(wishes.press, Switch.MAP)),
        switch(tr("Autopilot"), Device.AUTOPILOT, navigation.engaged),
        switch(tr("Warp"), Device.WARP, navigation.regime is Regime.WARP),
        switch(tr("Scan"), Device.SCANNER, journey.discovery.scan is not None),
        Stepper(tr("Time"), pace, rate_text(navigation.rate)),
        device(tr("Gear"), Device.GEAR, journey.landing.gear > 0, gear_text(journey)),
        device(tr("Ramp"), Device.RAMP, ramp, tr("Open", "hatch") if ramp else tr("Shut", "hatch")),
        device(tr("Airlock"), Device.AIRLOCK),
        device(tr("Stand up"), Device.SEAT),
    )
    return Page(tr(SHIP.label), widgets)
