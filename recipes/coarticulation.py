"""Rebuild the shipped model of coarticulation: python -m recipes.coarticulation DATA

It keeps statistics of the MRI sentences alone: values for each phone and each common sequence.
"""

import argparse
from dataclasses import replace
from pathlib import Path

import numpy as np

from dorsum.coarticulation import Coarticulation
from dorsum.coarticulation.fitting import learning
from dorsum.coarticulation.fitting.speech import Speech, Utterance
from dorsum.coarticulation.model import SHIPPED
from recipes.mri import mri_sentences

# MRI's points slide along the tongue, which hides its forward movement, and it shows no teeth.
# Its gap barely tells the vowels apart.
_TRUSTED = "upper_lip_x", "upper_lip_y", "lower_lip_x"
# MRI is noisy, so the fit keeps near the table, and keeps only the sequences that it saw often.
_CAUTION, _LEAST = 40, 8


def fit(utterances: list[Utterance]) -> Coarticulation:
    """Return a model whose movements have the table's range, which MRI's blur shrinks."""
    speech = Speech.of(utterances).placed([u.speaker for u in utterances])
    table, channels = speech.produced(Coarticulation(), "dominance"), {}
    for name in _TRUSTED:
        measured = speech.channels[name]
        known = ~np.isnan(measured)
        gain = (
            table[name][known].std() / np.corrcoef(table[name][known], measured[known])[0, 1] ** 0.5
        )
        centre = np.nanmean(measured)
        channels[name] = centre + (measured - centre) * gain / np.nanstd(measured)
    return learning.fit(replace(speech, channels=channels), caution=_CAUTION, least=_LEAST)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds mri/tracked")
    sentences = mri_sentences(parser.parse_args().data)
    trained = [utterance for utterance, split in sentences if split == "train"]
    SHIPPED.write_text(fit(trained).to_json(), encoding="utf-8")


if __name__ == "__main__":
    main()
