"""What a laboratory does to a raw sweep: hold the head still, level it, bridge it and filter it."""

from collections.abc import Mapping, Sequence

import numpy as np

from dorsum.core.arrays import Floats, runs
from dorsum.core.errors import DorsumError

# A longer dropout could hide a whole phone, so it is not passed off as measured.
LONGEST_BRIDGE_SECONDS = 0.1

_PALATE_STEP_MM = 2.0
_FILTER_PERIODS = 3


def hold_head(
    sensors: Mapping[str, Floats], reference: Sequence[str], posture: Floats | None
) -> dict[str, Floats]:
    """Move each frame so that the `reference` sensors lie nearest a `posture`, or their first."""
    head = np.stack([sensors[name] for name in reference], axis=1)
    seen = np.isfinite(head).all(axis=(1, 2))
    if not seen.any():
        raise DorsumError("the reference sensors are never all there")
    posture = head[seen][0] if posture is None else posture
    centres = head.mean(axis=1)
    left, sizes, right = np.linalg.svd(
        (head - centres[:, None])[seen].mT @ (posture - posture.mean(0))
    )
    if sizes[:, 1].mean() < 1e-3 * sizes[:, 0].mean():
        raise DorsumError("the reference sensors lie in a line, which cannot fix the head")
    left[..., -1] *= np.linalg.det(left @ right)[:, None]  # a turn, never a mirror
    turns = np.full((len(head), 3, 3), np.nan)
    turns[seen] = left @ right
    return {
        name: np.einsum("fi,fij->fj", points - centres, turns) + posture.mean(axis=0)
        for name, points in sensors.items()
    }


def bite_axes(front: Floats, left: Floats, right: Floats) -> Floats:
    """Return the matrix that takes a device's right-handed axes to forward, up and left."""
    forward = front - (left + right) / 2
    up = np.cross(forward, left - right)
    if not np.linalg.norm(up) > 1:
        raise DorsumError("the bite plate's sensors are missing, or lie in a line")
    axes = np.column_stack([forward, up, np.cross(up, forward)])
    return np.asarray(axes / np.linalg.norm(axes, axis=0))


def bridge(
    times: Floats, values: Floats, wanted: Floats
) -> tuple[Floats, list[tuple[float, float]]]:
    """Return a channel at the `wanted` times, and the spans in which it was lost for too long."""
    seen = np.isfinite(values) & np.r_[True, np.diff(times) > 0]
    times, values = times[seen], values[seen]
    step, fine = np.median(np.diff(times)), wanted[1] - wanted[0]
    edges = np.r_[wanted[0] - fine, times, wanted[-1] + fine]
    long = np.diff(edges) > max(LONGEST_BRIDGE_SECONDS, 1.5 * step) + fine
    gaps = np.c_[edges[:-1] + fine / 2, edges[1:] - fine / 2][long].clip(min=0)
    if step > 1.2 * fine:  # straight lines between slow frames would have corners
        from scipy.interpolate import Akima1DInterpolator

        curve = Akima1DInterpolator(times, values, method="makima") if len(times) > 2 else None
        if curve is not None:
            return curve(wanted.clip(times[0], times[-1])), [*map(tuple, gaps.tolist())]
    return np.interp(wanted, times, values), [*map(tuple, gaps.tolist())]


def low_pass(values: Floats, hertz: float, rate: float) -> Floats:
    """Remove movement faster than `hertz`, with no delay."""
    if not 0 < hertz < rate / 2:
        return values
    from scipy.signal import firwin

    half = round(_FILTER_PERIODS * rate / hertz)
    padded = np.pad(values, half, "reflect", reflect_type="odd")
    return np.convolve(padded, firwin(2 * half + 1, hertz, fs=rate), "valid")


def decimate(values: Floats, factor: int) -> Floats:
    """Keep one frame in `factor`, after removing what would then pass for slower movement."""
    if factor == 1:
        return values
    from scipy.signal import resample_poly

    return np.asarray(resample_poly(values, 1, factor, padtype="reflect"))


def palate_from(points: Floats) -> Floats:
    """Return the upper edge of where a sensor went as it was drawn along the palate."""
    x, y = points[np.isfinite(points).all(axis=1)].T[:2]
    order = np.argsort(x)
    x, y = x[order], y[order]
    spans = zip(*runs(x // _PALATE_STEP_MM), strict=True)
    highest = [start + y[start:end].argmax() for start, end in spans]
    return np.column_stack([x[highest], y[highest]])
