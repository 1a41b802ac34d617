"""Shader programs, built from the files in shaders/."""

import re
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from OpenGL import GL

from vrgame import folders
from vrgame.gpu.tape import Number, send

SHADERS = folders.SHIPPED / "shaders"
LAYERING = "GL_ARB_shader_viewport_layer_array"
"""The extension that lets a vertex shader choose its eye or its cascade."""

SHADER_SUFFIXES = (".vert", ".frag", ".comp", ".glsl")

_TEXTS: dict[Path, str] = {}
"""Each file as it was last found good, so that a faulty edit spoils no later program either."""
_INCLUDE = re.compile(r'#include "(.+)"')
_FILE_AND_LINE = re.compile(r"^(?:ERROR: )?(\d+)[:(](\d+)\)?", re.MULTILINE)
_STAGES = {
    ".vert": (GL.GL_VERTEX_SHADER, f"#extension {LAYERING} : require\n#define VERTEX_STAGE\n"),
    ".frag": (GL.GL_FRAGMENT_SHADER, ""),
    ".comp": (GL.GL_COMPUTE_SHADER, "#define COMPUTE_STAGE\n"),
}
_EVERY_USE = (
    GL.GL_SHADER_STORAGE_BARRIER_BIT
    | GL.GL_UNIFORM_BARRIER_BIT
    | GL.GL_COMMAND_BARRIER_BIT
    | GL.GL_BUFFER_UPDATE_BARRIER_BIT
    | GL.GL_TEXTURE_FETCH_BARRIER_BIT
    | GL.GL_SHADER_IMAGE_ACCESS_BARRIER_BIT
)


class ShaderError(Exception):
    """A shader does not compile or link."""


class Source:
    """One stage's whole text. An `#include "path"` is from shaders/, and takes effect once."""

    def __init__(self, path: str, declarations: str) -> None:
        self.files = ["declarations"]
        self.kind, opening = _STAGES[PurePosixPath(path).suffix]
        self.text = f"#version 450 core\n{opening}{declarations}{self._expand(path)}"

    def explain(self, log: str) -> str:
        """A compiler's log, with each file's name in place of its number."""
        return _FILE_AND_LINE.sub(lambda at: f"{self.files[int(at[1])]}:{at[2]}", log)

    def _expand(self, path: str) -> str:
        if path in self.files:
            return ""
        number = len(self.files)
        self.files.append(path)
        lines = [f"#line 1 {number}"]
        for count, line in enumerate(_text_of(path).splitlines(), 1):
            if included := _INCLUDE.match(line):
                lines += [self._expand(included[1]), f"#line {count + 1} {number}"]
            else:
                lines.append(line)
        return "\n".join(lines) + "\n"


class Program:
    def __init__(self, paths: tuple[str, ...], *declarations: str) -> None:
        """A vertex and a fragment shader, or a compute one. `declarations` go before each."""
        self._paths, self._declarations = paths, "".join(declarations)
        self.name = 0
        self._texts: list[str] = []
        self.build()

    def build(self) -> None:
        sources = [Source(path, self._declarations) for path in self._paths]
        if (texts := [source.text for source in sources]) == self._texts:
            return
        name = GL.glCreateProgram()
        try:
            for source in sources:
                _attach(name, source)
            GL.glLinkProgram(name)
            if not GL.glGetProgramiv(name, GL.GL_LINK_STATUS):
                log = GL.glGetProgramInfoLog(name).decode(errors="replace")
                raise ShaderError(f"{' and '.join(self._paths)}: {log}")
            name, self.name, self._texts = self.name, name, texts
        finally:
            GL.glDeleteProgram(name)

    def use(self) -> None:
        send("glUseProgram", self.name)

    def give(self, number: Number) -> None:
        """Set its `layout(location = 0) uniform int`."""
        send("glProgramUniform1i", self.name, 0, number)

    def run(self, across: Number, up: int = 1, deep: int = 1, gate: Number | None = None) -> None:
        """Run so many groups of a compute shader. What it writes is seen by all that follows."""
        self.use()
        gate = across if gate is None else gate
        send("glDispatchCompute", across, up, deep, gate=gate)
        send("glMemoryBarrier", _EVERY_USE, gate=gate)

    def close(self) -> None:
        GL.glDeleteProgram(self.name)
        self.name = 0


def rebuild(programs: Sequence[Program]) -> None:
    """From the files as they are now: all of them or, if one is faulty, none."""
    good = dict(_TEXTS)
    _TEXTS.clear()
    try:
        for program in programs:
            program.build()
    except ShaderError:
        _TEXTS.update(good)
        for program in programs:
            program.build()
        raise


def _text_of(path: str) -> str:
    if (file := SHADERS / path) not in _TEXTS:
        try:
            _TEXTS[file] = file.read_text(encoding="utf-8-sig")
        except (OSError, UnicodeDecodeError) as error:
            raise ShaderError(f"{path}: {getattr(error, 'strerror', error)}") from None
    return _TEXTS[file]


def _attach(program: int, source: Source) -> None:
    shader = GL.glCreateShader(source.kind)
    GL.glShaderSource(shader, source.text)
    GL.glCompileShader(shader)
    GL.glAttachShader(program, shader)
    GL.glDeleteShader(shader)  # it lives on until the program goes
    if not GL.glGetShaderiv(shader, GL.GL_COMPILE_STATUS):
        log = GL.glGetShaderInfoLog(shader).decode(errors="replace")
        explained, path = source.explain(log), source.files[1]
        raise ShaderError(explained if explained.startswith(path) else f"{path}: {explained}")
