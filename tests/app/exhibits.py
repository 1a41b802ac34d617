"""The instruments in every state that shows other words, with no need to fly into it."""

from dataclasses import replace
from itertools import product
from typing import NamedTuple

from msgspec import structs

from vrgame.app.catalogue import readable_levels
from vrgame.app.laps import PHASES
from vrgame.content import reading
from vrgame.content.fields import Shelf
from vrgame.content.language import tr
from vrgame.content.library import files_on
from vrgame.content.parts import Part
from vrgame.content.skirmish import Skirmish, skirmish_level
from vrgame.content.speech.repertoire import Repertoire
from vrgame.content.speech.topics import WARNINGS, Topic
from vrgame.frame.commands import Bus, Duty
from vrgame.frame.snapshot import Boundary, Goal, Outcome
from vrgame.frame.speech import NO_CAPTIONS, Bearing, Captions, Line, Noise
from vrgame.maths.pose import Pose
from vrgame.maths.vector import FORWARD, add
from vrgame.render.renderer import DISPLAY_PASSES, WORLD_PASSES
from vrgame.render.vision import BINS, DARKEST, STOPS
from vrgame.sim.mission.script import UNNAMED_SPEAKER
from vrgame.ui.histogram import draw_histogram
from vrgame.ui.hud import Hud
from vrgame.ui.instruments import captions, target
from vrgame.ui.instruments.objectives import MOST_LINES, Objectives
from vrgame.ui.instruments.signs import draw_signs
from vrgame.ui.instruments.timings import Timings, draw_timings
from vrgame.ui.loading import draw_loading
from vrgame.ui.quads import Quads
from vrgame.ui.readings import Quarry, read_quarry
from vrgame.ui.situation import Aim

SKIRMISHES = (Skirmish(), Skirmish(friends=100, enemies=100), Skirmish(friends=1000, enemies=1000))
HINT = "88888 " * 10
"""As long as any hint may be."""


class Exhibit(NamedTuple):
    quads: Quads
    whole: str = ""
    """English whose translation must be there, to its last word."""


def exhibits(sortie):
    now = sortie.presenter.surveyor.survey(sortie.moment, Pose(), Aim())
    levels = [each.level for each in (*readable_levels(), *map(skirmish_level, SKIRMISHES))]
    yield from _states(now)
    yield from _crowded(now, levels)
    yield from _objectives(now, levels)
    yield from _targets(now, levels)
    yield from _captions(now.palette, levels)
    yield from _others(now.palette, levels)


def _changed(now, player=None, gauges=None, **changes):
    snapshot = now.moment.snapshot
    snapshot = replace(snapshot, player=structs.replace(snapshot.player, **player or {}), **changes)
    moment = structs.replace(now.moment, snapshot=snapshot)
    return structs.replace(now, moment=moment, gauges=structs.replace(now.gauges, **gauges or {}))


def _aimed(now):
    """At a ship that is as far off, and closing as fast, as the widest figures say."""
    outlook = now.outlook._replace(target=now.outlook.viewer)
    quarry = Quarry(*read_quarry(now.fleet.tables, now.moment.ships, outlook))
    widest = {"coarse_range": 880, "coarse_closing": -600, "place": (0.0, 0.0, -880.0)}
    return structs.replace(now, quarry=structs.replace(quarry, group=0, **widest))


def _states(now):
    stores = {"warheads": 12, "decoys": 12, "wingmen": 3}
    players = [stores | {"bus": bus, "duty": duty} for bus, duty in product(Bus, Duty)]
    players += [{"drifting": True}, {"matching": True}, {"throttle": 0.5}]
    players += [{"boundary": boundary} for boundary in Boundary]
    gauges = [{"exposed": True, "condition": (0, hull)} for hull in (9, 100)]
    for state in (
        *(_changed(now, player) for player in players),
        *(_changed(now, gauges=each) for each in (*gauges, {"overheated": True, "speed": 488.0})),
        *(_changed(now, outcome=outcome) for outcome in Outcome),
        structs.replace(now, threats=[FORWARD], quarry=None),
        _aimed(now),
    ):
        yield Exhibit(Hud().draw(state, "", NO_CAPTIONS))


def _crowded(now, levels):
    """Everything at once, and each with the most to say."""
    player = {"warheads": 12, "decoys": 12, "wingmen": 3, "matching": True}
    texts = [each.text for level in levels for each in level.objective if each.text]
    goals = tuple(Goal(text, 0, False, Outcome.RUNNING, 10, 24) for text in texts)
    name = max((group.label for level in levels for group in level.group), key=_length)
    radio = max((line.text for level in levels for line in level.radio), key=_length)
    bearings = tuple(Bearing(noise, (1.0, 0.0, 0.0), 1.0) for noise in Noise)
    said = Captions(Line("Kestrel", radio), Line("", "Shield down.", Topic.SHIELD_DOWN), bearings)
    state = _changed(
        _aimed(now), player | {"boundary": Boundary.WARNED}, goals=goals, groups=(name,)
    )
    yield Exhibit(Hud().draw(state, HINT, said))


def _length(english):
    return len(tr(english))


def _objectives(now, levels):
    for text in {each.text for level in levels for each in level.objective if each.text}:
        goals = (Goal(text, 0, False, Outcome.RUNNING, 10, 24),)
        yield Exhibit(Objectives().draw(_changed(now, goals=goals)), text)
    yield Exhibit(Objectives().draw(_changed(now, goals=goals * 3 * MOST_LINES)))


def _targets(now, levels):
    parts = [reading.read(path, Part) for path in files_on(Shelf.PART).values()]
    names = {group.label for level in levels for group in (*level.group, *level.rocks)}
    for name in names | {f"{tr(part.title)} 100%" for part in parts if part.health}:
        yield Exhibit(target.draw(_changed(_aimed(now), groups=(name,))), name)


def _captions(palette, levels):
    repertoire, lines = Repertoire(), []
    for voice, topic in product(repertoire.voices, Topic):
        lines += [Line(voice.title(), text, topic) for text in repertoire.texts(voice, topic)]
    for level in levels:
        labels = {group.name: group.label for group in level.group} | {None: UNNAMED_SPEAKER}
        lines += [Line(labels[line.speaker], line.text) for line in level.radio]
    for line in lines:
        said = Captions(warning=line) if line.topic in WARNINGS else Captions(line)
        yield Exhibit(captions.draw(said, None, palette), line.text)
    bearings = tuple(Bearing(noise, (1.0, 0.0, 0.0), 1.0) for noise in Noise)
    yield Exhibit(captions.draw(Captions(bearings=bearings), None, palette))


def _others(palette, levels):
    for level in levels:
        loading = draw_loading(tr(level.title), tr(level.briefing), "", 1.0, 0.0, palette)
        yield Exhibit(loading, level.briefing)
        for showing in filter(lambda each: each.label, level.showing):
            before = Pose(add(showing.position, (0.0, 0.0, 100.0)))
            yield Exhibit(draw_signs([showing], before, palette), showing.label)
    yield Exhibit(draw_histogram(BINS, DARKEST, STOPS, palette))
    phases = {phase.value: [1.88, 18.88, 18.88] for phase in PHASES}
    for kind in (*WORLD_PASSES, *DISPLAY_PASSES):
        yield Exhibit(draw_timings(Timings(phases, {kind.__name__: 18.88}, 888, 1888), palette))
