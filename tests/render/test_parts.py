"""The parts of constructions, as pixels."""

from contextlib import closing
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from tests.present.yards import CATALOGUE, part, table, works
from tests.render.props import BARE, CANTED, centre, looking, luminance, pixel_of, scene, sky, tuned
from vrgame.content.boxing import boxed
from vrgame.content.hangars import Hangar
from vrgame.content.look import load_look
from vrgame.content.models import load_model
from vrgame.content.place import Place
from vrgame.content.props import CABLE, WORK_FLOOR
from vrgame.content.settings import Preset
from vrgame.content.workshop.shaping import welded
from vrgame.content.workshop.suspension import LIMB_MODELS
from vrgame.frame.building import UNMARKED, Ghosts, Mark, Markup
from vrgame.frame.scene import INSTANCE
from vrgame.gpu.canvas import Canvas
from vrgame.gpu.device import counted_calls
from vrgame.maths.kernels import joined
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import IDENTITY, from_degrees
from vrgame.present.constructions.floors import fittings_of
from vrgame.present.constructions.layer import Constructions
from vrgame.render.renderer import Renderer

SIDE = 128
AHEAD = (0.0, 0.0, -1.0)
NAMES = ("stock-block", CABLE, WORK_FLOOR, *dict.fromkeys(LIMB_MODELS))
INDICES = {name: index for index, name in enumerate(NAMES)}
BLOCKS = replace(
    CATALOGUE, names=("block",), stock=(CATALOGUE.stock[CATALOGUE.names.index("block")],)
)
DAY = sky((0.3, 0.4, 1.0))
RED, WHITE = (255, 30, 30, 255), (255, 255, 255, 255)


def block(at=AHEAD, size=0.4, material="plastic", **more):
    return part("block", at, material=material, catalogue=BLOCKS, size=size, **more)


SHIP = table(block((0.1, 0, -1), (0.7, 0.2, 0.3), turn=from_degrees((30, 20, 10)), paint=RED))


@pytest.fixture(scope="module")
def draw(gl):
    layer = Constructions(BLOCKS, INDICES, load_look())
    with closing(Renderer(Preset.LOW, BARE)) as renderer, closing(Canvas(SIDE, SIDE, 2)) as canvas:
        models = [*(boxed(load_model(name)) for name in NAMES), welded(BLOCKS, SHIP)]
        list(renderer.load(models, Place(), roaming=True))
        renderer.adjust(tuned("sky", stars=0), BARE)

        def picture(*parts, markup=UNMARKED, under=(), things=(), view=None, sky=DAY, both=False):
            built = joined([*under, layer.placed(works(*parts), Pose(), markup).built])
            views = CANTED if both else (view or looking(),) * 2
            renderer.draw(
                scene(*things, views=views, sky=sky, built=built, cut=True), canvas.surface
            )
            return canvas.read().astype(int)[slice(None) if both else 0]

        yield picture


def covered(picture):
    return picture.max(axis=-1) > 40


def test_a_part_is_as_large_as_it_is_made_along_each_axis_in_both_eyes(draw):
    pictures = draw(block(size=(0.8, 0.1, 0.05)), both=True)
    for picture, view in zip(pictures, CANTED, strict=True):
        rows, columns = np.nonzero(covered(picture))
        corners = np.array(
            [pixel_of((x, y, -0.975), view, SIDE) for x in (-0.4, 0.4) for y in (-0.05, 0.05)]
        )
        assert (rows.min(), columns.min()) == pytest.approx(corners.min(axis=0), abs=1.5)
        assert (rows.max(), columns.max()) == pytest.approx(corners.max(axis=0), abs=1.5)


