"""One throw in words, from its game's own templates."""

from typing import NamedTuple

from pyapp.core.notation import Notation, spell
from pyapp.core.result import Round, Throw
from pyapp.core.setup import Setup
from pyapp.games import Game, game_for
from pyapp.games.game import Words
from pyapp.text.words import minus, plural, signed

_PLAIN = Words()
_UNDER_ANY_GAME = {
    "rolloff": Words(working="roll-off"),
    "unjudged": Words("{roll}", "a roll of {roll}", working="its level is hidden"),
    "meet": Words(called="a fixed {value}", working="meet or beat it"),
    "beat": Words(called="a fixed {value}", working="must be beaten"),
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
    parts = [thrown.face.value for thrown in throw.dice if thrown.counts] + [roll.number] * bool(roll.number)
    if 1 < len(parts) <= 4 and sum(parts) == throw.reading and not any(one.counted for one in roll.rolls):
        return f"{' + '.join(map(minus, parts))} = {minus(throw.reading)}".replace("+ −", "− ")
    return spell(roll).replace("-", "−")


def called(game: Game, throw: Throw) -> str:
    """As a sentence names it: "8", "a Hard success"."""
    return _filled(game, throw, _words(game, throw).called)[0]


def round_title(number: int, round: Round) -> str:
    if not number:
        return "First roll"
    return f"Tie-break {number}{': roll-off' if next(iter(round.values())).turn.rolloff else ''}"


def faces_in_words(throw: Throw) -> str:
    """Dice that do not count are in brackets."""
    faces = []
    for thrown in throw.dice:
        face = f"a total of {minus(thrown.face.value)}" if thrown.face.total else minus(thrown.face.value)
        faces.append(face if thrown.counts else f"({face})")
    return ", ".join(faces) or "no dice"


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
        "count": plural(value, *game.unit).replace("-", "−"),
    }
    return [template.format_map(facts).replace("+ −", "− ").replace("− −", "+ ") for template in templates]
