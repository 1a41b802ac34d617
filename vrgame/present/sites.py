"""Stands the near world's sites on its ground, each with a lamp that shows from afar."""

import math

import numpy as np

from vrgame.content.fleet import Fleet
from vrgame.content.level import Level
from vrgame.content.props import prop_models
from vrgame.content.sites import MOST, Site, is_over_horizon, sites_on
from vrgame.frame.moment import Moment
from vrgame.frame.scene import INSTANCE, LIGHT, SPRITE, Shape, Style
from vrgame.maths.vector import UP, ZERO, Vec, lerp, scale, smoothstep
from vrgame.present.layers import Layer, Shown, Viewing

SEEN = 80_000.0
"""Metres from which a lamp shows."""
MODELLED, LIT = 5_000.0, 400.0
GLOW, GLOW_ANGLE = 1.2, 0.042
"""A lamp's halo is at least so many metres in radius, and so many radians."""
BRIGHTNESS = 40.0
LAMPLIGHT = 30.0
PERIOD = 2.0
"""Seconds for a lamp to swell and sink. That of a site which has been reached is low and steady."""
_WHITE = 1.0, 1.0, 1.0


class Sites(Layer):
    most_rows = MOST

    def __init__(self, level: Level, fleet: Fleet) -> None:
        self._system, self._models = level.place.worlds, prop_models(level, fleet)
        self._tables = np.zeros(MOST, INSTANCE), np.zeros(MOST, SPRITE), np.zeros(MOST, LIGHT)

    def shown(self, moment: Moment, viewing: Viewing) -> Shown | None:
        sky, origin = moment.sky or moment.snapshot.sky, viewing.origin
        eye = sky.level_from_body.inverse().apply(moment.level_from_seat.position)
        near = [
            (distance, site)
            for site in sites_on(self._system, sky.near)
            if (distance := math.dist(eye, site.body_from_site.position)) < SEEN
            and is_over_horizon(site, eye)
        ]
        if not near:
            return None
        near.sort(key=lambda each: each[0])
        instances, sprites, lights = self._tables
        for row, (distance, site) in enumerate(near):
            pose, model = sky.level_from_body @ site.body_from_site, self._models[site.kind.model]
            at, lamp = origin.local(pose.position), origin.local(pose.apply(site.kind.lamp))
            colour, halo = _light(site, moment), max(GLOW, GLOW_ANGLE * distance)
            placing = model, Style.SOLID, at, pose.orientation, 1.0
            instances[row] = (*placing, _WHITE, _WHITE, ZERO, 0.0, site.key)
            # A far halo is brought nearer along the line of sight, or the ground would cut it off.
            share = 1.0 - 0.5 * smoothstep(20.0, 200.0, distance)
            shown = lerp(origin.local(moment.level_from_seat.position), lamp, share), halo * share
            sprites[row] = (*shown, ZERO, Shape.GLOW, scale(colour, BRIGHTNESS), 0.0, 0.0)
            lights[row] = lamp, 30.0, scale(colour, LAMPLIGHT), 1.5, UP, -1.0
        modelled, lit = (sum(d < reach for d, _ in near) for reach in (MODELLED, LIT))
        return Shown(instances[:modelled], lights[:lit], sprites[: len(near)])


def _light(site: Site, moment: Moment) -> Vec:
    journey = moment.snapshot.journey
    if journey and site.key in journey.discovery.sites:
        return scale(site.kind.light, 0.25)
    return scale(site.kind.light, 0.65 + 0.35 * math.sin(math.tau * moment.time / PERIOD))
