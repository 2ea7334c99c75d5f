from importlib.util import find_spec

import numpy as np
import pytest

from dorsum.inversion.features import HOP, mel_power, steady_levels
from dorsum.inversion.model import Model, shipped_model
from tests.conftest import require


@pytest.fixture
def network():
    require(find_spec("torch") and find_spec("onnx"), "the train extra")
    from dorsum.training.network import Network

    return Network.load()


def test_the_shipped_weights_load_into_pytorch_and_save_again(network, samples, tmp_path):
    import torch

    shipped = shipped_model().hear(samples)[:, :15]
    channels, _ = network(torch.tensor(steady_levels(mel_power(samples)))[None])
    assert np.abs(channels[0, : len(shipped)].detach().numpy() - shipped).mean() < 0.06
    network.save(tmp_path)
    assert np.abs(Model(tmp_path).hear(samples)[:, :15] - shipped).mean() < 0.06


def test_training_learns_and_resumes_where_it_stopped(network, samples, tmp_path, monkeypatch):
    from dorsum.training import loop
    from dorsum.training.augmentation import Surroundings
    from dorsum.training.examples import Examples, Labelled

    monkeypatch.setattr(loop, "_BATCH", 4)
    monkeypatch.setattr(loop, "_CHECKPOINT_STEPS", 6)
    sound = samples[: len(samples) // HOP * HOP]
    channels, phones = np.hsplit(shipped_model().hear(sound)[:-1], [15])
    noise = np.random.default_rng(0).normal(size=16000)
    examples = Examples(
        [Labelled(sound, channels + 3, phones)],
        Surroundings([noise], [noise[:400]]),
        network.description,
    )
    whole = list(loop.train(network, examples, steps=18, checkpoint=tmp_path / "whole.pt"))
    assert whole[-1][1] < whole[0][1]

    def run():
        return loop.train(network.load(), examples, steps=18, checkpoint=tmp_path / "broken.pt")

    np.testing.assert_allclose([next(run()), *run()], whole, rtol=1e-4)
