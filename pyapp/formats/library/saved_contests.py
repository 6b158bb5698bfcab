"""A set-up that is saved under a name, to be brought back to the table."""

from typing import NamedTuple

from pyapp.formats.lengths import MAX_VALUE
from pyapp.formats.setups.links import parse, shared_fields, spell
from pyapp.formats.stored_dice import with_clear_dice
from pyapp.formats.values import MAX_KEYS, Fields, needed_text
from pyapp.locales import _, number, pgettext
from pyapp.text.refusal import Refusal


class SavedContest(NamedTuple):
    name: str
    fields: Fields  # as typed, so blanks are allowed; they are judged when the contest is back on the table


def saved_contest(name: str, form: Fields) -> SavedContest:
    """The form's set-up, less what lasts for one contest: real dice and an automatic win."""
    return SavedContest(needed_text(name, pgettext("field", "name"), "name"), shared_fields({**form, "auto": ""}))


def read_saved_contest(fields: Fields) -> SavedContest:
    name, link = needed_text(fields.get("name", ""), pgettext("field", "name"), "name"), fields.get("link", "")
    if len(link) > MAX_VALUE or link.count("&") > MAX_KEYS:
        # Translators: characters are letters here, and keys are a link’s parameters.
        why = _(
            "A saved contest has up to {letters} characters and {keys} keys.",
            letters=number(MAX_VALUE),
            keys=number(MAX_KEYS),
        )
        raise Refusal(why, "link")
    setup = parse(link)
    return SavedContest(name, setup if fields.get("unclear") else with_clear_dice(setup))


def saved_contest_fields(saved: SavedContest) -> dict[str, str]:
    """Dice that are refused as unclear get a mark, or they would later pass for an earlier release's."""
    fields = {"name": saved.name, "link": spell(saved.fields)}
    return fields if with_clear_dice(saved.fields) == saved.fields else fields | {"unclear": "1"}
