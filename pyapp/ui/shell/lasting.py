"""Lasting modifiers, to show wherever their contestant is listed."""

from collections.abc import Callable

from pyapp.table import lasting
from pyapp.table.value import Table
from pyapp.text.bonuses import modifier_label
from pyapp.text.words import same_name
from pyapp.ui.shell.markup import Content, html


def lasting_marks(table: Table) -> Callable[[str], Content]:
    """By name."""
    everyone = lasting.by_name(table)

    def mark(name: str) -> Content:
        one = everyone.get(same_name(name)) if everyone else None
        return html('<small class="lasting">{}</small>', ", ".join(map(modifier_label, one.lasting))) if one else ""

    return mark
