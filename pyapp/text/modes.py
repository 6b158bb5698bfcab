"""How a table is set to play, beyond its rule."""

from pyapp.core.setup import Setup
from pyapp.core.ties import ACTOR
from pyapp.locales import _, ngettext
from pyapp.text.names import for_sentences, names
from pyapp.text.words import listed


def how_it_is_played(setup: Setup) -> list[str]:
    """Nothing for a plain duel."""
    who, said = for_sentences(names(setup)), []
    if setup.mode == "sides" and setup.on_side("a") and setup.on_side("b"):
        acting, opposing = ([who[seat] for seat in setup.on_side(side)] for side in "ab")
        said.append(_to_win(acting, opposing, setup.needed))
    elif setup.mode == "each" and len(who) > 2:
        said.append(
            _("{name} rolls once, and that roll meets each of the others in a contest of its own.", name=who[ACTOR])
        )
    elif len(who) > 2:
        said.append(_("Everyone rolls, and only the best wins."))
    for seat in setup.seats:
        if setup.at(seat).fixed == "meet":
            said.append(_("{name} rolls nothing. A roll that equals the number wins.", name=who[seat]))
        elif setup.at(seat).fixed:
            said.append(_("{name} rolls nothing. A roll that equals the number loses.", name=who[seat]))
    if setup.first:
        said.append(
            ngettext(
                "The series goes to the first with {count} win. Draws do not count.",
                "The series goes to the first with {count} wins. Draws do not count.",
                setup.first,
            )
        )
    if setup.lead:
        said.append(
            ngettext(
                "The series goes to the first who is {count} win ahead. Draws do not count.",
                "The series goes to the first who is {count} wins ahead. Draws do not count.",
                setup.lead,
            )
        )
    return said


def _to_win(acting: list[str], opposing: list[str], needed: int) -> str:
    ours, theirs = listed(acting), listed(opposing)
    if len(acting) == len(opposing) == 1:
        return _("To win, {name} must beat {opponent}.", name=ours, opponent=theirs)
    if len(acting) == 1:
        return _("To win, {name} must beat the best of {opponents}.", name=ours, opponents=theirs)
    if len(opposing) == 1:
        return ngettext(
            "To win, {count} of {names} must beat {opponent}.",
            "To win, {count} of {names} must beat {opponent}.",
            needed,
            names=ours,
            opponent=theirs,
        )
    return ngettext(
        "To win, {count} of {names} must beat the best of {opponents}.",
        "To win, {count} of {names} must beat the best of {opponents}.",
        needed,
        names=ours,
        opponents=theirs,
    )


def series_label(first: int, lead: int) -> str:
    if lead:
        # Translators: a series that ends when one is so many wins ahead. For a narrow button.
        return ngettext("Lead by {count}", "Lead by {count}", lead)
    if first:
        # Translators: a series of up to so many contests. For a narrow button.
        return ngettext("Best of {count}", "Best of {count}", 2 * first - 1)
    # Translators: a single contest, and no series. For a narrow button.
    return _("One roll")
