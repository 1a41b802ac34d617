"""`Script`: one Lua program in a level, from its first line until it is stopped or put away."""

import sys
from collections.abc import Hashable, Sequence
from contextlib import ExitStack
from functools import partial

import msgspec

from vrgame.content.language import tr
from vrgame.frame.snapshot import TICK
from vrgame.scripting import events, requests
from vrgame.scripting.api.guide import Guide
from vrgame.scripting.api.level import Game, Level
from vrgame.scripting.api.parts import Parts
from vrgame.scripting.api.structure import Attachments, Constructions
from vrgame.scripting.api.tools import History, Tools
from vrgame.scripting.faults import Cause, FloodError, MistakeError, StoppedError, printable
from vrgame.scripting.pages import Panel, page_of
from vrgame.scripting.requests import Number, Whole, Words
from vrgame.scripting.sandbox import Sandbox
from vrgame.scripting.values import literals
from vrgame.scripting.venue import Desk, Venue
from vrgame.ui.page import Page
from vrgame.workshop.refusal import Refused

MOST_PANELS, DEEPEST_STEP = 4, 16
LONGEST_REQUEST = 256 << 10
_REQUEST, _EACH_BYTE, _PRINTING = 20, 0.1, 500
"""Effort."""


class Script:
    def __init__(self, name: str, source: str, venue: Venue) -> None:
        """It runs at once."""
        self.desk = desk = Desk(name, venue)
        self.fault: StoppedError | None = None
        self.pages: dict[str, Page] = {}
        self._own = _Own(self)
        named = requests.functions_of(
            (f"{group.__name__.lower()}.", group(desk))
            for group in (Game, Level, Guide, Parts, Attachments, Constructions, Tools, History)
        )
        self._functions = named | requests.functions_of([("_", self._own)])
        self._sandbox: Sandbox | None = Sandbox(self._answer)
        self._send("start", source, list(named), venue.seed, venue.latest.tick * TICK)

    def tick(self, happened: Sequence[events.Event]) -> None:
        if self._sandbox:
            self._sandbox.renew()
            self.desk.effort.renew()
            own, now = self._own, self.desk.venue.latest.tick * TICK
            heard = [event for event in happened if event[0] in own.heard]
            is_asleep = len(heard) == 1 and heard[0][0] == "tick" and now < own.wake - TICK / 2
            if heard and (self.pages or not is_asleep):
                self._send("happen", now, heard)

    def describe(self, is_stale: bool) -> None:
        """Those of its panels that may have changed; if `is_stale`, all."""
        own = self._own
        names, own.is_stale = list(self.pages if is_stale or own.is_stale else own.live), False
        if names:
            self._send("describe", sorted(names))

    def use(self, panel: str, edition: int, action: int, value: object, is_drag: bool) -> None:
        if page := self.pages.get(panel):
            drag = (page.title, (self.desk.name, panel, action)) if is_drag else None
            self._send("use", panel, edition, action, value, drag=drag)
            self.describe(is_stale=True)

    def _send(self, *message: object, drag: tuple[str, Hashable] | None = None) -> None:
        """If it is stopped, nothing that it did since this began has happened."""
        if not self._sandbox:
            return
        self._own.wake = 0.0
        editor, steps, sent = self.desk.venue.editor, self._own.steps, len(self.desk.commands)
        try:
            with ExitStack() as whole:
                if editor:
                    whole.enter_context(editor.attempt())
                if editor and drag:
                    whole.enter_context(editor.step(*drag))
                whole.callback(self._own.end_steps)
                self._sandbox.send(*message)
                if steps:
                    raise StoppedError(Cause.ERROR, "a step of the history cannot wait")
        except StoppedError as fault:
            del self.desk.commands[sent:]
            self.fault, self.pages, self._sandbox = fault, {}, None

    def _answer(self, request: bytes) -> bytes:
        try:
            self.desk.charge(_REQUEST + _EACH_BYTE * len(request))
            if len(request) > LONGEST_REQUEST:
                raise FloodError
            name, *given = msgspec.json.decode(request)
            result = requests.call(name.lstrip("_"), self._functions[name], given)
            answer = literals("done", True if result is None else result)
            self.desk.charge(_EACH_BYTE * len(answer))
        except Refused as refusal:
            return literals("refused", tr(refusal.why))
        except (MistakeError, msgspec.DecodeError) as mistake:
            return literals("mistaken", str(mistake))
        except FloodError:
            return literals(Cause.FLOOD)
        except Exception as error:  # Whatever a script asks, the game goes on.
            return literals(Cause.ERROR, f"the game could not do that ({type(error).__name__})")
        return answer


class _Own:
    """What game.lua asks for on a script's behalf."""

    def __init__(self, script: Script) -> None:
        self._script, self._desk = script, script.desk
        self.heard: set[str] = set()
        self.live: set[str] = set()
        self.is_stale = False
        self.wake = 0.0
        """Until then a tick is nothing to it, since all its coroutines wait."""
        self.steps: list[ExitStack] = []

    def listen(self, event: Words) -> None:
        self.heard.add(requests.require_known("event", event, events.NAMES))

    def sleep(self, until: Number) -> None:
        self.wake = until

    def print(self, text: str) -> None:
        self._desk.charge(_PRINTING)
        print(f"{self._desk.name}: {printable(text)}", file=sys.stderr)

    def translate(self, text: Words) -> object:
        return tr(text)

    def refresh(self) -> None:
        self.is_stale = True

    def panel(self, name: Words, edition: Whole, panel: Panel | None = None) -> None:
        pages = self._script.pages
        self.live.discard(name)
        if panel is None:
            pages.pop(name, None)
            return
        if len({name, *pages}) > MOST_PANELS:
            raise MistakeError(f"a script has at most {MOST_PANELS} panels")
        pages[name] = page_of(panel, partial(self._script.use, name, edition))
        self.live |= {name} if panel.live else set()

    def begin_step(self, title: Words) -> None:
        if len(self.steps) == DEEPEST_STEP:
            raise MistakeError("steps are nested too deeply")
        self.steps.append(ExitStack())
        if editor := self._desk.venue.editor:
            self.steps[-1].enter_context(editor.step(printable(title)))

    def end_step(self, is_kept: bool) -> None:
        step = self.steps.pop()
        if is_kept:
            step.close()
        else:
            step.__exit__(MistakeError, MistakeError(), None)

    def end_steps(self) -> None:
        while self.steps:
            self.end_step(False)
