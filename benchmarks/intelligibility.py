"""How much of the game's speech Whisper understands, with the radio's and the cabin's treatment.

It needs torch and transformers: `python -m benchmarks.intelligibility [MODEL]`.
"""

import sys
from collections.abc import Iterator
from difflib import SequenceMatcher

import numpy as np
import soxr
import torch
from transformers import AutoProcessor, WhisperForConditionalGeneration

from vrgame import folders
from vrgame.content.sounds.signals import FULL_SCALE, SAMPLE_RATE
from vrgame.content.speech.repertoire import Repertoire
from vrgame.content.speech.studio import lines_of

RATE = 16_000
WINDOW, PAUSE = 24.0, 0.6
"""Seconds. Whisper takes as long over one short line as over many, so it is given many."""


def windows() -> Iterator[tuple[list[str], np.ndarray]]:
    """Texts, and the sound of them one after another."""
    texts: list[str] = []
    repertoire, sound = Repertoire(), np.zeros(0, np.float32)
    for voice, text in sorted(lines_of(folders.SHIPPED, repertoire.voices), key=lambda x: x[0]):
        samples = np.asarray(repertoire.recording(voice, text)[1], np.float32) / FULL_SCALE
        line = np.pad(soxr.resample(samples, SAMPLE_RATE, RATE), (0, round(PAUSE * RATE)))
        if len(sound) + len(line) > WINDOW * RATE:
            yield texts, sound
            texts, sound = [], sound[:0]
        texts, sound = [*texts, text], np.concatenate([sound, line])
    yield texts, sound


def main(name: str = "openai/whisper-base") -> None:
    torch.set_num_threads(1)
    processor = AutoProcessor.from_pretrained(name)
    model, wrong, words = WhisperForConditionalGeneration.from_pretrained(name), 0, 0
    for texts, sound in windows():
        features = processor(sound, sampling_rate=RATE, return_tensors="pt")
        tokens = model.generate(**features, language="en", max_length=150)[0]
        tidy = processor.tokenizer.normalize
        heard = tidy(processor.decode(tokens, skip_special_tokens=True)).split()
        said, sources = zip(*((w, text) for text in texts for w in tidy(text).split()), strict=True)
        words += len(said)
        for kind, start, end, first, last in SequenceMatcher(None, said, heard).get_opcodes():
            if kind != "equal":
                wrong += max(end - start, last - first)
                source = sources[min(start, len(said) - 1)]
                print(source, said[start:end], heard[first:last], sep="\t", flush=True)
    print(f"Word error rate: {wrong / words:.1%} ({wrong} of {words})")


if __name__ == "__main__":
    main(*sys.argv[1:])
