"""Levels of detail: that they shrink, stay closed, and stray no more than they say."""

from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vrgame.content.mesh import Pattern, Tint
from vrgame.content.modelling.nearness import nearest
from vrgame.content.modelling.occlusion import plant
from vrgame.content.modelling.triangles import lengths, spans
from vrgame.content.models import load_model

CRAFT = ["interceptor", "fighter", "raider", "bomber"]
MODELS = [*CRAFT, "corvette", "frigate", "carrier", "cruiser", "asteroid-large", "fighter-engine"]


def corners(model, indices):
    return model.vertices["position"][indices].reshape(-1, 3, 3).astype(float)


@pytest.mark.parametrize("name", MODELS)
def test_levels_shrink_to_a_few_dozen_triangles_as_their_errors_grow(name):
    model = load_model(name)
    counts = [len(level.solid) // 3 for level in (model, *model.coarser)]
    assert all(1.45 <= finer / coarser <= 12 for finer, coarser in pairwise(counts))
    assert counts[-1] <= 50
    assert all(0 < finer.error < coarser.error for finer, coarser in pairwise(model.coarser))


@pytest.mark.parametrize("name", MODELS)
def test_the_small_levels_are_closed_and_face_outwards(name):
    model = load_model(name)
    for level in model.coarser[-3:]:
        triangles = corners(model, level.solid)
        edges = np.concatenate([triangles, np.roll(triangles, 1, axis=1)], axis=2).reshape(-1, 6)
        assert sorted(edges.tolist()) == sorted(np.roll(edges, 3, axis=1).tolist())
        assert np.linalg.det(triangles).sum() > 0


@pytest.mark.parametrize("name", MODELS)
def test_a_levels_outline_is_within_its_error_from_most_sides(name):
    model, ways = load_model(name), np.random.default_rng(0).normal(size=(3, 60))
    ways /= np.linalg.norm(ways, axis=0)
    triangles = corners(model, model.solid)
    # Aerials and muzzles may go, so the outline is taken to be what holds nearly all the surface.
    areas, depths = lengths(spans(triangles)), triangles.mean(axis=1) @ ways
    bulk = np.quantile(depths, 0.985, axis=0, weights=areas, method="inverted_cdf")
    furthest = (triangles.reshape(-1, 3) @ ways).max(axis=0)
    corner = 0.003 * furthest.max()  # what it gains by losing its bevel
    for level in model.coarser:
        reach = (corners(model, level.solid).reshape(-1, 3) @ ways).max(axis=0)
        assert np.percentile(np.maximum(bulk - reach, reach - furthest), 90) < level.error + corner


@pytest.mark.parametrize("name", CRAFT)
def test_a_small_craft_needs_few_triangles_once_its_error_may_be_a_metre_or_two(name):
    assert any(len(d.solid) <= 3 * 128 and d.error < 1.5 for d in load_model(name).coarser)


@pytest.mark.parametrize("name", ["fighter-engine", "raider-engine", "cruiser-engine"])
def test_an_engine_glows_astern_at_every_level(name):
    model = load_model(name)
    for level in model.coarser:
        glows = model.vertices["colour"][level.solid[::3], 3] == Tint.GLOW
        assert (spans(corners(model, level.solid))[glows, 2] > 0).any()


def test_the_cockpit_keeps_its_screens_at_eight_thousand_triangles():
    model = load_model("cockpit")
    seen, shadow = model.coarser[:2]
    assert 7_000 < len(seen.solid) // 3 <= 8_192 and seen.error < 0.015
    assert 1_700 < len(shadow.solid) // 3 <= 2_048 and shadow.error < 0.06

    def screens(indices):
        lit = model.vertices["finish"][indices[::3], 3] == Pattern.SCREEN
        return lengths(spans(corners(model, indices)))[lit].sum()

    assert screens(seen.solid) == pytest.approx(screens(model.solid), rel=0.02)


@settings(max_examples=20, deadline=None, derandomize=True)
@given(st.integers(0, 2**31), st.integers(1, 40))
def test_the_nearest_triangle_is_the_one_that_a_dense_search_finds(seed, count):
    dice = np.random.default_rng(seed)
    triangles, points = dice.uniform(-1, 1, (count, 3, 3)), dice.uniform(-2, 2, (10, 3))
    shares = np.array([(i, j, 40 - i - j) for i in range(41) for j in range(41 - i)]) / 40
    dense = lengths((shares @ triangles)[None] - points[:, None, None]).min(axis=2)
    found, distances = nearest(plant(triangles), points)
    assert (distances <= dense.min(axis=1) + 1e-9).all()
    assert distances == pytest.approx(dense[np.arange(10), found], abs=0.05)
