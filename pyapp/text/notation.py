"""Notation read back in words."""

from pyapp.core.dice.die import FATE
from pyapp.core.dice.hands import Roll
from pyapp.core.dice.notation import Group, Notation
from pyapp.locales import _, ngettext, pgettext
from pyapp.text.words import listed, minus

_NUMBERS = {
    0: pgettext("how many dice", "no"),
    # Translators: these fill {count} in “{count} Fate dice” and “keep the best {count}”. Digits will do.
    1: pgettext("how many dice", "one"),
    2: pgettext("how many dice", "two"),
    3: pgettext("how many dice", "three"),
    4: pgettext("how many dice", "four"),
    5: pgettext("how many dice", "five"),
    6: pgettext("how many dice", "six"),
    7: pgettext("how many dice", "seven"),
    8: pgettext("how many dice", "eight"),
    9: pgettext("how many dice", "nine"),
    10: pgettext("how many dice", "ten"),
    11: pgettext("how many dice", "eleven"),
    12: pgettext("how many dice", "twelve"),
}


def in_words(notation: Notation) -> str:
    """ "four d6, keep the best three"."""
    parts = [(sign, _group(term) if isinstance(term, Group) else _roll(term)) for sign, term in notation.terms]
    if not parts:
        return minus(notation.number)
    if notation.number:
        parts.append((notation.number, str(abs(notation.number))))
    if _has_commas(notation):
        # Translators: sums of dice, as in “two d20, keep the worst; plus 5”.
        added, taken = _("{first}; plus {second}"), _("{first}; minus {second}")
    else:
        # Translators: sums of dice, as in “two d6 plus one d8”.
        added, taken = _("{first} plus {second}"), _("{first} minus {second}")
    (sign, said), *others = parts
    if sign < 0:
        said = _("minus {dice}", dice=said)
    for sign, words in others:
        said = (added if sign > 0 else taken).format(first=said, second=words)
    return said


def _has_commas(notation: Notation) -> bool:
    return any(
        len(term.members) > 2 or any(map(_has_commas, term.members)) if isinstance(term, Group) else _steps(term)
        for _sign, term in notation.terms
    )


def _has_a_plus(notation: Notation) -> bool:
    if notation.terms and notation.number > 0:
        return True
    inner = (member for _sign, term in notation.terms if isinstance(term, Group) for member in term.members)
    return any(sign > 0 for sign, _term in notation.terms[1:]) or any(map(_has_a_plus, inner))


def _number(number: int) -> str:
    return _NUMBERS.get(number, str(number))


def _roll(roll: Roll) -> str:
    count = _number(roll.dice)
    if roll.die == FATE:
        dice = ngettext("{count} Fate die", "{count} Fate dice", roll.dice, count=count)
    elif roll.die.kind == "d66":
        dice = ngettext("{count} 66-sided die", "{count} 66-sided dice", roll.dice, count=count)
    else:
        # Translators: as in “four d6”.
        dice = ngettext("{count} {die}", "{count} {die}", roll.dice, count=count, die=roll.die.kind)
    return ", ".join([dice, *_steps(roll)])


def _steps(roll: Roll) -> list[str]:
    """What is done with the dice, each as a clause that stands by itself."""
    top, said = roll.die.faces[-1], []
    if roll.reroll == 1:
        # Translators: this and the next clauses follow dice and a comma: “two d6, reroll 1s once”.
        said.append(_("reroll 1s once"))
    elif roll.reroll is not None:
        said.append(_("reroll {face} or less once", face=roll.reroll))
    if roll.explode == "!" and roll.counted:
        said.append(_("each {face} brings one more die", face=top))
    elif roll.explode:
        said.append(_("each {face} rolls again and adds", face=top))
    if roll.keep:
        said.append(_keeping(roll.keep, lowest=roll.lowest))
    if roll.at_least == top and roll.explode != "!!":
        # Translators: count the dice that show this number, as in “count the 6s”.
        said.append(_("count the {face}s", face=top))
    elif roll.at_least is not None:
        said.append(_("count those of {face} or more", face=roll.at_least))
    if roll.at_most == 1 == roll.die.faces[0]:
        said.append(_("count the {face}s", face=1))
    elif roll.at_most is not None:
        said.append(_("count those of {face} or less", face=roll.at_most))
    if roll.ones_cancel:
        said.append(_("take one away for each 1"))
    return said


def _keeping(keep: int, *, lowest: bool) -> str:
    if keep == 1:
        # Translators: one die of several.
        return _("keep the worst") if lowest else _("keep the best")
    if lowest:
        # Translators: so many dice of several.
        return ngettext("keep the worst {count}", "keep the worst {count}", keep, count=_number(keep))
    return ngettext("keep the best {count}", "keep the best {count}", keep, count=_number(keep))


def _group(group: Group) -> str:
    if len(group.members) == 1:
        return f"({in_words(group.members[0])})"
    rolls = listed(
        [f"({in_words(one)})" if _has_commas(one) or _has_a_plus(one) else in_words(one) for one in group.members]
    )
    if group.keep > 1:
        blanks = {"count": _number(group.keep), "rolls": rolls}
        if group.lowest:
            # Translators: here and below, {rolls} is a list, such as “one d8, one d6 and one d4”.
            return ngettext("the worst {count} of {rolls}", "the worst {count} of {rolls}", group.keep, **blanks)
        return ngettext("the best {count} of {rolls}", "the best {count} of {rolls}", group.keep, **blanks)
    if len(group.members) == 2:
        return _("the worse of {rolls}", rolls=rolls) if group.lowest else _("the better of {rolls}", rolls=rolls)
    return _("the worst of {rolls}", rolls=rolls) if group.lowest else _("the best of {rolls}", rolls=rolls)
