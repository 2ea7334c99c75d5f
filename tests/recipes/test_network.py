"""The recipe that rebuilds the shipped networks, on a few seconds of speech."""

import shutil
from importlib.util import find_spec

import numpy as np
import pytest

from dorsum import CHANNELS
from dorsum.inversion.features import HOP
from dorsum.inversion.model import LIVE, SHIPPED, Estimates, load_model
from tests.conftest import require
from tests.support import write_audio


@pytest.fixture(scope="module")
def speech(samples):
    """Return the example, labelled by the shipped network."""
    require(find_spec("torch") and find_spec("onnx"), "the train extra")
    from recipes.network.excerpts import Labelled

    sound, model = samples[: len(samples) // HOP * HOP], load_model()
    return Labelled(sound, 210.0, *Estimates.of(model.infer(sound)[:-1], model.description))


@pytest.fixture(scope="module")
def examples(speech, tmp_path_factory):
    from recipes.network.examples import Examples
    from recipes.network.excerpts import Excerpts
    from recipes.network.labels import held_postures
    from recipes.network.surroundings import Surroundings

    folder, noise = (
        tmp_path_factory.mktemp("background"),
        np.random.default_rng(0).normal(0, 0.1, 16000),
    )
    for name in ("noise", "rooms"):
        (folder / name).mkdir()
    write_audio(folder / "noise/hiss.opus", noise, "libopus")
    write_audio(folder / "rooms/small.flac", noise[:800] * np.linspace(1, 0, 800) ** 4, "flac")
    surroundings = Surroundings(folder, stock_pieces=10)
    return Examples(
        Excerpts([speech, speech], ["speech/english", "lips"]),
        surroundings,
        held_postures(),
        [0, 120, 240],
    )


def test_every_kind_of_example_is_whole_and_repeatable(examples):
    drawn = [examples[index][0] for index in range(300)]
    for example in drawn:
        assert all(np.isfinite(part).all() for part in example[:3])
        np.testing.assert_allclose(example.phones.sum(axis=1), 1, atol=0.01)
    np.testing.assert_array_equal(examples[7][0].mel, drawn[7].mel)
    silent = [(example.phones[:, 0] == 1).all() for example in drawn]
    assert 0.04 < np.mean(silent) < 0.2


@pytest.mark.parametrize(("pitch", "formants"), [(1.5, 1), (1, 1.3), (0.7, 1)])
def test_a_voice_s_pitch_and_its_formants_change_apart(speech, pitch, formants):
    from recipes.network.held import FORMANTS
    from recipes.network.voices import Voice, spectra

    hertz, first = 200, FORMANTS["a"][0]
    harmonics = np.arange(hertz, 4000, hertz)[:, None]
    strengths = 1 / (1 + ((harmonics - first) / 150) ** 2)
    sound = (strengths * np.sin(2 * np.pi * harmonics * np.arange(8000) / 16000)).sum(axis=0)
    voice, rng = Voice(formants, pitch), np.random.default_rng(0)
    power = spectra(sound, np.arange(10, 40), np.ones(30), hertz, voice, rng).power.mean(axis=0)

    bins = np.arange(len(power)) * 40
    assert power @ bins / power.sum() == pytest.approx(first * formants, rel=0.1)
    ripple = np.abs(np.fft.rfft(np.diff(np.log(power[:80] + 1e-6)), 4000))[250:]
    assert 4000 * 40 / (250 + ripple.argmax()) == pytest.approx(hertz * pitch, rel=0.06)


def test_training_learns_and_resumes_where_it_stopped(speech, examples, tmp_path):
    import torch

    from dorsum.training.loop import Schedule, train
    from recipes.network.students import Students

    def losses(checkpoint=None):
        torch.manual_seed(0)
        students = Students(load_model().description, speech.channels)
        schedule = Schedule(3, steps=3, batch=24)
        rounds = train(students, examples, schedule, students.loss, checkpoint=checkpoint)
        return (done.loss for done in rounds)

    whole = list(losses())
    assert whole[-1] < 0.9 * whole[0]
    checkpoint = tmp_path / "broken.pt"
    np.testing.assert_allclose([next(losses(checkpoint)), *losses(checkpoint)], whole, rtol=1e-4)


def test_a_checkpoint_belongs_to_its_labels_alone(speech, tmp_path):
    from recipes.network.__main__ import checkpoint_for

    relabelled = speech._replace(channels=speech.channels + np.float32(0.01))
    assert checkpoint_for([speech], tmp_path) == checkpoint_for([speech._replace()], tmp_path)
    assert checkpoint_for([speech], tmp_path) != checkpoint_for([relabelled], tmp_path)


@pytest.mark.parametrize("good", [SHIPPED, LIVE])
def test_only_a_better_network_replaces_the_shipped_one(speech, tmp_path, good):
    from dorsum.training.network import Network
    from recipes.network.__main__ import ship_if_better

    Network(load_model(good).description).save(untrained := tmp_path / "untrained")
    output = shutil.copytree(good, tmp_path / "output")
    ship_if_better(untrained, output, [speech])
    assert (output / "network.onnx").read_bytes() == (good / "network.onnx").read_bytes()
    ship_if_better(good, untrained, [speech])
    assert (untrained / "network.onnx").read_bytes() == (good / "network.onnx").read_bytes()
    assert load_model(untrained).description.channels == CHANNELS


@pytest.mark.parametrize(
    ("language", "text", "phones"),
    [
        ("sah", "Оҕонньор", "o ʁ o n ɲ o r"),
        ("br", "c'hoazh", "x o a z"),
        ("nl", "huis", "h œ y s"),
        ("es", "cena", "θ e n a|s e n a"),
    ],
)
def test_each_language_is_labelled_with_its_own_phones(speech, language, text, phones):
    require(find_spec("espeakng_loader"), "the languages extra")
    from recipes.network.transcripts import pronunciations

    (ways,) = pronunciations(text, language)
    assert "|".join(map(" ".join, ways)) == phones
