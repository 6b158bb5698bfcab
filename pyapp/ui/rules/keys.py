"""What each key of the dice keypad does to the text. Keys add at the end, and put in what a player would leave out."""

import re

DICE_KEYS = ("d4", "d6", "d8", "d10", "d12", "d20", "d100", "dF")
DELETE, CLEAR = "delete", "clear"

_LAST_TERM = r"[^-+{},]*$"


def pressed(text: str, key: str) -> str:
    text = text.rstrip()
    if key in (DELETE, CLEAR):
        return re.sub(r"(ro<=|cs[<>]=|f1|k[hl]|!!|.)$", "", text) if key == DELETE else ""
    term = re.findall(_LAST_TERM, text)[0].strip()
    is_closed = text.removesuffix(term).endswith("}") or not re.fullmatch(r"\d*", term)
    if same := key in DICE_KEYS and re.fullmatch(rf"(\d{{0,2}}){key}", term):
        return f"{text.removesuffix(term)}{int(same[1] or 1) + 1}{key}"
    if key in (*DICE_KEYS, "d"):
        return f"{text}+{key}" if is_closed else text + key
    if key == "{":
        return f"{text}+{key}" if is_closed or term else text + key
    if key in "123456789" and term.endswith((*DICE_KEYS, "!", "f1")):
        return f"{text}+{key}"
    # With keeping, an explosion must be spelled "!!".
    if key in ("kh", "kl"):
        return text.removesuffix(term) + re.sub("!+", "!!", term) + key
    if key == "!" and "k" in term:
        return f"{text}!!"
    return text + ("}kh" if key == "}" else key)
