"""Result links: a set-up with all its dice and its winner, which shows that result and saves nothing."""

from pyapp.core.contest import Result, Unfinished
from pyapp.formats.contests import Contest
from pyapp.formats.form import read_form
from pyapp.formats.links import fragment, shared_fields
from pyapp.formats.values import Fields, filled, plain
from pyapp.text.refusal import Refusal
from pyapp.text.words import quoted


def result_link(contest: Contest, extra: Fields | None = None) -> str:
    """`extra` is for an encounter's title and texts. The note stays private."""
    dice = filled({f"dice{seat}": contest.fields.get(f"dice{seat}", "") for seat in contest.seats})
    setup = shared_fields({**contest.fields, **(extra or {}), "first": "", "lead": ""})  # one contest is not a series
    return fragment(setup | dice | {"won": contest.fields["won"]})


def shared_result(fields: Fields) -> Result:
    """No die is rolled for it, and it is refused unless its dice give its winner."""
    form = read_form(fields).checked()
    # A link does not say whether its dice were rolled by Tussle or entered.
    dice = {seat: [face._replace(entered=False) for face in faces] for seat, faces in form.typed.items()}
    try:
        result = form._replace(typed=dice).play(None)
    except Unfinished:
        raise Refusal("This link names a winner, but some of the dice are missing from it.", "won") from None
    won = fields.get("won", "")
    if tuple(plain(won).lower().replace(",", " ").split()) != result.winners:
        raise Refusal(f"This link says {quoted(f'won={won}')}, but its dice give another result.", "won")
    return result
