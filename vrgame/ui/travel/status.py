"""To the right of the windscreen: how the ship is travelling, the date, and what is switched on."""

from functools import lru_cache

from vrgame.content.language import marked as _
from vrgame.content.language import tr, tr_figures
from vrgame.frame.journey import Journey
from vrgame.frame.navigation import Regime, Stage
from vrgame.ui.instruments.stores import draw_rows
from vrgame.ui.palette import Palette
from vrgame.ui.quads import Quads
from vrgame.ui.quantities import date_text
from vrgame.ui.travel.passage import Passage

REGIMES = {
    Regime.ORBIT: _("IN ORBIT"),
    Regime.WARP: _("WARP"),
    Regime.ENTRY: _("ENTRY"),
    Regime.SURFACE: _("SURFACE"),
}
STAGES = {
    Stage.IDLE: _("On"),
    Stage.DEPART: _("Leaving"),
    Stage.CRUISE: _("En route"),
    Stage.APPROACH: _("Approach"),
    Stage.SETTLE: _("Landing", "stage"),
}


def draw(passage: Passage) -> Quads:
    journey = passage.journey
    navigation, landing = journey.navigation, journey.landing
    docked = landing.resting and landing.carrier >= 0
    day, hour = date_text(passage.sky.date).split()
    rows = [(tr("DOCKED") if docked else tr(REGIMES[navigation.regime]), hour), (tr("Date"), day)]
    if navigation.regime is Regime.WARP and not navigation.engaged:
        rows.append((tr("Drive"), f"{navigation.throttle:.0%}"))
    if navigation.rate > 1:
        rows.append((tr("Time"), rate_text(navigation.rate)))
    if navigation.engaged:
        rows.append((tr("Auto", "autopilot"), tr(STAGES[navigation.stage])))
    if navigation.heat > 0.01:
        rows.append((tr("Heat"), f"{navigation.heat:.0%}"))
    if landing.gear:
        rows.append((tr("Gear"), gear_text(journey)))
    if journey.hatches.ramp:
        rows.append((tr("Ramp"), tr("Open", "hatch")))
    return _list(tuple(rows), passage.now.palette)


def rate_text(rate: int) -> str:
    return tr_figures(f"\N{MULTIPLICATION SIGN}{rate:,}")


def gear_text(journey: Journey) -> str:
    gear = journey.landing.gear
    return tr("Down", "gear") if gear == 1 else tr("Moving", "gear") if gear else tr("Up", "gear")


@lru_cache(4)
def _list(rows: tuple[tuple[str, str], ...], palette: Palette) -> Quads:
    return draw_rows(rows, palette)
