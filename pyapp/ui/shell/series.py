"""The one control for the length of a series."""

from collections.abc import Callable

from pyapp.locales import _
from pyapp.table.series import length_fields
from pyapp.text.modes import series_label
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content, Html, button, html, labelled

LONGEST = 8  # steps either way: best of 17, or a lead of 9


def _label(length: int) -> str:
    return series_label(*(int(number or 0) for number in length_fields(length).values()))


def series_stepper(length: int, choose: Callable[[App, int], object]) -> Html:
    """Each button names where it leads. `length` is as `series.length_of` gives it."""

    def step(to: int) -> Content:
        if abs(to) > LONGEST:
            return html("<i></i>")
        # Translators: {length} is such as “Best of 3” or “One roll”.
        spoken = _("Series: {length}", length=_label(to))
        return button(labelled(_label(to), spoken), choose, to)

    template = '<div class="series-stepper" role="group" aria-label="{}">{}<b class="{}" role="status">{}</b>{}</div>'
    return html(template, _("Series"), step(length - 1), "chosen" if length else "", _label(length), step(length + 1))
