"""No fault may leave the page dead or silent."""

import traceback
from collections.abc import Callable, Coroutine
from typing import Any

from pyapp.browser import page
from pyapp.locales import _
from pyapp.text.refusal import Refusal
from pyapp.ui.shell import errors, notices


def guarded[**P](handler: Callable[P, object]) -> Callable[P, None]:
    """For every way in from the browser. A handler may be async."""

    def handle(*arguments: P.args, **named: P.kwargs) -> None:
        try:
            outcome = handler(*arguments, **named)
            if isinstance(outcome, Coroutine):
                _advance(outcome)
        except Refusal as refusal:
            if page.by_id("sheet").open:
                errors.show_in_sheet(refusal)
            else:
                notices.say(str(refusal), error=True)
        except Exception:
            page.log_error(traceback.format_exc())
            notices.say(_("Something went wrong. What was saved is safe; please try again."), stays=True)

    return handle


def _advance(work: Coroutine[Any, None, object]) -> None:
    """The first step is inside the tap, where alone Safari allows copying, sharing and a wake lock."""
    try:
        awaited = work.send(None)
    except StopIteration:
        return
    awaited.on_settled = guarded(lambda: work)
