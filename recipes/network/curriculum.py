"""What the networks are taught in each part of a run."""

from collections.abc import Mapping
from typing import NamedTuple


class Phase(NamedTuple):
    """A part of the run, from some share of its rounds on.

    Attributes:
        kinds: How often each kind of example is drawn.
        live_stride: One example in this many is levelled as live sound, for the live network.
        movement, live: The weights in the loss of the movement, and of the whole live network.
    """

    start: float
    kinds: Mapping[str, float]
    live_stride: int = 3
    movement: float = 1.0
    live: float = 0.5


_COMMON = {"running": 0.735, "alone": 0.1, "held": 0.035, "made up": 0.04, "no speech": 0.09}
_RARE = {
    "running": 0.63, "filmed": 0.05, "alone": 0.11, "held": 0.04, "made up": 0.05, "murmur": 0.015,
    "no speech": 0.105,
}  # fmt: skip

PHASES = (
    Phase(0, _COMMON),
    # What is rare is forgotten while the learning rate is high, so more of it comes late.
    Phase(0.685, _RARE),
    # Phones are the harder task, and shape the network first. The movement's fine detail comes
    # last, in part from speech as it was recorded.
    Phase(0.75, _RARE | {"running": 0.43, "plain": 0.2}, live_stride=2, movement=3.0, live=0.8),
)
