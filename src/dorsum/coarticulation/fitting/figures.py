"""The lip paper's two figures: one sentence by each method, and the error in each phone."""

from collections import defaultdict
from typing import BinaryIO

import numpy as np
from matplotlib.figure import Figure

from dorsum.coarticulation.fitting.comparison import Trial
from dorsum.core.motion import FRAME_RATE

_COLOURS = {"measured": "#26303a", "dominance": "#2b86c5", "sigmoid": "#e07b00", "blend": "#b83d52"}
_LONGEST_FRAMES = 300
_MOST_PHONES = 40


def draw_sentence(file: BinaryIO, trial: Trial) -> None:
    """Draw the start of the first held-out sentence."""
    first, parameters = trial.spans[0].start, trial.tracks["measured"]
    span = slice(first, min(trial.spans[0].stop, first + _LONGEST_FRAMES))
    times = np.arange(span.stop - first) / FRAME_RATE
    figure = Figure((11, 1 + 2 * len(parameters)), 120, layout="constrained")
    panels = figure.subplots(len(parameters), sharex=True, squeeze=False)[:, 0]
    phones = [
        (p.symbol, frames)
        for p, frames in trial.phones()
        if first <= frames.start < frames.stop <= span.stop
    ]
    for axes, parameter in zip(panels, parameters, strict=True):
        for row, colour in _COLOURS.items():
            track = trial.tracks[row][parameter][span]
            axes.plot(
                times,
                track - np.nanmean(track),
                colour,
                label=row,
                linewidth=2.6 if row == "measured" else 1.5,
            )
        for _, frames in phones:
            axes.axvline(
                (frames.start - first) / FRAME_RATE, color="#e3e8ec", linewidth=0.8, zorder=0
            )
        axes.set(ylabel=f"{parameter}, mm", xlim=(0, times[-1] + 1e-3))
        axes.spines[["top", "right"]].set_visible(False)
    middles = [((frames.start + frames.stop) / 2 - first) / FRAME_RATE for _, frames in phones]
    top = panels[0].secondary_xaxis("top")
    top.set_xticks(middles, [symbol for symbol, _ in phones], fontsize=12)
    top.tick_params(length=0)
    panels[-1].set_xlabel("seconds")
    figure.legend(
        *panels[0].get_legend_handles_labels(), loc="outside upper center", ncols=4, frameon=False
    )
    figure.savefig(file, format="png")


def draw_phones(file: BinaryIO, trial: Trial) -> None:
    """Draw each method's error in the commonest phones: in protrusion, if that was measured."""
    parameter, truth = next(iter(trial.tracks["measured"].items()))
    frames: dict[str, list[int]] = defaultdict(list)
    for phone, span in trial.phones():
        frames[phone.symbol] += [n for n in range(span.start, span.stop) if not np.isnan(truth[n])]
    symbols = sorted(
        sorted(filter(frames.get, frames), key=lambda s: -len(frames[s]))[:_MOST_PHONES]
    )
    figure = Figure((11, 4), 120, layout="constrained")
    axes = figure.subplots()
    for place, (row, colour) in enumerate([*_COLOURS.items()][1:], -1):
        errors = trial.speech.levelled(trial.tracks[row][parameter], truth) - truth
        heights = [np.sqrt(np.square(errors[frames[symbol]]).mean()) for symbol in symbols]
        axes.bar(np.arange(len(symbols)) + 0.27 * place, heights, 0.27, color=colour, label=row)
    axes.set_xticks(range(len(symbols)), symbols, fontsize=12)
    axes.set(ylabel=f"RMSE in {parameter}, mm", xlim=(-0.7, len(symbols) - 0.3))
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside upper center", ncols=3, frameon=False)
    figure.savefig(file, format="png")
