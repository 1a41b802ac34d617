"""The chart table, through the whole game."""

import math

import pytest

from tests.app.arms import RIGHT, hand, pointing
from tests.app.charts import (
    EARTH,
    LAP,
    MARS,
    MOON,
    SATURN,
    SOL,
    VOYAGE,
    chart_of,
    discover,
    holograms,
    table_of,
)
from tests.app.novice import RATE
from tests.app.ruler import Print, target_faults, text_faults
from tests.app.walkers import DECK, aimed, head_at, in_room, journey, look_at, run, stand
from vrgame.frame.input import Button, Hand
from vrgame.frame.scene import Figure
from vrgame.maths.quaternion import conjugate, multiply, rotate
from vrgame.maths.vector import ZERO, add, along, sub, unit
from vrgame.modes.charts.anchors import BACK
from vrgame.modes.charts.ledger import Book
from vrgame.modes.charts.table import CENTRE, RADIUS
from vrgame.ui.quads import as_table
from vrgame.ui.spaces import moved

EDGE = add(DECK.table, (0.0, 0.0, -BACK))


def at_table(play, *found, settings=(), visit=False):
    player = stand(play(VOYAGE, *settings))
    discover(player, *found, visit=visit)
    run(player, *DECK.way_out[1:3], EDGE)
    look_at(player, in_ship(player, CENTRE))
    player.wait(0.1, rate=RATE)
    return player


def ship_from_eye(player):
    sortie = player.game.sortie
    return sortie.shown.seat_from_ship.inverse() @ table_of(player).seat_from_eye(sortie._here())


def in_ship(player, point):
    """A point of the space in which the table draws."""
    return ship_from_eye(player).apply(point)


def lines(player):
    return Print(holograms(player)).lines


def globe(player):
    quads = as_table(holograms(player))
    return int(quads["form"][quads["figure"] == Figure.GLOBE, 0].item())


def use(player, label, along=0.5):
    look_at(player, in_ship(player, table_of(player).board.menu.place_of(label, along)))
    player.wait(0)
    player.press(Button.E)


def swing(player, act):
    """How far to the viewer's right the globe's near side moves while `act` goes on."""
    before = table_of(player).turning.orientation
    act()
    turn = multiply(table_of(player).turning.orientation, conjugate(before))
    return rotate(turn, (0.0, 0.0, 1.0))[0]


def worn(player):
    """Puts on a headset, and gives a function from the table's space to the input's."""
    player.wait(0.2, rate=RATE, tracked=True, head=head_at())
    return lambda point: in_room(player, in_ship(player, point))


def test_it_counts_the_worlds_and_floats_the_latest_with_its_facts(play):
    player = at_table(play)
    assert "0 of 29" in lines(player) and globe(player) == -1
    discover(player, EARTH, MARS)
    player.wait(0.05)
    assert {"2 of 29", "Mars", "3,390 km", "0.38 g", "24.6 h", "687 d"} <= set(lines(player))
    assert globe(player) == MARS
    use(player, "Page", 0.02)
    assert globe(player) == EARTH and "1.00 of Earth's" in lines(player)


def test_its_books_hold_the_logs_in_the_order_of_the_thread_and_the_parts(play):
    player = at_table(play, MARS, EARTH, visit=True)
    use(player, "Logs")
    assert "Tern, day 1" in lines(player) and globe(player) == EARTH
    use(player, "Page", 0.98)
    assert "Tern, day 58" in lines(player) and globe(player) == MARS
    use(player, "Parts")
    (card,) = table_of(player).spread.cards
    assert sum(int(count) for _, count in card.rows) == sum(journey(player).discovery.parts) > 0


def test_its_button_opens_the_map_over_it(play):
    player = at_table(play, EARTH)
    use(player, "Map")
    chart = chart_of(player)
    player.wait(0.1)
    sun = chart.anchor.pose.apply(chart.orrery.tokens[0].point)
    assert math.dist(sun[::2], DECK.table[::2]) < 0.3 and "WORLDS FOUND" not in lines(player)
    player.press(Button.ENTER)
    player.wait(0.05)
    assert journey(player).navigation.engaged


def test_the_mouse_drags_the_globe_and_not_the_view_and_it_spins_on(play):
    player = at_table(play, EARTH)
    view = player.game.sortie.shown.level_from_seat.forward
    assert swing(player, lambda: player.wait(0.15, Button.MOUSE_LEFT, mouse_motion=(-12, 0))) < -0.5
    assert math.dist(player.game.sortie.shown.level_from_seat.forward, view) < 1e-3
    assert swing(player, lambda: player.wait(0.15)) < -0.3


@pytest.mark.parametrize("way", ["grip", "ray", "finger", "gaze"])
def test_a_hand_a_ray_a_finger_and_the_gaze_each_turn_the_globe(play, way):
    there = worn(player := at_table(play, EARTH))

    def sweep():
        for step in range(12 if way != "gaze" else 45):
            up = unit((0.6 - 0.1 * step if way != "gaze" else 0.9, 0.0, 0.8))
            point, given, held = there(along(CENTRE, up, 0.95 * RADIUS)), {}, ()
            if way == "grip":
                given, held = {"hands": (hand(RIGHT, point),)}, (Button.RIGHT_GRIP,)
            elif way == "ray":
                given, held = {"hands": (Hand(RIGHT, aimed(LAP, point)),)}, (Button.RIGHT_TRIGGER,)
            elif way == "finger":
                given = {"hands": (pointing(RIGHT, point),)}
            head = aimed(ZERO, point) if way == "gaze" else head_at()
            player.wait(0, *held, rate=RATE, tracked=True, head=head, **given)

    assert swing(player, sweep) < -0.25


@pytest.mark.parametrize("way", ["ray", "finger", "gaze"])
def test_a_ray_a_finger_and_the_gaze_each_press_its_buttons(play, way):
    there = worn(player := at_table(play, EARTH))
    point = there(table_of(player).board.menu.place_of("Logs"))
    given = {"tracked": True, "head": head_at(), "rate": RATE}
    if way == "ray":
        player.press(Button.RIGHT_TRIGGER, hands=(Hand(RIGHT, aimed(LAP, point)),), **given)
    elif way == "finger":
        for depth in (-0.05, -0.03, 0.005):
            tip = along(point, unit(sub(point, there(ZERO))), depth)
            player.wait(0, hands=(pointing(RIGHT, tip),), **given)
    else:
        player.wait(1.1, **given | {"head": aimed(ZERO, point)})
    assert table_of(player).spread.cards[0].title == "Logs"


@pytest.mark.parametrize(("code", "size"), [("en", 1.0), ("ru", 1.2)])
def test_every_card_can_be_read_from_a_step_back(play, code, size):
    settings = f"interface.language={code}", f"interface.text_size={size}"
    player = at_table(play, *range(len(SOL.bodies)), settings=settings, visit=True)
    table, sortie, faults = table_of(player), player.game.sortie, set()
    frame, here = player.frontend.begin_frame(), sortie._here()
    for book in Book:
        table.ledger._open(book)
        for _ in range(table.ledger._count()):
            table.ledger._turn(1)
            table._read_again()
            quads = moved(table.draw(frame, here).quads, table.seat_from_eye(here).inverse())
            faults.update(text_faults(quads), target_faults(table.board.menu.layout))
    assert {MOON, SATURN} <= set(journey(player).discovery.bodies)
    assert not faults, "\n".join(sorted(faults))
