from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from vrgame.content.look import load_look
from vrgame.content.workshop.catalogue import load_catalogue
from vrgame.frame.album import MOST_PICTURES
from vrgame.frame.input import Button, FrameInput
from vrgame.ui.menu import Menu
from vrgame.ui.page import Grid, Page, Tile
from vrgame.ui.palette import Palette
from vrgame.ui.quads import as_table
from vrgame.ui.workshop import gallery
from vrgame.ui.workshop.measures import mass_text, measure, notches, slider


def menu_of(count):
    tiles = tuple(Tile(str(n), print, picture=b"%d" % n) for n in range(count))
    menu = Menu(Palette.of(load_look()))
    menu.show(lambda: Page("Test", grid=Grid(tiles, 4, 2)))
    return menu


def press(menu, *keys):
    for key in keys:
        menu.operate(FrameInput(time=0.0, views=(), pressed=frozenset({key})), 0.0, False)


def test_keys_move_about_a_grid_and_turn_its_leaves():
    menu = menu_of(11)
    press(menu, Button.RIGHT, Button.DOWN, Button.RIGHT)
    assert menu.focused.label == "6"
    press(menu, Button.DOWN, Button.RIGHT)
    assert [slot.widget.label for slot in menu.layout.slots] == ["8", "9", "10", "Page"]


def test_each_tile_gets_its_own_picture_however_many_have_been_seen(monkeypatch):
    monkeypatch.setattr(gallery, "_develop", lambda _, key: key)
    menu, pictures = menu_of(MOST_PICTURES + 16), gallery.Gallery(load_catalogue())
    for _ in range(menu.layout.leaves + 2):
        pictures.finish(menu.layout)
        places = as_table(pictures.draw(menu.layout))["form"][:, 0].astype(int)
        tiles = [slot.widget for slot in menu.layout.slots[:-1]]
        assert [pictures.album[place] for place in places] == [tile.picture for tile in tiles]
        menu.layout.slots[-1].widget.step(1)
    assert len(pictures.album) == MOST_PICTURES


@given(st.floats(-1e3, 1e3), st.floats(1e-3, 1e7), st.floats(0, 1), st.floats(-1, 2))
def test_a_slider_stops_at_its_ends_and_stands_at_the_stop_nearest_its_value(low, span, usual, at):
    stops, value = notches(low, low + span, low + usual * span), low + at * span
    assert (stops[0], stops[-1]) == (low, low + span) and all(a < b for a, b in pairwise(stops))
    notch = slider("", stops, value, "", print).notch
    assert abs(stops[notch] - value) == min(abs(stop - value) for stop in stops)


def test_a_wide_range_gives_each_decade_as_many_round_stops():
    stops = notches(0.001, 10_000, 200)
    assert stops.index(1) - stops.index(0.1) == stops.index(1000) - stops.index(100) == 10


@pytest.mark.parametrize(
    ("value", "unit", "said"),
    [
        (0.0012, "N·m", "0.0012 N·m"),
        (999.9, "N", "1 kN"),
        (1200, "rpm", "1,200 rpm"),
        (0, "°", "0°"),
    ],
)
def test_a_measure_has_three_figures_and_its_unit(value, unit, said):
    assert measure(value, unit) == said


def test_a_mass_is_in_grams_kilograms_or_tonnes():
    assert list(map(mass_text, (0.01, 11.775, 6800))) == ["10 g", "11.8 kg", "6.8 t"]
