"""Small yards for tests of how constructions are seen and heard."""

import numpy as np

from vrgame.content.workshop.catalogue import load_catalogue
from vrgame.content.workshop.design import PART, Design
from vrgame.frame.works import BODY, GAUGE, STILL, Works
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import IDENTITY

CATALOGUE = load_catalogue()


def part(name, at=(0.0, 0.0, 0.0), turn=IDENTITY, material=None, catalogue=CATALOGUE, **fields):
    row = catalogue.new_part(name, Pose(at, turn))
    if material:
        row["material"] = catalogue.material_names.index(material)
    for field, value in {"frozen": False, **fields}.items():
        row[field] = value
    return row


def table(*parts):
    return np.array([row[0] for row in parts], PART)


def body(**fields):
    row = np.zeros(1, BODY)
    for field, value in {"orientation": IDENTITY, **fields}.items():
        row[field] = value
    return row


def gauges(*rows):
    """Each is (part, signal, rate, load), and has power."""
    return np.array([(row, 1, *rest) for row, *rest in rows], GAUGE)


def works(*parts, body_of=None, joined=(), **more):
    """With no `body_of`, none moves."""
    body_of = np.array(body_of or [STILL] * len(parts), np.int32)
    return Works(Design(table(*parts), *joined), body_of, **more)
