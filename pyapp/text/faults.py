"""Each kind of fault in words."""

from collections.abc import Callable, Sequence

from pyapp.core.dice.die import MAX_POOL, MAX_SIDES, Die
from pyapp.core.dice.notation import MAX_GROUP_SIDES, MAX_LENGTH, MAX_NUMBER
from pyapp.core.faults import Fault
from pyapp.locales import _, ngettext
from pyapp.text.refusal import Refusal
from pyapp.text.words import alternatives, minus, quoted


def _no_such_face(face: int, die: Die) -> str:
    numbers = {"face": minus(face), "least": minus(die.faces[0]), "most": minus(die.faces[-1])}
    if die.kind == "dF":
        return _("A Fate die has no {face}: it shows {least} to {most}.", **numbers)
    # Translators: as in “A d6 has no 7: it shows 1 to 6.”
    return _("A {die} has no {face}: it shows {least} to {most}.", die=die.kind, **numbers)


def _no_such_total(total: int, span: tuple[int, int]) -> str:
    numbers = {"total": minus(total), "least": minus(span[0]), "most": minus(span[1])}
    if span[1] - span[0] < 10_000:
        return _("These dice cannot make {total}: they make {least} to {most}.", **numbers)
    return _("These dice cannot make {total}: the least is {least}.", **numbers)


def _total_for_a_die(total: int, die: Die) -> str:
    if die.kind == "dF":
        return _("A total of {total} will not do here. Enter what each Fate die shows.", total=minus(total))
    # Translators: {die} is a kind of die, such as “d6”.
    return _("A total of {total} will not do here. Enter what each {die} shows.", total=minus(total), die=die.kind)


def _left_over(faces: list[int]) -> str:
    if len(faces) == 1:
        # Translators: one die too many was entered, and {face} is the number on it.
        return _("Left over: {face}. The contest ends without it.", face=minus(faces[0]))
    # Translators: too many dice were entered, and {face} is the number on the first of them.
    return ngettext(
        "Left over: {face} and {count} more. The contest ends without them.",
        "Left over: {face} and {count} more. The contest ends without them.",
        len(faces) - 1,
        face=minus(faces[0]),
    )


def _too_many_rolled(limit: int) -> str:
    said = ngettext(
        "This is not settled after {count} die, which is the limit.",
        "This is not settled after {count} dice, which is the limit.",
        limit,
    )
    return f"{said} {_TRY_AGAIN}"


def _too_many_ties(limit: int) -> str:
    said = ngettext(
        "This is still tied after {count} roll, which is the limit.",
        "This is still tied after {count} rolls, which is the limit.",
        limit,
    )
    return f"{said} {_TRY_AGAIN}"


def _no_such_score(score: int, scores: Sequence[int]) -> str:
    dice = alternatives([f"d{one}" for one in scores])
    # Translators: {dice} is a list, such as “d4, d6 or d8”, and {score} is the number that was typed.
    return _("The trait die must be {dice}, not {score}.", dice=dice, score=minus(score))


def _empty_side(side: str) -> str:
    if side == "a":
        return _("Each side needs someone, and nobody is acting.")
    return _("Each side needs someone, and nobody is opposing.")


_TRY_AGAIN = _("Roll again, use fewer dice, or settle ties in another way.")

# Each takes its fault's facts.
_OF_CONTESTS: dict[str, Callable[..., str]] = {
    "no-such-face": _no_such_face,
    # Translators: of a d100 rolled as two dice, one for the tens and one for the units.
    "other-units": lambda face, units: _(
        "These tens dice share one units die, so {face} must end in {units}.", face=face, units=units
    ),
    "no-such-total": _no_such_total,
    "total-for-a-die": _total_for_a_die,
    "left-over": _left_over,
    "too-many-faces": lambda limit: ngettext(
        "A contest can have up to {count} die in all, and that is more.",
        "A contest can have up to {count} dice in all, and that is more.",
        limit,
    ),
    "too-many-rolled": _too_many_rolled,
    "too-many-ties": _too_many_ties,
    "pool-too-big": lambda dice: ngettext(
        "That is a pool of {count} die; the limit is {limit}.",
        "That is a pool of {count} dice; the limit is {limit}.",
        dice,
        limit=MAX_POOL,
    ),
    "no-such-score": _no_such_score,
    "no-bonus-dice": lambda: _("Under this rule a bonus must be a number, not dice."),
    "no-fixed-number": lambda: _("This rule has no fixed numbers: everyone must roll."),
    "fixed-with-dice": lambda: _("A fixed number rolls nothing, so its bonus cannot be dice."),
    "nobody-rolls": lambda: _("Everyone is a fixed number. At least one must roll."),
    "empty-side": _empty_side,
    # Translators: the words in brackets are keys of a link, and stay in English.
    "two-kinds-of-series": lambda: _("A series ends at a number of wins (first) or at a lead (lead), not both."),
    "label-too-long": lambda label, limit: ngettext(
        "The label {label} has {count} character; the limit is {limit}.",
        "The label {label} has {count} characters; the limit is {limit}.",
        len(label),
        label=quoted(label),
        limit=limit,
    ),
    "modifiers-too-long": lambda limit: ngettext(
        "Modifiers can have up to {count} character in all, with their labels.",
        "Modifiers can have up to {count} characters in all, with their labels.",
        limit,
    ),
    "crowded-series": lambda: _("A series is for two contestants or two sides."),
}

