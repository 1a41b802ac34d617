"""The page on which an `Entry` is typed, with any pointer or on a real keyboard."""

from collections.abc import Callable
from functools import partial

from vrgame.content.font import CHARACTERS
from vrgame.content.language import language, tr
from vrgame.frame.input import Button, FrameInput
from vrgame.ui.page import Choice, Entry, Page

DIGITS = "1234567890"
ALPHABETS = {
    "ABC": ("qwertyuiop", "asdfghjkl'", "zxcvbnm,.-"),
    "АБВ": ("йцукенгшщзхъ", "фывапролджэё", "ячсмитьбю,.-"),
}


class Keyboard:
    def __init__(self, entry: Entry, close: Callable[[], None]) -> None:
        self._entry, self._close, self._text = entry, close, entry.value
        self._capital = not entry.value
        self._alphabet, self._other = sorted(ALPHABETS, reverse=language() == "ru")

    def page(self) -> Page:
        letters = [row.upper() if self._capital else row for row in ALPHABETS[self._alphabet]]
        keys = [
            tuple(Choice(key, partial(self._type, key)) for key in row)
            for row in (DIGITS, *letters)
        ]
        editing = (
            Choice(tr("Capital"), self._shift, lit=self._capital),
            Choice(self._other, self._swap),
            Choice(tr("Space bar"), partial(self._type, " ")),
            Choice(tr("Erase"), self._erase),
        )
        return Page(
            self._entry.label,
            field=self._text,
            keys=(*keys, editing),
            footer=(Choice(tr("Done"), self._finish),),
            listen=self._listen,
        )

    def _listen(self, frame: FrameInput) -> bool:
        self._type(frame.typed)
        if Button.BACKSPACE in frame.pressed:
            self._erase()
        if Button.ENTER in frame.pressed:
            self._finish()
        return bool(frame.typed or frame.pressed & {Button.BACKSPACE, Button.ENTER})

    def _type(self, typed: str) -> None:
        if shown := "".join(character for character in typed if character in CHARACTERS):
            self._text, self._capital = (self._text + shown)[: self._entry.longest], False

    def _erase(self) -> None:
        self._text = self._text[:-1]
        self._capital |= not self._text

    def _shift(self) -> None:
        self._capital = not self._capital

    def _swap(self) -> None:
        self._alphabet, self._other = self._other, self._alphabet

    def _finish(self) -> None:
        self._entry.enter(self._text.strip())
        self._close()
