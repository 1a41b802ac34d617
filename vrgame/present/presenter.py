"""Keeps the last two snapshots, and builds each frame's `Scene` from them."""

from msgspec import Struct, structs

from vrgame.content.decks import deck_of
from vrgame.content.fleet import Fleet
from vrgame.content.language import tr
from vrgame.content.level import Level
from vrgame.content.look import Look
from vrgame.content.system import load_system
from vrgame.frame.album import Album
from vrgame.frame.building import UNMARKED, Markup
from vrgame.frame.handling import UNTOUCHED, Handling
from vrgame.frame.input import FrameInput
from vrgame.frame.moment import Moment
from vrgame.frame.scene import Scene
from vrgame.frame.snapshot import NOBODY, TICK, Happening, Snapshot, row_of
from vrgame.frame.speech import NO_CAPTIONS, Captions
from vrgame.maths.kernels import Table, joined
from vrgame.maths.origin import FloatingOrigin
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import rotate
from vrgame.maths.vector import ZERO, add, along, sub
from vrgame.present.afterglow import Afterglow
from vrgame.present.cabin import Cabin
from vrgame.present.controls import MOST_ROWS, CabinControls
from vrgame.present.decals import Decals
from vrgame.present.effects.canvas import MAX_DEBRIS
from vrgame.present.effects.director import Effects
from vrgame.present.headlights import Headlights
from vrgame.present.layers import Layer, Viewing
from vrgame.present.moment import BlendedShips, motion_of
from vrgame.present.outside import afloat, lowered, seen_from_outside
from vrgame.present.rush import meteors_below, with_rush
from vrgame.present.shake import BLOWS, Shake
from vrgame.present.ships import ShipLayout
from vrgame.present.skies import blend_sky
from vrgame.ui.hud import Hud, miniatures
from vrgame.ui.instruments import captions
from vrgame.ui.instruments.notices import alert
from vrgame.ui.instruments.signs import draw_signs
from vrgame.ui.palette import Palette
from vrgame.ui.quads import Quads, as_table
from vrgame.ui.situation import Aim, Miniature, Situation, Surveyor
from vrgame.ui.travel.travel_hud import TravelHud


class Overlay(Struct, frozen=True):
    """The holograms of a frame, and what a builder's tools add to the parts."""

    quads: Quads = b""
    miniatures: tuple[Miniature, ...] = ()
    markup: Markup = UNMARKED
    pictures: Album = ()

    def __add__(self, over: "Overlay") -> "Overlay":
        markup = self.markup if over.markup is UNMARKED else self.markup + over.markup
        miniatures, pictures = self.miniatures + over.miniatures, over.pictures or self.pictures
        return Overlay(self.quads + over.quads, miniatures, markup, pictures)


