"""A field for dice notation: read back in words, with any mistake pointed at, over a keypad for its symbols."""

from collections.abc import Callable, Sequence
from functools import cache

from pyapp.core.faults import Fault
from pyapp.core.hands import ENDLESS
from pyapp.core.notation import Notation, parse
from pyapp.text.faults import what_is_wrong
from pyapp.text.notation import in_words
from pyapp.text.words import minus
from pyapp.ui.rules.keys import CLEAR, DELETE, DICE_KEYS
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content, Html, button, html, joined, unseen

type Handler = Callable[[App, str], object]

_COMMON = ("2d6", "2d20kh1", "4d6kh3", "3d6!", "6d6cs>=5", "{1d8!,1d6!}kh1")
_SYMBOLS = (*DICE_KEYS, "d", "{", ",", "}", *"12345+67890-")
_SPOKEN = {
    "d": "Other die",
    "{": "Start a group",
    ",": "Next in the group",
    "}": "End the group",
    "+": "Plus",
    "-": "Minus",
}
_WORDS = {
    "kh": "Keep best",
    "kl": "Keep worst",
    "!": "Explode",
    "ro<=": "Reroll low",
    "cs>=": "Count hits",
    "cs<=": "Count low",
    "f1": "1s cancel",
    CLEAR: "Clear",
}
_AFTER = {
    "ro<=": "Now the highest face to reroll.",
    ">=": "Now the lowest face that is a hit.",
    "cs<=": "Now the highest face that is a hit.",
    "+d": "Now how many sides.",
}


def dice_field(name: str, text: str, press: Handler, replace: Handler, at_hand: Sequence[str] = ()) -> Html:
    """`press` is given a key, and `replace` a whole text. While it is blank, the dice `at_hand` are offered first."""
    template = (
        '<div class="row dice-text" data-repeats><label class="field"><span class="unseen">Dice</span>'
        '<input name="{}" value="{}" placeholder="2d6+1" autocapitalize="off" autocorrect="off" spellcheck="false"'
        ' aria-describedby="read-back"></label>{}</div>'
        '<div class="read-back" id="read-back" aria-live="polite">{}</div><div class="keypad" data-repeats>{}</div>'
    )
    return html(
        template,
        name,
        text,
        button(_symbol("⌫", "Delete the last"), press, DELETE),
        _read_back(text, replace) if text.strip() else _offers(at_hand, replace),
        _keys(press),
    )


@cache
def _keys(press: Handler) -> Html:
    symbols = [
        button(_symbol(key.replace("-", "−"), _SPOKEN.get(key, "")), press, key, look=_look(key)) for key in _SYMBOLS
    ]
    return joined([symbols, [button(label, press, key, look="word") for key, label in _WORDS.items()]])


def _offers(at_hand: Sequence[str], replace: Handler) -> Html:
    offered = [*dict.fromkeys((*at_hand, *_COMMON))][: len(_COMMON)]
    return html(
        '<div class="offered">{}</div>', [button(html("<code>{}</code>", one), replace, one) for one in offered]
    )


def _look(key: str) -> str:
    return "die-key" if key in DICE_KEYS else ""


def _symbol(symbol: str, spoken: str) -> Content:
    return [html('<span aria-hidden="true">{}</span>', symbol), unseen(spoken)] if spoken else symbol


def _read_back(text: str, replace: Handler) -> Content:
    try:
        notation = parse(text)
    except Fault as fault:
        return _mistake(fault, replace)
    words = in_words(notation)
    return html("<p>{}{}. <small>{}</small></p>", words[0].upper(), words[1:], _range(notation))


def _range(notation: Notation) -> str:
    low, high = notation.span()
    if low == high or low == -ENDLESS:
        return ""
    return f"From {minus(low)}, with no limit." if high == ENDLESS else f"From {minus(low)} to {minus(high)}."


def _mistake(fault: Fault, replace: Handler) -> Content:
    text, start, stop = (fault.facts[fact] for fact in ("text", "start", "stop"))
    if stop == len(text) and (to_come := _to_come(text, fault)):
        return html('<p class="hint">{}</p>', to_come)
    pointed = html("<code>{}<mark>{}</mark>{}</code> ", text[:start][-20:], text[start:stop][:20], text[stop:][:20])
    fixes = [button(["Use ", html("<code>{}</code>", fix)], replace, fix) for fix in fault.facts["fixes"]]
    return html(
        '<p class="mistake" data-testid="error">{}{}</p><div class="offered">{}</div>',
        pointed,
        what_is_wrong(fault),
        fixes,
    )


def _to_come(text: str, fault: Fault) -> str:
    """Half-typed dice are no mistake yet."""
    if fault.kind == "open-group":
        return "Put a comma between the rolls, and end the group with }."
    if fault.kind == "unfinished":
        return "Now more dice, or a number."
    return next((words for ending, words in _AFTER.items() if f"+{text}".endswith(ending)), "")
