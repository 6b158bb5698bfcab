"""A contest in words. Plain text only: the page escapes it. Nothing gives the `hidden` seats away."""

from collections.abc import Collection, Mapping, Sequence

from pyapp.core.result import NOBODY, Result, Throw, Verdict
from pyapp.core.rule import SUCCESS
from pyapp.core.setup import Setup
from pyapp.core.ties import ACTOR
from pyapp.games import game_for
from pyapp.locales import _, ngettext, pgettext
from pyapp.text.bonuses import brought
from pyapp.text.names import Names, for_sentences, names, side_of
from pyapp.text.reasons import explained
from pyapp.text.throws import called, faces_in_words, round_title, shown
from pyapp.text.words import isolated, listed


def stored_headline(names: Names, winners: Sequence[str], mode: str, sides: Mapping[int, str], lead: int = 0) -> str:
    if len(winners) > 1:
        return _beats(isolated(names[ACTOR]), winners.count(str(ACTOR)), len(winners))
    if winners[0] == NOBODY:
        return _("Nobody wins")
    if mode == "sides":
        winner = side_of([name for seat, name in names.items() if sides[seat] == winners[0]])
    else:
        winner = isolated(names[int(winners[0])])
    if lead:
        # Translators: a headline. {name} is “Ayla” or “Ayla’s side”, of no known gender, and {lead} is a number.
        return _("{name} wins by {lead}", name=winner, lead=lead)
    # Translators: a headline. {name} is “Ayla” or “Ayla’s side”, of no known gender.
    return _("{name} wins", name=winner)


def _beats(name: str, beaten: int, rivals: int) -> str:
    if beaten == rivals == 2:
        # Translators: a headline: one contestant beats two opponents, of no known gender.
        return _("{name} beats both", name=name)
    if beaten == rivals:
        # Translators: a headline: one contestant beats every one of {count} opponents.
        return ngettext("{name} beats all {count}", "{name} beats all {count}", rivals, name=name)
    if beaten:
        # Translators: a headline: “Ayla beats 2 of 3” opponents.
        return ngettext(
            "{name} beats {beaten} of {count}", "{name} beats {beaten} of {count}", rivals, name=name, beaten=beaten
        )
    if rivals == 2:
        # Translators: a headline: one contestant beats neither of two opponents.
        return _("{name} beats neither", name=name)
    # Translators: a headline: one contestant beats none of {count} opponents.
    return ngettext("{name} beats none of {count}", "{name} beats none of {count}", rivals, name=name)


def headline(result: Result, hide: bool = False) -> str:
    setup, verdict = result.setup, result.verdicts[0]
    in_detail = len(result.verdicts) == 1 and not hide
    if in_detail and verdict.winner == NOBODY and verdict.decided_by != "failure":
        # Translators: a headline: the contest ends level.
        return _("A draw")
    lead = _lead(verdict) if in_detail and game_for(setup.rule).margins else 0
    sides = {seat: setup.at(seat).side for seat in setup.seats}
    return stored_headline(names(setup), result.winners, setup.mode, sides, lead)


def _lead(verdict: Verdict) -> int:
    if verdict.decided_by != "dice":
        return 0
    winner, loser = verdict.compared
    plain = winner.outcome.tier == loser.outcome.tier == SUCCESS and not winner.turn.rolloff
    return winner.outcome.value - loser.outcome.value if plain else 0


def reasons(result: Result, hidden: Collection[int] = ()) -> list[str]:
    """The most telling first."""
    hide = bool(hidden)
    setup, who = result.setup, for_sentences(names(result.setup))
    if len(result.verdicts) > 1:
        each = (_against_one(result, verdict, who) for verdict in result.verdicts)
        return [_against_each(result, who, hide), *(() if hide else each)]
    if not hide or not result.rounds:
        return explained(result, result.verdicts[0], who)
    own = (throw for seat in setup.seats if seat not in hidden and (throw := result.deciding_throw(seat)))
    game = game_for(setup.rule)
    # Translators: {result} is a nominative phrase, such as “8” or “a Hard success”, and the name has no case or
    # gender. Where a verb would need a case, set them side by side: “Result for {name}: {result}”.
    return [_("{name} has {result}.", name=who[throw.seat], result=called(game, throw)) for throw in own]


def _against_one(result: Result, verdict: Verdict, who: Names) -> str:
    reason = " ".join(explained(result, verdict, who))
    # Translators: {reason} is a whole sentence. The name has no case or gender: “Opponent {name}: {reason}” will do.
    return _("Against {name}: {reason}", name=who[verdict.seats[1]], reason=reason)


