"""`Call`: what one multi-draw of parts is for."""

from enum import IntEnum


class Call(IntEnum):
    SOLID = 0
    SUN = 1
    WORKLIGHT = 2
    MARKS = 3
    GLASS = 4
