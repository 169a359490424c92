"""One panel for each mark, and one bar for each condition."""

import math
from collections.abc import Mapping
from typing import BinaryIO

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from game.experiments.marks import LABELS, Summary
from runtime.text import one_line

_BETTER = dict.fromkeys(("right_fact", "unknown_admitted", "style_kept"), "higher") | dict.fromkeys(
    ("secret_leaked", "contradicts_script", "contradicts_self", "near_copy", "authored"), "lower"
)
_COLUMNS = 3
_COLOURS = ("#b8b8b8", "#e69f00", "#56b4e9", "#009e73", "#cc79a7", "#f0e442")  # told apart by the colour-blind too


def draw(title: str, bars: Mapping[str, Summary], file: BinaryIO) -> None:
    names = [name for name in _BETTER if any(name in summary.rates for summary in bars.values())]
    summaries, rows = list(bars.values()), math.ceil((len(names) + 1) / _COLUMNS)
    figure = Figure(figsize=(14, 0.6 + rows * (0.9 + 0.32 * len(bars))), layout="constrained")
    figure.suptitle(one_line(f"{title}: share of replies, with 95% intervals"), parse_math=False)
    panels = list(figure.subplots(rows, _COLUMNS, sharey=True, squeeze=False).flat)
    for panel, name in zip(panels, names, strict=False):
        _draw_rates(panel, name, summaries)
    timing = panels[len(names)]
    colours = [_COLOURS[row % len(_COLOURS)] for row in range(len(bars))]
    drawn = timing.barh(range(len(bars)), [summary.median_seconds for summary in summaries], color=colours)
    timing.bar_label(drawn, fmt="%.2f", padding=4)
    timing.margins(x=0.2)
    timing.locator_params(axis="x", nbins=5)
    timing.set_title("median seconds (lower is better)", loc="left", fontsize=10)
    for panel in panels[::_COLUMNS]:
        panel.set_yticks(range(len(bars)), map(one_line, bars), parse_math=False)
    timing.invert_yaxis()
    for panel in panels:
        panel.spines[["top", "right"]].set_visible(False)
    for panel in panels[len(names) + 1 :]:
        panel.set_visible(False)
    figure.savefig(file, format="png", dpi=110)


def _draw_rates(panel: Axes, name: str, summaries: list[Summary]) -> None:
    for row, summary in enumerate(summaries):
        if rate := summary.rates.get(name):
            low, high = rate.interval
            reach = [[max(0, rate.share - low)], [max(0, high - rate.share)]]
            panel.barh(row, rate.share, xerr=reach, color=_COLOURS[row % len(_COLOURS)], capsize=3)
            panel.text(1.03, row, f"{rate.count}/{rate.of}", va="center", fontsize=9)
    panel.set_xlim(0, 1.2)
    panel.set_xticks([0, 0.25, 0.5, 0.75, 1], ["0", "25", "50", "75", "100%"])
    panel.set_title(f"{LABELS[name]} ({_BETTER[name]} is better)", loc="left", fontsize=10)
