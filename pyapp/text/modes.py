"""How a table is set to play, beyond its rule."""

from pyapp.core.setup import Setup
from pyapp.core.ties import ACTOR
from pyapp.text.names import for_sentences, names
from pyapp.text.words import listed


def how_it_is_played(setup: Setup) -> list[str]:
    """Nothing for a plain duel."""
    who, said = for_sentences(names(setup)), []
    if setup.mode == "sides" and setup.on_side("a") and setup.on_side("b"):
        acting, opposing = ([who[seat] for seat in setup.on_side(side)] for side in "ab")
        enough = acting[0] if len(acting) == 1 else f"{setup.needed} of {listed(acting)}"
        best = opposing[0] if len(opposing) == 1 else f"the best of {listed(opposing)}"
        said.append(f"To win, {enough} must beat {best}.")
    elif setup.mode == "each" and len(who) > 2:
        said.append(f"{who[ACTOR]} rolls once, and that roll meets each of the others in a contest of its own.")
    elif len(who) > 2:
        said.append("Everyone rolls, and only the best wins.")
    for seat in setup.seats:
        if fixed := setup.at(seat).fixed:
            said.append(
                f"{who[seat]} rolls nothing. A roll that equals the number {'wins' if fixed == 'meet' else 'loses'}."
            )
    if setup.first:
        said.append(f"The series goes to the first with {setup.first} wins. Draws do not count.")
    if setup.lead:
        said.append(f"The series goes to the first who is {setup.lead} wins ahead. Draws do not count.")
    return said


def series_label(first: int, lead: int) -> str:
    return f"Lead by {lead}" if lead else f"Best of {2 * first - 1}" if first else "One roll"
