"""Lasting modifiers, such as a wound. They leave the table with their contestant, and come back with that name."""

from collections import Counter
from collections.abc import Sequence

from pyapp.core.bonus import Modifier, spell_modifiers
from pyapp.formats.values import Fields, bonus
from pyapp.table.value import Away, Contestant, Table, table_of
from pyapp.text.refusal import Refusal
from pyapp.text.words import same_name


def modifiers_of(one: Contestant) -> tuple[Modifier, ...] | None:
    """None while the bonus cannot be read."""
    try:
        return bonus(one.get("bonus"), "", "").modifiers
    except Refusal:
        return None


def lasting_of(one: Contestant) -> tuple[Modifier, ...]:
    """One that has been taken off the card stays in `lasting`, so that Undo brings it back as it was."""
    on_the_card = modifiers_of(one) if one.lasting else ()
    if on_the_card is None:
        return one.lasting
    return tuple((Counter(one.lasting) & Counter(on_the_card)).elements())


def without_lasting(one: Contestant) -> Contestant:
    if not one.lasting:
        return one
    others = Counter(modifiers_of(one) or ()) - Counter(one.lasting)
    return one._replace(lasting=()).changed(bonus=spell_modifiers(others.elements()))


def by_name(table: Table) -> dict[str, Away]:
    """Everyone who has any, seated or not, under `same_name`."""
    seated = [Away(one.known_as, lasting_of(one)) for one in table.contestants]
    return {same_name(one.name): one for one in (*reversed(table.away), *seated) if one.name and one.lasting}


def carried(before: Table, after: Table) -> Table:
    """Those who have left take theirs along, and those who have come bring theirs. Namesakes do so in turn."""
    if not (before.away or any(one.lasting for one in before.contestants)):
        return after._replace(away=()) if after.away else after
    staying = {(one.id, one.lasting) for one in after.contestants}
    left = [Away(one.known_as, lasting_of(one)) for one in before.contestants if (one.id, one.lasting) not in staying]
    away = [*(one for one in left if one.name and one.lasting), *before.away]
    were_here = {(one.id, one.known_as, one.lasting) for one in before.contestants}
    cast = []
    for one in after.contestants:
        theirs = next((other for other in away if same_name(other.name) == same_name(one.known_as)), None)
        if theirs and (one.id, one.known_as, one.lasting) not in were_here:
            away.remove(theirs)
            one = _bringing(one, theirs.lasting)
        cast.append(one)
    return after._replace(contestants=tuple(cast), away=tuple(away))


def _bringing(one: Contestant, lasting: Sequence[Modifier]) -> Contestant:
    """The card may be from a link or an earlier table. What it has is not added twice, and an older wound gives way."""
    labels = {modifier.label for modifier in lasting if modifier.label}
    on_the_card, typed = modifiers_of(one), one.get("bonus")
    kept = [modifier for modifier in on_the_card or () if modifier in lasting or modifier.label not in labels]
    if on_the_card and len(kept) < len(on_the_card):
        typed = spell_modifiers(kept)
    one = one._replace(lasting=tuple((Counter(lasting_of(one)) | Counter(lasting)).elements()))
    return one.changed(bonus=with_more(typed, [*(Counter(lasting) - Counter(kept)).elements()]))


def fields_to_keep(table: Table) -> dict[str, str]:
    """The set-up, to save for later. Lasting modifiers are their contestants', and may be gone by then."""
    return table._replace(contestants=tuple(map(without_lasting, table.contestants))).fields


def record_of(table: Table) -> dict[str, str]:
    """For a stored contest: which of its modifiers were lasting ones."""
    return {
        f"lasted{seat}": spell_modifiers(theirs)
        for seat, one in enumerate(table.contestants, 1)
        if (theirs := lasting_of(one))
    }


def without_recorded(setup: Fields, stored: Fields) -> dict[str, str]:
    """A stored contest's set-up, to play again."""
    table = table_of(setup)
    cast = (
        without_lasting(one._replace(lasting=modifiers_of(one.changed(bonus=stored.get(f"lasted{seat}", ""))) or ()))
        for seat, one in enumerate(table.contestants, 1)
    )
    return table._replace(contestants=tuple(cast)).fields


def with_more(typed: str, modifiers: Sequence[Modifier]) -> str:
    return typed.strip() + spell_modifiers(modifiers)


def renamed(table: Table, was: str, now: str) -> Table:
    away = (one._replace(name=now) if same_name(one.name) == same_name(was) else one for one in table.away)
    return table._replace(away=tuple(away))
