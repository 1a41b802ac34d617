"""Renders a recipe to samples: places its notes, saturates their sum and adds a tail.

In a loop everything wraps round the ends, so it has no seam.
"""

import numpy as np
from msgspec.structs import replace

from vrgame.content.sounds import filters
from vrgame.content.sounds.notes import Note
from vrgame.content.sounds.recipe import Layer, Recipe
from vrgame.content.sounds.signals import (
    Signal,
    Takes,
    amplitude,
    as_takes,
    at_full_scale,
    faded,
    samples_in,
)
from vrgame.content.sounds.tails import ring

LOWEST_HEARD = 24.0
FADE_OUT = 0.15
"""A share of the sound's length."""
LEVEL_STRAY = 0.7
"""Decibels for each semitone of `vary`."""


def render(recipe: Recipe, seed: int) -> Takes:
    """Each variant peaks at full scale."""
    randoms = [np.random.default_rng([seed, n]) for n in range(recipe.variants)]
    return as_takes([_take(recipe, random) for random in randoms])


def _take(recipe: Recipe, random: np.random.Generator) -> Signal:
    mix: Signal = np.zeros(samples_in(recipe.seconds), np.float32)
    for layer in recipe.layer:
        _add(mix, recipe, layer, random)
    mix = np.tanh(at_full_scale(mix) * recipe.drive)
    if recipe.ring:
        mix += amplitude(recipe.ring[0]) * ring(mix, recipe.ring[1], recipe.loop, random)
    above, below = np.full_like(mix, LOWEST_HEARD), np.full_like(mix, filters.HIGHEST)
    mix = filters.band(mix, above, below, filters.FLAT, recipe.loop)
    return mix if recipe.loop else faded(mix, FADE_OUT * recipe.seconds)


def _add(mix: Signal, recipe: Recipe, layer: Layer, random: np.random.Generator) -> None:
    pitch, level, pace = (recipe.vary * random.uniform(-1, 1, 3)).tolist()
    pace = 2 ** (pace / 12)
    layer = replace(layer, glide=layer.glide * pace, decay=layer.decay and layer.decay * pace)
    steady = recipe.loop and layer.decay is None
    for index, (start, semitones) in enumerate(layer.notes):
        delay = min(samples_in(start + layer.scatter * random.random()), len(mix) - 1)
        room = len(mix) if recipe.loop else len(mix) - delay
        count = min(samples_in(min(layer.seconds, recipe.seconds)), room)
        note = Note(layer, 2 ** ((semitones + pitch) / 12), count, steady, random).render()
        note *= amplitude(layer.level + LEVEL_STRAY * level + layer.fade * index)
        inside, wrapped = np.split(note, [len(mix) - delay])
        mix[delay : delay + len(inside)] += inside
        mix[: len(wrapped)] += wrapped
