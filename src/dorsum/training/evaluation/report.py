"""An evaluation as one page: its tables, and predicted against measured trajectories."""

from collections.abc import Iterator, Sequence
from html import escape

import numpy as np

from dorsum.core.arrays import Floats, runs
from dorsum.core.motion import FRAME_RATE
from dorsum.training.evaluation.scores import Compared, Evaluation

_MOST_FRAMES = 800
_WIDTH, _HEIGHT = 320, 80
_STYLE = """
body { max-width: 1080px; margin: 32px auto; padding: 0 16px; color: #26303a;
  font: 15px/1.5 system-ui, sans-serif }
h2 { margin: 36px 0 6px; font-size: 18px } p, small { color: #5f6b76 }
.tables { display: flex; flex-wrap: wrap; gap: 16px 56px; align-items: start }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: 3px 10px; text-align: right; border-bottom: 1px solid #edf1f4 }
tr > :first-child { text-align: left }
table:first-child tr:last-child { font-weight: 600 }
.plots { display: grid; grid-template-columns: repeat(auto-fill, minmax(300px, 1fr));
  gap: 10px 20px }
figure { margin: 0 } figcaption { display: flex; justify-content: space-between; font-size: 13px }
svg { display: block; background: #f6f8fa; border-radius: 6px; fill: none;
  stroke-width: 1.5; stroke-linejoin: round }
.measured { stroke: #26303a; color: #26303a } .predicted { stroke: #d1495f; color: #b83d52 }
"""


def page(evaluation: Evaluation | None, title: str) -> str:
    """Return the report. With no evaluation, it says how to get one."""
    body = (
        "".join(_body(evaluation))
        if evaluation
        else "<p>No takes were held out to test on. Train with --test 0.2.</p>"
    )
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(title)} · Dorsum</title><style>{_STYLE}</style>"
        f"<h1>{escape(title)}</h1>{body}</html>\n"
    )


def _body(evaluation: Evaluation) -> Iterator[str]:
    takes = evaluation.takes
    yield (
        f"<p>{len(takes)} takes. Each figure is taken for each take, and then averaged. The"
        f" centred error"
        " leaves out each take's mean. The mean pose is a mouth that never moves: the error to"
        " beat."
    )
    if evaluation.moved:
        yield " The model was moved to the mean pose of each speaker that it does not know."
    yield f'</p><div class="tables">{"".join(map(_table, evaluation.tables()))}</div>'
    shown = {len(takes) // 2: "A typical take", 0: "The best", len(takes) - 1: "The worst"}
    for index, heading in shown.items():
        r, take = takes[index]
        seconds = min(len(take.measured), _MOST_FRAMES) / FRAME_RATE
        yield (
            f"<h2>{heading}: {escape(take.id)}</h2><p>r = {r:.2f} over all channels. {seconds:.1f}"
            f" s of"
            ' <b class="measured">measured</b> and <b class="predicted">predicted</b> movement.</p>'
        )
        plots = (_plot(take, column) for column in range(len(take.names)))
        yield f'<div class="plots">{"".join(plots)}</div>'


def _table(rows: Sequence[Sequence[str]]) -> str:
    tags = ["th", *["td"] * (len(rows) - 1)]
    lines = (
        "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in row)
        for tag, row in zip(tags, rows, strict=True)
    )
    return f"<table>{''.join(f'<tr>{line}</tr>' for line in lines)}</table>"


def _plot(take: Compared, column: int) -> str:
    measured = take.measured[:_MOST_FRAMES, column]
    predicted = take.predicted[:_MOST_FRAMES, column]
    low, high = np.nanmin([measured, predicted]), np.nanmax([measured, predicted])
    paths = (
        f'<path class="{name}" d="{_path((high - values) / max(high - low, 1e-6))}"/>'
        for name, values in (("measured", measured), ("predicted", predicted))
    )
    name = escape(take.names[column])
    return (
        f"<figure><figcaption>{name}<small>{low:.1f} to {high:.1f} mm</small></figcaption>"
        f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img"'
        f' aria-label="{name}">{"".join(paths)}</svg></figure>'
    )


def _path(depths: Floats) -> str:
    """Return a line through values from 0, the top, to 1. It breaks where they are NaN."""
    points = [
        f"{x:.1f},{5 + y * (_HEIGHT - 10):.1f}"
        for x, y in zip(np.linspace(0, _WIDTH, len(depths)), depths, strict=True)
    ]
    spans = zip(*runs(np.isnan(depths)), strict=True)
    return "".join(
        "M" + " ".join(points[start:end]) for start, end in spans if not np.isnan(depths[start])
    )
