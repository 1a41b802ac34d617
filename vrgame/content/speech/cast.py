"""Who in a level has which voice."""

from itertools import cycle

from vrgame.content.fields import Side
from vrgame.content.level import Level
from vrgame.content.level_sections import PLAYER, Group
from vrgame.content.speech.lines import CONTROL, Voice, name_of
from vrgame.content.speech.topics import WARNINGS


class Cast:
    """A speaker has the voice of their name. Other wingmen share out the voices that chatter."""

    def __init__(self, level: Level, voices: dict[str, Voice]) -> None:
        self._level = level
        self._voices = {name: name for name in voices} | {
            name_of(title): name for name, voice in voices.items() for title in voice.speakers
        }
        wing = [name_of(group.label) for group in wingmen_of(level)]
        taken, warnings = {self._voices.get(name) for name in wing}, {t.key for t in WARNINGS}
        talkers = [name for name, voice in voices.items() if voice.lines.keys() - warnings]
        unvoiced = [name for name in dict.fromkeys(wing) if name not in self._voices]
        self._voices |= zip(unvoiced, cycle(sorted(talkers, key=taken.__contains__)))

    def voice_of(self, speaker: str) -> str:
        return self._voices.get(name_of(speaker), CONTROL)

    def script(self) -> list[tuple[str, str]]:
        """The voice and text of each of the level's own lines."""
        labels = {group.name: group.label for group in self._level.group} | {PLAYER: PLAYER}
        return [
            (self.voice_of(labels[line.speaker] if line.speaker else CONTROL), line.text)
            for line in self._level.radio
        ]


def wingmen_of(level: Level) -> list[Group]:
    return [group for group in level.group if (group.escort, group.side) == (PLAYER, Side.FRIENDLY)]
