"""The faces that Tussle has rolled with one kind of die, against what a fair one would give."""

from collections import Counter

from pyapp.core.dice.die import Die
from pyapp.locales import _, ngettext, number
from pyapp.storage.fairness import Column, columns, fairness
from pyapp.ui.shell.markup import Html, html

_FULL_HEIGHT = 95  # per cent of the plot


def plot(die: Die, rolled: Counter[int]) -> Html:
    """A bar's height is its count over the count expected of it, so one level line stands for fair."""
    shown, total = columns(die, rolled), rolled.total()
    heights = [seen / (share * total) for _label, seen, share in shown]
    scale, width = _FULL_HEIGHT / max(heights), 100 / len(shown)
    bars = (
        html(
            '<rect x="{}%" y="{}%" width="{}%" height="100%"/>',
            *(f"{size:.2f}" for size in ((place + 0.1) * width, 100 - height * scale, 0.8 * width)),
        )
        for place, height in enumerate(heights)
    )
    counts = [column.seen for column in shown]
    expected, low, high = number(total * shown[0].share, 1), number(min(counts)), number(max(counts))
    # Translators: under a bar chart: how many rolls each bar should have, and the fewest and most that one has.
    spread = _("Expected: {expected} a bar. Seen: {low} to {high}.", expected=expected, low=low, high=high)
    return html(
        '<figure class="plot"><figcaption><b>{kind}</b>, {total}. {verdict}</figcaption>'
        '<svg role="img" aria-label="{told}">{bars}<line x2="100%" y1="{line}%" y2="{line}%"/></svg>'
        '<div class="axis" aria-hidden="true">{axis}</div>'
        "<small>{spread}</small></figure>",
        kind=_("Fate dice") if die.kind == "dF" else die.kind,
        total=ngettext("{count} roll", "{count} rolls", total),
        verdict=fairness(shown),
        told="; ".join(map(_came_up, shown)),
        bars=bars,
        line=f"{100 - scale:.2f}",
        axis=(html("<span>{}</span>", column.label.rpartition("–")[2]) for column in shown),
        spread=spread,
    )


def _came_up(column: Column) -> str:
    # Translators: {face} is a number on a die, or a range such as “11–20”.
    return ngettext("{face} came up {count} time", "{face} came up {count} times", column.seen, face=column.label)
