"""Result links: a set-up with all its dice and its winner, which shows that result and saves nothing."""

from pyapp.core.contest import Unfinished
from pyapp.core.result import Result
from pyapp.formats.contests.stored import Contest
from pyapp.formats.setups.form import read_form
from pyapp.formats.setups.links import fragment, shared_fields
from pyapp.formats.values import Fields, filled, plain
from pyapp.locales import _
from pyapp.text.refusal import Refusal
from pyapp.text.words import quoted


def result_link(contest: Contest, extra: Fields | None = None) -> str:
    """`extra` is for an encounter's title and texts. The note stays private."""
    if contest.sealed:
        return contest.sealed
    dice = {f"dice{seat}": contest.fields.get(f"dice{seat}", "") for seat in contest.seats}
    marks = {f"from{seat}": contest.fields.get(f"from{seat}", "").lower().rstrip("r") for seat in contest.seats}
    marks["amended"] = "1" if contest.amended else ""
    setup = shared_fields({**contest.fields, **(extra or {}), "first": "", "lead": ""})  # one contest is not a series
    return fragment(setup | filled(dice | {"won": contest.fields["won"]} | marks))


def is_amended(fields: Fields) -> bool:
    return plain(fields.get("amended", "")) not in ("", "0")


def shared_result(fields: Fields) -> Result:
    """No die is rolled for it, and it is refused unless its dice give its winner."""
    form = read_form(fields).checked()
    dice = {}
    for seat, faces in form.typed.items():
        origins = fields.get(f"from{seat}", "").lower()
        dice[seat] = [face._replace(entered=origins[nth : nth + 1] == "e") for nth, face in enumerate(faces)]
    try:
        result = form._replace(typed=dice).play(None)
    except Unfinished:
        raise Refusal(_("This link names a winner, but some of the dice are missing from it."), "won") from None
    won = fields.get("won", "")
    if tuple(plain(won).lower().replace(",", " ").split()) != result.winners:
        # Translators: {claim} is a part of the link, such as “won=2”.
        why = _("This link says {claim}, but its dice give another result.", claim=quoted(f"won={won}"))
        raise Refusal(why, "won")
    return result
