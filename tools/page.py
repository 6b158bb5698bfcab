"""Fill the <!--build:name--> places of index.html, so that the page is whole before any script runs."""

import re
from html import escape

from pyapp.core.setup import MAX_SEATS
from pyapp.formats.fields import FIELD, MAX_LINK
from pyapp.formats.setups.form import read_form
from pyapp.formats.setups.links import LINK_FIELDS
from pyapp.locales import LANGUAGES
from pyapp.table.editing import TEXTS
from tools import dice_css
from tools.messages import WORDED_ATTRIBUTES
from tools.page_words import page_words

DEFAULT_RULE = FIELD["rule"].default


def script_settings() -> dict[str, object]:
    """What the page's JavaScript reads as BUILD."""
    return {
        "seatKeys": [field.key for field in LINK_FIELDS if field.seat],
        "linkKeys": [field.key for field in LINK_FIELDS if not field.seat],
        "setupKeys": [field.key for field in LINK_FIELDS if field.part != "link" and not field.seat],
        "stripKeys": ["mode", "first", "lead", "tie", "hide", *TEXTS],  # in a duel, only these need the strip
        "maxLink": MAX_LINK,
        "maxSeats": MAX_SEATS,
        "languages": list(LANGUAGES),
        "wordedAttributes": WORDED_ATTRIBUTES,
        "defaultRule": DEFAULT_RULE,
        "words": page_words(),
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