# Each is a template for the {part} at fault and the {whole} of what was typed. `_of_notation` has those that need more.
_OF_NOTATION = {
    # Translators: {part}, here and in the messages like it, is a piece of typed dice in quotation marks: “0d6”.
    "no-dice": _("{part} rolls no dice."),
    # Translators: {whole} is what was typed, in quotation marks: “2d6+”.
    "unfinished": _("{whole} is not finished: dice or a number must come next."),
    "fraction": _("{whole} is not a whole number."),
    "multiplying": _("Dice and numbers can be added or subtracted, but {part} would multiply or divide."),
    # Translators: it is unclear which of the two was meant.
    "joined-dice": _("{part} could add a die or drop some."),
    "said-twice": _("{part} says again what these dice already do."),
    "nested-group": _("One group cannot be inside another."),
    "group-keeps-nothing": _("Say which of the group to keep: “kh” for the highest, “kl” for the lowest."),
    "exploding-fate": _("Fate dice do not explode."),
    # Translators: “keeping” is counting only the best or worst dice. Dice codes such as “!!” stay as they are.
    "exploding-keep": _(
        "Dice tools disagree on {part} with keeping. “!!” adds each die’s explosions before any is kept."
    ),
    # Translators: whether “>5” means “5 or more”.
    "unclear-comparison": _("Dice tools disagree on whether {part} takes in that number itself."),
    "unclear-reroll": _("Dice tools disagree on what {part} rerolls. “ro<=2” rerolls a 1 or a 2, once."),
    "unclear-explosion": _("Dice tools disagree on {part}. “!” makes a die explode on its highest face."),
    "unclear-count": _("{part} does not say what to count. “cs>=5” counts the dice that show 5 or more."),
    "criticals": _("In Roll20 {part} only marks criticals, and the dice are added. In Foundry it counts successes."),
    "explodes-from": _("{part} could explode on the top face and count, or explode on all those faces and add."),
    "group-of-one": _("{part} could be the sum of all its dice, or keep a single die."),
    "keeps-single-dice": _("A group keeps whole rolls, and {part} has only one. In Roll20 it would keep single dice."),
    "sets": _("{part} could be a number to add, or ask for that many sets. Tussle rolls one set for each contestant."),
    "digit-dice": _("{part} could have 66 sides, or be two d6 read as digits, which Tussle cannot roll."),
    # Translators: Czech writes “2k6” for 2d6; elsewhere “k” means “keep”.
    "unclear-k": _("{part} could be Czech dice, or roll so many and keep some."),
    "nothing-to-cancel": _(
        "{part} takes a success away for each 1, so it needs higher faces to count, as in “cs>=6f1”."
    ),
    "other-failures": _("Dice tools disagree on {part}. Only 1s can take a success away, with “f1”."),
    "rerolls-all": _("{part} must reroll some faces of the die, but not all."),
    "counts-nothing": _("{part} counts from a face that the die does not have."),
}


def _of_notation(fault: Fault) -> str:
    facts = fault.facts
    text = facts["text"]
    if not text:
        return _("Enter some dice, such as 2d6.")
    at_fault = text[facts["start"] : facts["stop"]].strip()
    part, whole = quoted(at_fault), quoted(text)
    match fault.kind:
        case "notation-too-long":
            return ngettext(
                "That is {count} character of dice; the limit is {limit}.",
                "That is {count} characters of dice; the limit is {limit}.",
                len(text),
                limit=MAX_LENGTH,
            )
        case "too-many-dice":
            return ngettext(
                "That makes more than {count} die, which is the limit.",
                "That makes more than {count} dice, which is the limit.",
                MAX_POOL,
            )
        case "number-too-big":
            return _(
                "The numbers must come to −{limit} to {limit}, and {whole} does not.", limit=MAX_NUMBER, whole=whole
            )
        case "odd-sides":
            return _("A die has 2 to {limit} sides, so there is no {part}.", limit=MAX_SIDES, part=part)
        case "unread" if at_fault == text:
            return _("Tussle cannot read {part}. Write whole numbers or dice, as in 2d6+1.", part=part)
        case "unread":
            return _(
                "Tussle cannot read {part} in {whole}. Write whole numbers or dice, as in 2d6+1.",
                part=part,
                whole=whole,
            )
        case "open-group":
            return _("The {brace} is never closed.", brace=quoted("{"))
        case "group-too-big":
            return _(
                "To keep several, a group’s dice can have {limit} sides in all, not {sides}.",
                limit=MAX_GROUP_SIDES,
                sides=facts["sides"],
            )
        case "keeps-too-many":
            # Translators: {count} dice are rolled, and {part} is a piece of typed dice, such as “kh3”.
            return ngettext(
                "{part} keeps more than the {count} rolled.",
                "{part} keeps more than the {count} rolled.",
                facts["among"],
                part=part,
            )
        case "keeps-nothing":
            # Translators: {count} dice are rolled, and {part} is a piece of typed dice, such as “dl3”.
            return ngettext(
                "{part} leaves nothing of the {count} rolled.",
                "{part} leaves nothing of the {count} rolled.",
                facts["among"],
                part=part,
            )
    return _OF_NOTATION[fault.kind].format(part=part, whole=whole)


def what_is_wrong(fault: Fault) -> str:
    return _OF_CONTESTS[fault.kind](**fault.facts) if fault.kind in _OF_CONTESTS else _of_notation(fault)


def refusal_for(fault: Fault, field: str = "") -> Refusal:
    """`field` is for a fault in notation, which does not know where it was typed."""
    said = what_is_wrong(fault)
    if fixes := [_("“{text}”", text=fix) for fix in fault.facts.get("fixes", ())]:  # whole, where `quoted` would cut
        # Translators: {fixes} is one or more ways to write the dice: “2d6+1” or “2d6dl1”.
        advice = _("Try {fixes}.", fixes=alternatives(fixes))
        said = f"{said} {advice}"
    return Refusal(said, fault.key or field)
