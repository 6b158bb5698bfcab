"""All that the page says before Python is up, in one language: python -m tools.page_words < CATALOGUE.mo

A process has one language, so the build runs this once for each.
"""

import json
import sys
from html import escape

from pyapp import locales
from pyapp.locales import _, pgettext


def failures() -> dict[str, str]:
    return {
        "tooOld": _("This browser is too old for Tussle. It needs iOS or Safari 17, Chrome 117 or Firefox 121."),
        "siteIsOut": _("Tussle could not be downloaded. Its site may be down, or the connection lost."),
        "notDownloaded": _("Tussle could not be downloaded. Check the connection."),
        "damaged": _("Part of Tussle was damaged in the download."),
        "sandbox": _(
            "This card is in a sandbox, so Tussle's host must send the CORS header “Access-Control-Allow-Origin: *”."
        ),
        "busy": _("Tussle's site is down or busy (error {status}). Try again in a moment."),
        "refused": _("Tussle's site did not deliver one of its files (error {status})."),
        "noWebAssembly": _("Tussle needs WebAssembly, which is off or missing in this browser."),
        "stalled": _("The download has stalled. Check the connection, then wait or retry."),
        "notStarted": _("Tussle was downloaded but could not start. The device may be short of memory."),
    }


def _game(id: str) -> dict[str, object]:
    from pyapp.formats.setups.form import read_form
    from pyapp.ui.table.outcomes import blank

    game = read_form({"rule": id}).game
    setup = read_form({"rule": id, "score1": str(game.usual_score)}).setup
    return {
        "name": game.name,
        "line": game.line,
        "scoreLabel": game.score_label,
        "bonusName": game.bonus_name,
        "usualScore": game.usual_score,
        "scoreChoices": game.score_choices,
        "tie": game.rule.tie,
        "edges": dict(game.edges),
        "blankDice": blank(setup, 1),
        "flatDice": blank(setup, 1, flat=True),  # for a wiki's untouched cards: each face of a solid takes memory
    }


def page_words() -> dict[str, object]:
    """What static/js/language.js has as `words`. The app is imported only now, once the language is set."""
    from pyapp.formats.fields import FIELD
    from pyapp.ui.embed import encounter

    return {
        "title": _("Tussle: settle an opposed roll"),
        "failures": failures(),
        "games": {id: _game(str(id)) for id in FIELD["rule"].limit},
        "marks": {
            "fixed": pgettext("a number that is not rolled", "Fixed"),
            "auto": pgettext("a win without a roll", "Automatic"),
            "realDice": _("Real dice"),
        },
        "terms": encounter.terms(),
        "endings": encounter.EARLIER_ENDINGS,
        "yourName": encounter.YOUR_NAME,
        "advice": {name: escape(text) for name, text in encounter.ADVICE.items()},
        "css": {
            "rolling": _("Rolling…"),
            # Translators: said by a screen reader in place of an opponent's score.
            "hidden": pgettext("a score", "Hidden"),
            # Translators: stands in place of an opponent's dice.
            "rolls-in-secret": _("Rolls in secret"),
        },
    }


if __name__ == "__main__":
    locales.use(sys.stdin.buffer.read())
    from tools.messages import PAGE, page_messages

    print(json.dumps(page_words() | {"page": {text: locales.pgettext(PAGE, text) for text in page_messages()}}))
