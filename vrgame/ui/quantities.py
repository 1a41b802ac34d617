"""Lengths, speeds and times of any size, in three figures."""

import numpy as np

from vrgame.content.language import tr, tr_figures

LIGHT = 299_792_458.0
ASTRONOMICAL_UNIT = 149_597_870_700.0
HOUR, DAY, YEAR = 3600.0, 86_400.0, 31_557_600.0
_EPOCH = np.datetime64("2000-01-01T12:00")


def figure(value: float) -> str:
    size = abs(value)
    if size >= 999.5:
        return tr_figures(f"{float(f'{value:.3g}'):,.0f}")
    return tr_figures(f"{value:.{0 if size >= 99.95 else 1 if size >= 9.995 else 2}f}")


def length_parts(metres: float) -> tuple[str, str]:
    """The figure, and its unit."""
    if abs(metres) < 999.5:
        return str(round(metres)), tr("m")
    if metres < 1e9:
        return figure(metres / 1e3), tr("km")
    if metres < 0.1 * ASTRONOMICAL_UNIT:
        return figure(metres / 1e9), tr("M km")
    return figure(metres / ASTRONOMICAL_UNIT), tr("AU")


def length_text(metres: float) -> str:
    return " ".join(length_parts(metres))


def speed_parts(speed: float) -> tuple[str, str]:
    if abs(speed) < 999.5:
        return str(round(speed)), tr("m/s")
    if abs(speed) < 0.1 * LIGHT:
        return figure(speed / 1e3), tr("km/s")
    return figure(speed / LIGHT), tr("\N{MULTIPLICATION SIGN} light")


def countdown_text(seconds: float) -> str:
    if seconds >= HOUR:
        return period_text(seconds)
    return clock_text(round(seconds))


def clock_text(seconds: int) -> str:
    return "{}:{:02}".format(*divmod(seconds, 60))


def period_text(seconds: float) -> str:
    if seconds < 2 * DAY:
        return tr("{figure} h").format(figure=figure(seconds / HOUR))
    if seconds < 2 * YEAR:
        return tr("{figure} d").format(figure=figure(seconds / DAY))
    return tr("{figure} y").format(figure=figure(seconds / YEAR))


def date_text(date: float) -> str:
    return str(_EPOCH + int(date // 60)).replace("T", " ")
