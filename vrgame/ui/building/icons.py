"""A small figure for each tool, about three units across."""

from vrgame.ui.panel import Panel, polar
from vrgame.ui.quads import Ink, Quads

_ORIGIN = 0.0, 0.0
_STROKE = 0.22


def _spanner(panel: Panel, ink: Ink) -> Quads:
    return (
        panel.arc(polar(_ORIGIN, 45, 0.85), 0.62, ink, 0.42, (95, 355))
        + panel.tick(_ORIGIN, 45, (-1.1, 0.3), ink, 0.5)
        + panel.arc(polar(_ORIGIN, 45, -1.35), 0.3, ink, _STROKE)
    )


def _ingots(panel: Panel, ink: Ink) -> Quads:
    size = 1.3, 0.85
    lower = b"".join(panel.box((x, -0.55), size, ink, _STROKE) for x in (-0.8, 0.8))
    return lower + panel.box((0, 0.6), (1.5, 1.0), ink)


def _roller(panel: Panel, ink: Ink) -> Quads:
    return (
        panel.box((-0.15, 0.95), (2.2, 0.9), ink)
        + panel.box((1.25, 0.5), (_STROKE, 1.0), ink)
        + panel.box((0.62, 0.05), (1.45, _STROKE), ink)
        + panel.box((0, -0.25), (_STROKE, 0.7), ink)
        + panel.box((0, -1.0), (0.5, 1.0), ink)
    )


def _link(panel: Panel, ink: Ink) -> Quads:
    return (
        panel.arc(polar(_ORIGIN, 45, -1.15), 0.25, ink, 0.5)
        + panel.arc(polar(_ORIGIN, 45, 1.15), 0.5, ink, _STROKE)
        + panel.tick(_ORIGIN, 45, (-0.8, 0.65), ink, _STROKE)
    )


def _hook(panel: Panel, ink: Ink) -> Quads:
    return (
        panel.arc((0, 1.15), 0.3, ink, _STROKE)
        + panel.box((0, 0.5), (0.34, 0.8), ink)
        + panel.arc((0, -0.55), 0.75, ink, 0.34, (0, 270))
        + panel.arrow((-0.75, -0.3), 0.7, 0, ink)
    )


def _globe(panel: Panel, ink: Ink) -> Quads:
    meridians = (panel.arc((x, 0), 1.75, ink, 0.14, (a - 46, a + 46)) for x, a in _MERIDIANS)
    equator = panel.box(_ORIGIN, (2.5, 0.14), ink)
    return panel.arc(_ORIGIN, 1.3, ink, _STROKE) + equator + b"".join(meridians)


_MERIDIANS = (-1.2, 90), (1.2, 270)
ICONS = _spanner, _ingots, _roller, _link, _hook, _globe
"""In the order of the belt."""
