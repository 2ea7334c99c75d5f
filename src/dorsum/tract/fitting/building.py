"""Build a linear model from a speaker's contours, by guided principal component analysis."""

from collections.abc import Mapping

import numpy as np

from dorsum.core.arrays import Floats, Points
from dorsum.core.errors import DorsumError
from dorsum.phonetics import alphabets
from dorsum.tract import curves
from dorsum.tract.fitting import consonants
from dorsum.tract.fitting.contours import Contours
from dorsum.tract.fitting.refinement import refine_tongue
from dorsum.tract.model import GROUPS, ON_JAW, Linear, TractModel

EMPHASIS = {"l": 3.0}
"""How many times each phone's frames count. /l/ is what teaches a model its tongue tip."""

_FEWEST, _MOST = 4, 12
_SIZES = {"lips": 2, "larynx": 1, "velum": 1}
_MOST_FRAMES = 8_000


def build(
    contours: Contours,
    *,
    components: int | None = None,
    jaw_components: int = 2,
    emphasis: Mapping[str, float] = EMPHASIS,
    plain: bool = False,
    incisor: complex | None = None,
) -> TractModel:
    """Return the linear model of the speaker in `contours`.

    Args:
        components: For the tongue, 4 to 12. By default as many as the frames allow.
        jaw_components: 1 or 2.
        emphasis: How many times the frames of each phone count.
        plain: Take the tongues as traced, with no virtual targets, emphasis or refinement.
        incisor: Where the edge of the upper incisors is, if it need not be estimated.
    """
    count = max(min(_MOST, len(contours) - 1), _FEWEST) if components is None else components
    if not _FEWEST <= count <= _MOST or jaw_components not in (1, 2):
        raise DorsumError(f"the tongue takes {_FEWEST} to {_MOST} components, and the jaw 1 or 2")
    if len(contours) <= count:
        raise DorsumError(f"{count} components need {count + 1} frames, not {len(contours)}")
    if not all(0 < times < np.inf for times in emphasis.values()):
        raise DorsumError("a phone's emphasis must be above 0")
    contours = contours.take(slice(None, None, -(-len(contours) // _MOST_FRAMES)))
    contours = contours.moved(1, -(contours.incisor() if incisor is None else incisor))

    rigid = ["palate", "pharynx", *(["jaw"] if "jaw" in contours.lines else [])]
    means = {name: contours.mean(name) for name in rigid}
    parts = {name: Linear(mean, np.zeros((0, len(mean)), complex)) for name, mean in means.items()}
    jaw, jaw_weights = _jaw(contours, jaw_components)
    turn, shift = TractModel(parts, jaw).jaw_movement(jaw_weights)

    def without_jaw(name: str, lines: Points) -> Points:
        return (lines - shift) / turn if name in ON_JAW else lines

    for group, size in _SIZES.items():
        lines = {n: without_jaw(n, contours[n]) for n in GROUPS[group] if n in contours.lines}
        parts |= _analyse_together(lines, size)

    traced, roof = contours["tongue"], contours.roof
    if plain:
        return TractModel(parts | {"tongue": _analyse(without_jaw("tongue", traced), count)}, jaw)
    counts = {alphabets.each_to_ipa([phone])[phone]: times for phone, times in emphasis.items()}
    shares = np.array(
        [counts.get(alphabets.each_to_ipa([phone])[phone], 1.0) for phone in contours.phones]
    )
    care = consonants.importance(consonants.past_constriction(traced, roof)) * shares[:, None]
    targets = without_jaw("tongue", consonants.virtual_targets(traced, roof))
    return TractModel(
        parts | {"tongue": refine_tongue(_analyse(targets, count, shares), targets, care)}, jaw
    )


def _analyse(lines: Points, count: int, shares: Floats | None = None) -> Linear:
    """Return the mean and the first principal components, each one standard deviation long."""
    table = np.ascontiguousarray(lines, complex).view(float)
    variances, vectors = np.linalg.eigh(np.cov(table.T, aweights=shares, bias=True))
    components = (vectors * np.sqrt(variances.clip(min=0))).T[::-1][:count]
    largest = np.take_along_axis(components, np.abs(components).argmax(axis=1)[:, None], axis=1)
    components = np.ascontiguousarray(components * np.where(largest < 0, -1, 1))
    return Linear(np.average(lines, axis=0, weights=shares), components.view(complex))


def _analyse_together(lines: Mapping[str, Points], count: int) -> dict[str, Linear]:
    """Analyse structures that share their weights. An untraced one stays at its mean."""
    if not lines:
        return {}
    table = np.hstack(list(lines.values()))
    mean, components = _analyse(np.where(np.isnan(table), np.nanmean(table, axis=0), table), count)
    edges = np.cumsum([line.shape[1] for line in lines.values()])[:-1]
    return dict(
        zip(lines, map(Linear, np.split(mean, edges), np.hsplit(components, edges)), strict=True)
    )


def _jaw(contours: Contours, count: int) -> tuple[Points, Floats]:
    """Return the components of the jaw's turn and shift, and each frame's weights."""
    if "jaw" not in contours.lines:
        return np.zeros((0, 2), complex), np.zeros((len(contours), 0))
    mean = contours.mean("jaw")
    centre = mean.mean()
    turn, shift = curves.rigid(mean, np.where(np.isnan(contours["jaw"]), mean, contours["jaw"]))
    # A turn is weighed against a shift by how far each moves the traced bone.
    radius = mean.std()
    moves = np.c_[np.angle(turn) * radius, centre * turn + shift - centre]
    middle, components = _analyse(moves, count)
    gram = (components @ components.conj().T).real
    weights = ((moves - middle) @ components.conj().T).real @ np.linalg.pinv(gram, 1e-6)
    angles = components[:, 0].real / radius
    return np.c_[angles, components[:, 1] - 1j * angles * centre], weights.clip(-3, 3)
