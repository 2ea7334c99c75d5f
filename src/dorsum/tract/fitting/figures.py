"""Draw a fit as the paper does: the adaptation, the fit itself, and a virtual target."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from PIL import Image

from dorsum.core.arrays import Points
from dorsum.core.errors import DorsumError
from dorsum.tract import curves
from dorsum.tract.fitting import consonants
from dorsum.tract.fitting.contours import Contours
from dorsum.tract.fitting.weights import Fit, fit_in_place

_IMAGE_SUFFIXES = ".png", ".jpg", ".jpeg", ".tif", ".tiff"
_TRACED: dict[str, Any] = {"color": "#e8a600", "linewidth": 2.4}
_MODEL: dict[str, Any] = {"color": "#12a37f", "linewidth": 1.6}
_OTHER: dict[str, Any] = {"color": "#4d94e8", "linewidth": 1.4, "linestyle": "--"}
_PROJECTED: dict[str, Any] = {"color": "#e0526e", "linewidth": 1.4}


def draw(
    file: BinaryIO, format: str, fit: Fit, unadapted: Fit, *, frame: int, image: Path | None = None
) -> None:
    """Draw one frame of `fit`, in the input's axes and over its `image` if there is one."""
    figure = Figure((15, 5.8), 110, layout="constrained")
    adaptation, fitted, target = panels = figure.subplots(1, 3, sharex=True, sharey=True)
    contours = fit.contours.take(slice(frame, frame + 1))

    def plot(
        axes: Axes, lines: list[Points], label: str, style: dict[str, Any], of: Fit = fit
    ) -> None:
        to_input = of.contours.take(slice(frame, frame + 1)).to_input
        points = np.hstack([np.r_[to_input(line.reshape(1, -1))[0], np.nan] for line in lines])
        axes.plot(points.real, points.imag, label=label, **style)

    for axes in panels:
        traced = [line for name, line in contours.lines.items() if name != "head"]
        plot(axes, traced, "traced", _TRACED)
    outline = ("tongue", "palate", "velum", "pharynx")
    for shown, label, style in (
        (unadapted, "model, placed", _OTHER),
        (fit, "model, as fitted", _MODEL),
    ):
        means = [part.mean for name, part in shown.model.parts.items() if name in outline]
        plot(adaptation, means, label, style, shown)
    adaptation.set_title("The mean model on the speaker")

    plot(fitted, [fit.shapes["tongue"][frame]], "fitted", _MODEL)
    count = fit.weights["tongue"].shape[1]
    fitted.set_title(f"{count} components: {fit.errors()[0][frame]:.2f} mm from the tracing")

    virtual = consonants.virtual_targets(contours["tongue"], contours.roof)
    projection = fit_in_place(fit.model, contours, components=count, method="projection")
    plot(target, [virtual], "virtual target", _OTHER)
    plot(target, [projection.shapes["tongue"]], "projection", _PROJECTED)
    plot(target, [fit.shapes["tongue"][frame]], "fitted", _MODEL)
    touches = np.abs(virtual - contours["tongue"]).max() > 0.05
    target.set_title("The target beyond the palate" if touches else "No target beyond the palate")

    across, up = sorted(fitted.get_xlim()), sorted(fitted.get_ylim())
    for axes in panels:
        if image is not None:
            _show_image(axes, image, contours.pixel_size)
        axes.set(xlim=across, ylim=up[:: int(contours.mirror.imag)], aspect="equal", xlabel="mm")
        axes.legend(loc="lower left")
    figure.suptitle(f"Frame {contours.frames[0]}", parse_math=False)
    figure.savefig(file, format=format)


def image_of(contours: Contours, frame: int, files: Sequence[Path]) -> Path | None:
    """Return the image that has the name of a file holding just this frame."""
    alone = len(contours) == len(files) == 1
    holding = [file for file in files if alone or file.stem == contours.frames[frame]]
    images = (file.with_suffix(suffix) for file in holding for suffix in _IMAGE_SUFFIXES)
    return next((image for image in images if image.exists()), None)


def most_contact(fit: Fit) -> int:
    """Return the frame with the largest virtual target, among those traced under the palate."""
    tongues, roofs = fit.contours["tongue"], fit.contours.roof
    beyond = (consonants.virtual_targets(tongues, roofs) - tongues).imag.sum(axis=1)
    return int((beyond * (curves.room_below(roofs, tongues).min(axis=1) > -1)).argmax())


def _show_image(axes: Axes, path: Path, pixel_size: float) -> None:
    try:
        with Image.open(path) as picture:
            pixels = np.asarray(picture.convert("F"))
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        raise DorsumError(f"{path}: not a readable image") from error
    height, width = (pixel_size * side for side in pixels.shape)
    axes.imshow(pixels, cmap="gray", extent=(0, width, height, 0))
