"""Pack CMU Sphinx's English and French dictionaries: python -m recipes.dictionaries

They are copied unchanged from SoundSwallower, so first run: pip install soundswallower==0.6.7
Dorsum ships them because that package has no wheel for Linux on ARM.
"""

import gzip
from importlib.resources import files
from pathlib import Path

from dorsum.phonetics.text import dictionary

_MODELS = {"en": "en-us", "fr": "fr-fr"}


def main() -> None:
    for language, model in _MODELS.items():
        entries = files("soundswallower").joinpath("model", model, "dict.txt").read_bytes()
        path = Path(dictionary.__file__).with_name(f"dictionary_{language}.txt.gz")
        path.write_bytes(gzip.compress(entries, mtime=0))


if __name__ == "__main__":
    main()
