"""What goes into a shared link, and the words that go with it."""

from pyapp.core.result import Result
from pyapp.formats.contests.result_links import result_link
from pyapp.formats.contests.stored import Contest
from pyapp.formats.fields import FIELD
from pyapp.formats.setups.form import read_form
from pyapp.formats.setups.links import fragment, parse, shared_fields
from pyapp.formats.values import Fields
from pyapp.formats.wiki.snippets import ENCOUNTER_KEYS, is_an_encounter
from pyapp.locales import _
from pyapp.table.hiding import hidden_seats
from pyapp.table.value import Table
from pyapp.text.refusal import Blank, Refusal
from pyapp.text.verdicts import as_text, headline, reasons


def shareable(fields: Fields) -> dict[str, str]:
    """The set-up without a card's texts, which only a card shows. Whoever opens it fills in any blanks."""
    shared = {key: value for key, value in shared_fields(fields).items() if key not in ENCOUNTER_KEYS}
    for refusal in read_form(shared).problems.refusals:
        if not isinstance(refusal, Blank):
            raise Refusal(_("Mend the set-up before you share it. {why}", why=refusal))
    return shared


def result_message(site: str, contest: Contest, card: Fields) -> str:
    """The text for a chat, then the result link on a line of its own.

    `card` is what it takes along from the card that it was rolled in, if any. The link then opens as that card.
    """
    result = contest.replay()
    if not result:
        raise Refusal(_("Today’s rule would not give this contest’s result, so a link cannot show it."))
    encounter = {key: card.get(key, "") for key in ENCOUNTER_KEYS}
    link = result_link(contest, encounter)
    if is_an_encounter(encounter):
        link = fragment({"embed": "1", **parse(link)})
    words = as_text(result, contest.amended)
    return "\n".join(filter(None, [FIELD["title"].read(encounter), words, f"{site}#{link}"]))


def hidden_result_message(table: Table, result: Result) -> str:
    """No more than the card shows. A link cannot go with it, since a link plays the dice again from every score."""
    words = " ".join([f"{headline(result, hide=True)}.", *reasons(result, hidden_seats(table))])
    return "\n".join(filter(None, [FIELD["title"].read(table.settings), words]))
