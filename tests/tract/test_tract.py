"""Building, fitting, adapting and measuring the vocal tract."""

import json
from dataclasses import replace

import numpy as np
import pytest

from benchmarks.tract import adapted_errors, errors, other_speakers, split_speaker
from dorsum import DorsumError
from dorsum.tract import Tract, TractModel, build, curves, fit, measure, sketch
from dorsum.tract.acoustics import SOUND_RATE, resonances
from dorsum.tract.fitting import consonants
from dorsum.tract.fitting.adaptation import Adaptation, estimate
from dorsum.tract.fitting.weights import fit_in_place
from dorsum.tract.model import GROUPS, push_epiglottis, roof_of
from tests.support import middle, speak
from tests.tracings import as_contours, speaker


@pytest.fixture(scope="module")
def contours():
    return as_contours(speaker(150))


@pytest.fixture(scope="module")
def model(contours):
    return build(contours)


def test_a_model_has_the_components_of_the_paper_and_fits_new_frames(model):
    assert [model.size(group) for group in GROUPS] == [2, 12, 2, 1, 1]
    unseen = as_contours(speaker(40, seed=1))
    sizes = [fit(model, unseen, components=count).errors()[0].mean() for count in (4, 8, 12)]
    assert sizes == sorted(sizes, reverse=True)
    assert sizes[-1] < 0.25


def test_a_tongue_that_only_rides_on_the_jaw_has_no_movement_of_its_own():
    (still,) = speaker(1)
    frames = [
        still
        | {n: (still[n] + 90 - 30j) * np.exp(-1j * angle) - 90 + 30j for n in ("jaw", "tongue")}
        for angle in np.linspace(0.02, 0.12, 10)
    ]
    model = build(as_contours(frames), components=4, jaw_components=1, plain=True)
    assert np.abs(model.parts["tongue"].components).max() < 0.15
    assert abs(model.jaw[0, 0]) == pytest.approx(np.linspace(0.02, 0.12, 10).std(), rel=0.02)


def test_an_emphasised_phone_is_fitted_better(contours):
    rare = replace(contours, phones=("L",) * 4 + ("a",) * (len(contours) - 4))
    chosen = rare.take(slice(4)).moved(1, -rare.incisor())
    plain, emphasised = (build(rare, components=4, emphasis={"l": n}) for n in (1, 40))
    assert (
        errors(fit_in_place(emphasised, chosen))[0] < 0.8 * errors(fit_in_place(plain, chosen))[0]
    )


@pytest.mark.parametrize(("height", "least", "most"), [(3, 2.5, 3.5), (25, 10, 10)])
def test_a_virtual_target_restores_the_arch_that_the_palate_cut_off(height, least, most):
    x = np.linspace(-40, 40, 48)[None]
    roof = x + 0j
    clipped = consonants.clip(x + 1j * (height - x**2 / 25), roof)
    target = consonants.virtual_targets(clipped, roof)
    assert least <= target.imag.max() <= most
    np.testing.assert_allclose(consonants.clip(target, roof), clipped, atol=1)


def test_a_fit_stays_under_the_palate_and_favours_what_it_is_told_to(contours):
    fits = {
        front: fit(TractModel.load(), contours, components=4, front=front) for front in (0.2, 8)
    }
    ahead = consonants.past_constriction(contours["tongue"], contours.roof) > 15
    miss = {k: curves.distances(f.contours["tongue"], f.shapes["tongue"]) for k, f in fits.items()}
    assert miss[8][ahead].mean() < 0.8 * miss[0.2][ahead].mean()
    assert curves.room_below(fits[8].contours.roof, fits[8].shapes["tongue"]).min() > -1e-6


def test_the_four_parameters_are_recovered():
    model = TractModel.load()
    top = estimate(model, as_contours(speaker(1)), rigid=True).top
    truth = Adaptation(top, 0, 0.15, 1.12, 0.88, -0.12)
    found = estimate(model, as_contours(speaker(60, lambda points: truth(points) + 30 - 70j)))
    for name in ("rotation", "mouth_scale", "pharynx_scale", "pharynx_rotation"):
        assert getattr(found, name) == pytest.approx(getattr(truth, name), abs=0.05)


def test_the_pharynx_turns_and_nothing_above_the_line_to_the_incisor_does():
    change = Adaptation(-85 + 12j, pharynx_rotation=0.2)
    above = np.array([0, -40 + 12j, -85 + 12j, -70 + 30j])
    np.testing.assert_allclose(change(above), above, atol=1e-9)
    assert change(np.array([-85 - 50j]))[0] == pytest.approx(-85 + 12j - 62j * np.exp(0.2j))


