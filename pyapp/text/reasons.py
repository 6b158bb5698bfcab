"""What decided one verdict."""

from pyapp.core.result import NOBODY, Result, Throw, Verdict
from pyapp.core.rule import SUCCESS, TRIUMPH
from pyapp.core.setup import Setup
from pyapp.core.ties import MOST_RETHROWS
from pyapp.games import Game, game_for
from pyapp.locales import _, ngettext
from pyapp.text.names import Names, side_name
from pyapp.text.throws import called, is_bare_number
from pyapp.text.words import listed, minus


def explained(result: Result, verdict: Verdict, who: Names) -> list[str]:
    setup, game = result.setup, game_for(result.setup.rule)
    if verdict.decided_by == "ruling":
        return [_("Automatic: the GM’s ruling, with no roll.")]
    if verdict.decided_by == "dice":
        reason = _won(setup, game, verdict, who)
    elif verdict.decided_by == "failure":
        reason = _failed(setup, verdict, who)
    else:
        reason = f"{_tied(setup, game, verdict, who)} {_settled(setup, verdict, who)}"
    reason = _after_ties(verdict.compared[0].turn.nth, reason)
    return [reason, *_enough(setup, verdict), *_remarks(result, game, verdict, who)]


def _after_ties(ties: int, reason: str) -> str:
    if not ties:
        return reason
    if ties == 1:
        # Translators: {reason} is a whole sentence, with its capital and its full stop.
        return _("After a tie: {reason}", reason=reason)
    # Translators: {reason} is a whole sentence, with its capital and its full stop.
    return ngettext("After {count} tie: {reason}", "After {count} ties: {reason}", ties, reason=reason)


def _won(setup: Setup, game: Game, verdict: Verdict, who: Names) -> str:
    """Only a result that starts with its number can open a sentence, since none has a capital."""
    winner, loser = verdict.compared
    won, lost = winner.outcome, loser.outcome
    blanks = {
        "winner": who[winner.seat],
        "loser": who[loser.seat],
        "best": called(game, winner),
        "other": called(game, loser),
    }
    if winner.turn.rolloff:
        # Translators: a roll-off breaks a tie with one bare die each. {best} and {other} are numbers.
        return _("The lower die takes the roll-off: {best} against {other}.", **blanks)
    if reason := game.reason(winner, loser):
        return reason.format_map(blanks)
    level = won.value == lost.value and won.tier == lost.tier
    if level and won.kind == "beat":
        # Translators: {other} and {best} are nominative phrases, such as “14” and “a fixed 14”.
        # The name has no case or gender. Where a verb would need a case, set them side by side: “{other} : {best}”.
        return _("{loser} has {other} and only equals {best}, which must be beaten.", **blanks)
    if level and lost.kind == "meet":
        # Translators: {best} and {other} are nominative phrases, such as “14” and “a fixed 14”.
        # The name has no case or gender. Where a verb would need a case, set them side by side: “{best} : {other}”.
        return _("{winner} has {best} and meets {other}, which is enough.", **blanks)
    if len(verdict.seats) > 2:
        # Translators: {best} and {other} are nominative phrases, such as “8” or “a Hard success”, and the names have
        # no case or gender. Where a verb would need a case, set them side by side: “{winner}: {best}”.
        return _("{winner} has {best}, ahead of {loser} with {other}.", **blanks)
    if won.tier < SUCCESS and won.kind == lost.kind and winner.reading == loser.reading:
        # Translators: nearer to succeeding. {winner} is a name, with no case or gender.
        return _("Both fail, and {winner} comes nearer.", **blanks)
    if not game.margins and won.tier == lost.tier >= SUCCESS:
        return _better_success(won.value, lost.value)
    if won.tier == TRIUMPH and game.margins:
        # Translators: {best} and {other} are nominative phrases, such as “a natural 1” and “8”.
        # The name has no case or gender. Where a verb would need a case, set them side by side: “{best} : {other}”.
        return _("{winner} has {best}, which wins outright against {other}.", **blanks)
    if not won.kind and game.unit:
        # Translators: {best} and {other} are nominative phrases, such as “2 hits” or “a botch”, and the form follows
        # the number in {best}. Where a verb would need a case, set them side by side: “{best} : {other}”.
        return ngettext("{best} beats {other}.", "{best} beat {other}.", won.value, **blanks)
    if setup.at(winner.seat).fixed:
        if lost.tier < SUCCESS and lost.value >= won.value:
            # Translators: {other} and {best} are nominative phrases, such as “a botch” and “a fixed 2”.
            # The name has no case or gender. Where a verb would need a case, set them side by side: “{other} : {best}”.
            return _("{loser} has {other}, which loses even to {best}.", **blanks)
        # Translators: {other} and {best} are nominative phrases, such as “8” and “a fixed 14”.
        # The name has no case or gender. Where a verb would need a case, set them side by side: “{other} : {best}”.
        return _("{loser} has {other}, which falls short of {best}.", **blanks)
    if is_bare_number(game, winner):
        return game.beats.format_map(blanks)
    # Translators: {best} and {other} are nominative phrases, such as “a Hard success” and “8”.
    # The name has no case or gender. Where a verb would need a case, set them side by side: “{best} : {other}”.
    return _("{winner} has {best}, which beats {other}.", **blanks)


