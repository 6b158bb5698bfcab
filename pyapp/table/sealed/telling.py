"""What the page and a chat are told of a sealed roll."""

from pyapp.formats.sealed.results import SealedResult, setup_with
from pyapp.locales import _
from pyapp.table import series
from pyapp.table.parties import party_names
from pyapp.table.value import FindContest, Table
from pyapp.text import sealed as words
from pyapp.text.modes import series_label
from pyapp.text.verdicts import as_text


def absent(found: SealedResult) -> str:
    setup = setup_with(found.secret.terms, found.replies)
    rolled_for = [seat for seat in found.silent if seat in found.seats]
    out = [seat for seat in found.silent if seat not in found.seats]
    return words.absent(words.called(setup, rolled_for), words.called(setup, out))


def standing(table: Table, find: FindContest, *, before_a_roll: bool = False) -> str:
    """Nothing outside a series. After one has been won, a roll starts the next."""
    if not series.is_a_series(table.setup):
        return ""
    wins, winner = series.standing(table, find)
    one, other = party_names(table.setup).values()
    tally = "0–0" if winner and before_a_roll else "–".join(map(str, wins.values()))
    length = series_label(table.setup.first, table.setup.lead)
    # Translators: how a series stands, as in “Best of 3: Ayla against Bo, 1–0.”
    return _("{length}: {name} against {other}, {tally}.", length=length, name=one, other=other, tally=tally)


def result_text(table: Table, found: SealedResult, find: FindContest) -> str:
    # Translators: “Seal” is a noun, and {fingerprint} is its code. A link follows.
    state = _("Seal {fingerprint}. See the dice, and check it:", fingerprint=found.secret.challenge.fingerprint)
    return "\n".join(filter(None, [as_text(found.result), absent(found), standing(table, find), state]))
