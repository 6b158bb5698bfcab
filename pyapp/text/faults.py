"""Each kind of fault in words."""

from collections.abc import Callable

from pyapp.core.dice import MAX_POOL, MAX_SIDES, Die
from pyapp.core.faults import Fault
from pyapp.core.notation import MAX_GROUP_SIDES, MAX_LENGTH, MAX_NUMBER
from pyapp.text.refusal import Refusal
from pyapp.text.words import alternatives, minus, quoted


def _a(die: Die) -> str:
    return "Fate die" if die.kind == "dF" else die.kind


def _range(numbers: range | tuple[int, int]) -> str:
    return f"{minus(numbers[0])} to {minus(numbers[-1])}"


def _left_over(faces: list[int]) -> str:
    more, them = (f" and {len(faces) - 1} more", "them") if len(faces) > 1 else ("", "it")
    return f"Left over: {minus(faces[0])}{more}. The contest ends without {them}."


_TRY_AGAIN = "Roll again, use fewer dice, or settle ties in another way."

# Each takes its fault's facts.
_OF_CONTESTS: dict[str, Callable[..., str]] = {
    "no-such-face": lambda face, die: f"A {_a(die)} has no {minus(face)}: it shows {_range(die.faces)}.",
    "other-units": lambda face, units: f"These tens dice share one units die, so {face} must end in {units}.",
    "no-such-total": lambda total, span: (
        f"These dice cannot make {minus(total)}: "
        + (f"they make {_range(span)}." if span[1] - span[0] < 10_000 else f"the least is {minus(span[0])}.")
    ),
    "total-for-a-die": lambda total, die: (
        f"A total of {minus(total)} will not do here. Enter what each {_a(die)} shows."
    ),
    "left-over": _left_over,
    "too-many-faces": lambda limit: f"A contest can have up to {limit:,} dice in all, and that is more.",
    "too-many-rolled": lambda limit: f"This is not settled after {limit:,} dice, which is the limit. {_TRY_AGAIN}",
    "too-many-ties": lambda limit: f"This is still tied after {limit:,} rolls, which is the limit. {_TRY_AGAIN}",
    "pool-too-big": lambda dice: f"That is a pool of {dice} dice; the limit is {MAX_POOL}.",
    "no-such-score": lambda score, scores: (
        f"The trait die must be {alternatives([f'd{one}' for one in scores])}, not {minus(score)}."
    ),
    "no-bonus-dice": lambda: "Under this rule a bonus must be a number, not dice.",
    "no-fixed-number": lambda: "This rule has no fixed numbers: everyone must roll.",
    "fixed-with-dice": lambda: "A fixed number rolls nothing, so its bonus cannot be dice.",
    "nobody-rolls": lambda: "Everyone is a fixed number. At least one must roll.",
    "empty-side": lambda side: f"Each side needs someone, and nobody is {'acting' if side == 'a' else 'opposing'}.",
    "two-kinds-of-series": lambda: "A series ends at a number of wins (first) or at a lead (lead), not both.",
    "label-too-long": lambda label, limit: (
        f"The label {quoted(label)} has {len(label)} characters; the limit is {limit}."
    ),
    "modifiers-too-long": lambda limit: f"Modifiers can have up to {limit} characters in all, with their labels.",
    "crowded-series": lambda: "A series is for two contestants or two sides.",
}

# Each is a template for the part at fault and the facts.
_OF_NOTATION = {
    "notation-too-long": f"That is {{length:,}} characters of dice; the limit is {MAX_LENGTH}.",
    "too-many-dice": f"That makes more than {MAX_POOL} dice, which is the limit.",
    "number-too-big": f"The numbers must come to −{MAX_NUMBER} to {MAX_NUMBER}, and {{whole}} does not.",
    "no-dice": "{part} rolls no dice.",
    "odd-sides": f"A die has 2 to {MAX_SIDES} sides, so there is no {{part}}.",
    "unfinished": "{whole} is not finished: dice or a number must come next.",
    "unread": "Tussle cannot read {part} in {whole}. Write whole numbers or dice, as in 2d6+1.",
    "fraction": "{whole} is not a whole number.",
    "multiplying": "Dice and numbers can be added or subtracted, but {part} would multiply or divide.",
    "joined-dice": "{part} could add a die or drop some.",
    "said-twice": "{part} says again what these dice already do.",
    "nested-group": "One group cannot be inside another.",
    "open-group": "The “{{” is never closed.",
    "group-keeps-nothing": "Say which of the group to keep: “kh” for the highest, “kl” for the lowest.",
    "group-too-big": f"To keep several, a group’s dice can have {MAX_GROUP_SIDES} sides in all, not {{sides}}.",
    "keeps-too-many": "{part} keeps more than the {among} rolled.",
    "keeps-nothing": "{part} leaves nothing of the {among} rolled.",
    "exploding-fate": "Fate dice do not explode.",
    "exploding-keep": "Dice tools disagree on {part} with keeping. “!!” adds each die’s explosions before any is kept.",
    "unclear-comparison": "Dice tools disagree on whether {part} takes in that number itself.",
    "unclear-reroll": "Dice tools disagree on what {part} rerolls. “ro<=2” rerolls a 1 or a 2, once.",
    "unclear-explosion": "Dice tools disagree on {part}. “!” makes a die explode on its highest face.",
    "unclear-count": "{part} does not say what to count. “cs>=5” counts the dice that show 5 or more.",
    "criticals": "In Roll20 {part} only marks criticals, and the dice are added. In Foundry it counts successes.",
    "explodes-from": "{part} could explode on the top face and count, or explode on all those faces and add.",
    "group-of-one": "{part} could be the sum of all its dice, or keep a single die.",
    "keeps-single-dice": "A group keeps whole rolls, and {part} has only one. In Roll20 it would keep single dice.",
    "sets": "{part} could be a number to add, or ask for that many sets. Tussle rolls one set for each contestant.",
    "digit-dice": "{part} could have 66 sides, or be two d6 read as digits, which Tussle cannot roll.",
    "unclear-k": "{part} could be Czech dice, or roll so many and keep some.",
    "nothing-to-cancel": "{part} takes a success away for each 1, so it needs higher faces to count, as in “cs>=6f1”.",
    "other-failures": "Dice tools disagree on {part}. Only 1s can take a success away, with “f1”.",
    "rerolls-all": "{part} must reroll some faces of the die, but not all.",
    "counts-nothing": "{part} counts from a face that the die does not have.",
}


def what_is_wrong(fault: Fault) -> str:
    facts = fault.facts
    if fault.kind in _OF_CONTESTS:
        return _OF_CONTESTS[fault.kind](**facts)
    text = facts["text"]
    part = text[facts["start"] : facts["stop"]].strip()
    said = _OF_NOTATION[fault.kind].format(part=quoted(part), whole=quoted(text), length=len(text), **facts)
    return said.replace(f" in {quoted(text)}", "", part == text) if text else "Enter some dice, such as 2d6."


def refusal_for(fault: Fault, field: str = "") -> Refusal:
    """`field` is for a fault in notation, which does not know where it was typed."""
    fixes = [f"“{fix}”" for fix in fault.facts.get("fixes", ())]
    return Refusal(what_is_wrong(fault) + (f" Try {alternatives(fixes)}." if fixes else ""), fault.key or field)
