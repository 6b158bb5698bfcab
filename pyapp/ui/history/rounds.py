"""One version of a contest in full: who won, why, and every die round by round."""

from itertools import groupby

from pyapp.core.result import Result
from pyapp.formats.contests.changed_dice import change_in_words, changes_in
from pyapp.formats.contests.stored import Contest
from pyapp.locales import _, ngettext
from pyapp.table.parties import colour_at
from pyapp.text.bonuses import brought
from pyapp.text.names import names
from pyapp.text.throws import round_title, shown
from pyapp.text.verdicts import headline, reasons
from pyapp.ui.history.rows import contestants
from pyapp.ui.shell.dice import dice
from pyapp.ui.shell.markup import Content, Html, html, isolated

MOST_ROUNDS = 3  # in view; between the first and the last, a longer chain of ties is folded


def in_full(contest: Contest, title: str = "") -> Html:
    heading = html("<p><b>{}</b></p>", title) if title else ""
    if result := contest.replay():
        body: Content = [_rounds(result), html('<p class="why">{}</p>', " ".join(reasons(result)))]
    else:
        body = [contestants(contest), html('<p class="why">{}</p>', disagreement(contest))]
    return html('<div class="cloth version">{}{}{}</div>', heading, _changed_dice(contest), body)


def _changed_dice(contest: Contest) -> Content:
    changes = groupby(changes_in(contest), lambda change: change.turn.seat)
    return [
        html(
            '<p class="why">{}: {}.</p>', isolated(contest.names.get(seat, "")), "; ".join(map(change_in_words, theirs))
        )
        for seat, theirs in changes
    ]


def disagreement(contest: Contest) -> str:
    stands = _("This is the result as it was judged at the time, and it stands.")
    if today := contest.judged_today():
        # Translators: {verdict} is a sentence, such as “Ayla wins”.
        differs = _("Today’s rule would say: {verdict}.", verdict=headline(today))
    else:
        differs = _("Today’s rule cannot judge these dice.")
    return f"{stands} {differs}"


def _rounds(result: Result) -> Content:
    drawn = [_round(result, number) for number in range(len(result.rounds))]
    if len(drawn) <= MOST_ROUNDS:
        return drawn
    first, *between, last = drawn
    summary = ngettext("{count} more tie", "{count} more ties", len(between))
    folded = html("<details><summary>{}</summary>{}</details>", summary, between)
    return [first, folded, last]


def _round(result: Result, number: int) -> Content:
    round, called = result.rounds[number], names(result.setup)
    title = html('<p class="round">{}</p>', round_title(number, round)) if len(result.rounds) > 1 else ""
    lines = []
    for seat, throw in round.items():
        big, working, label, tone = shown(result.setup, throw)
        lines.append(
            html(
                '<div class="line" data-colour="{}"><span><b>{}</b> <small>{}</small></span> '
                '<span class="small-dice">{}</span> <small class="sum">{}</small> <b class="big {}">{}</b></div>',
                colour_at(result.setup, seat),
                isolated(called[seat]),
                "" if number else brought(result.setup, seat),
                dice(throw.dice, seat),
                ", ".join(filter(None, (working, label))),
                tone,
                big,
            )
        )
    return [title, lines]
