"""What picking, snapping and attaching need to know of each kind of part, as tables."""

from enum import IntEnum
from functools import cache
from itertools import product

import numpy as np

from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.stock import Cut, Form, Job, Solid, Stock
from vrgame.maths.kernels import Table
from vrgame.maths.quaternion import from_degrees, rotate
from vrgame.maths.vector import UP

NO_SOCKET = -1
_TANGENT = 0.4
"""The share of a round solid's width by which it touches what it lies on."""


class Grip(IntEnum):
    """How readily a face is fixed to another that it touches. The lower comes first."""

    FIRST = -1
    FIRM = 0
    END = 1
    """Of an axle."""
    LAST_RESORT = 2
    """The side of an axle."""
    NEVER = 3
    """Treads and teeth."""


SOLID = np.dtype([("form", "i8"), ("at", "f8", 3), ("half", "f8", 3)])
FACE = np.dtype([("at", "f8", 3), ("sides", "f8", (2, 3)), ("grip", "i8"), ("socket", "i8")])
"""A rectangle. Its normal is the cross product of `sides`, which are halves."""
SOCKET = np.dtype([("at", "f8", 3), ("turn", "f8", 4), ("joint", "i8"), ("is_on_face", "i8")])

FORMS = np.dtype(
    [
        ("solids", "i8"),
        ("faces", "i8"),
        ("sockets", "i8"),
        ("is_rod", "i8"),
        ("is_round", "i8"),  # about its Y, so that its other axes tell nothing of the grid
        ("is_machine", "i8"),
        ("solid", SOLID, 8),
        ("face", FACE, 56),
        ("socket", SOCKET, 8),
    ]
)
"""One for each kind. Lengths are shares of a part's size."""


@cache
def forms_of(catalogue: Catalogue) -> Table:
    forms = np.zeros(len(catalogue.stock), FORMS)
    for form, stock in zip(forms, catalogue.stock, strict=True):
        faces = [face for solid in stock.solid for face in _faces(stock, solid)]
        for index, socket in enumerate(stock.socket):
            turn = from_degrees(socket.turn)
            is_on_face = np.dot(socket.at, rotate(turn, UP)) > 0.499
            form["socket"][index] = socket.at, turn, socket.joint, is_on_face
            if is_on_face:
                _seat(faces, index, np.array(socket.at), turn)
        for index, solid in enumerate(stock.solid):
            form["solid"][index] = solid.form, solid.at, np.multiply(solid.size, 0.5)
        form["face"][: len(faces)] = [tuple(face) for face in faces]
        form["solids"], form["faces"] = len(stock.solid), len(faces)
        form["sockets"], form["is_rod"] = len(stock.socket), stock.job is Job.AXLE
        form["is_round"] = all(solid.form is Form.CYLINDER for solid in stock.solid)
        form["is_machine"] = stock.job is not Job.NONE
    return forms


def _faces(stock: Stock, solid: Solid) -> list[list[object]]:
    half, faces = np.diag(solid.size) / 2, []
    for axis, sign in product(range(3), (1, -1)):
        at = solid.at + sign * half[axis]
        sides = np.array([half[(axis + 1) % 3], sign * half[(axis + 2) % 3]])
        if solid.form is Form.BALL:
            sides *= _TANGENT
        elif solid.form is Form.CYLINDER and axis != 1:
            sides *= _TANGENT, 1.0, _TANGENT
        elif solid.form is Form.WEDGE and (axis, sign) == (1, 1):
            at, sides = np.array(solid.at), np.array([half[1] + half[2], half[0]])
        elif solid.form is Form.WEDGE and (axis, sign) == (2, -1):
            continue
        faces.append([at, sides, _grip(stock, axis, sign), NO_SOCKET])
    return faces


def _grip(stock: Stock, axis: int, sign: int) -> Grip:
    if stock.job is Job.AXLE:
        return Grip.END if axis == 1 else Grip.LAST_RESORT
    if stock.gear and stock.gear.cut is Cut.RACK:
        return Grip.NEVER if (axis, sign) == (2, 1) else Grip.FIRM
    rolls = stock.gear or stock.job in (Job.WHEEL, Job.DRUM)
    return Grip.NEVER if rolls and axis != 1 else Grip.FIRM


def _seat(faces: list[list[object]], socket: int, at: Table, turn: tuple[float, ...]) -> None:
    """Mark the face that a socket is on, or give it one."""
    axis = rotate(turn, UP)
    for face in faces:
        centre, sides = np.asarray(face[0]), np.asarray(face[1])
        if np.dot(np.cross(*sides), axis) > 1e-6 and abs(np.dot(centre - at, axis)) < 1e-3:
            face[3] = socket
            return
    sides = np.array([rotate(turn, (0.0, 0.0, 0.5)), rotate(turn, (0.5, 0.0, 0.0))])
    faces.append([at, sides, Grip.FIRM, socket])
