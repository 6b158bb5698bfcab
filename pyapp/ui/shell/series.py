"""The one control for the length of a series."""

from collections.abc import Callable

from pyapp.table.series import length_fields
from pyapp.text.modes import series_label
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content, Html, button, html, unseen

LONGEST = 8  # steps either way: best of 17, or a lead of 9


def _label(length: int) -> str:
    return series_label(*(int(number or 0) for number in length_fields(length).values()))


def series_stepper(length: int, choose: Callable[[App, int], object]) -> Html:
    """Each button names where it leads. `length` is as `series.length_of` gives it."""

    def step(to: int) -> Content:
        return button([unseen("Series: "), _label(to)], choose, to) if abs(to) <= LONGEST else html("<i></i>")

    template = (
        '<div class="series-stepper" role="group" aria-label="Series">{}<b class="{}" role="status">{}</b>{}</div>'
    )
    return html(template, step(length - 1), "chosen" if length else "", _label(length), step(length + 1))
