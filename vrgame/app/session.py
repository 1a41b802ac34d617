"""One attempt at a level, with nothing shown: the world, its autopilot and its recording."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from vrgame.app.laps import Laps
from vrgame.app.plan import Pilot, Plan
from vrgame.app.tally import Report, Tally
from vrgame.content.level import LoadedLevel
from vrgame.frame.commands import Command
from vrgame.frame.snapshot import TICK_RATE, Outcome
from vrgame.replay.recording import Log, Recorder
from vrgame.sim.autopilot import Autopilot
from vrgame.sim.world import Step, World

if TYPE_CHECKING:
    from vrgame.scripting.scripts import Scripts


class Session:
    def __init__(
        self,
        loaded: LoadedLevel,
        plan: Plan,
        chunk_size: float,
        laps: Laps | None = None,
        world: World | None = None,
    ) -> None:
        """Given a `world`, it goes on from there."""
        self.lap = (laps or Laps()).lap
        self.loaded, self.plan = loaded, plan
        self._recorder = Recorder(plan.record, loaded, plan.seed) if plan.record else None
        self.log: Log | None = self._recorder
        if plan.pilot is Pilot.HUMAN and not (self.log or loaded.level.explores):
            self.log = Log(loaded, plan.seed, hashed=False)
        self.world = world or World(loaded.level, plan.seed)
        self.latest = self.world.snapshot()
        self.tally = Tally(loaded.level, chunk_size)
        if world:
            self.tally.notice(self.latest)
        self._autopilot = Autopilot(self.world) if plan.pilot is Pilot.AUTO else None
        self.scripts: Scripts | None = None

    @property
    def time_is_up(self) -> bool:
        seconds = self.plan.seconds
        return seconds is not None and self.latest.tick >= round(seconds * TICK_RATE)

    @property
    def decided(self) -> bool:
        return self.latest.outcome is not Outcome.RUNNING

    def tick(self, commands: Sequence[Command] = ()) -> None:
        if self._autopilot:
            followed = self.scripts.followed() if self.scripts else None
            commands = self._autopilot.commands() if followed is None else followed
        if self.scripts:
            commands = [*commands, *self.scripts.commands()]
        self.lap(Step.PILOTS)
        self.world.step(commands, self.lap)
        if self.log:
            self.log.add(self.world, commands)
        self.latest = self.world.snapshot()
        self.tally.notice(self.latest)
        if self.scripts:
            self.scripts.notice(self.latest)

    def report(self) -> Report:
        return self.tally.report(self.latest, self.world.state_hash())

    def close(self) -> None:
        if self._recorder:
            self._recorder.close(self.world)
            self._recorder = None
