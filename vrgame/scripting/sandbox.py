"""`Sandbox`: one Lua state that reaches nothing. Only bytes, numbers and flags ever cross."""

import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, NoReturn

from lupa.lua55 import LuaError, LuaMemoryError, LuaRuntime

from vrgame.content.mods import read_script
from vrgame.errors import BadInputError
from vrgame.scripting.allowance import Allowance
from vrgame.scripting.faults import Cause, StoppedError
from vrgame.scripting.values import literals

MEMORY = 16 << 20
INSTRUCTIONS = 5_000_000, 100_000
SECONDS = 1.0, 0.008
"""Of this thread's own time, which only matters where instructions or requests are slow."""


class Sandbox:
    def __init__(self, answer: Callable[[bytes], bytes]) -> None:
        """`answer` takes a request as JSON, and returns `literals`."""
        self._answer = answer
        self._instructions, self._seconds = Allowance(*INSTRUCTIONS), Allowance(*SECONDS)
        self._began = 0.0
        self._raised: BaseException | None = None
        self._lua = lua = _runtime()
        host = {b"ask": self._ask, b"bound": self._bound, b"is_overdue": self._is_overdue}

        def run(name: str, *given: Any) -> Any:
            return lua.execute(_source(name), *given, name="=game", mode="t")

        guard, vectors = run("guard", lua.table_from(host)), run("vectors")
        library, wire = run("library", guard, run("patterns", guard)), run("wire", guard, vectors)
        self._enter, self._deliver = guard[b"enter"], run("game", guard, library, wire, vectors)

    def renew(self) -> None:
        """A tick has passed."""
        self._instructions.renew()
        self._seconds.renew()

    def send(self, *message: object) -> None:
        """One of the `messages` of game.lua. After `StoppedError`, send no more."""
        self._began, allowed = time.thread_time(), (self._instructions.left, self._seconds.left)
        try:
            left, cause, detail, line = self._enter(self._deliver, literals(*message), *allowed)
        except LuaMemoryError:
            raise StoppedError(Cause.MEMORY) from None
        finally:
            self._bound(False)
        if self._raised:
            raise self._raised
        if cause:
            words = (detail or b"").decode(errors="replace")
            raise StoppedError(Cause(cause.decode()), words, line or 0)
        self._instructions.left = left
        self._seconds.left -= time.thread_time() - self._began

    def _bound(self, is_bound: bool) -> None:
        """lupa pushes values without protection, so memory must not run out while it does."""
        self._lua.set_max_memory(MEMORY if is_bound else 0)

    def _is_overdue(self) -> bool:
        return time.thread_time() - self._began > self._seconds.left

    def _ask(self, request: bytes) -> bytes:
        self._bound(False)
        try:
            return literals(Cause.LOOP) if self._is_overdue() else self._answer(request)
        except BaseException as error:  # lupa would hand the script the exception itself.
            self._raised = error
            return literals(Cause.ERROR)


def check_syntax(path: Path) -> None:
    """None of it is run."""
    source = read_script(path).encode(errors="surrogateescape")
    try:
        _runtime().compile(source, name="@script", mode="t")
    except LuaError as error:
        fault = StoppedError(Cause.ERROR, error.args[0].decode(errors="replace"))
        raise BadInputError(f"{path}:{fault.line}: {fault.why}") from None


def _runtime() -> Any:
    return LuaRuntime(
        encoding=None,
        register_eval=False,
        register_builtins=False,
        attribute_filter=_deny,
        max_memory=0,
        string_hash_seed=0,
    )


def _deny(*_: object) -> NoReturn:
    raise AttributeError


@cache
def _source(name: str) -> bytes:
    return (Path(__file__).parent / "lua" / f"{name}.lua").read_bytes()
