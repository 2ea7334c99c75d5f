"""Every choice in training a model of one's own speakers, and the presets."""

from dataclasses import dataclass, replace
from typing import Any

from dorsum.core.errors import DorsumError

CHOICES = {
    "architecture": ("shipped", "gru", "lstm", "rnn", "transformer"),
    "features": ("log-mel", "pretrained"),
    "optimiser": ("muon", "adam", "rmsprop", "sgd"),
}
_LIMITS = {
    "layers": (1, 12), "width": (8, 2048), "dropout": (0, 0.9), "learning_rate": (1e-7, 1),
    "batch": (1, 1024), "epochs": (1, 100_000), "patience": (1, 100_000), "seed": (0, 2**31),
}  # fmt: skip


@dataclass(frozen=True)
class Hyperparameters:
    """The defaults fine-tune the shipped network, and average it with a small one on Whisper.

    Attributes:
        features: Whether Whisper's are used. Without them, the shipped network is tuned alone.
        whisper: Its folder, or its name on the Hugging Face Hub.
        epochs: The most that are trained. With None, about a fixed number of steps.
        patience: Stop after this many epochs with no better validation. With None, anneal instead.
        augment: Whether to vary the speech's pace and colour, and to weigh velocities too.
    """

    architecture: str = "shipped"
    features: str = "pretrained"
    whisper: str = "openai/whisper-small"
    one_way: bool = False
    layers: int = 4
    width: int = 256
    dropout: float = 0.15
    optimiser: str = "muon"
    learning_rate: float = 6e-4
    batch: int = 16
    epochs: int | None = None
    patience: int | None = None
    augment: bool = True
    seed: int = 0

    @staticmethod
    def of(preset: str | None = None, **given: Any) -> "Hyperparameters":
        """Return a preset with some changes. Any that need a new network start from the paper's."""
        given = {name: value for name, value in given.items() if value is not None}
        anew = given.get("one_way") or given.keys() & {"layers", "width"}
        anew = anew or given.get("architecture", "shipped") != "shipped"
        if (preset := preset or ("paper" if anew else "default")) not in PRESETS:
            raise DorsumError(f"unknown preset {preset!r}. Use one of: {', '.join(PRESETS)}")
        chosen = replace(PRESETS[preset], **given)
        if anew and chosen.architecture == "shipped":
            raise DorsumError(
                "the shipped network has its own shape. Choose another `architecture`"
            )
        if chosen.one_way and chosen.features == "pretrained":
            raise DorsumError('Whisper hears the future, so `one_way` needs `features="log-mel"`')
        if "optimiser" in given and "learning_rate" not in given:
            chosen = replace(chosen, learning_rate=RATES.get(chosen.optimiser, 1e-3))
        return chosen

    def __post_init__(self) -> None:
        for name, choices in CHOICES.items():
            if getattr(self, name) not in choices:
                raise DorsumError(f"the {name} must be one of: {', '.join(choices)}")
        for name, (least, most) in _LIMITS.items():
            if (value := getattr(self, name)) is not None and not least <= value <= most:
                raise DorsumError(f"`{name}` must lie between {least} and {most}")
        if self.architecture == "transformer" and self.width % 4:
            raise DorsumError(
                "a transformer has four heads, so its `width` must be a multiple of 4"
            )


RATES = {"muon": 6e-4, "adam": 1e-3, "rmsprop": 3e-4, "sgd": 0.1}
"""The learning rate that suits each optimiser."""

PRESETS = {
    "default": Hyperparameters(),
    "paper": Hyperparameters(
        "gru",
        "log-mel",
        dropout=0.3,
        optimiser="adam",
        learning_rate=1e-3,
        batch=8,
        epochs=300,
        patience=5,
        augment=False,
    ),
}
