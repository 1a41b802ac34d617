"""How much of the game's speech Whisper understands, as the game plays it.

pip install torch transformers
python -m benchmarks.intelligibility [MODEL] [VOICE/NAME ...]
"""

import sys
from collections.abc import Iterator

import numpy as np
import soxr
import torch
from transformers import AutoProcessor, WhisperForConditionalGeneration

from vrgame import folders
from vrgame.content.sounds.signals import FULL_SCALE, SAMPLE_RATE
from vrgame.content.speech.lines import name_of
from vrgame.content.speech.repertoire import Repertoire
from vrgame.content.speech.studio import lines_of

RATE = 16_000


def word_errors(said: list[str], heard: list[str]) -> int:
    """The fewest words to add, drop or change."""
    row = list(range(len(heard) + 1))
    for word in said:
        above, row = row, [row[0] + 1]
        for index, guess in enumerate(heard):
            row.append(min(row[-1] + 1, above[index + 1] + 1, above[index] + (word != guess)))
    return row[-1]


def transcribe(name: str, only: list[str]) -> Iterator[tuple[str, list[str], list[str]]]:
    """Each line's name, with its words and those heard. Whisper is given no hint."""
    processor = AutoProcessor.from_pretrained(name)
    model, repertoire = WhisperForConditionalGeneration.from_pretrained(name), Repertoire()
    for voice, text in lines_of(folders.SHIPPED, repertoire.voices):
        if not only or f"{voice}/{name_of(text)}" in only:
            samples = repertoire.recording(voice, text)[1].astype(np.float32) / FULL_SCALE
            sound = processor(
                soxr.resample(samples, SAMPLE_RATE, RATE), sampling_rate=RATE, return_tensors="pt"
            )
            tokens = model.generate(**sound, language="en", max_length=48)
            heard = processor.decode(tokens[0], skip_special_tokens=True)
            said, heard = (processor.tokenizer.normalize(each).split() for each in (text, heard))
            yield f"{voice}/{name_of(text)}", said, heard


def main(model: str = "openai/whisper-base", *only: str) -> None:
    torch.set_num_threads(1)
    wrong = words = 0
    for name, said, heard in transcribe(model, list(only)):
        errors = word_errors(said, heard)
        wrong, words = wrong + errors, words + len(said)
        print(
            f"{errors}/{len(said)} {name}", *(["heard as:", *heard] if errors else []), flush=True
        )
    print(f"Word error rate: {wrong / words:.1%} ({wrong} of {words})")


if __name__ == "__main__":
    main(*sys.argv[1:])
