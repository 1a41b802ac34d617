"""Under the nose: a scan's progress and what it found. Over it: what the navigator has to say."""

from functools import lru_cache

from vrgame.content.language import marked as _
from vrgame.content.language import tr, tr_count
from vrgame.content.sites import site_of, sites_on
from vrgame.content.system import System
from vrgame.frame.discovery import News, Tidings
from vrgame.frame.snapshot import TICK_RATE
from vrgame.ui.instruments.notices import WARNING
from vrgame.ui.palette import Palette
from vrgame.ui.panel import LINE, Panel, text_width, wrap
from vrgame.ui.quads import Quads
from vrgame.ui.travel.passage import Passage

PANEL = Panel.upright((0.0, -0.15, -0.8))
WIDTH = 31.0
"""Degrees at any size of text: it fits between the objectives and the status."""
LEADING = 1.9
SHOWN_TICKS = 6 * TICK_RATE

_REFUSALS = {
    Tidings.KNOWN: _("Already scanned: {name}"),
    Tidings.TOO_FAR: _("Too far to scan: {name}"),
    Tidings.IN_WARP: _("The scanner is blind in warp"),
    Tidings.STOPPED: _("Scan stopped"),
}


def draw(passage: Passage, warned: bool) -> Quads:
    """The navigator keeps quiet while the pilot is being `warned`."""
    found, system, now = passage.journey.discovery, passage.system, passage.now
    notice, news, palette = passage.journey.navigation.notice, found.news, now.palette
    quads = _notice(tr(notice), palette) if notice and not warned else b""
    if found.scan is not None and found.subject is not None:
        bar = _panel(palette).bar((0, 0.2), (14.0, 0.4), found.scan, palette.shield)
        return quads + _scanning(system.bodies[found.subject].title, palette) + bar
    # What a site gave is on its plaque.
    if (
        news
        and news.what is not Tidings.REACHED
        and now.moment.snapshot.tick - news.tick < SHOWN_TICKS
    ):
        return quads + _news(system, news, len(found.bodies), palette)
    if found.subject is not None and not now.moment.afoot:
        return quads + _offer(system.bodies[found.subject].title, palette)
    return quads


@lru_cache(2)
def _panel(palette: Palette) -> Panel:
    return PANEL.enlarged(palette.text_size, (0, -1))


@lru_cache(4)
def _notice(text: str, palette: Palette) -> Quads:
    panel, lines = (
        WARNING.enlarged(palette.text_size, (0, 1)),
        wrap(text, WIDTH / palette.text_size),
    )
    return b"".join(
        panel.label((0, -2.0 * n), line, palette.bright) for n, line in enumerate(lines)
    )


@lru_cache(2)
def _offer(title: str, palette: Palette) -> Quads:
    words = tr("Ready to scan: {name}").format(name=tr(title))
    return _panel(palette).label((0, 0), words, palette.plain)


@lru_cache(2)
def _scanning(title: str, palette: Palette) -> Quads:
    words, panel = tr("Scanning: {name}").format(name=tr(title)), _panel(palette)
    plate = panel.plate((0, 1.1), (max(text_width(words), 14.0) + 1.6, 4.2))
    return plate + panel.text((0, 1.8), words, palette.bright)


@lru_cache(2)
def _news(system: System, news: News, count: int, palette: Palette) -> Quads:
    if news.what in _REFUSALS:
        name = tr(system.bodies[news.subject].title)
        return _banner("", tr(_REFUSALS[news.what]).format(name=name), palette)
    if news.what is Tidings.FOUND:
        words = tr("{found} of {all} found").format(found=count, all=len(system.bodies))
        if sites := len(sites_on(system, news.subject)):
            words += " · " + tr_count("{count} site", "{count} sites", sites)
        return _banner(tr(system.bodies[news.subject].title).upper(), words, palette)
    name = tr(site_of(system, news.subject).find.title)
    return _banner("", tr("Walk out to it: {name}").format(name=name), palette)


def _banner(title: str, words: str, palette: Palette) -> Quads:
    """It grows upwards, away from the dashboard."""
    panel, lines = _panel(palette), wrap(words, WIDTH / palette.text_size - 2)
    width = max(text_width(title, 2.0), *map(text_width, lines)) + 2.0
    height = len(lines) * LEADING + 1.0 + 3.0 * bool(title)
    middle, top = (0.0, height / 2 - 1.4), (len(lines) - 1) * LEADING
    return (
        panel.plate(middle, (width, height), 0.86)
        + panel.box(middle, (width, height), palette.shield if title else palette.plain, LINE, 0.7)
        + panel.text((0, top + 2.5), title, palette.shield, 2.0)
        + b"".join(
            panel.text((0, top - n * LEADING), each, palette.bright) for n, each in enumerate(lines)
        )
    )
