"""What the keyboard's layout prints on each key."""

import glfw

_DRAWN = (range(0x21, 0x100), range(0x400, 0x460))
"""Latin and Cyrillic, which the font has."""


def keycap(key: str) -> str | None:
    """`key` is a `Button`. Only while a window is open."""
    code = getattr(glfw, f"KEY_{key.upper()}", None)
    name: str | None = glfw.get_key_name(code, 0) if code else None
    if not name or not any(ord(name[0]) in letters for letters in _DRAWN):
        return None
    return name.upper() if len(name.upper()) == 1 else name