def _against_each(result: Result, who: Names, hide: bool) -> str:
    def rivals(standing: str) -> str:
        seats = (seat for seat in result.setup.seats[1:] if result.standing(seat) == standing)
        return listed([_rival(result, seat, who[seat], hide) for seat in seats])

    said = []
    if winners := rivals("won"):
        # Translators: said of the one in the headline. The names, one or more, have no case or gender: “Lost: {names}.”
        said.append(_("Loses to {names}.", names=winners))
    if equals := rivals("drew"):
        # Translators: said of the one in the headline. The names, one or more, have no case or gender: “Draw: {names}.”
        said.append(_("Draws with {names}.", names=equals))
    if losers := rivals("lost"):
        # Translators: said of the one in the headline. The names, one or more, have no case or gender: “Won: {names}.”
        said.append(_("Beats {names}.", names=losers))
    return " ".join(said)


def _rival(result: Result, seat: int, name: str, hide: bool) -> str:
    numbers = None if hide else tie_breaks(result).get(seat)
    if not numbers:
        return name
    # Translators: an opponent in a list, with what each then had: “Bo (7 to 3 after a tie)”, or a word such as “Fail”.
    return _("{name} ({own} to {theirs} after a tie)", name=name, own=numbers[0], theirs=numbers[1])


def tie_breaks(result: Result) -> dict[int, tuple[str, str]]:
    """One against each: for each opponent whose pair threw again, seat 1's number and theirs that decided it."""
    found = {}
    for verdict in result.verdicts if len(result.verdicts) > 1 else ():
        if verdict.compared and verdict.compared[0].turn.nth:
            actors, theirs = (shown(result.setup, verdict.last_round[seat]).number for seat in verdict.seats)
            found[verdict.seats[1]] = actors, theirs
    return found


def spoken(result: Result, hidden: Collection[int] = ()) -> str:
    """For a screen reader: the verdict, why, and what each one rolled."""
    setup, who = result.setup, for_sentences(names(result.setup))
    rolled = [
        # Translators: {dice} is “3, 5” or, in the nominative, “a total of 8”. The name has no case or gender.
        _("{name} rolled {dice}.", name=who[seat], dice=faces_in_words(throw))
        for seat in setup.seats
        if seat not in hidden and (throw := result.deciding_throw(seat)) and throw.dice
    ]
    return " ".join([f"{headline(result, bool(hidden))}.", *reasons(result, hidden), *rolled])


def marks(result: Result, amended: bool = False) -> list[str]:
    entered = any(face.entered for seat in result.setup.seats for face in result.faces(seat))
    said = [_("Real dice entered")] if entered else []
    if amended:
        # Translators: a tag on a contest that was corrected after the roll.
        said.append(_("Amended"))
    return said


def as_text(result: Result, amended: bool = False) -> str:
    """The whole result, for a chat or a forum."""
    setup, who = result.setup, for_sentences(names(result.setup))
    lines = [" · ".join([isolated(game_for(setup.rule).name), *marks(result, amended)])]
    for number, round in enumerate(result.rounds):
        if number:
            # Translators: as in “Tie-break 1:”, above its rolls. Only the punctuation can change.
            lines.append(pgettext("heading", "{title}:", title=round_title(number, round)))
        for seat, throw in round.items():
            name = who[seat] if number else f"{who[seat]} ({brought(setup, seat)})"
            lines.append(_throw_as_text(setup, throw, name))
    return "\n".join([*lines, f"{headline(result)}.", *reasons(result)])


def _throw_as_text(setup: Setup, throw: Throw, name: str) -> str:
    if setup.at(throw.seat).fixed:
        # Translators: {result} is a nominative phrase, such as “a fixed 14”, and the name has no case or gender.
        # Where a verb would need a case, set them side by side: “{name}: {result}”.
        return _("{name} has {result}", name=name, result=called(game_for(setup.rule), throw))
    dice = faces_in_words(throw)
    if throw.turn.rolloff:
        # Translators: {dice} is what the dice show, such as “7”. The name has no case or gender.
        return _("{name} rolls {dice}", name=name, dice=dice)
    big, working, label, _tone = shown(setup, throw)
    sums = ", ".join(filter(None, (working, "" if big in working or label else big, label)))
    # Translators: as in “Ayla rolls 12: 18 − 12 = 6”. {dice} can also be “a total of 8” or “no dice”, in the
    # nominative. The name has no case or gender.
    return _("{name} rolls {dice}: {working}", name=name, dice=dice, working=sums)
