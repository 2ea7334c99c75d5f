"""Keep the result of a slow stage under a name that says what it was made from."""

import hashlib
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path

import numpy as np

from dorsum.files.outputs import write_together

ROOT = Path(__file__).parents[2]
Arrays = Mapping[str, np.ndarray]


def fingerprint(*facts: object, sources: Iterable[str] = ()) -> str:
    """Return a digest of some facts, and of the repository's files that match some patterns."""
    digest = hashlib.sha256(repr(facts).encode())
    for pattern in sources:
        files = [file for file in sorted(ROOT.glob(pattern)) if file.suffix != ".pyc"]
        if not files:
            raise FileNotFoundError(f"no source matches {pattern}")
        for file in files:
            digest.update(file.read_bytes())
    return digest.hexdigest()[:12]


def cached(path: Path, compute: Callable[[], Arrays]) -> Arrays:
    """Return the arrays stored in `path`, after computing and storing them if it is missing."""
    if not path.exists():
        write_together({path: partial(np.savez, **compute())})
    with np.load(path) as stored:
        return dict(stored)
