"""Phones as they were heard, with no words to go by."""

from collections.abc import Sequence

import numpy as np

from dorsum.core.arrays import Ints, runs
from dorsum.core.motion import FRAME_RATE
from dorsum.core.phone import Phone

_SHORTEST_PHONE_FRAMES = 3


def heard_phones(best: Ints, symbols: Sequence[str], first_frame: int = 0) -> tuple[Phone, ...]:
    """Return the phones in each frame's likeliest symbol, passing over flickers."""
    starts, ends = runs(best)
    steady = (ends - starts >= _SHORTEST_PHONE_FRAMES) | (starts == 0)
    starts, heard = starts[steady], best[starts[steady]]
    changes, _ = runs(heard)
    edges = ((first_frame + np.r_[starts[changes], len(best) - 1]) / FRAME_RATE).tolist()
    return tuple(map(Phone, (symbols[i] for i in heard[changes].tolist()), edges, edges[1:]))
