"""Plays the tutorial's first stage by pointer, doing what each card says."""

import math

from vrgame.frame.input import Button
from vrgame.maths.quaternion import facing


def card(player):
    return player.game.sortie.session.scripts.guidance


def finish_the_rover(mechanic, walk, seen=lambda: None):
    """`walk` takes a step towards a place. Returns the cards, in order."""
    player, cards = mechanic.player, []
    while player.latest.journey.works.seat < 0:
        mechanic.wait(0.2)
        now = card(player)
        if "Walk" not in now.text or now.text not in cards:
            cards.append(now.text)
            seen()
        assert len(cards) < 25, cards
        place, actions = now.place_in(mechanic.design), now.actions
        if "walk" in actions or now.text.startswith("Walk"):
            walk(place)
        elif "tool_panel" in actions:
            mechanic.do("Parts")
        elif "tool_other" in actions:
            mechanic.press("tool_other")
        elif "freeze" in actions:
            mechanic.do_to(place, "Unfreeze")
        elif actions:
            mechanic.click(place, actions[0])
        else:
            (lit,) = (
                tile for tile in mechanic.building.panels.opened.menu.page.grid.tiles if tile.lit
            )
            mechanic.choose(lit.label)
    return cards


def on_keys(mechanic):
    def walk(place):
        mechanic.point(place)
        mechanic.player.wait(0.3, Button.W, rate=10)

    return walk


def on_stick(mechanic):
    def walk(place):
        x, _, z = mechanic.in_room(place)
        mechanic.look(facing((x, -0.45 * math.hypot(x, z), z)))
        for _ in range(3):
            mechanic.step(rate=10, keys=[Button.W])

    return walk
