"""The compiled function of a world that has a map. It stands in for `terrain.sampler.sample`."""

import math

from vrgame.content.footing import Footing
from vrgame.content.landscaping.layout import MAP, NONE
from vrgame.content.landscaping.outlines import MEAN_WAVE, against, mottle, waves_at
from vrgame.content.terrain.cover import CLEARED
from vrgame.content.terrain.relief import Sample, call_sampler
from vrgame.content.terrain.waves import shown
from vrgame.maths.addresses import outlined, row_at
from vrgame.maths.kernels import Row, kernel, shared
from vrgame.maths.vector import Vec, clamp, dot, lerp, scale, smoothstep, vec

ROCK, WATER = Footing.ROCK.value, Footing.WATER.value
OPEN_WATER = 30.0
"""The depth of a map's sea, where no form has raised its bed."""
CLEAR_WATER, SHELF = 0.9, 5.0
"""Depths at which the bed is lost to sight, and then the colour of shallows."""
BLEACHING = 0.55
"""How much paler the crest of a wave is than its trough, so that it shows under a high sun."""
SHOAL = 30.0
"""Metres over which a sea's bed comes up to meet the world's, whose seas are solid."""


@kernel
def sample(address: int, x: float, y: float, z: float, finest: float, slope: float) -> Sample:
    plan, up = row_at(address, MAP), (x, y, z)
    found: Sample = call_sampler(plan["code"], (plan["world"], x, y, z, finest, slope))
    upright = dot(up, vec(plan["axes"][1]))
    if not upright > 0.5:
        return found
    east = dot(up, vec(plan["axes"][0])) * plan["origin"] / upright
    south = dot(up, vec(plan["axes"][2])) * plan["origin"] / upright
    inside = _inside(plan, east, south)
    if inside <= 0.0 or finest > plan["high"][0] - plan["low"][0]:
        return found
    natural = (plan["radius"] + found[0]) * upright - plan["origin"]
    start = natural - OPEN_WATER if plan["sea"] else natural
    ground, colour, footing, cleared = _laid(plan, east, south, start, finest, slope, found)
    wet, glow, depth = found[4], found[5], natural - ground
    if plan["sea"]:
        ground = max(ground, natural - plan["wade"] * smoothstep(0.0, SHOAL, inside))
        wet = clamp(0.5 + depth / (0.25 * finest), 0.0, 1.0)
        bed, drained = colour, plan["wade"] >= OPEN_WATER
        if depth > 0.0:
            colour = lerp(scale(colour, 0.6), vec(plan["shallow"]), 1.0 - _seen(depth, CLEAR_WATER))
            colour = lerp((found[1], found[2], found[3]), colour, _seen(depth, SHELF))
            footing = WATER
        else:
            colour = scale(colour, 0.6 + 0.4 * smoothstep(0.05, 0.35, -depth))
        if drained:  # It is drawn under water of its own, and looks like a sea only where deep.
            wet = smoothstep(SHELF, 3.0 * SHELF, depth)
            colour = lerp(bed, colour, wet)
    elif footing != int(found[6]):
        wet = glow = 0.0
    height = clamp(found[0] + (ground - natural) / upright, -plan["highest"], plan["highest"])
    return height, colour[0], colour[1], colour[2], wet, glow, footing + CLEARED * cleared


@shared
def _inside(row: Row, x: float, z: float) -> float:
    low, high = row["low"], row["high"]
    return float(min(min(x - low[0], high[0] - x), min(z - low[1], high[1] - z)))


@shared
def _seen(depth: float, clear: float) -> float:
    return math.exp(-depth / clear) * (1.0 - min(depth / OPEN_WATER, 1.0))


@outlined
def _laid(
    plan: Row, x: float, z: float, ground: float, finest: float, slope: float, found: Sample
) -> tuple[float, Vec, int, float]:
    """The height, the colour, the footing and how far it is cleared of rocks."""
    colour, footing, cleared = (found[1], found[2], found[3]), int(found[6]), 0.0
    for index in range(plan["count"]):
        form = plan["forms"][index]
        shapes = form["levels"] != 0 or form["rise"] != 0.0 or form["waves"] != NONE
        paints = slope >= 0.0 and form["cover"] != NONE
        if not (shapes or paints) or _inside(form, x, z) <= 0.0:
            continue
        outside, right, ahead, own = against(plan, index, x, z, finest)
        crest = 0.0
        if shapes and outside < form["edge"]:
            wanted = (own + form["level"] if form["levels"] else ground) + form["rise"]
            if form["waves"] != NONE:
                wave = waves_at(form, right, ahead, finest)
                wanted, crest = wanted + form["wave_height"] * wave, wave - MEAN_WAVE
            ground += (wanted - ground) * smoothstep(form["edge"], 0.0, outside)
        share = _share(form, outside, ground, finest) if paints else 0.0
        if share > 0.0:
            cover = plan["covers"][form["cover"]]
            laid, is_bare = _coloured(cover, x, z, ground, finest, slope)
            laid = scale(laid, 1.0 + BLEACHING * crest)
            # The mesh's blurred colour must stay under the sharp one that is painted over it.
            hidden = smoothstep(-finest, -2.0 * finest, outside - form["bleed"])
            colour = lerp(colour, laid, share if cover["crisp"] == NONE else hidden)
            cleared += (1.0 - cover["stones"] - cleared) * min(2.0 * share, 1.0)
            if share > 0.5:
                footing = ROCK if is_bare else cover["footing"]
    return ground, colour, footing, cleared


@shared
def _share(form: Row, outside: float, ground: float, finest: float) -> float:
    """Of a form's cover. Its fringe widens with the ground's mesh, or it would be jagged."""
    soft = 0.5 * max(form["fringe"], min(0.7 * finest, form["reach"] - form["bleed"]))
    share = smoothstep(soft, -soft, outside - form["bleed"])
    low, high = form["between"][0], form["between"][1]
    return share * smoothstep(-0.2, 0.2, min(ground - low, high - ground))


@shared
def _coloured(
    cover: Row, x: float, z: float, ground: float, finest: float, slope: float
) -> tuple[Vec, bool]:
    mix = mottle(x, z, cover["grain"], finest, 11)
    colour = lerp(vec(cover["dark"]), vec(cover["pale"]), clamp(0.5 + 0.65 * mix, 0.0, 1.0))
    bare = smoothstep(0.6, 0.9, slope + 0.15 * mix) if cover["craggy"] else 0.0
    strata = math.sin(0.7 * ground + mix) * shown(8.0, finest) + math.sin(0.19 * ground)
    return lerp(colour, scale(vec(cover["cliffs"]), 1.0 + 0.13 * strata), bare), bare > 0.5
