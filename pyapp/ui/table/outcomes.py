"""The part of a card where dice land: blank, tumbling, at rest, or waiting for real ones."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from pyapp.core.dice.die import Die
from pyapp.core.dice.roller import RolledDie
from pyapp.core.real_dice import opening_dice
from pyapp.core.result import Result, Throw
from pyapp.core.setup import Setup
from pyapp.core.ties import ACTOR
from pyapp.games import game_for
from pyapp.locales import _, pgettext
from pyapp.text.bonuses import bonus_label, brought
from pyapp.text.names import names
from pyapp.text.throws import shown
from pyapp.text.verdicts import tie_breaks
from pyapp.text.words import ordinal
from pyapp.ui import amend
from pyapp.ui.shell.dice import SOLIDS, blank_dice, dice
from pyapp.ui.shell.markup import Content, Html, button, html, joined, unseen

MOST_SOLID_FACES = 120  # on the table; past this the dice are drawn flat, so that they move at once
MOST_WAITING_FACES = 48  # before a roll, when they are drawn in a key press
MOST_IN_VIEW = 144  # on the table, shared among the cards: the browser takes about 0.2 ms for each
MOST_ON_A_CARD = 60
MOST_OTHER_DICE = 4  # of a seat's other throws, in view; the rest are folded
LONGEST_NUMBER = 12  # letters of a word that stands for one, for which outcomes.css has a size

MARKS = {
    # Translators: a verb, beside the winner’s number. At most 7 letters.
    "won": pgettext("mark on a card", "Wins"),
    # Translators: a tie, beside the number of each who drew. At most 7 letters.
    "drew": pgettext("mark on a card", "Draw"),
    "lost": "",
}
# Translators: this contestant’s team wins. At most 12 letters.
_SIDE_WINS = pgettext("mark on a card", "Side wins")


class Look(NamedTuple):
    """How a result is drawn, on every card."""

    solid: bool
    hidden: frozenset[int]  # these seats show their dice, but nothing that would tell their scores
    can_change: bool  # a tap on a die offers to roll it again
    places: Mapping[int, int]  # by seat


def _dice_box(content: Content, count: int, look: str = "") -> Html:
    """`data-count` picks the size of the dice, and the felt is as far as they may roll."""
    size = count if count <= 4 else "some" if count <= 10 else "many"
    return html('<i class="felt"></i><div class="dice {}" data-count="{}">{}</div>', look, size, content)


def _room(setup: Setup) -> int:
    """How many dice of a throw a card shows. Any more are folded, and are in the contest's details."""
    return min(MOST_ON_A_CARD, MOST_IN_VIEW // len(setup.contestants))


def blank(setup: Setup, seat: int, *, flat: bool = False) -> Html:
    kinds = opening_dice(setup, seat)[: _room(setup)]
    solid = not flat and _fit(kinds, MOST_WAITING_FACES // len(setup.seats))
    return joined([_dice_box(blank_dice(kinds, solid=solid), len(kinds)), _number_to_come(setup)])


def _number_to_come(setup: Setup) -> Html:
    game = game_for(setup.rule)
    template = '<div class="number to-come" aria-hidden="true"><small>{}</small> <b>?</b></div>{}'
    return html(
        template, game.number_name, html('<p class="explained">{}</p>', game.number_is) if game.number_is else ""
    )


def _fit(kinds: Iterable[Die], most_faces: int) -> bool:
    """It stops counting at the limit, since every card asks about the whole table."""
    return all(faces <= most_faces for faces in accumulate(sum(SOLIDS.get(die.kind, ())) for die in kinds))


def can_be_solid(result: Result) -> bool:
    throws = filter(None, map(result.deciding_throw, result.setup.seats))
    return _fit((one.die for throw in throws for one in throw.dice), MOST_SOLID_FACES)


def _other_dice(throws: Sequence[Sequence[RolledDie]], seat: int) -> Html:
    """Small and grey, so that a tied throw cannot look like the one that decided. The nearest stay in view."""
    first, room = len(throws), MOST_OTHER_DICE
    while first and (room := room - len(throws[first - 1])) >= 0:
        first -= 1
    folded = _folded([one for thrown in throws[:first] for one in thrown], seat)
    in_view = [html("<span>{}</span>", dice(thrown, seat, hooked=True)) for thrown in throws[first:]]
    return html(
        '<div class="other-dice">{}{}{}</div>', html("<small>+{}</small>", first) if first else "", folded, in_view
    )


def _folded(thrown: Sequence[RolledDie], seat: int) -> Content:
    return html("<span hidden>{}</span>", dice(thrown, seat, hooked=True)) if thrown else ""


def _thrown(
    result: Result, seat: int, main: Throw | None, *, solid: bool, can_change: bool = False, look: str = ""
) -> Html:
    throws = result.throws(seat)
    if not main:
        return _dice_box("", 0)
    in_view, rest = main.dice[: _room(result.setup)], main.dice[_room(result.setup) :]
    large = [
        dice(in_view, seat, solid=solid, hooked=True, action="change_die" if can_change else ""),
        html("<small>+{}</small>", len(rest)) if rest else "",
        _folded(rest, seat),
    ]
    others = _other_dice([throw.dice for throw in throws if throw is not main and throw.dice], seat)
    return _dice_box([large, others] if main is throws[0] else [others, large], len(main.dice), look)


def tumbling(result: Result, seat: int, *, first: bool) -> Html:
    """Only the dice, of the `first` throw or the one that decides: nothing here gives the result away."""
    main = result.rounds[0].get(seat) if first else result.deciding_throw(seat)
    return joined(
        [_thrown(result, seat, main, solid=can_be_solid(result), look="moving"), _number_to_come(result.setup)]
    )


def first_at_rest(result: Result, seat: int, *, is_hidden: bool) -> Html:
    """While others have yet to throw, or before a tie is broken: its number, and no word of who wins."""
    main = result.rounds[0].get(seat)
    if not main or is_hidden:
        return joined([_thrown(result, seat, main, solid=can_be_solid(result)), _number_to_come(result.setup)])
    number, working, _label, tone = shown(result.setup, main)
    return html(
        '{}<div class="number {}" data-length="{}"><small>{}</small> <b>{}</b></div><p class="working">{}</p>',
        _thrown(result, seat, main, solid=can_be_solid(result)),
        *(tone, min(len(number), LONGEST_NUMBER), game_for(result.setup.rule).number_name, number, working),
    )


def landed(result: Result, now: Setup, seat: int, look: Look) -> Html:
    """`now` is what the card says."""
    main, standing, secret = result.deciding_throw(seat), result.standing(seat), seat in look.hidden
    number, working, label, tone = shown(result.setup, main) if main and not secret else ("", "", "", "")
    if not main:
        number, working = "✓" if standing == "won" else "–", _("GM’s ruling") if standing == "won" else ""
    # Its number may be the highest on the table, but it is from a round that others went on from.
    pairs = {} if look.hidden else tie_breaks(result)
    out = len(result.verdicts) == 1 and main and seat not in result.rounds[-1]
    out = out or (seat == ACTOR and len(pairs) == len(result.verdicts))
    notes = [] if secret else [_("after a tie") if seat in pairs else "", _rolled_with(result.setup, now, seat)]
    can_change = look.can_change and bool(main and main.dice) and not secret
    return html(
        '{dice}<div class="number {standing} {tone}{out}" data-length="{length}"><small>{name}</small> <b>{number}</b> '
        '{other}<span class="mark">{mark}</span></div>'
        '<p class="working"><span>{working}</span> {label}{notes}</p>{place}{change}',
        dice=_thrown(result, seat, main, solid=look.solid, can_change=can_change),
        place=html('<p class="place">{}</p>', ordinal(look.places[seat])) if look.places else "",
        change=_change_button(result.setup, seat) if can_change else "",
        standing=standing,
        tone=tone,
        out=" out" if out else "",
        length=min(len(number), LONGEST_NUMBER),
        name=game_for(result.setup.rule).number_name if number and main else "",
        number=number,
        other=_other_numbers(pairs, seat),
        mark=_SIDE_WINS if standing == "won" and result.setup.mode == "sides" else MARKS[standing],
        working=working,
        label=html('<span class="label {}">{}</span>', tone, label) if label else "",
        notes=[html(' <span class="note">{}</span>', note) for note in notes if note],
    )


def _change_button(setup: Setup, seat: int) -> Html:
    """Under the dice, for a keyboard and for a tap that misses."""
    return button(
        unseen(_("Change the dice of {name}", name=names(setup)[seat])), amend.show_die, seat, "", look="change-dice"
    )


def _other_numbers(pairs: Mapping[int, tuple[str, str]], seat: int) -> Content:
    """One against each: seat 1's large number is from its first throw, which did not decide a pair that tied."""
    if seat == ACTOR and pairs:
        # Translators: beside a number on a card, what was thrown after a tie: “14 then 9, 17”. Very short.
        words = _("then {numbers}", numbers=", ".join(actors for actors, _theirs in pairs.values()))
    elif seat in pairs:
        # Translators: versus, between two numbers on a card: “14 v 9”. Very short.
        words = _("v {number}", number=pairs[seat][0])
    else:
        return ""
    return html('<span class="other">{}</span> ', words)


def _rolled_with(then: Setup, now: Setup, seat: int) -> str:
    """After an amendment, the card's own score and bonus are for the next roll."""
    was, card = then.at(seat), now.at(seat)
    if was == card:
        return ""
    if was._replace(bonus=card.bonus) == card:
        if not was.bonus:
            # Translators: a short note on a card: how the roll was made.
            return _("with no bonus")
        values = bonus_label(game_for(then.rule), was.bonus)
    elif was.stat or was.roll:
        values = brought(then, seat)
    else:
        # Translators: a short note on a card: what the roll was made with, as in “with score 7 +3”.
        return _("with score {score}", score=brought(then, seat))
    # Translators: a short note on a card: what the roll was made with, such as “Wounded −2” or “Stealth 7”.
    return _("with {values}", values=values)


def asking(throws: Sequence[Sequence[RolledDie]], seat: int, boxes: Content) -> Html:
    """The dice thrown so far, and boxes for the next."""
    return html('<div class="dice asking">{}{}</div>', _other_dice(throws, seat), boxes)