class Presenter:
    def __init__(
        self,
        fleet: Fleet,
        look: Look,
        palette: Palette,
        origin: FloatingOrigin,
        first: Snapshot,
        headlights: Headlights,
        level: Level,
    ) -> None:
        self._origin, self._palette = origin, palette
        self._before = self._latest = first
        own = first.ships[row_of(first.ships, first.player.ship)]
        self._built = bool(level.built_as(level.player.ship))
        self._cabin = Cabin(fleet, int(own["kind"]), look, headlights, lit=not self._built)
        self._controls = CabinControls(fleet, int(own["kind"]), look, headlights)
        assembly = fleet.assemblies[int(own["kind"])]
        self._effects = Effects(fleet, look, origin, meteors_below(level), level.showing)
        self._has_rooms = level.explores and deck_of(level.player.ship) is not None
        self._layers: list[Layer] = []
        if level.explores:
            from vrgame.present.expedition import layers_of

            ship = level, fleet, assembly, look, first
            self._layers = layers_of(*ship, lambda: self._effects.emissions)
        spare = MAX_DEBRIS + 1 + MOST_ROWS + sum(layer.most_rows for layer in self._layers)
        self.layout = ShipLayout(fleet, look, spare)
        self._blended = BlendedShips(fleet.tables, first.ships, anchored=not level.explores)
        self._bodies = load_system(level.place.system).table
        self._radius = float(fleet.tables.kinds["radius"][own["kind"]])
        self._shake, self._showings = Shake(), level.showing
        self._afterglow = Afterglow()
        self._decals = Decals(fleet, int(own["kind"]))
        self._hud = TravelHud(level) if level.explores else Hud()
        self.surveyor = Surveyor(fleet, int(own["kind"]), self._palette)
        self._ship, self._velocity, self._seen = Pose(), ZERO, 0.0
        self._to_seat = ZERO
        self.seen: Situation | None = None
        """What the instruments last showed, if that was to a pilot in the seat."""

    def notice(self, snapshot: Snapshot) -> None:
        """Take in the snapshot of each tick, in order."""
        self._before, self._latest = self._latest, snapshot
        if tremor := self._effects.notice(snapshot):
            self._shake.strike(snapshot.tick * TICK, tremor)
        for layer in self._layers:
            layer.notice(snapshot)
        self._decals.notice(snapshot)
        self._hud.echoes.notice(snapshot)
        for what, ship, _ in snapshot.own_events():
            if ship == snapshot.player.ship or what is Happening.COLLISION:
                self._shake.strike(snapshot.tick * TICK, BLOWS.get(what, 0.15))

    def restyle(self, look: Look) -> None:
        """Take up its figures for bolts and plumes."""
        self._effects.restyle(look)

    def use_palette(self, palette: Palette) -> None:
        self._palette = self.surveyor.palette = palette

    def reread_effects(self) -> None:
        """A faulty file raises `BadInputError`, and leaves the library as it was."""
        self._effects.reread()

    def moment(self, share: float) -> Moment:
        """The world `share` of the way from the snapshot before the latest, from the seat."""
        latest = self._latest
        lag = (1 - share) * (latest.tick - self._before.tick) * TICK
        seconds = latest.tick * TICK - lag
        ships = self._blended.between(self._before.ships, latest.ships, share)
        viewer, position, orientation, velocity = motion_of(ships, latest.player.ship)
        if viewer != NOBODY:
            self._ship, self._velocity = Pose(position, orientation), velocity
        else:
            # A wreck coasts on without tumbling, so that the view is never turned or jerked.
            coasted = along(self._ship.position, self._velocity, seconds - self._seen)
            self._ship = Pose(coasted, self._ship.orientation)
        ship, self._seen = self._ship, seconds
        self._to_seat = rotate(ship.orientation, self._cabin.seat)
        seat = Pose(add(ship.position, self._to_seat), ship.orientation)
        rocks = self._blended.rocks
        sky = blend_sky(self._before.sky, latest.sky, 1 - lag / TICK, seat.position, self._bodies)
        return Moment(seconds, lag, latest, ships, latest.parts, viewer, seat, rocks, ship, sky=sky)

    def instruments(
        self,
        moment: Moment,
        head: Pose,
        aim: Aim,
        hint: str,
        said: Captions = NO_CAPTIONS,
        seated: bool = True,
    ) -> Overlay:
        self.seen = None
        if moment.viewer == NOBODY:
            return Overlay(
                alert(tr("SHIP LOST"), self._palette.warning, self._palette)
                + captions.draw(said, None, self._palette)
            )
        now = self.surveyor.survey(moment, head, aim)
        self.seen = now if seated else None
        now = now if seated else seen_from_outside(now, self._ship)
        quads = self._hud.draw(now, hint, said)
        if self._showings:
            quads += draw_signs(self._showings, moment.level_from_seat, self._palette)
        shown = quads, miniatures(now)
        return Overlay(*(shown if seated else lowered(*shown)))

    def notices(
        self, moment: Moment, head: Pose, hint: str, said: Captions, building: bool = False
    ) -> Quads:
        """The few instruments that go along with a player on foot."""
        self.seen = None
        if moment.viewer == NOBODY:
            return self.instruments(moment, head, Aim(), hint, said).quads
        now = self.surveyor.survey(moment, head, Aim(building=building))
        return self._hud.words(now, hint, said)

    def scene(
        self,
        moment: Moment,
        frame: FrameInput,
        overlay: Overlay,
        flicker: float = 0.0,
        narrowing: float = 0.0,
        seated: bool = True,
        shake: float = 1.0,
        handling: Handling = UNTOUCHED,
        fade: float = 0.0,
    ) -> Scene:
        """Unseated, there is no cabin: `moment.level_from_seat` is a camera's pose.

        The next scene writes over this one's tables.
        """
        seat, origin = self._local_from_seat(), self._origin.position
        eye = moment.level_from_seat
        viewpoint = seat
        if moment.afoot or not seated:
            viewpoint = Pose(self._origin.local(eye.position), eye.orientation)
        effects = self._effects.show(moment, flicker > 0.0, frame.views)
        whole = moment if seated else structs.replace(moment, viewer=NOBODY)
        self.layout.ships(whole, origin, self._before.parts, overlay.miniatures, viewpoint)
        others, lights = [effects.instances], effects.lights
        wrecked = moment.viewer == NOBODY
        if seated or not wrecked:
            thrust = ZERO if wrecked else moment.ships["thrust"][moment.viewer].tolist()
            shaken = self._shake.offset(moment.time, thrust, 0.0 if moment.afoot else shake)
            cabin, lamps = self._cabin.placed(seat, shaken, wrecked)
            if seated:
                others += (
                    cabin,
                    self._controls.placed(handling, moment, frame, seat, shaken, viewpoint),
                )
            elif self._has_rooms:
                others.append(cabin)
            glow = self._afterglow.steady(lights, seat.position, moment.time)
            lights = joined([lamps, glow, lights])
        sprites, built, tracks = effects.sprites, None, None
        for layer in self._layers:
            how = viewpoint, frame.head.position, seated, flicker > 0.0, overlay.markup
            if shown := layer.shown(moment, Viewing(self._before, self._origin, *how)):
                others += [] if shown.instances is None else [shown.instances]
                lights, sprites = _with(lights, shown.lights), _with(sprites, shown.sprites)
                built = shown.built if built is None else _with(built, shown.built)
                tracks = shown.tracks or tracks
        return Scene(
            time=frame.time,
            clock=moment.time,
            views=frame.views,
            origin=origin,
            local_from_seat=viewpoint,
            sky=with_rush(moment, self._ship.position, self._radius),
            instances=self.layout.followed_by(others),
            built=built,
            lights=lights,
            decals=self._decals.show(moment),
            sprites=sprites,
            far_sprites=effects.far,
            emissions=self._effects.emissions,
            tracks=tracks,
            holograms=as_table(afloat(overlay.quads) if self._built and seated else overlay.quads),
            pictures=overlay.pictures,
            flicker=flicker,
            narrowing=narrowing,
            fade=fade,
        )

    def _local_from_seat(self) -> Pose:
        # From the ship's local position, as its hull is: adding the seat's offset to a large
        # position in the level would round it, and the cabin would rattle against the hull.
        local = sub(self._ship.position, self._origin.position)
        return Pose(add(local, self._to_seat), self._ship.orientation)


def _with(table: Table, more: Table | None) -> Table:
    return table if more is None or not len(more) else joined([table, more])
