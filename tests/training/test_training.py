import filecmp
import json
import os
import subprocess
import sys
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest

import dorsum
from benchmarks.accuracy import score
from dorsum.core.arrays import smooth
from dorsum.files.audio import Recording
from dorsum.inversion.features import mel_power, steady_levels
from dorsum.inversion.model import Model, load_model
from dorsum.measured.corpus import read_corpus
from dorsum.training import splits
from dorsum.training.hyperparameters import Hyperparameters
from tests.conftest import require
from tests.support import HELLO_TEXT, fails, run, write_audio


@pytest.fixture
def network():
    require(find_spec("torch") and find_spec("onnx"), "the train extra")
    from dorsum.training.network import Network

    return Network.load()


def test_the_shipped_weights_load_into_pytorch_and_save_again(network, samples, tmp_path):
    import torch

    shipped = load_model().infer(samples)[:, :15]
    channels, *_ = network(torch.tensor(steady_levels(mel_power(samples)))[None])
    assert np.abs(channels[0, : len(shipped)].detach().numpy() - shipped).mean() < 0.06
    network.save(tmp_path)
    assert np.abs(Model(tmp_path).infer(samples)[:, :15] - shipped).mean() < 0.06


@pytest.fixture(scope="module")
def corpus(tmp_path_factory, samples):
    """Write two speakers with their own voices and origins, whose jaws follow their loudness."""
    require(find_spec("torch") and find_spec("onnx"), "the train extra")
    folder, rows = tmp_path_factory.mktemp("corpus"), ["id\tspeaker\tsplit"]
    for speaker, (height, step) in {"ann": (-40, 1), "bo": (25, 0.8)}.items():
        voice = np.interp(np.arange(0, len(samples), step), np.arange(len(samples)), samples)
        for number in range(8):
            sound = voice[number * 9600 :][:40000]
            loudness = smooth(steady_levels(mel_power(sound)).mean(axis=1), 9)
            shift = 30 * (speaker == "ann" and number == 2)
            channels = {"jaw_x": loudness + shift, "jaw_y": height - 4 * loudness}
            gaps = (("jaw_y", 0.5, 1),) * (number == 1)
            dorsum.export(dorsum.Motion(channels, gaps=gaps), folder / f"{speaker}{number}.csv")
            write_audio(folder / f"{speaker}{number}.wav", sound[: 9000 if number == 3 else None])
            rows.append(f"{speaker}{number}\t{speaker}\t{'test' if number == 5 else 'train'}")
    (folder / "index.tsv").write_text("\n".join(rows))
    return folder


SMALL = {"layers": 1, "width": 32, "epochs": 8, "learning_rate": 0.01}


def test_the_command_trains_a_model_that_answers_in_each_speaker_s_millimetres(
    corpus, here, capsys
):
    run(f"train '{corpus}' -o model --features log-mel --epochs 12 --batch 6")
    notes = capsys.readouterr().err
    for fault in (
        "ann2: jaw has shifted by 30 mm",
        "bo1: jaw is lost",
        "bo3: the audio lasts 0.57 s",
    ):
        assert fault in notes
    assert sorted(path.name for path in here.iterdir()) == ["hello.wav", "model"]
    for speaker in ("ann", "bo"):
        measured = dorsum.read_motion(corpus / f"{speaker}5.csv")
        motion = dorsum.animate(corpus / f"{speaker}5.wav", model="model")
        assert motion.measured
        assert np.abs(motion["jaw_y"] - measured["jaw_y"]).mean() < 1

    script = "import sys; sys.modules['torch'] = None; import dorsum.__main__"
    subprocess.check_call(
        [sys.executable, "-c", script, "animate", "hello.wav", "--model", "model"]
    )
    run(f"evaluate '{corpus}' --model model -o scores.json -o scores.html")
    scores = json.loads(Path("scores.json").read_bytes())
    assert [*scores["takes"]] in (["ann5", "bo5"], ["bo5", "ann5"])
    assert scores["channels"]["jaw_y"]["rmse"] < scores["channels"]["jaw_y"]["baseline_rmse"] / 2
    assert Path("scores.html").read_text("utf-8").count('<path class="predicted"') == 4
    fails(capsys, f"train '{corpus}' -o model", "already exists")
    fails(capsys, "animate hello.wav --model model --speaker cy -o a.csv", "It has: ann, bo")


def test_a_speaker_s_model_with_words_runs_each_network_once(corpus, here, monkeypatch):
    run(f"train '{corpus}' -o model --features log-mel --epochs 1 --batch 2")
    decodings, blocks = [], Recording.blocks
    monkeypatch.setattr(Recording, "blocks", lambda sound: decodings.append(sound) or blocks(sound))
    motion = dorsum.animate("hello.wav", text=HELLO_TEXT, model="model")
    dorsum.export(motion, "guided.glb")
    assert len(decodings) == 2
    dorsum.export(replace(motion, guide=None), "anew.glb")
    assert len(decodings) == 3
    assert filecmp.cmp("guided.glb", "anew.glb", shallow=False)


