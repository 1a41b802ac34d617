"""`vrgame speak`: makes the recordings that a folder's lines lack, with Piper."""

import hashlib
import json
import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from vrgame import folders
from vrgame.content import reading
from vrgame.content.level import Level
from vrgame.content.speech.cast import Cast
from vrgame.content.speech.lines import FOLDER, Voice, load_voices, name_of
from vrgame.content.speech.recordings import recordings_in
from vrgame.content.speech.topics import Channel
from vrgame.errors import BadInputError, UnavailableError

MODELS = "rhasspy/piper-voices"
LABEL = "Synthetic speech, made with Piper"
"""Opens the comment of each file made here. No other file is ever replaced or removed."""
RATES = {Channel.RADIO: 16_000, Channel.CABIN: 22_050}
COMPRESSION = 0.8
STEADY = {"noise_scale": 0.4, "noise_w_scale": 0.5}
"""Less waywardness than the models' own, which slurs short lines."""
BREATH = 0.14
"""Seconds between sentences."""
SILENCE = 0.01
"""The share of the peak under which a sentence has not begun, or has ended."""
MARGIN = 0.05
"""Seconds kept on either side of it."""

Reader = Callable[[Voice, str], NDArray[np.float32]]
"""Says a text, at the rate of the voice's channel."""


def speak(root: Path, read: Reader | None = None) -> Iterator[str]:
    """Bring the recordings of a mod, or of the game itself, up to date. Yields what it does."""
    folder = root / FOLDER
    if not (folder.is_dir() or (root / "levels").is_dir()):
        raise BadInputError(f"{root}: has neither {FOLDER} nor levels; give a mod's folder")
    under = [] if root.samefile(folders.SHIPPED) else [folders.SHIPPED / FOLDER]
    voices = load_voices([*under, folder])
    inherited, own = recordings_in(under), recordings_in([folder])
    for name, text in lines_of(root, voices):
        voice, stem = voices[name], name_of(text)
        path = own.get(name, {}).pop(stem, None)
        found = path or inherited.get(name, {}).get(stem)
        words = _respelt(voice, text)
        comment = f"{LABEL}: {voice.model}, {_digest(voice, words)}"
        if voice.model and stem and (found is None or _is_outdated(found, comment)):
            path = folder / name / f"{stem}.ogg"
            _write(path, (read or _piper)(voice, words), RATES[voice.channel], comment)
            yield f"Made {path}"
    for path in (path for unused in own.values() for path in unused.values()):
        if _comment(path).startswith(LABEL):
            path.unlink()
            yield f"Removed {path}"


def lines_of(root: Path, voices: dict[str, Voice]) -> list[tuple[str, str]]:
    """The voice and text of all that `voices` and the levels under `root` say, each once."""
    lines = [(name, text) for name in voices for text in chain(*voices[name].lines.values())]
    for path in sorted(root.glob("levels/*.toml")):
        lines += Cast(reading.read(path, Level), voices).script()
    return list({(name, name_of(text)): (name, text) for name, text in lines}.values())


def _respelt(voice: Voice, text: str) -> str:
    for written, said in voice.respell:
        text = said.join(re.split(rf"(?<!\w){re.escape(written)}(?!\w)", text))
    return text


def _digest(voice: Voice, words: str) -> str:
    inputs = words, voice.pitch, voice.pace, voice.channel.value
    return hashlib.sha256(repr(inputs).encode()).hexdigest()[:8]


def _is_outdated(path: Path, comment: str) -> bool:
    found = _comment(path)
    return found.startswith(LABEL) and found != comment


def _comment(path: Path) -> str:
    try:
        with soundfile.SoundFile(path) as file:
            return str(file.comment)
    except soundfile.LibsndfileError:
        return ""


def _write(path: Path, samples: NDArray[np.float32], rate: int, comment: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with (
        folders.replacing(path) as raw,
        soundfile.SoundFile(raw, "w", rate, 1, format="OGG", compression_level=COMPRESSION) as file,
    ):
        file.comment = comment
        file.write(samples * (0.8 / np.abs(samples).max()))


def _piper(voice: Voice, words: str) -> NDArray[np.float32]:
    model = _model(voice.model)
    from piper import SynthesisConfig

    # Played faster it is higher, and seems to come from a smaller throat; so it is read slower.
    rise, rate = 2 ** (voice.pitch / 12), model.config.sample_rate
    pieces: list[NDArray[Any]] = []
    manner = SynthesisConfig(length_scale=rise / voice.pace, **STEADY)
    for sentence in model.synthesize(words, manner):
        pieces += _trimmed(sentence.audio_float_array, rate), np.zeros(round(BREATH * rate))
    whole = np.concatenate(pieces[:-1], dtype=np.float32)
    return np.asarray(soxr.resample(whole, rate * rise, RATES[voice.channel]))


def _trimmed(samples: NDArray[np.float32], rate: int) -> NDArray[np.float32]:
    heard, margin = np.flatnonzero(np.abs(samples) > SILENCE), round(MARGIN * rate)
    kept = samples[max(heard[0] - margin, 0) : heard[-1] + margin]
    edges = np.minimum(np.arange(len(kept)), np.arange(len(kept))[::-1])
    return np.asarray(kept * np.minimum(4 * edges / margin, 1), np.float32)


@cache
def _model(name: str) -> Any:
    try:
        import onnxruntime
        from huggingface_hub import errors, hf_hub_download
        from piper import PiperConfig, PiperVoice
    except ImportError:
        raise UnavailableError('making speech needs Piper: pip install -e ".[speech]"') from None
    locale, speaker, quality = name.split("-")
    file = f"{locale.partition('_')[0]}/{locale}/{speaker}/{quality}/{name}.onnx"
    try:
        weights, config = (Path(hf_hub_download(MODELS, file + end)) for end in ("", ".json"))
    except (errors.EntryNotFoundError, OSError):
        raise UnavailableError(f"the voice {name} could not be fetched from {MODELS}") from None
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return PiperVoice(
        session=onnxruntime.InferenceSession(weights, options),
        config=PiperConfig.from_dict(json.loads(config.read_bytes())),
    )
