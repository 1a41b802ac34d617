"""Colours that carry meaning stay apart for eyes that lack one kind of cone."""

from itertools import combinations

import numpy as np
import pytest

from vrgame.app.attire import Attire
from vrgame.content.settings import load_settings

SEEN = {
    "protanopia": [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    "deuteranopia": [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.011820, 0.042940, 0.968881],
    ],
    "tritanopia": [
        [1.255528, -0.076749, -0.178779],
        [-0.078411, 0.930809, 0.147602],
        [0.004733, 0.691367, 0.303900],
    ],
}
"""From linear RGB to linear RGB, at full severity: Machado, Oliveira and Fernandes, 2009."""
XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
APART = 50
"""In CIELAB, where black is 100 from white."""

each_deficiency = pytest.mark.parametrize("deficiency", SEEN)


def lab(colour, deficiency):
    shares = XYZ @ np.clip(np.dot(SEEN[deficiency], colour), 0, 1) / XYZ.sum(1)
    x, y, z = np.where(shares > 0.008856, np.cbrt(shares), 7.787 * shares + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def look_for(colours):
    return Attire.of(load_settings([f"interface.colours={colours}"])).look


def differences(look, deficiency):
    """The least between any two colours of each set."""
    inks, sides = look.holograms, (look.friendly, look.enemy)
    sets = {
        "marks": [side.marker for side in look.liveries],
        "warning and plain": [inks.warning, inks.plain],
        "warning and bright": [inks.warning, inks.bright],
        "shield and hull": [inks.shield, inks.plain],
        "bolts": [side.bolt for side in sides],
        "trim": [side.trim for side in sides],
    }
    return {
        name: min(
            float(np.linalg.norm(lab(one, deficiency) - lab(other, deficiency)))
            for one, other in combinations(colours, 2)
        )
        for name, colours in sets.items()
    }


@each_deficiency
def test_a_palette_keeps_apart_what_the_standard_colours_do_not(deficiency):
    assert min(differences(look_for("standard"), deficiency).values()) < APART
    assert min(differences(look_for(deficiency), deficiency).values()) > APART


@each_deficiency
def test_no_ink_is_too_dark_to_read_on_its_keyline(deficiency):
    look = look_for(deficiency)
    inks = look.holograms
    for ink in (inks.plain, inks.shield, inks.warning, *(side.marker for side in look.liveries)):
        assert (XYZ[1] @ np.clip(np.dot(SEEN[deficiency], ink), 0, 1) + 0.05) / 0.05 > 4.5
