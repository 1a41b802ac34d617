"""What the deck's buttons say, and how the one that is pointed at answers."""

from functools import lru_cache

from vrgame.content.decks import Deck, Job
from vrgame.content.language import tr
from vrgame.frame.afoot import Hatches
from vrgame.frame.moment import Moment
from vrgame.maths.vector import Vec, dot, length, sub
from vrgame.modes.afoot.buttons import FACE, UNIT, Buttons, Plate
from vrgame.ui.palette import Palette, faded
from vrgame.ui.panel import Panel, line, text_width
from vrgame.ui.pointer import Source
from vrgame.ui.quads import Quads
from vrgame.ui.spaces import foremost, moved

LEGIBLE = 4.5
"""Metres within which a button is named."""
NAME_PLATE = 0.185 / UNIT, 0.3 / UNIT, 0.055 / UNIT
"""How far above a button its name is, and the most width and height that it may take."""
SIDE = 2.1 * FACE / UNIT


class Legends:
    def __init__(self, buttons: Buttons, deck: Deck | None) -> None:
        self._buttons = buttons
        self._outer = [n for n, door in enumerate(deck.door if deck else ()) if door.outer]

    def draw(self, moment: Moment, eye: Vec, key: str, palette: Palette) -> Quads:
        """`key` names the control that would press the one that is pointed at."""
        buttons, seat_from_ship = self._buttons, moment.seat_from_ship
        head = seat_from_ship.inverse().apply(eye)
        quads = b"".join(
            _name(plate, plate is buttons.hologram, palette)
            for plate in buttons.plates
            if dot(offset := sub(head, plate.panel.centre), plate.normal) > 0
            and length(offset) < LEGIBLE
        )
        plate, pointer, journey = buttons.plate, buttons.pointer, moment.snapshot.journey
        if not (plate and pointer and journey):
            return moved(quads, seat_from_ship)
        panel, ink = plate.panel, palette.bright if pointer.held else palette.shield
        quads += panel.box((0, 0), (SIDE, SIDE), ink, 0.35, 0.0 if pointer.held else 0.5)
        if pointer.source is Source.HAND and pointer.spot:
            end = panel.point(pointer.spot)
            quads += line(pointer.ray.position, end, 0.002, faded(palette.bright, 0.6))
        words = self._deed(plate.job, journey.hatches)
        words = f"{key}: {words}" if key and not pointer.hand else words
        # The seat answers from far round its button, which may then be off the screen.
        x, y = (
            pointer.spot
            if pointer.spot and max(map(abs, pointer.spot)) > SIDE
            else (0.0, -SIDE / 2)
        )
        below = seat_from_ship.apply(panel.point((x, y - SIDE / 3)))
        label = (
            Panel.at(below, eye).enlarged(palette.text_size).label((0, 0), words, palette.bright)
        )
        return moved(quads, seat_from_ship) + foremost(label)

    def _deed(self, job: Job, hatches: Hatches) -> str:
        match job:
            case Job.SIT:
                return tr("Sit down")
            case Job.RAMP:
                return tr("Raise the ramp") if hatches.ramp else tr("Lower the ramp")
            case Job.AIRLOCK:
                is_open = any(hatches.doors[n] for n in self._outer)
                return tr("Shut the airlock") if is_open else tr("Open the airlock")
        return tr("Options")


@lru_cache(16)
def _name(plate: Plate, is_hologram: bool, palette: Palette) -> Quads:
    names = tr("Seat"), tr("Ramp"), tr("Airlock"), tr("Options")
    (height, widest, tallest), words, panel = NAME_PLATE, names[plate.job].upper(), plate.panel
    size = min(tallest, widest / text_width(words, 1.0))
    quads = panel.text((0, height), words, palette.plain, size)
    if is_hologram:
        quads += panel.box((0, 0), (0.8 * SIDE, 0.8 * SIDE), palette.plain, 0.3)
        quads += panel.arrow((0, 0), SIDE / 2, 0.0, palette.plain)
    return quads
