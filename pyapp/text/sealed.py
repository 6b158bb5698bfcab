"""Sealed rolls in words: what goes into a chat, and what the page says of replies and results."""

from collections.abc import Collection, Sequence

from pyapp.core.setup import Setup
from pyapp.games import game_for
from pyapp.locales import _, ngettext
from pyapp.text.names import for_sentences, names
from pyapp.text.words import isolated, listed

OTHER_CONTEST = _("This result has your throw in it, but it is not the contest that you threw for.")
# Translators: a challenge is the link in which a GM asks players to throw. Its fingerprint is a short code.
TWIN = _("This has the fingerprint of a challenge that this browser knows, but it is not that challenge. Ask the GM.")
NOT_AS_REVEALED = _("This is not the result that you rolled: someone has changed the throws in it.")
TWO_RESULTS = _("This browser has seen another result for the same challenge, and only one can be true. Ask the GM.")
# Translators: a reply is the link in which a player sends their throw back to the GM.
NOT_ASKED_HERE = _("A reply is for a challenge that this browser did not make, or that has been deleted.")


def left_out(name: str) -> str:
    return _("The throw for {name} is not in this result: it was left out, or came too late. Ask the GM.", name=name)


def replaced(name: str) -> str:
    return _("The throw for {name} has been replaced: this result has another one in its place. Ask the GM.", name=name)


def has_thrown(name: str) -> str:
    # Translators: has thrown their dice. A name has no known gender, here or anywhere.
    return _("{name} has thrown.", name=name)


def already_in(name: str, *, is_rolled: bool) -> str:
    if is_rolled:
        return _("This contest has been rolled already, with this throw for {name}. Nothing has changed.", name=name)
    return _("This throw for {name} is already in. Nothing has changed.", name=name)


def too_late(name: str) -> str:
    return _(
        "The reply for {name} came too late: this contest has been rolled already. Nothing has changed.", name=name
    )


def second_reply(name: str) -> str:
    return _("That is a second reply for {name}, and only the first counts. Nothing has changed.", name=name)


def unplayable(name: str, why: str) -> str:
    return _("The reply for {name} cannot be played. {reason}", name=name, reason=why)


def called(setup: Setup, seats: Collection[int]) -> list[str]:
    return [name for seat, name in for_sentences(names(setup)).items() if seat in seats]


def invitation(setup: Setup, asked: Collection[int], standing: str, fingerprint: str) -> str:
    """As a GM would write it. The link follows."""
    roles = {setup.acts(seat) for seat in asked}
    rivals = [
        seat for seat in setup.seats if seat not in asked and (setup.mode == "all" or {setup.acts(seat)} != roles)
    ]
    abilities = {setup.at(seat).stat for seat in asked}
    ability = isolated(abilities.pop()) if len(abilities) == 1 else ""
    call = _call(called(setup, asked), ability, listed(called(setup, rivals)))
    # Translators: “seal” is a noun, and {fingerprint} is its code.
    seal = _("{game}, seal {fingerprint}.", game=isolated(game_for(setup.rule).name), fingerprint=fingerprint)
    # Translators: the GM says this to one player, or to several. A link follows.
    how = ngettext("Throw here, and send me back your reply:", "Throw here, and send me back your reply:", len(asked))
    return "\n".join([call, " ".join(filter(None, [seal, standing])), how])


def _call(players: Sequence[str], ability: str, opponents: str) -> str:
    who = listed(players)
    if ability and opponents:
        # Translators: the GM calls on one player, or on several. {ability} is such as “Stealth”.
        return ngettext(
            "{names}, roll {ability} against {opponents}!",
            "{names}, roll {ability} against {opponents}!",
            len(players),
            names=who,
            ability=ability,
            opponents=opponents,
        )
    if opponents:
        # Translators: the GM calls on one player, or on several.
        return ngettext(
            "{names}, roll against {opponents}!",
            "{names}, roll against {opponents}!",
            len(players),
            names=who,
            opponents=opponents,
        )
    if ability:
        return _("{names}, roll {ability} against each other!", names=who, ability=ability)
    return _("{names}, roll against each other!", names=who)


def reply_text(name: str, fingerprint: str) -> str:
    # Translators: for a chat, before a link. {fingerprint} is a code that tells this throw from any other.
    return _(
        "{name} has thrown (throw {fingerprint}). GM, open this or paste it into Tussle:",
        name=name,
        fingerprint=fingerprint,
    )


def absent(rolled_for: Sequence[str], out: Sequence[str]) -> str:
    """Of those who were asked and did not throw."""
    said = []
    if rolled_for:
        said.append(
            # Translators: Tussle threw the dice in their place. The number is that of the names.
            ngettext(
                "{names} did not throw, so Tussle did.",
                "{names} did not throw, so Tussle did.",
                len(rolled_for),
                names=listed(rolled_for),
            )
        )
    if out:
        said.append(
            ngettext(
                "{names} did not throw, and sat out.",
                "{names} did not throw, and sat out.",
                len(out),
                names=listed(out),
            )
        )
    return " ".join(said)
