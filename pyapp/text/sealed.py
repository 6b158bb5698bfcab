"""Sealed rolls in words: what goes into a chat, and what the page says of replies and results."""

from collections.abc import Collection, Sequence

from pyapp.core.setup import Setup
from pyapp.games import game_for
from pyapp.text.names import for_sentences, names
from pyapp.text.words import isolated, listed

OTHER_CONTEST = "This result has your throw in it, but it is not the contest that you threw for."
TWIN = "This has the fingerprint of a challenge that this browser knows, but it is not that challenge. Ask the GM."
NOT_AS_REVEALED = "This is not the result that you rolled: someone has changed the throws in it."
TWO_RESULTS = "This browser has seen another result for the same challenge, and only one can be true. Ask the GM."
NOT_ASKED_HERE = "A reply is for a challenge that this browser did not make, or that has been deleted."


def left_out(name: str) -> str:
    return f"The throw for {name} is not in this result: it was left out, or came too late. Ask the GM."


def replaced(name: str) -> str:
    return f"The throw for {name} has been replaced: this result has another one in its place. Ask the GM."


def has_thrown(name: str) -> str:
    return f"{name} has thrown."


def already_in(name: str, *, is_rolled: bool) -> str:
    if is_rolled:
        return f"This contest has been rolled already, with this throw for {name}. Nothing has changed."
    return f"This throw for {name} is already in. Nothing has changed."


def too_late(name: str) -> str:
    return f"The reply for {name} came too late: this contest has been rolled already. Nothing has changed."


def second_reply(name: str) -> str:
    return f"That is a second reply for {name}, and only the first counts. Nothing has changed."


def unplayable(name: str, why: str) -> str:
    return f"The reply for {name} cannot be played. {why}"


def called(setup: Setup, seats: Collection[int]) -> list[str]:
    return [name for seat, name in for_sentences(names(setup)).items() if seat in seats]


def invitation(setup: Setup, asked: Collection[int], standing: str, fingerprint: str) -> str:
    """As a GM would write it. The link follows."""
    roles = {setup.acts(seat) for seat in asked}
    rivals = [
        seat for seat in setup.seats if seat not in asked and (setup.mode == "all" or {setup.acts(seat)} != roles)
    ]
    abilities = {setup.at(seat).stat for seat in asked}
    who, ability = listed(called(setup, asked)), isolated(abilities.pop()) if len(abilities) == 1 else ""
    against = listed(called(setup, rivals)) or "each other"
    call = f"{who}, roll {ability} against {against}!" if ability else f"{who}, roll against {against}!"
    rule = " ".join(filter(None, [f"{isolated(game_for(setup.rule).name)}, seal {fingerprint}.", standing]))
    return f"{call}\n{rule}\nThrow here, and send me back your reply:"


def reply_text(name: str, fingerprint: str) -> str:
    return f"{name} has thrown (throw {fingerprint}). GM, open this or paste it into Tussle:"


def absent(rolled_for: Sequence[str], out: Sequence[str]) -> str:
    """Of those who were asked and did not throw."""
    said = [
        f"{listed(rolled_for)} did not throw, so Tussle did." if rolled_for else "",
        f"{listed(out)} did not throw, and sat out." if out else "",
    ]
    return " ".join(filter(None, said))
