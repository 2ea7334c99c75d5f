"""Rebuild the shipped model of coarticulation: python -m recipes.coarticulation DATA

It keeps statistics of the MRI sentences alone: values for each phone and each common sequence.
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from dorsum import tract
from dorsum.coarticulation import Coarticulation
from dorsum.coarticulation.fitting import learning
from dorsum.coarticulation.fitting.speech import Speech, Utterance
from dorsum.coarticulation.model import SHIPPED
from dorsum.tract.fitting.motions import sentences, to_motion

_RATE = 23.18
_DESCRIPTION = Path(__file__).parent.parent / "examples/descriptions/tracked.toml"
# MRI's points slide along the tongue, which hides its forward movement, and it shows no teeth.
# Its gap barely tells the vowels apart.
_TRUSTED = "upper_lip_x", "upper_lip_y", "lower_lip_x"
_CAUTION, _LEAST = 40, 8


def mri_sentences(data: Path) -> Iterator[tuple[Utterance, str]]:
    """Yield each tracked sentence as a motion with its phones, and its split."""
    for file in sorted((data / "mri/tracked").glob("*.npz")):
        contours = tract.read_contours(file, description=_DESCRIPTION)
        fit = tract.fit(tract.TractModel.load(), contours, adapt=True)
        for row, motion in sentences(to_motion(fit, _RATE), file):
            yield Utterance(row["id"], row["speaker"], motion), row["split"]


def fit(utterances: list[Utterance]) -> Coarticulation:
    """Return a model whose movements have the table's range, which MRI's blur shrinks."""
    speech = Speech.of(utterances).placed([u.speaker for u in utterances])
    table, channels = speech.produced(Coarticulation(), "dominance"), {}
    for name in _TRUSTED:
        own = speech.channels[name]
        known = ~np.isnan(own)
        gain = table[name][known].std() / np.corrcoef(table[name][known], own[known])[0, 1] ** 0.5
        centre = np.nanmean(own)
        channels[name] = centre + (own - centre) * gain / np.nanstd(own)
    return learning.fit(replace(speech, channels=channels), caution=_CAUTION, least=_LEAST)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds mri/tracked")
    trained = [own for own, split in mri_sentences(parser.parse_args().data) if split == "train"]
    SHIPPED.write_text(fit(trained).to_json(), encoding="utf-8")


if __name__ == "__main__":
    main()
