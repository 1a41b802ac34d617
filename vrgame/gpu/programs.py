"""Shader programs, built from the files in shaders/."""

import re
from pathlib import PurePosixPath

from OpenGL import GL

from vrgame import folders
from vrgame.gpu.tape import send

SHADERS = folders.SHIPPED / "shaders"
LAYERING = "GL_ARB_shader_viewport_layer_array"
"""The extension that lets a vertex shader choose its eye or its cascade."""

_INCLUDE = re.compile(r'#include "(.+)"')
_FILE_AND_LINE = re.compile(r"^(?:ERROR: )?(\d+)[:(](\d+)\)?", re.MULTILINE)
_STAGES = {
    ".vert": (GL.GL_VERTEX_SHADER, f"#extension {LAYERING} : require\n#define VERTEX_STAGE\n"),
    ".frag": (GL.GL_FRAGMENT_SHADER, ""),
}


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
        for count, line in enumerate((SHADERS / path).read_text(encoding="utf-8").splitlines(), 1):
            if included := _INCLUDE.match(line):
                lines += [self._expand(included[1]), f"#line {count + 1} {number}"]
            else:
                lines.append(line)
        return "\n".join(lines) + "\n"


class Program:
    def __init__(self, vertex: str, fragment: str, *declarations: str) -> None:
        """`declarations`, from `gpu.layout`, go before both files."""
        self.name = GL.glCreateProgram()
        try:
            for path in (vertex, fragment):
                self._attach(Source(path, "".join(declarations)))
            GL.glLinkProgram(self.name)
            if not GL.glGetProgramiv(self.name, GL.GL_LINK_STATUS):
                log = GL.glGetProgramInfoLog(self.name).decode(errors="replace")
                raise ShaderError(f"{vertex} and {fragment}: {log}")
        except (ShaderError, OSError):
            self.close()
            raise

    def use(self) -> None:
        send("glUseProgram", self.name)

    def close(self) -> None:
        GL.glDeleteProgram(self.name)

    def _attach(self, source: Source) -> None:
        shader = GL.glCreateShader(source.kind)
        GL.glShaderSource(shader, source.text)
        GL.glCompileShader(shader)
        GL.glAttachShader(self.name, shader)
        GL.glDeleteShader(shader)  # it lives on until the program goes
        if not GL.glGetShaderiv(shader, GL.GL_COMPILE_STATUS):
            log = GL.glGetShaderInfoLog(shader).decode(errors="replace")
            raise ShaderError(f"{source.files[1]}: {source.explain(log)}")
