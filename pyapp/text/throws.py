"""One throw in words, from its game's own templates."""

from typing import NamedTuple

from pyapp.core.dice.notation import Notation, spell
from pyapp.core.result import Round, Throw
from pyapp.core.setup import Setup
from pyapp.games import Game, game_for
from pyapp.games.game import Words
from pyapp.locales import _, pgettext
from pyapp.text.words import minus, signed

_PLAIN = Words()
# Translators: a number that stands in for a roll, such as a difficulty.
_FIXED = Words(called=pgettext("result", "a fixed {value}"))
_UNDER_ANY_GAME = {
    # Translators: beside one bare die, thrown to break a tie.
    "rolloff": Words(working=_("roll-off")),
    "unjudged": Words(
        "{roll}",
        pgettext("result", "a roll of {roll}"),
        # Translators: under a roll whose level of success is kept secret.
        working=_("its level is hidden"),
    ),
    # Translators: under a fixed number, which a roll must at least equal.
    "meet": _FIXED._replace(working=_("meet or beat it")),
    # Translators: under a fixed number, which a roll must exceed.
    "beat": _FIXED._replace(working=_("must be beaten")),
}


class Shown(NamedTuple):
    number: str  # what decides
    working: str
    label: str
    tone: str  # "triumph", "bad" or ""


def shown(setup: Setup, throw: Throw) -> Shown:
    game = game_for(setup.rule)
    words = _words(game, throw)
    number, working, label = _filled(game, throw, words.number, words.working or game.working, words.label)
    if throw.outcome.kind in _UNDER_ANY_GAME:
        return Shown(number, working, label, words.tone)
    if (roll := setup.at(throw.seat).roll) and not throw.target and not setup.at(throw.seat).bonus.dice:
        working = _dice_added(roll, throw)
    return Shown(number, working, ", ".join(filter(None, (label, game.label(throw)))), words.tone)


def _dice_added(roll: Notation, throw: Throw) -> str:
    """With no score to add, the sum of a few dice says more. Other notation speaks for itself."""
    parts = [thrown.face.value for thrown in throw.dice if thrown.counts]
    if roll.number:
        parts.append(roll.number)
    if 1 < len(parts) <= 4 and sum(parts) == throw.reading and not any(one.counted for one in roll.rolls):
        return f"{' + '.join(map(minus, parts))} = {minus(throw.reading)}".replace("+ −", "− ")
    return spell(roll).replace("-", "−")


def called(game: Game, throw: Throw) -> str:
    """As a sentence names it: "8", "a Hard success". It is in the nominative, whatever the sentence."""
    return _filled(game, throw, _words(game, throw).called or "{value}")[0]


def is_bare_number(game: Game, throw: Throw) -> bool:
    """Whether it is called by its value alone."""
    return not _words(game, throw).called


def round_title(number: int, round: Round) -> str:
    if not number:
        return _("First roll")
    if next(iter(round.values())).turn.rolloff:
        return _("Tie-break {number}: roll-off", number=number)
    return _("Tie-break {number}", number=number)


def faces_in_words(throw: Throw) -> str:
    """Dice that do not count are in brackets."""
    faces = []
    for thrown in throw.dice:
        face = minus(thrown.face.value)
        if thrown.face.total:
            # Translators: a nominative phrase in a list of what dice show, where only their sum was entered.
            face = _("a total of {total}", total=face)
        faces.append(face if thrown.counts else f"({face})")
    return ", ".join(faces) or _("no dice")


def _words(game: Game, throw: Throw) -> Words:
    kind = throw.outcome.kind
    return _UNDER_ANY_GAME.get(kind) or game.words.get(kind, _PLAIN)


def _filled(game: Game, throw: Throw, *templates: str) -> list[str]:
    value, target = throw.outcome.value, minus(throw.target)
    if any(thrown.bonus for thrown in throw.dice):
        target = f"{target} + {minus(throw.bonus_roll)}".removeprefix("0 + ")
    facts = {
        "roll": minus(throw.reading),
        "target": target,
        "value": minus(value),
        "signed": signed(value),
        "added": minus(value - throw.reading),
        "size": abs(value),
        "count": game.unit(value) if game.unit else minus(value),
    }
    return [template.format_map(facts).replace("+ −", "− ").replace("− −", "+ ") for template in templates]
