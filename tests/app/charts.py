"""Expeditions with things found, and one player for each way of pointing at a hologram."""

import math

from tests.app.arms import RIGHT, pointing
from tests.app.novice import RATE
from tests.app.rig import group, level
from tests.app.walkers import aimed, head_at
from vrgame.content.sites import sites_on
from vrgame.content.system import load_system
from vrgame.frame.input import Button, FrameInput, Hand
from vrgame.maths.globe import standing_at
from vrgame.maths.quaternion import unrotate
from vrgame.maths.vector import ZERO, along, unit

SOL = load_system("sol")
EARTH, MOON, MARS, SATURN = map(SOL.names.index, ("earth", "moon", "mars", "saturn"))
LAP = (0.15, -0.45, -0.2)


def voyage(objective="", side="friendly", away=30_000):
    """All have the same ships and place, so that one load serves them."""
    carrier = group("carrier", "carrier", side, (0, 0, away))
    return level('kind = "expedition"', '[player]\nship = "wayfarer"', carrier, objective)


VOYAGE = voyage('[[objective]]\nland = "mars"')


def discover(player, *bodies, visit=False):
    """As if each had been scanned and, with `visit`, all its sites walked to."""
    survey = player.game.sortie.session.world.expedition.survey
    for body in bodies:
        survey.tables["bodies_found"]["order"][body] = len(survey.discovery.bodies) + 1
        survey.restored()
        for site in sites_on(SOL, body) if visit else ():
            survey._reach(site)


def beside(site):
    """The `[place]` of its berth, with the site to the left, where a fighter's pilot climbs out."""
    east, _, south = unrotate(standing_at(*site.berth), site.body_from_site.position)
    latitude, longitude, bearing = map(math.degrees, (*site.berth, math.atan2(east, -south)))
    place = f"latitude = {latitude}\nlongitude = {longitude}\nheading = {bearing + 90}"
    return f'[place]\nbody = "{SOL.names[site.body]}"\naltitude = 0\n{place}'


def chart_of(player):
    return player.game.sortie.fixtures.each[0]


def table_of(player):
    return player.game.sortie.fixtures.each[1]


def holograms(player):
    return player.game.sortie.instruments(FrameInput(time=0.0, views=())).quads


def by_mouse(player, point):
    player.press(Button.MOUSE_LEFT, mouse_ray=aimed(ZERO, point))


def by_ray(player, point):
    hands = (Hand(RIGHT, aimed(LAP, point)),)
    player.wait(0, tracked=True, head=head_at(), hands=hands)
    player.press(Button.RIGHT_TRIGGER, tracked=True, head=head_at(), hands=hands)


def by_finger(player, point):
    way = unit(point)
    for depth in (-0.1, -0.05, -0.03, 0.004, -0.1):
        hands = (pointing(RIGHT, along(point, way, depth), angles=(60, 0, 0)),)
        player.wait(0, tracked=True, head=head_at(), hands=hands)


def by_gaze(player, point):
    player.wait(0.1, rate=RATE, tracked=True, head=head_at(pitch=50))
    player.wait(1.0, rate=RATE, tracked=True, head=aimed(ZERO, point))


POINTERS = by_mouse, by_ray, by_finger, by_gaze
