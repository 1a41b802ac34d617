"""Parts welded into one model."""

import numpy as np
import pytest

from tests.present.yards import CATALOGUE, part, table
from vrgame.content.boxing import boxed
from vrgame.content.models import load_model
from vrgame.content.workshop.shaping import welded


def test_a_stretched_face_knows_its_true_distance_from_its_edges():
    vertices = welded(CATALOGUE, part("plate", size=(5, 0.05, 0.3))).vertices
    top = vertices[(vertices["normal"][:, 1] > 0.99) & vertices["edges"].any(axis=1)]
    assert top["edges"][:, :2].sum(axis=1) == pytest.approx(5, abs=0.011)
    assert top["edges"][:, 2:].sum(axis=1) == pytest.approx(0.3, abs=0.011)


def test_any_part_can_be_glass():
    motor = welded(CATALOGUE, part("motor", material="glass"))
    assert len(motor.glass) > 100 and not len(motor.solid)


def test_a_ship_of_small_parts_keeps_some_at_every_level():
    ship = welded(CATALOGUE, table(*(part("block", (n / 5, 0, 0)) for n in range(100))))
    assert 0 < len(ship.coarser[-1].solid) < len(ship.solid) / 3


def test_only_what_fills_its_box_is_drawn_as_one():
    beam, girder = (boxed(load_model(name)) for name in ("stock-beam", "stock-girder"))
    assert girder is load_model("stock-girder")
    a, b, c = np.moveaxis(beam.vertices["position"][beam.coarser[-1].solid.reshape(12, 3)], 1, 0)
    assert (a * np.cross(b, c)).sum() / 6 == pytest.approx(0.01, rel=0.01)
