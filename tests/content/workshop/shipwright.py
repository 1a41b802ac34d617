"""Small ships made of the catalogue's parts."""

import numpy as np

from vrgame.content.workshop.airworthiness import assess, main_part
from vrgame.content.workshop.blueprints import Blueprint
from vrgame.content.workshop.catalogue import load_catalogue
from vrgame.content.workshop.design import ATTACHMENT, PLACED, Design
from vrgame.maths.kernels import joined
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees

BEGINNER = {
    "seat": ("seat", (0, 0.55, 0)),
    "plate": ("plate", (0, 0.025, 0)),
    "battery": ("battery", (-0.4, 0.15, 0.3)),
    "gyroscope": ("gyroscope", (-0.45, 0.2, -0.3)),
    "gun": ("gun", (0.45, 0.2, -0.4)),
    "thruster": ("thruster", (0, 0.25, 0.6)),
}
"""Each part's stock, its place and, if it is turned, its angles. All stand on the plate."""


def built(*without, **more):
    """The beginner's ship, with every part fixed to the first."""
    catalogue = load_catalogue()
    placed = [part for name, part in (BEGINNER | more).items() if name not in without]
    parts = joined(
        [
            catalogue.new_part(stock, Pose(at, from_degrees(turn[0] if turn else (0, 0, 0))))
            for stock, at, *turn in placed
        ]
    )
    return fixed_together(parts)


def fixed_together(parts):
    joints = np.zeros(len(parts) - 1, ATTACHMENT)
    joints["state"], joints["orientation"] = PLACED, (0, 0, 0, 1)
    joints["parts"][:, 1] = np.arange(1, len(parts))
    joints["position"][:, 0] = parts["position"][1:] - parts["position"][0]
    joints["orientation"][:, 0] = parts["orientation"][1:]
    return Design(parts, joints)


def laden(design, tonnes):
    """With a lead weight at its centre of mass."""
    weight = load_catalogue().new_part("weight", Pose(worth_of(design).centre))
    weight["size"] *= (1e3 * tonnes / load_catalogue().masses(weight)[0]) ** (1 / 3)
    return fixed_together(joined([design.parts, weight]))


def giant(count=2000):
    """The beginner's ship on a raft of blocks, with engines and gyroscopes enough for it."""
    raft = {
        f"block-{n}": ("beam", (n % 40 * 0.1 - 1.95, -0.05 - n // 400 * 0.1, n // 40 % 10 - 4.5))
        for n in range(count - len(BEGINNER) - 8)
    }
    raft = {name: (*part, (90, 0, 0)) for name, part in raft.items()}
    engines = {f"engine-{n}": ("thruster-large", (n - 1.5, -0.25, 5.7)) for n in range(4)}
    wheels = {f"wheel-{n}": ("gyroscope-large", (n - 1.5, 0.4, 3)) for n in range(4)}
    return built(**raft, **engines, **wheels)


def worth_of(design):
    return assess(load_catalogue(), design, main_part(load_catalogue(), design))


def blueprint(design, title="Dart"):
    return Blueprint(title, "", design)
