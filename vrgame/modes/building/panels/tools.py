"""The pages that set a tool: the material, the paint and the grabber's forces."""

import colorsys
from functools import partial

from vrgame.content.language import marked as _
from vrgame.content.language import tr
from vrgame.content.workshop.portraits import GAMMA
from vrgame.modes.building.bench import Bench
from vrgame.modes.building.panels.closing import and_close
from vrgame.ui.menu import Menu
from vrgame.ui.page import Choice, Grid, Page, Tile
from vrgame.ui.quads import Ink
from vrgame.ui.workshop.gallery import Sample
from vrgame.ui.workshop.measures import measure, notches, slider

Paint = tuple[int, int, int]

PAINTS = {
    _("Grey"): ("f2f0ea", "a8abb0", "585c63", "1c1d21"),
    _("Red"): ("f2a097", "d9372b", "9e1f1c", "541617"),
    _("Orange"): ("f7c08f", "f58a24", "d66c1c", "6b3a1c"),
    _("Yellow"): ("f7eaa6", "f5cd2f", "bf9419", "6b5a2b"),
    _("Green"): ("b5dba0", "5cb343", "2f7538", "3b4527"),
    _("Teal"): ("a6e3de", "27b8b0", "167a7d", "123f45"),
    _("Blue"): ("a8cbf5", "3384e0", "1f4ca3", "17244f"),
    _("Violet"): ("e3b3e8", "b04fc4", "6b339e", "3a1d4a"),
}
"""Each from light to dark, in sRGB."""
MIXING = {_("Hue"): 72, _("Saturation"): 20, _("Brightness"): 20}
"""With the notches of each."""
FORCES = notches(1.0, 1e6, 1e4)
SAMPLE = "sphere"
"""The part that materials are shown on."""


def materials_page(bench: Bench, menu: Menu) -> Page:
    catalogue, tiles = bench.catalogue, []
    plain = catalogue.names.index(SAMPLE) if SAMPLE in catalogue.names else 0
    facts = tr("{density} kg a cubic metre. Friction {friction}, bounce {bounce}.")
    for row, (name, each) in enumerate(
        zip(catalogue.material_names, catalogue.materials, strict=True)
    ):
        figures = {key: measure(getattr(each, key)) for key in ("density", "friction", "bounce")}
        choose = and_close(menu, setattr, bench, "material", name)
        picture, lit = Sample(plain, row, catalogue.stock[plain].size), name == bench.material
        note = facts.format(**figures)
        tiles.append(Tile(tr(each.title), choose, "", note, lit, picture=picture, height=7.8))
    return Page(tr("Material"), grid=Grid(tuple(tiles), 3, 4), narrow=True)


def palette_page(bench: Bench, menu: Menu) -> Page:
    tiles = []
    for shade in range(4):
        for hue, shades in PAINTS.items():
            red, green, blue = bytes.fromhex(shades[shade])
            paint, name = (red, green, blue), f"{tr(hue)} {shade + 1}"
            choose, lit = and_close(menu, setattr, bench, "paint", paint), paint == bench.paint
            tiles.append(Tile(name, choose, "", name, lit, swatch=_ink(paint), height=3.6))
    strip = and_close(menu, setattr, bench, "paint", None)
    widgets = (
        Choice(tr("Mix a colour"), lambda: menu.open(Mixer(bench, menu).page)),
        Choice(tr("Strip the paint"), strip, lit=bench.paint is None),
    )
    return Page(tr("Paint"), widgets, grid=Grid(tuple(tiles), len(PAINTS), 4), narrow=True)


class Mixer:
    """It keeps its own hue, which a grey would lose."""

    def __init__(self, bench: Bench, menu: Menu) -> None:
        self._bench, self._menu = bench, menu
        self._mix = list(colorsys.rgb_to_hsv(*(n / 255 for n in bench.paint or (255, 255, 255))))

    def page(self) -> Page:
        sliders = []
        for n, (title, count) in enumerate(MIXING.items()):
            share, stops = self._mix[n], [notch / count for notch in range(count + 1)]
            said = f"{share:.0%}" if n else measure(360 * share, "°")
            sliders.append(slider(tr(title), stops, share, said, partial(self._change, n)))
        use = and_close(self._menu, setattr, self._bench, "paint", self._paint)
        swatch = Tile(tr("Mix a colour"), use, swatch=_ink(self._paint), height=6.0)
        done = (Choice(tr("Done"), use),)
        return Page(
            tr("Paint"), tuple(sliders), grid=Grid((swatch,), 1, 1), footer=done, narrow=True
        )

    @property
    def _paint(self) -> Paint:
        red, green, blue = (round(255 * share) for share in colorsys.hsv_to_rgb(*self._mix))
        return red, green, blue

    def _change(self, which: int, share: float) -> None:
        self._mix[which] = share


def grabber_page(bench: Bench) -> Page:
    forces = {
        "drag_force": (
            tr("Drag"),
            tr("The most that it pulls with. 10 kN lifts a tonne on Earth."),
        ),
        "shove_force": (tr("Shove"), tr("The push of a full charge.")),
    }
    sliders = (
        slider(label, FORCES, force, measure(force, "N"), partial(setattr, bench, name), note)
        for name, (label, note) in forces.items()
        for force in [getattr(bench, name)]
    )
    locked = bench.locks_rotation
    turning = Choice(
        tr("Rotation"),
        partial(setattr, bench, "locks_rotation", not locked),
        tr("Locked", "rotation") if locked else tr("Free", "rotation"),
        tr("Locked, what you drag keeps its attitude. Free, it swings."),
    )
    return Page(tr("Grabber"), (*sliders, turning), narrow=True)


def _ink(paint: Paint) -> Ink:
    red, green, blue = ((each / 255) ** GAMMA for each in paint)
    return red, green, blue, 1.0
