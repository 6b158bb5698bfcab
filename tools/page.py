"""Fill the <!--build:name--> places of index.html, so that the page is whole before any script runs."""

import re
from html import escape

from pyapp.core.setup import MAX_SEATS
from pyapp.formats.fields import FIELD, MAX_LINK
from pyapp.formats.form import read_form
from pyapp.formats.links import LINK_FIELDS
from pyapp.table.editing import TEXTS
from pyapp.ui.embed.encounter import EARLIER_ENDINGS, terms
from pyapp.ui.table.outcomes import blank
from tools import dice_css

DEFAULT_RULE = FIELD["rule"].default


def _game(id: object) -> dict[str, object]:
    """What labels the table before Python is up."""
    game = read_form({"rule": str(id)}).game
    setup = read_form({"rule": str(id), "score1": str(game.usual_score)}).setup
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


def script_settings() -> dict[str, object]:
    """What the page's JavaScript reads as BUILD."""
    return {
        "seatKeys": [field.key for field in LINK_FIELDS if field.seat],
        "linkKeys": [field.key for field in LINK_FIELDS if not field.seat],
        "setupKeys": [field.key for field in LINK_FIELDS if field.part != "link" and not field.seat],
        "stripKeys": ["mode", "first", "lead", "tie", "hide", *TEXTS],  # in a duel, only these need the strip
        "maxLink": MAX_LINK,
        "maxSeats": MAX_SEATS,
        "cardTerms": terms(),
        "cardEndings": EARLIER_ENDINGS,
        "defaultRule": DEFAULT_RULE,
        "games": {id: _game(id) for id in FIELD["rule"].limit},
    }


def generated_css() -> str:
    return dice_css.stylesheet()


def _fill(page: str, parts: dict[str, str]) -> str:
    return re.sub(r"<!--build:([\w-]+)-->.*?<!--/build-->", lambda place: parts.get(place[1], place[0]), page)


def fill_page(page: str, start_parts: dict[str, str]) -> str:
    """`start_parts` are those of tools/head.py."""
    seat = page.partition('<template id="seat">')[2].partition("</template>")[0]
    game = read_form({}).game
    parts = start_parts | {
        "rule-name": escape(game.name),
        "rule-line": escape(game.line),
        "seats": seat.replace("@", "1") + seat.replace("@", "2"),
    }
    return re.sub(r"<!--.*?-->|(?<=\n)\s+", "", _fill(page, parts))
