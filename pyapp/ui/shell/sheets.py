"""The one dialog, and the stack of sheets in it. Back closes one at a time.

A sheet is a function from storage and what has been typed to markup. It is called again whenever either changes.
Whatever else it must keep while it is open is among the things that it was shown with; see `state`.
"""

import json
from collections.abc import Callable, Mapping
from typing import NamedTuple

from pyapp.browser import page
from pyapp.browser.storage import WebStorage
from pyapp.locales import _, pgettext
from pyapp.ui.shell import jobs, notices
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content, html, icon_button, joined

JOB = "sheet"  # the name for work that only the sheet as now drawn needs


class Sheet(NamedTuple):
    title: str
    body: Content
    foot: Content = ""  # buttons that stay in view; Enter in a field taps the "primary" one
    tall: bool = False  # keeps the full height, for one whose length changes as it is used
    then: Callable[[], object] | None = None  # called once it is on the page, to start a job or move the focus
    closed: Callable[[], object] | None = None  # called once it has gone, by whichever way


class _Level:
    def __init__(self, draw: Callable[..., Sheet], given: tuple[object, ...], draft_key: str) -> None:
        self.draw, self.given, self.draft_key = draw, given, draft_key
        self.values: dict[str, str] = json.loads((draft_key and _drafts.get(draft_key)) or "{}")
        self.scrolled = 0
        self.closed: Callable[[], object] | None = None

    def keep(self, values: Mapping[str, str]) -> None:
        self.values = dict(values)
        if self.draft_key and values:
            _drafts.set(self.draft_key, json.dumps(self.values))
        elif self.draft_key:
            _drafts.remove(self.draft_key)


_levels: list[_Level] = []
_drafts = WebStorage("sessionStorage")  # this tab's own, and it outlasts a reload


def show[*Given](app: App, draw: Callable[[App, *Given], Sheet], *given: *Given, draft: str = "") -> None:
    """Open a sheet over any that is open. With a `draft` name, typing outlasts closing it, until `forget_draft`."""
    if _levels and (_levels[-1].draw, _levels[-1].given) == (draw, given):
        redraw(app)
        return
    if _levels:
        _levels[-1].scrolled = page.by_id("sheet-body").scrollTop
    _levels.append(_Level(draw, given, draft and f"tussle:draft:{draft}"))
    try:
        _show_top(app)
    except Exception:
        _levels.pop()
        raise


def state[State](kind: type[State]) -> State:
    """The thing of this kind that the top sheet was shown with, for its buttons."""
    return next(one for one in _levels[-1].given if isinstance(one, kind))


def depth() -> int:
    return len(_levels)


def typed() -> dict[str, str]:
    """The top sheet's fields as last typed, or nothing if it is untouched. For drawing."""
    return _levels[-1].values


def fields() -> dict[str, str]:
    """The top sheet's fields as they stand, touched or not. For saving."""
    return page.read_fields("sheet-body")


def keep(values: Mapping[str, str]) -> None:
    """As if `values` had been typed, in place of all else."""
    _levels[-1].keep(values)


def fill(app: App, values: Mapping[str, str]) -> None:
    keep(values)
    redraw(app)


def forget_draft() -> None:
    keep({})


def redraw(app: App) -> None:
    """Focus, carets and scrolling stay as they are."""
    if not _levels:
        return
    sheet = _draw_top(app)
    page.redraw("sheet-body", joined(sheet.body))
    if not page.by_id("sheet").contains(page.focused()):  # what had the focus is gone
        page.focus(page.by_id("sheet-title"))
    if sheet.then:
        sheet.then()


def _draw_top(app: App) -> Sheet:
    jobs.cancel(JOB)
    sheet = _levels[-1].draw(app, *_levels[-1].given)
    _levels[-1].closed = sheet.closed
    top = [
        icon_button("back", pgettext("to the sheet before", "Back"), back) if len(_levels) > 1 else "",
        html('<h2 id="sheet-title" tabindex="-1">{}</h2>', sheet.title),
        icon_button("close", _("Close"), close),
    ]
    page.draw({"sheet-top": joined(top), "sheet-foot": joined(sheet.foot)})
    page.by_id("sheet").classList.toggle("tall", sheet.tall)
    return sheet


def _show_top(app: App) -> None:
    sheet, dialog = _draw_top(app), page.by_id("sheet")
    page.draw({"sheet-body": joined(sheet.body)}, anew=True)
    notices.dismiss()
    if not dialog.open:
        page.by_id("sheet-foot").before(page.by_id("notice"))  # all outside a modal dialog is out of reach
        dialog.showModal()
    page.by_id("sheet-body").scrollTop = _levels[-1].scrolled
    page.focus(page.by_id("sheet-title"))
    page.set_sheet_depth(len(_levels))
    if sheet.then:
        sheet.then()


def back(app: App) -> None:
    back_to(app, len(_levels) - 1)


def back_to(app: App, depth: int) -> None:
    if depth <= 0:
        close()
    elif depth < len(_levels):
        gone = _levels[depth:]
        del _levels[depth:]
        _show_top(app)
        _tell_closed(gone)


def close(*_unused: object) -> None:
    if not _levels:
        return
    gone = _levels.copy()
    _levels.clear()
    jobs.cancel(JOB)
    notices.dismiss()
    page.by_id("sheet").close()
    page.draw({"sheet-body": "", "sheet-foot": ""}, anew=True)
    page.by_id("no-winner").after(page.by_id("notice"))
    page.set_sheet_depth(0)
    _tell_closed(gone)


def _tell_closed(gone: list[_Level]) -> None:
    for level in gone:
        if level.closed:
            level.closed()
