"""Divide takes into training, validation and test, by utterance or by speaker."""

from collections.abc import Iterator, Sequence

import numpy as np

from dorsum.core.errors import DorsumError
from dorsum.measured.corpus import Take

UNITS = "utterance", "speaker"


def hold_out(
    takes: Sequence[Take], share: float, by: str, seed: int
) -> tuple[list[Take], list[Take]]:
    """Return the takes that stay, and about a `share` that do not: at least one, for any share."""
    if not 0 <= share < 1:
        raise DorsumError(f"a share to hold out must lie between 0 and 1, not {share:g}")
    groups = _groups(takes, by, seed)
    if share and len(groups) < 2:
        raise DorsumError(f"holding some takes out needs two {by}s or more to train on")
    count = min(max(round(share * len(groups)), bool(share)), len(groups) - 1)
    return _parted(takes, groups[:count], by)


def folds(
    takes: Sequence[Take], count: int, by: str, seed: int
) -> Iterator[tuple[list[Take], list[Take]]]:
    """Yield what is trained on and what is tested on, so that every take is tested once."""
    groups = _groups(takes, by, seed)
    if not 2 <= count <= len(groups):
        raise DorsumError(f"`folds` must lie between 2 and the {len(groups)} {by}s to train on")
    return (_parted(takes, groups[fold::count], by) for fold in range(count))


def _groups(takes: Sequence[Take], by: str, seed: int) -> list[str]:
    if by not in UNITS:
        raise DorsumError(f"takes are split by {' or '.join(UNITS)}, not {by!r}")
    names = sorted({_key(take, by) for take in takes})
    return [names[index] for index in np.random.default_rng(seed).permutation(len(names))]


def _key(take: Take, by: str) -> str:
    return take.speaker if by == "speaker" else take.id


def _parted(takes: Sequence[Take], groups: Sequence[str], by: str) -> tuple[list[Take], list[Take]]:
    out = set(groups)
    return [t for t in takes if _key(t, by) not in out], [t for t in takes if _key(t, by) in out]