@pytest.mark.parametrize(
    ("architecture", "one_way", "optimiser"),
    [
        ("gru", False, "adam"),
        ("lstm", True, "rmsprop"),
        ("rnn", False, "sgd"),
        ("transformer", True, "adam"),
    ],
)
def test_each_architecture_learns_and_onnx_agrees_with_pytorch(
    corpus, samples, tmp_path, architecture, one_way, optimiser
):
    import torch

    from dorsum.training import store
    from dorsum.training.trainer import Trainer

    takes = [take for take in read_corpus(corpus) if take.id in ("bo0", "bo4", "bo7")]
    stored = {ready.take.id: ready for ready in store.store(takes, tmp_path, print)}
    recipe = Hyperparameters.of(
        architecture=architecture, one_way=one_way, optimiser=optimiser, **SMALL
    )
    network, losses, _ = Trainer(stored, tmp_path, torch.device("cpu"), print).fit(
        recipe, takes[:2], takes[2:]
    )
    assert min(loss["validation"] for loss in losses) < 0.4
    network.save(tmp_path / "model")
    mel = torch.tensor(steady_levels(mel_power(samples)))[None]
    expected = network(mel)[0][0, : mel.shape[1]].detach().numpy()
    np.testing.assert_allclose(Model(tmp_path / "model").infer(samples), expected, atol=1e-3)
    mel[:, 300:] = 0
    assert np.array_equal(network(mel)[0][0, :300].detach(), expected[:300]) == one_way


def test_whisper_s_features_are_trained_on_and_saved_with_the_model(corpus, tmp_path):
    require(os.environ.get("CI"), "a download of Whisper tiny, which CI makes")
    trained = dorsum.train(
        corpus, tmp_path / "m", speaker="bo", whisper="openai/whisper-tiny", epochs=10, batch=4
    )
    assert trained.evaluation.summary()["r"] > 0.9
    assert len(dorsum.animate(np.zeros(16000 * 31), 16000, model=tmp_path / "m")) == 3101


def test_a_search_and_folds_never_see_a_test_take(corpus, tmp_path, monkeypatch):
    from dorsum.training import trainer

    seen, scored, fit, score = {}, [], trainer.Trainer.fit, trainer.score

    def watched_fit(self, config, training, validating, label="Training"):
        seen[label] = {take.id for take in (*training, *validating)}
        return fit(self, config, training, validating, label)

    def watched_score(takes, *others):
        scored.append({take.id for take in takes})
        return score(takes, *others)

    monkeypatch.setattr(trainer.Trainer, "fit", watched_fit)
    monkeypatch.setattr(trainer, "score", watched_score)
    trained = dorsum.train(
        corpus, tmp_path / "m", preset="paper", search=2, folds=2, speaker="bo", **SMALL
    )
    assert [fold["r"] > 0.7 for fold in trained.folds] == [True, True]
    parts = json.loads((tmp_path / "m/training.json").read_bytes())["splits"]
    assert parts["test"] == ["bo5"]
    usable = [f"bo{n}" for n in (0, 1, 2, 4, 6, 7)]
    assert sorted(parts["train"] + parts["validation"]) == usable
    assert seen["Trial 1 of 2"] == seen["Trial 2 of 2"] == seen["Training"] == set(usable)
    assert sorted([*scored[0], *scored[1]]) == usable
    assert seen["Fold 1 of 2"] == set(usable) - scored[0]
    assert seen["Fold 2 of 2"] == set(usable) - scored[1]


def test_an_interrupted_run_leaves_no_model_and_resumes_to_the_same_one(corpus, tmp_path):
    def train(name, progress=lambda *_: None):
        dorsum.train(corpus, tmp_path / name, preset="paper", progress=progress, **SMALL)
        return (tmp_path / name / "network.onnx").read_bytes()

    def interrupt(label, done, total):
        if label.startswith("Training") and done == 3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        train("broken", interrupt)
    assert not (tmp_path / "broken").exists()
    rounds = []
    assert train("broken", lambda label, done, _: "loss" in label and rounds.append(done)) == train(
        "whole"
    )
    assert rounds[0] == 4


def test_speakers_are_held_out_whole(corpus):
    for kept, tested in splits.folds(read_corpus(corpus), 2, "speaker", 0):
        assert len(kept) == len(tested) == 8
        assert {take.speaker for take in kept}.isdisjoint(take.speaker for take in tested)


def test_evaluation_agrees_with_the_independent_scorer(shared):
    ours = dorsum.evaluate(shared / "data/ema/english").summary()
    r, error, _ = score(shared, "ema/english")["midsagittal"]
    assert (ours["r"], ours["centred_rmse"]) == pytest.approx((r, error), abs=0.02)


def test_with_no_pytorch_training_says_what_to_install(here, capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    fails(capsys, "train . -o model", 'pip install ".[train]"')


def test_whisper_s_encoder_agrees_with_transformers(samples):
    require(os.environ.get("CI") and find_spec("transformers"), "transformers and Whisper tiny")
    import torch
    from transformers import WhisperFeatureExtractor, WhisperModel

    from dorsum.training.whisper import Whisper

    # Ours also removes any offset, and pads with silence where theirs reflects.
    sound = np.pad(np.resize(samples, 29 * 16000), 8000)
    sound[8000:-8000] -= sound[8000:-8000].mean()
    sound = sound * np.sqrt(10 / mel_power(sound).max())  # the level that ours gives all sound
    features = WhisperFeatureExtractor()(sound, sampling_rate=16000, return_tensors="pt")
    encoder = WhisperModel.from_pretrained("openai/whisper-tiny").encoder
    levels = np.log10(mel_power(sound)[:-1] + 1e-14, dtype=np.float32)
    with torch.no_grad():
        theirs = encoder(features.input_features, output_hidden_states=True).hidden_states[2]
        whisper = Whisper("openai/whisper-tiny", [2])
        ours = whisper.encode(torch.tensor(levels - levels.max())[None])
        levelled = whisper(torch.tensor(steady_levels(mel_power(sound))[:-1])[None])
    assert (ours - theirs).abs().mean() < 0.01 * theirs.abs().mean()
    # Our networks' level control keeps 20 dB less, and follows the speech.
    assert np.corrcoef(levelled.ravel(), theirs.ravel())[0, 1] > 0.85