def test_a_bevel_keeps_its_size_on_a_part_ten_times_as_long(draw):
    def end_of(length):
        at = (-length / 2, 0.0, -0.16)
        return draw(
            block(at, (length, 0.2, 0.2)), view=looking((0, 0.1, -0.06), (-0.01, 0.09, 0.02), 20)
        )

    short, long = (covered(end_of(length)) for length in (0.2, 2.0))
    assert not short[SIDE // 2 + 4, SIDE // 2 - 4] and short[SIDE // 2 + 24, SIDE // 2 - 24]
    assert (short != long).mean() < 0.002


def test_paint_covers_what_is_opaque_and_tints_what_is_clear(draw):
    steel, wood = (centre(draw(block(material=each, paint=RED))) for each in ("steel", "wood"))
    assert steel == pytest.approx(wood, abs=1) and steel[0] > steel[1] + 60
    behind = block((0, 0, -2), 1.0, paint=(150, 150, 150, 255))
    bare, clear, tinted = (
        centre(draw(behind, *pane))
        for pane in ((), [block(material="glass")], [block(material="glass", paint=RED)])
    )
    assert clear == pytest.approx(bare, abs=30)
    assert tinted[0] == pytest.approx(bare[0], abs=30) and tinted[2] < 0.6 * bare[2]


def test_wood_has_a_grain_along_its_length(draw):
    def changes(material, size):
        face = luminance(draw(block((0, 0, -0.3), size, material)))[44:84, 44:84]
        return [np.abs(np.diff(face, axis=axis)).mean() for axis in (0, 1)]

    (down, across), (down_post, across_post) = (
        changes("wood", (1, 0.2, 0.2)),
        changes("wood", (0.2, 1, 0.2)),
    )
    assert down > 3 * across and across_post > 3 * down_post
    assert down > 5 * changes("plastic", (1, 0.2, 0.2))[0]


def test_a_frozen_part_differs_only_along_its_edges(draw):
    running, frozen = (draw(block(material="rubber", frozen=each)) for each in (False, True))
    changed = np.abs(frozen - running).max(axis=-1) > 12
    assert 150 < changed.sum() < 500 and not changed[44:84, 44:84].any()


def test_every_mark_is_told_from_the_others_without_colour(draw):
    def shape(mark):
        grey = luminance(draw(block(size=0.6, material="rubber"), markup=Markup(((mark, 0),))))
        return grey > grey[34:94, 34:94].min() + 0.05

    shapes = {mark: shape(mark) for mark in Mark if mark is not Mark.HIDDEN}
    for one, other in combinations(shapes, 2):
        assert (shapes[one] != shapes[other]).sum() > 100, (one, other)


def test_a_selected_part_shows_through_another_and_an_eligible_one_does_not(draw):
    parts = block((0, 0, -2)), block(size=0.6, material="rubber")
    plain, eligible, selected = (
        draw(*parts, markup=Markup(((mark, 0),)))
        for mark in (Mark.NONE, Mark.ELIGIBLE, Mark.SELECTED)
    )
    assert (plain == eligible).all() and (np.abs(selected - plain).max(axis=-1) > 20).sum() > 80


def test_a_ghost_is_seen_through_and_casts_no_shadow_as_a_part_does(draw):
    wall, before = block((0, 0, -3), (4, 4, 0.1), paint=WHITE), block((0.6, 0.8, -1), 0.6)
    view = looking((0, 0, -3), degrees=20)
    open_, shaded = centre(draw(wall, view=view)), centre(draw(wall, before, view=view))
    assert luminance(shaded) < 0.3 * luminance(open_)
    assert (centre(draw(wall, markup=Markup(ghosts=(Ghosts(before),)), view=view)) == open_).all()
    markup = Markup(ghosts=(Ghosts(block()),))
    alone, over = centre(draw(markup=markup)), centre(draw(wall, markup=markup))
    assert alone[2] > alone[0] + 30 and over[0] > alone[0] + 60


def test_a_work_floor_lights_parts_in_the_dark_and_takes_their_shadows(draw):
    floor, night = fittings_of(Hangar(1, (8, 8, 8), (0, -1, 0)), INDICES), sky((0, -1, 0))
    above, view = block((0, -0.6, -1), (1, 0.1, 1), paint=WHITE), looking((0, -0.6, -1))
    lit, dark = (centre(draw(above, under=each, view=view, sky=night)) for each in ([floor], []))
    assert luminance(lit) > 4 * luminance(dark)
    view = looking((-0.05, -1, -1.15), (0, -0.8, 0), 10)
    lit, shaded = (
        luminance(draw(*each, under=[floor], view=view, sky=night))[56:72, 56:72].mean()
        for each in ((), [above])
    )
    assert shaded < 0.5 * lit


def test_a_welded_construction_looks_as_its_parts_do(draw):
    whole = np.zeros(1, INSTANCE)
    whole["model"], whole["orientation"], whole["scale"] = len(NAMES), IDENTITY, 1.0
    ship, parts = draw(things=[whole]), draw(SHIP)
    assert (covered(ship) != covered(parts)).sum() < 0.03 * covered(parts).sum()
    assert np.median(ship[covered(ship)], axis=0) == pytest.approx(
        np.median(parts[covered(parts)], axis=0), abs=3
    )


def test_the_calls_of_a_frame_do_not_grow_with_its_parts(draw):
    def calls(count):
        parts = [
            block((n % 25 - 12, n // 25 - 10, -30), material=("glass", "wood")[n % 2])
            for n in range(count)
        ]
        with counted_calls() as counted:
            draw(
                *parts,
                markup=Markup(((Mark.SELECTED, np.arange(count)),), (Ghosts(table(*parts)),)),
            )
        return counted.total()

    calls(2)
    assert calls(500) == calls(2)
