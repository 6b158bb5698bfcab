"""A field for dice notation: read back in words, with any mistake pointed at, over a keypad for its symbols."""

from collections.abc import Callable, Sequence
from functools import cache

from pyapp.core.dice.hands import ENDLESS
from pyapp.core.dice.notation import Notation
from pyapp.core.dice.parser import parse
from pyapp.core.faults import Fault
from pyapp.locales import _, pgettext
from pyapp.text.faults import what_is_wrong
from pyapp.text.notation import in_words
from pyapp.text.words import minus
from pyapp.ui.rules.keys import CLEAR, DELETE, DICE_KEYS
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content, Html, button, html, joined, labelled, sentence

type Handler = Callable[[App, str], object]

_COMMON = ("2d6", "2d20kh1", "4d6kh3", "3d6!", "6d6cs>=5", "{1d8!,1d6!}kh1")
_SYMBOLS = (*DICE_KEYS, "d", "{", ",", "}", *"12345+67890-")
_SPOKEN = {
    "d": _("Other die"),
    "{": _("Start a group"),
    ",": _("Next in the group"),
    "}": _("End the group"),
    "+": _("Plus"),
    "-": _("Minus"),
}
_WORDS = {
    # Translators: this and the next seven are keys of a keypad for dice. Each is two short words at most.
    "kh": _("Keep best"),
    "kl": _("Keep worst"),
    # Translators: a die that shows its highest face is rolled again.
    "!": _("Explode"),
    "ro<=": _("Reroll low"),
    "cs>=": _("Count hits"),
    # Translators: count the dice at or under a number.
    "cs<=": _("Count low"),
    # Translators: each 1 that is rolled takes a hit away.
    "f1": _("1s cancel"),
    CLEAR: pgettext("empty the field", "Clear"),
}
_AFTER = {
    "ro<=": _("Now the highest face to reroll."),
    ">=": _("Now the lowest face that is a hit."),
    "cs<=": _("Now the highest face that is a hit."),
    "+d": _("Now how many sides."),
}


def dice_field(name: str, text: str, press: Handler, replace: Handler, at_hand: Sequence[str] = ()) -> Html:
    """`press` is given a key, and `replace` a whole text. While it is blank, the dice `at_hand` are offered first."""
    template = (
        '<div class="row dice-text" data-repeats><label class="field"><span class="unseen">{}</span>'
        '<input name="{}" value="{}" placeholder="2d6+1" autocapitalize="off" autocorrect="off" spellcheck="false"'
        ' aria-describedby="read-back"></label>{}</div>'
        '<div class="read-back" id="read-back" aria-live="polite">{}</div><div class="keypad" data-repeats>{}</div>'
    )
    return html(
        template,
        _("Dice"),
        name,
        text,
        # Translators: the backspace key.
        button(_symbol("⌫", _("Delete the last")), press, DELETE),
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
    return labelled(symbol, spoken) if spoken else symbol


def _read_back(text: str, replace: Handler) -> Content:
    try:
        notation = parse(text)
    except Fault as fault:
        return _mistake(fault, replace)
    # Translators: {dice} is such as “four d6, keep the best three”. You may write “Roll: {dice}.”
    said = _("Roll {dice}.", dice=in_words(notation))
    return html("<p>{} <small>{}</small></p>", said, _range(notation))


def _range(notation: Notation) -> str:
    low, high = notation.span()
    if low == high or low == -ENDLESS:
        return ""
    if high == ENDLESS:
        # Translators: the results that the dice can give.
        return _("From {lowest}, with no limit.", lowest=minus(low))
    # Translators: the results that the dice can give.
    return _("From {lowest} to {highest}.", lowest=minus(low), highest=minus(high))


def _mistake(fault: Fault, replace: Handler) -> Content:
    text, start, stop = (fault.facts[fact] for fact in ("text", "start", "stop"))
    if stop == len(text) and (to_come := _to_come(text, fault)):
        return html('<p class="hint">{}</p>', to_come)
    pointed = html("<code>{}<mark>{}</mark>{}</code> ", text[:start][-20:], text[start:stop][:20], text[stop:][:20])
    fixes = [
        button(sentence(_("Use {dice}"), dice=html("<code>{}</code>", fix)), replace, fix)
        for fix in fault.facts["fixes"]
    ]
    return html(
        '<p class="mistake" data-testid="error">{}{}</p><div class="offered">{}</div>',
        pointed,
        what_is_wrong(fault),
        fixes,
    )


def _to_come(text: str, fault: Fault) -> str:
    """Half-typed dice are no mistake yet."""
    if fault.kind == "open-group":
        return _("Put a comma between the rolls, and end the group with {bracket}.", bracket="}")
    if fault.kind == "unfinished":
        return _("Now more dice, or a number.")
    return next((words for ending, words in _AFTER.items() if f"+{text}".endswith(ending)), "")
