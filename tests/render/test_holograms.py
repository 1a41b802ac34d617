"""The holograms' contrast, in pixels as coarse as those of a 1280x720 screen."""

import numpy as np
import pytest

from tests.render.props import looking, luminance, scene, sky, wall
from vrgame.content.fields import Side
from vrgame.content.look import load_look
from vrgame.content.settings import Preset
from vrgame.frame.scene import HOLOGRAM
from vrgame.maths.vector import ZERO
from vrgame.ui.instruments.brackets import SMALLEST, draw_bracket
from vrgame.ui.instruments.crosshair import cross
from vrgame.ui.palette import Palette
from vrgame.ui.panel import Panel
from vrgame.ui.quads import as_table

SIZE, DEGREES, CELL = (216, 216), 24, 54
VIEW = looking(degrees=DEGREES)


def marks():
    """Each in a cell of its own, four to a row."""
    palette = Palette.of(load_look())
    sheets = (Panel.towards(x, y, 1.0, distant=True) for y in (9, 3, -3) for x in (-9, -3, 3, 9))
    inks = palette.plain, palette.bright, palette.shield, palette.warning, *palette.sides
    rows = [as_table(next(sheets).text((0, 0), "Km 80", ink)) for ink in inks]
    for side in Side:
        rows.append(np.zeros(1, HOLOGRAM))
        draw_bracket(rows[-1][0], next(sheets).centre, ZERO, SMALLEST, side, palette.sides[side])
        rows[-1]["colour"][0, 3] = 1.0 if side is Side.ENEMY else 0.7
    for ink in (palette.bright, palette.warning):
        rows.append(as_table(cross(ink, False)).copy())
        rows[-1]["centre"] += np.subtract(next(sheets).centre, (0, 0, -1))
    return np.concatenate(rows)


def cells(picture):
    return [picture[y : y + CELL, x : x + CELL] for y in (0, 54, 108) for x in (0, 54, 108, 162)]


def contrast(shown, alone):
    """WCAG's ratio, of a mark's strokes to the pixels that touch them."""
    inked, strokes = alone > 0, alone > 0.8 * alone.max()
    near = sum(np.roll(inked, step, axis) for step in (-1, 1) for axis in (0, 1)) > 0
    return (np.median(shown[strokes]) + 0.05) / (np.median(shown[near & ~inked]) + 0.05)


@pytest.mark.parametrize("preset", [Preset.LOW, Preset.HIGH])
def test_every_mark_has_a_contrast_of_four_and_a_half_against_anything(shoot, preset):
    drawn = {"holograms": marks(), "view": VIEW, "flicker": 1.0}
    alone = cells(luminance(shoot(scene(**drawn), SIZE, Preset.LOW)))
    # Space; a dashboard; sunlit cloud, with the eye closed and wide open; and the Sun.
    backdrops = [wall(glow, **drawn) for glow in (0, 2, 4, 17, 200)]
    backdrops += [scene(sky=sky((x, 0.05, -1)), **drawn) for x in (-0.1, 0.05)]
    for backdrop in backdrops:
        shown = cells(luminance(shoot(backdrop, SIZE, preset, glare=1)))
        ratios = [contrast(*pair) for pair in zip(shown, alone, strict=True)]
        assert min(ratios) >= 4.5, np.round(ratios, 1)


def test_a_mark_glows_against_the_dark(shoot):
    drawn = scene(holograms=marks(), view=VIEW)
    plain, glowing = (
        shoot(drawn, SIZE, preset).max(axis=2) for preset in (Preset.LOW, Preset.HIGH)
    )
    assert (glowing[plain == 0] > 20).sum() > 0.3 * (plain > 0).sum()