def test_refinement_reaches_a_palate_that_four_parameters_cannot():
    frames = speaker(
        1, lambda points: points + 5j * np.exp(-(np.abs((points + 30 - 12j) / 12) ** 2))
    )
    model, contours, gaps = TractModel.load(), as_contours(frames), []
    for refine in (False, True):
        change = estimate(model, contours, refine=refine)
        palate = change.apply(model).parts["palate"].mean + change.incisor
        gaps.append(curves.distances(contours["palate"], palate).mean())
    assert gaps[1] < 0.4 * gaps[0]


def test_the_tongue_pushes_the_epiglottis_only_on_contact():
    tongue, epiglottis = sketch.NEUTRAL_TONGUE[None], sketch.EPIGLOTTIS[None]
    np.testing.assert_allclose(push_epiglottis(epiglottis, tongue + 8), epiglottis)
    pushed = push_epiglottis(epiglottis, tongue - 6)[0]
    assert pushed[4].real == pytest.approx(
        np.interp(pushed[4].imag, [-38, -25], [-73, -75]), abs=1.5
    )


def test_a_model_survives_its_file_and_a_newer_one_is_refused(model, tmp_path):
    path = tmp_path / "model.json"
    path.write_text(model.to_json())
    weights = {group: np.ones((1, model.size(group))) for group in GROUPS}
    for name, line in TractModel.load(path).shapes(weights).items():
        np.testing.assert_allclose(line, model.shapes(weights)[name], atol=0.01)
    path.write_text(json.dumps({"format_version": 2}))
    with pytest.raises(DorsumError, match="newer version"):
        TractModel.load(path)


def test_another_speaker_s_tract_takes_their_size_and_keeps_its_contacts():
    large = build(as_contours(speaker(40, lambda points: 1.15 * points)), plain=True)
    motion = speak("a k a t i", 0.2)
    ours, theirs = measure(motion), measure(motion, large)
    assert theirs.lengths[10].sum() > ours.lengths[10].sum() + 10
    for symbol, place in (("k", "velar"), ("t", "alveolar")):
        assert (theirs.place[middle(motion, symbol)], theirs.degree[middle(motion, symbol)]) == (
            place,
            0,
        )


def test_a_posed_tongue_never_crosses_the_palate(hello):
    lines = Tract.shipped().shapes(hello)
    assert -0.05 < curves.room_below(roof_of(lines), lines["tongue"]).min() < 0.5


def test_a_plain_tube_resonates_at_odd_quarter_waves():
    found = resonances(np.full((1, 10), 17.0), np.full((1, 10), 300.0))[0]
    quarter = 353_000 / (4 * (170 + 0.6 * np.sqrt(300 / np.pi)))
    np.testing.assert_allclose(found, np.hypot(quarter * np.array([1, 3, 5, 7]), 190), rtol=0.005)


@pytest.mark.parametrize(
    ("symbol", "place", "closed"),
    [
        ("p", "labial", True),
        ("θ", "dental", False),
        ("t", "alveolar", True),
        ("ʃ", "postalveolar", False),
        ("i", "palatal", False),
        ("k", "velar", True),
        ("ɑ", "pharyngeal", False),
    ],
)
def test_a_phone_is_constricted_where_phonetics_says(symbol, place, closed):
    measures = measure(speak(symbol, 0.2))
    assert (measures.place[10], measures.degree[10] == 0) == (place, closed)
    assert np.isnan(measures.formants[10, 0]) == closed


def test_a_held_vowel_is_loudest_at_its_formants():
    measures = measure(speak("i", 0.2))
    spectrum = np.abs(np.fft.rfft(measures.sound(10)))
    hertz = np.fft.rfftfreq(SOUND_RATE, 1 / SOUND_RATE)
    for formant, (low, high) in zip(
        measures.formants[10], [(200, 1000), (1000, 2700)], strict=False
    ):
        assert hertz[low + spectrum[low:high].argmax()] == pytest.approx(formant, abs=100)


def test_a_real_speaker_is_fitted_as_well_as_in_the_paper(shared):
    train, test = split_speaker(shared / "data/mri/tracked", "f1")
    train = train.take(slice(None, None, 5))
    placed = test.moved(1, -train.incisor())
    whole, constriction = errors(fit_in_place(build(train), placed, components=6))
    projected = fit_in_place(build(train, plain=True), placed, components=6, method="projection")
    assert whole <= 0.51
    assert constriction <= 0.7 * errors(projected)[1]


def test_other_real_speakers_are_fitted_as_well_as_in_the_paper(shared):
    _, pairs = next(other_speakers(shared / "data/mri"))
    model = TractModel.load()
    six, eight, *_ = np.mean([adapted_errors(model, *pair, refine=True) for pair in pairs], axis=0)
    assert six <= 0.55
    assert eight <= 0.43
