"""Checks that a list of bodies makes a star system."""

from vrgame.content.bodies import Body, hill_radius, natural_year
from vrgame.content.fields import FieldError
from vrgame.errors import unknown

YEAR_SLACK = 2.0
"""A year may be so many times as long or as short as the masses would make it."""


def check_family(bodies: dict[str, Body]) -> None:
    for index, name in enumerate(bodies):
        if fault := _fault(bodies, index):
            raise FieldError(("bodies", index), f"'{name}' {fault}")


def _fault(bodies: dict[str, Body], index: int) -> str:
    names = list(bodies)
    body = bodies[names[index]]
    orbit = body.orbit
    if not orbit:
        return "is a second star, and a system has one" if index else ""
    if not index:
        return "is not a star, and the star comes first"
    if orbit.around == names[index]:
        return "goes round itself"
    if orbit.around not in names:
        return f"goes round an {unknown('body', orbit.around, names[:index])}"
    if orbit.around not in names[:index]:
        return f"must come after '{orbit.around}', which it goes round"
    parent = bodies[orbit.around]
    nearest, farthest = (orbit.distance * (1 + way * orbit.eccentricity) for way in (-1, 1))
    if body.mass > parent.mass:
        return f"is heavier than '{orbit.around}', which it goes round"
    if nearest <= (clear := parent.radius + body.radius):
        return f"would hit '{orbit.around}': it comes within {nearest:,.0f} m, not {clear:,.0f}"
    if parent.orbit and farthest > (held := hill_radius(parent, bodies[parent.orbit.around])):
        return f"goes {farthest:,.0f} m from '{orbit.around}', which holds nothing past {held:,.0f}"
    natural = natural_year(body, parent)
    if orbit.year and not 1 / YEAR_SLACK < orbit.year / natural < YEAR_SLACK:
        return f"has a year of {orbit.year:,.0f} s, where gravity gives {natural:,.0f}"
    return ""
