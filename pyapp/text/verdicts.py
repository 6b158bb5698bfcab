"""A contest in words. Plain text only: the page escapes it. Nothing gives the `hidden` seats away."""

from collections.abc import Collection, Mapping, Sequence

from pyapp.core.result import NOBODY, Result, Verdict
from pyapp.core.rule import SUCCESS
from pyapp.core.ties import ACTOR
from pyapp.games import game_for
from pyapp.text.bonuses import brought
from pyapp.text.names import Names, for_sentences, names, side_of
from pyapp.text.reasons import explained
from pyapp.text.throws import called, faces_in_words, round_title, shown
from pyapp.text.words import isolated, listed


def stored_headline(names: Names, winners: Sequence[str], mode: str, sides: Mapping[int, str]) -> str:
    if len(winners) > 1:
        beaten, rivals = winners.count(str(ACTOR)), len(winners)
        whom = f"{beaten or 'none'} of {rivals}" if beaten < rivals else "both" if rivals == 2 else f"all {rivals}"
        return f"{isolated(names[ACTOR])} beats {'neither' if (beaten, rivals) == (0, 2) else whom}"
    if winners[0] == NOBODY:
        return "Nobody wins"
    if mode == "sides":
        return f"{side_of([name for seat, name in names.items() if sides[seat] == winners[0]])} wins"
    return f"{isolated(names[int(winners[0])])} wins"


def headline(result: Result, hide: bool = False) -> str:
    setup, verdict = result.setup, result.verdicts[0]
    said = stored_headline(
        names(setup), result.winners, setup.mode, {seat: setup.at(seat).side for seat in setup.seats}
    )
    if len(result.verdicts) > 1 or hide:
        return said
    if verdict.winner == NOBODY:
        return said if verdict.decided_by == "failure" else "A draw"
    lead = _lead(verdict) if game_for(setup.rule).margins else 0
    return f"{said} by {lead}" if lead else said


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
        each = (
            f"Against {who[verdict.seats[1]]}: {' '.join(explained(result, verdict, who))}"
            for verdict in result.verdicts
        )
        return [_against_each(result, who, hide), *(() if hide else each)]
    if not hide or not result.rounds:
        return explained(result, result.verdicts[0], who)
    own = (throw for seat in setup.seats if seat not in hidden and (throw := result.deciding_throw(seat)))
    return [f"{who[throw.seat]} has {called(game_for(setup.rule), throw)}." for throw in own]


def _against_each(result: Result, who: Names, hide: bool) -> str:
    said = []
    for standing, verb in (("won", "Loses to"), ("drew", "Draws with"), ("lost", "Beats")):
        if rivals := [
            who[seat] + _after_a_tie(result, seat, hide)
            for seat in result.setup.seats[1:]
            if result.standing(seat) == standing
        ]:
            said.append(f"{verb} {listed(rivals)}.")
    return " ".join(said)


def _after_a_tie(result: Result, seat: int, hide: bool) -> str:
    numbers = None if hide else tie_breaks(result).get(seat)
    return f" ({numbers[0]} to {numbers[1]} after a tie)" if numbers else ""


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
        f"{who[seat]} rolled {faces_in_words(throw)}."
        for seat in setup.seats
        if seat not in hidden and (throw := result.deciding_throw(seat)) and throw.dice
    ]
    return " ".join([f"{headline(result, bool(hidden))}.", *reasons(result, hidden), *rolled])


def marks(result: Result, amended: bool = False) -> list[str]:
    entered = any(face.entered for seat in result.setup.seats for face in result.faces(seat))
    return ["Real dice entered"] * entered + ["Amended"] * amended


def as_text(result: Result, amended: bool = False) -> str:
    """The whole result, for a chat or a forum."""
    setup, who = result.setup, for_sentences(names(result.setup))
    lines = [" · ".join([isolated(game_for(setup.rule).name), *marks(result, amended)])]
    for number, round in enumerate(result.rounds):
        if number:
            lines.append(f"{round_title(number, round)}:")
        for seat, throw in round.items():
            name = who[seat] if number else f"{who[seat]} ({brought(setup, seat)})"
            big, working, label, _ = shown(setup, throw)
            sums = ", ".join(filter(None, (working, "" if big in working or label else big, label)))
            if setup.at(seat).fixed:
                lines.append(f"{name} has {called(game_for(setup.rule), throw)}")
            else:
                lines.append(f"{name} rolls {faces_in_words(throw)}{'' if throw.turn.rolloff else f': {sums}'}")
    return "\n".join([*lines, f"{headline(result)}.", *reasons(result)])
