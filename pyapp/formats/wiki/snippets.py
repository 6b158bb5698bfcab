"""What a wiki author pastes into a page. Every value is percent-encoded, so no markup can break out."""

import json
from html import escape
from typing import NamedTuple

from pyapp.formats.fields import FIELD, rows
from pyapp.formats.setups.links import fragment, shared_fields
from pyapp.formats.setups.seats import seat_count
from pyapp.formats.values import Fields, filled
from pyapp.formats.wiki.passages import TEXT_KEYS, passages
from pyapp.locales import _

ENCOUNTER_KEYS = tuple(field.key for field in rows("encounter"))  # only a card shows or obeys them
# Translators: the text of a link in a wiki. It must hold no [, ] or |.
LABEL = _("Roll it in Tussle")

LOOKS = ("theme", "lang")

# Plain in a URL, but markup: ~~~~ signs a MediaWiki page, and __TOC__ is a switch.
_WIKI_SAFE = str.maketrans({"~": "%7E", "_": "%5F"})


class Snippet(NamedTuple):
    name: str
    code: str
    advice: str
    admin_code: str = ""  # a copy of the host's script, which gives Tussle's host no rights in the wiki


def card_height(seats: int) -> int:
    """In pixels, as in embed.css."""
    return 192 + 64 * seats


def is_an_encounter(fields: Fields) -> bool:
    """Whether the author has set anything that the full app would pass over. Refuses a text that is too long."""
    return any([FIELD[key].read(fields) for key in ENCOUNTER_KEYS])  # noqa: C419 (each is to be checked)


def card_link(fields: Fields) -> str:
    """The fragment of the card for this set-up, with the `theme` and `lang` among its fields."""
    return fragment({"embed": "1", **shared_fields(fields), **filled({key: FIELD[key].read(fields) for key in LOOKS})})


def script_for(host_script: str, site: str) -> str:
    """The bundle of static/js/host/, for the copy of Tussle whose address this JavaScript expression gives."""
    return f"(function (TUSSLE) {{\n{host_script.strip()}\n}})({site});\n"


def snippets(site: str, fields: Fields, host_script: str, *, as_passages: bool = False) -> dict[str, Snippet]:
    """`site` is the address of Tussle's folder. `as_passages` puts the outcomes on the page, and not in the card."""
    on_the_card = card_fields(fields, as_passages=as_passages)
    card = _address(site, on_the_card)
    title = " ".join(FIELD["title"].read(fields).split()) or _("Tussle: an opposed roll")
    script = script_for(host_script, json.dumps(site))
    language = filled({"lang": FIELD["lang"].read(fields)})
    script_tag = f"<script>\n{script}</script>"

    def with_passages(wiki: str, code: str) -> str:
        return f"{code}\n\n{passages(wiki, fields)}" if as_passages else code

    frame = (
        f'<iframe src="{escape(card)}" title="{_inert(title)}" loading="lazy" '
        f'width="400" height="{card_height(seat_count(fields))}" allow="clipboard-write" '
        'style="border:0;border-radius:12px;max-width:100%"></iframe>'
    )
    return {
        "html": Snippet(
            "HTML",
            with_passages("html", frame),
            _("Paste this script into the page once, before the cards. It uncovers passages, and lets a card grow."),
            script_tag,
        ),
        "mediawiki": Snippet(
            "MediaWiki",
            with_passages("mediawiki", f"[{card} {LABEL}]"),
            _(
                "It shows as a link until an admin pastes this script into MediaWiki:Common.js "
                "(and MediaWiki:Mobile.js, for the mobile view), once for the whole wiki."
            ),
            script,
        ),
        "dokuwiki": Snippet(
            "DokuWiki",
            with_passages("dokuwiki", f"[[{card}|{LABEL}]]"),
            _(
                "It shows as a link until an admin pastes this script into conf/userscript.js "
                "and touches conf/local.php, once for the whole wiki. Passages also need the Wrap plugin."
            ),
            script,
        ),
        "markdown": Snippet(
            "Markdown",
            with_passages("markdown", f"[{LABEL}]({card})"),
            _("It shows as a link until an admin pastes this script into the pages’ <head>, once for the whole site."),
            script_tag,
        ),
        "link": Snippet(
            _("Link"),
            _address(site, fields)
            if is_an_encounter(fields)
            else f"{site}#{fragment(shared_fields(fields) | language)}",
            _("A plain link works anywhere, also on Fandom, Miraheze and Kanka. Its texts are always on the card."),
        ),
    }


def card_fields(fields: Fields, *, as_passages: bool) -> dict[str, str]:
    return {key: value for key, value in fields.items() if not (as_passages and key in TEXT_KEYS)}


def _address(site: str, fields: Fields) -> str:
    return f"{site}#{card_link(fields).translate(_WIKI_SAFE)}"


def _inert(text: str) -> str:
    """For an attribute. Some sites run their own markup over HTML too, so no sign at all is left as it is."""
    return "".join(
        f"&#{ord(char)};" if char.isascii() and not (char.isalnum() or char in " :,.") else char for char in text
    )
