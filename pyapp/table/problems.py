"""What stops a roll, and which of it the page shows."""

from pyapp.core.checks import first_fault
from pyapp.formats.fields import SEAT_OF, field_of
from pyapp.formats.setups.form import Form
from pyapp.locales import _
from pyapp.table import hiding
from pyapp.table.value import RealDice, Table, Visit, read
from pyapp.text.refusal import Blank, Refusal
from pyapp.text.words import quoted

_TYPED_ON_THE_CARD = ("name", "score", "dice")


def form_with_dice(table: Table) -> Form:
    if not isinstance(table.phase, RealDice):
        return table.form
    from pyapp.table.real_dice import dice_fields, progress

    return read(table.fields | dice_fields(table.phase, progress(table.setup, table.phase)))


def problems(table: Table) -> dict[str, Refusal]:
    """By field: all that can be known before any die is thrown."""
    found = {"link": Refusal(table.link_fault, "link")} if table.link_fault else {}
    for refusal in form_with_dice(table).problems.refusals:
        found.setdefault(refusal.field, refusal)
    if isinstance(table.phase, Visit):
        found |= {key: Refusal(message, key) for key, message in table.phase.faults.items()}
    return found


def messages(table: Table) -> list[Refusal]:
    """Short of a tap on Roll, blanks and the field being typed in are let be."""
    shown = {key: Refusal(message, key) for key, message in table.refused.items()}
    for key, refusal in problems(table).items():
        if key in shown or not (isinstance(refusal, Blank) or key == table.typing):
            shown[key] = refusal
    return [_without_secrets(table, refusal) for refusal in shown.values()]


def _without_secrets(table: Table, refusal: Refusal) -> Refusal:
    """A message quotes the value at fault, so for a hidden one it can only say which."""
    key, seat = refusal.field, SEAT_OF.get(refusal.field, 0)
    if not hiding.is_secret(table, seat) or isinstance(refusal, Blank) or key.startswith(("name", "stat", "side")):
        return refusal
    if key.startswith("dice") and not hiding.dice_tell_the_score(table.setup, seat):
        return refusal
    if table.in_wiki:
        return Refusal(
            _("The hidden value of {key} cannot be used. The card’s author must mend it.", key=quoted(key)), key
        )
    return Refusal(
        _("The hidden value of {key} cannot be used. Stop hiding the opponents to see why.", key=quoted(key)), key
    )


def still_refused(table: Table) -> Table:
    """After an edit. A fault in a link lasts until it has stopped a roll, so that it cannot go unseen."""
    if not table.refused:
        return table
    if "link" in table.refused:
        table = table._replace(link_fault="")
    return table._replace(refused={key: str(why) for key, why in problems(table).items() if key in table.refused})


def can_be_ignored(table: Table, key: str) -> bool:
    """A value that came in a link may have no control of its own, so its message offers to clear it."""
    if table.sealed:  # it is played as its link says, or not at all
        return False
    if key == "link" or isinstance(table.phase, Visit):
        return True
    return bool(table.fields.get(key)) and not (key in SEAT_OF and key.startswith(_TYPED_ON_THE_CARD))


def odds_are_known(table: Table) -> bool:
    at_fault = (field_of(refusal.field) for refusal in table.form.problems.refusals)
    return not (table.link_fault or any(field is None or field.in_odds for field in at_fault))


def odds_without_ruling_are_known(table: Table) -> bool:
    """A ruling lets scores stay blank, which the odds without it need."""
    return odds_are_known(table) and not first_fault(table.setup._replace(auto=None))