def _better_success(best: int, other: int) -> str:
    if best > other:
        # Translators: both succeed, and {best} and {other} are the numbers that they rolled.
        return _("The higher success wins: {best} against {other}.", best=minus(best), other=minus(other))
    # Translators: both succeed, and {best} and {other} are the numbers that they rolled.
    return _("The lower success wins: {best} against {other}.", best=minus(best), other=minus(other))


def _failed(setup: Setup, verdict: Verdict, who: Names) -> str:
    if setup.mode == "sides" and any(throw.outcome.tier >= SUCCESS for throw in verdict.last_round.values()):
        return _("Too few succeed on one side, and none on the other.")
    if len(verdict.last_round) < len(verdict.seats):
        # Translators: {names} are two or more, with no case or gender: “Ayla and Bo”.
        return _("{names} fail.", names=listed([who[seat] for seat in verdict.last_round]))
    return _("Both fail.") if len(verdict.seats) == 2 else _("All fail.")


def _tied(setup: Setup, game: Game, verdict: Verdict, who: Names) -> str:
    """Who is level, and with what. Two alone need no names."""
    rank = verdict.compared[0].outcome.rank
    throws = verdict.compared if setup.mode == "sides" else verdict.last_round.values()
    level = sorted((throw for throw in throws if throw.outcome.rank == rank), key=lambda one: one.seat)
    names = listed([who[throw.seat] for throw in level]) if len(verdict.seats) > 2 else ""
    outcome = level[0].outcome
    if outcome.kind == "over":
        # Translators: they rolled above their scores. {names} are two or more, with no case or gender.
        return _("{names} are OVER.", names=names) if names else _("Both are OVER.")
    if outcome.tier < SUCCESS and outcome.kind != "worst":
        return _("{names} fail.", names=names) if names else _("Both fail.")
    return _level_with(game, level, names)


def _level_with(game: Game, level: list[Throw], names: str) -> str:
    results = list(dict.fromkeys(called(game, throw) for throw in level))  # what reads alike is said once
    if len(results) == 1 and names:
        # Translators: {result} is a nominative phrase, such as “8” or “a Hard success”, and the names have no case or
        # gender. Where a verb would need a case, set them side by side: “Same result for {names}: {result}”.
        return _("{names} have {result}.", names=names, result=results[0])
    if len(results) == 1:
        # Translators: {result} is a nominative phrase, such as “8” or “a Hard success”.
        # Where a verb would need a case, set it apart: “Same result for both: {result}”.
        return _("Both have {result}.", result=results[0])
    if names:
        # Translators: {results} are nominative phrases, such as “−0 SL and +0 SL”, and the names have no case or
        # gender. Where a word would need a case, set them apart: “{names} are level: {results}”.
        return _("{names} are level, with {results}.", names=names, results=listed(results))
    # Translators: {results} are nominative phrases, such as “−0 SL and +0 SL”.
    # Where a word would need a case, set them apart: “Both are level: {results}”.
    return _("Both are level, with {results}.", results=listed(results))


def _settled(setup: Setup, verdict: Verdict, who: Names) -> str:
    """What comes of a tie."""
    best = verdict.compared[0]
    if verdict.decided_by == "stalemate" and best.turn.nth >= MOST_RETHROWS:
        return _("So it stays a draw.")
    if verdict.decided_by == "stalemate":
        return _("Another roll would all but surely tie again.")
    if verdict.winner == NOBODY:
        # Translators: it follows “Both have 8.”, and says what a draw means.
        return _("Things stay as they were.")
    if setup.tie == "actor":
        taker = side_name(setup, verdict.winner) if setup.mode == "sides" else who[best.seat]
        # Translators: {name} is “Ayla” or “Ayla’s side”, with no case or gender: “The acting side wins ties: {name}”.
        return _("The tie goes to {name}, who acts.", name=taker)
    return _("The tie goes to the defender.") if setup.tie == "defender" else _("The tie goes to the higher score.")


def _enough(setup: Setup, verdict: Verdict) -> list[str]:
    if setup.mode != "sides" or setup.needed == 1 or verdict.decided_by != "dice":
        return []
    acting = setup.on_side("a")
    best = max(verdict.last_round[seat].outcome.rank for seat in setup.on_side("b"))
    ahead = sum(
        rank > best and setup.rule.can_win(rank) for rank in (verdict.last_round[seat].outcome.rank for seat in acting)
    )
    numbers = {"members": len(acting), "needed": setup.needed}
    if not ahead:
        # Translators: a side has {members} members, and {needed} of them had to win.
        return [_("None of {members} beat the best opponent, and {needed} had to.", **numbers)]
    # Translators: a side has {members} members, and {needed} of them had to win.
    said = ngettext(
        "{count} of {members} beat the best opponent, and {needed} had to.",
        "{count} of {members} beat the best opponent, and {needed} had to.",
        ahead,
        **numbers,
    )
    return [said]


def _remarks(result: Result, game: Game, verdict: Verdict, who: Names) -> list[str]:
    if verdict.winner == NOBODY:
        return []
    last = {throw.seat: throw for seat in verdict.seats for throw in result.throws(seat)[-1:]} | verdict.last_round
    winner = verdict.compared[0].seat  # a fixed number does nothing well
    remarks = [] if result.setup.at(winner).fixed else [(winner, game.remark(*verdict.compared))]
    remarks += [(seat, game.consolation(throw)) for seat, throw in last.items() if seat not in verdict.unbeaten]
    return [remark.format(name=who[seat]) for seat, remark in remarks if remark]
